// How monsters find their way: to the hero, away from him, and home.
#include "dungeon/rules/beat.h"

static const float PLAN_SECONDS = 0.4f;
enum { CHARGE_REACH = 64, FLEE_REACH = 16, CORNERED = 3 }; // cells
// Cells searched. These keep a tick short on any map, and one of 64 by 64 is still searched whole.
enum { EFFORT_PER_SEARCH = 4096, EFFORT_PER_TICK = 2000, EFFORT_TO_BEGIN = 40 };

static int index_of(const Beat *beat, const Monster *monster) {
    return (int)(monster - beat->round->monsters);
}

static void walk_toward(const Beat *beat, Monster *monster, Vec3 point, float speed) {
    float stride = speed * round_difficulty(beat->round, beat->level)->monster_speed * TICK_SECONDS;
    Vec3 shift = vec3_toward(v3(0, 0, 0), vec3_sub(point, monster->body.feet), stride);
    walker_move(&monster->body, beat->grid, MONSTER_RADIUS, shift);
}

static bool is_pad(const Grid *grid, Cell cell) {
    return !cell_equals(grid_landing(grid, cell), cell);
}

// A monster thinks on entering a cell, and now and then in between. Having stepped toward a
// teleporter, it carries on to the pad.
static bool should_plan(const Beat *beat, Monster *monster) {
    Cell here = level_cell_at(monster->body.feet);
    count_down(&monster->plan_time);
    if (!monster->body.on_pad && is_pad(beat->grid, here)) {
        monster->next = here;
        monster->plan_time = 0;
        return false;
    }
    if (monster->plan_time > 0 && cell_equals(here, monster->planned_from)) {
        return false;
    }
    if (beat->workload->effort >= EFFORT_PER_TICK) {
        if (!beat->workload->kept_waiting) {
            beat->workload->kept_waiting = true;
            beat->round->first_to_think = index_of(beat, monster);
        }
        monster->next = here;
        monster->plan_time = 0;
        return false;
    }
    monster->planned_from = here;
    monster->plan_time = PLAN_SECONDS;
    return true;
}

static void search(const Beat *beat, PathSearch path_search) {
    path_search.effort = EFFORT_PER_SEARCH;
    path_field_search(beat->paths, beat->grid, path_search);
    beat->workload->effort += EFFORT_TO_BEGIN + path_field_effort(beat->paths);
}

// `from` itself at the goal, or where there is no way.
static Cell step_toward(const Beat *beat, Cell from, Cell goal) {
    search(beat, (PathSearch){.origin = goal, .until = &from});
    return path_next(beat->paths, beat->grid, from);
}

// No wall, no gate that faces the wrong way, and no teleporter on the way.
static bool can_charge(const Grid *grid, Vec3 from, Vec3 to) {
    GridWalk walk = grid_walk_begin(level_plan(from), level_plan(vec3_sub(to, from)));
    for (Cell before = walk.cell;; before = walk.cell) {
        grid_walk_advance(&walk);
        if (walk.distance > 1) {
            return true;
        }
        if (!grid_can_step(grid, before, walk.last_step) ||
            (is_pad(grid, walk.cell) && !cell_equals(walk.cell, level_cell_at(to)))) {
            return false;
        }
    }
}

// The last open cell on a line from the hero.
static Cell cell_beyond_hero(const Beat *beat, Vec3 direction) {
    int side = level_side_of(direction);
    Cell cell = level_cell_at(beat->round->hero.body.feet);
    for (int i = 0; i < (int)(beat->balance->monster.lead / LEVEL_CELL); i++) {
        Cell next = cell_add(cell, GRID_STEPS[side]);
        if (grid_can_step(beat->grid, cell, GRID_STEPS[side]) && !is_pad(beat->grid, next)) {
            cell = next;
        }
    }
    return cell;
}

static const Monster *nearest_other_chaser(const Beat *beat, const Monster *monster) {
    const Round *round = beat->round;
    const Monster *nearest = NULL;
    float least = FLT_MAX;
    for (const Monster *other = round->monsters; other < round->monsters + round->monster_count;
         other++) {
        if (other != monster && other->mode == MONSTER_CHASE &&
            flat_distance(other->body.feet, round->hero.body.feet) < least) {
            nearest = other;
            least = flat_distance(other->body.feet, round->hero.body.feet);
        }
    }
    return nearest;
}

static Cell quarry_of(const Beat *beat, const Monster *monster) {
    const Hero *hero = &beat->round->hero;
    Temperament temperament = level_temperament(beat->level, index_of(beat, monster));
    if (temperament == AMBUSHER) {
        bool running = vec3_norm(hero->velocity) > 1;
        return cell_beyond_hero(beat, running ? hero->velocity : direction_of(hero->body.yaw, 0));
    }
    const Monster *partner = temperament == FLANKER ? nearest_other_chaser(beat, monster) : NULL;
    return partner ? cell_beyond_hero(beat, vec3_sub(hero->body.feet, partner->body.feet))
                   : level_cell_at(hero->body.feet);
}

// A warden stops at the edge of its ground, however long the way round to the hero is.
static bool would_stray(const Beat *beat, const Monster *monster) {
    int index = index_of(beat, monster);
    Vec3 next = level_centre(grid_landing(beat->grid, monster->next));
    return level_temperament(beat->level, index) == WARDEN &&
           flat_distance(level_centre(beat->level->map.homes[index]), next) >
               beat->balance->monster.warden_range;
}

void monster_chase(const Beat *beat, Monster *monster) {
    Vec3 hero = beat->round->hero.body.feet;
    Vec3 feet = monster->body.feet;
    if (flat_distance(feet, hero) < CHARGE_REACH * LEVEL_CELL &&
        can_charge(beat->grid, feet, hero)) {
        monster->plan_time = 0;
        walk_toward(beat, monster, hero, beat->balance->monster.speed);
        return;
    }
    if (should_plan(beat, monster)) {
        Cell here = monster->planned_from;
        Cell quarry = quarry_of(beat, monster);
        monster->next = step_toward(beat, here, quarry);
        if (cell_equals(monster->next, here) && !cell_equals(quarry, level_cell_at(hero))) {
            monster->next = step_toward(beat, here, level_cell_at(hero));
        }
        if (would_stray(beat, monster)) {
            monster->next = here;
        }
    }
    walk_toward(beat, monster, level_centre(monster->next), beat->balance->monster.speed);
}

static bool is_dead_end(const Beat *beat, Cell cell) {
    return beat->level->dead_ends[grid_index(beat->grid, cell)];
}

// The neighbour that the hero is farthest from. It turns into a dead end only when he is upon it
// and nothing else leads away.
static Cell way_to_flee(const Beat *beat, Cell here) {
    Cell hero = level_cell_at(beat->round->hero.body.feet);
    search(beat, (PathSearch){.origin = hero, .outward = true, .reach = FLEE_REACH});
    uint32_t own = path_cost(beat->paths, here);
    Cell best[2] = {here, here}; // on the loops, and off them
    uint32_t farthest[2] = {own, own};
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        Cell next = cell_add(here, GRID_STEPS[i]);
        if (grid_can_step(beat->grid, here, GRID_STEPS[i])) {
            uint32_t cost = path_cost(beat->paths, grid_landing(beat->grid, next));
            bool trap = is_dead_end(beat, next) && !is_dead_end(beat, here);
            if (cost > farthest[trap]) {
                farthest[trap] = cost;
                best[trap] = next;
            }
        }
    }
    return cell_equals(best[0], here) && own <= CORNERED * PATH_STEP ? best[1] : best[0];
}

void monster_flee(const Beat *beat, Monster *monster) {
    if (should_plan(beat, monster)) {
        monster->next = way_to_flee(beat, monster->planned_from);
    }
    walk_toward(beat, monster, level_centre(monster->next), beat->balance->monster.flee_speed);
}

Homing monster_go_home(const Beat *beat, Monster *monster) {
    Cell home = beat->level->map.homes[index_of(beat, monster)];
    if (should_plan(beat, monster)) {
        Cell here = monster->planned_from;
        monster->next = step_toward(beat, here, home);
        if (cell_equals(monster->next, here) && !cell_equals(here, home)) {
            return HOMING_NO_WAY;
        }
    }
    walk_toward(beat, monster, level_centre(monster->next), beat->balance->monster.return_speed);
    return flat_distance(monster->body.feet, level_centre(home)) < 0.1f ? HOMING_ARRIVED
                                                                        : HOMING_ON_THE_WAY;
}
