#include "games/tale/rules/level/read_solution.h"

#include "games/tale/rules/devices/device.h"

static const char *const VERBS[STEP_VERB_COUNT] = {
    "go", "leap", "face", "use", "shoot", "slay", "wait", "until", "jump", "tie", "pull", "trade"};

// STEP_VERB_COUNT for any other word.
static StepVerb verb_of(Word word) {
    StepVerb verb = 0;
    while (verb < STEP_VERB_COUNT && !word_is(word, VERBS[verb])) {
        verb++;
    }
    return verb;
}

// The words up to the next step's verb.
static Statement take_step(Statement *words) {
    Statement step = {words->words, 1};
    while (step.count < words->count && verb_of(words->words[step.count]) == STEP_VERB_COUNT) {
        step.count++;
    }
    *words = (Statement){words->words + step.count, words->count - step.count};
    return step;
}

static bool find_thing(LevelReader *reader, Word name, SolutionStep *step) {
    const Source *thing = step->thing = wiring_find(&reader->wiring, name, reader->problems);
    if (!thing) {
        return false;
    }
    bool is_creature = thing->outputs && thing->kind == SOURCE_ACTORS;
    const DeviceKind *kind = thing->outputs && thing->kind == SOURCE_DEVICE
                                 ? reader->world->devices[thing->index].kind
                                 : NULL;
    bool suits = step->verb == STEP_SLAY  ? is_creature
                 : step->verb == STEP_USE ? kind && kind->use
                                          : is_creature || (kind && !kind->is_nowhere);
    return suits || word_error(reader->problems, name, "a bot cannot %s \"%.*s\"",
                               VERBS[step->verb], TEXT_SHOWN(name.text));
}

// Its place is a name, `X Z`, or `cell COLUMN ROW`.
static bool read_placed_step(LevelReader *reader, Statement words, SolutionStep *step) {
    const char *verb = VERBS[step->verb];
    bool has_cell = words.count > 1 && word_is(words.words[1], "cell");
    bool has_point = words.count > 1 && text_to_float(words.words[1].text, &(float){0});
    bool gaits[GAIT_COUNT] = {false};
    Word name = {0};
    Vec2 cell = {0};
    Property place = has_cell    ? PAIR("cell", &cell, 0, MAP_MAX_SIDE)
                     : has_point ? POINT(verb, &step->point)
                                 : WORD(verb, &name);
    PropertyReader plain = reader_for_properties(reader);
    step->height = 1.4f;
    if (!properties_read(&plain, words, has_cell,
                         PROPERTIES(place, NUMBER("height", &step->height, -100, 100),
                                    SWITCH("walking", &gaits[GAIT_WALKING]),
                                    SWITCH("sprinting", &gaits[GAIT_SPRINTING]),
                                    SWITCH("crouching", &gaits[GAIT_CROUCHING])))) {
        return false;
    }
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        step->gait = gaits[gait] ? gait : step->gait;
    }
    if (has_cell) {
        step->point = v3((cell.x + 0.5f) * TEMPLE_CELL, 0, (cell.y + 0.5f) * TEMPLE_CELL);
    }
    step->point = level_ground(reader->level, step->point);
    if (name.text.start) {
        return find_thing(reader, name, step);
    }
    return (step->verb != STEP_USE && step->verb != STEP_SLAY) ||
           word_error(reader->problems, words.words[0], "\"%s\" needs a name", verb);
}

static bool read_step(LevelReader *reader, Statement words, SolutionStep *step) {
    step->verb = verb_of(words.words[0]);
    if (step_has_place(step)) {
        return read_placed_step(reader, words, step);
    }
    PropertyReader plain = reader_for_properties(reader);
    Property value = step->verb == STEP_WAIT    ? NUMBER("wait", &step->seconds, 0, 60)
                     : step->verb == STEP_UNTIL ? CONDITION("until", &step->until)
                                                : SWITCH(VERBS[step->verb], &(bool){false});
    return properties_read(&plain, words, 0, PROPERTIES(value));
}

static bool find_purpose(LevelReader *reader, Solution *solution) {
    const Level *level = reader->level;
    Word name = reader_name(reader);
    for (int i = 0; i < level->goal_count; i++) {
        solution->goal = word_is(name, level->goals[i].name) ? i : solution->goal;
    }
    for (int i = 0; i < reader->wiring.count && solution->goal < 0; i++) {
        const Source *source = &reader->wiring.sources[i];
        if (source->key == name_key(name.text) && source->outputs &&
            source->kind == SOURCE_DEVICE && reader->world->devices[source->index].kind == &STONE) {
            solution->stone = source;
        }
    }
    return solution->goal >= 0 || solution->stone ||
           word_error(reader->problems, name,
                      "\"%.*s\" is no stone, and no goal above this; name one of those",
                      TEXT_SHOWN(name.text));
}

bool read_solution(LevelReader *reader) {
    Level *level = reader->level;
    Solution solution = {.goal = -1};
    Statement words = {reader->statement.words + 1, reader->statement.count - 1};
    Statement heading = take_step(&words);
    PropertyReader plain = reader_for_properties(reader);
    if (!reader_has_room(reader, level->solution_count, LEVEL_MAX_SOLUTIONS) ||
        !find_purpose(reader, &solution) ||
        !properties_read(
            &plain, heading, 1,
            PROPERTIES(CONDITION("while", &solution.during), SWITCH("calm", &solution.is_calm)))) {
        return false;
    }
    if (words.count == 0) {
        return reader_fail(reader, "a solution needs steps, such as \"go plate, tie\"");
    }
    SolutionStep *steps = ARENA_NEW(reader->arena, SolutionStep, words.count);
    while (words.count > 0) {
        if (!read_step(reader, take_step(&words), &steps[solution.step_count++])) {
            return false;
        }
    }
    solution.steps = steps;
    level->solutions[level->solution_count++] = solution;
    return true;
}
