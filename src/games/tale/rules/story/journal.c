#include "games/tale/rules/story/journal.h"

#include "games/tale/rules/devices/device.h"

int journal_pages_read(const TaleState *state, const TaleWorld *world) {
    int read = 0;
    for (int page = 0; page < world->stone_count; page++) {
        read += journal_has_read(state, world, page);
    }
    return read;
}

int journal_pages_left_here(const TaleState *state, const TaleWorld *world) {
    int left = 0;
    for (int page = 0; page < world->stone_count; page++) {
        left += journal_stone(world, page)->level == state->level &&
                !journal_has_read(state, world, page);
    }
    return left;
}

// An exit that has yet to appear may still lead on; one that has been used and has gone does not.
static void mark_levels_from(int level, bool *reached, const TaleState *state,
                             const TaleWorld *world) {
    reached[level] = true;
    EACH_DEVICE(exit, world, &world->levels[level]) {
        if (exit->kind == &EXIT && exit->exit.level != NO_LEVEL && !reached[exit->exit.level] &&
            (!device_state(state, world, exit).on || device_exists(exit, state, world))) {
            mark_levels_from(exit->exit.level, reached, state, world);
        }
    }
}

bool journal_page_is_lost(const TaleState *state, const TaleWorld *world, int page) {
    bool reached[WORLD_MAX_LEVELS] = {false};
    mark_levels_from(state->level, reached, state, world);
    return !reached[journal_stone(world, page)->level];
}

int journal_pages_needed(Ending ending) {
    static const int NEEDED[ENDING_COUNT] = {[ENDING_MERCY] = 4, [ENDING_SHATTER] = JOURNAL_STONES};
    return NEEDED[ending];
}

bool journal_offers(const TaleState *state, const TaleWorld *world, Ending ending) {
    return ending > ENDING_NONE && ending < ENDING_COUNT &&
           journal_pages_read(state, world) >= journal_pages_needed(ending);
}
