#include "dungeon/bot/route.h"

// Distances here are in the steps that a monster takes in the same time.
enum { HORIZON = 12, GEM_WORTH_TAKING = 5 };
static const float MARGIN = 0.55f;
static const float PLENTY = 7;

typedef struct Spot {
    int danger_search, own_search;
    float danger; // when the first monster can be here
    float time;   // when the hero can
    int steps;
    int parent;
    Cell first;   // the hero's first step on the way
    bool escapes; // he can get from here to the horizon untouched
} Spot;

typedef struct {
    Router *router;
    const Round *round;
    const Level *level;
    const Grid *grid;
    int queued;
    int danger_search;
} Search;

Router router_new(Arena *arena, const Level *level) {
    int cell_count = level->map.locked.width * level->map.locked.height;
    return (Router){.spots = ARENA_NEW(arena, Spot, cell_count),
                    .queue = ARENA_NEW(arena, int, cell_count)};
}

// The cell that a step on `side` ends in, or -1.
static int step_from(const Search *search, int index, int side) {
    Cell cell = grid_cell(search->grid, index);
    return grid_can_step(search->grid, cell, GRID_STEPS[side])
               ? grid_index(search->grid,
                            grid_landing(search->grid, cell_add(cell, GRID_STEPS[side])))
               : -1;
}

static float danger_at(const Search *search, int index) {
    const Spot *spot = &search->router->spots[index];
    return spot->danger_search == search->danger_search ? spot->danger : 1000;
}

// A monster that is part way across its cell is that much nearer some neighbours than others.
static void spread_danger(Search *search, Vec3 monster) {
    Router *router = search->router;
    int visit = ++router->search;
    int origin = grid_index(search->grid, level_cell_at(monster));
    router->queue[0] = origin;
    router->spots[origin].own_search = visit;
    router->spots[origin].time = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int index = router->queue[head];
        Spot *spot = &router->spots[index];
        spot->danger = glm_min(danger_at(search, index), spot->time);
        spot->danger_search = search->danger_search;
        for (int side = 0; side < GRID_SIDES && spot->time < HORIZON + PLENTY; side++) {
            int next = step_from(search, index, side);
            if (next >= 0 && router->spots[next].own_search != visit) {
                Vec3 centre =
                    level_centre(cell_add(grid_cell(search->grid, index), GRID_STEPS[side]));
                router->spots[next].own_search = visit;
                router->spots[next].time =
                    head == 0 ? flat_distance(monster, centre) / LEVEL_CELL : spot->time + 1;
                router->queue[tail++] = next;
            }
        }
    }
}

static Piece piece_at(const Search *search, int index) {
    return round_piece(search->round, search->level, grid_cell(search->grid, index));
}

static bool is_due(const Search *search, int index) {
    return search->level->map.turns[index] == search->router->turn &&
           piece_at(search, index) != PIECE_FLOOR;
}

static bool is_wanted(const Search *search, int index) {
    bool hurt =
        search->round->hero.health < (int)round_difficulty(search->round, search->level)->health;
    return is_due(search, index) || (hurt && piece_at(search, index) == PIECE_HEART);
}

static float stride_time(const Search *search, int index) {
    const Balance *balance = &search->level->balance;
    float monster =
        balance->monster.speed * round_difficulty(search->round, search->level)->monster_speed;
    Piece piece = piece_at(search, index);
    float time =
        monster / (piece == PIECE_COIN ? balance->hero.collecting_speed : balance->hero.speed);
    return time + (piece == PIECE_ICE ? 0.25f : 0) + (piece == PIECE_SPIKES ? 1.0f : 0);
}

static void reach_spot(Search *search, int from, int side, bool careful) {
    Router *router = search->router;
    int next = step_from(search, from, side);
    if (next < 0 || router->spots[next].own_search == router->search) {
        return;
    }
    const Spot *before = &router->spots[from];
    Cell entered = cell_add(grid_cell(search->grid, from), GRID_STEPS[side]);
    float cells =
        before->steps == 0
            ? flat_distance(search->round->hero.body.feet, level_centre(entered)) / LEVEL_CELL
            : 1;
    float time = before->time + cells * stride_time(search, next);
    if (careful && danger_at(search, next) < time + MARGIN) {
        return;
    }
    Spot *spot = &router->spots[next];
    *spot = (Spot){spot->danger_search,
                   router->search,
                   spot->danger,
                   time,
                   before->steps + 1,
                   from,
                   before->steps == 0 ? entered : before->first,
                   false};
    router->queue[search->queued++] = next;
}

// Breadth first from the hero. A careful search keeps ahead of the monsters, and ends at the
// horizon; any other ends at the first item that is due, and gives its index.
static int explore(Search *search, bool careful) {
    Router *router = search->router;
    Cell here = level_cell_at(search->round->hero.body.feet);
    int origin = grid_index(search->grid, here);
    Spot *start = &router->spots[origin];
    *start = (Spot){start->danger_search, ++router->search, start->danger, 0, 0, -1, here, false};
    router->queue[0] = origin;
    search->queued = 1;
    for (int head = 0; head < search->queued; head++) {
        int index = router->queue[head];
        if (!careful && is_due(search, index)) {
            return index;
        }
        bool safe_here =
            router->spots[index].steps == HORIZON || piece_at(search, index) == PIECE_GEM;
        for (int on = index; careful && safe_here && on >= 0; on = router->spots[on].parent) {
            router->spots[on].escapes = true;
        }
        for (int side = 0; side < GRID_SIDES && (!careful || router->spots[index].steps < HORIZON);
             side++) {
            reach_spot(search, index, side, careful);
        }
    }
    return -1;
}

// The first step to the nearest item that is due. When none is left, the next turn begins.
static Cell head_for_item(Search *search) {
    Router *router = search->router;
    int goal = router->turn > 0 ? explore(search, false) : -1;
    if (goal < 0) {
        router->turn = INT32_MAX;
        for (int i = 0; i < search->grid->width * search->grid->height; i++) {
            int turn = search->level->map.turns[i];
            if (turn > 0 && turn < router->turn && piece_at(search, i) != PIECE_FLOOR) {
                router->turn = turn;
            }
        }
        goal = explore(search, false);
    }
    return goal < 0 ? level_cell_at(search->round->hero.body.feet) : router->spots[goal].first;
}

static float worth_of(const Search *search, int index, Cell toward_item, float pressure) {
    const Spot *spot = &search->router->spots[index];
    float slack = glm_min(danger_at(search, index) - spot->time, PLENTY);
    float steps = (float)spot->steps;
    if (piece_at(search, index) == PIECE_GEM && pressure < GEM_WORTH_TAKING) {
        return 304 - steps;
    }
    if (is_wanted(search, index) && (spot->escapes || slack >= PLENTY)) {
        return 300 - steps + 0.4f * glm_min(slack, 3);
    }
    if (spot->steps == HORIZON) {
        return 200 + (cell_equals(spot->first, toward_item) ? 20.0f : 0) + slack;
    }
    return steps + slack;
}

Cell router_choose(Router *router, const Round *round, const Level *level,
                   const Sightings *threats) {
    Search search = {router, round, level, round_grid(round, level), 0, ++router->search};
    Cell toward_item = head_for_item(&search);
    if (threats->count == 0) {
        return toward_item;
    }
    for (int i = 0; i < threats->count; i++) {
        spread_danger(&search, threats->places[i]);
    }
    explore(&search, true);
    float pressure = danger_at(&search, router->queue[0]);
    Cell best = toward_item;
    float best_worth = -FLT_MAX;
    for (int i = 0; i < search.queued; i++) {
        float worth = worth_of(&search, router->queue[i], toward_item, pressure);
        if (worth > best_worth) {
            best_worth = worth;
            best = router->spots[router->queue[i]].first;
        }
    }
    return best;
}
