#include "app/venues.h"

#include "maze/map_text.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

const Game *const GAMES[GAME_COUNT] = {[GAME_TALE] = &TALE, [GAME_DUNGEON] = &DUNGEON};

const Game *game_of(const Rules *rules) {
    return rules == TALE.rules ? &TALE : &DUNGEON;
}

Path venue_read_map(Venue *venue, Arena *arena, Path path, Error *error) {
    Bytes file = file_read(arena, path.text, MAP_MAX_MEGABYTES, error);
    venue->map = text_of_file(file);
    return file.data ? path : (Path){0};
}

bool venue_load(Venue *venue, Arena *arena, const char *name, Error *error) {
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    venue->map.start = text_copy(arena, venue->map);
    bool loaded = venue->rules->load(venue, arena, game_data(), name, problems, error);
    if (!loaded || venue->own_map) {
        problems_print(problems, name, stderr);
    }
    return loaded;
}

bool venue_book(Venue *venue, Arena *arena, const Game *game, Booking booking, Error *error) {
    Path name = game->book(venue, arena, booking, error);
    return name.text[0] && venue_load(venue, arena, name.text, error);
}

bool venue_is_same(const Venue *a, const Venue *b) {
    return a->rules == b->rules && a->own_map == b->own_map && a->level == b->level &&
           a->stage == b->stage && a->map.length == b->map.length &&
           memcmp(a->map.start, b->map.start, (size_t)a->map.length) == 0;
}

uint64_t venue_hash(const Game *game, Booking booking) {
    Arena scratch = {0};
    Venue venue = {0};
    venue_book(&venue, &scratch, game, booking, &(Error){0});
    arena_release(&scratch);
    return venue.world_hash;
}

// A player's map is known by its title and author, so that its scores outlast a change to it. One
// with no title has only its world to go by.
static uint64_t own_map_identity(const Venue *venue) {
    enum { HEADER_LINES = 64 };
    Serial names = {0};
    bool has_title = false;
    Text rest = venue->map;
    Text line;
    for (int i = 0; i < HEADER_LINES && text_next_line(&rest, &line); i++) {
        Entry entry;
        if (entry_parse(&entry, line) &&
            (text_is(entry.key, "title") || text_is(entry.key, "author"))) {
            has_title |= text_is(entry.key, "title") && entry.value.length > 0;
            serial_bytes(&names, (char *)entry.value.start, (size_t)entry.value.length);
        }
    }
    return has_title ? names.hash : venue->world_hash;
}

void venue_name_board(char board[BOARD_SIZE], const Venue *venue) {
    const char *game = venue->rules->name;
    if (venue->own_map) {
        snprintf(board, BOARD_SIZE, "%s-map-%016" PRIx64, game, own_map_identity(venue));
    } else if (venue->level > 0) {
        snprintf(board, BOARD_SIZE, "%s-%d", game, venue->level);
    } else {
        snprintf(board, BOARD_SIZE, "%s%s", game, venue->stage > 0 ? "-endless" : "");
    }
}

RunFile *venue_open_file(Arena *arena, const char *path, RunFileKind kind, const Game *game,
                         Error *error) {
    RunFile *file = ARENA_NEW(arena, RunFile, 1);
    Bytes bytes = file_read(arena, path, RUN_FILE_MAX_MEGABYTES, error);
    if (!bytes.data || !run_file_open(file, bytes, path,
                                      (const Rules *[]){TALE.rules, DUNGEON.rules, NULL}, error)) {
        return NULL;
    }
    if (kind == RUN_FILE_SAVE && file->label.kind != RUN_FILE_SAVE) {
        error_set(error, "%s: is a replay, and not a save; watch it with clew replay", path);
    } else if (game && file->venue.rules != game->rules) {
        error_set(error, "%s: belongs to the game \"%s\"; open it there", path,
                  file->venue.rules->name);
    }
    return error_is_set(error) ? NULL : file;
}

void label_run(Label *label, RunFileKind kind, const Run *run) {
    Summary summary = run_summary(run);
    *label = (Label){.kind = kind, .date = (uint64_t)time(NULL), .play_ticks = summary.play_ticks};
    text_store(label->place, sizeof label->place, text_of(summary.place));
}

bool run_write(Run *run, RunFileKind kind, const char *path, Error *error) {
    Label label;
    Buffer file = {0};
    label_run(&label, kind, run);
    run_file_encode(&file, run, &label);
    bool written = file_write(path, file.data, file.size, error);
    buffer_release(&file);
    return written;
}
