// A caged ember cannot be hurt, and spits at whoever is nearest. A cresset is lit by a fireball.
// A melting is the temple's own end.
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/devices/works.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"
#include "games/tale/rules/wires.h"

static const float CAGE_RADIUS = 1.25f;
static const float CATCHES_WITHIN = 1.5f; // metres from a cresset's bowl

static bool add_ironwork(LevelReader *reader, const Device *device, float radius) {
    Solid bars = solid_cylinder(vec3_raised(device->position, -1), radius, 4, SURFACE_STONE);
    bars.passes_shots = true;
    return reader_add_solid(reader, bars) && reader_keep_clear(reader, device->position, 3);
}

static bool read_cage(LevelReader *reader, Device *cage) {
    cage->radius = 14;
    cage->seconds = 1.8f;
    cage->travel = TAU;
    return device_read_placed(reader, cage,
                              PROPERTIES(NUMBER("radius", &cage->radius, 2, 40),
                                         NUMBER("seconds", &cage->seconds, 1, 60),
                                         CONDITION("when", &cage->when))) &&
           add_ironwork(reader, cage, CAGE_RADIUS);
}

static const Mark *nearest_in_sight(const TaleTick *tick, const Device *cage, Vec3 eye) {
    const Mark *nearest = NULL;
    float least = device_is_ready(cage, tick->state, tick->world) ? cage->radius : 0;
    EACH_BODY(body, tick->state) {
        const Mark *mark = &tick->state->marks[body];
        float distance = flat_distance(mark->feet, eye);
        if (mark->health > 0 && distance < least &&
            place_line_is_clear(&tick->place, eye, mark_chest(mark))) {
            nearest = mark;
            least = distance;
        }
    }
    return nearest;
}

static void watch(const TaleTick *tick, const Device *cage) {
    DeviceState *now = tick_device(tick, cage);
    Vec3 eye = vec3_raised(cage->position, CAGE_MOUTH_HEIGHT);
    const Mark *mark = nearest_in_sight(tick, cage, eye);
    if (mark && !now->on) {
        tick_report(tick, (Event){EVENT_CRITTER_ALERTED, eye, .amount = BREED_EMBER});
    }
    now->on = mark != NULL;
    now->time = mark ? now->time + TICK_SECONDS : 0;
    if (!mark) {
        return;
    }
    float yaw = angle_approach(cage_yaw(*now), yaw_to(eye, mark->feet),
                               tick->tuning->critter.turn_rate * DEGREES * TICK_SECONDS);
    now->lift = glm_clamp(angle_wrap(yaw) + PI, 0, TAU);
    if (just_passed(now->time, cage->seconds - CAGE_WIND_UP)) {
        tick_report(tick, (Event){EVENT_CRITTER_WOUND_UP, eye, .amount = BREED_EMBER});
    }
    if (now->time >= cage->seconds) {
        Vec3 aim = direction_of(yaw, pitch_to(eye, mark_chest(mark)));
        missiles_spit_fireball(tick->state, vec3_along(eye, aim, CAGE_RADIUS),
                               vec3_scale(aim, tick->tuning->fireball.speed));
        tick_report(tick, (Event){EVENT_FIREBALL_THROWN, eye, .amount = BREED_EMBER});
        now->time = 0;
    }
}

const DeviceKind CAGE = {"cage", OUTPUTS("roused"), read_cage, .step = watch};

static bool read_cresset(LevelReader *reader, Device *cresset) {
    cresset->travel = 1;
    return device_read_placed(reader, cresset,
                              PROPERTIES(NUMBER("seconds", &cresset->seconds, 0.5f, 3600),
                                         SWITCH("tinder", &cresset->needs_flame),
                                         CONDITION("when", &cresset->when))) &&
           add_ironwork(reader, cresset, 0.45f);
}

static bool has_passed_through_echo(const TaleState *state, const Missile *ball) {
    Vec3 origin = vec3_along(ball->position, vec3_normalize(ball->velocity), -ball->flown);
    bool has = false;
    EACH_BODY(body, state) {
        const Mark *echo = &state->marks[body];
        has |= mark_is_echo(state, echo) &&
               mark_distance(echo, nearest_on_segment(origin, ball->position, mark_chest(echo))) <
                   CATCHES_WITHIN;
    }
    return has;
}

// Without `seconds`, it burns for good. Its `lift` is the height of its flame, and it is `busy` if
// the last fireball failed to light it.
static void burn(const TaleTick *tick, const Device *cresset) {
    DeviceState *now = tick_device(tick, cresset);
    TaleState *state = tick->state;
    Vec3 bowl = vec3_raised(cresset->position, CRESSET_HEIGHT);
    bool is_fed = wire_is_on(cresset->when, state, tick->world);
    for (Missile *ball = state->fireballs; ball < state->fireballs + state->fireball_count;
         ball++) {
        if (cresset->when.count == 0 && vec3_distance(ball->position, bowl) < CATCHES_WITHIN) {
            is_fed |= !cresset->needs_flame || has_passed_through_echo(state, ball);
            now->busy = !is_fed;
            ball->flown = tick->tuning->fireball.range; // so it bursts here
        }
    }
    now->time = is_fed ? cresset->seconds : glm_max(now->time - TICK_SECONDS, 0);
    bool burns = is_fed || (now->on && (cresset->seconds == 0 || now->time > 0));
    if (burns != now->on) {
        tick_emit(tick, burns ? EVENT_FLAME_TAKEN : EVENT_FLAME_GUTTERED, bowl);
    }
    now->on = burns;
    now->lift = approach(now->lift, burns, 3 * TICK_SECONDS);
}

const DeviceKind CRESSET = {"cresset", OUTPUTS("burning", "scorched"), read_cresset, .step = burn};

static bool read_melt(LevelReader *reader, Device *melt) {
    melt->seconds = 30;
    return reader_read(reader, PROPERTIES(CONDITION("when", &melt->when, .required = true),
                                          NUMBER("seconds", &melt->seconds, 1, 3600)));
}

static void melt_on(const TaleTick *tick, const Device *melt) {
    DeviceState *now = tick_device(tick, melt);
    now->on |= wire_is_on(melt->when, tick->state, tick->world);
    now->time = now->on ? approach(now->time, melt->seconds, TICK_SECONDS) : 0;
}

const DeviceKind MELT = {"melting", OUTPUTS("begun"), read_melt, .step = melt_on,
                         .is_nowhere = true};
