#include "support/dungeon_kit.h"

#include <stdio.h>
#include <string.h>

// A symbol's place is its number.
static const char SYMBOLS[] = " .oPHAFWz?#?????????kD12_^>v<x+h~M/s*?????b:c"
                              "????????????????????????????????????[]";

Text trial_map(const char *drawing) {
    char *map = ARENA_NEW(&test_arena, char, 3 * strlen(drawing) + 2);
    int length = 0;
    Text line;
    for (Text rest = text_of(drawing); text_next_line(&rest, &line); map[length++] = '\n') {
        bool is_header = memchr(line.start, '=', (size_t)line.length);
        for (int i = 0; i < line.length; i++) {
            if (is_header) {
                map[length++] = line.start[i];
            } else {
                const char *symbol = strchr(SYMBOLS, line.start[i]);
                assert_non_null(symbol);
                length += snprintf(&map[length], 4, "%2d ", (int)(symbol - SYMBOLS));
            }
        }
    }
    return (Text){map, length};
}

Trial *trial_of_text(Text map, Setup setup) {
    Trial *trial = ARENA_NEW(&test_arena, Trial, 1);
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    Error error = {0};
    if (!dungeon_world_parse(&trial->world, &test_arena, OWN_DATA, map, "map", problems, &error)) {
        problems_print(problems, "map", stderr);
        fail_msg("%s", error.text);
    }
    trial->state = dungeon_state_new(&test_arena, &trial->world);
    trial->paths = path_field_new(&test_arena, &trial->world.map.locked);
    dungeon_begin(trial->state, &trial->world, setup, (Carry){0});
    return trial;
}

Trial *trial_of_level(int number, Setup setup) {
    return trial_of_text(text_of_file(test_read(dungeon_level_path(OWN_DATA, number).text)), setup);
}

Trial *trial_drawn(const char *drawing) {
    Path calm = path_format("hunt.calm_time = 100000\n%s", drawing);
    Trial *trial = trial_of_text(trial_map(calm.text), (Setup){1, DIFFICULTY_NORMAL});
    while (trial->state->phase == DUNGEON_READY) {
        trial_wait(trial, TICK_SECONDS);
    }
    return trial;
}

void trial_step_players(Trial *trial, const Input inputs[MAX_PLAYERS]) {
    dungeon_step(trial->state, &trial->world, &trial->paths, inputs, &trial->events);
    for (int i = 0; i < trial->events.count; i++) {
        trial->told[trial->events.items[i].kind]++;
    }
}

void trial_step(Trial *trial, Input input) {
    trial_step_players(trial, (Input[MAX_PLAYERS]){input});
}

void trial_run(Trial *trial, float east, float south, float seconds) {
    for (int tick = 0; tick < (int)roundf(seconds * TICKS_PER_SECOND); tick++) {
        trial_step(trial, input_moving(v3(east, 0, south), trial->state->heroes[0].body.yaw));
    }
}

void trial_walk(Trial *trial, int hero, const char *steps) {
    static const char SIDES[] = "nesw";
    const Walker *body = &trial->state->heroes[hero].body;
    for (; *steps; steps++) {
        Cell step = GRID_STEPS[strchr(SIDES, *steps) - SIDES];
        Vec3 goal = dungeon_centre(cell_add(dungeon_cell_at(body->feet), step));
        for (int tick = 0; flat_distance(body->feet, goal) > 0.4f && !body->on_pad &&
                           trial->state->phase == DUNGEON_PLAYING;
             tick++) {
            assert_true(tick < 3 * TICKS_PER_SECOND);
            Input inputs[MAX_PLAYERS] = {0};
            inputs[hero] = input_moving(flat_direction_to(body->feet, goal), 0);
            trial_step_players(trial, inputs);
        }
    }
}

void trial_wait(Trial *trial, float seconds) {
    trial_run(trial, 0, 0, seconds);
}

void trial_put_hero(Trial *trial, int x, int y) {
    trial->state->heroes[0].body.feet = dungeon_centre((Cell){x, y});
    trial->state->heroes[0].velocity = v3(0, 0, 0);
}

Outcome trial_play(Trial *trial, Skill skill, int ticks) {
    DungeonBot *bot = ARENA_NEW(&test_arena, DungeonBot, 1);
    dungeon_bot_begin(bot, &test_arena, &trial->world, trial->state, 0, skill);
    for (; ticks > 0 && dungeon_bot_verdict(bot, trial->state, &trial->world) == OUTCOME_PLAYING;
         ticks--) {
        trial_step(trial, dungeon_bot_think(bot, trial->state, &trial->world));
    }
    return dungeon_bot_verdict(bot, trial->state, &trial->world);
}

Text trial_jumble_of(Random *random, const char *bag) {
    int width = 3 + random_below(random, 8);
    int height = 2 + random_below(random, 7);
    char drawing[128] = {0};
    for (int i = 0; i < (width + 1) * height; i++) {
        drawing[i] = i % (width + 1) == width ? '\n' : bag[random_below(random, (int)strlen(bag))];
    }
    static const char *const EXTRAS[] = {"P", "11P", "1122P"};
    for (const char *extra = EXTRAS[random_below(random, COUNT_OF(EXTRAS))]; *extra; extra++) {
        int row = random_below(random, height);
        drawing[row * (width + 1) + random_below(random, width)] = *extra;
    }
    return trial_map(drawing);
}

Text trial_jumble(Random *random) {
    static const char *const BAGS[] = {"####   ....._^>v<DDkx+oHAFW", "###________..^>v<k",
                                       "#####      ..DDDk^>v<", "##^>v<^>v<  ._xk",
                                       "##////ss*    ..b:Dk>~hz"};
    return trial_jumble_of(random, BAGS[random_below(random, COUNT_OF(BAGS))]);
}
