#include "games/tale/bot/stones.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/story/journal.h"

static const float STONE_SIGHT = 25;
static const float NO_DETOUR = 25; // metres

Ending stones_best_ending(const Bot *bot, int pages) {
    Ending ending = bot->plan.ending;
    while (journal_pages_needed(ending) > pages) {
        ending = ending == ENDING_SHATTER ? ENDING_MERCY : ENDING_LEAVE;
    }
    return ending;
}

static const Goal *next_beacon_goal(const Mind *mind) {
    const Goal *goal = goal_now(mind->state, mind->world);
    while (goal &&
           !(goal_device(goal, mind->world) && goal_device(goal, mind->world)->kind == &BEACON)) {
        goal = goal_next(goal, mind->state, mind->world);
    }
    return goal;
}

// Whether it lies before the next beacon, so that fetching it now is no detour. A cave has no way
// back, so there it must be near.
static bool is_on_the_way(const Mind *mind, Vec3 stone) {
    const Goal *goal = next_beacon_goal(mind);
    bool is_near = flat_distance(stone, mind->mark->feet) < NO_DETOUR;
    if (!goal || goal->verb == GOAL_GUARD) {
        return !goal && (is_near || !mind->level->cave);
    }
    const Temple *temple = mind->level->temple;
    return temple ? temple_map_wing(&temple->map, temple_cell_at(stone)) <=
                        temple_map_wing(&temple->map,
                                        temple_cell_at(goal_device(goal, mind->world)->position))
                  : is_near;
}

// One behind a puzzle is fetched only by the level's solution to that.
static bool is_there_to_read(const Mind *mind, int page) {
    const Device *stone = journal_stone(mind->world, page);
    bool is_plain = stone->level == mind->state->level;
    for (int i = 0; i < mind->level->solution_count; i++) {
        const Source *solved = mind->level->solutions[i].stone;
        is_plain &= !solved || solved->index != device_index(mind->world, stone);
    }
    return is_plain && !journal_has_read(mind->state, mind->world, page);
}

static bool wants_more(const Mind *mind) {
    const TaleState *state = mind->state;
    const TaleWorld *world = mind->world;
    int read = journal_pages_read(state, world);
    if (read >= journal_pages_needed(mind->bot->plan.ending)) {
        return false;
    }
    int within_reach = 0;
    for (int page = 0; page < world->stone_count; page++) {
        within_reach +=
            journal_has_read(state, world, page) || !journal_page_is_lost(state, world, page);
    }
    return read < journal_pages_needed(stones_best_ending(mind->bot, within_reach));
}

bool stones_is_wanted(const Mind *mind, const Device *stone) {
    return !device_state(mind->state, mind->world, stone).on && wants_more(mind);
}

const Device *stones_wanted(const Mind *mind) {
    const TaleWorld *world = mind->world;
    for (int page = wants_more(mind) ? 0 : world->stone_count; page < world->stone_count; page++) {
        if (is_there_to_read(mind, page) &&
            is_on_the_way(mind, journal_stone(world, page)->position)) {
            return journal_stone(world, page);
        }
    }
    return NULL;
}

const Device *stones_seen(const Mind *mind) {
    const Device *chosen = NULL;
    for (int page = 0; page < mind->world->stone_count; page++) {
        const Device *stone = journal_stone(mind->world, page);
        if (is_there_to_read(mind, page) &&
            (mind->level->temple ? sketch_has_seen(&mind->bot->mazes[stone->level].sketch,
                                                   temple_cell_at(stone->position))
                                 : mind_notices(mind, stone, 1.5f, STONE_SIGHT))) {
            chosen = chosen ? chosen : stone;
        }
    }
    return chosen;
}
