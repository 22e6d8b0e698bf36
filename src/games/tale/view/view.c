#include "games/tale/view/view.h"

#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/prologue.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/view/actors/creatures.h"
#include "games/tale/view/brand.h"
#include "games/tale/view/cave/cave_view.h"
#include "games/tale/view/choices.h"
#include "games/tale/view/cutscene.h"
#include "games/tale/view/devices/works_view.h"
#include "games/tale/view/dials.h"
#include "games/tale/view/dig/dig_view.h"
#include "games/tale/view/dig/lamp.h"
#include "games/tale/view/downfall.h"
#include "games/tale/view/earlier_self.h"
#include "games/tale/view/hands.h"
#include "games/tale/view/hud.h"
#include "games/tale/view/indoor_chart.h"
#include "games/tale/view/island/island_chart.h"
#include "games/tale/view/island/island_view.h"
#include "games/tale/view/temple/temple_view.h"
#include "games/tale/view/thread/echoes.h"
#include "games/tale/view/thread/spool_hand.h"
#include "games/tale/view/thread/thread_hud.h"
#include "games/tale/view/thread/thread_music.h"
#include "games/tale/view/thread/trails.h"
#include "games/tale/view/voices.h"

#include <string.h>

static const float FIELD_OF_VIEW = 62 * DEGREES;
static const GroundView *const GROUNDS[GROUND_COUNT] = {[GROUND_ISLAND] = &ISLAND_VIEW,
                                                        [GROUND_TEMPLE] = &TEMPLE_VIEW,
                                                        [GROUND_CAVE] = &CAVE_VIEW,
                                                        [GROUND_DIG] = &DIG_VIEW};

struct View {
    Devices devices;
    const TaleWorld *world;
    Assets common; // that every level needs
    Sounds *sounds;
    ThreadMusic *thread_music;
    Quads *sprites;
    Cutscene *cutscene;
    IslandChart *chart; // NULL without a mapped level
    TaleState *backdrop;

    Arena level_arena;
    int level;
    int load_steps; // taken so far for `level`
    Assets assets;
    void *ground; // NULL until it is loaded
    Mesh *blocks;
    Arena ground_arena; // of those two, which the editor makes anew for each world

    float time;
    Camera camera;
    Vec2 gun_look; // yaw and pitch, trailing the view's
    bool shows_spheres;
    Effects effects;
    ThreadEffects thread;
    Hud hud;
    Recall recall;
    Mark earlier_self; // with no health while there is none
    Dials dials;
};

enum { LOAD_STEPS = ASSET_COUNT + 1, BLOCK_VERTICES = 120 }; // for each device
enum { SHEET_VERTICES = 600 };

static void release_level(void *view) {
    arena_release(&((View *)view)->level_arena);
}

int view_backdrop_level(const View *view) {
    int index = view->world->level_count - 1;
    for (int i = index; i >= 0; i--) {
        index = view->world->levels[i].backdrop.exists ? i : index;
    }
    return view->world->levels[index].backdrop.exists ? index : 0;
}

View *view_new(Arena *arena, Devices devices, const TaleWorld *world, Error *error) {
    View *view = ARENA_NEW(arena, View, 1);
    arena_defer(arena, release_level, view);
    view->devices = devices;
    view->world = world;
    view->level = NO_LEVEL;
    view->sprites = quads_new(arena, devices.renderer, true);
    if (world->mapped_level != NO_LEVEL) {
        view->chart = island_chart_new(arena, world->levels[world->mapped_level].island);
    }
    view->backdrop = state_new(arena, world);
    tale_begin(view->backdrop, world, (Setup){0});
    const Level *shown = &world->levels[view_backdrop_level(view)];
    story_arrive(view->backdrop, world, view_backdrop_level(view), shown->starts->spot);
    EACH_DEVICE(device, world, shown) { // or herbs would glow among the menu's words
        state_devices_to_change(view->backdrop)[device_index(world, device)].on |=
            device->kind == &HERB;
    }
    view->sounds = sounds_load(arena, devices.audio, devices.data, error);
    view->thread_music =
        thread_music_load(arena, devices.audio, devices.music, devices.data, error);
    view->cutscene = cutscene_new(arena, devices.data, error);
    for (int i = 0; i < ASSET_COUNT && !error_is_set(error); i++) {
        assets_load(&view->common, arena, devices.data, world, NULL, i, error);
    }
    return error_is_set(error) ? NULL : view;
}

static void close_ground(void *own) {
    View *view = own;
    arena_release(&view->ground_arena);
    view->ground = NULL;
}

void view_change_world(View *view, const TaleWorld *world) {
    close_ground(view);
    view->world = world;
    view->load_steps = 0;
}

float view_load(View *view, int index, Error *error) {
    Arena *arena = &view->level_arena;
    const Level *level = &view->world->levels[index];
    if (view->level != index) {
        arena_release(arena);
        arena_defer(arena, close_ground, view);
        view->assets = view->common;
        view->level = index;
        view->load_steps = 0;
    }
    // What is there already costs no step of its own.
    for (Assets before = view->assets; view->load_steps < ASSET_COUNT;) {
        if (!assets_load(&view->assets, arena, view->devices.data, view->world, level,
                         view->load_steps, error)) {
            return 0;
        }
        view->load_steps++;
        if (memcmp(&before, &view->assets, sizeof before) != 0) {
            return (float)view->load_steps / LOAD_STEPS;
        }
    }
    if (!view->ground) {
        arena = &view->ground_arena;
        view->ground = GROUNDS[level->ground]->open(arena, level, &view->assets);
        view->blocks = assets_level_has_blocks(view->world, level)
                           ? mesh_new(arena, BLOCK_VERTICES * level->device_count + SHEET_VERTICES)
                           : NULL;
    }
    return 1;
}

void view_reset(View *view, bool fades_in) {
    view->effects = (Effects){.arrival = fades_in};
    view->thread = (ThreadEffects){0};
    view->hud = (Hud){0};
    // A puzzle with a par is begun again and again, and he is no less stuck for that.
    if (!view->ground || view->world->levels[view->level].par == 0) {
        view->recall = (Recall){0};
    }
    view->earlier_self = (Mark){0};
    const GroundView *ground =
        view->ground ? GROUNDS[view->world->levels[view->level].ground] : NULL;
    if (ground && ground->forget) {
        ground->forget(view->ground);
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
    for (int i = 0; i < events->count; i++) {
        effects_take_event(&view->effects, state, state_level(state, view->world),
                           events->items[i]);
        works_take_event(&view->effects, state, events->items[i]);
        creatures_take_event(&view->effects, state, events->items[i]);
    }
    thread_effects_take_events(&view->thread, &view->effects, state, view->world, events);
    calm(&view->effects, view->devices.ui->comfort);
    sounds_take_events(view->sounds, state, events);
    thread_music_take_tick(view->thread_music, state, view->world, events);
    hud_take_events(&view->hud, state, view->world, events);
}

// All draw on one stream of random numbers, so the reference pictures depend on this order.
static void feed_effects(View *view, const TaleState *state, float seconds) {
    Effects *effects = &view->effects;
    const Island *island = state_level(state, view->world)->island;
    effects_advance(effects, seconds);
    creatures_feed_fireballs(effects, state, seconds);
    if (island) {
        island_view_feed_fires(effects, island, state, seconds);
        device_views_feed(effects, state, view->world, seconds);
        island_view_feed_vanishing(effects, island, state, seconds);
    }
    creatures_feed(effects, state, view->world, seconds);
    if (!island) {
        device_views_feed(effects, state, view->world, seconds);
    }
}

void view_advance(View *view, const Moment *moment, float seconds) {
    const TaleState *state = moment->state;
    Ray ear = {mark_eye(state->marks), direction_of(moment->yaw, moment->pitch)};
    sounds_keep_ambience(view->sounds, state, view->world, ear, seconds);
    if (state->phase == PHASE_SCENE || state->phase == PHASE_PUZZLE) {
        view->effects.arrival = 1;
        return;
    }
    view->time += seconds;
    float catching_up = view->devices.ui->comfort->bob ? 1 - expf(-14 * seconds) : 1;
    view->gun_look = v2(angle_lerp(view->gun_look.x, moment->yaw, catching_up),
                        glm_lerp(view->gun_look.y, moment->pitch, catching_up));
    feed_effects(view, state, seconds);
    thread_effects_advance(&view->thread, state, seconds);
    hud_advance(&view->hud, state, view->world, seconds);
    recall_advance(&view->recall, state, view->world, seconds);
}

void view_place_earlier_self(View *view, const Mark *mark) {
    view->earlier_self = mark ? *mark : (Mark){0};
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
    Vec3 eye = vec3_lerp(mark_eye(moment->before->marks), mark_eye(state->marks), moment->share);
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
    return thread_effects_sway(&view->thread, viewpoint, comfort);
}

static Drawing begin_drawing(View *view, const Moment *moment, Viewpoint viewpoint) {
    const Level *level = state_level(moment->state, view->world);
    view->camera = camera_make(viewpoint, renderer_aspect(view->devices.renderer));
    return (Drawing){.renderer = view->devices.renderer,
                     .world = view->world,
                     .level = level,
                     .moment = moment,
                     .state = moment->state,
                     .assets = &view->assets,
                     .effects = &view->effects,
                     .camera = &view->camera,
                     .pen = {view->sprites, view->assets.images[IMAGE_SPRITES], &view->camera},
                     .time = view->time,
                     .comfort = view->devices.ui->comfort,
                     .ground = GROUNDS[level->ground],
                     .ground_own = view->ground,
                     .blocks = view->blocks};
}

static Atmosphere light_level(const Drawing *drawing) {
    Atmosphere atmosphere = drawing->ground->begin(drawing->ground_own, drawing);
    device_views_add_lamps(&atmosphere, drawing);
    creatures_add_lamps(&atmosphere, drawing);
    return atmosphere;
}

static void draw_level(const Drawing *drawing) {
    creatures_draw(drawing);
    device_views_draw(drawing);
    drawing->ground->draw(drawing->ground_own, drawing);
    device_views_draw_glows(drawing);
    creatures_draw_glows(drawing);
}

static void end_drawing(View *view, const Drawing *drawing) {
    particles_draw(&view->effects.particles, drawing->pen);
    quads_flush(view->sprites);
    renderer_end_world(drawing->renderer);
}

static Vec2 gun_lag(const View *view, const Moment *moment) {
    return glms_vec2_clamp(
        v2(angle_wrap(view->gun_look.x - moment->yaw), view->gun_look.y - moment->pitch), -0.2f,
        0.2f);
}

static void draw_hands(const Drawing *drawing, const Hands *hands, const SpoolHand *spool) {
    if (!drawing->moment->camera && drawing->state->phase != PHASE_DEAD &&
        !drawing->level->has_lamp) {
        Vec3 tint = drawing_is_outdoors(drawing)
                        ? v3(0.95f, 0.8f, 0.68f)
                        : drawing->ground->tint(drawing, drawing->camera->eye);
        hands_draw(hands, drawing, tint);
        spool_hand_draw(spool, drawing, tint);
    }
}

void view_draw_world(View *view, const Moment *moment) {
    Drawing drawing = begin_drawing(view, moment, view_viewpoint(view, moment));
    Hands hands;
    hands_hold(&hands, &drawing, moment, gun_lag(view, moment));
    SpoolHand spool;
    spool_hand_hold(&spool, &hands, &drawing, &view->thread);
    Atmosphere atmosphere = light_level(&drawing);
    hands_add_lamp(&hands, &drawing, &atmosphere);
    brand_add_lamp(&hands, &drawing, &atmosphere);
    spool_hand_add_lamp(&spool, &drawing, &view->thread, &atmosphere);
    echoes_add_lamps(&atmosphere, &drawing, &view->thread);
    if (drawing.level->has_lamp) {
        lamp_add_light(&atmosphere, &drawing);
    }
    renderer_begin_world(drawing.renderer, &view->camera, &atmosphere);
    draw_hands(&drawing, &hands, &spool);
    echoes_draw(&drawing, &view->thread);
    earlier_self_draw(&drawing, &view->earlier_self);
    draw_level(&drawing);
    trails_draw(&drawing, &view->thread, spool.outlet);
    echoes_draw_glows(&drawing, &view->thread);
    earlier_self_draw_glow(&drawing, &view->earlier_self);
    hands_draw_flash(&hands, &drawing);
    brand_draw(&hands, &drawing);
    if (drawing.level->has_lamp && !moment->camera) {
        lamp_draw(&drawing, gun_lag(view, moment));
    }
    end_drawing(view, &drawing);
    if (view->shows_spheres) {
        creatures_outline_spheres(&drawing, view->devices.ui->canvas);
    }
}

bool view_draw_still(View *view, const TaleState *state) {
    return (state->phase == PHASE_SCENE || state->phase == PHASE_ENDED) &&
           cutscene_draw_still(view->cutscene, view->devices.ui->canvas);
}

void view_draw_hud(View *view, const Moment *moment) {
    const TaleState *state = moment->state;
    Ui *ui = view->devices.ui;
    view->dials.open &= state->phase == PHASE_PUZZLE;
    if (state->phase == PHASE_PUZZLE) {
        dials_draw(&view->dials, ui, &view->assets, state, -1);
    } else if (state->phase == PHASE_PLAY) {
        ui_magnify(ui, true);
        thread_hud_draw(&view->thread, ui, moment, view->world, &view->camera);
        hud_draw(&view->hud, ui, moment, view->world, &view->effects, &view->camera);
        choices_draw(ui, state, view->world, &view->camera);
        voices_draw(ui, &view->recall, state, view->world, view->hud.reading_time > 0);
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
        Input command = cutscene_show(view->cutscene, state, view->world, view->devices,
                                      &view->assets, view->sounds, error);
        ui_magnify(ui, false);
        return command;
    }
    cutscene_close(view->cutscene);
    if (state->phase == PHASE_PUZZLE) {
        return dials_show(&view->dials, ui, &view->assets, state);
    }
    view_draw_world(view, moment);
    view_draw_hud(view, moment);
    return prologue_is_playing(state, view->world) ? cutscene_show_prologue(ui, state, view->world)
                                                   : (Input){0};
}

void view_draw_chart(View *view, Rect rect, const TaleState *state) {
    if (state_level(state, view->world)->island) {
        island_chart_draw(view->chart, view->devices.ui, rect, state, view->world);
    } else {
        indoor_chart_draw(view->devices.ui, rect, state, view->world);
    }
}

static void pose_guardian(View *view, Spot spot) {
    EACH_ACTOR(Actor, actor, view->backdrop, state_level(view->backdrop, view->world)) {
        if (actor_kind(actor) == &MINOTAUR) {
            actor->feet = spot.feet;
            actor->yaw = spot.yaw;
            actor->animator.current.time = view->time;
            return;
        }
    }
}

void view_show_backdrop(View *view, float seconds) {
    const Level *level = state_level(view->backdrop, view->world);
    const Backdrop *backdrop = &level->backdrop;
    Spot eye = backdrop->exists ? backdrop->eye : level->starts->spot;
    view->time += seconds;
    eye.feet = level_ground(level, vec3_add(eye.feet, v3(0.5f * sinf(view->time * 0.09f), 0, 0)));
    view->backdrop->marks->feet = eye.feet;
    if (backdrop->has_guardian) {
        pose_guardian(view, backdrop->guardian);
    }
    feed_effects(view, view->backdrop, seconds);
    sounds_keep_wind(view->sounds);

    Moment moment = {view->backdrop, view->backdrop};
    Viewpoint viewpoint = {vec3_raised(eye.feet, 0.9f), eye.yaw, 0.2f,
                           .field_of_view = 46 * DEGREES};
    if (ui_is_upright(view->devices.ui) && backdrop->has_guardian) { // over the menu, not beside it
        viewpoint = (Viewpoint){viewpoint.eye, yaw_to(eye.feet, backdrop->guardian.feet), 0.17f,
                                .field_of_view = 66 * DEGREES};
    }
    Drawing drawing = begin_drawing(view, &moment, viewpoint);
    Atmosphere atmosphere = light_level(&drawing);
    if (level->island) {
        atmosphere.key_direction =
            direction_of(eye.yaw - 0.28f, 0.37f); // the moon, behind his horns
        atmosphere.glow = vec3_scale(atmosphere.glow, 1.15f);
    }
    renderer_begin_world(drawing.renderer, &view->camera, &atmosphere);
    draw_level(&drawing);
    end_drawing(view, &drawing);
}
