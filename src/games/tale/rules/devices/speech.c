// A line that is said in play, once, when its wire comes on.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/wires.h"

static bool read_speech(LevelReader *reader, Device *speech) {
    Word speaker = {0};
    Word say = {0};
    speech->seconds = 4;
    if (!reader_read(reader, PROPERTIES(WORD("by", &speaker, .required = true),
                                        WORD("say", &say, .required = true),
                                        CONDITION("when", &speech->when, .required = true),
                                        NUMBER("seconds", &speech->seconds, 1, 60)))) {
        return false;
    }
    speech->prompt = reader_words(reader, speaker, NULL);
    speech->writing = reader_words(reader, say, NULL);
    return true;
}

const Device *speech_now(const TaleState *state, const TaleWorld *world) {
    EACH_DEVICE(device, world, state_level(state, world)) {
        if (device->kind == &SPEECH && device_state(state, world, device).busy) {
            return device;
        }
    }
    return NULL;
}

// Nobody interrupts: a line waits for the one that is being said, and once begun it is finished.
static void step_speech(const TaleTick *tick, const Device *speech) {
    DeviceState *now = tick_device(tick, speech);
    if (now->busy) {
        now->time = glm_min(now->time + TICK_SECONDS, speech->seconds);
        now->on = now->time == speech->seconds;
        now->busy = !now->on;
    } else if (!now->on && wire_is_on(speech->when, tick->state, tick->world) &&
               !speech_now(tick->state, tick->world)) {
        *now = (DeviceState){.busy = true};
    }
}

const DeviceKind SPEECH = {"speech", OUTPUTS("said", "speaking"), read_speech, .step = step_speech,
                           .is_nowhere = true};
