#include "games/dungeon/view/minimap.h"

#include "engine/ui/lettering.h"
#include "games/dungeon/rules/dungeon.h"
#include "games/dungeon/view/rope.h"

enum { MOST_CELLS = 33 };             // along a side
static const float SHORTEST_LINE = 5; // units, of the thread

typedef struct {
    Canvas *canvas;
    const DungeonAssets *assets;
    Rect rect;
    Vec2 corner; // of the cells that it shows
    Cell size;
    float scale; // units to a cell
} Chart;

typedef struct {
    Icon icon;
    float size; // cells; 0 for nothing
    Colour colour;
    bool is_hollow;
} Symbol;

#define PLAIN                                                                                      \
    {                                                                                              \
        { 1, 1, 1, 1 }                                                                             \
    }
static const Symbol SYMBOLS[PIECE_COUNT] = {
    [PIECE_COIN] = {ICON_DISC, 0.46f, {{1, 0.85f, 0.2f, 1}}},
    [PIECE_GEM] = {ICON_GEM, 1.5f, PLAIN},
    [PIECE_WALL] = {ICON_SQUARE, 1.25f, {{0.3f, 0.45f, 0.85f, 1}}},
    {ICON_DISC, 1.2f, {{0.5f, 0.6f, 0.85f, 1}}},
    {ICON_SQUARE, 1.25f, {{0.14f, 0.52f, 0.34f, 1}}},
    {ICON_SQUARE, 0.9f, {{0.55f, 0.45f, 0.4f, 1}}},
    {ICON_DIAMOND, 1.3f, {{0.75f, 0.55f, 1, 1}}},
    {ICON_SQUARE, 1.35f, {{0.55f, 0.62f, 0.85f, 1}}},
    {ICON_SQUARE, 1.1f, {{0.75f, 0.5f, 0.3f, 1}}},
    {ICON_DISC, 1.2f, {{0.25f, 0.6f, 0.28f, 1}}},
    {ICON_DISC, 1.2f, {{0.2f, 0.6f, 1, 1}}},
    {ICON_DISC, 1.1f, {{0.85f, 0.5f, 0.5f, 1}}},
    [PIECE_KEY] = {ICON_KEY, 2, PLAIN},
    [PIECE_DOOR] = {ICON_PADLOCK, 1.4f, PLAIN},
    [PIECE_PAD] = {ICON_DISC, 1.7f, {{0.2f, 0.9f, 1, 1}}, true},
    [PIECE_OTHER_PAD] = {ICON_SQUARE, 1.6f, {{1, 0.5f, 0.92f, 1}}, true},
    [PIECE_ICE] = {ICON_SQUARE, 1.1f, {{0.2f, 0.32f, 0.38f, 0.38f}}},
    [PIECE_GATE] = {ICON_TRIANGLE, 0.9f, {{0.4f, 1, 0.5f, 1}}},
    [PIECE_SPIKES] = {ICON_DIAMOND, 1.25f, {{1, 0.5f, 0.45f, 1}}, true},
    [PIECE_HEART] = {ICON_HEART, 1.4f, PLAIN},
    [PIECE_HURDLE] = {ICON_SQUARE, 0.7f, {{1, 0.6f, 0.55f, 1}}},
    [PIECE_BROOK] = {ICON_SQUARE, 1.25f, {{0.1f, 0.38f, 0.7f, 1}}},
    [PIECE_SLIDE] = {ICON_SQUARE, 1.25f, {{0.55f, 0.4f, 0.22f, 1}}},
    [PIECE_STEPS] = {ICON_SQUARE, 0.9f, {{0.95f, 0.9f, 0.8f, 1}}},
    [PIECE_SPRING] = {ICON_DISC, 1.3f, {{0.3f, 1, 0.6f, 1}}, true},
    [PIECE_MOVING_WALL] = {ICON_SQUARE, 1.25f, {{0.95f, 0.35f, 0.6f, 1}}},
    [PIECE_MILL] = {ICON_DIAMOND, 2, {{1, 0.95f, 0.85f, 1}}, true},
};

static Chart chart_of(Canvas *canvas, const DungeonAssets *assets, const DungeonWorld *world,
                      Rect room, Vec2 middle) {
    const Grid *grid = &world->map.locked;
    Cell size = {int_min(grid->width, MOST_CELLS), int_min(grid->height, MOST_CELLS)};
    float scale = glm_min(glm_min(room.width / (float)size.x, room.height / (float)size.y), 14);
    Vec2 corner = v2(glm_clamp(middle.x - (float)size.x / 2, 0, (float)(grid->width - size.x)),
                     glm_clamp(middle.y - (float)size.y / 2, 0, (float)(grid->height - size.y)));
    return (Chart){canvas, assets, {room.x, room.y, scale * (float)size.x, scale * (float)size.y},
                   corner, size,   scale};
}

static Vec2 chart_point(const Chart *chart, Vec3 point) {
    Vec2 cells = glms_vec2_sub(dungeon_plan(point), chart->corner);
    return v2(chart->rect.x + cells.x * chart->scale, chart->rect.y + cells.y * chart->scale);
}

static void mark(const Chart *chart, Symbol symbol, Vec2 point, float yaw) {
    if (symbol.size > 0 && rect_contains(rect_grown(chart->rect, 1), point)) {
        icon_draw(chart->canvas, chart->assets, symbol.icon, point, symbol.size * chart->scale,
                  PI - yaw, symbol.colour);
        if (symbol.is_hollow) {
            icon_draw(chart->canvas, chart->assets, symbol.icon, point,
                      0.55f * symbol.size * chart->scale, PI - yaw, UI_NAVY);
        }
    }
}

// Without a state, the level is shown as it begins.
static void draw_cells(const Chart *chart, const DungeonWorld *world, const DungeonState *state) {
    Colour ground = colour_faded(UI_NAVY, 0.95f);
    canvas_round_rect(chart->canvas, rect_grown(chart->rect, 7), 12, ground, ground);
    for (int y = 0; y <= chart->size.y; y++) {
        for (int x = 0; x <= chart->size.x; x++) {
            Cell cell = cell_add(cell_containing(chart->corner), (Cell){x, y});
            Piece piece =
                state ? dungeon_piece(state, world, cell) : dungeon_map_piece(&world->map, cell);
            if (piece != PIECE_ICE && dungeon_map_is_icy(&world->map, cell)) {
                mark(chart, SYMBOLS[PIECE_ICE], chart_point(chart, dungeon_centre(cell)), PI);
            }
            if (!state && (piece == PIECE_COIN || piece == PIECE_MOVING_WALL) &&
                !(world->map.servings[grid_index(&world->map.locked, cell)] &
                  world->map.helpings[0].bit)) {
                continue;
            }
            bool gate = piece_is_gate(piece);
            mark(chart, SYMBOLS[gate ? PIECE_GATE : piece],
                 chart_point(chart, dungeon_centre(cell)),
                 gate ? dungeon_side_yaw((int)piece - PIECE_GATE) : PI);
        }
    }
}

static void mark_walker(const Chart *chart, Vec3 feet, float yaw, float size, Colour colour) {
    Vec2 point = chart_point(chart, feet);
    size = glm_max(size, size * 8.5f / chart->scale);
    mark(chart, (Symbol){ICON_TRIANGLE, size * 1.4f, colour_faded(UI_BLACK, colour.w)}, point, yaw);
    mark(chart, (Symbol){ICON_TRIANGLE, size, colour}, point, yaw);
}

// Each temperament has a shape of its own.
static void mark_monster(const Chart *chart, Vec3 feet, float yaw, int temperament, Colour colour) {
    static const Icon SHAPES[DOZER] = {ICON_TRIANGLE, ICON_DIAMOND, ICON_DISC, ICON_SQUARE};
    Vec2 point = chart_point(chart, feet);
    if (temperament == DOZER) {
        mark(chart, (Symbol){ICON_DISC, 0.85f, colour}, point, yaw);
        return;
    }
    Icon shape = SHAPES[temperament];
    float size = (temperament < FLANKER ? 1.6f : 1.25f) * glm_max(1, 8.5f / chart->scale);
    mark(chart, (Symbol){shape, size * 1.45f, colour_faded(UI_WHITE, colour.w)}, point, yaw);
    mark(chart, (Symbol){shape, size * 1.15f, colour_faded(UI_BLACK, colour.w)}, point, yaw);
    mark(chart, (Symbol){shape, size * 0.9f, colour}, point, yaw);
}

static void draw_thread(const Chart *chart, const Trail *trail, const DungeonMoment *moment,
                        int hero) {
    const Lasso *lasso = &moment->state->heroes[hero].lasso;
    Colour plain = glms_vec4_lerp(ROPE_COLOURS[hero], UI_WHITE, 0.25f);
    Vec2 from = chart_point(chart, moment_hero(moment, hero));
    for (int i = lasso->count - 1; i >= 0; i--) {
        Vec2 to = chart_point(chart, stitch_point(lasso_stitch(lasso, i)));
        float glow = trail->glows[lasso_slot(lasso, i)];
        if (i > 0 && glms_vec2_distance(from, to) < SHORTEST_LINE) {
            continue;
        }
        if (rect_contains(chart->rect, from) && rect_contains(chart->rect, to)) {
            canvas_line(chart->canvas, from, to, 3 + 2 * glow,
                        glms_vec4_lerp(plain, UI_WHITE, glow));
        }
        from = to;
    }
}

static void list_last_coins(Minimap *minimap, const DungeonWorld *world,
                            const DungeonState *state) {
    const Grid *grid = &world->map.locked;
    *minimap = (Minimap){.listed_at = state->coins};
    for (int i = 0; i < grid->width * grid->height && minimap->count < MINIMAP_LAST_COINS; i++) {
        if (world->map.pieces[i] == PIECE_COIN &&
            dungeon_piece(state, world, grid_cell(grid, i)) == PIECE_COIN) {
            minimap->last_coins[minimap->count++] = grid_cell(grid, i);
        }
    }
}

// Each throbs; one that is off the chart is an arrow at its edge.
static void point_to_last_coins(const Minimap *minimap, const Chart *chart, Vec3 hero, float time) {
    Rect rect = chart->rect;
    for (int i = 0; i < minimap->count; i++) {
        Vec3 coin = dungeon_centre(minimap->last_coins[i]);
        Vec2 point = chart_point(chart, coin);
        Vec2 held = v2(glm_clamp(point.x, rect.x, rect.x + rect.width),
                       glm_clamp(point.y, rect.y, rect.y + rect.height));
        float size = 1.7f + 0.5f * sinf(7 * time);
        if (rect_contains(rect, point)) {
            mark(chart, (Symbol){ICON_COIN, size, UI_WHITE}, point, PI);
        } else {
            mark(chart, (Symbol){ICON_TRIANGLE, size, UI_SUN}, held, yaw_to(hero, coin));
        }
    }
}

void minimap_draw(Minimap *minimap, Canvas *canvas, Rect room, const DungeonDrawing *drawing,
                  const DungeonMoment *moment, const LassoView *lasso) {
    const DungeonWorld *world = drawing->world;
    const DungeonState *state = moment->state;
    Vec3 hero = moment_hero(moment, drawing->hero);
    Chart chart = chart_of(canvas, drawing->assets, world, room, dungeon_plan(hero));
    chart.rect.x += room.width - chart.rect.width;
    chart.rect.y += room.height - chart.rect.height;
    draw_cells(&chart, world, state);
    for (int i = 0; i < setup_players(state->setup); i++) {
        draw_thread(&chart, &lasso->trails[i], moment, i);
    }
    if (state->stray_count == 0 && dungeon_coins_left(state, world) <= MINIMAP_LAST_COINS) {
        if (minimap->listed_at != state->coins) {
            list_last_coins(minimap, world, state);
        }
        point_to_last_coins(minimap, &chart, hero, drawing->time);
    }
    for (int i = 0; i < state->stray_count; i++) {
        mark(&chart, (Symbol){ICON_COIN, 1.3f, UI_WHITE}, chart_point(&chart, state->strays[i]),
             PI);
    }
    for (int i = 0; i < state->monster_count; i++) {
        const Monster *monster = &state->monsters[i];
        bool is_sleeper = monster->mode == MONSTER_IDLE && dungeon_temperament(world, i) == DOZER;
        float distance = is_sleeper ? 0 : moment_distance_to_heroes(moment, monster->body.feet);
        float presence = ramp(MONSTERS_SHOWN_WITHIN, MONSTERS_SHOWN_WITHIN - 1, distance);
        Colour colour = state->heroes[drawing->hero].power > 0
                            ? v4(0.3f, 0.6f, 1, 1)
                            : TEMPERAMENT_COLOURS[dungeon_temperament(world, i)];
        if (presence > 0 && monster->mode != MONSTER_DEAD) {
            mark_monster(&chart, moment_monster(moment, i), monster->body.yaw,
                         (int)dungeon_temperament(world, i), colour_faded(colour, presence));
        }
    }
    if (boss_stands(&state->boss, world)) {
        mark(&chart, (Symbol){ICON_STAR, 3, v4(1, 0.3f, 0.3f, 1)},
             chart_point(&chart, state->boss.feet), PI);
    }
    if (moment->ghost) {
        mark_walker(&chart, hero_shown_at(&moment->ghost->heroes[0]),
                    moment->ghost->heroes[0].body.yaw, 1.7f,
                    colour_faded(v4(0.6f, 0.95f, 1, 1), 0.7f));
    }
    int players = setup_players(state->setup);
    for (int i = 0; i < players; i++) {
        mark_walker(&chart, moment_hero(moment, i), moment_yaw(moment, i), 2.1f,
                    glms_vec4_lerp(ROPE_COLOURS[i], UI_WHITE, players > 1 ? 0.45f : 1));
    }
}

void minimap_draw_plan(Canvas *canvas, Rect room, const DungeonAssets *assets,
                       const DungeonWorld *world) {
    Chart chart =
        chart_of(canvas, assets, world, room, dungeon_plan(dungeon_centre(world->map.start)));
    chart.rect.x += (room.width - chart.rect.width) / 2;
    chart.rect.y += (room.height - chart.rect.height) / 2;
    draw_cells(&chart, world, NULL);
}
