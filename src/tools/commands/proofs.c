#include "tools/commands/proofs.h"

#include "engine/maze/proof_lines.h"
#include "engine/store/campaign_file.h"
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/pilot.h"
#include "shell/scenarios.h"

void proofs_inspect(Text map, Problems *problems) {
    Arena scratch = {0};
    ProofVerdict verdict = map_read_proof(&(Proof){0}, &scratch, map);
    arena_release(&scratch);
    int number = 1;
    proof_lines_cut(&map);
    for (Text line; text_next_line(&map, &line);) {
        number++;
    }
    if (verdict == PROOF_STALE) {
        problems_add(problems, SEVERITY_WARNING, number, 1,
                     "the map has changed since this proof was made; win it again in the editor, "
                     "or remove the #proof lines");
    } else if (verdict == PROOF_DAMAGED) {
        problems_add(problems, SEVERITY_WARNING, number, 1,
                     "this proof is damaged, or from a later release; win the map again in the "
                     "editor, or remove the #proof lines");
    }
}

// The game that `clew bot` plays when it is given only the map.
static Played play_bot(Text map, const char *name, Error *error) {
    Arena arena = {0};
    const Game *game = games_for_map(own_map_kind(map));
    Scenario scenario = {game->rules, map, SCENARIO_OWN_MAP};
    Setup setup = options_defaults().setup;
    Played played = {"bot", .difficulty = setup.difficulty};
    if (game->rules->load(&scenario, &arena, game_data(), name, ARENA_NEW(&arena, Problems, 1),
                          error)) {
        Run *run = run_new(&arena, &scenario);
        run_begin(run, setup);
        Pilot pilot = pilot_take_over(&arena, game, run, (BotOrders){0}, -1);
        while (pilot_is_playing(&pilot, run)) {
            pilot_step(&pilot, run, false);
        }
        played.is_proven = run_summary(run).outcome == OUTCOME_WIN;
        played.ticks = run->tick;
    }
    if (!played.is_proven) {
        error_set(error,
                  "%s: is not proven: it has no proof, and the bot did not win; win it in the "
                  "editor, and save it",
                  name);
    }
    arena_release(&arena);
    return played;
}

Played proofs_play(Text map, const char *name, Error *error) {
    Proving proving = {0};
    proving_begin(&proving, map);
    ProofVerdict verdict = proving_finish(&proving);
    Played played = {"proof", verdict == PROOF_WINS, proving.tick, proving.proof.setup.difficulty};
    proving_release(&proving);
    if (verdict == PROOF_FAILS) {
        error_set(error,
                  "%s: is not proven: its proof does not win under today's rules; win it again in "
                  "the editor, and save it",
                  name);
    } else if (verdict == PROOF_STALE || verdict == PROOF_DAMAGED) {
        error_set(error, "%s: is not proven: it needs a new proof", name);
    }
    return verdict == PROOF_NONE ? play_bot(map, name, error) : played;
}

void proofs_print(Played played) {
    int seconds = played.ticks / TICKS_PER_SECOND;
    if (!played.player) {
        puts("It has not been played; clew check --prove plays it.");
    } else if (played.is_proven) {
        printf("Proven: the %s wins in %d:%02d, on %s.\n", played.player, seconds / 60,
               seconds % 60, DIFFICULTY_NAMES[played.difficulty]);
    }
}

bool proofs_take(const char *path, const char *replay, Error *error) {
    if (campaign_file_split_path(path, &(Path){0})) {
        return error_set(error, "%s: is a campaign; give the proof to the map's own file", path);
    }
    Arena arena = {0};
    Buffer proven = {0};
    Bytes map = file_read(&arena, path, MAP_MAX_MEGABYTES, error);
    RunFile *file =
        map.data ? scenario_open_file(&arena, replay, RUN_FILE_REPLAY, NULL, error) : NULL;
    const Run *run = file && scenario_load(&file->scenario, &arena, replay, error)
                         ? run_file_read(file, &arena, &file->scenario, error)
                         : NULL;
    if (run && map_write_proven(&proven, text_of_file(map), run)) {
        file_write(path, proven.data, proven.size, error);
    } else if (run) {
        error_set(error,
                  "%s: is no proof of %s; record a win from its start, without god mode, in %d "
                  "minutes at most",
                  replay, path, PROOF_MOST_MINUTES);
    }
    buffer_release(&proven);
    arena_release(&arena);
    return !error_is_set(error);
}
