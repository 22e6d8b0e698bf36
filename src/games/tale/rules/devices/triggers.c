// Devices that move the story on as their wire comes on: checkpoints, cutscenes, a vanishing and
// a vista.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/wires.h"

// `busy` is what the wire was in the tick before.
static bool fires(const TaleTick *tick, const Device *trigger) {
    DeviceState *now = tick_device(tick, trigger);
    bool is_fed = wire_is_on(trigger->when, tick->state, tick->world);
    bool is_due = is_fed && !now->busy && (trigger->repeats || !now->on);
    now->busy = is_fed;
    now->on |= is_due;
    return is_due;
}

static bool read_checkpoint(LevelReader *reader, Device *checkpoint) {
    Placement place = {.is_optional = true};
    bool is_read =
        reader_read_placed(reader, &place,
                           PROPERTIES(CONDITION("when", &checkpoint->when, .required = true),
                                      SWITCH("repeats", &checkpoint->repeats)));
    checkpoint->has_position = place.is_given;
    checkpoint->position = place.spot.feet;
    checkpoint->yaw = place.spot.yaw;
    return is_read && (!place.is_given || reader_check_ground(reader, place.spot.feet));
}

static void step_checkpoint(const TaleTick *tick, const Device *checkpoint) {
    if (fires(tick, checkpoint)) {
        story_keep_checkpoint(tick);
        if (checkpoint->has_position) {
            tick->state->checkpoint = (Spot){checkpoint->position, checkpoint->yaw};
        }
    }
}

const DeviceKind CHECKPOINT = {"checkpoint", OUTPUTS("reached"), read_checkpoint,
                               .step = step_checkpoint, .is_nowhere = true};

static bool read_scene(LevelReader *reader, Device *scene) {
    bool opens_dials = false;
    if (!reader_read(reader, PROPERTIES(CONDITION("when", &scene->when, .required = true),
                                        SWITCH("dials", &opens_dials))) ||
        !reader_find_scene(reader, scene->name, &scene->scene)) {
        return false;
    }
    reader->world->scenes[scene->scene].opens_dials |= opens_dials;
    return true;
}

// Of two that are due together, the second follows the first.
static void step_scene(const TaleTick *tick, const Device *scene) {
    if (tick->state->phase == PHASE_PLAY && fires(tick, scene)) {
        story_show_scene(tick->state, scene->scene);
    }
}

const DeviceKind SCENE = {"scene", OUTPUTS("seen"), read_scene, .step = step_scene,
                          .is_nowhere = true};

static bool read_vanishing(LevelReader *reader, Device *vanishing) {
    return reader_read(reader, PROPERTIES(CONDITION("when", &vanishing->when, .required = true)));
}

// A building that stands `until` it glows, and sinks.
static void step_vanishing(const TaleTick *tick, const Device *vanishing) {
    if (fires(tick, vanishing)) {
        tick_emit(tick, EVENT_TEMPLE_VANISHED, tick->mark->feet);
    }
}

const DeviceKind VANISHING = {"vanishing",        OUTPUTS("begun"),
                              read_vanishing,     .step = step_vanishing,
                              .is_nowhere = true, .is_scenery = true};

static bool read_vista(LevelReader *reader, Device *vista) {
    vista->travel = 1;
    vista->seconds = 600;
    return reader_read(reader,
                       PROPERTIES(CONDITION("when", &vista->when, .required = true),
                                  POINT("sail", &vista->position, .given = &vista->has_position)));
}

// Its `lift` is how far the mist has cleared, from 0 to 1, and its `time` how long it has been
// clear.
static void step_vista(const TaleTick *tick, const Device *vista) {
    const float clearing_seconds = 4;
    if (fires(tick, vista)) {
        tick_emit(tick, EVENT_VISTA_OPENED, tick->mark->feet);
    }
    DeviceState *now = tick_device(tick, vista);
    now->lift = approach(now->lift, now->busy, TICK_SECONDS / clearing_seconds);
    now->time = now->lift > 0 ? glm_min(now->time + TICK_SECONDS, vista->seconds) : 0;
}

const DeviceKind VISTA = {"vista", OUTPUTS("seen", "open"), read_vista, .step = step_vista,
                          .is_nowhere = true};
