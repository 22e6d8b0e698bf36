// Ivy's spool, with her thread tied to its peg, for Mark to pick up.
#include "games/tale/rules/devices/device.h"

static bool read_spool(LevelReader *reader, Device *spool) {
    Vec3 peg = {0};
    if (!device_read_placed(reader, spool,
                            PROPERTIES(POINT("tied", &peg, .required = true),
                                       CONDITION("while", &spool->exists),
                                       CONDITION("when", &spool->when)))) {
        return false;
    }
    spool->low = level_ground(reader->level, peg);
    spool->prompt = (Words){"use.spool"};
    return true;
}

static void take(const TaleTick *tick, const Device *spool) {
    tick_device(tick, spool)->on = true;
}

static bool is_taken(const Device *spool, DeviceState state) {
    (void)spool;
    return state.on;
}

const DeviceKind SPOOL = {"spool", OUTPUTS("taken"), read_spool, .use = take, .is_spent = is_taken};
