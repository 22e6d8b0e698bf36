#include "games/tale/rules/devices/figure.h"

#include "games/tale/rules/wires.h"

static const char *const PEOPLE[PERSON_COUNT] = {"ivy", "ah_beng"};
static const float FADE_SECONDS = 1.2f;
static const float ELBOW_ROOM = 0.9f; // metres
static const float NEAR = 7;
static const float NUDGE = 9; // metres a second, for each metre too near
static const float LONGEST_WALK = 100;
static const float SIDE_STEP = 0.02f; // metres, to the left and right by turns
enum { SIDE_STEPS = 150 };
static const float ROUNDING = 0.02f; // metres, in a replay's track

static const char *read_clip(LevelReader *reader, Word clip) {
    return clip.text.start ? text_copy(reader->arena, clip.text) : "idle";
}

static bool find_creature(LevelReader *reader, Word name, const Source **creature) {
    *creature = wiring_find(&reader->wiring, name, reader->problems);
    return *creature && (((*creature)->outputs && (*creature)->kind == SOURCE_ACTORS) ||
                         word_error(reader->problems, name, "\"where\" needs a creature"));
}

static bool read_figure(LevelReader *reader, Device *figure) {
    Part *part = figure->part = ARENA_NEW(reader->arena, Part, 1);
    Word who = {0};
    Word clip = {0};
    Word creature = {0};
    if (!device_read_placed(reader, figure,
                            PROPERTIES(WORD("of", &who, .required = true),
                                       SWITCH("thread", &part->is_thread), WORD("clip", &clip),
                                       SWITCH("watching", &part->watches), WORD("where", &creature),
                                       CONDITION("while", &figure->exists))) ||
        (creature.text.start && !find_creature(reader, creature, &part->creature))) {
        return false;
    }
    while (part->person < PERSON_COUNT && !word_is(who, PEOPLE[part->person])) {
        part->person++;
    }
    part->clip = read_clip(reader, clip);
    part->has_facing = figure->has_position = true;
    figure->travel = 1;
    return (part->person < PERSON_COUNT ||
            word_error(reader->problems, who, "a figure is of ivy or of ah_beng")) &&
           reader_keep_clear(reader, figure->position, 2);
}

Vec3 figure_place(const Device *cue, const TaleState *state) {
    while (!cue->has_position) {
        cue = cue->part->previous;
    }
    return cue->part->creature ? state->actors[cue->part->creature->index].feet : cue->position;
}

float figure_facing(const Device *cue, const TaleState *state) {
    while (!cue->has_position && !cue->part->has_facing) {
        cue = cue->part->previous;
    }
    return cue->part->has_facing ? cue->yaw
                                 : yaw_to(figure_place(cue->part->previous, state), cue->position);
}

static float walk_length(const Device *cue, const TaleState *state) {
    float length =
        flat_distance(figure_place(cue->part->previous, state), figure_place(cue, state));
    return glm_min(length, LONGEST_WALK);
}

// Its way is a straight line, bent round any pillar or trunk that stands on it.
static Vec3 feet_on_way(const Device *cue, const TaleState *state, const TaleWorld *world,
                        float walked) {
    const Level *level = &world->levels[cue->level];
    Vec3 from = vec3_flat(figure_place(cue->part->previous, state));
    Vec3 to = vec3_flat(figure_place(cue, state));
    Vec3 aside = vec3_turned(flat_direction_to(from, to), PI / 2);
    Vec3 on_line = level_ground(level, vec3_toward(from, to, walked));
    Place place = level_place(level, state_devices(state));
    for (int step = 0; step < SIDE_STEPS; step++) {
        Vec3 feet = level_ground(
            level, vec3_along(on_line, aside, SIDE_STEP * (float)(step % 2 ? step : -step)));
        if (place_overlap(&place, NULL, (Body){feet, 0.25f, 1.7f, 0.8f}) <= 0) {
            return feet;
        }
    }
    return on_line;
}

Acting figure_acting(const Device *figure, const TaleState *state, const TaleWorld *world) {
    const Device *cue = figure;
    while (cue->part->next && device_state(state, world, cue->part->next).busy) {
        cue = cue->part->next;
    }
    Acting acting = {cue, figure_place(cue, state)};
    if (cue != figure) {
        DeviceState now = device_state(state, world, cue);
        acting.walked = now.lift;
        acting.is_walking = now.lift < walk_length(cue, state) - ROUNDING && !now.on;
        acting.time = now.on ? cue->seconds : now.time;
        acting.feet = acting.is_walking ? feet_on_way(cue, state, world, now.lift) : acting.feet;
    }
    return acting;
}

static void step_figure(const TaleTick *tick, const Device *figure) {
    DeviceState *now = tick_device(tick, figure);
    now->on = device_exists(figure, tick->state, tick->world);
    now->busy = now->on && flat_distance(figure_acting(figure, tick->state, tick->world).feet,
                                         tick->mark->feet) < NEAR;
    now->lift = tick->state->tick <= 1 ? now->on
                                       : approach(now->lift, now->on, TICK_SECONDS / FADE_SECONDS);
}

// One of flesh is no solid, which could shut Mark in; he only finds himself keeping his distance.
static void keep_mark_off(const TaleTick *tick, const Device *figure) {
    Mark *mark = tick->mark;
    if (figure->part->is_thread || !tick_device(tick, figure)->on) {
        return;
    }
    Vec3 feet = figure_acting(figure, tick->state, tick->world).feet;
    float overlap = ELBOW_ROOM - vec3_distance(feet, mark->feet);
    if (overlap > 0) {
        Vec3 away = flat_direction_to(feet, mark->feet);
        float lacking = NUDGE * overlap - vec3_dot(mark->velocity, away);
        mark->velocity = vec3_along(mark->velocity, away, glm_max(lacking, 0));
    }
}

const DeviceKind FIGURE = {"figure", OUTPUTS("present", "near"), read_figure,
                           .touch = keep_mark_off, .step = step_figure};

// The last cue so far of the figure of that name, which must have been read already.
static Device *find_last_cue(LevelReader *reader, Word name) {
    int index = 0;
    if (!reader_find_device(reader, name, &FIGURE, &index)) {
        return NULL;
    }
    Device *devices = reader->world->devices;
    if (!devices[index].part) {
        word_error(reader->problems, name, "a cue comes after its figure; move this down");
        return NULL;
    }
    while (devices[index].part->next) {
        index = device_index(reader->world, devices[index].part->next);
    }
    return &devices[index];
}

static bool read_cue(LevelReader *reader, Device *cue) {
    Part *part = cue->part = ARENA_NEW(reader->arena, Part, 1);
    Placement place = {.is_optional = true, .wall_offset = 1, .spot.yaw = FLT_MAX};
    Word figure = {0};
    Word clip = {0};
    part->pace = 1.3f;
    cue->seconds = 0.5f;
    if (!reader_read_placed(
            reader, &place,
            PROPERTIES(WORD("of", &figure, .required = true), CONDITION("when", &cue->when),
                       WORD("clip", &clip), SWITCH("once", &part->plays_once),
                       SWITCH("watching", &part->watches), NUMBER("pace", &part->pace, 0.3f, 4),
                       NUMBER("seconds", &cue->seconds, 0.5f, 600)))) {
        return false;
    }
    Device *previous = find_last_cue(reader, figure);
    if (!previous) {
        return false;
    }
    previous->part->next = cue;
    part->previous = previous;
    part->clip = read_clip(reader, clip);
    cue->has_position = place.is_given;
    cue->position = place.is_given ? place.spot.feet : previous->position;
    cue->travel = LONGEST_WALK;
    part->has_facing = place.spot.yaw != FLT_MAX;
    cue->yaw = part->has_facing ? place.spot.yaw : 0;
    return (flat_distance(previous->position, cue->position) <= LONGEST_WALK ||
            reader_fail(reader, "a cue may be %g m from the last; add one between them",
                        (double)LONGEST_WALK)) &&
           reader_check_ground(reader, cue->position) &&
           reader_keep_clear(reader, cue->position, 2);
}

// It waits for the cue before it to be done, or for the figure to be there, and then for its wire.
static void step_cue(const TaleTick *tick, const Device *cue) {
    DeviceState *now = tick_device(tick, cue);
    now->busy |= tick_device(tick, cue->part->previous)->on &&
                 wire_allows(cue->when, tick->state, tick->world);
    float length = walk_length(cue, tick->state);
    if (now->busy && now->lift < length) {
        now->lift = glm_min(now->lift + cue->part->pace * TICK_SECONDS, length);
    } else if (now->busy) {
        now->time = glm_min(now->time + TICK_SECONDS, cue->seconds);
        now->on = now->time == cue->seconds;
    }
}

const DeviceKind CUE = {"cue", OUTPUTS("done", "begun"), read_cue, .step = step_cue};
