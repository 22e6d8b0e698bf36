#include "games/dungeon/view/view.h"

#include "games/dungeon/view/minimap.h"
#include "games/dungeon/view/scenery.h"
#include "games/dungeon/view/sounds.h"

#include <stdlib.h>

static const float DOOR_SECONDS = 0.7f;
static const float MINIMAP_SIDE = 215;

struct DungeonView {
    Devices devices;
    const DungeonWorld *world;
    int hero;
    LevelIntro intro;
    DungeonAssets assets;
    DungeonSounds sounds;
    Quads *sprites;
    Scenery *scenery;
    Characters characters;

    bool behind_menu;
    float time;
    float doors; // how far they have sunk
    ChaseCamera chase;
    Camera camera;
    DungeonEffects effects;
    Minimap minimap;
    PathField paths;
    Cell hero_cell;
    bool stranded;
};

DungeonView *dungeon_view_new(Arena *arena, Devices devices, const DungeonWorld *world, int hero,
                              LevelIntro intro, Error *error) {
    DungeonView *view = ARENA_NEW(arena, DungeonView, 1);
    view->devices = devices;
    view->world = world;
    view->hero = hero;
    view->intro = intro;
    view->paths =
        world->map.has_one_way_part ? path_field_new(arena, &world->map.locked) : (PathField){0};
    if (!dungeon_assets_load(&view->assets, arena, devices.data, world->map.theme, error) ||
        !dungeon_sounds_load(&view->sounds, arena, devices.audio, devices.data, error)) {
        return NULL;
    }
    view->sprites = quads_new(arena, devices.renderer, true);
    view->scenery = scenery_new(arena);
    view->characters = characters_new(arena, world, &view->assets, hero);
    return view;
}

const DungeonAssets *dungeon_view_assets(const DungeonView *view) {
    return &view->assets;
}

static Framing framing_for(const DungeonView *view, const DungeonState *state) {
    static const Framing FRAMINGS[DUNGEON_PHASE_COUNT] = {
        [DUNGEON_WON] = FRAMING_WIN, [DUNGEON_LOST] = FRAMING_LOSE};
    return view->behind_menu ? FRAMING_MENU : FRAMINGS[state->phase];
}

static void check_stranding(DungeonView *view, const DungeonState *state) {
    const Hero *hero = &state->heroes[view->hero];
    view->hero_cell = dungeon_cell_at(hero->body.feet);
    view->stranded = dungeon_is_stranded(state, view->world, &view->paths, hero);
}

// The search is long, and only a gate or a flight can change what it finds.
static void follow_stranding(DungeonView *view, const DungeonState *state) {
    const DungeonMap *map = &view->world->map;
    Cell before = view->hero_cell;
    Cell cell = dungeon_cell_at(state->heroes[view->hero].body.feet);
    view->hero_cell = cell;
    bool flew = abs(cell.x - before.x) > 1 || abs(cell.y - before.y) > 1;
    bool at_gate = piece_is_gate(dungeon_map_piece(map, cell)) ||
                   piece_is_gate(dungeon_map_piece(map, before));
    if (flew || (at_gate && !cell_equals(cell, before))) {
        check_stranding(view, state);
    }
}

void dungeon_view_reset(DungeonView *view, const DungeonState *state, bool behind_menu) {
    view->behind_menu = behind_menu;
    view->doors = dungeon_doors_are_open(state, view->world);
    check_stranding(view, state);
    view->effects = (DungeonEffects){0};
    view->minimap.listed_at = -1;
    chase_camera_begin(&view->chase, &state->heroes[view->hero], framing_for(view, state));
    characters_reset(&view->characters, state);
    characters_step(&view->characters, state, false, 0);
}

void dungeon_view_take_tick(DungeonView *view, const DungeonState *state, const Events *events,
                            bool backward) {
    chase_camera_step(&view->chase, &state->heroes[view->hero], framing_for(view, state));
    Viewpoint viewpoint = chase_camera_at(&view->chase, 1);
    Vec3 hero = hero_shown_at(&state->heroes[view->hero]);
    characters_step(&view->characters, state, backward, yaw_to(hero, viewpoint.eye));
    view->doors = approach(view->doors, dungeon_doors_are_open(state, view->world),
                           TICK_SECONDS / DOOR_SECONDS);
    follow_stranding(view, state);
    dungeon_effects_take_events(&view->effects, events);
    dungeon_effects_feed(&view->effects, state, &state->heroes[view->hero], view->world->map.theme);
    if (!view->behind_menu && !backward) {
        audio_listen(view->devices.audio, vec3_raised(hero, 1.5f), direction_of(viewpoint.yaw, 0));
        dungeon_sounds_take_events(&view->sounds, state, view->world, view->hero, events);
    }
}

void dungeon_view_advance(DungeonView *view, float seconds) {
    view->time += seconds;
    dungeon_effects_advance(&view->effects, seconds);
}

static DungeonDrawing drawing_of(DungeonView *view) {
    return (DungeonDrawing){view->devices.renderer,
                            view->world,
                            &view->assets,
                            &view->camera,
                            {view->sprites, view->assets.sprites, &view->camera},
                            view->time,
                            view->devices.ui->comfort,
                            view->hero};
}

static DungeonDrawing begin_drawing(DungeonView *view, Viewpoint viewpoint) {
    Atmosphere daylight = dungeon_daylight(view->world->map.theme, view->time);
    daylight.shadow_reach = 24;
    daylight.is_day = true;
    if (renderer_quality(view->devices.renderer) == QUALITY_HIGH) { // to make up for its shadows
        daylight.sky_light = vec3_mul(daylight.sky_light, v3(1.08f, 1.14f, 1.25f));
    }
    view->camera = camera_make(viewpoint, renderer_aspect(view->devices.renderer));
    renderer_begin_world(view->devices.renderer, &view->camera, &daylight);
    return drawing_of(view);
}

Viewpoint dungeon_view_viewpoint(const DungeonView *view, const DungeonMoment *moment) {
    if (moment->camera) {
        return *moment->camera;
    }
    // Seen from above, a maze needs only half of the change that Mark's eyes do.
    Viewpoint viewpoint = chase_camera_at(&view->chase, moment->share);
    float widening = sqrtf(comfort_widening(view->devices.ui->comfort));
    viewpoint.field_of_view = 2 * atanf(widening * tanf(viewpoint.field_of_view / 2));
    return viewpoint;
}

void dungeon_view_draw_world(DungeonView *view, const DungeonMoment *moment) {
    DungeonDrawing drawing = begin_drawing(view, dungeon_view_viewpoint(view, moment));
    int ticks = moment->state->play_ticks - moment->before->play_ticks;
    scenery_draw_things(view->scenery, &drawing, moment->state, view->doors,
                        (moment->share - 1) * (float)ticks * TICK_SECONDS);
    characters_draw(&view->characters, &drawing, moment);
    scenery_draw_floor(view->scenery, &drawing);
    bool is_wide = comfort_widening(drawing.comfort) > 1 || renderer_aspect(drawing.renderer) > 2;
    if (moment->camera || is_wide ||
        framing_for(view, moment->state) != FRAMING_PLAY) { // else all is ground
        renderer_draw_sky(drawing.renderer, NULL);
    }
    quads_flush(view->sprites);
    characters_draw_faint(&view->characters, &drawing, moment);
    particles_draw(&view->effects.particles, drawing.pen);
    quads_flush(view->sprites);
    renderer_end_world(drawing.renderer);
}

void dungeon_view_draw_hud(DungeonView *view, const DungeonMoment *moment) {
    Ui *ui = view->devices.ui;
    DungeonDrawing drawing = drawing_of(view);
    Vec2 corner = glms_vec2_subs(canvas_size(ui->canvas), MINIMAP_SIDE + 26);
    ui_magnify(ui, true);
    dungeon_hud_draw(ui, &drawing, moment->state, &view->effects, &view->intro);
    if (view->stranded && moment->state->phase == DUNGEON_PLAYING) {
        dungeon_hud_offer_return(ui);
    }
    ui_magnify(ui, false);
    minimap_draw(&view->minimap, ui->canvas, (Rect){corner.x, corner.y, MINIMAP_SIDE, MINIMAP_SIDE},
                 &drawing, moment);
}

void dungeon_view_play_star(DungeonView *view, int star) {
    dungeon_sounds_play_star(&view->sounds, star);
}

static void draw_exhibit(const DungeonDrawing *drawing, DungeonModel model, Vec3 feet) {
    if (model >= DUNGEON_MODEL_HERO) {
        characters_draw_alone(drawing, model, model == DUNGEON_MODEL_HERO ? "cheer" : "run", feet,
                              0.3f * sinf(drawing->time + feet.x) - 0.08f * feet.x);
        return;
    }
    bool floats = model >= DUNGEON_MODEL_COIN && model <= DUNGEON_MODEL_HEART;
    Instance instance =
        instance_at(vec3_raised(feet, floats ? 0.9f : 0),
                    floats ? 1.2f * sinf(drawing->time + feet.x) : 0, floats ? 1.7f : 1);
    instance.tint =
        model == DUNGEON_MODEL_PAD ? v3(0.05f, 1, 1.3f) : glms_vec3_fill(floats ? 1.4f : 1);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[model], &instance, 1, 0);
    if (model == DUNGEON_MODEL_SPIKE_PLATE) {
        instance.position.y = glm_min(0.9f * sinf(2 * drawing->time + 1), 0);
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[DUNGEON_MODEL_SPIKES],
                           &instance, 1, 0);
    }
    drawing_shadow(drawing, feet, 0.6f, floats ? 0.3f : 0);
}

void dungeon_view_draw_parade(DungeonView *view, const DungeonModel *assets, int count,
                              Vec2 *feet) {
    const float row_width = 10.4f; // metres, which fit the narrowest canvas
    Vec2 size = canvas_size(view->devices.ui->canvas);
    Viewpoint viewpoint = {.eye = v3(0, 4.4f, 12.2f),
                           .yaw = PI,
                           .pitch = -20.5f * DEGREES,
                           .field_of_view = 2 * atanf(0.32f * size.y / 720)};
    DungeonDrawing drawing = begin_drawing(view, viewpoint);
    for (int i = 0; i < count; i++) {
        Vec3 spot = v3(row_width * (((float)i + 0.5f) / (float)count - 0.5f), 0, 0);
        draw_exhibit(&drawing, assets[i], spot);
        camera_project(drawing.camera, spot, &feet[i]);
        feet[i] = glms_vec2_mul(feet[i], size);
    }
    scenery_draw_yard(view->scenery, &drawing);
    renderer_draw_sky(drawing.renderer, NULL);
    quads_flush(view->sprites);
    renderer_end_world(drawing.renderer);
}
