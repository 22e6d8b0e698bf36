#include "games/tale/rules/story/prologue.h"

#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/wires.h"

const Device *prologue_exit(const Level *level, const TaleWorld *world) {
    EACH_DEVICE(device, world, level) {
        if (device->exit.ends_prologue) {
            return device;
        }
    }
    return NULL;
}

void prologue_step(const TaleTick *tick) {
    const Device *exit = prologue_exit(state_level(tick->state, tick->world), tick->world);
    if (!exit || tick->state->phase != PHASE_PLAY) {
        return;
    }
    DeviceState *now = tick_device(tick, exit);
    if (now->time > 0 || wire_is_on(exit->when, tick->state, tick->world)) {
        now->time = glm_min(now->time + TICK_SECONDS, exit->seconds);
    }
    if (now->time == exit->seconds || tick->input.command == COMMAND_CONTINUE) {
        now->time = 0;
        story_go_through(tick, exit);
    }
}
