#include "games/dungeon/view/grounds.h"

#include "engine/render/mesh.h"

enum {
    REACH = 22, // cells from the middle of the view
    SIDE = 2 * REACH + 1,
    MOST_CELLS = SIDE * SIDE,
    TREE_MARGIN = 5, // cells from the maze: beyond the camera's boom
};

static const float HOVER = 0.7f;
static const float SHADOWED_WITHIN = 17; // metres from the eye

struct Grounds {
    Cell offsets[MOST_CELLS]; // the nearest first
    Mesh *floor, *outside, *ice;
    int counts[TOY_HERO];
    Instance instances[TOY_HERO][MOST_CELLS];
};

Grounds *grounds_new(Arena *arena) {
    Grounds *grounds = ARENA_NEW(arena, Grounds, 1);
    Ranked *ranks = ARENA_NEW(arena, Ranked, MOST_CELLS);
    for (int i = 0; i < MOST_CELLS; i++) {
        Cell offset = {i % SIDE - REACH, i / SIDE - REACH};
        ranks[i] = (Ranked){(float)(offset.x * offset.x + offset.y * offset.y), i};
    }
    rank_nearest_first(ranks, MOST_CELLS);
    for (int i = 0; i < MOST_CELLS; i++) {
        grounds->offsets[i] = (Cell){ranks[i].index % SIDE - REACH, ranks[i].index / SIDE - REACH};
    }
    grounds->floor = mesh_new(arena, 9 * MOST_CELLS);
    grounds->ice = mesh_new(arena, 9 * MOST_CELLS);
    grounds->outside = mesh_new(arena, 4 * MOST_CELLS);
    return grounds;
}

// Cells from the maze's edge; 0 inside it.
static int remoteness(const DungeonWorld *level, Cell cell) {
    const Grid *grid = &level->map.unlocked;
    return int_max(int_max(int_max(-cell.x, cell.x - grid->width + 1), 0),
                   int_max(-cell.y, cell.y - grid->height + 1));
}

// Beyond the edge all is wall, but it is only drawn where somebody could walk into it.
static bool has_wall(const DungeonWorld *level, Cell cell) {
    const Grid *grid = &level->map.unlocked;
    if (grid_contains(grid, cell)) {
        return piece_is_wall(dungeon_map_piece(&level->map, cell));
    }
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        if (!grid_is_solid(grid, cell_add(cell, GRID_STEPS[i]))) {
            return true;
        }
    }
    return false;
}

static Instance *put(Grounds *grounds, Toy toy, Vec3 position, float yaw, float scale) {
    Instance *instance = &grounds->instances[toy][grounds->counts[toy]++];
    *instance = instance_at(position, yaw, scale);
    return instance;
}

static Vec3 light_of(Colour colour, float strength) {
    return vec3_scale(vec3_mul(glms_vec3(colour), glms_vec3(colour)), strength);
}

static void put_wall(Grounds *grounds, Toy toy, Cell cell) {
    Random random = random_at(1, cell.x, cell.y);
    Instance *wall =
        put(grounds, toy, dungeon_centre(cell), PI / 2 * (float)random_below(&random, 4), 1);
    // Broad patches of warmer and cooler stone help the player to tell one part from another.
    float warmth = 0.22f * noise_at(3, (float)cell.x / 5, (float)cell.y / 5);
    wall->tint = vec3_scale(v3(1 + warmth, 1, 1 - warmth), random_between(&random, 0.88f, 1.08f));
    wall->height = random_between(&random, 0.95f, 1.03f);
}

static void put_scenery(Grounds *grounds, Cell cell, int remote) {
    static const Toy SMALL[] = {TOY_WALL + 7, TOY_WALL + 9, TOY_WALL + 7};
    Random random = random_at(2, cell.x, cell.y);
    float chance = random_between(&random, 0, 1);
    Vec3 spot = vec3_along(dungeon_centre(cell), vec3_flat(random_in_ball(&random)), 0.7f);
    float yaw = random_between(&random, 0, TAU);
    float scale = random_between(&random, 0.8f, 1.2f);
    if (remote >= TREE_MARGIN && chance < 0.16f) {
        put(grounds, TOY_TREE, spot, yaw, scale);
    } else if (remote >= 2 && remote < TREE_MARGIN && chance < 0.14f) { // too low to hide anything
        put(grounds, TOY_TREE, spot, yaw, 0.4f * scale);
    } else if (remote >= 2 && chance > 0.92f) {
        put(grounds, SMALL[random_below(&random, COUNT_OF(SMALL))], spot, yaw, 0.5f * scale);
    }
}

static void put_item(Grounds *grounds, const Easel *easel, Toy toy, Cell cell) {
    float phase = 0.6f * (float)(cell.x + cell.y);
    float scale = toy == TOY_COIN ? 1.15f : 1.35f;
    Vec3 centre = vec3_raised(dungeon_centre(cell), HOVER * (toy == TOY_COIN ? 1 : 1.3f) +
                                                        0.08f * sinf(3 * easel->time + phase));
    put(grounds, toy, centre, 2.6f * easel->time + phase, scale)->tint = glms_vec3_fill(1.45f);
    if (vec3_distance(centre, easel->camera->eye) < SHADOWED_WITHIN &&
        renderer_quality(easel->renderer) != QUALITY_HIGH) {
        easel_shadow(easel, centre, 0.36f * scale, 0.25f);
    }
    if (toy != TOY_COIN) {
        sprite_draw(easel->pen, SPRITE_TWINKLE, vec3_raised(centre, 0.45f),
                    0.4f + 0.2f * sinf(5 * easel->time + phase), easel->time, v4(1, 1, 1, 0.3f));
    }
}

// They peep out before they spring, so that nobody is caught unwarned.
static float spike_height(const Easel *easel, const DungeonState *state, Cell cell, float ahead) {
    float period = easel->level->tuning.spikes.period;
    float up_for = period * easel->level->tuning.spikes.up_share;
    float time = dungeon_spike_time(state, easel->level, cell, ahead);
    float warning =
        0.25f * ramp(period - 0.6f, period - 0.45f, time) * (1 + 0.2f * sinf(50 * time));
    return glm_max(glm_lerp(0.25f, 1, ramp(0, 0.05f, time)) * ramp(up_for + 0.15f, up_for, time),
                   warning);
}

static void draw_square(const Easel *easel, Vec3 centre, float radius, Colour colour) {
    for (int side = 0; side < 4; side++) {
        Vec3 out = direction_of(PI / 2 * (float)side, 0);
        quads_add_sprite(easel->pen.quads, NULL, (Rect){0}, vec3_along(centre, out, radius),
                         vec3_scale(v3(out.z, 0, -out.x), radius + 0.06f), vec3_scale(out, 0.06f),
                         colour);
    }
}

// Rings rise from one pair and squares from the other, so their colours need not be told apart.
static void put_pad(Grounds *grounds, const Easel *easel, Cell cell, int pair) {
    Vec3 centre = dungeon_centre(cell);
    put(grounds, TOY_PAD, centre, easel->time, 1)->tint = light_of(PAD_COLOURS[pair], 1.3f);
    for (int i = 0; i < 3; i++) {
        float rise = fmodf(0.5f * easel->time + (float)i / 3, 1);
        Vec3 risen = vec3_raised(centre, 0.2f + 1.7f * rise);
        Colour colour = colour_faded(PAD_COLOURS[pair], sinf(PI * rise));
        if (pair == 0) {
            sprite_draw_flat(easel->pen, SPRITE_RING, risen, v3(0, 1, 0), 1 - 0.3f * rise, 0,
                             colour);
        } else {
            draw_square(easel, risen, 0.72f - 0.2f * rise, colour);
        }
    }
}

static void put_piece(Grounds *grounds, const Easel *easel, const DungeonState *state, Cell cell,
                      float ahead) {
    static const Toy ITEMS[PIECE_HEART + 1] = {[PIECE_COIN] = TOY_COIN,
                                               [PIECE_GEM] = TOY_GEM,
                                               [PIECE_KEY] = TOY_KEY,
                                               [PIECE_HEART] = TOY_HEART};
    Vec3 centre = dungeon_centre(cell);
    Piece piece = round_piece(state, easel->level, cell);
    if (ITEMS[piece]) {
        put_item(grounds, easel, ITEMS[piece], cell);
    } else if (piece_is_monster(piece)) {
        put(grounds, TOY_NEST, centre, 0, 1)->tint =
            light_of(TEMPERAMENT_COLOURS[piece - PIECE_HUNTER], 1.1f);
    } else if (piece == PIECE_PAD || piece == PIECE_OTHER_PAD) {
        put_pad(grounds, easel, cell, (int)piece - PIECE_PAD);
    } else if (piece_is_gate(piece)) {
        put(grounds, TOY_GATE, centre, dungeon_side_yaw((int)piece - PIECE_GATE), 1)->tint =
            glms_vec3_fill(1.1f + 0.15f * sinf(5 * easel->time));
    } else if (piece == PIECE_SPIKES) {
        float height = spike_height(easel, state, cell, ahead);
        put(grounds, TOY_SPIKE_PLATE, centre, 0, 1);
        if (height > 0) {
            put(grounds, TOY_SPIKES, vec3_raised(centre, 0.7f * (height - 1)), 0, 1);
        }
    }
}

// Darker at the foot of a wall, and darker still on its side away from the sun, unless real shadows
// fall there.
static float shade_at(const Easel *easel, Vec2 point) {
    const DungeonWorld *level = easel->level;
    static const Vec2 TAPS[] = {{{0.2f, 0.2f}}, {{-0.2f, 0.2f}}, {{0.2f, -0.2f}}, {{-0.2f, -0.2f}}};
    float shade = 1;
    for (int i = 0; i < COUNT_OF(TAPS); i++) {
        shade -= 0.15f * (float)has_wall(level, cell_containing(glms_vec2_add(point, TAPS[i])));
    }
    Vec2 sunward = v2(point.x - 0.4f, point.y + 0.4f);
    bool is_painted = renderer_quality(easel->renderer) != QUALITY_HIGH;
    return shade * (is_painted && has_wall(level, cell_containing(sunward)) ? 0.72f : 1);
}

// With a NULL easel, walls cast no shade.
static void pave(Mesh *mesh, const Easel *easel, Cell cell, int points, float cells_to_a_texture) {
    Vertex *vertex = mesh_add_patch(mesh, points, points);
    for (int row = 0; row < points && vertex; row++) {
        for (int column = 0; column < points; column++) {
            Vec2 point = v2((float)cell.x + (float)column / (float)(points - 1),
                            (float)cell.y + (float)row / (float)(points - 1));
            float shade = easel ? shade_at(easel, point) : 1;
            *vertex++ = vertex_make(v3(point.x * DUNGEON_CELL, 0, point.y * DUNGEON_CELL),
                                    v3(0, 1, 0), glms_vec2_divs(point, cells_to_a_texture),
                                    v4(shade, shade, glm_lerp(shade, 1, 0.3f), 1));
        }
    }
}

static void lay_cell(Grounds *grounds, const Easel *easel, const DungeonState *state, Cell cell,
                     float doors, float ahead) {
    const DungeonWorld *level = easel->level;
    Piece piece = dungeon_map_piece(&level->map, cell);
    int remote = remoteness(level, cell);
    if (remote > 0) {
        pave(grounds->outside, remote == 1 ? easel : NULL, cell, 2, 3);
        put_scenery(grounds, cell, remote);
    } else if (piece == PIECE_ICE) {
        pave(grounds->ice, easel, cell, 3, 1);
    } else {
        bool near = vec3_distance(dungeon_centre(cell), easel->camera->eye) < 24;
        pave(grounds->floor, easel, cell, near && !piece_is_wall(piece) ? 3 : 2, 2);
    }
    if (remote <= 1 && has_wall(level, cell)) {
        put_wall(grounds, TOY_WALL + piece - PIECE_WALL, cell);
    } else if (piece == PIECE_DOOR && doors < 1) {
        put(grounds, TOY_DOOR, vec3_raised(dungeon_centre(cell), -1.4f * doors), 0, 1);
    } else if (remote == 0) {
        put_piece(grounds, easel, state, cell, ahead);
    }
}

static void clear(Grounds *grounds) {
    mesh_clear(grounds->floor);
    mesh_clear(grounds->ice);
    mesh_clear(grounds->outside);
    for (Toy toy = 0; toy < TOY_HERO; toy++) {
        grounds->counts[toy] = 0;
    }
}

static void draw_instances(Grounds *grounds, const Easel *easel) {
    for (Toy toy = 0; toy < TOY_HERO; toy++) {
        shape_draw_scenery(easel->renderer, easel->toys->shapes[toy], grounds->instances[toy],
                           grounds->counts[toy], toy == TOY_TREE ? 0.004f : 0);
    }
}

void grounds_draw_things(Grounds *grounds, const Easel *easel, const DungeonState *state,
                         float doors, float ahead) {
    const Camera *camera = easel->camera;
    Cell under = dungeon_cell_at(camera->eye);
    float shadow_length =
        renderer_quality(easel->renderer) == QUALITY_HIGH ? 0.8f : 0; // of a height of 1
    clear(grounds);
    for (int i = 0; i < MOST_CELLS; i++) {
        Cell cell = cell_add(under, grounds->offsets[i]);
        bool has_trees = remoteness(easel->level, cell) >= TREE_MARGIN;
        float height = has_trees ? 5 : 1.9f;
        float radius = (has_trees ? 2.6f : 1.42f) + shadow_length * height;
        if (camera_sees_column(camera, dungeon_centre(cell), height, radius)) {
            lay_cell(grounds, easel, state, cell, doors, ahead);
        }
    }
    draw_instances(grounds, easel);
}

void grounds_draw_floor(Grounds *grounds, const Easel *easel) {
    const Toys *toys = easel->toys;
    static const Vec3 PAVING[THEME_COUNT] = {
        {{0.95f, 0.87f, 0.68f}}, {{0.9f, 0.97f, 1}}, {{0.95f, 0.92f, 0.84f}}};
    Vec3 colour = glms_vec3_fill(0.9f);
    mesh_draw(easel->renderer, grounds->floor,
              (Material){toys->floor, PAVING[easel->level->map.theme]});
    mesh_draw(easel->renderer, grounds->ice, (Material){toys->ice, colour});
    mesh_draw(easel->renderer, grounds->outside, (Material){toys->outside, colour});
}

void grounds_draw_yard(Grounds *grounds, const Easel *easel) {
    clear(grounds);
    for (int x = -10; x < 10; x++) {
        for (int y = -8; y < 5; y++) {
            Cell cell = {x, y};
            pave(y < -2 ? grounds->outside : grounds->floor, NULL, cell, 2, y < -2 ? 3 : 2);
            if (y == -3) {
                put_wall(grounds, TOY_WALL + 2, cell);
            } else if (y < -4) {
                put_scenery(grounds, cell, TREE_MARGIN);
            }
        }
    }
    draw_instances(grounds, easel);
    grounds_draw_floor(grounds, easel);
}
