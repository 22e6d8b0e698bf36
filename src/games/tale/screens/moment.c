#include "games/tale/screens/screens.h"

Moment moment_of(const Instant *instant) {
    return (Moment){instant->before, instant->state, instant->share,
                    instant->yaw,    instant->pitch, instant->camera};
}
