// One function a command.
#pragma once

#include "shell/mods/report.h"
#include "shell/options.h"

// Allocates from `arena`, and returns the program's exit status. A message in `error` is printed.
typedef int CommandFunction(Arena *arena, const Options *options, Error *error);

CommandFunction command_play, command_bot, command_replay, command_check, command_generate,
    command_view, command_shot, command_bench, command_edit, command_check_mods;

void print_usage(void);
// As the items of a JSON list.
void print_mod_problems(const ModReport *const *reports, int count);
