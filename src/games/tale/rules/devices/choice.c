#include "games/tale/rules/devices/choice.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/journal.h"
#include "games/tale/rules/story/travel.h"

static const float SHOT_RANGE = 12;
static const float SHOT_RADIUS = 0.6f;
static const float CLICK_SECONDS = 0.5f; // of the bird's key

static bool read_choice(LevelReader *reader, Device *choice) {
    Word say = {0};
    choice->seconds = 3;
    if (!device_read_placed(reader, choice,
                            PROPERTIES(WORD("say", &say, .required = true),
                                       CONDITION("while", &choice->exists),
                                       SWITCH("shot", &choice->is_shot),
                                       NUMBER("seconds", &choice->seconds, 1, 20)))) {
        return false;
    }
    for (Ending ending = ENDING_LEAVE; ending < ENDING_COUNT; ending++) {
        if (word_is(choice->name, ENDING_NAMES[ending])) {
            choice->scene = SCENE_LEAVE + (int)(ending - ENDING_LEAVE);
        }
    }
    choice->writing = reader_words(reader, say, NULL);
    choice->prompt = (Words){"use.choice"};
    return choice->scene != NO_SCENE ||
           word_error(reader->problems, choice->name,
                      "a choice has the name of its ending: leave, reverse, mercy or shatter");
}

const Device *choice_for(Ending ending, const TaleState *state, const TaleWorld *world) {
    EACH_DEVICE(device, world, state_level(state, world)) {
        if (device->kind == &CHOICE && choice_ending(device) == ending &&
            device_exists(device, state, world)) {
            return device;
        }
    }
    return NULL;
}

bool choice_is_aimed_at(const Device *choice, const Mark *mark, const TaleState *state,
                        const TaleWorld *world) {
    Vec3 eye = mark_eye(mark);
    Vec3 middle = vec3_raised(choice->position, CHOICE_HEIGHT);
    Vec3 farthest = vec3_along(eye, direction_of(mark->yaw, mark->pitch), SHOT_RANGE);
    Place place = state_place(state, world);
    return choice->is_shot &&
           vec3_distance(nearest_on_segment(eye, farthest, middle), middle) < SHOT_RADIUS &&
           place_line_is_clear(&place, eye, vec3_toward(middle, eye, 2 * SHOT_RADIUS));
}

static bool is_offered(const Device *choice, const TaleState *state, const TaleWorld *world) {
    return journal_offers(state, world, choice_ending(choice));
}

static bool is_held(const TaleTick *tick, const Device *choice) {
    const Mark *mark = tick->mark;
    if (!(mark->held_buttons & (choice->is_shot ? BUTTON_FIRE : BUTTON_USE)) ||
        !device_exists(choice, tick->state, tick->world) ||
        !is_offered(choice, tick->state, tick->world)) {
        return false;
    }
    return choice->is_shot ? choice_is_aimed_at(choice, mark, tick->state, tick->world)
                           : device_to_use(mark, tick->state, tick->world) == choice;
}

bool choice_holds_gun(const TaleTick *tick) {
    bool holds = false;
    EACH_DEVICE(device, tick->world, tick->level) {
        holds |= device->kind == &CHOICE && device->is_shot && is_held(tick, device);
    }
    return holds && tick->mark->gun.action == GUN_READY;
}

bool choice_is_put(const TaleState *state, const TaleWorld *world) {
    bool is_put = false;
    bool is_begun = false;
    EACH_DEVICE(device, world, state_level(state, world)) {
        is_put |= device->kind == &CHOICE && device_exists(device, state, world);
        is_begun |= device->kind == &CHOICE && device_state(state, world, device).busy;
    }
    return state->phase == PHASE_SCENE ? state->scene == SCENE_ENDING
                                       : state->phase == PHASE_PLAY && is_put && !is_begun;
}

// Letting go takes it all back.
static void step_choice(const TaleTick *tick, const Device *choice) {
    DeviceState *now = tick_device(tick, choice);
    Ending ending = choice_ending(choice);
    now->busy = tick->state->phase == PHASE_PLAY && is_held(tick, choice);
    now->time = now->busy ? glm_min(now->time + TICK_SECONDS, choice->seconds) : 0;
    if (now->busy && (ending == ENDING_REVERSE || ending == ENDING_MERCY) &&
        fmodf(now->time, CLICK_SECONDS) < TICK_SECONDS) {
        tick_emit(tick, EVENT_DIAL_TURNED, choice->position);
    }
    if (now->time == choice->seconds) {
        now->on = true;
        if (choice->is_shot) {
            tick_emit(tick, EVENT_FIRED, mark_eye(tick->mark));
            tick_emit(tick, EVENT_BARRIER_FELL, choice->position);
        }
        tick->state->ending = ending;
        story_show_scene(tick->state, choice->scene);
    }
}

// A press alone does nothing: it is the holding that counts.
static void begin(const TaleTick *tick, const Device *choice) {
    (void)tick, (void)choice;
}

static bool is_for_the_gun(const Device *choice, DeviceState state) {
    (void)state;
    return choice->is_shot;
}

const DeviceKind CHOICE = {"choice",
                           OUTPUTS("made", "held"),
                           read_choice,
                           .step = step_choice,
                           .use = begin,
                           .is_spent = is_for_the_gun,
                           .allows = is_offered,
                           .reach = 0.6f,
                           .needs_player = true};
