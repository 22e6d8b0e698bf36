// Runs of either game, for the tests of saves, replays and rewinding. All live in test_arena.
#pragma once

#include "engine/history/run_file.h"
#include "shell/pilot.h"
#include "support/testing.h"

// A shipped world: Tale of Time if `level` is 0, and else that level of Dungeon Revival. `header`
// changes its tuning, as a map's header would.
Scenario *test_scenario(int level, const char *header);
// Dungeon Revival, on a map of the test's own.
Scenario *test_dungeon(Text map);

Run *test_run(const Scenario *scenario, Setup setup);
// The expert of its game.
Pilot test_pilot(const Run *run, int stop_at);
// The expert plays and records until the end, or until `stop_at` unless that is -1.
Outcome test_play(Run *run, int stop_at);

// Runs about at random, with a mouse that moves in every tick, which is the costliest to record.
void test_fidget_for_half_an_hour(Run *run);

// From a file, with the world that it holds, at its last tick.
Run *test_open_run(const char *path, RunFileKind kind);
Bytes test_encode(Run *run, RunFileKind kind);
// NULL if it is refused.
Run *test_decode(Bytes file, const Scenario *scenario, Error *error);
// Makes the checksum right again.
void test_reseal(Bytes file);
