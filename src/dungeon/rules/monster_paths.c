// How monsters find their way: to the hero, away from him, and home.
#include "dungeon/rules/beat.h"

static const float RADIUS = 0.5f;
static const float ELBOW_ROOM = 0.95f; // metres between two monsters
static const float PLAN_SECONDS = 0.4f;
enum { CHASE_REACH = 64, FLEE_REACH = 16, CORNERED = 3 }; // cells

static int index_of(const Beat *beat, const Monster *monster) {
    return (int)(monster - beat->round->monsters);
}

static void walk_toward(const Beat *beat, Monster *monster, Vec3 point, float speed) {
    float stride = speed * round_difficulty(beat->round, beat->level)->monster_speed * TICK_SECONDS;
    Vec3 shift = vec3_toward(v3(0, 0, 0), vec3_sub(point, monster->body.feet), stride);
    walker_move(&monster->body, beat->grid, RADIUS, shift);
}

// A monster thinks on entering a cell, and now and then in between. Having stepped toward a
// teleporter, it carries on to the pad.
static bool should_plan(const Beat *beat, Monster *monster) {
    Cell here = level_cell_at(monster->body.feet);
    count_down(&monster->plan_time);
    if (!monster->body.on_pad && !cell_equals(grid_landing(beat->grid, here), here)) {
        monster->next = here;
        monster->plan_time = 0;
        return false;
    }
    if (monster->plan_time > 0 && cell_equals(here, monster->planned_from)) {
        return false;
    }
    monster->planned_from = here;
    monster->plan_time = PLAN_SECONDS;
    return true;
}

// No wall, no gate that faces the wrong way, and no teleporter on the way.
static bool can_charge(const Grid *grid, Vec3 from, Vec3 to) {
    GridWalk walk = grid_walk_begin(level_plan(from), level_plan(vec3_sub(to, from)));
    for (Cell before = walk.cell;; before = walk.cell) {
        grid_walk_advance(&walk);
        if (walk.distance > 1) {
            return true;
        }
        bool pad = !cell_equals(grid_landing(grid, walk.cell), walk.cell);
        if (!grid_can_step(grid, before, walk.last_step) ||
            (pad && !cell_equals(walk.cell, level_cell_at(to)))) {
            return false;
        }
    }
}

// The last open cell on a line from the hero.
static Cell cell_beyond_hero(const Beat *beat, Vec3 direction) {
    Vec3 hero = beat->round->hero.body.feet;
    int side = fabsf(direction.x) > fabsf(direction.z) ? 2 - (int)copysignf(1, direction.x)
                                                       : 1 + (int)copysignf(1, direction.z);
    Cell cell = level_cell_at(hero);
    for (int i = 0; i < (int)(beat->balance->monster.lead / LEVEL_CELL); i++) {
        cell = grid_can_step(beat->grid, cell, GRID_STEPS[side]) ? cell_add(cell, GRID_STEPS[side])
                                                                 : cell;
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

void monster_chase(const Beat *beat, Monster *monster) {
    Vec3 hero = beat->round->hero.body.feet;
    Vec3 feet = monster->body.feet;
    if (flat_distance(feet, hero) < CHASE_REACH * LEVEL_CELL &&
        can_charge(beat->grid, feet, hero)) {
        monster->plan_time = 0;
        walk_toward(beat, monster, hero, beat->balance->monster.speed);
        return;
    }
    if (should_plan(beat, monster)) {
        Cell here = monster->planned_from;
        monster->next =
            path_toward(beat->paths, beat->grid, here, quarry_of(beat, monster), CHASE_REACH);
        if (cell_equals(monster->next, here)) {
            monster->next =
                path_toward(beat->paths, beat->grid, here, level_cell_at(hero), CHASE_REACH);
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
    path_field_search(beat->paths, beat->grid,
                      (PathSearch){.origin = hero, .outward = true, .reach = FLEE_REACH});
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

bool monster_go_home(const Beat *beat, Monster *monster) {
    if (should_plan(beat, monster)) {
        Cell home = beat->level->map.homes[index_of(beat, monster)];
        monster->next = path_toward(beat->paths, beat->grid, monster->planned_from, home, 0);
    }
    Vec3 goal = level_centre(monster->next);
    walk_toward(beat, monster, goal, beat->balance->monster.return_speed);
    return cell_equals(monster->next, monster->planned_from) &&
           flat_distance(monster->body.feet, goal) < 0.1f;
}

static bool is_roaming(const Monster *monster) {
    return monster->mode != MONSTER_IDLE && monster->mode != MONSTER_DEAD;
}

// The push is a little askew, so that two who meet head-on in a passage slip past each other.
void monsters_keep_apart(const Beat *beat) {
    const float askew = 0.5f;
    Round *round = beat->round;
    for (int i = 0; i < round->monster_count; i++) {
        Walker *one = &round->monsters[i].body;
        for (int k = 0; k < i && is_roaming(&round->monsters[i]); k++) {
            Walker *other = &round->monsters[k].body;
            if (fabsf(one->feet.x - other->feet.x) >= ELBOW_ROOM ||
                !is_roaming(&round->monsters[k])) {
                continue;
            }
            float overlap = ELBOW_ROOM - flat_distance(one->feet, other->feet);
            if (overlap > 0) {
                Vec3 push = vec3_scale(direction_of(yaw_to(other->feet, one->feet) + askew, 0),
                                       glm_min(overlap / 2, RADIUS / 4));
                walker_move(one, beat->grid, RADIUS, push);
                walker_move(other, beat->grid, RADIUS, vec3_scale(push, -1));
            }
        }
    }
}
