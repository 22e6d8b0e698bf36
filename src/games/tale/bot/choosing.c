#include "games/tale/bot/choosing.h"

#include "games/tale/bot/stones.h"
#include "games/tale/rules/devices/choice.h"
#include "games/tale/rules/story/journal.h"

static const float SAME_ROOM = 42; // metres
static const float FIRING_RANGE = 4;

bool choosing_is_at_hand(const Mind *mind) {
    const Device *thing = mind_thing_to_use(mind);
    return thing && thing->kind == &CHOICE &&
           flat_distance(mind->mark->feet, thing->position) < SAME_ROOM;
}

Intent choosing_think(const Mind *mind) {
    Ending ending = stones_best_ending(mind->bot, journal_pages_read(mind->state, mind->world));
    const Device *choice = choice_for(ending, mind->state, mind->world);
    if (!choice) {
        return intent_wait(mind);
    }
    Intent intent = {.look_at = vec3_raised(choice->position, CHOICE_HEIGHT)};
    bool is_there = choice->is_shot
                        ? flat_distance(mind->mark->feet, choice->position) < FIRING_RANGE
                        : device_to_use(mind->mark, mind->state, mind->world) == choice;
    if (!is_there) {
        intent.move = intent_run_to(mind, choice->position).move;
    } else if (!choice->is_shot) {
        intent.buttons = BUTTON_USE;
    } else if (choice_is_aimed_at(choice, mind->mark, mind->state, mind->world)) {
        intent.buttons = BUTTON_FIRE;
    }
    return intent;
}
