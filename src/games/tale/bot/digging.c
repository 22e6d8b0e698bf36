#include "games/tale/bot/digging.h"

#include "games/tale/rules/devices/figure.h"
#include "games/tale/rules/story/goals.h"

static const float STROLL = 0.55f; // of his walking pace
static const float THERE = 0.5f;   // metres
static const float ARMS_LENGTH = 2;

// It stands where it is told, and looks at whoever is there.
Intent digging_think(const Mind *mind) {
    Intent intent = intent_wait(mind);
    const Device *thing = mind->goal ? mind_thing_to_use(mind) : NULL;
    Vec3 feet = mind->mark->feet;
    Vec3 place = mind->goal ? goal_destination(mind->goal, mind->state, mind->world, feet) : feet;
    if (thing) {
        intent = intent_use(mind, thing);
        intent.move = flat_distance(feet, place) > ARMS_LENGTH
                          ? vec3_scale(intent_steer(mind, intent.move), STROLL)
                          : v3(0, 0, 0);
        return intent;
    }
    if (flat_distance(feet, place) > THERE) {
        intent.move = vec3_scale(intent_run_to(mind, place).move, STROLL);
    }
    EACH_DEVICE(device, mind->world, mind->level) {
        if (device->kind == &FIGURE) {
            intent.look_at =
                vec3_raised(figure_acting(device, mind->state, mind->world).feet, 1.3f);
        }
    }
    return intent;
}
