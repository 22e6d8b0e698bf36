#include "games/dungeon/view/view.h"

#include "games/dungeon/view/boss_hud.h"
#include "games/dungeon/view/boss_view.h"
#include "games/dungeon/view/hats.h"
#include "games/dungeon/view/markers.h"
#include "games/dungeon/view/minimap.h"
#include "games/dungeon/view/scenery.h"
#include "games/dungeon/view/sounds.h"

#include <stdlib.h>

static const float DOOR_SECONDS = 0.7f;
static const float MINIMAP_SIDE = 215;

struct DungeonView {
    Devices devices;
    const DungeonWorld *world;
    const Scenario *scenario;
    DungeonAssets assets;
    DungeonSounds sounds;
    Quads *sprites;
    Scenery *scenery;
    Characters characters;
    BossView boss;

    bool behind_menu;
    int hero;     // the first who is not out
    float aspect; // of the last frame
    float time;
    float doors; // how far they have sunk
    ChaseCamera chase;
    Camera camera;
    DungeonEffects effects;
    Minimap minimap;
    PathField paths;
    Cell hero_cells[MAX_PLAYERS];
    bool stranded;
};

DungeonView *dungeon_view_new(Arena *arena, Devices devices, const Scenario *scenario,
                              Error *error) {
    const DungeonWorld *world = scenario->world;
    DungeonView *view = ARENA_NEW(arena, DungeonView, 1);
    view->devices = devices;
    view->world = world;
    view->aspect = 16.0f / 9;
    view->scenario = scenario;
    view->paths =
        world->map.has_one_way_part ? path_field_new(arena, &world->map.locked) : (PathField){0};
    if (!dungeon_assets_load(&view->assets, arena, devices.data, world->map.theme, error) ||
        !dungeon_sounds_load(&view->sounds, arena, devices.audio, devices.data, error) ||
        !boss_view_load(&view->boss, arena, devices, world, error)) {
        return NULL;
    }
    view->sprites = quads_new(arena, devices.renderer, true);
    view->scenery = scenery_new(arena);
    view->characters = characters_new(arena, world, &view->assets);
    return view;
}

const DungeonAssets *dungeon_view_assets(const DungeonView *view) {
    return &view->assets;
}

static Framing framing_for(const DungeonView *view, const DungeonState *state) {
    if (view->behind_menu) {
        return FRAMING_MENU;
    }
    if (state->phase > DUNGEON_PLAYING) {
        return state->phase == DUNGEON_WON ? FRAMING_WIN : FRAMING_LOSE;
    }
    bool is_overhead = ui_wants_overhead(view->devices.ui) || setup_players(state->setup) > 1;
    return is_overhead ? FRAMING_OVERHEAD : FRAMING_PLAY;
}

static Subject subject_of(const DungeonView *view, const DungeonState *state) {
    bool is_roping =
        view->effects.lasso.trails[view->hero].promise_strength > 0 || view->effects.haul.count > 0;
    return (Subject){state, view->world, framing_for(view, state), view->aspect, is_roping};
}

static void check_stranding(DungeonView *view, const DungeonState *state) {
    view->stranded = false;
    for (int i = 0; i < setup_players(state->setup); i++) {
        const Hero *hero = &state->heroes[i];
        view->hero_cells[i] = dungeon_cell_at(hero->body.feet);
        view->stranded |=
            hero->health > 0 && dungeon_is_stranded(state, view->world, &view->paths, hero);
    }
}

// The search is long, and as he walks only a gate or a flight can change what it finds.
static void follow_stranding(DungeonView *view, const DungeonState *state, int hero) {
    const DungeonMap *map = &view->world->map;
    Cell before = view->hero_cells[hero];
    Cell cell = dungeon_cell_at(state->heroes[hero].body.feet);
    view->hero_cells[hero] = cell;
    bool flew = abs(cell.x - before.x) > 1 || abs(cell.y - before.y) > 1;
    bool at_gate = piece_is_gate(dungeon_map_piece(map, cell)) ||
                   piece_is_gate(dungeon_map_piece(map, before));
    if (flew || (at_gate && !cell_equals(cell, before))) {
        check_stranding(view, state);
    }
}

void dungeon_view_reset(DungeonView *view, const DungeonState *state, bool behind_menu) {
    view->behind_menu = behind_menu;
    view->hero = dungeon_leader(state);
    view->doors = dungeon_doors_are_open(state, view->world);
    check_stranding(view, state);
    view->effects = (DungeonEffects){0};
    lasso_view_reset(&view->effects.lasso, state);
    view->minimap.listed_at = -1;
    chase_camera_begin(&view->chase, subject_of(view, state));
    characters_reset(&view->characters, state);
    boss_view_reset(&view->boss, state);
    characters_step(&view->characters, state, false, 0);
}

void dungeon_view_take_tick(DungeonView *view, const DungeonState *state, const Events *events,
                            bool backward) {
    view->hero = dungeon_leader(state);
    chase_camera_step(&view->chase, subject_of(view, state));
    Viewpoint viewpoint = chase_camera_at(&view->chase, 1);
    Vec3 hero = hero_shown_at(&state->heroes[view->hero]);
    characters_step(&view->characters, state, backward, yaw_to(hero, viewpoint.eye));
    view->doors = approach(view->doors, dungeon_doors_are_open(state, view->world),
                           TICK_SECONDS / DOOR_SECONDS);
    for (int i = 0; i < setup_players(state->setup); i++) {
        follow_stranding(view, state, i);
    }
    if (events_include(events, EVENT_HELPING) || events_include(events, EVENT_LOOP) ||
        events_include(events, EVENT_STRAYS)) {
        check_stranding(view, state);
    }
    bool was_promised = view->effects.lasso.trails[view->hero].promise_strength > 0;
    lasso_view_take_tick(&view->effects.lasso, state, view->world, events);
    for (int i = 0; i < setup_players(state->setup); i++) {
        guide_step(&view->effects.guides[i], state, view->world, i);
    }
    if (!backward) {
        coach_step(&view->effects.coach, state, view->world, events,
                   view->scenario->kind == SCENARIO_LEVEL && view->scenario->number == 1);
    }
    boss_view_take_tick(&view->boss, state, events, &view->effects.particles);
    dungeon_effects_take_events(&view->effects, view->world, events);
    dungeon_effects_feed(&view->effects, state, &state->heroes[view->hero], view->world);
    if (!view->behind_menu && !backward) {
        audio_listen(view->devices.audio, vec3_raised(hero, 1.5f), direction_of(viewpoint.yaw, 0));
        dungeon_sounds_take_events(&view->sounds, state, view->world, view->hero, events);
        boss_view_play(&view->boss, events);
        if (!was_promised && view->effects.lasso.trails[view->hero].is_promised) {
            dungeon_sounds_promise_loop(&view->sounds);
        }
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

// Without a moment it is noon. At night a pool of light goes with each hero.
static DungeonDrawing begin_drawing(DungeonView *view, Viewpoint viewpoint,
                                    const DungeonMoment *moment) {
    Hour hour = moment ? view->world->map.hour : HOUR_NOON;
    Atmosphere daylight = dungeon_daylight(view->world->map.theme, hour, view->time);
    for (int i = 0; hour == HOUR_NIGHT && i < setup_players(moment->state->setup); i++) {
        Vec3 above = on_ground(view->world, vec3_raised(moment_hero(moment, i), 4.5f));
        daylight.lamps[i] = (Lamp){above, 19, v3(1.3f, 0.95f, 0.4f)};
    }
    daylight.shadow_reach = glm_max(24, 1.7f * viewpoint.eye.y);
    daylight.is_day = true;
    if (renderer_quality(view->devices.renderer) == QUALITY_HIGH) { // to make up for its shadows
        daylight.sky_light = vec3_mul(daylight.sky_light, v3(1.08f, 1.14f, 1.25f));
    }
    view->aspect = renderer_aspect(view->devices.renderer);
    view->camera = camera_make(viewpoint, view->aspect);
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
    widening *= sqrtf(chase_camera_narrowness(renderer_aspect(view->devices.renderer)));
    viewpoint.field_of_view = 2 * atanf(widening * tanf(viewpoint.field_of_view / 2));
    return viewpoint;
}

void dungeon_view_draw_world(DungeonView *view, const DungeonMoment *moment) {
    DungeonDrawing drawing = begin_drawing(view, dungeon_view_viewpoint(view, moment), moment);
    drawing.is_overhead = !moment->camera && framing_for(view, moment->state) == FRAMING_OVERHEAD;
    int ticks = moment->state->play_ticks - moment->before->play_ticks;
    scenery_draw_things(view->scenery, &drawing, moment->state, view->doors,
                        (moment->share - 1) * (float)ticks * TICK_SECONDS);
    characters_draw(&view->characters, &drawing, moment);
    boss_view_draw(&view->boss, &drawing, moment);
    haul_draw(&view->effects.haul, &drawing, moment);
    haul_draw_strays(&drawing, moment);
    scenery_draw_floor(view->scenery, &drawing);
    quads_flush(view->sprites);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        guide_draw(&view->effects.guides[i], &drawing, moment, i);
    }
    boss_view_draw_faint(&view->boss, &drawing, moment);
    lasso_view_draw(&view->effects.lasso, &drawing, moment);
    characters_draw_faint(&view->characters, &drawing, moment);
    particles_draw(&view->effects.particles, drawing.pen);
    quads_flush(view->sprites);
    renderer_end_world(drawing.renderer);
}

void dungeon_view_draw_hud(DungeonView *view, const DungeonMoment *moment) {
    Ui *ui = view->devices.ui;
    DungeonDrawing drawing = drawing_of(view);
    // One of two may be in that corner, and they see most of the maze as it is.
    float side = MINIMAP_SIDE * (setup_players(moment->state->setup) > 1 ? 0.7f : 1);
    Vec2 corner = glms_vec2_subs(canvas_size(ui->canvas), side + 26);
    if (ui->by_touch) { // a thumb has that corner, so it goes under the counts
        side = glm_min(0.72f * side, 0.23f * canvas_size(ui->canvas).y);
        corner = v2(32, setup_players(moment->state->setup) > 1 ? 240 : 196);
    }
    ui_magnify(ui, true);
    LevelIntro intro = level_intro(ui, view->scenario);
    dungeon_hud_draw(ui, &drawing, moment, &view->effects, &intro);
    if (view->stranded && moment->state->phase == DUNGEON_PLAYING) {
        dungeon_hud_offer_return(ui);
    }
    ui_magnify(ui, false);
    boss_hud_draw(ui, &drawing, moment, &view->effects);
    minimap_draw(&view->minimap, ui->canvas, (Rect){corner.x, corner.y, side, side}, &drawing,
                 moment, &view->effects.lasso);
    if (moment->state->phase == DUNGEON_PLAYING && !moment->camera) {
        markers_draw(ui, &drawing, moment);
    }
}

void dungeon_view_play_star(DungeonView *view, int star) {
    dungeon_sounds_play_star(&view->sounds, star);
}

static Vec3 place_in_row(int index, int count) {
    const float row_width = 10.4f; // metres, which fit the narrowest canvas
    return v3(row_width * (((float)index + 0.5f) / (float)count - 0.5f), 0, 0);
}

float dungeon_view_parade_height(const Ui *ui) {
    return glm_min((ui_is_upright(ui) ? 0.3f : 0.4f) * canvas_size(ui->canvas).y, 380);
}

// `yard` becomes the level without its terraces.
static DungeonDrawing begin_parade(DungeonView *view, DungeonWorld *yard, int count, Vec2 *feet) {
    const Ui *ui = view->devices.ui;
    Vec2 size = canvas_size(ui->canvas);
    if (ui->is_phone) {
        size.y = dungeon_view_parade_height(ui);
        renderer_frame_world(view->devices.renderer, 0, 0, ui->frame.width,
                             (int)ceilf(canvas_to_pixels(ui->canvas, size).y));
    }
    float lens = 0.32f * size.y / 720 * glm_max(960 / size.x, 1);
    Viewpoint viewpoint = {.eye = v3(0, 4.4f, 12.2f),
                           .yaw = PI,
                           .pitch = -20.5f * DEGREES + (ui->is_phone ? atanf(0.8f * lens) : 0),
                           .field_of_view = 2 * atanf(lens)};
    DungeonDrawing drawing = begin_drawing(view, viewpoint, NULL);
    *yard = *view->world;
    yard->map.storeys = NULL;
    drawing.world = yard;
    for (int i = 0; i < count; i++) {
        camera_project(drawing.camera, place_in_row(i, count), &feet[i]);
        feet[i] = glms_vec2_mul(feet[i], size);
    }
    return drawing;
}

void dungeon_view_draw_hats(DungeonView *view, int hero, int owned, Vec2 feet[HAT_COUNT]) {
    DungeonWorld yard;
    DungeonDrawing drawing = begin_parade(view, &yard, HAT_COUNT, feet);
    for (int i = 0; i < HAT_COUNT; i++) {
        Act act = i == hat_worn(drawing.comfort, hero) ? ACT_CHEER : ACT_IDLE;
        characters_draw_hatted(&drawing, hero, i, place_in_row(i, HAT_COUNT), act, i >= owned);
    }
    scenery_draw_yard(view->scenery, &drawing);

    quads_flush(view->sprites);
    renderer_end_world(drawing.renderer);
}

void dungeon_view_draw_parade(DungeonView *view, const Exhibit *exhibits, int count, Vec2 *feet) {
    DungeonWorld yard;
    DungeonDrawing drawing = begin_parade(view, &yard, count, feet);
    for (int i = 0; i < count; i++) {
        exhibit_draw(&drawing, exhibits[i], place_in_row(i, count));
    }
    scenery_draw_yard(view->scenery, &drawing);

    for (int i = 0; i < count; i++) {
        exhibit_draw_thread(&drawing, exhibits[i], place_in_row(i, count));
    }
    quads_flush(view->sprites);
    renderer_end_world(drawing.renderer);
}
