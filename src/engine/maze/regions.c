// Tarjan's strongly connected components, with a stack of its own in place of recursion.
#include "engine/maze/regions.h"

#include <limits.h>
#include <string.h>

typedef struct {
    int order;    // in which it was first visited; 0 until then
    int earliest; // the lowest order that it is known to lead back to
    int parent;
    int below;  // the next cell on the stack of those that have no region yet
    int side;   // the next to try
    int onward; // the most wanted cells in the regions that it leads on to; then its own region's
                // too
} Visit;

typedef struct RegionSearch {
    Visit *visits;
    int visited, top;
    const Grid *grid;
    const bool *wanted;
    int start, at; // `at` is -1 once the search is over
} RegionSearch;

Regions regions_new(Arena *arena, const Grid *grid) {
    Regions regions = {ARENA_NEW(arena, int, grid->width * grid->height),
                       .search = ARENA_NEW(arena, RegionSearch, 1)};
    regions.search->visits = ARENA_NEW(arena, Visit, grid->width * grid->height);
    return regions;
}

static void begin_visit(RegionSearch *search, int cell, int parent) {
    search->visited++;
    search->visits[cell] = (Visit){search->visited, search->visited, parent, search->top, 0, 0};
    search->top = cell;
}

static void close_region(Regions *regions, int root, const bool *wanted) {
    RegionSearch *search = regions->search;
    int end = search->visits[root].below;
    int own = 0;
    int onward = 0;
    for (int cell = search->top; cell != end; cell = search->visits[cell].below) {
        own += wanted[cell];
        onward = int_max(onward, search->visits[cell].onward);
    }
    regions->count++;
    for (; search->top != end; search->top = search->visits[search->top].below) {
        regions->numbers[search->top] = regions->count;
        search->visits[search->top].onward = own + onward;
    }
}

static void learn_from(Regions *regions, Visit *visit, int next) {
    const Visit *other = &regions->search->visits[next];
    if (regions->numbers[next] > 0) {
        visit->onward = int_max(visit->onward, other->onward);
    } else {
        visit->earliest = int_min(visit->earliest, other->earliest);
    }
}

void regions_begin(Regions *regions, const Grid *grid, Cell start, const bool *wanted) {
    RegionSearch *search = regions->search;
    size_t cell_count = (size_t)grid->width * (size_t)grid->height;
    if (search->visited > 0) {
        memset(regions->numbers, 0, cell_count * sizeof *regions->numbers);
        memset(search->visits, 0, cell_count * sizeof *search->visits);
    }
    int first = grid_index(grid, start);
    *search = (RegionSearch){search->visits, 0, -1, grid, wanted, first, first};
    regions->count = 0;
    begin_visit(search, first, -1);
}

// A diagonal step passes an open cell, so the four sides alone decide what can be reached. Only a
// teleporter in that cell would change this, and one can be stepped off and onto again.
bool regions_go_on(Regions *regions, int effort) {
    RegionSearch *search = regions->search;
    const Grid *grid = search->grid;
    int index = search->at;
    for (; index >= 0 && effort > 0; effort--) {
        Visit *visit = &search->visits[index];
        if (visit->side == GRID_SIDES) {
            if (visit->earliest == visit->order) {
                close_region(regions, index, search->wanted);
            }
            if (visit->parent >= 0) {
                learn_from(regions, &search->visits[visit->parent], index);
            }
            index = visit->parent;
            continue;
        }
        Cell cell = grid_cell(grid, index);
        Cell step = GRID_STEPS[visit->side++];
        if (grid_can_step(grid, cell, step)) {
            int next = grid_index(grid, grid_landing(grid, cell_add(cell, step)));
            if (search->visits[next].order == 0) {
                begin_visit(search, next, index);
                index = next;
            } else {
                learn_from(regions, visit, next);
            }
        }
    }
    search->at = index;
    regions->most_wanted = search->visits[search->start].onward;
    return index < 0;
}

int regions_find(Regions *regions, const Grid *grid, Cell start, const bool *wanted) {
    regions_begin(regions, grid, start, wanted);
    regions_go_on(regions, INT_MAX);
    return regions->most_wanted;
}
