#include "shell/game_speed.h"

Input game_speed_note(Input input, int percent) {
    if (!input.command) {
        input.argument = (uint8_t)(percent == 100 ? 0 : percent);
    }
    return input;
}

int game_speed_of(const Run *run) {
    Input inputs[CHAPTER_TICKS][MAX_PLAYERS];
    int slowest = 0;
    for (int index = 0; index < run->recording->chapter_count; index++) {
        const Chapter *chapter = recording_chapter(run->recording, index);
        recording_read_inputs(chapter, inputs);
        for (int i = 0; i < int_min(chapter->tick_count, run->tick - chapter->first_tick); i++) {
            int percent = inputs[i][0].command ? 0 : inputs[i][0].argument;
            slowest = percent > 0 && (slowest == 0 || percent < slowest) ? percent : slowest;
        }
    }
    return slowest;
}
