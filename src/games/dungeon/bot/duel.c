#include "games/dungeon/bot/duel.h"

enum { WAYS = 16, LOOKS = 14 };
static const float LOOK_SECONDS = 0.1f;
static const float MARGIN = 0.6f; // metres

typedef struct {
    int count;
    Strike items[MOST_STRIKES];
} Threats;

static Threats notice(Duel *duel, Random *random, const Boss *boss) {
    Threats threats = {0};
    for (int i = 0; i < MOST_STRIKES; i++) {
        const Strike *strike = &boss->strikes[i];
        bool is_there = strike->kind != STRIKE_NONE;
        if (is_there && (!duel->notes[i].is_known || strike->time < duel->notes[i].time)) {
            duel->notes[i].is_overlooked = random_chance(random, duel->blunders);
        }
        duel->notes[i].is_known = is_there;
        duel->notes[i].time = strike->time;
        if (is_there && strike->time >= duel->delay && !duel->notes[i].is_overlooked) {
            threats.items[threats.count++] = *strike;
        }
    }
    return threats;
}

// A partner who is out comes first, if there is room to run round him. With nothing to catch, it
// keeps moving.
static Lap choose_lap(const DungeonState *state, const DungeonWorld *world, int hero) {
    const Hero *partner = &state->heroes[1 - hero];
    Vec3 feet = partner->body.feet;
    if (setup_players(state->setup) > 1 && partner->health == 0 &&
        flat_distance(feet, boss_court_hold(world, feet, 11)) == 0) {
        return (Lap){feet, 3.5f};
    }
    Lap laps[MOST_PROPS];
    return boss_laps(&state->boss, world, laps) > 0 ? laps[0] : (Lap){boss_court_middle(world), 8};
}

// It keeps to the way round that it is going.
static Vec3 way_round(Lap lap, const Hero *hero) {
    Vec3 out = direction_of(yaw_to(lap.middle, hero->body.feet), 0);
    Vec3 along = v3(out.z, 0, -out.x);
    float stray = flat_distance(lap.middle, hero->body.feet) - lap.radius;
    along = vec3_scale(along, vec3_dot(along, hero->velocity) < 0 ? -1 : 1);
    return vec3_normalize(vec3_along(along, out, glm_clamp(-0.8f * stray, -3, 3)));
}

// To the nearest coin; and when they are gone, to and fro across the court.
static Vec3 way_to_coins(const DungeonState *state, const DungeonWorld *world, const Hero *hero) {
    enum { SIDE = 2 * BOSS_COURT_REACH + 1, TICKS_EACH_WAY = 3 * TICKS_PER_SECOND };
    Vec3 feet = hero->body.feet;
    Vec3 goal = vec3_add(boss_court_middle(world),
                         v3(state->play_ticks / TICKS_EACH_WAY % 2 ? 10 : -10, 0, 10));
    float least = FLT_MAX;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Cell cell = cell_add(dungeon_map_middle(&world->map),
                             (Cell){i % SIDE - BOSS_COURT_REACH, i / SIDE - BOSS_COURT_REACH});
        if (dungeon_piece(state, world, cell) == PIECE_COIN &&
            flat_distance(feet, dungeon_centre(cell)) < least) {
            goal = dungeon_centre(cell);
            least = flat_distance(feet, goal);
        }
    }
    return direction_of(yaw_to(feet, goal), 0);
}

static bool is_blocked(const DungeonState *state, const DungeonWorld *world, Vec3 point) {
    const Boss *boss = &state->boss;
    bool blocked = grid_is_solid(dungeon_grid(state, world), dungeon_cell_at(point)) ||
                   flat_distance(point, boss->feet) < BOSS_RADIUS + HERO_RADIUS;
    for (const BossProp *ball = boss->props; ball < boss->props + MOST_PROPS; ball++) {
        blocked |= world->map.boss == BOSS_PENGUIN && ball->is_there && !ball->is_slung &&
                   flat_distance(point, ball->at) < SNOWBALL_RADIUS + HERO_RADIUS;
    }
    return blocked;
}

// Of a straight run, which ends at whatever is in its way.
static float danger_of(const Threats *threats, const DungeonState *state, const DungeonWorld *world,
                       Vec3 point, Vec3 velocity) {
    float danger = 0;
    for (int look = 1; look <= LOOKS; look++) {
        Vec3 next = vec3_along(point, velocity, LOOK_SECONDS);
        if (is_blocked(state, world, next)) {
            danger += look <= 2 ? 1 : 0;
        } else {
            point = next;
        }
        for (const Strike *strike = threats->items; strike < threats->items + threats->count;
             strike++) {
            if (!STRIKES[strike->kind].is_low &&
                strike_covers(*strike, point, LOOK_SECONDS * (float)look, MARGIN)) {
                danger += 5;
            }
        }
    }
    return danger;
}

static bool must_hop(const Threats *threats, const Hero *hero) {
    enum { TICKS_AHEAD = 13 };
    bool must = false;
    for (const Strike *strike = threats->items; strike < threats->items + threats->count;
         strike++) {
        for (int tick = 1; tick <= TICKS_AHEAD && STRIKES[strike->kind].is_low; tick++) {
            float ahead = (float)tick * TICK_SECONDS;
            must |= strike_covers(*strike, vec3_along(hero->body.feet, hero->velocity, ahead),
                                  ahead, 0);
        }
    }
    return must;
}

Footwork duel_think(Duel *duel, Random *random, const DungeonState *state,
                    const DungeonWorld *world, int hero) {
    const Hero *self = &state->heroes[hero];
    Threats threats = notice(duel, random, &state->boss);
    Lap lap = duel->forgoes_laps ? (Lap){0} : choose_lap(state, world, hero);
    Vec3 wanted = duel->forgoes_laps ? way_to_coins(state, world, self) : way_round(lap, self);
    Vec3 going = vec3_normalize(self->velocity);
    float speed = hero_top_speed(self, world);
    Footwork best = {wanted, must_hop(&threats, self)};
    float least = FLT_MAX;
    for (int i = 0; i < WAYS && least > 0.3f; i++) {
        Vec3 way = vec3_turned(wanted, angle_wrap(TAU * (float)i / WAYS));
        // It swerves outward, so as not to cut off its catch.
        float cut = lap.radius - flat_distance(lap.middle, vec3_along(self->body.feet, way, 3));
        float cost = 1 - vec3_dot(way, wanted) + 0.3f * (1 - vec3_dot(way, going)) +
                     ramp(0.5f, 1.5f, cut) +
                     danger_of(&threats, state, world, self->body.feet, vec3_scale(way, speed));
        if (cost < least) {
            least = cost;
            best.move = way;
        }
    }
    return best;
}
