#include "games/dungeon/view/scenery.h"

#include "games/dungeon/rules/mills.h"
#include "games/dungeon/rules/rush.h"
#include "games/dungeon/view/paving.h"

enum {
    REACH = 22, // cells from the middle of the view
    SIDE = 2 * REACH + 1,
    MOST_CELLS = SIDE * SIDE,
    TREE_MARGIN = 5, // cells from the maze: beyond the camera's boom
};

static const float LAYING_SPEED = 34; // metres a second, at which a helping spreads from him
static const float HIGH_UP = 18; // metres, above which the cells round the eye do not fill the view
static const float HOVER = 0.7f;
static const float SHADOWED_WITHIN = 17; // metres from the eye

struct Scenery {
    Cell offsets[MOST_CELLS]; // the nearest first
    Paving *paving;
    const DungeonWorld *world; // that is being laid
    bool shows_sky;
    int counts[DUNGEON_MODEL_HERO];
    Instance instances[DUNGEON_MODEL_HERO][MOST_CELLS];
};

Scenery *scenery_new(Arena *arena) {
    Scenery *scenery = ARENA_NEW(arena, Scenery, 1);
    Ranked *ranks = ARENA_NEW(arena, Ranked, MOST_CELLS);
    for (int i = 0; i < MOST_CELLS; i++) {
        Cell offset = {i % SIDE - REACH, i / SIDE - REACH};
        ranks[i] = (Ranked){(float)(offset.x * offset.x + offset.y * offset.y), i};
    }
    rank_nearest_first(ranks, MOST_CELLS);
    for (int i = 0; i < MOST_CELLS; i++) {
        scenery->offsets[i] = (Cell){ranks[i].index % SIDE - REACH, ranks[i].index / SIDE - REACH};
    }
    scenery->paving = paving_new(arena, MOST_CELLS);
    return scenery;
}

static Instance *put(Scenery *scenery, DungeonModel model, Vec3 position, float yaw, float scale) {
    Instance *instance = &scenery->instances[model][scenery->counts[model]++];
    *instance = instance_at(on_ground(scenery->world, position), yaw, scale);
    return instance;
}

static Vec3 light_of(Colour colour, float strength) {
    return vec3_scale(vec3_mul(glms_vec3(colour), glms_vec3(colour)), strength);
}

static void put_wall(Scenery *scenery, DungeonModel model, Cell cell) {
    Random random = random_at(1, cell.x, cell.y);
    Instance *wall =
        put(scenery, model, dungeon_centre(cell), PI / 2 * (float)random_below(&random, 4), 1);
    // Broad patches of warmer and cooler stone help the player to tell one part from another.
    float warmth = 0.22f * noise_at(3, (float)cell.x / 5, (float)cell.y / 5);
    wall->tint = vec3_scale(v3(1 + warmth, 1, 1 - warmth), random_between(&random, 0.88f, 1.08f));
    wall->height = random_between(&random, 0.95f, 1.03f);
}

// Fences side by side make one pen, and ponds one pool. False for a cell that stands alone.
static bool put_joined(Scenery *scenery, Piece piece, Cell cell) {
    enum { FENCE = PIECE_WALL + 3, POND = PIECE_WALL + 8 };
    bool joins[GRID_SIDES];
    bool has_neighbour = false;
    for (int side = 0; side < GRID_SIDES; side++) {
        joins[side] =
            dungeon_map_piece(&scenery->world->map, cell_add(cell, GRID_STEPS[side])) == piece;
        has_neighbour |= joins[side];
    }
    if (((int)piece != FENCE && (int)piece != POND) || !has_neighbour) {
        return false;
    }
    DungeonModel middle =
        (int)piece == FENCE ? DUNGEON_MODEL_FENCE_MIDDLE : DUNGEON_MODEL_POND_MIDDLE;
    Random random = random_at(1, cell.x, cell.y);
    put(scenery, middle, dungeon_centre(cell), PI / 2 * (float)random_below(&random, 4), 1);
    for (int side = 0; side < GRID_SIDES; side++) {
        // Two edges overlap at a corner, so one is a little the taller.
        if (!joins[side] && scenery->counts[middle + 1] < MOST_CELLS) {
            put(scenery, middle + 1, dungeon_centre(cell), dungeon_side_yaw(side), 1)->height =
                side % 2 ? 1.02f : 1;
        }
    }
    return true;
}

static void put_scenery(Scenery *scenery, Cell cell, int remote) {
    static const DungeonModel SMALL[] = {DUNGEON_MODEL_WALL + 7, DUNGEON_MODEL_WALL + 9,
                                         DUNGEON_MODEL_WALL + 7};
    Random random = random_at(2, cell.x, cell.y);
    float chance = random_between(&random, 0, 1);
    Vec3 spot = vec3_along(dungeon_centre(cell), vec3_flat(random_in_ball(&random)), 0.7f);
    float yaw = random_between(&random, 0, TAU);
    float scale = random_between(&random, 0.8f, 1.2f);
    if (remote >= TREE_MARGIN && chance < 0.16f) {
        put(scenery, DUNGEON_MODEL_TREE, spot, yaw, scale);
    } else if (remote >= 2 && remote < TREE_MARGIN && chance < 0.14f) { // too low to hide anything
        put(scenery, DUNGEON_MODEL_TREE, spot, yaw, 0.4f * scale);
    } else if (remote >= 2 && chance > 0.92f) {
        put(scenery, SMALL[random_below(&random, COUNT_OF(SMALL))], spot, yaw, 0.5f * scale);
    }
}

// From 0 to 1, as an item of a new helping springs up.
static float share_laid(const DungeonState *state, Cell cell, float ahead) {
    const float longest_wait = 1.2f, springing = 0.45f; // seconds
    float wait = glm_min(flat_distance(state->helping_from, dungeon_centre(cell)) / LAYING_SPEED,
                         longest_wait);
    return state->helping > 0 ? ramp(wait, wait + springing, state->helping_time + ahead) : 1;
}

static void put_item(Scenery *scenery, const DungeonDrawing *drawing, DungeonModel model, Cell cell,
                     float laid) {
    float phase = 0.6f * (float)(cell.x + cell.y);
    float scale = (model == DUNGEON_MODEL_COIN ? 1.3f : 1.35f) * ramp(0, 0.3f, laid);
    Vec3 centre = vec3_raised(dungeon_centre(cell),
                              HOVER * (model == DUNGEON_MODEL_COIN ? 1 : 1.3f) +
                                  0.08f * sinf(3 * drawing->time + phase) + 1.6f * sinf(PI * laid));
    float spin = 2.6f * drawing->time + phase;
    // From overhead a coin would be a sliver, so it is drawn taller and only sways.
    bool faces_up = drawing->is_overhead && model == DUNGEON_MODEL_COIN;
    Instance *item = put(scenery, model, centre,
                         faces_up ? yaw_to(centre, drawing->camera->eye) + 0.4f * sinf(spin) : spin,
                         scale * (drawing->is_overhead ? 1.1f : 1));
    item->tint = vec3_scale(dungeon_noon_tint(drawing->world->map.hour), 1.45f);
    item->height *= faces_up ? 1.55f : 1;
    if (vec3_distance(centre, drawing->camera->eye) < SHADOWED_WITHIN &&
        renderer_quality(drawing->renderer) != QUALITY_HIGH) {
        drawing_shadow(drawing, centre, 0.36f * scale, 0.25f);
    }
    if (model != DUNGEON_MODEL_COIN) {
        sprite_draw(
            drawing->pen, SPRITE_TWINKLE, on_ground(drawing->world, vec3_raised(centre, 0.45f)),
            0.4f + 0.2f * sinf(5 * drawing->time + phase), drawing->time, v4(1, 1, 1, 0.3f));
    }
}

// They peep out before they spring, so that nobody is caught unwarned.
static float spike_height(const DungeonDrawing *drawing, const DungeonState *state, Cell cell,
                          float ahead) {
    float period = drawing->world->tuning.spikes.period;
    float up_for = period * drawing->world->tuning.spikes.up_share;
    float time = dungeon_spike_time(state, drawing->world, cell, ahead);
    float warning =
        0.25f * ramp(period - 0.6f, period - 0.45f, time) * (1 + 0.2f * sinf(50 * time));
    return glm_max(glm_lerp(0.25f, 1, ramp(0, 0.05f, time)) * ramp(up_for + 0.15f, up_for, time),
                   warning);
}

static void draw_square(const DungeonDrawing *drawing, Vec3 centre, float radius, Colour colour) {
    for (int side = 0; side < 4; side++) {
        Vec3 out = direction_of(PI / 2 * (float)side, 0);
        quads_add_sprite(drawing->pen.quads, NULL, (Rect){0}, vec3_along(centre, out, radius),
                         vec3_scale(v3(out.z, 0, -out.x), radius + 0.06f), vec3_scale(out, 0.06f),
                         colour);
    }
}

// Rings rise from one pair and squares from the other, so their colours need not be told apart.
static void put_pad(Scenery *scenery, const DungeonDrawing *drawing, Cell cell, int pair) {
    Vec3 centre = dungeon_centre(cell);
    put(scenery, DUNGEON_MODEL_PAD, centre, drawing->time, 1)->tint =
        light_of(PAD_COLOURS[pair], 1.3f);
    for (int i = 0; i < 3; i++) {
        float rise = fmodf(0.5f * drawing->time + (float)i / 3, 1);
        Vec3 risen = on_ground(drawing->world, vec3_raised(centre, 0.2f + 1.7f * rise));
        Colour colour = colour_faded(PAD_COLOURS[pair], sinf(PI * rise));
        if (pair == 0) {
            sprite_draw_flat(drawing->pen, SPRITE_RING, risen, v3(0, 1, 0), 1 - 0.3f * rise, 0,
                             colour);
        } else {
            draw_square(drawing, risen, 0.72f - 0.2f * rise, colour);
        }
    }
}

static int joins_hurdle(const DungeonMap *map, Cell cell, int side) {
    Piece piece = dungeon_map_piece(map, cell_add(cell, GRID_STEPS[side]));
    return piece == PIECE_HURDLE ? 2 : piece_is_wall(piece);
}

// It stands in line with its neighbours, and is trodden flat by whoever does not hop it.
static void put_hurdle(Scenery *scenery, const DungeonWorld *world, const DungeonState *state,
                       Cell cell) {
    const DungeonMap *map = &world->map;
    Vec3 centre = dungeon_centre(cell);
    bool runs_east = joins_hurdle(map, cell, 1) + joins_hurdle(map, cell, 3) >=
                     joins_hurdle(map, cell, 0) + joins_hurdle(map, cell, 2);
    float nearest = FLT_MAX;
    for (int i = 0; i < setup_players(state->setup); i++) {
        if (state->heroes[i].hop_time == 0) {
            nearest = glm_min(nearest, flat_distance(centre, state->heroes[i].body.feet));
        }
    }
    for (int i = 0; i < state->monster_count; i++) {
        if (state->monsters[i].mode != MONSTER_DEAD) {
            nearest = glm_min(nearest, flat_distance(centre, state->monsters[i].body.feet));
        }
    }
    put(scenery, DUNGEON_MODEL_HURDLE, centre, runs_east ? 0 : PI / 2, 1)->height =
        glm_lerp(0.3f, 1, ramp(0.9f, 1.25f, nearest));
}

// It quivers, and shoots up after a hero whom it throws.
static float spring_stretch(const DungeonDrawing *drawing, const DungeonState *state, Cell cell) {
    float stretch = 1 + 0.15f * sinf(6 * drawing->time);
    for (const Hero *hero = state->heroes; hero < state->heroes + MAX_PLAYERS; hero++) {
        float flown = drawing->world->tuning.hop.spring_time - hero->hop_time;
        if (hero->is_sprung &&
            flat_distance(hero->body.feet, dungeon_centre(cell)) < 2 * DUNGEON_CELL) {
            stretch += 2.5f * sinf(PI * ramp(0, 0.3f, flown));
        }
    }
    return stretch;
}

// A sunken one is a stud in the floor, so that the player can tell where it may rise.
static void put_moving_wall(Scenery *scenery, const DungeonState *state, Cell cell, float ahead) {
    const float sunken = 0.04f, seconds = 0.4f;
    const DungeonWorld *world = scenery->world;
    float was =
        grid_is_solid(dungeon_map_grid(&world->map, rush_helping_before(state, world), true), cell);
    float is = grid_is_solid(dungeon_grid(state, world), cell);
    float share = ramp(0, seconds, state->helping_time + ahead);
    float bounce = is > was ? 0.45f * sinf(PI * share) : 0;
    float risen = glm_lerp(was, is, share);
    put(scenery, DUNGEON_MODEL_MOVING_WALL, dungeon_centre(cell), 0,
        glm_lerp(0.36f, 1, ramp(0, 0.3f, risen)))
        ->height = glm_lerp(sunken, 1, risen) + bounce;
}

static void put_piece(Scenery *scenery, const DungeonDrawing *drawing, const DungeonState *state,
                      Cell cell, float ahead) {
    static const DungeonModel ITEMS[PIECE_COUNT] = {[PIECE_COIN] = DUNGEON_MODEL_COIN,
                                                    [PIECE_GEM] = DUNGEON_MODEL_GEM,
                                                    [PIECE_KEY] = DUNGEON_MODEL_KEY,
                                                    [PIECE_HEART] = DUNGEON_MODEL_HEART};
    Vec3 centre = dungeon_centre(cell);
    Piece piece = dungeon_piece(state, drawing->world, cell);
    if (ITEMS[piece]) {
        bool is_relaid = piece == PIECE_COIN || piece == PIECE_GEM;
        put_item(scenery, drawing, ITEMS[piece], cell,
                 is_relaid ? share_laid(state, cell, ahead) : 1);
    } else if (piece == PIECE_HURDLE) {
        put_hurdle(scenery, drawing->world, state, cell);
    } else if (piece == PIECE_SPRING) {
        put(scenery, DUNGEON_MODEL_SPRING, centre, 0, 1)->height =
            spring_stretch(drawing, state, cell);
    } else if (piece == PIECE_MILL) {
        put(scenery, DUNGEON_MODEL_MILL, centre, 0, 1);
        put(scenery, DUNGEON_MODEL_SAILS, centre,
            mill_yaw(drawing->world, dungeon_seconds(state) + ahead), 1);
    } else if (piece_is_monster(piece) && piece != PIECE_DOZER) {
        put(scenery, DUNGEON_MODEL_NEST, centre, 0, 1)->tint =
            light_of(TEMPERAMENT_COLOURS[piece - PIECE_HUNTER], 1.1f);
    } else if (piece == PIECE_PAD || piece == PIECE_OTHER_PAD) {
        put_pad(scenery, drawing, cell, (int)piece - PIECE_PAD);
    } else if (piece_is_gate(piece)) {
        put(scenery, DUNGEON_MODEL_GATE, centre, dungeon_side_yaw((int)piece - PIECE_GATE), 1)
            ->tint = glms_vec3_fill(1.1f + 0.15f * sinf(5 * drawing->time));
    } else if (piece == PIECE_SPIKES) {
        float height = spike_height(drawing, state, cell, ahead);
        put(scenery, DUNGEON_MODEL_SPIKE_PLATE, centre, 0, 1);
        if (height > 0) {
            put(scenery, DUNGEON_MODEL_SPIKES, vec3_raised(centre, 0.7f * (height - 1)), 0, 1);
        }
    }
}

static void lay_cell(Scenery *scenery, const DungeonDrawing *drawing, const DungeonState *state,
                     Cell cell, float doors, float ahead) {
    const DungeonWorld *world = drawing->world;
    Piece piece = dungeon_map_piece(&world->map, cell);
    int remote = dungeon_remoteness(world, cell);
    paving_lay(scenery->paving, drawing, cell);
    if (remote > 0) {
        put_scenery(scenery, cell, remote);
    }
    if (remote <= 1 && dungeon_shows_wall(world, cell)) {
        if (!put_joined(scenery, piece, cell)) {
            put_wall(scenery, DUNGEON_MODEL_WALL + piece - PIECE_WALL, cell);
        }
    } else if (piece == PIECE_DOOR && doors < 1) {
        put(scenery, DUNGEON_MODEL_DOOR, vec3_raised(dungeon_centre(cell), -1.4f * doors), 0, 1);
    } else if (piece == PIECE_MOVING_WALL) {
        put_moving_wall(scenery, state, cell, ahead);
    } else if (remote == 0) {
        put_piece(scenery, drawing, state, cell, ahead);
    }
}

static void clear(Scenery *scenery, const DungeonWorld *world) {
    paving_clear(scenery->paving);
    scenery->world = world;
    for (DungeonModel model = 0; model < DUNGEON_MODEL_HERO; model++) {
        scenery->counts[model] = 0;
    }
}

static void draw_instances(Scenery *scenery, const DungeonDrawing *drawing) {
    for (DungeonModel model = 0; model < DUNGEON_MODEL_HERO; model++) {
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[model],
                           scenery->instances[model], scenery->counts[model],
                           model == DUNGEON_MODEL_TREE ? 0.004f : 0);
    }
}

// Whether the top corners of the view are on the ground, within so many cells of `middle`.
static bool ground_fills_view(const DungeonDrawing *drawing, Cell middle, int reach) {
    const Camera *camera = drawing->camera;
    bool fills = true;
    for (int side = -1; side <= 1; side += 2) {
        Vec3 sight = vec3_along(vec3_along(camera->ahead, camera->up, camera->lens), camera->right,
                                (float)side * camera->lens * renderer_aspect(drawing->renderer));
        Vec3 corner = vec3_along(camera->eye, sight, camera->eye.y / glm_max(-sight.y, 0.01f));
        Vec3 offset = glms_vec3_abs(vec3_sub(corner, dungeon_centre(middle)));
        fills &= sight.y < -0.01f && glm_max(offset.x, offset.z) < (float)reach * DUNGEON_CELL;
    }
    return fills;
}

void scenery_draw_things(Scenery *scenery, const DungeonDrawing *drawing, const DungeonState *state,
                         float doors, float ahead) {
    const Camera *camera = drawing->camera;
    bool is_high = camera->eye.y > HIGH_UP && camera->ahead.y < -0.5f;
    Cell under = dungeon_cell_at(
        vec3_along(camera->eye, camera->ahead, is_high ? -camera->eye.y / camera->ahead.y : 0));
    float shadow_length =
        renderer_quality(drawing->renderer) == QUALITY_HIGH ? 0.8f : 0; // of a height of 1
    clear(scenery, drawing->world);
    for (int i = 0; i < MOST_CELLS; i++) {
        Cell cell = cell_add(under, scenery->offsets[i]);
        bool has_trees = dungeon_remoteness(drawing->world, cell) >= TREE_MARGIN;
        float height = has_trees ? 5 : 1.9f;
        float radius = (has_trees ? 2.6f : 1.42f) + shadow_length * height;
        radius += dungeon_map_piece(&drawing->world->map, cell) == PIECE_MILL ? SAIL_REACH : 0;
        if (camera_sees_column(camera, on_ground(drawing->world, dungeon_centre(cell)), height,
                               radius)) {
            lay_cell(scenery, drawing, state, cell, doors, ahead);
        }
    }
    if (is_high) {
        paving_lay_beyond(scenery->paving, under, REACH);
    }
    scenery->shows_sky = !ground_fills_view(drawing, under, is_high ? 3 * REACH - 1 : REACH);
    draw_instances(scenery, drawing);
}

void scenery_draw_floor(Scenery *scenery, const DungeonDrawing *drawing) {
    paving_draw(scenery->paving, drawing);
    if (scenery->shows_sky) { // even a hidden one has its cost
        renderer_draw_sky(drawing->renderer, NULL);
    }
}

void scenery_draw_yard(Scenery *scenery, const DungeonDrawing *drawing) {
    clear(scenery, drawing->world);
    for (int x = -10; x < 10; x++) {
        for (int y = -8; y < 5; y++) {
            Cell cell = {x, y};
            paving_lay_plain(scenery->paving, drawing, cell, y < -2);
            if (y == -3) {
                put_wall(scenery, DUNGEON_MODEL_WALL + 2, cell);
            } else if (y < -4) {
                put_scenery(scenery, cell, TREE_MARGIN);
            }
        }
    }
    draw_instances(scenery, drawing);
    scenery->shows_sky = true;
    scenery_draw_floor(scenery, drawing);
}
