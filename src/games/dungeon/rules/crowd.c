#include "games/dungeon/rules/crowd.h"

#include <string.h>

static const float ELBOW_ROOM = 0.95f; // metres between two monsters; less than half a cell
enum { BUCKETS_ACROSS = 32, MOST_PUSHES = 6, MOST_LOOKS = 48 };

// A list of monsters for each bucket of cells. The numbers are indices plus one, and 0 ends a list.
typedef struct {
    uint16_t first[BUCKETS_ACROSS][BUCKETS_ACROSS];
    uint16_t next[MAP_MAX_MONSTERS];
} Crowd;

static uint16_t *bucket_of(Crowd *crowd, Cell cell) {
    return &crowd->first[(unsigned)cell.y % BUCKETS_ACROSS][(unsigned)cell.x % BUCKETS_ACROSS];
}

// The push is a little askew, so that two who meet head-on in a passage slip past each other.
static bool push_apart(const Grid *grid, Walker *one, Walker *other) {
    const float askew = 0.5f;
    float overlap = ELBOW_ROOM - flat_distance(one->feet, other->feet);
    if (overlap > 0) {
        Vec3 push = vec3_scale(direction_of(yaw_to(other->feet, one->feet) + askew, 0),
                               glm_min(overlap / 2, MONSTER_RADIUS / 4));
        walker_move(one, grid, MONSTER_RADIUS, push);
        walker_move(other, grid, MONSTER_RADIUS, vec3_scale(push, -1));
    }
    return overlap > 0;
}

// Whoever is within elbow room stands in one of the four cells round the nearest corner.
static void make_room(const DungeonTick *tick, Crowd *crowd, Walker *walker) {
    Cell corner = cell_containing(glms_vec2_subs(dungeon_plan(walker->feet), 0.5f));
    int pushes = 0;
    int looks = 0;
    for (int i = 0; i < 4; i++) {
        for (int other = *bucket_of(crowd, cell_add(corner, (Cell){i % 2, i / 2}));
             other > 0 && pushes < MOST_PUSHES && looks++ < MOST_LOOKS;
             other = crowd->next[other - 1]) {
            pushes += push_apart(tick->grid, walker, &tick->state->monsters[other - 1].body);
        }
    }
}

void monsters_keep_apart(const DungeonTick *tick) {
    Crowd crowd;
    memset(crowd.first, 0, sizeof crowd.first);
    for (int i = 0; i < tick->state->monster_count; i++) {
        Monster *monster = &tick->state->monsters[i];
        if (dungeon_temperament(tick->world, i) != DOZER && monster->mode != MONSTER_IDLE &&
            monster->mode != MONSTER_DEAD && monster->mode != MONSTER_TIED) {
            make_room(tick, &crowd, &monster->body);
            uint16_t *bucket = bucket_of(&crowd, dungeon_cell_at(monster->body.feet));
            crowd.next[i] = *bucket;
            *bucket = (uint16_t)(i + 1);
        }
    }
}
