#include "games/tale/view/indoor_chart.h"

#include "games/tale/rules/devices/works.h"
#include "games/tale/rules/story/explore.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/view/chart_marks.h"

static const float LEAST_SHOWN = 84; // metres across
static const float MOST_SHOWN = 210;
static const float MARGIN = 9;
static const Vec3 FLOOR_WASH = {{0.93f, 0.88f, 0.74f}};
static const Vec3 DEEP_WASH = {{0.56f, 0.48f, 0.37f}};

typedef struct {
    Ui *ui;
    Rect rect;
    const TaleState *state;
    const TaleWorld *world;
    const Level *level;
    Vec3 corner;  // at the top left
    float across; // metres
} Page;

// It takes in all that he knows, or else as much as fits round him.
static void frame(Page *page) {
    float side = charted_square(page->level);
    Vec3 feet = vec3_flat(page->state->marks->feet);
    Vec3 low = feet;
    Vec3 high = feet;
    for (int i = 0; i < EXPLORED_SIDE * EXPLORED_SIDE; i++) {
        Cell square = {i % EXPLORED_SIDE, i / EXPLORED_SIDE};
        Vec3 middle = vec3_scale(v3((float)square.x + 0.5f, 0, (float)square.y + 0.5f), side);
        if (is_charted(page->state, page->level, middle)) {
            low = glms_vec3_minv(low, middle);
            high = glms_vec3_maxv(high, middle);
        }
    }
    float needed = glms_vec3_max(vec3_sub(high, low)) + 2 * MARGIN;
    page->across = glm_clamp(needed, LEAST_SHOWN, MOST_SHOWN);
    page->corner = vec3_along(needed > MOST_SHOWN ? feet : vec3_lerp(low, high, 0.5f), v3(1, 0, 1),
                              -page->across / 2);
}

static Vec2 on_page(const Page *page, Vec3 point) {
    Vec3 share = vec3_scale(vec3_sub(point, page->corner), 1 / page->across);
    return v2(page->rect.x + glm_clamp(share.x, 0, 1) * page->rect.width,
              page->rect.y + glm_clamp(share.z, 0, 1) * page->rect.height);
}

static bool is_known(const Page *page, Vec3 point) {
    return is_charted(page->state, page->level, point) &&
           rect_contains(rect_grown(page->rect, -1), on_page(page, point));
}

static void fill(const Page *page, Vec3 middle, float side, Vec3 colour) {
    Vec2 low = on_page(page, vec3_along(middle, v3(1, 0, 1), -side / 2));
    Vec2 high = on_page(page, vec3_along(middle, v3(1, 0, 1), side / 2));
    canvas_rect(page->ui->canvas, (Rect){low.x, low.y, high.x - low.x, high.y - low.y},
                glms_vec4(colour, 1));
}

// The pen wavers by where it is, so that strokes which should meet still do.
static void stroke(const Page *page, Vec3 from, Vec3 to, float width, Colour colour) {
    Vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        Vec3 point = i ? to : from;
        Vec2 waver =
            v2(noise_at(43, point.x / 4, point.z / 4), noise_at(44, point.x / 4, point.z / 4));
        ends[i] = glms_vec2_add(on_page(page, point), glms_vec2_scale(waver, 0.9f));
    }
    canvas_line(page->ui->canvas, ends[0], ends[1], width, colour);
}

// The higher a floor, the paler.
static Vec3 wash_of(const Page *page, Vec3 foot) {
    Vec3 wash = vec3_lerp(DEEP_WASH, FLOOR_WASH, ramp(-9, 3, foot.y));
    EACH_DEVICE(pool, page->world, page->level) {
        if (pool->kind == &POOL && works_area_holds(pool, foot) && foot.y < pool->position.y) {
            wash = pool->works.is_molten ? v3(0.86f, 0.47f, 0.24f) : v3(0.48f, 0.64f, 0.68f);
        }
    }
    return wash;
}

static void draw_paper(const Page *page) {
    const int patches = 12;
    float side = page->rect.width / (float)patches;
    for (int i = 0; i < patches * patches; i++) {
        Cell patch = {i % patches, i / patches};
        Colour corners[4];
        for (int k = 0; k < 4; k++) {
            Vec2 at = v2((float)(patch.x + (k & 1)), (float)(patch.y + (k >> 1)));
            float out = glms_vec2_norm(glms_vec2_subs(at, (float)patches / 2)) * 2 / (float)patches;
            float worn = 0.3f * smooth_ramp(0.8f, 1.3f, out) +
                         0.04f * noise_at(42, at.x / 1.3f, at.y / 1.3f);
            corners[k] = glms_vec4(vec3_scale(PAPER, 1 - worn), 1);
        }
        canvas_blend(page->ui->canvas,
                     (Rect){page->rect.x + side * (float)patch.x,
                            page->rect.y + side * (float)patch.y, side, side},
                     corners);
    }
}

// A heavy line for a wall, a light one for a ledge, and rungs for stairs.
static void outline_cell(const Page *page, Cell cell) {
    const Temple *temple = page->level->temple;
    CellHeights heights = temple_heights(temple, cell);
    Colour pencil = colour_faded(SEPIA, 0.55f);
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell next = cell_add(cell, GRID_STEPS[side]);
        Vec3 half = vec3_scale(temple_side((side + 1) % GRID_SIDES), TEMPLE_CELL / 2);
        Vec3 edge = vec3_along(temple_centre(cell), temple_side(side), TEMPLE_CELL / 2);
        bool is_wall = grid_is_solid(&temple->map.grid, next);
        if (is_wall ||
            temple_floor_in(temple, cell, edge) > temple_floor_in(temple, next, edge) + 0.5f) {
            stroke(page, vec3_sub(edge, half), vec3_add(edge, half), is_wall ? 2.2f : 1.2f,
                   is_wall ? SEPIA : pencil);
        }
        for (int rung = 0; rung < 3 && heights.rise > 0 && heights.side == side; rung++) {
            Vec3 middle = vec3_along(edge, temple_side(side), -0.5f - (float)rung);
            stroke(page, vec3_sub(middle, half), vec3_add(middle, half), 1.1f, pencil);
        }
    }
    if (temple_map_tile(&temple->map, cell) == TILE_HEALING_MOSS) {
        chart_draw_dot(page->ui, on_page(page, temple_centre(cell)), 2.5f, v4(1, 0.5f, 0.68f, 1));
    }
}

static void draw_temple(const Page *page) {
    const Temple *temple = page->level->temple;
    Cell first = temple_cell_at(page->corner);
    int side = 1 + (int)(page->across / TEMPLE_CELL);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < side * side; i++) {
            Cell cell = cell_add(first, (Cell){i % side, i / side});
            if (grid_is_solid(&temple->map.grid, cell) || !is_known(page, temple_centre(cell))) {
                continue;
            }
            if (pass == 0) {
                fill(page, temple_centre(cell), TEMPLE_CELL,
                     wash_of(page, temple_foot(temple, cell)));
            } else {
                outline_cell(page, cell);
            }
        }
    }
}

// Joins the places where the foot of the wall crosses the sides of a square.
static void outline_square(const Page *page, Vec3 middle) {
    Vec3 crossings[GRID_SIDES];
    int count = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        Vec3 half = vec3_scale(temple_side((side + 1) % GRID_SIDES), CAVE_CELL / 2);
        Vec3 edge = vec3_along(middle, temple_side(side), CAVE_CELL / 2);
        float from = cave_room(page->level->cave, vec3_sub(edge, half));
        float to = cave_room(page->level->cave, vec3_add(edge, half));
        if ((from > 0) != (to > 0)) {
            crossings[count++] =
                vec3_lerp(vec3_sub(edge, half), vec3_add(edge, half), from / (from - to));
        }
    }
    for (int i = 0; i + 1 < count; i += 2) {
        stroke(page, crossings[i], crossings[i + 1], 2.2f, SEPIA);
    }
}

static void draw_cave(const Page *page) {
    const Cave *cave = page->level->cave;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < CAVE_POINTS_X * CAVE_POINTS_Z; i++) {
            Cell square = {i % CAVE_POINTS_X, i / CAVE_POINTS_X};
            float room = cave->room[square.y][square.x];
            Vec3 middle =
                vec3_scale(v3((float)square.x + 0.5f, 0, (float)square.y + 0.5f), CAVE_CELL);
            if (room < -2 * CAVE_CELL || !is_known(page, middle)) {
                continue;
            }
            if (pass == 1) {
                outline_square(page, middle);
            } else if (cave_room(cave, middle) > 0) {
                fill(page, middle, CAVE_CELL,
                     cave_chasm_at(cave, middle) ? v3(0.3f, 0.22f, 0.15f) : FLOOR_WASH);
            }
        }
    }
    for (const Pillar *pillar = cave->pillars; pillar < cave->pillars + cave->pillar_count;
         pillar++) {
        if (is_known(page, pillar->base)) {
            chart_draw_dot(page->ui, on_page(page, pillar->base), 1.5f, glms_vec4(DEEP_WASH, 1));
        }
    }
}

static void draw_breadcrumbs(const Page *page, const Breadcrumbs *crumbs) {
    for (int i = int_max(crumbs->dropped - MAX_BREADCRUMBS, 0); i + 1 < crumbs->dropped; i++) {
        Vec2 ends[2] = {crumbs->points[i % MAX_BREADCRUMBS],
                        crumbs->points[(i + 1) % MAX_BREADCRUMBS]};
        Vec3 from = v3(ends[0].x, 0, ends[0].y);
        if (glms_vec2_distance(ends[0], ends[1]) < TEMPLE_CELL && is_known(page, from)) {
            stroke(page, from, v3(ends[1].x, 0, ends[1].y), 1, colour_faded(RED_INK, 0.35f));
        }
    }
}

// A door is a bar across its way for as long as it is shut.
static void draw_devices(const Page *page) {
    EACH_DEVICE(device, page->world, page->level) {
        bool is_on = device_state(page->state, page->world, device).on;
        if (device->kind->is_nowhere || !is_known(page, device->position)) {
            continue;
        }
        if (device->kind == &DOOR && !is_on) {
            Vec3 half = vec3_turned(v3(device->solid.half_x, 0, 0), device->yaw);
            stroke(page, vec3_sub(device->position, half), vec3_add(device->position, half), 3.5f,
                   v4(0.14f, 0.28f, 0.55f, 1));
        }
        chart_draw_find(page->ui, on_page(page, device->position), device, is_on);
    }
}

static Cell cell_under(const Page *page, float x, float y) {
    Vec3 offset = v3(x - page->rect.x, 0, y - page->rect.y);
    return temple_cell_at(vec3_along(page->corner, offset, page->across / page->rect.width));
}

// How much of the maze a name there would hide. The middle of a room counts for little.
static float hidden_by(const Page *page, Rect name) {
    const Grid *grid = &page->level->temple->map.grid;
    Cell low = cell_under(page, name.x, name.y);
    Cell high = cell_under(page, name.x + name.width, name.y + name.height);
    float hidden = 0;
    for (int y = low.y; y <= high.y; y++) {
        for (int x = low.x; x <= high.x; x++) {
            Cell cell = {x, y};
            if (grid_is_solid(grid, cell) || !is_known(page, temple_centre(cell))) {
                continue;
            }
            hidden += 0.1f;
            for (int side = 0; side < GRID_SIDES; side++) {
                hidden += grid_is_solid(grid, cell_add(cell, GRID_STEPS[side])) ? 1 : 0;
            }
        }
    }
    return hidden;
}

// In a temple, a name moves to the clearest paper near its landmark.
static Vec2 place_for_name(const Page *page, Vec3 landmark, Words words) {
    const int reach = 6; // cells
    const int side = 2 * reach + 1;
    float cell = TEMPLE_CELL * page->rect.width / page->across;
    Vec2 home = on_page(page, landmark);
    Rect at_home = chart_name_rect(page->ui, home, words);
    Vec2 best = home;
    float least = FLT_MAX;
    for (int i = 0; i < side * side && page->level->temple; i++) {
        Cell step = {i % side - reach, i / side - reach};
        Vec2 shift = v2(cell * (float)step.x, cell * (float)step.y + at_home.height);
        Rect name = {at_home.x + shift.x, at_home.y + shift.y, at_home.width, at_home.height};
        float cost = hidden_by(page, name) + 0.3f * hypotf((float)step.x, (float)step.y);
        if (cost < least && rect_contains(page->rect, v2(name.x, name.y)) &&
            rect_contains(page->rect, v2(name.x + name.width, name.y + name.height))) {
            least = cost;
            best = glms_vec2_add(home, shift);
        }
    }
    return best;
}

void indoor_chart_draw(Ui *ui, Rect rect, const TaleState *state, const TaleWorld *world) {
    const Level *level = state_level(state, world);
    const Mark *mark = state->marks;
    Page page = {ui, rect, state, world, level};
    frame(&page);
    draw_paper(&page);
    if (level->temple) {
        draw_temple(&page);
        draw_breadcrumbs(&page, &state->breadcrumbs);
    } else {
        draw_cave(&page);
    }
    draw_devices(&page);
    for (int i = 0; i < level->landmark_count; i++) {
        Vec3 landmark = level->landmarks[i].position;
        Words words = level->landmarks[i].words;
        if (is_known(&page, landmark)) {
            chart_draw_name(ui, place_for_name(&page, landmark, words), words);
        }
    }
    Vec3 destination;
    if (goal_compass(goal_now(state, world), state, world, mark->feet, &destination)) {
        chart_draw_cross(ui, on_page(&page, destination));
    }
    chart_draw_mark(ui, on_page(&page, mark->feet), mark->yaw);
}
