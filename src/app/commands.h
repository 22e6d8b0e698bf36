// One function a command. Each allocates from `arena`, and returns the program's exit status; a
// message in `error` is printed for it.
#pragma once

#include "app/options.h"

int command_play(Arena *arena, const Options *options, Error *error);
int command_bot(Arena *arena, const Options *options, Error *error);
int command_check(Arena *arena, const Options *options, Error *error);
int command_view(Arena *arena, const Options *options, Error *error);
int command_shot(Arena *arena, const Options *options, Error *error);
int command_bench(Arena *arena, const Options *options, Error *error);
