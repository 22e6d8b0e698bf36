// Carves a cave from its plan, and sets its pillars and crystals.
#include "engine/core/random.h"
#include "games/tale/rules/ground/cave.h"

enum { SEED_WALLS, SEED_FLOOR, SEED_CEILING, SEED_CRYSTALS }; // added to the cave's own
enum { CHAMBER_PILLARS = 6, CAVERN_PILLARS = 4, CHAMBER_CRYSTALS = 12, CAVERN_CRYSTALS = 8 };
_Static_assert(CHAMBER_PILLARS + CAVERN_PILLARS * CAVE_MAX_CAVERNS == CAVE_MAX_PILLARS, "all fit");

static const float WALL_DEPTH = 1.6f; // from a wall's foot to where floor and ceiling meet

// The hollow above one point, before any roughness.
typedef struct {
    float room, floor, headroom;
} Section;

// A stretch runs from a bend to the one after it.
static Section section_of_stretch(const Bend *from, Vec3 point) {
    const Bend *to = from + 1;
    Vec3 nearest = nearest_on_segment(vec3_flat(from->middle), vec3_flat(to->middle), point);
    float share = flat_distance(from->middle, nearest) / flat_distance(from->middle, to->middle);
    return (Section){glm_lerp(from->half_width, to->half_width, glm_smooth(share)) -
                         flat_distance(nearest, point),
                     glm_lerp(from->middle.y, to->middle.y, share),
                     glm_lerp(from->headroom, to->headroom, share)};
}

static bool is_far_from_stretch(const Bend *bend, Vec3 point) {
    Vec3 from = bend[0].middle;
    Vec3 to = bend[1].middle;
    float margin = glm_max(bend[0].half_width, bend[1].half_width) + 8;
    return fabsf(2 * point.x - from.x - to.x) > fabsf(from.x - to.x) + 2 * margin ||
           fabsf(2 * point.z - from.z - to.z) > fabsf(from.z - to.z) + 2 * margin;
}

// Heights are blended between the stretches, so that there is no step where two of them meet.
static Section section_at(const Cave *cave, Vec3 point) {
    const Bend *chamber = &cave->chamber;
    Section blend = {-FLT_MAX, 0, 0};
    float weights = 0;
    for (int i = 0; i < cave->bend_count; i++) {
        if (i + 1 < cave->bend_count && is_far_from_stretch(&cave->bends[i], point)) {
            continue;
        }
        Section section =
            i + 1 < cave->bend_count
                ? section_of_stretch(&cave->bends[i], point)
                : (Section){chamber->half_width - flat_distance(point, chamber->middle),
                            chamber->middle.y, chamber->headroom};
        float outside = 1 + glm_max(1 - section.room, 0);
        float weight = 1 / (outside * outside * outside * outside);
        blend.room = glm_max(blend.room, section.room);
        blend.floor += weight * section.floor;
        blend.headroom += weight * section.headroom;
        weights += weight;
    }
    return (Section){blend.room, blend.floor / weights, blend.headroom / weights};
}

static float noise_over(int seed, Vec3 point, float metres) {
    return noise_at((uint32_t)seed, point.x / metres, point.z / metres);
}

// Levels the floor round a crossing, and gives the distance to it: negative inside.
static float level_for(const Crossing *crossing, Vec3 point, Section *section) {
    Solid plan = crossing_solid(crossing, 0);
    float distance = solid_clearance(&plan, point);
    section->floor = glm_lerp(section->floor, crossing->middle.y, smooth_ramp(4, 1, distance));
    return distance;
}

static void carve(Cave *cave, int x, int z) {
    Vec3 point = v3((float)x * CAVE_CELL, 0, (float)z * CAVE_CELL);
    Section section = section_at(cave, point);
    float room = section.room + 0.55f * noise_over(cave->seed + SEED_WALLS, point, 4.3f);
    section.floor += 0.14f * noise_over(cave->seed + SEED_FLOOR, point, 3.1f);
    // The roof is a vault, highest over the middle of the way.
    float eaves = glm_min(section.headroom, 2.6f + 0.2f * section.headroom);
    float headroom = glm_lerp(eaves, section.headroom, sqrtf(ramp(0, section.headroom / 2, room)));
    headroom *= 1 + 0.12f * noise_over(cave->seed + SEED_CEILING, point, 2.3f);
    for (int i = 0; i < cave->low_passage_count; i++) {
        if (level_for(&cave->low_passages[i], point, &section) <= 0) {
            headroom = CAVE_LOW_HEADROOM;
        }
    }
    float drop = 0;
    for (int i = 0; i < cave->chasm_count; i++) {
        if (level_for(&cave->chasms[i], point, &section) < 0 && room > -WALL_DEPTH / 2) {
            drop = CAVE_CHASM_DEPTH;
        }
    }
    float wall = glm_clamp(-room / WALL_DEPTH, 0, 1.25f);
    cave->room[z][x] = room;
    cave->floor[z][x] = section.floor + 0.45f * headroom * wall * wall - drop;
    cave->ceiling[z][x] = section.floor + headroom * (1 - 0.55f * wall * wall);
}

// At the foot of the wall that lies that way from `point`.
static void grow_crystal(Cave *cave, Random *random, Vec3 point, Vec3 way, int hue) {
    for (int steps = 0; cave_room(cave, point) > 0.1f && steps < 10 * CAVE_POINTS_Z; steps++) {
        point = vec3_along(point, way, 0.1f);
    }
    float yaw = random_between(random, -PI, PI);
    float scale = random_between(random, 0.8f, 1.3f) *
                  (cave_in_chamber(cave, point) || hue >= HUE_CAVERN ? 1.8f : 1);
    if (cave->crystal_count < CAVE_MAX_CRYSTALS) {
        cave->crystals[cave->crystal_count] = (Crystal){cave_ground(cave, point), yaw, scale, hue};
    }
    cave->crystal_count++;
}

// A pair at the near end, and one at the far end.
static void light_crossing(Cave *cave, Random *random, const Crossing *crossing, int hue) {
    const float set_back = 0.8f;
    Vec3 left = vec3_turned(crossing->onward, PI / 2);
    Vec3 near = crossing_approach(crossing, set_back);
    grow_crystal(cave, random, near, left, hue);
    grow_crystal(cave, random, near, vec3_scale(left, -1), hue);
    grow_crystal(cave, random, crossing_approach(crossing, -crossing->length - set_back), left,
                 hue);
}

// Giants stand up out of a chasm that is too long to jump, on both sides of the way over it.
static void light_gulf(Cave *cave, Random *random, const Crossing *gulf) {
    enum { GIANTS = 6 };
    const float inset = 2.5f; // from the wall
    for (int i = 0; i < GIANTS && cave->crystal_count < CAVE_MAX_CRYSTALS; i++) {
        int row = i / 2;
        Vec3 point = vec3_along(gulf->middle, gulf->onward, 0.3f * gulf->length * (float)(row - 1));
        Vec3 side = vec3_turned(gulf->onward, i % 2 ? PI / 2 : -PI / 2);
        point = vec3_along(point, side, cave_room(cave, point) - inset);
        cave->crystals[cave->crystal_count++] =
            (Crystal){cave_ground(cave, point), random_between(random, -PI, PI),
                      random_between(random, 5, 7.5f), HUE_GULF};
    }
}

static bool is_lit(const Cave *cave, Vec3 point) {
    const float glow = 5;
    for (int i = 0; i < int_min(cave->crystal_count, CAVE_MAX_CRYSTALS); i++) {
        if (flat_distance(cave->crystals[i].position, point) < glow) {
            return true;
        }
    }
    return false;
}

static void light_caverns(Cave *cave, Random *random) {
    int lit = 0;
    for (const Bend *bend = cave->bends; bend < cave->bends + cave->bend_count; bend++) {
        for (int i = 0; i < CAVERN_CRYSTALS && bend->is_cavern; i++, lit++) {
            float bearing =
                yaw_to(bend->middle, bend[1].middle) + TAU * ((float)lit + 0.5f) / CAVERN_CRYSTALS;
            grow_crystal(cave, random, bend->middle, direction_of(bearing, 0),
                         HUE_CAVERN + lit / CAVERN_CRYSTALS % (HUE_COUNT - HUE_CAVERN));
        }
    }
}

// Where the way crosses itself it may never come to the chamber, so the steps are counted.
static void light_way(Cave *cave, Random *random) {
    const float spacing = 7.5f;
    float side = PI / 2;
    Vec3 point = cave->bends[0].middle;
    for (int steps = 0; !cave_in_chamber(cave, point) && steps < 4 * CAVE_MAX_CRYSTALS; steps++) {
        Vec3 onward = flat_direction_to(point, cave_way_ahead(cave, point, 1));
        side = -side;
        if (!is_lit(cave, point) && cave_room(cave, point) < CAVERN_RADIUS - 4) {
            grow_crystal(cave, random, point, vec3_turned(onward, side), HUE_WAY);
        }
        point = cave_way_ahead(cave, point, spacing);
    }
}

static void grow_crystals(Cave *cave) {
    Random random = {(uint64_t)cave->seed + SEED_CRYSTALS};
    for (int i = 0; i < cave->chasm_count; i++) {
        light_crossing(cave, &random, &cave->chasms[i], HUE_CHASM);
        if (cave->chasms[i].length > CAVE_LONGEST_JUMP) {
            light_gulf(cave, &random, &cave->chasms[i]);
        }
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        light_crossing(cave, &random, &cave->low_passages[i], HUE_LOW_PASSAGE);
    }
    for (int i = 0; i < CHAMBER_CRYSTALS; i++) {
        Vec3 outward = direction_of(TAU * ((float)i + 0.5f) / CHAMBER_CRYSTALS, 0);
        grow_crystal(cave, &random, cave->chamber.middle, outward, HUE_WAY);
    }
    light_caverns(cave, &random);
    light_way(cave, &random);
}

static Pillar pillar_at(const Cave *cave, Vec3 point, float radius) {
    const float footing = 0.5f; // it is sunk this far into floor and ceiling
    Vec3 base = vec3_raised(cave_ground(cave, point), -footing);
    return (Pillar){base, radius, cave_ceiling(cave, base) + 2 * footing - base.y};
}

// A cavern's stand off the way, as cover from fire and spray.
static void raise_pillars(Cave *cave) {
    for (const Bend *bend = cave->bends; bend < cave->bends + cave->bend_count; bend++) {
        for (int i = 0; i < CAVERN_PILLARS && bend->is_cavern; i++) {
            float onward = yaw_to(bend->middle, bend[1].middle);
            Vec3 outward =
                direction_of(onward + PI / 2 + (i & 1 ? PI : 0) + (i & 2 ? 0.5f : -0.5f), 0);
            cave->pillars[cave->pillar_count++] =
                pillar_at(cave, vec3_along(bend->middle, outward, bend->half_width / 2), 0.9f);
        }
    }
    for (int i = 0; i < CHAMBER_PILLARS; i++) {
        Vec3 outward = direction_of(TAU * ((float)i + 0.5f) / CHAMBER_PILLARS, 0);
        Vec3 foot = vec3_along(cave->chamber.middle, outward, cave->chamber.half_width / 2 + 0.5f);
        cave->pillars[cave->pillar_count++] = pillar_at(cave, foot, 1.4f);
    }
}

bool cave_build(Cave *cave) {
    for (int z = 0; z < CAVE_POINTS_Z; z++) {
        for (int x = 0; x < CAVE_POINTS_X; x++) {
            carve(cave, x, z);
        }
    }
    raise_pillars(cave);
    grow_crystals(cave);
    return cave->crystal_count <= CAVE_MAX_CRYSTALS;
}
