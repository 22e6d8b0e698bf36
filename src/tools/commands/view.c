// `clew view`: a model on a turning stand, playing one clip after another.
#include "engine/core/file.h"
#include "engine/render/mesh.h"
#include "engine/render/shape.h"
#include "shell/scenarios.h"
#include "shell/window.h"
#include "tools/commands/commands.h"

#include "engine/core/matrix.h"
#include <stdlib.h>
#include <string.h>

enum { STAND_SPOKES = 49, STAND_RINGS = 3 };
static const float TURN_RATE = 0.45f; // radians a second

typedef struct {
    Window *window;
    const Shape *shape;
    const char *name;
    Vec3 size; // metres
    Mesh *stand;
    Animator animator;
    bool cycling; // until the user picks a clip
    float yaw;
    Vec2 last_pointer;
} Viewer;

// Under the model's lowest point, once the model has been scaled to a radius of 1.
static Mesh *build_stand(Arena *arena, const Shape *shape) {
    const Model *model = &shape->model;
    Vec3 top = v3(0, FLT_MAX, 0);
    for (int i = 0; i < model->vertex_count; i++) {
        top.y = glm_min(top.y, model->vertices[i].position.y);
    }
    top.y /= glm_max(shape->bounds.radius, 1e-6f);
    const float radius = 0.75f;
    Mesh *stand = mesh_new(arena, STAND_SPOKES * STAND_RINGS);
    Vertex *vertex = mesh_add_patch(stand, STAND_SPOKES, STAND_RINGS);
    for (int ring = 0; ring < STAND_RINGS; ring++) {
        for (int spoke = 0; spoke < STAND_SPOKES; spoke++) {
            Vec3 outward = direction_of(TAU * (float)spoke / (STAND_SPOKES - 1), 0);
            Vec3 point = vec3_along(top, outward, ring == 0 ? 0 : radius);
            float shade = ring == 1 ? 0.16f : 0.03f;
            *vertex++ = vertex_make(vec3_raised(point, ring == 2 ? -0.1f * radius : 0),
                                    ring == 2 ? outward : v3(0, 1, 0), v2(0, 0),
                                    v4(shade, shade, shade, 1));
        }
    }
    return stand;
}

static void choose_clip(Viewer *viewer) {
    const Model *model = &viewer->shape->model;
    if (model->clip_count == 0) {
        return;
    }
    ClipTime playing = viewer->animator.current;
    int step = ui_pressed_across(&viewer->window->ui);
    viewer->cycling &= step == 0;
    if (viewer->cycling && playing.time > glm_max(2 * model->clips[playing.clip].seconds, 2.5f)) {
        step = 1;
    }
    if (step != 0) {
        animator_start(&viewer->animator,
                       (playing.clip + step + model->clip_count) % model->clip_count, true);
    }
}

static void draw_model(Viewer *viewer) {
    Renderer *renderer = viewer->window->renderer;
    Sphere bounds = viewer->shape->bounds;
    float scale = 1 / glm_max(bounds.radius, 1e-6f);
    Viewpoint viewpoint = {.yaw = PI, .pitch = -0.2f, .field_of_view = 40 * DEGREES};
    viewpoint.eye = vec3_along(v3(0, bounds.centre.y * scale, 0), direction_of(PI, -0.2f), -3.3f);
    Camera camera = camera_make(viewpoint, renderer_aspect(renderer));
    // No brighter than lets a white model show its form.
    Atmosphere studio = {.key_direction = direction_of(-0.7f, 0.7f),
                         .key_light = v3(0.72f, 0.68f, 0.6f),
                         .sky_light = v3(0.44f, 0.47f, 0.53f),
                         .ground_light = v3(0.16f, 0.15f, 0.14f),
                         .zenith = v3(0.01f, 0.016f, 0.028f),
                         .horizon = v3(0.03f, 0.045f, 0.07f)};
    renderer_begin_world(renderer, &camera, &studio);
    Pose pose;
    pose_compute(&pose, &viewer->shape->model, &viewer->animator);
    Mat4 matrix = glms_translate(placement(v3(0, 0, 0), viewer->yaw, scale),
                                 v3(-bounds.centre.x, 0, -bounds.centre.z));
    shape_draw_figure(renderer, viewer->shape,
                      &(Figure){.matrix = matrix, .pose = &pose, .tint = v3(1, 1, 1)});
    mesh_draw(renderer, viewer->stand, (Material){.colour = v3(1, 1, 1)});
    renderer_draw_sky(renderer, NULL);
    renderer_end_world(renderer);
}

static bool show(void *context, const Frame *frame) {
    Viewer *viewer = context;
    Ui *ui = &viewer->window->ui;
    const Model *model = &viewer->shape->model;
    window_begin_frame(viewer->window, frame);
    bool dragging = frame->held[KEY_MOUSE_LEFT] && !frame->pressed[KEY_MOUSE_LEFT];
    viewer->yaw +=
        dragging ? 0.01f * (frame->pointer.x - viewer->last_pointer.x) : TURN_RATE * frame->seconds;
    viewer->last_pointer = frame->pointer;
    animator_advance(&viewer->animator, frame->seconds);
    choose_clip(viewer);
    draw_model(viewer);

    Vec2 size = canvas_size(ui->canvas);
    Text clip = model->clip_count > 0 ? text_of(model->clips[viewer->animator.current.clip].name)
                                      : ui_word(ui, "stand.still");
    ui_heading(ui, v2(40, 64), ALIGN_LEFT, 34, text_of(viewer->name), 1);
    ui_label(ui, v2(40, 112), (TextStyle){FONT_TEXT, 24, UI_ACCENT, ALIGN_LEFT, 0}, clip);
    ui_label(ui, v2(40, 146), (TextStyle){FONT_TEXT, 20, UI_DIM, ALIGN_LEFT, 0},
             ui_phrase(ui, "stand.size", ui_decimal(ui, viewer->size.y, 2),
                       ui_decimal(ui, glm_max(viewer->size.x, viewer->size.z), 2)));
    ui_label(ui, v2(40, size.y - 30), (TextStyle){FONT_TEXT, 18, UI_DIM, ALIGN_LEFT, 0},
             ui_word(ui, "stand.keys"));
    window_end_frame(viewer->window);
    return !frame->pressed[KEY_ESCAPE] && !frame->closing;
}

int command_view(Arena *arena, const Options *options, Error *error) {
    const char *name = options->operands[0];
    bool is_file = strpbrk(name, "./") != NULL;
    Path path = is_file ? path_format("%s", name) : data_path(game_data(), "models/%s.clm", name);
    if (!is_file && !file_exists(path.text)) {
        error_set(error, "there is no model \"%s\"; give a .clm file, or a name such as hero",
                  name);
        return EXIT_FAILURE;
    }
    Viewer viewer = {.name = name, .animator.current.loops = true, .cycling = true};
    Model readable; // a bad file is refused before a window opens
    viewer.window = model_load(&readable, arena, path.text, error)
                        ? window_open(arena, options, false, error)
                        : NULL;
    viewer.shape = viewer.window ? shape_load(arena, path.text, error) : NULL;
    if (!viewer.shape) {
        return EXIT_FAILURE;
    }
    languages_follow(&viewer.window->languages, &viewer.window->ui, "", error);
    Extent extent = pose_standing_extent(&viewer.shape->model);
    viewer.size = vec3_sub(extent.high, extent.low);
    viewer.stand = build_stand(arena, viewer.shape);
    platform_run(viewer.window->platform, show, &viewer);
    return EXIT_SUCCESS;
}
