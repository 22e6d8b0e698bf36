// The cave's plan, and the rock that is carved from it.
#include "engine/core/random.h"
#include "games/tale/rules/cave.h"

enum { SEED_WALLS = 51, SEED_FLOOR, SEED_CEILING, SEED_CRYSTALS };
enum { PILLARS = 6, CHAMBER_CRYSTALS = 12, CAVERN_CRYSTALS = 8 };

typedef struct {
    float x, z, half_width, floor, headroom;
} Bend;

// Each hazard is met alone first, and later with critters waiting beyond it.
static const Bend BENDS[] = {
    {12, 7, 3, 22, 4.5f},
    {12, 16, 2.5f, 21.5f, 4},
    {12, 30, 2.5f, 21.5f, 5},
    {20, 38, 3, 20.5f, 4.5f},
    {32, 34, 6, 20, 7},
    {42, 22, 3, 19, 4.5f},
    {50, 14, 2.2f, 18, 3.6f},
    {64, 14, 2.2f, 18, 3.6f},
    {71, 24, 3, 17.5f, 4.5f},
    {68, 38, 6, 17, 7.5f},
    {68, 48, 2.8f, 16, 5},
    {68, 62, 2.8f, 16, 6},
    {58, 68, 3, 15.5f, 5},
    {46, 61, 7.5f, 15, 9},
    {34, 60, 2.2f, 14.5f, 3.6f},
    {18, 60, 2.2f, 14.5f, 4},
    {10, 68, 3, 14, 4.5f},
    {12, 82, 5.5f, 13.5f, 7},
    {22, 90, 3, 13, 6},
    {46, 90, 3, 13, 8},
    {58, 88, 6, 12.5f, 7},
    {72, 84, 2.6f, 12, 4.5f},
    {82, 72, 3, 11.5f, 5},
    {88, 56, 2.6f, 11, 5},
    {98, 36, CAVERN_RADIUS, 10, 11},
    {112, 22, 2.2f, 10, 4.5f},
    {120, 14, 2.2f, 9.5f, 4},
    {136, 14, 2.2f, 9.5f, 3.6f},
    {147, 20, 4.5f, 9, 6},
    {148, 30, 2.8f, 8.5f, 7},
    {148, 55, 2.8f, 8.5f, 8},
    {142, 76, CAVERN_RADIUS, 8, 12},
    {146, 96, 2.2f, 8, 4.5f},
    {149, 108, 3, 8.5f, 5},
    {141, 121, 5, 9, 6},
    {124, 120, 2.6f, 9.5f, 5},
    {106, 108, CAVERN_RADIUS, 10, 12},
    {86, 108, 2.2f, 11, 4.5f},
    {76, 104, 3, 11.5f, 4.5f},
    {64, 112, 5.5f, 11.5f, 6},
    {52, 114, 2.2f, 11, 3.6f},
    {36, 114, 2.2f, 11, 3.6f},
    {24, 112, 5, 11, 6},
    {14, 122, 3, 10.5f, 4.5f},
    {24, 132, 2.6f, 10, 4.5f},
    {40, 131, 4.5f, 10, 6},
    {40, 142, 2.6f, 10, 7},
    {40, 153, 3, 10, 9},
};

// Their ends lie on the grid's lines, so that the rock is drawn where it is felt.
static const Crossing CHASMS[] = {
    {{{12, 21.5f, 23}}, {{0, 0, 1}}, 2},    {{{68, 16, 55.5f}}, {{0, 0, 1}}, 3},
    {{{29.5f, 13, 90}}, {{1, 0, 0}}, 3},    {{{39.5f, 13, 90}}, {{1, 0, 0}}, 3},
    {{{148, 8.5f, 36.5f}}, {{0, 0, 1}}, 3}, {{{148, 8.5f, 46.5f}}, {{0, 0, 1}}, 3},
};
static const Crossing LOW_PASSAGES[] = {
    {{{57, 18, 14}}, {{1, 0, 0}}, 4},
    {{{26, 14.5f, 60}}, {{-1, 0, 0}}, 6},
    {{{128, 9.5f, 14}}, {{1, 0, 0}}, 4},
    {{{44, 11, 114}}, {{-1, 0, 0}}, 6},
};

static const Vec2 MOSS[] = {{{64.5f, 38}},  {{9, 83}},      {{66, 114.5f}},
                            {{42.3f, 130}}, {{149, 18.5f}}, {{142, 123.5f}}};

static const Vec3 CHAMBER = {{40, 10, 172}};
static const float CHAMBER_RADIUS = 24;
static const float CHAMBER_HEADROOM = 15;
static const float WALL_DEPTH = 1.6f; // from a wall's foot to where floor and ceiling meet

_Static_assert(COUNT_OF(BENDS) <= CAVE_MAX_BENDS && COUNT_OF(CHASMS) <= CAVE_MAX_CROSSINGS &&
                   COUNT_OF(MOSS) <= CAVE_MAX_MOSS && COUNT_OF(LOW_PASSAGES) <= CAVE_MAX_CROSSINGS,
               "the plan must fit the cave's tables");

// The hollow above one point, before any roughness.
typedef struct {
    float room, floor, headroom;
} Section;

static Vec3 bend_point(int index) {
    return v3(BENDS[index].x, 0, BENDS[index].z);
}

static Section section_of_stretch(int index, Vec3 point) {
    Bend from = BENDS[index];
    Bend to = BENDS[index + 1];
    Vec3 nearest = nearest_on_segment(bend_point(index), bend_point(index + 1), point);
    float share = flat_distance(bend_point(index), nearest) /
                  flat_distance(bend_point(index), bend_point(index + 1));
    return (Section){
        glm_lerp(from.half_width, to.half_width, glm_smooth(share)) - flat_distance(nearest, point),
        glm_lerp(from.floor, to.floor, share), glm_lerp(from.headroom, to.headroom, share)};
}

static bool is_far_from_stretch(int index, Vec3 point) {
    Bend from = BENDS[index];
    Bend to = BENDS[index + 1];
    float margin = glm_max(from.half_width, to.half_width) + 8;
    return fabsf(2 * point.x - from.x - to.x) > fabsf(from.x - to.x) + 2 * margin ||
           fabsf(2 * point.z - from.z - to.z) > fabsf(from.z - to.z) + 2 * margin;
}

// Heights are blended between the stretches, so that there is no step where two of them meet.
static Section section_at(Vec3 point) {
    Section blend = {-FLT_MAX, 0, 0};
    float weights = 0;
    for (int i = 0; i < COUNT_OF(BENDS); i++) {
        if (i + 1 < COUNT_OF(BENDS) && is_far_from_stretch(i, point)) {
            continue;
        }
        Section section = i + 1 < COUNT_OF(BENDS)
                              ? section_of_stretch(i, point)
                              : (Section){CHAMBER_RADIUS - flat_distance(point, CHAMBER), CHAMBER.y,
                                          CHAMBER_HEADROOM};
        float outside = 1 + glm_max(1 - section.room, 0);
        float weight = 1 / (outside * outside * outside * outside);
        blend.room = glm_max(blend.room, section.room);
        blend.floor += weight * section.floor;
        blend.headroom += weight * section.headroom;
        weights += weight;
    }
    return (Section){blend.room, blend.floor / weights, blend.headroom / weights};
}

static float noise_over(uint32_t seed, Vec3 point, float metres) {
    return noise_at(seed, point.x / metres, point.z / metres);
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
    Section section = section_at(point);
    float room = section.room + 0.55f * noise_over(SEED_WALLS, point, 4.3f);
    section.floor += 0.14f * noise_over(SEED_FLOOR, point, 3.1f);
    // The roof is a vault, highest over the middle of the way.
    float eaves = glm_min(section.headroom, 2.6f + 0.2f * section.headroom);
    float headroom = glm_lerp(eaves, section.headroom, sqrtf(ramp(0, section.headroom / 2, room)));
    headroom *= 1 + 0.12f * noise_over(SEED_CEILING, point, 2.3f);
    for (int i = 0; i < COUNT_OF(LOW_PASSAGES); i++) {
        if (level_for(&LOW_PASSAGES[i], point, &section) <= 0) {
            headroom = CAVE_LOW_HEADROOM;
        }
    }
    float drop = 0;
    for (int i = 0; i < COUNT_OF(CHASMS); i++) {
        if (level_for(&CHASMS[i], point, &section) < 0 && room > -WALL_DEPTH / 2) {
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
    while (cave_room(cave, point) > 0.1f) {
        point = vec3_along(point, way, 0.1f);
    }
    float yaw = random_between(random, -PI, PI);
    float scale = random_between(random, 0.8f, 1.3f) *
                  (cave_in_chamber(cave, point) || hue >= HUE_CAVERN ? 1.8f : 1);
    if (cave->crystal_count < CAVE_MAX_CRYSTALS) {
        cave->crystals[cave->crystal_count++] =
            (Crystal){cave_ground(cave, point), yaw, scale, hue};
    }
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

static bool is_lit(const Cave *cave, Vec3 point) {
    const float glow = 5;
    for (int i = 0; i < cave->crystal_count; i++) {
        if (flat_distance(cave->crystals[i].position, point) < glow) {
            return true;
        }
    }
    return false;
}

static void grow_crystals(Cave *cave) {
    const float spacing = 7.5f;
    Random random = {SEED_CRYSTALS};
    for (int i = 0; i < cave->chasm_count; i++) {
        light_crossing(cave, &random, &cave->chasms[i], HUE_CHASM);
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        light_crossing(cave, &random, &cave->low_passages[i], HUE_LOW_PASSAGE);
    }
    for (int i = 0; i < CHAMBER_CRYSTALS; i++) {
        Vec3 outward = direction_of(TAU * ((float)i + 0.5f) / CHAMBER_CRYSTALS, 0);
        grow_crystal(cave, &random, cave->chamber, outward, HUE_WAY);
    }
    for (int i = 0; i < CAVE_BEACONS * CAVERN_CRYSTALS; i++) {
        const Cavern *cavern = &cave->caverns[i / CAVERN_CRYSTALS];
        Vec3 middle = cave->bends[cavern->bend];
        float bearing = yaw_to(middle, cavern->gate) + TAU * ((float)i + 0.5f) / CAVERN_CRYSTALS;
        grow_crystal(cave, &random, middle, direction_of(bearing, 0),
                     HUE_CAVERN + i / CAVERN_CRYSTALS);
    }
    float side = PI / 2;
    for (Vec3 point = cave->start; !cave_in_chamber(cave, point);
         point = cave_way_ahead(cave, point, spacing)) {
        Vec3 onward = flat_direction_to(point, cave_way_ahead(cave, point, 1));
        side = -side;
        if (!is_lit(cave, point) && cave_room(cave, point) < CAVERN_RADIUS - 4) {
            grow_crystal(cave, &random, point, vec3_turned(onward, side), HUE_WAY);
        }
    }
}

static Pillar pillar_at(const Cave *cave, Vec3 point, float radius) {
    const float footing = 0.5f; // it is sunk this far into floor and ceiling
    Vec3 base = vec3_raised(cave_ground(cave, point), -footing);
    return (Pillar){base, radius, cave_ceiling(cave, base) + 2 * footing - base.y};
}

// The beacon stands off the way, and so do the columns, which are cover from fire and spray.
static void furnish_cavern(Cave *cave, Cavern *cavern, int bend) {
    Vec3 middle = cave->bends[bend];
    float onward = yaw_to(middle, cave->bends[bend + 1]);
    Vec3 beacon = cave_ground(cave, vec3_along(middle, direction_of(onward + PI / 2, 0), 2));
    *cavern = (Cavern){bend, beacon, cave->bends[bend + 1]};
    for (int i = 0; i < CAVERN_COLUMNS; i++) {
        Vec3 outward = direction_of(onward + PI / 2 + (i & 1 ? PI : 0) + (i & 2 ? 0.5f : -0.5f), 0);
        cavern->columns[i] = pillar_at(cave, vec3_along(middle, outward, 6.5f), 0.9f);
    }
}

static void furnish_chamber(Cave *cave) {
    cave->chamber = cave_ground(cave, CHAMBER);
    cave->chamber_radius = CHAMBER_RADIUS;
    cave->threshold = cave_ground(cave, vec3_add(CHAMBER, v3(0, 0, -CHAMBER_RADIUS - 12)));
    cave->lair = cave_ground(cave, vec3_add(CHAMBER, v3(0, 0, 3)));
    cave->altar = cave_ground(cave, vec3_add(CHAMBER, v3(0, 0, 17)));
    for (int i = 0; i < PILLARS; i++) {
        Vec3 outward = direction_of(TAU * ((float)i + 0.5f) / PILLARS, 0);
        cave->pillars[cave->pillar_count++] =
            pillar_at(cave, vec3_along(CHAMBER, outward, 12.5f), 1.4f);
    }
}

void cave_build(Cave *cave) {
    for (int z = 0; z < CAVE_POINTS_Z; z++) {
        for (int x = 0; x < CAVE_POINTS_X; x++) {
            carve(cave, x, z);
        }
    }
    for (int i = 0; i < COUNT_OF(BENDS); i++) {
        cave->bends[cave->bend_count++] = cave_ground(cave, bend_point(i));
    }
    for (int i = 0; i < COUNT_OF(CHASMS); i++) {
        cave->chasms[cave->chasm_count++] = CHASMS[i];
    }
    for (int i = 0; i < COUNT_OF(LOW_PASSAGES); i++) {
        cave->low_passages[cave->low_passage_count++] = LOW_PASSAGES[i];
    }
    for (int i = 0; i < COUNT_OF(MOSS); i++) {
        cave->moss[cave->moss_count++] = cave_ground(cave, v3(MOSS[i].x, 0, MOSS[i].y));
    }
    for (int i = 0, caverns = 0; i < COUNT_OF(BENDS) && caverns < CAVE_BEACONS; i++) {
        if (BENDS[i].half_width == CAVERN_RADIUS) {
            furnish_cavern(cave, &cave->caverns[caverns++], i);
        }
    }
    cave_post_critters(cave);
    cave->start = cave->bends[0];
    furnish_chamber(cave);
    grow_crystals(cave);
}
