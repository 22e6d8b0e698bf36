// What saves and replays share on their way to the shelf.
#include "engine/platform/host.h"
#include "shell/runs/private.h"
#include "shell/scenarios.h"

// A cutscene's still is drawn on the canvas, and must not be left waiting there.
static void draw_for_picture(void *context) {
    const Runs *runs = context;
    session_draw_world(runs->session);
    canvas_flush(runs->devices->ui->canvas);
}

void runs_make_label(Runs *runs, Label *label, RunFileKind kind, const char *title) {
    const WorldView *world_view = runs->world_view;
    const ViewCalls *view = &world_view->game->view;
    Run *run = runs_current(runs);
    label_run(label, kind, run);
    text_store(label->name, sizeof label->name, text_of(title));
    label->has_picture = host_can_draw() && (!view->load || view->load(world_view->view, run->state,
                                                                       runs->fatal) == 1);
    if (label->has_picture) {
        canvas_flush(runs->devices->ui->canvas); // what waits there belongs in the window
        renderer_take_picture(runs->devices->renderer, draw_for_picture, runs, PICTURE_WIDTH,
                              PICTURE_HEIGHT, label->picture[0][0]);
    }
}

void runs_prune(Runs *runs, RunFileKind kind, const char *lead, int kept) {
    Arena scratch = {0};
    Path prefix = path_format("%s-%s", runs->world_view->game->rules->name, lead);
    Listing old = shelf_list(runs->profile->shelf, &scratch, kind, prefix.text);
    for (int i = kept; i < old.count; i++) {
        shelf_remove(runs->profile->shelf, kind, old.names[i]);
    }
    arena_release(&scratch);
}
