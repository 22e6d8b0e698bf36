// `clew --help`. What differs between the games comes from their tables.
#include "shell/games.h"
#include "tools/commands/commands.h"

#include <stdio.h>

static const char COMMANDS[] =
    "       clew replay FILE              show a replay\n"
    "       clew replay FILE --verify     play its inputs again, and compare every tick;\n"
    "                                     with --load SAVE, from a save of that run\n"
    "       clew edit [MAP]               the editor\n"
    "       clew check MAP                say what in a map is wrong or out of reach;\n"
    "                                     --prove plays its proof, or else the bot;\n"
    "                                     --take-proof REPLAY makes that win its proof\n"
    "       clew check FILE.campaign      the same for a campaign, and each of its maps\n"
    "       clew check --mod DIR          say what a mod lacks, and what is wrong with it\n"
    "       clew generate temple|dungeon  write a map; takes --seed N, --size WxH, -o FILE\n"
    "       clew view MODEL               turn a model on a stand and play its clips\n"
    "       clew shot SCENE -o FILE.png   render a moment of the game; --list names them\n"
    "       clew bench [SCENE...]         time stretches of play; --list names them\n"
    "\n"
    "For play and bot:\n"
    "  --map FILE                         play that dungeon, or that temple alone\n";
static const char FOR_PLAY[] =
    "  --difficulty easy|normal|hard\n"
    "  --god                              take no damage\n"
    "  --seed N\n"
    "  --load SAVE                        go on from a save\n"
    "  --record FILE                      write the replay there\n"
    "For bot:\n"
    "  --skill casual|expert\n"
    "  --without thread                   never ties a knot, or plans a loop\n"
    "  --stop-at TICK, --save FILE        stop then; write the state when it stops\n";
static const char FOR_THE_REST[] =
    "Where something is drawn:\n"
    "  --size WxH\n"
    "  --quality low|medium|high\n"
    "  --touch                            laid out for fingers, as on a phone\n"
    "  --lang en|de|es|fr|pt|ru|id        in place of the setting\n"
    "  --mod DIR                          its files take the place of the game's; may be\n"
    "                                     repeated, and serves bot and replay --verify too\n"
    "  --frames N                         for bench: frames a scene (default 600);\n"
    "                                     for shot: a film, as FILE-0001.png and so on\n"
    "  --trace                            in a window: print what is on screen, as JSON lines\n"
    "For bot, replay --verify, check and bench:\n"
    "  --json                             print the result as one JSON value\n"
    "Everywhere: --help, --version\n";

// Like "tale|dungeon".
static Path joined(Choices choices) {
    Path all = {0};
    for (int i = 0; i < choices.count; i++) {
        if (choices.names[i]) {
            all = path_format("%s%s%s", all.text, all.text[0] ? "|" : "", choices.names[i]);
        }
    }
    return all;
}

static void print_choices(const char *flag, Choices choices, const Game *game) {
    if (choices.count > 0) {
        printf("  %s %s   for %s\n", flag, joined(choices).text, game->rules->name);
    }
}

void print_usage(void) {
    const char *names[GAMES_MOST] = {0};
    for (int i = 0; i < games_count(); i++) {
        names[i] = games_at(i)->rules->name;
    }
    Path games = joined((Choices){names, GAMES_MOST});
    puts("usage: clew                          the title screen");
    printf("       clew play %-18s  start that game at once\n", games.text);
    printf("       clew bot %-19s  let a bot play it; --watch opens a window\n", games.text);
    fputs(COMMANDS, stdout);
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_at(i);
        if (game->level_count > 0) {
            printf("  %-35sfor %s: from 1 to %d\n", "--level N", names[i], game->level_count);
        }
        if (game->has_endless) {
            printf("  %-35sfor %s: generated mazes\n", "--endless", names[i]);
            printf("  %-35sfor %s: three minutes in the maze of the day\n", "--rush", names[i]);
        }
        if (game->takes_two_players) {
            printf("  %-35sfor %s: two on one screen\n", "--players 1|2", names[i]);
        }
    }
    fputs(FOR_PLAY, stdout);
    for (int i = 0; i < games_count(); i++) {
        print_choices("--ending", games_at(i)->bot.endings, games_at(i));
        print_choices("--tactic", games_at(i)->bot.tactics, games_at(i));
    }
    fputs(FOR_THE_REST, stdout);
}
