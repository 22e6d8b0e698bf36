// A dungeon is seen from above and behind, by a camera that glides after the cursor.
#include "editor/draft_text.h"
#include "editor/screens/preview.h"
#include "engine/maze/terraces.h"
#include "games/dungeon/game.h"
#include "games/dungeon/rules/state.h"

// The view makes a figure for each monster as it opens. So the placeholder map has a dozen of each
// temperament, which are moved to where the draft's nearest monsters are.
enum { PER_TEMPERAMENT = 12, REACH = 14, MOST_CELLS = MAP_MAX_SIDE * MAP_MAX_SIDE };

static const Vec3 OUT_OF_SIGHT = {{-500, 0, -500}};

static Text placeholder_map(Arena *arena, Theme theme, Hour hour) {
    Buffer map = {0};
    buffer_print(&map, "theme = %s\nlight = %s\n%d %d", THEME_NAMES[theme], HOUR_NAMES[hour],
                 PIECE_START, PIECE_COIN);
    for (int i = 0; i < TEMPERAMENT_COUNT * PER_TEMPERAMENT; i++) {
        buffer_print(&map, " %d", PIECE_HUNTER + i / PER_TEMPERAMENT);
    }
    Text text = text_of(text_copy(arena, text_in(&map)));
    buffer_release(&map);
    return text;
}

WorldView *preview_open_dungeon(Preview *preview) {
    Arena *arena = &preview->arena;
    preview->dungeon = ARENA_NEW(arena, DungeonWorld, 1);
    Scenario scenario = {DUNGEON.rules, placeholder_map(arena, preview->theme, preview->hour),
                         SCENARIO_OWN_MAP, .world = preview->dungeon};
    return dungeon_world_parse(preview->dungeon, arena, preview->devices.data, scenario.map,
                               "the preview", ARENA_NEW(arena, Problems, 1), preview->error)
               ? world_view_open_borrowing(preview->devices, &DUNGEON, &scenario, preview->error)
               : NULL;
}

static void make_room(Preview *preview) {
    DungeonWorld *world = preview->dungeon;
    DungeonMap *map = &world->map;
    preview->state = arena_alloc(&preview->arena, dungeon_state_size(world) + MOST_CELLS / 8, 1);
    DUNGEON.rules->begin(preview->state, world, (Setup){0});
    map->pieces = ARENA_NEW(&preview->arena, uint8_t, MOST_CELLS);
    map->locked = (Grid){.solid = ARENA_NEW(&preview->arena, bool, MOST_CELLS)};
}

static void lay_cells(DungeonMap *map, const Draft *draft) {
    Grid *grid = &map->locked;
    grid->width = draft->size.x;
    grid->height = draft->size.y;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            map->pieces[y * grid->width + x] = (uint8_t)code_piece(draft->cells[y][x]);
            grid->solid[y * grid->width + x] = piece_is_solid(code_piece(draft->cells[y][x]));
        }
    }
    map->unlocked = *grid;
    map->is_frozen = text_is(draft_value(draft, "under"), "ice");
    map->is_wild = text_is(draft_value(draft, "ground"), "wild");
}

static void raise_land(Preview *preview, const Draft *draft) {
    DungeonMap *map = &preview->dungeon->map;
    arena_release(&preview->land);
    map->start = (Cell){0, 0};
    draft_find(draft, PIECE_START, &map->start);
    terraces_raise(map, &preview->land);
}

static void release_land(void *land) {
    arena_release(land);
}

static void place_hero(Walker *hero, const DungeonMap *map, const Draft *draft) {
    Cell start = {0, 0};
    hero->feet = draft_find(draft, PIECE_START, &start) ? dungeon_centre(start) : OUT_OF_SIGHT;
    int facing = grid_longest_view(&map->locked, start);
    for (int side = 0; side < GRID_SIDES; side++) {
        facing = text_is(draft_value(draft, "facing"), MAP_FACINGS[side]) ? side : facing;
    }
    hero->yaw = dungeon_side_yaw(facing);
}

static void place_monsters(DungeonState *state, DungeonMap *map, Cell around) {
    int placed[TEMPERAMENT_COUNT] = {0};
    for (int i = 0; i < map->monster_count; i++) {
        state->monsters[i].body = (Walker){OUT_OF_SIGHT};
    }
    for (int ring = 0; ring <= REACH; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                Cell cell = cell_add(around, (Cell){x, y});
                int temperament = (int)dungeon_map_piece(map, cell) - PIECE_HUNTER;
                if (piece_is_monster(dungeon_map_piece(map, cell)) &&
                    placed[temperament] < PER_TEMPERAMENT) {
                    int monster = temperament * PER_TEMPERAMENT + placed[temperament]++;
                    map->homes[monster] = cell;
                    state->monsters[monster].body.feet = dungeon_centre(cell);
                }
            }
        }
    }
}

static void move_camera(Preview *preview, Cell cell, float share) {
    const float pitch = -52 * DEGREES;
    Viewpoint *camera = &preview->camera;
    preview->zoom = int_clamp(preview->zoom, -3, 5);
    preview->target =
        vec3_lerp(preview->target, on_ground(preview->dungeon, dungeon_centre(cell)), share);
    camera->yaw = angle_lerp(camera->yaw, dungeon_side_yaw(preview->turns % GRID_SIDES), share);
    camera->pitch = pitch;
    camera->field_of_view = 44 * DEGREES;
    camera->eye = vec3_along(preview->target, direction_of(camera->yaw, pitch),
                             -17 * powf(0.85f, (float)preview->zoom));
}

bool preview_lay_dungeon(Preview *preview, const Draft *draft, Cell cell, float seconds) {
    static const Events NOTHING;
    void *view = preview->world_view->view;
    DungeonMap *map = &preview->dungeon->map;
    bool first = !preview->state;
    if (first) {
        make_room(preview);
        arena_defer(&preview->arena, release_land, &preview->land);
    }
    DungeonState *state = preview->state;
    if (preview->revision != draft->revision) {
        lay_cells(map, draft);
        raise_land(preview, draft);
        place_hero(&state->heroes[0].body, map, draft);
    }
    if (preview->revision != draft->revision || !cell_equals(preview->around, cell)) {
        place_monsters(state, map, cell);
        DUNGEON.view.reset(view, state, DRIVER_DEMO);
        preview->revision = draft->revision;
        preview->around = cell;
    }
    for (preview->unspent += seconds; preview->unspent >= TICK_SECONDS;) {
        preview->unspent -= TICK_SECONDS;
        DUNGEON.view.take_tick(view, state, &NOTHING, false);
    }
    DUNGEON.view.advance(view, &(Instant){state, state}, seconds);
    move_camera(preview, cell, first ? 1 : 1 - expf(-9 * seconds));
    return true;
}
