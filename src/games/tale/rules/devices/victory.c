// Wins the game without an exit.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/wires.h"

static bool read_victory(LevelReader *reader, Device *victory) {
    victory->exit.level = NO_LEVEL;
    return reader_read(reader, PROPERTIES(CONDITION("when", &victory->when),
                                          SWITCH("cleared", &victory->waits))) &&
           (victory->waits || victory->when.count > 0 ||
            reader_fail(reader, "a victory needs \"when\" and a wire, or \"cleared\""));
}

static void step_victory(const TaleTick *tick, const Device *victory) {
    bool is_won = tick->state->phase == PHASE_PLAY && tick->mark->health > 0 &&
                  wire_allows(victory->when, tick->state, tick->world);
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        is_won &=
            !victory->waits || actor->mode == MODE_DEAD || actor_kind(actor)->role == ROLE_LURKER;
    }
    if (is_won) {
        story_go_through(tick, victory);
    }
}

const DeviceKind VICTORY = {"victory", OUTPUTS("won"), read_victory, .step = step_victory,
                            .is_nowhere = true};
