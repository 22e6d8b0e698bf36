// Who waits where in the cave.
#include "games/tale/rules/cave.h"

// Posts are level points here, and are set on the floor afterwards.
static const struct {
    Vec2 point;
    Breed breed;
    CritterCue cue;
} ALONG_THE_WAY[] = {
    {{{33, 37}}},
    {{{35, 30}}},
    {{{71, 36}}},
    {{{67, 42}}},
    {{{47, 57}}},
    {{{44, 65}}},
    {{{41, 59}}, BREED_EMBER},
    {{{14, 80}}},
    {{{12, 85}}},
    {{{56, 91}}},
    {{{59, 85}}},
    {{{62, 90}}},
    {{{83, 69}}, BREED_HATCHLING, CUE_NEAR},
    {{{85, 66}}, BREED_HATCHLING, CUE_NEAR},
    {{{85, 63}}, BREED_HATCHLING, CUE_NEAR},
    {{{144, 18}}},
    {{{147, 23}}},
    {{{148, 52}}, BREED_EMBER},
    {{{147, 58}}, BREED_EMBER},
    {{{143, 119}}},
    {{{139, 122}}},
    {{{129, 120}}, BREED_HATCHLING, CUE_NEAR},
    {{{127, 121}}, BREED_HATCHLING, CUE_NEAR},
    {{{63, 109}}},
    {{{61, 114}}},
    {{{24, 109}}},
    {{{22, 114}}},
};

// A group that rises on an arc round the middle of a cavern. Its bearing is from the barrier's.
typedef struct {
    int cavern, wave;
    Breed breed;
    int count;
    float bearing, gap; // degrees
} Group;

static const Group GROUPS[] = {
    // The nursery: broods that one burst can clear, and then broods that have learnt to spread.
    {0, 1, BREED_HATCHLING, 4, 0, 12},
    {0, 2, BREED_HATCHLING, 5, 180, 25},
    {0, 3, BREED_WATCHER, 3, 0, 40},
    {0, 4, BREED_HATCHLING, 6, 0, 60},
    {0, 5, BREED_WATCHER, 2, 180, 60},
    {0, 5, BREED_HATCHLING, 4, 0, 30},
    // The furnace: fire from ever more sides.
    {1, 1, BREED_EMBER, 2, 0, 50},
    {1, 2, BREED_WATCHER, 4, 180, 35},
    {1, 3, BREED_EMBER, 2, 90, 180},
    {1, 4, BREED_HATCHLING, 5, 0, 72},
    {1, 5, BREED_EMBER, 3, 0, 120},
    // The last: all three breeds at once.
    {2, 1, BREED_WATCHER, 4, 0, 90},
    {2, 2, BREED_EMBER, 1, 0, 0},
    {2, 2, BREED_HATCHLING, 4, 180, 30},
    {2, 3, BREED_WATCHER, 3, 0, 45},
    {2, 3, BREED_EMBER, 1, 180, 0},
    {2, 4, BREED_HATCHLING, 6, 0, 60},
    {2, 5, BREED_EMBER, 2, 90, 180},
    {2, 5, BREED_WATCHER, 2, 0, 180},
};

static void add_post(Cave *cave, Post post) {
    if (cave->critter_count < CAVE_MAX_CRITTERS) {
        post.feet = cave_ground(cave, post.feet);
        cave->critters[cave->critter_count++] = post;
    }
}

void cave_post_critters(Cave *cave) {
    const float radius = CAVERN_RADIUS - 2.5f;
    for (int i = 0; i < COUNT_OF(ALONG_THE_WAY); i++) {
        Vec2 point = ALONG_THE_WAY[i].point;
        add_post(cave,
                 (Post){v3(point.x, 0, point.y), ALONG_THE_WAY[i].breed, ALONG_THE_WAY[i].cue});
    }
    for (const Group *group = GROUPS; group < GROUPS + COUNT_OF(GROUPS); group++) {
        const Cavern *cavern = &cave->caverns[group->cavern];
        Vec3 middle = cave->bends[cavern->bend];
        for (int i = 0; i < group->count; i++) {
            float degrees =
                group->bearing + group->gap * ((float)i - (float)(group->count - 1) / 2);
            Vec3 outward = direction_of(yaw_to(middle, cavern->gate) + degrees * DEGREES, 0);
            add_post(cave, (Post){vec3_along(middle, outward, radius),
                                  group->breed,
                                  CUE_BEACON,
                                  {FIRST_CAVE_BEACON + group->cavern, group->wave}});
        }
    }
}
