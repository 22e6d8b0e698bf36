#include "shell/maps/standings.h"

#include "engine/maze/proof_lines.h"
#include "engine/platform/host.h"
#include "engine/platform/platform.h"
#include "shell/games.h"
#include "shell/maps/earlier_boards.h"
#include "shell/scenarios.h"

enum { LARGE_BYTES = 256 << 10 };

struct Standings {
    OwnMaps maps;
    Profile *profile;
    Standing *items;
    Job *job;    // while it runs, what follows is its own
    int loading; // an index
    Board loaded;

    Proving proving;
    const Standing *being_proven;
};

static void load(void *context) {
    Standings *standings = context;
    const OwnMap *map = &standings->maps.items[standings->loading];
    Arena scratch = {0};
    Scenario scenario = {games_for_map(map->kind)->rules, own_map_text(&scratch, map->path),
                         SCENARIO_OWN_MAP};
    scenario.rules->load(&scenario, &scratch, game_data(), map->name,
                         ARENA_NEW(&scratch, Problems, 1), &(Error){0});
    standings->loaded.world = scenario.world_hash;
    scenario_name_board(standings->loaded.key, &scenario);
    arena_release(&scratch);
}

static void adopt_scores(Standings *standings) {
    const OwnMap *map = &standings->maps.items[standings->loading];
    Arena scratch = {0};
    earlier_boards_adopt(standings->profile,
                         &(Scenario){games_for_map(map->kind)->rules,
                                     own_map_text(&scratch, map->path), SCENARIO_OWN_MAP,
                                     .world_hash = standings->loaded.world});
    arena_release(&scratch);
}

static void finish(void *resource) {
    Standings *standings = resource;
    if (standings->job) {
        platform_end_job(standings->job);
        standings->job = NULL;
        Standing *standing = &standings->items[standings->loading];
        standing->board = standings->loaded;
        adopt_scores(standings);
        standing->stars = scores_stars(&standings->profile->scores, standing->board.key);
        standing->is_loaded = true;
    }
}

static void begin(Standings *standings, int index) {
    standings->loading = index;
    standings->loaded = standings->items[index].board;
    standings->job = platform_start_job(load, standings);
}

static void release(void *resource) {
    finish(resource);
    proving_release(&((Standings *)resource)->proving);
}

Standings *standings_new(Arena *arena, OwnMaps maps, Profile *profile) {
    Standings *standings = ARENA_NEW(arena, Standings, 1);
    *standings = (Standings){maps, profile, ARENA_NEW(arena, Standing, maps.count)};
    arena_defer(arena, release, standings);
    return standings;
}

// The board of a map with no title goes by its world, so until that is loaded it has no scores.
static Standing *read_header(Standings *standings, int index) {
    Standing *standing = &standings->items[index];
    const OwnMap *map = &standings->maps.items[index];
    if (!standing->is_read) {
        Arena scratch = {0};
        Text text = own_map_text(&scratch, map->path);
        scenario_name_board(standing->board.key,
                            &(Scenario){games_for_map(map->kind)->rules, text, SCENARIO_OWN_MAP});
        text_store(standing->board.title, sizeof standing->board.title, text_of(map->title));
        standing->stars = scores_stars(&standings->profile->scores, standing->board.key);
        standing->is_large = text.length > LARGE_BYTES;
        standing->proof.verdict = proof_lines_cut(&text).length > 0 ? PROOF_UNDECIDED : PROOF_NONE;
        standing->is_read = true;
        arena_release(&scratch);
    }
    return standing;
}

const Standing *standings_ask(Standings *standings, int index) {
    if (standings->job && platform_job_is_done(standings->job)) {
        finish(standings);
    }
    const Standing *standing = read_header(standings, index);
    bool would_stall = host_is_page() && standing->is_large; // a page has no other thread
    if (!standing->is_loaded && !standings->job && !would_stall) {
        begin(standings, index);
    }
    return standing;
}

const Standing *standings_wait(Standings *standings, int index) {
    const Standing *standing = read_header(standings, index);
    if (!standing->is_loaded) {
        finish(standings);
    }
    if (!standing->is_loaded) {
        begin(standings, index);
        finish(standings);
    }
    return standing;
}

void standings_rest(Standings *standings) {
    finish(standings);
}

bool standings_prove(Standings *standings, int index, bool at_once) {
    Standing *standing = read_header(standings, index);
    if (standing->proof.verdict != PROOF_UNDECIDED || standing->is_large) {
        return true;
    }
    if (standings->being_proven != standing) {
        Arena scratch = {0};
        proving_begin(&standings->proving,
                      own_map_text(&scratch, standings->maps.items[index].path));
        standings->being_proven = standing;
        arena_release(&scratch);
    }
    (at_once ? proving_finish : proving_advance)(&standings->proving);
    standing->proof = proof_badge_of(&standings->proving);
    return standing->proof.verdict != PROOF_UNDECIDED;
}
