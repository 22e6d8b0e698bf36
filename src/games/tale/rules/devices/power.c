// Gives Mark a use of the thread, for the rest of the game.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/wires.h"

static bool read_power(LevelReader *reader, Device *power) {
    bool has_thread = false;
    bool has_second = false;
    if (!reader_read(reader,
                     PROPERTIES(SWITCH("thread", &has_thread), SWITCH("second_echo", &has_second),
                                SWITCH("trade", &power->power.trades),
                                CONDITION("when", &power->when)))) {
        return false;
    }
    power->power.echoes = has_second ? MAX_ECHOES : 1;
    return has_thread || has_second || power->power.trades ||
           reader_fail(reader, "a power needs \"thread\", \"second_echo\" or \"trade\"");
}

static void grant(const TaleTick *tick, const Device *power) {
    TaleState *state = tick->state;
    DeviceState *now = tick_device(tick, power);
    if (now->on || !wire_allows(power->when, state, tick->world)) {
        return;
    }
    now->on = true;
    if (power->power.echoes > state->echoes_allowed || power->power.trades > state->can_trade) {
        tick_emit(tick, EVENT_POWER_GAINED, tick->mark->feet);
    }
    state->echoes_allowed = int_max(state->echoes_allowed, power->power.echoes);
    state->can_trade |= power->power.trades;
}

const DeviceKind POWER = {"power", OUTPUTS("given"), read_power, .step = grant, .is_nowhere = true};
