#include "editor/live_check.h"

#include "engine/maze/one_walk.h"
#include "engine/maze/paths.h"
#include "engine/maze/terraces.h"

#include <string.h>

const char *const FLAW_NAMES[FLAW_COUNT] = {
    "no_start",    "many_starts", "no_goal",         "many_goals",   "no_exit",
    "lone_pad",    "many_pads",   "many_monsters",   "goal_cut_off", "exit_cut_off",
    "no_way_back", "many_keys",   "monster_cut_off", "item_cut_off"};

static const Cell NOWHERE = {-1, -1};

// Copying or marking a cell costs this many times less than searching from it.
enum { SEARCH_COST = 8 };

typedef enum { STAGE_COUNT, STAGE_WALK, STAGE_UNLOCK, STAGE_MARK, STAGE_PROVE, STAGE_DONE } Stage;

// A temple is searched as a dungeon that has no devices.
typedef struct LiveCheckWork {
    Arena arena;
    Findings findings;
    const Legend *legend;
    Stage stage;
    int row; // the next, in the stages that go through them all
    DungeonMap map;
    Buffer keys; // of PathSource
    int pad_counts[GRID_PAD_PAIRS];
    Cell pads[GRID_PAD_PAIRS][2];
    bool has_gates, is_level, has_way_to_win;
    PathSource start;
    PathSpread spread;
    PathField locked, unlocked;
    Cell farthest;
    OneWalk *walk;
} Work;

static void note(Work *work, Flaw flaw, Cell cell) {
    if (work->findings.flaws[flaw].count++ == 0) {
        work->findings.flaws[flaw].cell = cell;
    }
}

static void lay_thing(Work *work, const Draft *draft, const Thing *thing) {
    Cell cell = cell_nearest(thing->low);
    int side = thing_side(thing, "wall");
    uint8_t tile = thing->form->class == FORM_CREATURE ? TILE_CRITTER : TILE_FLOOR;
    tile = thing_is(thing, "balm") ? TILE_BALM : tile;
    tile = thing_is(thing, "start") ? TILE_START : tile;
    if (thing_is(thing, "exit") && side >= 0) {
        cell = cell_add(cell, GRID_STEPS[side]);
        tile = TILE_EXIT;
    }
    if (tile != TILE_FLOOR && draft_contains(draft, cell) &&
        draft_is_open(draft, cell) == (tile != TILE_EXIT)) {
        work->map.pieces[cell.y * draft->size.x + cell.x] = tile;
    }
}

// A level is searched as the plain temple that has its start, Balm, exits and creatures, as if
// every door were open and every ledge could be climbed.
static void lay_level(Work *work, const Draft *draft) {
    static const char *const WAYS_TO_WIN[] = {"exit", "victory", "choice", "treasure"};
    const Outline *outline = draft_outline(draft);
    int start = outline_first(outline, "start");
    int balm = outline_first(outline, "balm");
    work->is_level = true;
    for (int i = 0; i < draft->size.x * draft->size.y; i++) {
        work->map.pieces[i] = work->map.pieces[i] < TILE_FLOOR ? TILE_WALL : TILE_FLOOR;
    }
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        if (thing->is_shown && !thing_is(thing, "start") && !thing_is(thing, "balm")) {
            lay_thing(work, draft, thing);
        }
    }
    for (int i = 0; i < 2; i++) {
        if ((i ? start : balm) != NO_THING) {
            lay_thing(work, draft, &outline->things[i ? start : balm]);
        }
    }
    for (int i = 0; i < COUNT_OF(WAYS_TO_WIN); i++) {
        work->has_way_to_win |= outline_first(outline, WAYS_TO_WIN[i]) != NO_THING;
    }
}

static Work *begin(const Draft *draft) {
    Arena own = {0};
    Work *work = ARENA_NEW(&own, Work, 1);
    *work = (Work){own,
                   {.revision = draft->revision, draft->size, .route_length = -1},
                   draft->legend,
                   .farthest = NOWHERE};
    Arena *arena = &work->arena;
    Cell size = draft->size;
    int count = size.x * size.y;
    work->findings.cut_off = ARENA_NEW(&work->findings.arena, bool, count);
    work->map.pieces = ARENA_NEW(arena, uint8_t, count);
    work->map.locked =
        (Grid){size.x, size.y, ARENA_NEW(arena, bool, count), ARENA_NEW(arena, uint8_t, count)};
    work->map.unlocked.solid = ARENA_NEW(arena, bool, count);
    for (int y = 0; y < size.y; y++) {
        memcpy(&work->map.pieces[y * size.x], draft->cells[y], (size_t)size.x);
    }
    if (draft->is_level) {
        lay_level(work, draft);
    }
    return work;
}

static void count_device(Work *work, Cell cell, int index, Piece piece) {
    int pair = (int)piece - PIECE_PAD;
    if (piece == PIECE_DOOR) {
        work->map.locked.solid[index] = true;
    } else if (piece == PIECE_KEY) {
        buffer_append(&work->keys, &(PathSource){cell}, sizeof(PathSource));
    } else if (piece_is_gate(piece)) {
        work->map.locked.gates[index] = (uint8_t)(1 + piece - PIECE_GATE);
        work->has_gates = true;
    } else if (pair >= 0 && pair < GRID_PAD_PAIRS && work->pad_counts[pair]++ < 2) {
        work->pads[pair][work->pad_counts[pair] - 1] = cell;
    } else if (pair >= 0 && pair < GRID_PAD_PAIRS) {
        note(work, FLAW_MANY_PADS, cell);
    }
}

static void count_cell(Work *work, Cell cell, int index) {
    uint8_t code = work->map.pieces[index];
    const Paint *paint = &work->legend->paints[code];
    int number = ++work->findings.roles[paint->role];
    work->map.locked.solid[index] = work->map.unlocked.solid[index] =
        paint->role == ROLE_WALL || paint->role == ROLE_EXIT;
    if (paint->single && number > 1) {
        note(work, paint->role == ROLE_START ? FLAW_MANY_STARTS : FLAW_MANY_GOALS, cell);
    } else if (paint->role == ROLE_START) {
        work->map.start = cell;
    } else if (paint->role == ROLE_MONSTER && number > MAP_MAX_MONSTERS) {
        note(work, FLAW_MANY_MONSTERS, cell);
    } else if (work->legend->kind == MAP_DUNGEON && code_is_coin(code)) {
        work->map.pieces[index] = PIECE_COIN;
        for (int bits = code_servings(code); bits & (bits - 1); bits &= bits - 1) {
            work->findings.roles[ROLE_GOAL]++; // for each helping after its first
        }
    } else if (work->legend->kind == MAP_DUNGEON && code >= PIECE_KEY) {
        count_device(work, cell, index, code);
    }
}

// True once it has visited the last row.
static bool visit_rows(Work *work, void (*visit)(Work *, Cell, int), int effort) {
    Cell size = work->findings.size;
    int end = int_min(work->row + 1 + SEARCH_COST * (effort / size.x), size.y);
    for (; work->row < end; work->row++) {
        for (int x = 0; x < size.x; x++) {
            visit(work, (Cell){x, work->row}, work->row * size.x + x);
        }
    }
    work->row %= size.y;
    return work->row == 0;
}

static Stage end_count(Work *work) {
    const int *roles = work->findings.roles;
    Grid *locked = &work->map.locked;
    for (int pair = 0; pair < GRID_PAD_PAIRS; pair++) {
        if (work->pad_counts[pair] == 1) {
            note(work, FLAW_LONE_PAD, work->pads[pair][0]);
        } else if (work->pad_counts[pair] == 2) {
            memcpy(locked->pads[locked->pad_pair_count++], work->pads[pair], sizeof *work->pads);
        }
    }
    bool *walls = work->map.unlocked.solid;
    work->map.unlocked = *locked;
    work->map.unlocked.solid = walls;
    if (roles[ROLE_GOAL] == 0 && !work->is_level) {
        note(work, FLAW_NO_GOAL, NOWHERE);
    }
    if (roles[ROLE_EXIT] == 0 && work->legend->kind == MAP_TEMPLE && !work->has_way_to_win) {
        note(work, FLAW_NO_EXIT, NOWHERE);
    }
    if (roles[ROLE_START] == 0) {
        note(work, FLAW_NO_START, NOWHERE);
        return STAGE_DONE;
    }
    terraces_raise(&work->map, &work->arena);
    if (work->map.storeys) {
        size_t count = (size_t)locked->width * (size_t)locked->height;
        work->findings.storeys =
            memcpy(arena_alloc(&work->findings.arena, count, 1), work->map.storeys, count);
    }
    work->start = (PathSource){work->map.start, PATH_STEP};
    work->spread = (PathSpread){&work->start, 1};
    work->locked = path_field_new(&work->arena, locked);
    return STAGE_WALK;
}

static Stage end_walk(Work *work) {
    PathSource *keys = (PathSource *)work->keys.data;
    int reached = 0;
    for (size_t i = 0; i < work->keys.size / sizeof *keys; i++) {
        keys[reached] = (PathSource){keys[i].cell, path_cost(&work->locked, keys[i].cell)};
        reached += keys[reached].cost != PATH_UNREACHED;
    }
    if (reached == 0) {
        return STAGE_MARK;
    }
    path_sort_sources(keys, reached);
    work->spread = (PathSpread){keys, reached};
    work->unlocked = path_field_new(&work->arena, &work->map.unlocked);
    return STAGE_UNLOCK;
}

static uint32_t cost_of(const Work *work, Cell cell) {
    uint32_t without_key = path_cost(&work->locked, cell);
    uint32_t with_key = path_cost(&work->unlocked, cell);
    return with_key < without_key ? with_key : without_key;
}

static void mark_cell(Work *work, Cell cell, int index) {
    static const Flaw FLAWS[ROLE_COUNT] = {[ROLE_GOAL] = FLAW_GOAL_CUT_OFF,
                                           [ROLE_EXIT] = FLAW_EXIT_CUT_OFF,
                                           [ROLE_MONSTER] = FLAW_MONSTER_CUT_OFF,
                                           [ROLE_ITEM] = FLAW_ITEM_CUT_OFF};
    Role role = work->legend->paints[work->map.pieces[index]].role;
    bool reached = role == ROLE_WALL || cost_of(work, cell) != PATH_UNREACHED;
    for (int side = 0; side < GRID_SIDES && role == ROLE_EXIT; side++) {
        reached |= cost_of(work, cell_add(cell, GRID_STEPS[side])) != PATH_UNREACHED;
    }
    work->findings.cut_off[index] = !reached;
    if (!reached && role >= ROLE_GOAL) {
        note(work, FLAWS[role], cell);
    } else if (role == ROLE_GOAL &&
               (work->farthest.x < 0 || cost_of(work, cell) > cost_of(work, work->farthest))) {
        work->farthest = cell;
    }
}

// Gives the cell at which that field's walk began.
static Cell trace_back(Findings *findings, const PathField *field, const Grid *grid, Cell at) {
    for (Cell before; !cell_equals(before = path_previous(field, grid, at), at); at = before) {
        findings->route[findings->route_count++] = at;
        if (!cell_equals(grid_landing(grid, at), at)) {
            findings->route[findings->route_count++] = grid_landing(grid, at);
        }
    }
    return at;
}

static void trace_route(Work *work) {
    Findings *findings = &work->findings;
    Cell at = work->farthest;
    uint32_t cost = cost_of(work, at);
    findings->route = ARENA_NEW(&findings->arena, Cell, 2 * (cost / PATH_STEP));
    findings->route_length = (double)(cost - PATH_STEP) / PATH_STEP;
    if (cost < path_cost(&work->locked, at)) {
        at = trace_back(findings, &work->unlocked, &work->map.unlocked, at);
    }
    at = trace_back(findings, &work->locked, &work->map.locked, at);
    findings->route[findings->route_count++] = at;
}

static bool has_error(const Findings *findings) {
    bool found = false;
    for (Flaw flaw = 0; flaw_is_error(flaw); flaw++) {
        found |= findings->flaws[flaw].count > 0;
    }
    return found;
}

// Without gates and teleporters every step can be taken back, so to reach each coin is enough.
static Stage end_mark(Work *work) {
    DungeonMap *map = &work->map;
    if (work->farthest.x >= 0 && !work->is_level) {
        trace_route(work);
    }
    if (has_error(&work->findings) ||
        (!work->has_gates && !map->storeys && map->locked.pad_pair_count == 0)) {
        return STAGE_DONE;
    }
    map->turns = ARENA_NEW(&work->arena, int, map->locked.width * map->locked.height);
    work->walk = one_walk_begin(&work->arena, map);
    return STAGE_PROVE;
}

static Stage prove(Work *work, int effort) {
    WalkVerdict verdict = one_walk_go_on(work->walk, effort);
    if (verdict > WALK_FOUND) {
        note(work, verdict == WALK_IMPOSSIBLE ? FLAW_NO_WAY_BACK : FLAW_MANY_KEYS,
             one_walk_blame(work->walk));
    }
    return verdict == WALK_UNDECIDED ? STAGE_PROVE : STAGE_DONE;
}

static Stage go_on(Work *work, int effort) {
    switch (work->stage) {
    case STAGE_COUNT:
        return visit_rows(work, count_cell, effort) ? end_count(work) : STAGE_COUNT;
    case STAGE_WALK:
        return path_field_spread_on(&work->locked, &work->map.locked, &work->spread, effort)
                   ? end_walk(work)
                   : STAGE_WALK;
    case STAGE_UNLOCK:
        return path_field_spread_on(&work->unlocked, &work->map.unlocked, &work->spread, effort)
                   ? STAGE_MARK
                   : STAGE_UNLOCK;
    case STAGE_MARK:
        return visit_rows(work, mark_cell, effort) ? end_mark(work) : STAGE_MARK;
    default:
        return prove(work, effort);
    }
}

// Its findings are the caller's to keep or release.
static Findings end_work(LiveCheck *live_check) {
    Findings findings = live_check->work->findings;
    Arena arena = live_check->work->arena;
    buffer_release(&live_check->work->keys);
    arena_release(&arena);
    live_check->work = NULL;
    return findings;
}

void live_check_release(LiveCheck *live_check) {
    if (live_check->work) {
        Findings unfinished = end_work(live_check);
        arena_release(&unfinished.arena);
    }
    arena_release(&live_check->findings.arena);
    *live_check = (LiveCheck){0};
}

bool live_check_advance(LiveCheck *live_check, const Draft *draft, int effort) {
    if (!live_check->work && live_check->findings.revision != draft->revision) {
        live_check->work = begin(draft);
    }
    while (live_check->work && effort > 0) {
        Work *work = live_check->work;
        work->stage = go_on(work, effort);
        effort -= work->findings.size.x * work->findings.size.y;
        if (work->stage == STAGE_DONE) {
            arena_release(&live_check->findings.arena);
            live_check->findings = end_work(live_check);
            live_check->findings.winnable = !has_error(&live_check->findings);
        }
    }
    return live_check->findings.revision == draft->revision;
}
