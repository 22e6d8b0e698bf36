// What there is to find: the Balm, the journal's stones, herbs and healing moss.
#include "games/tale/view/devices/device_view.h"
#include "games/tale/view/particle_kinds.h"

static const float STONE_SEEN_WITHIN = 70;
static const float HERB_SEEN_WITHIN = 45;

static Vec3 jewel_of(const Drawing *drawing, const Device *balm) {
    return vec3_raised(balm->position, 1.5f + 0.04f * sinf(drawing->time * 1.4f));
}

// A temple's cell marked T has the Balm's light built into its walls.
static void add_balm_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *balm) {
    const Temple *temple = drawing->level->temple;
    if (!drawing_device(drawing, balm).on &&
        !(temple && temple_map_tile(&temple->map, temple_cell_at(balm->position)) == TILE_BALM)) {
        Vec3 warmth = vec3_scale(v3(4, 2.1f, 0.6f), drawing_is_outdoors(drawing) ? 1 : 0.15f);
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_raised(balm->position, 2), 11, warmth});
    }
}

static void draw_balm(const Drawing *drawing, const Device *balm) {
    Instance pedestal = instance_at(balm->position, balm->yaw, 1);
    pedestal.tint =
        vec3_scale(drawing_tint(drawing, balm->position), drawing_is_outdoors(drawing) ? 1 : 0.5f);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_PEDESTAL], &pedestal, 1, 0);
    if (!drawing_device(drawing, balm).on) {
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_BALM],
            &(Figure){.matrix = placement(jewel_of(drawing, balm), drawing->time * 0.6f, 1),
                      .tint = v3(1, 0.8f, 0.6f)});
    }
}

static void draw_balm_glow(const Drawing *drawing, const Device *balm) {
    if (!drawing_device(drawing, balm).on) {
        Vec3 jewel = jewel_of(drawing, balm);
        float far = ramp(5, 16, vec3_distance(jewel, drawing->camera->eye));
        sprite_draw(drawing->pen, SPRITE_GLOW, jewel, 1.2f + 2.6f * far, 0,
                    v4(0.9f, 0.5f, 0.14f, 0));
        sprite_draw(drawing->pen, SPRITE_TWINKLE, vec3_toward(jewel, drawing->camera->eye, 0.6f),
                    1.5f * far, 0.2f * drawing->time, v4(1, 0.85f, 0.5f, 0));
    }
}

static void feed_balm(Effects *effects, const Device *balm, const TaleState *state,
                      const TaleWorld *world, float seconds) {
    if (!device_state(state, world, balm).on) {
        effects_emit_upward(effects, &GOLD_MOTES, 10 * seconds, vec3_raised(balm->position, 1.5f));
    }
}

const DeviceView BALM_VIEW = {&BALM, add_balm_lamp, draw_balm, draw_balm_glow, feed_balm};

static Vec3 writing_of(const Device *stone) {
    return vec3_along(vec3_raised(stone->position, 0.8f), direction_of(stone->yaw, 0), 0.45f);
}

static void add_stone_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *stone) {
    if (drawing_is_outdoors(drawing) && !drawing_device(drawing, stone).on) {
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_raised(writing_of(stone), 0.7f), 11, v3(2, 1, 0.3f)});
    }
}

static void draw_stone(const Drawing *drawing, const Device *stone) {
    if (device_view_is_near(drawing, stone->position, STONE_SEEN_WITHIN)) {
        Vec3 tint =
            vec3_add(drawing_tint(drawing, stone->position),
                     drawing_is_outdoors(drawing) ? v3(1, 0.85f, 0.6f) : v3(1, 0.75f, 0.5f));
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_JOURNAL_STONE],
            &(Figure){.matrix = placement(stone->position, stone->yaw, 1), .tint = tint});
    }
}

// A far one's halo grows, so that it can be steered by through the mist.
static void draw_stone_glow(const Drawing *drawing, const Device *stone) {
    Vec3 writing = writing_of(stone);
    float distance = vec3_distance(writing, drawing->camera->eye);
    float strength =
        ramp(1.5f, 9, distance) * (0.8f + 0.2f * sinf(2 * drawing->time + stone->position.x));
    if (!drawing_device(drawing, stone).on && distance < STONE_SEEN_WITHIN &&
        drawing_shows(drawing, stone->position)) {
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_toward(writing, drawing->camera->eye, 0.8f),
                    0.9f + 0.03f * distance, 0, colour_faded(v4(1, 0.6f, 0.2f, 0), strength));
    }
}

const DeviceView STONE_VIEW = {&STONE, add_stone_lamp, draw_stone, draw_stone_glow};

static bool shows_herb(const Drawing *drawing, const Device *herb) {
    return !drawing_device(drawing, herb).on &&
           device_exists(herb, drawing->state, drawing->world) &&
           device_view_is_near(drawing, herb->position, HERB_SEEN_WITHIN);
}

static void draw_herb(const Drawing *drawing, const Device *herb) {
    Instance plant = instance_at(herb->position, herb->position.x, 1.3f);
    if (shows_herb(drawing, herb)) {
        plant.tint =
            drawing_is_outdoors(drawing) ? plant.tint : drawing_tint(drawing, herb->position);
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_HERB], &plant, 1,
                           0.08f);
    }
}

static void draw_herb_glow(const Drawing *drawing, const Device *herb) {
    float distance = vec3_distance(herb->position, drawing->camera->eye);
    if (shows_herb(drawing, herb)) {
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(herb->position, 0.65f),
                    0.7f + 0.012f * distance, 0,
                    colour_faded(v4(0.7f, 0.25f, 0.4f, 0),
                                 ramp(HERB_SEEN_WITHIN, HERB_SEEN_WITHIN - 10, distance)));
    }
}

const DeviceView HERB_VIEW = {&HERB, NULL, draw_herb, draw_herb_glow};

static void draw_moss(const Drawing *drawing, const Device *moss) {
    Instance bed = instance_at(moss->position, moss->position.x, 1.7f);
    bed.tint = drawing->ground->tint(drawing, moss->position);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_HEALING_MOSS], &bed, 1, 0);
}

static void draw_moss_glow(const Drawing *drawing, const Device *moss) {
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(moss->position, 0.6f), 1, 0,
                v4(0.6f, 0.2f, 0.32f, 0));
}

const DeviceView MOSS_VIEW = {&MOSS, NULL, draw_moss, draw_moss_glow};
