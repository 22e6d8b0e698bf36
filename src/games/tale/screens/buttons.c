// Which buttons the thumbs are given. Use needs no line here, since its prompts name it.
#include "games/tale/rules/gun.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/screens/screens.h"

static int when(bool holds, Action action) {
    return holds ? action_bit(action) : 0;
}

void tale_offer_buttons(const Run *run, Thumbs *thumbs) {
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    const Mark *mark = state->marks;
    bool is_armed = !state_level(state, world)->has_lamp;
    bool has_room = mark->gun.shells < (int)state_gun(state, world)->shells &&
                    mark->gun.action != GUN_RELOADING;
    thumbs->offered |= when(is_armed, ACTION_FIRE) | when(is_armed && has_room, ACTION_RELOAD) |
                       when(is_armed || mark->crouched, ACTION_CROUCH) |
                       when(state->play_ticks > 0 && is_armed, ACTION_MAP) |
                       when(state->echoes_allowed > 0, ACTION_THREAD) |
                       when(state->can_trade && echoes_count(state) > 0, ACTION_TRADE);
    thumbs->lit |=
        when(mark->crouched, ACTION_CROUCH) | when(spool_is_tied(state->spools), ACTION_THREAD);
}
