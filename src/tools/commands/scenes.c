// The commands that work on named scenes: `clew shot` and `clew bench`.
#include "tools/scenes/scenes.h"
#include "shell/app_loop.h"
#include "tools/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_UP_FRAMES = 20 };

static int list_scenes(bool only_benched) {
    for (int i = 0; scene_at(i); i++) {
        if (scene_at(i)->benched || !only_benched) {
            puts(scene_at(i)->name);
        }
    }
    return EXIT_SUCCESS;
}

static bool all_are_scenes(const Options *options, Error *error) {
    for (int i = 0; i < options->operand_count; i++) {
        if (!scene_find(options->operands[i])) {
            return error_set(error, "there is no scene \"%s\"; clew shot --list names them",
                             options->operands[i]);
        }
    }
    return true;
}

// Twenty pictures to a second of play.
static void film(App *app, Frame frame) {
    const char *output = app->options.output;
    const char *dot = strrchr(output, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - output) : strlen(output));
    frame.seconds = 3 * TICK_SECONDS;
    for (int i = 1; i <= app->options.frames && app_frame(app, &frame); i++) {
        renderer_save_png(app->window->renderer, path_format("%.*s-%04d.png", stem, output, i).text,
                          app->error);
    }
}

int command_shot(Arena *arena, const Options *options, Error *error) {
    if (options->list) {
        return list_scenes(false);
    }
    if (!all_are_scenes(options, error)) {
        return EXIT_WRONG_CALL;
    }
    App *app = app_open(arena, options, true, error);
    const Scene *scene = scene_find(options->operands[0]);
    if (!app || !scene_stage(scene, app)) {
        return EXIT_FAILURE;
    }
    Frame frame = scene_frame(scene, app);
    Session *session = runs_session(app->runs);
    if (options->touch && !options->has_frames && session &&
        session_driver(session) == DRIVER_BOT) {
        session_set_driver(session, DRIVER_PLAYER); // since a bot is shown no buttons
        session_resume(session);
    }
    if (options->has_frames) {
        film(app, frame);
    } else if (app_frame(app, &frame) || !error_is_set(error)) {
        renderer_save_png(app->window->renderer, options->output, error);
    }
    return error_is_set(error) ? EXIT_FAILURE : EXIT_SUCCESS;
}

typedef struct {
    const Scene *scene;
    int frames;
    double render_scale, mean_ms, p99_ms, slowest_ms, load_ms;
    RenderCounts most; // in any one frame
} Timing;

// What changing to this level costs: building its world and loading its view, afresh.
static double time_loading(App *app) {
    if (!runs_session(app->runs)) {
        return 0;
    }
    Arena scratch = {0};
    const Run *run = runs_current(app->runs);
    const Game *game = runs_world_view(app->runs)->game;
    const ViewCalls *view = &game->view;
    const void *state =
        memcpy(arena_alloc(&scratch, 1, run->state_size), run->state, run->state_size);
    Scenario scenario = *run->scenario;
    scenario.map.start = text_copy(&scratch, scenario.map);
    stack_clear(app->stack);
    runs_close(app->runs);

    double start = platform_seconds();
    WorldView *world_view = world_view_open(app->devices, game, &scenario, "", app->error);
    while (world_view && view->load && !error_is_set(app->error) &&
           view->load(world_view->view, state, app->error) < 1) {
    }
    double milliseconds = 1000 * (platform_seconds() - start);
    world_view_close(world_view);
    arena_release(&scratch);
    return milliseconds;
}

// A frame is one tick of the bot's game, drawn with its HUD and effects, and waited for.
static void time_frames(App *app, Timing *timing, Ranked *milliseconds) {
    Frame frame = scene_frame(timing->scene, app);
    Frame still = frame;
    still.seconds = 0;
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        app_frame(app, &still);
        renderer_finish(app->window->renderer);
    }
    double total = 0;
    for (bool running = true; running && timing->frames < app->options.frames; timing->frames++) {
        double start = platform_seconds();
        running = app_frame(app, &frame);
        RenderCounts counts = renderer_finish(app->window->renderer);
        double taken = 1000 * (platform_seconds() - start);
        total += taken;
        milliseconds[timing->frames].distance = (float)taken;
        timing->most.draw_calls = int_max(timing->most.draw_calls, counts.draw_calls);
        timing->most.triangles = int_max(timing->most.triangles, counts.triangles);
    }
    rank_nearest_first(milliseconds, timing->frames);
    timing->slowest_ms = (double)milliseconds[timing->frames - 1].distance;
    timing->render_scale = (double)renderer_scale(app->window->renderer);
    timing->mean_ms = total / timing->frames;
    timing->p99_ms = (double)milliseconds[(timing->frames * 99 + 99) / 100 - 1].distance;
}

static void print_timings(const App *app, const Timing *timings, int count) {
    const Options *options = &app->options;
    const char *quality = QUALITY_NAMES[options->quality];
    for (int i = 0; i < count; i++) {
        const Timing *timing = &timings[i];
        if (options->json) {
            printf("%s{\"scene\": \"%s\", \"quality\": \"%s\", \"width\": %d, \"height\": %d, "
                   "\"render_scale\": %.4g, \"frames\": %d, \"mean_ms\": %.3f, \"p99_ms\": %.3f, "
                   "\"draw_calls\": %d, \"triangles\": %d, \"slowest_ms\": %.3f, "
                   "\"load_ms\": %.1f}%s\n",
                   i == 0 ? "[" : " ", timing->scene->name, quality, options->width,
                   options->height, timing->render_scale, timing->frames, timing->mean_ms,
                   timing->p99_ms, timing->most.draw_calls, timing->most.triangles,
                   timing->slowest_ms, timing->load_ms, i + 1 == count ? "]" : ",");
        } else {
            printf("%-14s %s %dx%d  mean %5.1f ms  p99 %5.1f ms  %3d draw calls  %6d triangles\n",
                   timing->scene->name, quality, options->width, options->height, timing->mean_ms,
                   timing->p99_ms, timing->most.draw_calls, timing->most.triangles);
        }
    }
}

int command_bench(Arena *arena, const Options *options, Error *error) {
    if (options->list) {
        return list_scenes(true);
    }
    if (!all_are_scenes(options, error)) {
        return EXIT_WRONG_CALL;
    }
    Timing *timings = ARENA_NEW(arena, Timing, MAX_OPERANDS);
    int count = 0;
    for (; count < options->operand_count; count++) {
        timings[count].scene = scene_find(options->operands[count]);
    }
    for (int i = 0; scene_at(i) && options->operand_count == 0; i++) {
        if (scene_at(i)->benched) {
            timings[count++].scene = scene_at(i);
        }
    }
    App *app = app_open(arena, options, true, error);
    Ranked *milliseconds = ARENA_NEW(arena, Ranked, options->frames);
    for (int i = 0; i < count && app && scene_stage(timings[i].scene, app); i++) {
        time_frames(app, &timings[i], milliseconds);
        timings[i].load_ms = options->json ? time_loading(app) : 0;
    }
    if (!app || error_is_set(error)) {
        return EXIT_FAILURE;
    }
    print_timings(app, timings, count);
    return EXIT_SUCCESS;
}
