// The only list of the games, in the order of the title screen.
#include "editor/screens/entry.h"
#include "shell/games.h"
#include "tools/commands/program.h"
#include "tools/scenes/scenes.h"

// A game defines its table as NAME, and its scenes as NAME_SCENES.
#define ADD_GAME(NAME)                                                                             \
    extern const Game NAME;                                                                        \
    games_add(&(NAME));                                                                            \
    ADD_SCENES(&(NAME), NAME##_SCENES)

#define ADD_SCENES(game, LIST)                                                                     \
    extern const Scene LIST[];                                                                     \
    scenes_add(game, LIST)

int main(int argc, char **argv) {
    ADD_GAME(TALE);
    ADD_SCENES(&TALE, THREAD_SCENES);
    ADD_SCENES(&TALE, STORY_SCENES);

    ADD_GAME(DUNGEON);

    ADD_SCENES(&TALE, UBIN_SCENES);
    ADD_SCENES(&TALE, BEAST_SCENES);
    ADD_SCENES(&TALE, LABYRINTH_SCENES);
    ADD_SCENES(&TALE, WING_SCENES);
    ADD_SCENES(NULL, EDITOR_SCENES);
    editor_calls_set(&EDITOR);
    return program_run(argc, argv);
}
