#include "shell/maps/proving.h"

#include "engine/level/level_text.h"
#include "engine/maze/proof_lines.h"
#include "engine/platform/platform.h"
#include "shell/games.h"
#include "shell/mods/mods.h"
#include "shell/own_maps.h"

#include <ctype.h>

static const double SLICE_SECONDS = 0.008;

static void add_word(Serial *sum, Text word) {
    for (int i = 0; i < word.length; i++) {
        serial_bytes(sum, &(uint8_t){(uint8_t)tolower((uint8_t)word.start[i])}, 1);
    }
    serial_bytes(sum, &(uint8_t){0}, 1);
}

// A hint is only read by the player, and a solution by the bots.
static void add_level(Serial *sum, Arena *scratch, Text text) {
    LevelText level;
    level_text_read(&level, scratch, text, ARENA_NEW(scratch, Problems, 1));
    for (int i = 0; i < level.count; i++) {
        Statement statement = level.statements[i];
        Word kind = statement.words[0];
        if (word_is(kind, "level") || word_is(kind, "hint") || word_is(kind, "solution")) {
            continue;
        }
        for (int k = 0; k < statement.count; k++) {
            add_word(sum, statement.words[k].quoted ? (Text){0} : statement.words[k].text);
        }
    }
    for (int i = 0; i < level.row_count; i++) {
        add_word(sum, level.rows[i].text);
    }
}

static void add_map(Serial *sum, Arena *scratch, Text text) {
    MapText map;
    if (!map_text_read(&map, scratch, text, ARENA_NEW(scratch, Problems, 1))) {
        return;
    }
    static const char *const HARMLESS[] = {"par", "theme", "death"};
    for (int i = 0; i < COUNT_OF(HARMLESS); i++) {
        map_text_take(&map, HARMLESS[i], &(Entry){0});
    }
    for (int i = 0; i < map.header.count; i++) {
        add_word(sum, map.header.items[i].key);
        add_word(sum, map.header.items[i].value);
    }
    serial_int(sum, &map.facing, -1, GRID_SIDES);
    serial_int(sum, &map.width, 0, MAP_MAX_SIDE);
    serial_bytes(sum, map.codes, (size_t)map.width * (size_t)map.height);
}

uint64_t map_fingerprint(Text map) {
    Arena scratch = {0};
    Serial sum = {0};
    (level_text_is_level(map) ? add_level : add_map)(&sum, &scratch, map);
    arena_release(&scratch);
    return sum.hash;
}

ProofVerdict map_read_proof(Proof *proof, Arena *arena, Text map) {
    Text lines = proof_lines_cut(&map);
    if (lines.length == 0) {
        return PROOF_NONE;
    }
    if (!proof_read(proof, arena, lines)) {
        return PROOF_DAMAGED;
    }
    return proof->fingerprint == map_fingerprint(map) ? PROOF_UNDECIDED : PROOF_STALE;
}

bool map_has_proof(Text map) {
    Arena scratch = {0};
    ProofVerdict verdict = map_read_proof(&(Proof){0}, &scratch, map);
    arena_release(&scratch);
    return verdict == PROOF_UNDECIDED;
}

static void begin_to_play(Proving *proving, Text map) {
    Arena *arena = &proving->arena;
    const Game *game = games_for_map(own_map_kind(map));
    const Rules *rules = game->rules;
    Scenario *scenario = &proving->scenario;
    *scenario = (Scenario){rules, {text_copy(arena, map), map.length}, SCENARIO_OWN_MAP};
    if ((setup_players(proving->proof.setup) > 1 && !game->takes_two_players) ||
        !rules->load(scenario, arena, game_data(), "", ARENA_NEW(arena, Problems, 1),
                     &(Error){0})) {
        proving->verdict = PROOF_FAILS;
        return;
    }
    proving->state = arena_alloc(arena, 1, rules->state_size(scenario->world));
    proving->scratch = rules->scratch_new ? rules->scratch_new(arena, scenario->world) : NULL;
    rules->begin(proving->state, scenario->world, proving->proof.setup);
    proving->verdict = PROOF_UNDECIDED;
}

void proving_begin(Proving *proving, Text map) {
    proving_release(proving);
    proving->verdict = map_read_proof(&proving->proof, &proving->arena, map);
    if (proving->verdict == PROOF_UNDECIDED) {
        begin_to_play(proving, map);
    }
}

static void step(Proving *proving) {
    const Scenario *scenario = &proving->scenario;
    if (proving->tick == proving->proof.ticks) {
        proving->verdict = PROOF_FAILS;
        return;
    }
    Events events;
    scenario->rules->step(proving->state, scenario->world, proving->scratch,
                          proving->proof.inputs[proving->tick++], &events);
    proving->summary = scenario->rules->summarise(proving->state, scenario->world);
    proving->verdict = proving->summary.outcome == OUTCOME_WIN ? PROOF_WINS : PROOF_UNDECIDED;
}

ProofVerdict proving_advance(Proving *proving) {
    double until = platform_seconds() + SLICE_SECONDS;
    while (proving->verdict == PROOF_UNDECIDED && platform_seconds() < until) {
        step(proving);
    }
    return proving->verdict;
}

ProofVerdict proving_finish(Proving *proving) {
    while (proving->verdict == PROOF_UNDECIDED) {
        step(proving);
    }
    return proving->verdict;
}

void proving_release(Proving *proving) {
    arena_release(&proving->arena);
    *proving = (Proving){0};
}

bool map_write_proven(Buffer *text, Text map, const Run *run) {
    Proving proving = {0};
    proof_lines_cut(&map);
    if (proof_take_run(&proving.proof, &proving.arena, run)) {
        begin_to_play(&proving, map);
    }
    bool wins = proving_finish(&proving) == PROOF_WINS;
    if (wins) {
        proving.proof.fingerprint = map_fingerprint(map);
        proving.proof.ticks = proving.tick;
        buffer_append(text, map.start, (size_t)map.length);
        proof_write(&proving.proof, text);
    }
    proving_release(&proving);
    return wins;
}
