// Finding and loading what is played, with or without a window.
#pragma once

#include "app/game.h"
#include "app/mods/mods.h"
#include "history/run_file.h"

const Game *game_of(const Rules *rules);

// Takes the venue's map from a file, and gives back its path; an empty one on failure.
Path venue_read_map(Venue *venue, Arena *arena, Path path, Error *error);
// Builds its world in `arena`, from a copy of its map, and prints what is wrong with the map.
bool venue_load(Venue *venue, Arena *arena, const char *name, Error *error);
// Both steps, for one of a game's worlds.
bool venue_book(Venue *venue, Arena *arena, const Game *game, Booking booking, Error *error);
bool venue_is_same(const Venue *a, const Venue *b);

// Of one of a game's worlds as it is today; 0 if it cannot be loaded.
uint64_t venue_hash(const Game *game, Booking booking);
// The board that its scores go on. The venue need not be loaded.
void venue_name_board(char board[BOARD_SIZE], const Venue *venue);

// Reads a save or a replay as far as its venue. It borrows `path`, and lives in `arena`. A save
// will do for a replay. A NULL game is either.
RunFile *venue_open_file(Arena *arena, const char *path, RunFileKind kind, const Game *game,
                         Error *error);

// With everything but a name and a picture.
void label_run(Label *label, RunFileKind kind, const Run *run);
// Writes it at once, to a path that the player has named.
bool run_write(Run *run, RunFileKind kind, const char *path, Error *error);
