#include "games/tale/view/temple/temple_dressing.h"

#include "engine/core/random.h"

enum { MOST_PIECES = 96, DRESSING_SEED = 61 };
static const float NICHE_HEADROOM = 1.8f;

// The copies of one shape. Once it is full, the farthest cells go without.
typedef struct {
    Instance items[MOST_PIECES];
    int count, most;
} Pieces;

typedef struct {
    Pieces creepers, vines, ferns, bone_walls, arches, candles;
} Dressing;

static void add(Pieces *pieces, Instance instance) {
    if (pieces->count < pieces->most) {
        pieces->items[pieces->count++] = instance;
    }
}

static bool has_look(const Temple *temple, Cell cell, LookId look) {
    return temple->looks && temple->looks[grid_index(&temple->map.grid, cell)] == look;
}

static bool has_wall(const Temple *temple, Cell cell, int side) {
    return grid_is_solid(&temple->map.grid, cell_add(cell, GRID_STEPS[side]));
}

static float headroom(const Temple *temple, Cell cell) {
    return temple_heights(temple, cell).ceiling - temple_heights(temple, cell).floor;
}

// On the floor, with its back to that side.
static Instance against(const Temple *temple, const BuiltCell *built, int side) {
    Vec3 centre = temple_foot(temple, built->cell);
    Vec3 foot = vec3_along(centre, temple_side(side), TEMPLE_CELL / 2);
    return (Instance){foot, yaw_to(foot, centre), 1, 1, built->light};
}

static void overgrow(Dressing *dressing, const Temple *temple, const BuiltCell *built) {
    Random random = random_at(DRESSING_SEED, built->cell.x, built->cell.y);
    Vec3 light = glms_vec3_adds(built->light, 0.2f);
    Vec3 foot = temple_foot(temple, built->cell);
    float height = temple_heights(temple, built->cell).ceiling - foot.y;
    for (int side = 0; side < GRID_SIDES; side++) {
        Instance creeper = against(temple, built, side);
        creeper.tint = light;
        creeper.height = glm_min(height / TEMPLE_CEILING, random_between(&random, 1.2f, 1.9f));
        Instance fern = creeper;
        fern.position = vec3_lerp(creeper.position, foot, 0.25f);
        fern.position.x += side % 2 ? 0 : random_between(&random, -1, 1);
        fern.position.z += side % 2 ? random_between(&random, -1, 1) : 0;
        fern.width = fern.height = random_between(&random, 0.8f, 1.4f);
        bool is_bare = temple_furniture(temple, built->cell, side) == SHAPE_COUNT;
        if (has_wall(temple, built->cell, side) && is_bare) {
            add(&dressing->creepers, creeper);
        }
        if (has_wall(temple, built->cell, side) && temple_heights(temple, built->cell).rise == 0) {
            add(&dressing->ferns, fern);
        }
    }
    if (random_chance(&random, 0.6f) && height > NICHE_HEADROOM) {
        add(&dressing->vines, (Instance){vec3_raised(foot, height), random_between(&random, 0, TAU),
                                         1.1f, glm_clamp(height / 4, 0.5f, 1.7f), light});
    }
}

// Against its farthest wall, or else a side one.
static bool find_candles(const Temple *temple, Cell cell, Vec3 *foot) {
    int best = -1;
    for (int side = 0; side < GRID_SIDES; side++) {
        bool is_far = !has_wall(temple, cell, (side + 2) % GRID_SIDES);
        best = has_wall(temple, cell, side) && (best < 0 || is_far) ? side : best;
    }
    *foot = vec3_along(temple_foot(temple, cell), temple_side(int_max(best, 0)), 1.15f);
    return best >= 0 && has_look(temple, cell, LOOK_OSSUARY) &&
           headroom(temple, cell) < NICHE_HEADROOM;
}

static void line_with_bones(Dressing *dressing, const Temple *temple, const BuiltCell *built) {
    Vec3 foot;
    if (find_candles(temple, built->cell, &foot)) {
        add(&dressing->candles, instance_at(foot, 0, 1));
        return;
    }
    float height = headroom(temple, built->cell) / TEMPLE_CEILING;
    for (int side = 0; side < GRID_SIDES; side++) {
        Instance piece = against(temple, built, side);
        piece.height = height;
        if (has_wall(temple, built->cell, side)) {
            add(&dressing->bone_walls, piece);
        }
        if (side < 2 && has_wall(temple, built->cell, side) &&
            has_wall(temple, built->cell, side + 2)) {
            add(&dressing->arches, (Instance){temple_foot(temple, built->cell), piece.yaw + PI / 2,
                                              1, height, glms_vec3_adds(built->light, 0.04f)});
        }
    }
}

static void draw_pieces(const Drawing *drawing, ShapeId shape, const Pieces *pieces, float sway) {
    shape_draw_undergrowth(drawing->renderer, drawing->assets->shapes[shape], pieces->items,
                           pieces->count, sway);
}

void dressing_draw(const Drawing *drawing, const BuiltCell *const *cells, const Ranked *order,
                   int count) {
    const Temple *temple = drawing->level->temple;
    Dressing dressing = {{.most = 22},          {.most = 18}, {.most = 16},
                         {.most = MOST_PIECES}, {.most = 12}, {.most = 8}};
    for (int rank = 0; rank < count; rank++) {
        const BuiltCell *built = cells[order[rank].index];
        if (has_look(temple, built->cell, LOOK_OVERGROWN)) {
            overgrow(&dressing, temple, built);
        } else if (has_look(temple, built->cell, LOOK_OSSUARY)) {
            line_with_bones(&dressing, temple, built);
        }
    }
    draw_pieces(drawing, SHAPE_CREEPER, &dressing.creepers, 0);
    draw_pieces(drawing, SHAPE_VINES, &dressing.vines, 0.02f);
    draw_pieces(drawing, SHAPE_FERN, &dressing.ferns, 0.02f);
    draw_pieces(drawing, SHAPE_RIB_ARCH, &dressing.arches, 0);
    draw_pieces(drawing, SHAPE_CANDLES, &dressing.candles, 0);
    draw_pieces(drawing, SHAPE_BONE_WALL, &dressing.bone_walls, 0);
}

void dressing_draw_flames(const Drawing *drawing, Cell cell) {
    static const Vec3 WICKS[] = {
        {{0, 0.39f, 0}}, {{0.16f, 0.25f, -0.06f}}, {{-0.12f, 0.18f, -0.1f}}};
    Vec3 foot;
    if (!find_candles(drawing->level->temple, cell, &foot)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(WICKS); i++) {
        Vec3 wick = vec3_add(foot, WICKS[i]);
        float flicker = 1 + 0.15f * noise_at((uint32_t)i, 9 * drawing->time, foot.x);
        sprite_draw(drawing->pen, SPRITE_FLAME_TALL, wick, 0.07f * flicker, 0,
                    v4(1, 0.8f, 0.4f, 0));
        sprite_draw(drawing->pen, SPRITE_GLOW, wick, 0.3f * flicker, 0, v4(0.45f, 0.25f, 0.07f, 0));
    }
}
