#include "shell/soundtrack.h"

static const float PAUSED_LEVEL = 0.35f;

// NULL for a bot's behind a menu, and for one that the player has given up.
static const Run *run_on_show(const Session *session) {
    if (!session || session->driver == DRIVER_DEMO) {
        return NULL;
    }
    bool is_given_up = session->driver == DRIVER_PLAYER && session->concluded &&
                       run_summary(session->run).outcome == OUTCOME_PLAYING;
    return is_given_up ? NULL : session->run;
}

void soundtrack_choose(App *app) {
    const Screen *top = app->depth > 0 ? app->stack[app->depth - 1].screen : NULL;
    bool in_credits = top == &SCREEN_CREDITS;
    const Run *run = in_credits ? NULL : run_on_show(app->session);
    const Game *game = run ? app->world_view->game : app->game;
    MusicCue cue = {NULL, 0.6f};
    if (top) {
        cue = game == &DUNGEON ? dungeon_music(run, in_credits)
                               : tale_music(run, music_tune(app->music));
    }
    Error error = {0};
    music_follow(app->music, cue, &error);
    app_report(app, &error);
}

// In the settings it comes back up, so that the player hears what is being set.
static bool is_paused(const App *app) {
    for (int i = app->depth - 1; i >= 0 && app->stack[i].screen != &SCREEN_SETTINGS; i--) {
        if (app->stack[i].screen == &SCREEN_PAUSE) {
            return true;
        }
    }
    return false;
}

void soundtrack_end_frame(App *app, float seconds) {
    Audio *audio = app->devices.audio;
    audio_set_volume(audio, app->settings.volume / 100);
    audio_set_level(audio, BUS_EFFECTS, app->settings.effects / 100);
    audio_set_level(audio, BUS_MUSIC, app->settings.music / 100);
    audio_set_level(audio, BUS_VOICE, app->settings.voice / 100);
    soundtrack_choose(app);
    music_advance(app->music, is_paused(app) ? PAUSED_LEVEL : 1, seconds);
    audio_end_frame(audio, seconds);
}
