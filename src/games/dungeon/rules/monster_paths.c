#include "games/dungeon/rules/monster_paths.h"

#include "games/dungeon/rules/rush.h"

static const float PLAN_SECONDS = 0.4f;
enum { CHARGE_REACH = 64, FLEE_REACH = 16, CORNERED = 3 }; // cells
// Cells searched. These keep a tick short on any map, and one of 64 by 64 is still searched whole.
enum { EFFORT_PER_SEARCH = 4096, EFFORT_PER_TICK = 2000, EFFORT_TO_BEGIN = 40 };

static void walk_toward(const DungeonTick *tick, Monster *monster, Vec3 point, float speed) {
    if (dungeon_temperament(tick->world, tick_monster_index(tick, monster)) != DOZER) {
        speed *= 1 + rush_haste(tick->state, tick->world); // a dozer goes by the hero's speed
    }
    float stride = speed * dungeon_difficulty(tick->state, tick->world)->monster_speed *
                   dungeon_going(tick->world, monster->body.feet) * TICK_SECONDS;
    Vec3 shift = vec3_toward(v3(0, 0, 0), vec3_sub(point, monster->body.feet), stride);
    walker_move(&monster->body, tick->grid, MONSTER_RADIUS, shift);
}

static bool is_pad(const Grid *grid, Cell cell) {
    return !cell_equals(grid_landing(grid, cell), cell);
}

// A monster thinks on entering a cell, and now and then in between. Having stepped toward a
// teleporter, it carries on to the pad.
static bool should_plan(const DungeonTick *tick, Monster *monster) {
    Cell here = dungeon_cell_at(monster->body.feet);
    count_down(&monster->plan_time);
    if (!monster->body.on_pad && is_pad(tick->grid, here)) {
        monster->next = here;
        monster->plan_time = 0;
        return false;
    }
    if (monster->plan_time > 0 && cell_equals(here, monster->planned_from)) {
        return false;
    }
    if (tick->workload->effort >= EFFORT_PER_TICK) {
        if (!tick->workload->kept_waiting) {
            tick->workload->kept_waiting = true;
            tick->state->first_to_think = tick_monster_index(tick, monster);
        }
        monster->next = here;
        monster->plan_time = 0;
        return false;
    }
    monster->planned_from = here;
    monster->plan_time = PLAN_SECONDS;
    return true;
}

static void search(const DungeonTick *tick, PathSearch path_search) {
    path_search.effort = EFFORT_PER_SEARCH;
    path_field_search(tick->paths, tick->grid, path_search);
    tick->workload->effort += EFFORT_TO_BEGIN + path_field_effort(tick->paths);
}

// `from` itself at the goal, or where there is no way.
static Cell step_toward(const DungeonTick *tick, Cell from, Cell goal) {
    search(tick, (PathSearch){.origin = goal, .until = &from});
    return path_next(tick->paths, tick->grid, from);
}

// No wall, no gate that faces the wrong way, and no teleporter on the way.
static bool can_charge(const Grid *grid, Vec3 from, Vec3 to) {
    GridWalk walk = grid_walk_begin(dungeon_plan(from), dungeon_plan(vec3_sub(to, from)));
    for (Cell before = walk.cell;; before = walk.cell) {
        grid_walk_advance(&walk);
        if (walk.distance > 1) {
            return true;
        }
        if (!grid_can_step(grid, before, walk.last_step) ||
            (is_pad(grid, walk.cell) && !cell_equals(walk.cell, dungeon_cell_at(to)))) {
            return false;
        }
    }
}

// The last open cell on a line from the hero.
static Cell cell_beyond(const DungeonTick *tick, const Hero *hero, Vec3 direction) {
    int side = dungeon_side_of(direction);
    Cell cell = dungeon_cell_at(hero->body.feet);
    for (int i = 0; i < (int)(tick->tuning->monster.lead / DUNGEON_CELL); i++) {
        Cell next = cell_add(cell, GRID_STEPS[side]);
        if (grid_can_step(tick->grid, cell, GRID_STEPS[side]) && !is_pad(tick->grid, next)) {
            cell = next;
        }
    }
    return cell;
}

static const Monster *nearest_other_chaser(const DungeonTick *tick, const Monster *monster) {
    const DungeonState *state = tick->state;
    Vec3 hero = tick_target(tick, monster)->body.feet;
    const Monster *nearest = NULL;
    float least = FLT_MAX;
    for (const Monster *other = state->monsters; other < state->monsters + state->monster_count;
         other++) {
        if (other != monster && other->mode == MONSTER_CHASE && other->target == monster->target &&
            flat_distance(other->body.feet, hero) < least) {
            nearest = other;
            least = flat_distance(other->body.feet, hero);
        }
    }
    return nearest;
}

static Cell goal_of(const DungeonTick *tick, const Monster *monster) {
    const Hero *hero = tick_target(tick, monster);
    Temperament temperament = dungeon_temperament(tick->world, tick_monster_index(tick, monster));
    if (temperament == AMBUSHER) {
        bool running = vec3_norm(hero->velocity) > 1;
        return cell_beyond(tick, hero, running ? hero->velocity : direction_of(hero->body.yaw, 0));
    }
    const Monster *partner = temperament == FLANKER ? nearest_other_chaser(tick, monster) : NULL;
    return partner ? cell_beyond(tick, hero, vec3_sub(hero->body.feet, partner->body.feet))
                   : dungeon_cell_at(hero->body.feet);
}

// A warden stops at the edge of its ground, however long the way round to the hero is.
static bool would_stray(const DungeonTick *tick, const Monster *monster) {
    int index = tick_monster_index(tick, monster);
    Vec3 next = dungeon_centre(grid_landing(tick->grid, monster->next));
    return dungeon_temperament(tick->world, index) == WARDEN &&
           flat_distance(dungeon_centre(tick->world->map.homes[index]), next) >
               tick->tuning->monster.warden_range;
}

void monster_chase(const DungeonTick *tick, Monster *monster) {
    Vec3 hero = tick_target(tick, monster)->body.feet;
    Vec3 feet = monster->body.feet;
    if (flat_distance(feet, hero) < CHARGE_REACH * DUNGEON_CELL &&
        can_charge(tick->grid, feet, hero)) {
        monster->plan_time = 0;
        walk_toward(tick, monster, hero, tick->tuning->monster.speed);
        return;
    }
    if (should_plan(tick, monster)) {
        Cell here = monster->planned_from;
        Cell goal = goal_of(tick, monster);
        monster->next = step_toward(tick, here, goal);
        if (cell_equals(monster->next, here) && !cell_equals(goal, dungeon_cell_at(hero))) {
            monster->next = step_toward(tick, here, dungeon_cell_at(hero));
        }
        if (would_stray(tick, monster)) {
            monster->next = here;
        }
    }
    walk_toward(tick, monster, dungeon_centre(monster->next), tick->tuning->monster.speed);
}

void monster_follow(const DungeonTick *tick, Monster *monster, Vec3 point, float speed) {
    if (can_charge(tick->grid, monster->body.feet, point)) {
        monster->plan_time = 0;
        walk_toward(tick, monster, point, speed);
        return;
    }
    if (should_plan(tick, monster)) {
        monster->next = step_toward(tick, monster->planned_from, dungeon_cell_at(point));
    }
    walk_toward(tick, monster, dungeon_centre(monster->next), speed);
}

static bool is_dead_end(const DungeonTick *tick, Cell cell) {
    return tick->world->dead_ends[grid_index(tick->grid, cell)];
}

typedef struct {
    Cell cell;
    uint32_t cost; // of the hero's walk there
} Refuge;

// The neighbour that the hero is farthest from. It turns into a dead end only when he is upon it
// and nothing else leads away.
static Cell way_to_flee(const DungeonTick *tick, Cell here, Cell hero) {
    search(tick, (PathSearch){.origin = hero, .outward = true, .reach = FLEE_REACH});
    uint32_t own = path_cost(tick->paths, here);
    Refuge on_loop = {here, own};
    Refuge in_dead_end = {here, own};
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        Cell next = cell_add(here, GRID_STEPS[i]);
        if (grid_can_step(tick->grid, here, GRID_STEPS[i])) {
            uint32_t cost = path_cost(tick->paths, grid_landing(tick->grid, next));
            bool trap = is_dead_end(tick, next) && !is_dead_end(tick, here);
            Refuge *best = trap ? &in_dead_end : &on_loop;
            if (cost > best->cost) {
                *best = (Refuge){next, cost};
            }
        }
    }
    bool cornered = cell_equals(on_loop.cell, here) && own <= CORNERED * PATH_STEP;
    return cornered ? in_dead_end.cell : on_loop.cell;
}

void monster_flee(const DungeonTick *tick, Monster *monster) {
    if (should_plan(tick, monster)) {
        monster->next = way_to_flee(tick, monster->planned_from,
                                    dungeon_cell_at(tick_target(tick, monster)->body.feet));
    }
    walk_toward(tick, monster, dungeon_centre(monster->next), tick->tuning->monster.flee_speed);
}

Homing monster_go_home(const DungeonTick *tick, Monster *monster) {
    Cell home = tick->world->map.homes[tick_monster_index(tick, monster)];
    if (should_plan(tick, monster)) {
        Cell here = monster->planned_from;
        monster->next = step_toward(tick, here, home);
        if (cell_equals(monster->next, here) && !cell_equals(here, home)) {
            return HOMING_NO_WAY;
        }
    }
    walk_toward(tick, monster, dungeon_centre(monster->next), tick->tuning->monster.return_speed);
    return flat_distance(monster->body.feet, dungeon_centre(home)) < 0.1f ? HOMING_ARRIVED
                                                                          : HOMING_ON_THE_WAY;
}
