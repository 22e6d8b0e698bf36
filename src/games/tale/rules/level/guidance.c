#include "games/tale/rules/level/guidance.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/read_solution.h"

static const char *const BEATS[] = {"story", "travel",  "puzzle", "fight",
                                    "waves", "stealth", "chase",  "boss"};

static bool read_start(LevelReader *reader) {
    Level *level = reader->level;
    Start start = {reader_name(reader)};
    Placement place = {0};
    Word scene = {0};
    if (!reader_has_room(reader, level->start_count, LEVEL_MAX_LISTED) ||
        !reader_read_placed(reader, &place, PROPERTIES(WORD("scene", &scene))) ||
        !reader_check_ground(reader, place.spot.feet) ||
        !reader_find_scene(reader, scene, &start.scene) ||
        !reader_keep_clear(reader, place.spot.feet, 1)) {
        return false;
    }
    start.spot = place.spot;
    level->starts[level->start_count++] = start;
    return true;
}

static bool is_device(const LevelReader *reader, const Source *source, const DeviceKind *kind) {
    return source->outputs && source->kind == SOURCE_DEVICE &&
           (!kind || reader->world->devices[source->index].kind == kind);
}

static bool suits_verb(const LevelReader *reader, GoalVerb verb, const Source *target) {
    bool is_creature = target->outputs && target->kind == SOURCE_ACTORS;
    switch (verb) {
    case GOAL_USE:
        return is_device(reader, target, &TARGET) || is_device(reader, target, &URN) ||
               (is_device(reader, target, NULL) && reader->world->devices[target->index].kind->use);
    case GOAL_REACH:
        return is_creature || (is_device(reader, target, NULL) &&
                               !reader->world->devices[target->index].kind->is_nowhere);
    case GOAL_GUARD:
        return is_device(reader, target, &BEACON);
    default:
        return is_creature;
    }
}

static bool find_target(LevelReader *reader, GoalVerb verb, Word name, const Source **target) {
    static const char *const NEEDS[GOAL_VERB_COUNT] = {MESSAGE("something that can be used"),
                                                       MESSAGE("something that stands somewhere"),
                                                       MESSAGE("a beacon"),
                                                       MESSAGE("a creature"),
                                                       MESSAGE("a creature"),
                                                       MESSAGE("a creature")};
    *target = wiring_find(&reader->wiring, name, reader->problems);
    return *target && (suits_verb(reader, verb, *target) ||
                       word_error(reader->problems, name, "this needs %s, which \"%.*s\" is not",
                                  NEEDS[verb], TEXT_SHOWN(name.text)));
}

static bool find_beat(LevelReader *reader, Word word, Goal *goal) {
    static const char *const USUAL[GOAL_VERB_COUNT] = {"travel", "travel", "waves",
                                                       "fight",  "fight",  "chase"};
    goal->beat = word.text.start ? NULL : USUAL[goal->verb];
    for (int i = 0; i < COUNT_OF(BEATS) && !goal->beat; i++) {
        goal->beat = word_is(word, BEATS[i]) ? BEATS[i] : NULL;
    }
    return goal->beat ||
           word_error(reader->problems, word,
                      "a beat is story, travel, puzzle, fight, waves, stealth, chase or boss");
}

static bool read_goal(LevelReader *reader) {
    Level *level = reader->level;
    Goal goal = {text_copy(reader->arena, reader_name(reader).text)};
    Word targets[GOAL_VERB_COUNT] = {0};
    Word say = {0};
    Word notice = {0};
    Word recalled[2] = {0};
    Word compass = {0};
    Word beat = {0};
    if (!reader_has_room(reader, level->goal_count, LEVEL_MAX_LISTED) ||
        !reader_read(
            reader,
            PROPERTIES(WORD("use", &targets[GOAL_USE]), WORD("reach", &targets[GOAL_REACH]),
                       WORD("guard", &targets[GOAL_GUARD]), WORD("slay", &targets[GOAL_SLAY]),
                       WORD("meet", &targets[GOAL_MEET]), WORD("flee", &targets[GOAL_FLEE]),
                       WORD("say", &say, .required = true), CONDITION("while", &goal.during),
                       CONDITION("until", &goal.until), WORD("notice", &notice),
                       WORD("compass", &compass),
                       ((Property){"recall", PROPERTY_TWO_WORDS, recalled}), WORD("beat", &beat),
                       SWITCH("optional", &goal.is_optional), SWITCH("either", &goal.is_either),
                       SWITCH("unmarked", &goal.is_unmarked)))) {
        return false;
    }
    int verbs = 0;
    for (GoalVerb verb = 0; verb < GOAL_VERB_COUNT; verb++) {
        goal.verb = targets[verb].text.start ? verb : goal.verb;
        verbs += targets[verb].text.start != NULL;
    }
    if (verbs != 1) {
        return reader_fail(reader,
                           "a goal needs exactly one of use, reach, guard, slay, meet and flee");
    }
    if (!find_target(reader, goal.verb, targets[goal.verb], &goal.target) ||
        !find_beat(reader, beat, &goal) ||
        (compass.text.start && !find_target(reader, GOAL_REACH, compass, &goal.compass))) {
        return false;
    }
    goal.objective = reader_words(reader, say, NULL);
    goal.recalled[0] = reader_words(reader, recalled[0], NULL);
    goal.recalled[1] = reader_words(reader, recalled[1], NULL);
    goal.notice = reader_words(reader, notice, NULL);
    level->goals[level->goal_count++] = goal;
    return true;
}

static bool read_hint(LevelReader *reader) {
    Level *level = reader->level;
    Hint hint = {reader_words(reader, reader_name(reader), NULL)};
    if (!reader_has_room(reader, level->hint_count, LEVEL_MAX_LISTED) ||
        !reader_read(reader, PROPERTIES(CONDITION("while", &hint.during, .required = true)))) {
        return false;
    }
    level->hints[level->hint_count++] = hint;
    return true;
}

static bool read_haven(LevelReader *reader) {
    Level *level = reader->level;
    Placement place = {0};
    float radius = 0;
    if (!reader_has_room(reader, level->haven_count, LEVEL_MAX_HAVENS) ||
        !reader_read_placed(reader, &place,
                            PROPERTIES(NUMBER("radius", &radius, 1, 200, .required = true)))) {
        return false;
    }
    level->havens[level->haven_count++] = (Body){place.spot.feet, radius};
    return true;
}

static bool read_landmark(LevelReader *reader) {
    Level *level = reader->level;
    Placement place = {0};
    Condition known = {0};
    if (!reader_has_room(reader, level->landmark_count, LEVEL_MAX_LISTED) ||
        !reader_read_placed(reader, &place, PROPERTIES(CONDITION("when", &known)))) {
        return false;
    }
    level->landmarks[level->landmark_count++] =
        (Landmark){reader_words(reader, reader_name(reader), NULL), place.spot.feet, known};
    return true;
}

static bool read_backdrop(LevelReader *reader) {
    Backdrop *backdrop = &reader->level->backdrop;
    Placement eye = {0};
    bool is_read = reader_read_placed(
        reader, &eye,
        PROPERTIES(POINT("minotaur", &backdrop->guardian.feet, .given = &backdrop->has_guardian),
                   YAW("turned", &backdrop->guardian.yaw)));
    backdrop->exists = true;
    backdrop->eye = eye.spot;
    backdrop->guardian.feet = level_ground(reader->level, backdrop->guardian.feet);
    return is_read && reader_check_ground(reader, eye.spot.feet);
}

const StatementKind GUIDANCE_STATEMENTS[] = {
    {"start", read_start, true},
    {"goal", read_goal, true},
    {"solution", read_solution, true},
    {"hint", read_hint, true},
    {"haven", read_haven},
    {"landmark", read_landmark, true},
    {"backdrop", read_backdrop},
    {NULL},
};
