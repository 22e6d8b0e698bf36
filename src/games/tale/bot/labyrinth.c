#include "games/tale/bot/labyrinth.h"

#include "games/tale/bot/fight.h"
#include "games/tale/bot/footholds.h"
#include "games/tale/bot/skirmish.h"
#include "games/tale/bot/stones.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/goals.h"

#include <string.h>

enum { MOSS_WALK = 20 }; // cells
static const Cell NOWHERE = {-1, -1};
static const float STANDING_ROOM = 1.85f;

Maze labyrinth_new_maze(Arena *arena, const Level *level, bool is_casual) {
    Maze maze = {level->temple->map.grid,
                 .postures = ARENA_NEW(arena, uint8_t, level->device_count + 1),
                 .field_goal = NOWHERE, .chosen_in = NOWHERE};
    size_t cells = (size_t)maze.grid.width * (size_t)maze.grid.height;
    maze.grid.solid = memcpy(ARENA_NEW(arena, bool, cells), maze.grid.solid, cells);
    if (maze.grid.ledges) {
        maze.grid.ledges = memcpy(ARENA_NEW(arena, uint8_t, cells), maze.grid.ledges, cells);
    }
    if (is_casual) {
        maze.sketch = sketch_new(arena, &maze.grid);
    } else {
        maze.field = path_field_new(arena, &maze.grid);
    }
    return maze;
}

static bool stops_its_cell(const Device *urn) {
    return urn->kind == &URN &&
           flat_distance(urn->position, temple_centre(temple_cell_at(urn->position))) < urn->radius;
}

// A door is heard as it opens, so the casual bot knows of that too.
static void note_ways(const Mind *mind, Maze *maze) {
    if (!footholds_chart(mind, maze)) {
        return;
    }
    maze->field_goal = maze->chosen_in = maze->sketch.planned_in = NOWHERE;
    EACH_DEVICE(door, mind->world, mind->level) {
        if (door->kind == &DOOR || door->kind == &BARRIER || stops_its_cell(door)) {
            int index = grid_index(&maze->grid, temple_cell_at(door->position));
            maze->grid.solid[index] = !device_state(mind->state, mind->world, door).on;
            if (mind->bot->plan.casual) {
                maze->sketch.grid.solid[index] = maze->grid.solid[index];
            }
        }
    }
}

static Vec3 destination_of(const Mind *mind) {
    const Device *device = goal_device(mind->goal, mind->world);
    return device && device->kind == &EXIT
               ? device->exit.front
               : goal_destination(mind->goal, mind->state, mind->world, mind->mark->feet);
}

// Steps into `next` on the way to `goal`. It uses what stands against a wall from within its cell,
// and what stands in the middle from the cell before.
static Intent walk(const Mind *mind, const Device *stone, Cell goal, Cell next) {
    const Temple *temple = mind->level->temple;
    const Device *thing = mind_thing_to_use(mind);
    Cell here = temple_cell_at(mind->mark->feet);
    Vec3 destination = destination_of(mind);
    bool is_for_goal = cell_equals(goal, temple_cell_at(destination));
    if (stone && cell_equals(here, goal)) {
        return intent_use(mind, stone);
    }
    if (thing && !thing->is_against_wall && cell_equals(next, temple_cell_at(destination))) {
        return intent_use(mind, thing);
    }
    if (is_for_goal && mind->goal->verb != GOAL_GUARD && cell_equals(next, here)) {
        return intent_finish(mind, destination); // or, with no way on foot, as from a lift
    }
    Intent intent = intent_run_to(mind, temple_centre(next));
    float ceiling =
        glm_min(temple_heights(temple, here).ceiling, temple_heights(temple, next).ceiling);
    intent.buttons |= ceiling - mind->mark->feet.y < STANDING_ROOM ? BUTTON_CROUCH : 0;
    return intent;
}

static Intent take_shortest_way(const Mind *mind, Maze *maze) {
    const Device *stone = stones_wanted(mind);
    Cell goal = temple_cell_at(stone ? stone->position : destination_of(mind));
    if (!cell_equals(goal, maze->field_goal)) {
        path_field_fill(&maze->field, &maze->grid, goal);
        maze->field_goal = goal;
    }
    return walk(mind, stone, goal,
                path_next(&maze->field, &maze->grid, temple_cell_at(mind->mark->feet)));
}

// What it has seen on a height, or over water, it may not yet know how to get to.
static bool knows_the_way(Sketch *sketch, Cell here, Cell goal) {
    return sketch_has_seen(sketch, goal) &&
           (cell_equals(here, goal) || !cell_equals(sketch_next(sketch, here, goal), here));
}

static Cell choose_destination(const Mind *mind, Sketch *sketch, Cell here) {
    const Device *thing = mind_thing_to_use(mind);
    Cell goal = temple_cell_at(destination_of(mind));
    Cell found = goal;
    if (mind_health_share(mind) < BOT_HURT_SHARE &&
        sketch_find(sketch, &mind->level->temple->map, here, TILE_HEALING_MOSS, MOSS_WALK,
                    &found)) {
        return found;
    }
    // It heeds the compass where that points, and the exit's warning of stones left inside.
    bool wants_more = thing && thing->kind == &EXIT && stones_wanted(mind);
    bool is_led = !mind->goal->is_unmarked && !wants_more;
    if (!knows_the_way(sketch, here, goal) || wants_more) {
        sketch_frontier(sketch, here, is_led ? &goal : NULL, &found);
    }
    return found;
}

static Intent explore(const Mind *mind, Maze *maze) {
    Sketch *sketch = &maze->sketch;
    Cell here = temple_cell_at(mind->mark->feet);
    sketch_look(sketch, &maze->grid, mind->mark, &mind->place);
    if (temple_map_tile(&mind->level->temple->map, here) == TILE_HEALING_MOSS &&
        mind_health_share(mind) < 1 && mind->world->tuning.moss_healing > 0) {
        return intent_wait(mind);
    }
    // It may have believed a creature to be in a wall.
    if (!cell_equals(here, maze->chosen_in) || grid_is_solid(&maze->grid, maze->destination) ||
        sketch_has_seen(sketch, maze->destination)) {
        maze->destination = choose_destination(mind, sketch, here);
        maze->chosen_in = here;
    }
    const Device *stone = stones_seen(mind);
    stone = stone && knows_the_way(sketch, here, temple_cell_at(stone->position)) ? stone : NULL;
    Cell goal = stone ? temple_cell_at(stone->position) : maze->destination;
    return walk(mind, stone, goal, sketch_next(sketch, here, goal));
}

// It may well be a short cut.
static bool sees_door_opening(const Mind *mind) {
    bool sees = false;
    EACH_DEVICE(door, mind->world, mind->level) {
        sees |= door->kind == &DOOR && device_state(mind->state, mind->world, door).busy &&
                vec3_distance(door->position, mind->mark->feet) < 4 * TEMPLE_CELL &&
                door->seconds < 2 && device_is_ready(door, mind->state, mind->world);
    }
    return sees;
}

Intent labyrinth_think(const Mind *mind) {
    Maze *maze = &mind->bot->mazes[mind->state->level];
    if (!mind->goal || sees_door_opening(mind)) {
        return skirmish(mind, intent_wait(mind));
    }
    if (mind->goal->verb == GOAL_SLAY && mind->guardian && fight_is_on(mind)) {
        return skirmish(mind, fight_heed_warnings(mind, fight(mind)));
    }
    note_ways(mind, maze);
    Cell foothold = footholds_nearest(mind, &maze->grid);
    if (!cell_equals(foothold, temple_cell_at(mind->mark->feet)) &&
        !cell_equals(temple_cell_at(destination_of(mind)), temple_cell_at(mind->mark->feet))) {
        return skirmish(mind, intent_run_to(mind, temple_centre(foothold)));
    }
    Intent intent = mind->bot->plan.casual ? explore(mind, maze) : take_shortest_way(mind, maze);
    intent.buttons |= footholds_is_at_rockfall(mind) ? BUTTON_CROUCH : 0;
    return skirmish(mind, footholds_heed_hammers(mind, intent));
}
