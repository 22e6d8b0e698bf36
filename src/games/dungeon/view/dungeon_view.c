#include "games/dungeon/view/dungeon_view.h"

#include "games/dungeon/view/grounds.h"
#include "games/dungeon/view/jingles.h"
#include "games/dungeon/view/minimap.h"

static const float DOOR_SECONDS = 0.7f;
static const float MINIMAP_SIDE = 215;

struct DungeonView {
    Devices devices;
    const DungeonWorld *level;
    Billing billing;
    Toys toys;
    Jingles jingles;
    Quads *sprites;
    Grounds *grounds;
    Cast cast;

    bool behind_menu;
    float time;
    float doors; // how far they have sunk
    ChaseCamera chase;
    Camera camera;
    Sparkles sparkles;
    Minimap minimap;
};

DungeonView *dungeon_view_new(Arena *arena, Devices devices, const DungeonWorld *level,
                              Billing billing, Error *error) {
    DungeonView *view = ARENA_NEW(arena, DungeonView, 1);
    view->devices = devices;
    view->level = level;
    view->billing = billing;
    if (!toys_load(&view->toys, arena, devices.data, level->map.theme, error) ||
        !jingles_load(&view->jingles, arena, devices.audio, devices.data, error)) {
        return NULL;
    }
    view->sprites = quads_new(arena, devices.renderer, true);
    view->grounds = grounds_new(arena);
    view->cast = cast_new(arena, level, &view->toys);
    return view;
}

const Toys *dungeon_view_toys(const DungeonView *view) {
    return &view->toys;
}

static Framing framing_for(const DungeonView *view, const DungeonState *state) {
    static const Framing FRAMINGS[DUNGEON_PHASE_COUNT] = {
        [DUNGEON_WON] = FRAMING_WIN, [DUNGEON_LOST] = FRAMING_LOSE};
    return view->behind_menu ? FRAMING_MENU : FRAMINGS[state->phase];
}

void dungeon_view_reset(DungeonView *view, const DungeonState *state, bool behind_menu) {
    view->behind_menu = behind_menu;
    view->doors = state->has_key;
    view->sparkles = (Sparkles){0};
    view->minimap.listed_at = -1;
    chase_camera_begin(&view->chase, state, framing_for(view, state));
    cast_reset(&view->cast, state);
    cast_step(&view->cast, state, false, 0);
}

void dungeon_view_take_tick(DungeonView *view, const DungeonState *state, const Events *events,
                            bool backward) {
    chase_camera_step(&view->chase, state, framing_for(view, state));
    Viewpoint viewpoint = chase_camera_at(&view->chase, 1);
    Vec3 hero = hero_shown_at(&state->hero);
    cast_step(&view->cast, state, backward, yaw_to(hero, viewpoint.eye));
    view->doors = approach(view->doors, state->has_key, TICK_SECONDS / DOOR_SECONDS);
    sparkles_take_events(&view->sparkles, events);
    sparkles_feed(&view->sparkles, state, view->level->map.theme);
    if (!view->behind_menu && !backward) {
        audio_listen(view->devices.audio, vec3_raised(hero, 1.5f), direction_of(viewpoint.yaw, 0));
        jingles_take_events(&view->jingles, state, view->level, events);
    }
}

void dungeon_view_advance(DungeonView *view, float seconds) {
    view->time += seconds;
    sparkles_advance(&view->sparkles, seconds);
}

static Easel easel_of(DungeonView *view) {
    return (Easel){view->devices.renderer,
                   view->level,
                   &view->toys,
                   &view->camera,
                   {view->sprites, view->toys.sprites, &view->camera},
                   view->time,
                   view->devices.ui->comfort};
}

static Easel begin_drawing(DungeonView *view, Viewpoint viewpoint) {
    Atmosphere daylight = toys_daylight(view->level->map.theme, view->time);
    daylight.shadow_reach = 24;
    daylight.is_day = true;
    if (renderer_quality(view->devices.renderer) == QUALITY_HIGH) { // to make up for its shadows
        daylight.sky_light = vec3_mul(daylight.sky_light, v3(1.08f, 1.14f, 1.25f));
    }
    view->camera = camera_make(viewpoint, renderer_aspect(view->devices.renderer));
    renderer_begin_world(view->devices.renderer, &view->camera, &daylight);
    return easel_of(view);
}

Viewpoint dungeon_view_viewpoint(const DungeonView *view, const Glimpse *glimpse) {
    if (glimpse->camera) {
        return *glimpse->camera;
    }
    // Seen from above, a maze needs only half of the change that Mark's eyes do.
    Viewpoint viewpoint = chase_camera_at(&view->chase, glimpse->share);
    float widening = sqrtf(comfort_widening(view->devices.ui->comfort));
    viewpoint.field_of_view = 2 * atanf(widening * tanf(viewpoint.field_of_view / 2));
    return viewpoint;
}

void dungeon_view_draw_world(DungeonView *view, const Glimpse *glimpse) {
    Easel easel = begin_drawing(view, dungeon_view_viewpoint(view, glimpse));
    int ticks = glimpse->state->play_ticks - glimpse->before->play_ticks;
    grounds_draw_things(view->grounds, &easel, glimpse->state, view->doors,
                        (glimpse->share - 1) * (float)ticks * TICK_SECONDS);
    cast_draw(&view->cast, &easel, glimpse);
    grounds_draw_floor(view->grounds, &easel);
    bool is_wide = comfort_widening(easel.comfort) > 1 || renderer_aspect(easel.renderer) > 2;
    if (glimpse->camera || is_wide ||
        framing_for(view, glimpse->state) != FRAMING_PLAY) { // else all is ground
        renderer_draw_sky(easel.renderer, NULL);
    }
    quads_flush(view->sprites);
    cast_draw_faint(&view->cast, &easel, glimpse);
    particles_draw(&view->sparkles.particles, easel.pen);
    quads_flush(view->sprites);
    renderer_end_world(easel.renderer);
}

void dungeon_view_draw_hud(DungeonView *view, const Glimpse *glimpse) {
    Ui *ui = view->devices.ui;
    Easel easel = easel_of(view);
    Vec2 corner = glms_vec2_subs(canvas_size(ui->canvas), MINIMAP_SIDE + 26);
    ui_magnify(ui, true);
    gauges_draw(ui, &easel, glimpse->state, &view->sparkles, &view->billing);
    ui_magnify(ui, false);
    minimap_draw(&view->minimap, ui->canvas, (Rect){corner.x, corner.y, MINIMAP_SIDE, MINIMAP_SIDE},
                 &easel, glimpse);
}

void dungeon_view_play_star(DungeonView *view, int star) {
    jingles_play_star(&view->jingles, star);
}

static void draw_exhibit(const Easel *easel, Toy toy, Vec3 feet) {
    if (toy >= TOY_HERO) {
        cast_draw_alone(easel, toy, toy == TOY_HERO ? "cheer" : "run", feet,
                        0.3f * sinf(easel->time + feet.x) - 0.08f * feet.x);
        return;
    }
    bool floats = toy >= TOY_COIN && toy <= TOY_HEART;
    Instance instance =
        instance_at(vec3_raised(feet, floats ? 0.9f : 0),
                    floats ? 1.2f * sinf(easel->time + feet.x) : 0, floats ? 1.7f : 1);
    instance.tint = toy == TOY_PAD ? v3(0.05f, 1, 1.3f) : glms_vec3_fill(floats ? 1.4f : 1);
    shape_draw_scenery(easel->renderer, easel->toys->shapes[toy], &instance, 1, 0);
    if (toy == TOY_SPIKE_PLATE) {
        instance.position.y = glm_min(0.9f * sinf(2 * easel->time + 1), 0);
        shape_draw_scenery(easel->renderer, easel->toys->shapes[TOY_SPIKES], &instance, 1, 0);
    }
    easel_shadow(easel, feet, 0.6f, floats ? 0.3f : 0);
}

void dungeon_view_draw_parade(DungeonView *view, const Toy *toys, int count, Vec2 *feet) {
    const float row_width = 10.4f; // metres, which fit the narrowest canvas
    Vec2 size = canvas_size(view->devices.ui->canvas);
    Viewpoint viewpoint = {.eye = v3(0, 4.4f, 12.2f),
                           .yaw = PI,
                           .pitch = -20.5f * DEGREES,
                           .field_of_view = 2 * atanf(0.32f * size.y / 720)};
    Easel easel = begin_drawing(view, viewpoint);
    for (int i = 0; i < count; i++) {
        Vec3 spot = v3(row_width * (((float)i + 0.5f) / (float)count - 0.5f), 0, 0);
        draw_exhibit(&easel, toys[i], spot);
        camera_project(easel.camera, spot, &feet[i]);
        feet[i] = glms_vec2_mul(feet[i], size);
    }
    grounds_draw_yard(view->grounds, &easel);
    renderer_draw_sky(easel.renderer, NULL);
    quads_flush(view->sprites);
    renderer_end_world(easel.renderer);
}
