#include "games/tale/view/finds.h"

#include "games/tale/rules/explore.h"
#include "games/tale/rules/story.h"

enum { LAKE_SPOKES = 41, LAKE_RINGS = 7 };

static const float STONE_SEEN_WITHIN = 70;
static const float HERB_SEEN_WITHIN = 45;
static const float ICE_TEXTURE_WIDTH = 9; // metres

// Its rim fades out over the snow of the shore.
Mesh *finds_build_lake(Arena *arena, const Island *island) {
    Mesh *lake = mesh_new(arena, LAKE_SPOKES * LAKE_RINGS);
    Vertex *vertex = mesh_add_patch(lake, LAKE_SPOKES, LAKE_RINGS);
    Vec3 middle = vec3_raised(island->landmarks[LANDMARK_LAKE], 0.06f);
    for (int ring = 0; ring < LAKE_RINGS; ring++) {
        for (int spoke = 0; spoke < LAKE_SPOKES; spoke++) {
            Vec3 outward =
                direction_of(TAU * (float)(spoke % (LAKE_SPOKES - 1)) / (LAKE_SPOKES - 1), 0);
            float reach = sqrtf((float)ring / (LAKE_RINGS - 1)) *
                          (0.96f + 0.04f * noise_at(31, 2 * outward.x, 2 * outward.z));
            Vec3 point = vec3_along(middle, outward, reach * island->lake_radius);
            float sheen = 0.75f + 0.25f * noise_at(32, point.x / 6, point.z / 6);
            *vertex++ = vertex_make(point, v3(0, 1, 0),
                                    glms_vec2_divs(v2(point.x, point.z), ICE_TEXTURE_WIDTH),
                                    v4(sheen, sheen, sheen, ring + 1 < LAKE_RINGS));
        }
    }
    return lake;
}

void finds_draw_lake(const Drawing *drawing, Mesh *lake) {
    const Island *island = &drawing->world->island;
    if (camera_sees(drawing->camera,
                    (Sphere){island->landmarks[LANDMARK_LAKE], island->lake_radius})) {
        mesh_draw(drawing->renderer, lake,
                  (Material){drawing->assets->images[IMAGE_LAKE], v3(1.5f, 1.6f, 1.7f), FINISH_LIT,
                             true});
    }
}

static bool is_near(const Drawing *drawing, Vec3 foot, float within) {
    return vec3_distance(foot, drawing->camera->eye) < within &&
           camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 0.6f), 2.5f});
}

static Vec3 writing_of(const JournalStone *stone) {
    return vec3_along(vec3_raised(stone->position, 0.8f), direction_of(stone->yaw, 0), 0.45f);
}

void finds_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const TaleState *state) {
    for (int i = 0; i < drawing->world->stone_count; i++) {
        const JournalStone *stone = &drawing->world->stones[i];
        if (stone->place == PLACE_ISLAND && !story_has_read(state, i)) {
            atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                                (Lamp){vec3_raised(writing_of(stone), 0.7f), 11, v3(2, 1, 0.3f)});
        }
    }
}

void finds_draw_stone(const Drawing *drawing, int stone, Vec3 tint) {
    const JournalStone *site = &drawing->world->stones[stone];
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_JOURNAL_STONE],
                      &(Figure){.matrix = placement(site->position, site->yaw, 1), .tint = tint});
}

// A far one's halo grows, so that it can be steered by through the mist.
void finds_draw_stone_glow(const Drawing *drawing, const TaleState *state, int stone) {
    Vec3 writing = writing_of(&drawing->world->stones[stone]);
    float distance = vec3_distance(writing, drawing->camera->eye);
    float strength =
        ramp(1.5f, 9, distance) * (0.8f + 0.2f * sinf(2 * drawing->time + (float)stone));
    if (!story_has_read(state, stone)) {
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_toward(writing, drawing->camera->eye, 0.8f),
                    0.9f + 0.03f * distance, 0, colour_faded(v4(1, 0.6f, 0.2f, 0), strength));
    }
}

static bool shows_stone(const Drawing *drawing, int stone) {
    const JournalStone *site = &drawing->world->stones[stone];
    return site->place == PLACE_ISLAND && is_near(drawing, site->position, STONE_SEEN_WITHIN);
}

static bool shows_herb(const Drawing *drawing, const TaleState *state, int herb) {
    return !herb_is_taken(state, herb) &&
           is_near(drawing, drawing->world->island.herbs[herb], HERB_SEEN_WITHIN);
}

void finds_draw(const Drawing *drawing, const TaleState *state) {
    const Island *island = &drawing->world->island;
    for (int i = 0; i < drawing->world->stone_count; i++) {
        if (shows_stone(drawing, i)) {
            finds_draw_stone(drawing, i, v3(2, 1.8f, 1.5f));
        }
    }
    Instance herbs[ISLAND_MAX_HERBS];
    int count = 0;
    for (int i = 0; i < island->herb_count; i++) {
        if (shows_herb(drawing, state, i)) {
            herbs[count++] = instance_at(island->herbs[i], (float)i, 1.3f);
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_HERB], herbs, count, 0.08f);
}

void finds_draw_glows(const Drawing *drawing, const TaleState *state) {
    const Island *island = &drawing->world->island;
    for (int i = 0; i < drawing->world->stone_count; i++) {
        if (shows_stone(drawing, i)) {
            finds_draw_stone_glow(drawing, state, i);
        }
    }
    for (int i = 0; i < island->herb_count; i++) {
        float distance = vec3_distance(island->herbs[i], drawing->camera->eye);
        if (shows_herb(drawing, state, i)) {
            sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(island->herbs[i], 0.65f),
                        0.7f + 0.012f * distance, 0,
                        colour_faded(v4(0.7f, 0.25f, 0.4f, 0),
                                     ramp(HERB_SEEN_WITHIN, HERB_SEEN_WITHIN - 10, distance)));
        }
    }
}
