#pragma once

// What main does once it has added the games: obeys the command line, and gives the exit status.
// The tests link one of their own in its place.
int program_run(int argc, char **argv);
