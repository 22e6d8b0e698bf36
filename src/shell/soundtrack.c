#include "shell/soundtrack.h"

#include "shell/games.h"
#include "shell/screens/credits.h"
#include "shell/screens/screens.h"

static const float PAUSED_LEVEL = 0.35f;

// NULL for a bot's behind a menu, and for one that the player has given up.
static const Run *run_on_show(const Runs *runs) {
    const Session *session = runs_session(runs);
    if (!session || session_driver(session) == DRIVER_DEMO) {
        return NULL;
    }
    bool is_given_up = session_driver(session) == DRIVER_PLAYER && runs_is_concluded(runs) &&
                       run_summary(session_run(session)).outcome == OUTCOME_PLAYING;
    return is_given_up ? NULL : session_run(session);
}

static MusicCue cue_for(const App *app) {
    const Screen *top = stack_top(app->stack);
    if (!top) {
        return (MusicCue){NULL, 0.6f};
    }
    const Tune *playing = music_tune(app->music);
    const Game *game = app->shell->game;
    if (top == &SCREEN_CREDITS) {
        return credits_music(game, playing);
    }
    const Run *run = run_on_show(app->runs);
    game = run ? runs_world_view(app->runs)->game : game;
    return (game ? game : games_at(0))->music(run, playing);
}

static void choose_tune(App *app) {
    Error error = {0};
    music_follow(app->music, cue_for(app), &error);
    notice_report(app->notice, &error);
}

// In the settings it comes back up, so that the player hears what is being set.
static bool is_paused(const Stack *stack) {
    return stack_has(stack, &SCREEN_PAUSE) && !stack_has(stack, &SCREEN_SETTINGS);
}

void soundtrack_end_frame(App *app, float seconds) {
    Audio *audio = app->devices.audio;
    const Settings *settings = &app->profile->settings;
    audio_set_volume(audio, settings->volume / 100);
    audio_set_level(audio, BUS_EFFECTS, settings->effects / 100);
    audio_set_level(audio, BUS_MUSIC, settings->music / 100);
    audio_set_level(audio, BUS_VOICE, settings->voice / 100);
    choose_tune(app);
    music_advance(app->music, is_paused(app->stack) ? PAUSED_LEVEL : 1, seconds);
    audio_end_frame(audio, seconds);
}
