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

static bool is_unread_here(const Mind *mind, int page) {
    return journal_stone(mind->world, page)->level == mind->state->level &&
           !journal_has_read(mind->state, mind->world, page);
}

const Device *stones_wanted(const Mind *mind) {
    const TaleState *state = mind->state;
    const TaleWorld *world = mind->world;
    int read = journal_pages_read(state, world);
    if (read >= journal_pages_needed(mind->bot->plan.ending)) {
        return NULL;
    }
    int within_reach = 0;
    for (int page = 0; page < world->stone_count; page++) {
        within_reach +=
            journal_has_read(state, world, page) || !journal_page_is_lost(state, world, page);
    }
    bool wants_more = read < journal_pages_needed(stones_best_ending(mind->bot, within_reach));
    for (int page = 0; page < world->stone_count && wants_more; page++) {
        if (is_unread_here(mind, page) &&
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
        if (is_unread_here(mind, page) &&
            (mind->level->temple ? sketch_has_seen(&mind->bot->mazes[stone->level].sketch,
                                                   temple_cell_at(stone->position))
                                 : mind_notices(mind, stone, 1.5f, STONE_SIGHT))) {
            chosen = chosen ? chosen : stone;
        }
    }
    return chosen;
}
