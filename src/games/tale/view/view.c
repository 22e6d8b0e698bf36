#include "games/tale/view/view.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/view/beacons.h"
#include "games/tale/view/cave_signs.h"
#include "games/tale/view/cave_view.h"
#include "games/tale/view/creatures.h"
#include "games/tale/view/cutscene.h"
#include "games/tale/view/dials.h"
#include "games/tale/view/downfall.h"
#include "games/tale/view/finds.h"
#include "games/tale/view/hands.h"
#include "games/tale/view/hud.h"
#include "games/tale/view/island_chart.h"
#include "games/tale/view/island_view.h"
#include "games/tale/view/temple_view.h"

static const float FIELD_OF_VIEW = 62 * DEGREES;

struct View {
    Devices devices;
    const TaleWorld *world;
    Assets assets;
    Sounds *sounds;
    Quads *sprites;
    Cutscene *cutscene;
    IslandChart *chart;

    Arena place_arena;
    PlaceId place;
    int load_steps; // taken so far for `place`
    IslandView *island;
    TempleView *temple;
    CaveView *cave;

    float time;
    Camera camera;
    Vec2 gun_look; // yaw and pitch, trailing the view's
    bool shows_spheres;
    Effects effects;
    Hud hud;
    Dials dials;
};

enum { LOAD_STEPS = ASSET_COUNT + 1 };

static void release_place(void *view) {
    arena_release(&((View *)view)->place_arena);
}

View *view_new(Arena *arena, Devices devices, const TaleWorld *world, Error *error) {
    View *view = ARENA_NEW(arena, View, 1);
    arena_defer(arena, release_place, view);
    view->devices = devices;
    view->world = world;
    view->sprites = quads_new(arena, devices.renderer, true);
    view->chart = island_chart_new(arena, &world->island);
    view->sounds = sounds_load(arena, devices.audio, devices.data, error);
    view->cutscene = cutscene_new(arena, devices.data, error);
    for (int i = 0; i < ASSET_COUNT && !error_is_set(error); i++) {
        assets_load(&view->assets, arena, devices.data, EVERY_PLACE, i, error);
    }
    return error_is_set(error) ? NULL : view;
}

float view_load(View *view, PlaceId place, Error *error) {
    Arena *arena = &view->place_arena;
    if (view->place != place) {
        arena_release(arena);
        view->temple = NULL;
        assets_forget(&view->assets, view->place);
        view->place = place;
        view->load_steps = 0;
    }
    if (view->load_steps < ASSET_COUNT) {
        view->load_steps +=
            assets_load(&view->assets, arena, view->devices.data, place, view->load_steps, error);
    } else if (view->load_steps < LOAD_STEPS) {
        view->island = place == PLACE_ISLAND ? island_view_new(arena, &view->world->island) : NULL;
        view->temple = place == PLACE_TEMPLE ? temple_view_new(arena) : NULL;
        view->cave = place == PLACE_CAVE ? cave_view_new(arena, &view->world->cave) : NULL;
        view->load_steps++;
    }
    return (float)view->load_steps / LOAD_STEPS;
}

void view_reset(View *view, bool fades_in) {
    view->effects = (Effects){.arrival = fades_in};
    view->hud = (Hud){0};
    if (view->temple) {
        temple_view_forget(view->temple);
    }
    cutscene_close(view->cutscene);
}

static void calm(Effects *effects, const Comfort *comfort) {
    if (!comfort->flashes) {
        effects->muzzle_flash = effects->blast = effects->minotaur_flush = 0;
    }
    effects->landing = comfort->bob ? effects->landing : 0;
}

void view_take_events(View *view, const TaleState *state, const Events *events) {
    effects_take_events(&view->effects, state, events);
    calm(&view->effects, view->devices.ui->comfort);
    sounds_take_events(view->sounds, state, events);
    hud_take_events(&view->hud, events);
}

void view_advance(View *view, const Moment *moment, float seconds) {
    const TaleState *state = moment->state;
    Ray ear = {mark_eye(&state->mark), direction_of(moment->yaw, moment->pitch)};
    sounds_keep_ambience(view->sounds, state, view->world, ear, seconds);
    if (state->phase == PHASE_SCENE || state->phase == PHASE_PUZZLE) {
        view->effects.arrival = 1;
        view->effects.stillness = 0;
        return;
    }
    view->time += seconds;
    float catching_up = view->devices.ui->comfort->bob ? 1 - expf(-14 * seconds) : 1;
    view->gun_look = v2(angle_lerp(view->gun_look.x, moment->yaw, catching_up),
                        glm_lerp(view->gun_look.y, moment->pitch, catching_up));
    effects_advance(&view->effects, seconds);
    effects_feed_play(&view->effects, view->world, state, seconds);
    hud_advance(&view->hud, state, view->world, seconds);
}

bool view_is_still(const View *view) {
    return view->effects.stillness > 0;
}

void view_toggle_hit_spheres(View *view) {
    view->shows_spheres = !view->shows_spheres;
}

Viewpoint view_viewpoint(const View *view, const Moment *moment) {
    if (moment->camera) {
        return *moment->camera;
    }
    const TaleState *state = moment->state;
    const Effects *effects = &view->effects;
    Vec3 eye = vec3_lerp(mark_eye(&moment->before->mark), mark_eye(&state->mark), moment->share);
    const Comfort *comfort = view->devices.ui->comfort;
    float recoil = comfort->shake ? effects->recoil : 0;
    float shake = comfort->shake ? 0.014f * glm_pow2(effects->quake) + 0.004f * recoil : 0;
    Viewpoint viewpoint = {.eye = vec3_raised(eye, -0.07f * sinf(PI * effects->landing)),
                           .yaw = moment->yaw + shake * noise_at(1, view->time * 24, 0),
                           .pitch = moment->pitch + shake * noise_at(2, view->time * 24, 0) +
                                    2 * DEGREES * glm_pow2(recoil),
                           .field_of_view =
                               2 * atanf(comfort_widening(comfort) * tanf(FIELD_OF_VIEW / 2))};
    if (state->phase == PHASE_DEAD) {
        viewpoint = downfall_viewpoint(viewpoint, state, view->world,
                                       state->phase_time + moment->share * TICK_SECONDS);
        viewpoint.roll = comfort->shake ? viewpoint.roll : 0;
    }
    return viewpoint;
}

static Drawing begin_drawing(View *view, Viewpoint viewpoint) {
    view->camera = camera_make(viewpoint, renderer_aspect(view->devices.renderer));
    return (Drawing){view->devices.renderer,
                     view->world,
                     &view->assets,
                     &view->effects,
                     &view->camera,
                     {view->sprites, view->assets.images[IMAGE_SPRITES], &view->camera},
                     view->time,
                     view->devices.ui->comfort};
}

static void end_drawing(View *view, const Drawing *drawing) {
    particles_draw(&view->effects.particles, drawing->pen);
    quads_flush(view->sprites);
    renderer_end_world(drawing->renderer);
}

// Once he has fled with the treasure, the first form is nowhere to be seen.
static void draw_island(View *view, const Drawing *drawing, const Minotaur *minotaur,
                        int features) {
    if (features & FEATURE_TREASURE) {
        creatures_draw_minotaur(drawing, minotaur);
    }
    island_view_draw(view->island, drawing, features);
    if (features & FEATURE_TREASURE) {
        creatures_draw_minotaur_glow(drawing, minotaur);
    }
}

static bool shows_critter(const View *view, const Drawing *drawing, const TaleState *state,
                          int index) {
    Vec3 feet = state->critters[index].feet;
    if (critter_place(view->world, index) != state->place ||
        !creatures_critter_shows(&state->critters[index], state->has_balm)) {
        return false;
    }
    return state->place == PLACE_TEMPLE ? temple_view_shows(view->temple, feet)
                                        : cave_view_can_see(drawing, feet);
}

static Vec3 light_indoors(const Drawing *drawing, const TaleState *state, Vec3 point) {
    return state->place == PLACE_CAVE ? cave_view_tint(&drawing->world->cave, point)
                                      : temple_view_tint(drawing, state, point);
}

static void draw_critters(const View *view, const Drawing *drawing, const Moment *moment) {
    const TaleState *state = moment->state;

    for (int i = 0; i < state->critter_count; i++) {
        if (shows_critter(view, drawing, state, i)) {
            Critter critter = creatures_critter_at(moment, i);
            creatures_draw_critter(drawing, &critter,
                                   light_indoors(drawing, state, vec3_raised(critter.feet, 1)));
        }
    }
}

static void draw_bowls(const View *view, const Drawing *drawing, const TaleState *state) {
    for (int i = 0; i < BEACON_COUNT; i++) {
        Vec3 foot = view->world->beacons[i];
        if (!(beacons_features(view->world, state->place) & FEATURE_COLD << i) ||
            (state->place == PLACE_TEMPLE && !temple_view_shows(view->temple, foot))) {
            continue;
        }
        beacons_draw_bowl(drawing, i,
                          state->place == PLACE_ISLAND
                              ? v3(1, 0.95f, 0.9f)
                              : light_indoors(drawing, state, vec3_raised(foot, 1)));
    }
}

static void draw_cave(View *view, const Drawing *drawing, const Moment *moment,
                      const Minotaur *inferno) {
    const TaleState *state = moment->state;
    bool is_near = flat_distance(inferno->feet, drawing->camera->eye) < 50;
    draw_critters(view, drawing, moment);
    if (is_near) {
        creatures_draw_minotaur(drawing, inferno);
    }
    cave_view_draw(view->cave, drawing, state);
    cave_signs_draw(drawing);
    if (is_near) {
        creatures_draw_minotaur_glow(drawing, inferno);
    }
}

static void draw_temple(View *view, const Drawing *drawing, const Moment *moment) {
    const TaleState *state = moment->state;
    draw_critters(view, drawing, moment);
    bool shown[JOURNAL_STONES] = {0};
    for (int i = 0; i < view->world->stone_count; i++) {
        const JournalStone *stone = &view->world->stones[i];
        shown[i] = stone->place == PLACE_TEMPLE && temple_view_shows(view->temple, stone->position);
        if (shown[i]) {
            finds_draw_stone(
                drawing, i,
                vec3_add(temple_view_tint(drawing, state, vec3_raised(stone->position, 1)),
                         v3(1, 0.75f, 0.5f)));
        }
    }
    temple_view_draw(view->temple, drawing, state);
    for (int i = 0; i < JOURNAL_STONES; i++) {
        if (shown[i]) {
            finds_draw_stone_glow(drawing, state, i);
        }
    }
}

static void outline_spheres(const View *view, const Drawing *drawing, const Moment *moment) {
    Canvas *canvas = view->devices.ui->canvas;
    const TaleState *state = moment->state;
    if (state->place != PLACE_TEMPLE && state_guardian(state)->mode != MINOTAUR_DEAD) {
        Minotaur minotaur = creatures_minotaur_at(moment);
        creatures_outline_spheres(canvas, &view->camera, minotaur_rig(&minotaur, view->world),
                                  &minotaur.animator, placement(minotaur.feet, minotaur.yaw, 1));
    }
    for (int i = 0; i < state->prowler_count && state->place == PLACE_ISLAND; i++) {
        Prowler prowler = creatures_prowler_at(moment, i);
        if (prowler.mode != PROWLER_DEAD && flat_distance(prowler.feet, view->camera.eye) < 40) {
            creatures_outline_spheres(canvas, &view->camera, &view->world->prowler,
                                      &prowler.animator, placement(prowler.feet, prowler.yaw, 1));
        }
    }
    for (int i = 0; i < state->critter_count; i++) {
        Critter critter = creatures_critter_at(moment, i);
        if (critter.mode != CRITTER_DEAD && shows_critter(view, drawing, state, i)) {
            creatures_outline_spheres(
                canvas, &view->camera, &view->world->critter, &critter.animator,
                placement(critter_origin(&critter), critter.yaw, critter_size(&critter)));
        }
    }
}

static Vec2 gun_lag(const View *view, const Moment *moment) {
    return glms_vec2_clamp(
        v2(angle_wrap(view->gun_look.x - moment->yaw), view->gun_look.y - moment->pitch), -0.2f,
        0.2f);
}

static Atmosphere light_place(View *view, const Drawing *drawing, const Moment *moment,
                              const Minotaur *guardian) {
    const TaleState *state = moment->state;
    if (state->place == PLACE_TEMPLE) {
        Atmosphere gloom = temple_view_begin(view->temple, drawing, state);
        creatures_add_missile_lamps(&gloom, drawing, moment);
        return gloom;
    }
    bool outdoors = state->place == PLACE_ISLAND;
    Atmosphere atmosphere =
        outdoors ? island_view_atmosphere(drawing, state->features) : cave_view_atmosphere(drawing);
    if (outdoors) {
        finds_add_lamps(&atmosphere, drawing, state);
    }
    if (!outdoors || (state->features & FEATURE_TREASURE)) {
        creatures_add_lamps(&atmosphere, drawing, guardian);
    }
    creatures_add_missile_lamps(&atmosphere, drawing, moment);
    return atmosphere;
}

static Vec3 light_on_hands(const Drawing *drawing, const TaleState *state) {
    return state->place == PLACE_ISLAND ? v3(0.95f, 0.8f, 0.68f)
                                        : light_indoors(drawing, state, drawing->camera->eye);
}

void view_draw_world(View *view, const Moment *moment) {
    const TaleState *state = moment->state;
    Drawing drawing = begin_drawing(view, view_viewpoint(view, moment));
    Minotaur guardian = creatures_minotaur_at(moment);
    Hands hands;
    hands_hold(&hands, &drawing, moment, gun_lag(view, moment));
    Atmosphere atmosphere = light_place(view, &drawing, moment, &guardian);
    beacons_add_lamps(&atmosphere, &drawing, state);
    hands_add_lamp(&hands, &drawing, &atmosphere);
    renderer_begin_world(drawing.renderer, &view->camera, &atmosphere);

    if (moment->camera) { // he has no body, so a spark stands for him
        sprite_draw(drawing.pen, SPRITE_GLOW, mark_eye(&state->mark), 0.5f, 0,
                    v4(1, 0.8f, 0.4f, 0));
    } else if (state->phase != PHASE_DEAD) {
        hands_draw(&hands, &drawing, light_on_hands(&drawing, state));
    }
    draw_bowls(view, &drawing, state);
    if (state->place == PLACE_ISLAND) {
        creatures_draw_prowlers(&drawing, moment);
        finds_draw(&drawing, state);
        draw_island(view, &drawing, &guardian, state->features);
        creatures_draw_prowler_glows(&drawing, moment);
        finds_draw_glows(&drawing, state);
    } else if (state->place == PLACE_CAVE) {
        draw_cave(view, &drawing, moment, &guardian);
    } else {
        draw_temple(view, &drawing, moment);
    }
    beacons_draw_fires(&drawing, state);
    creatures_draw_missiles(&drawing, moment);
    hands_draw_flash(&hands, &drawing);
    end_drawing(view, &drawing);
    if (view->shows_spheres) {
        outline_spheres(view, &drawing, moment);
    }
}

void view_draw_hud(View *view, const Moment *moment) {
    const TaleState *state = moment->state;
    Ui *ui = view->devices.ui;
    view->dials.open &= state->phase == PHASE_PUZZLE;
    if (state->phase == PHASE_PUZZLE) {
        dials_draw(&view->dials, ui, &view->assets, state, -1);
    } else if (state->phase == PHASE_PLAY) {
        ui_magnify(ui, true);
        hud_draw(&view->hud, ui, moment, view->world, &view->effects, &view->camera);
        ui_magnify(ui, false);
        ui_veil(ui, colour_faded(UI_BLACK, glm_pow2(view->effects.arrival)));
    }
}

Input view_show(View *view, const Moment *moment, Error *error) {
    const TaleState *state = moment->state;
    Ui *ui = view->devices.ui;
    view->dials.open &= state->phase == PHASE_PUZZLE;
    if (state->phase == PHASE_SCENE) {
        ui_magnify(ui, true);
        Input command =
            cutscene_show(view->cutscene, state, view->devices, &view->assets, view->sounds, error);
        ui_magnify(ui, false);
        return command;
    }
    cutscene_close(view->cutscene);
    if (state->phase == PHASE_PUZZLE) {
        return dials_show(&view->dials, ui, &view->assets, state);
    }
    view_draw_world(view, moment);
    view_draw_hud(view, moment);
    return (Input){0};
}

void view_draw_chart(View *view, Rect rect, const TaleState *state) {
    island_chart_draw(view->chart, view->devices.ui, rect, state, view->world);
}

// A player's temple has the pages that the game's own has, and then the island's.
Text view_stone_text(Ui *ui, const TaleWorld *world, int stone) {
    int page = world->temple_only ? (stone + ISLAND_STONES) % JOURNAL_STONES : stone;
    return ui_word(ui, ui_print(ui, "journal.%d", page + 1).start);
}

void view_show_backdrop(View *view, float seconds) {
    const int features = EVERY_FEATURE;
    const Island *island = &view->world->island;
    view->time += seconds;
    Vec3 eye = vec3_add(island->treasure, v3(-17 + 0.5f * sinf(view->time * 0.09f), 0, 19));
    Viewpoint viewpoint = {.eye = vec3_raised(terrain_ground(&island->terrain, eye), 0.9f),
                           .yaw = PI + 0.58f,
                           .pitch = 0.2f,
                           .field_of_view = 46 * DEGREES};
    Minotaur minotaur = {
        .feet = terrain_ground(&island->terrain, vec3_add(island->treasure, v3(-19.2f, 0, 9.8f))),
        .yaw = 0.1f,
        .animator.current = {view->world->minotaur.clips[MINOTAUR_CLIP_IDLE], view->time, true}};
    effects_advance(&view->effects, seconds);
    effects_feed_island(&view->effects, view->world, features, viewpoint.eye, seconds);
    effects_feed_minotaur(&view->effects, view->world, &minotaur, seconds);
    sounds_keep_wind(view->sounds);

    Drawing drawing = begin_drawing(view, viewpoint);
    Atmosphere atmosphere = island_view_atmosphere(&drawing, features);
    atmosphere.key_direction = direction_of(PI + 0.3f, 0.37f); // behind his horns
    atmosphere.glow = vec3_scale(atmosphere.glow, 1.15f);
    creatures_add_lamps(&atmosphere, &drawing, &minotaur);
    renderer_begin_world(drawing.renderer, &view->camera, &atmosphere);
    draw_island(view, &drawing, &minotaur, features);
    end_drawing(view, &drawing);
}
