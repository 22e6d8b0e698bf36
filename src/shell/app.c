#include "shell/app.h"

#include "engine/platform/host.h"
#include "shell/editor_calls.h"
#include "shell/mods/mods.h"
#include "shell/screens/credits.h"
#include "shell/screens/screens.h"
#include "shell/screens/settings.h"
#include "shell/screens/viewer.h"
#include "shell/trace.h"

// With nowhere to keep files the games still play, and forget everything at the end.
static Profile *open_profile(App *app, Arena *arena, bool offscreen) {
    Path folder = offscreen ? (Path){0} : platform_player_folder();
    if (folder.text[0]) {
        Text path = text_of(folder.text);
        path.length -= path.start[path.length - 1] == '/';
        return profile_open(arena, text_copy(arena, path), app->notice);
    }
    const char *temporary = folder_temporary(arena, app->error);
    Profile *profile = temporary ? profile_open(arena, temporary, app->notice) : NULL;
    if (profile) {
        profile->is_temporary = !offscreen;
    }
    return profile;
}

// What holds only for this start is no change to be written.
static void take_up_settings(App *app) {
    Settings *settings = &app->profile->settings;
    if (app->options.has_difficulty) {
        settings->difficulty = app->options.setup.difficulty;
    }
    settings->full_screen &= !host_is_page(); // a page may take the screen only on a click
    app->profile->settings_file.agreed = *settings;
    app->ui->bindings = &settings->bindings;
    app->ui->comfort = &settings->comfort;
    Error fault = {0};
    languages_follow(&app->window->languages, app->ui, settings->language, &fault);
    if (app->profile->is_temporary) {
        error_set(&fault, "%s", ui_word(app->ui, "notice.no_folder").start);
    }
    notice_report(app->notice, &fault);
}

void app_give_devices(App *app) {
    settings_give(app->stack, app->window->platform, app->devices.renderer);
    credits_give(app->stack, app->music);
    viewer_give(app->stack, app->devices.renderer);
    editor_calls()->give(app->stack, app->devices, app->trace);
}

static App *open_with(Arena *arena, const Options *options, AudioOutput output, Error *error) {
    bool offscreen = output != AUDIO_SPEAKERS;
    App *app = ARENA_NEW(arena, App, 1);
    *app = (App){.options = *options, .error = error};
    app->window = window_open(arena, options, offscreen, error);
    if (!app->window) {
        return NULL;
    }
    app->ui = &app->window->ui;
    app->devices =
        (Devices){app->window->renderer, audio_open(arena, output), app->ui, game_data()};
    app->cues = cues_load(arena, app->devices.audio, app->devices.data, error);
    app->music = music_new(arena, app->devices.audio, app->devices.data, error);
    app->devices.music = app->music;
    app->notice = notice_new(arena);
    app->profile = app->cues && app->music ? open_profile(app, arena, offscreen) : NULL;
    if (!app->profile) {
        return NULL;
    }
    take_up_settings(app);
    app->trace = options->trace ? trace_new(arena, app->ui->canvas) : NULL;
    app->runs = runs_new(arena, &app->devices, app->profile, options->record, error);
    app->shell = ARENA_NEW(arena, Shell, 1);
    app->stack = stack_new(arena, app->shell, app->ui); // last, so that the screens close first
    *app->shell = (Shell){.ui = app->ui,
                          .stack = app->stack,
                          .notice = app->notice,
                          .profile = app->profile,
                          .runs = app->runs,
                          .error = error,
                          .data = app->devices.data,
                          .options = &app->options,
                          .title = &SCREEN_TITLE,
                          .offscreen = offscreen,
                          .god = options->setup.god,
                          .players = options->setup.players,
                          .has_seed = options->has_seed,
                          .seed = options->setup.seed};
    app_give_devices(app);
    return app;
}

App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    return open_with(arena, options, offscreen ? AUDIO_SILENT : AUDIO_SPEAKERS, error);
}

App *app_open_overheard(Arena *arena, const Options *options, Error *error) {
    return open_with(arena, options, AUDIO_LOOPBACK, error);
}
