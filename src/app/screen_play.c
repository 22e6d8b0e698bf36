// The game itself: the world, a cutscene or the puzzle, whichever the state is in.
#include "app/app.h"

static const Screen *screen_for(const Session *session) {
    if (session->bot_plays) {
        return bot_outcome(session->state, session->world) == OUTCOME_PLAYING ? &SCREEN_PLAY : NULL;
    }
    if (session->state->phase == PHASE_DEAD) {
        return &SCREEN_GAME_OVER;
    }
    return session->state->phase == PHASE_ENDED ? &SCREEN_END : &SCREEN_PLAY;
}

static const Screen *show(App *app) {
    Session *session = app->session;
    const Frame *frame = &app->ui->frame;
    Phase phase = session->state->phase;
    if (!app->loading) {
        session_advance(session, frame);
    }
    if (session->state->phase == PHASE_ENDED || !app_place_is_ready(app, session->state->place)) {
        return screen_for(session);
    }
    if (frame->pressed[KEY_F3]) {
        view_toggle_hit_spheres(app->view);
    }
    Moment moment = session_moment(session);
    Input command = view_show(app->view, &moment, app->error);
    if (command.command != COMMAND_NONE) {
        session->command = command;
    }
    bool walking = phase == PHASE_PLAY && session->state->phase == PHASE_PLAY;
    if (walking && (frame->pressed[KEY_ESCAPE] || (frame->lost_focus && !session->bot_plays))) {
        return &SCREEN_PAUSE;
    }
    return screen_for(session);
}

const Screen SCREEN_PLAY = {"play", show};
