#include "games/tale/view/island/far_trees.h"

#include "engine/render/mesh.h"

#include <string.h>

// The view all round is parted into columns by bearing, and each column into 64 rows by slope.
enum { COLUMNS = 1024, ROWS = 64, MOST_SLICES = 8, PINES = 3, MIPMAPS = 5 };

static const float LOWEST_SLOPE = -0.25f;
// Of a tree at a scale of 1, in metres up its trunk.
static const float HEIGHT = 12;
static const float CROWN_BOTTOM = 2.4f;
static const float CROWN_WIDEST = 4.2f;
static const float TRUNK_SHARE = 0.11f;                         // of the picture's width
static const float CROWN_SHARES[PINES] = {0.95f, 0.75f, 0.95f}; // the same

// A bit for each row. The heart of a crown hides all behind it, and so do the edges of three.
typedef struct {
    uint64_t once, twice, hidden;
} Column;

// The mist leaves so little of a far tree that fewer edges will do: two beyond the first of these
// ranges, and one beyond the second.
static const Vec2 FAINT_BEYOND[QUALITY_COUNT] = {{{0, 16}}, {{16, 45}}, {{FLT_MAX, FLT_MAX}}};

struct FarTrees {
    Mesh *mesh;
    Vec2 faint_beyond;
    float texels_to_a_pixel; // at a range of one metre
    int ends[MIPMAPS];       // of the indices that read each
    Column columns[COLUMNS];
};

// One tree as the eye has it. Across it, -1 and 1 are the edges of its picture.
typedef struct {
    const Prop *tree;
    Vec3 toward_eye;
    float range, foot; // metres from the eye, and above it
    float middle;      // in columns
    float half_width;  // metres
    float crown;       // its share of that
} Card;

FarTrees *far_trees_new(Arena *arena) {
    FarTrees *trees = ARENA_NEW(arena, FarTrees, 1);
    trees->mesh = mesh_new(arena, 4 * ISLAND_MAX_PROPS * MOST_SLICES);
    return trees;
}

void far_trees_begin(FarTrees *trees, const Drawing *drawing) {
    trees->faint_beyond = FAINT_BEYOND[renderer_quality(drawing->renderer)];
    trees->texels_to_a_pixel = renderer_pixel_size(drawing->renderer, 1) *
                               (float)drawing->assets->images[IMAGE_PINES]->height / HEIGHT;
    memset(trees->ends, 0, sizeof trees->ends);
    mesh_clear(trees->mesh);
    memset(trees->columns, 0, sizeof trees->columns);
}

static float column_at(const Card *card, float across) {
    return card->middle - atanf(across * card->half_width / card->range) * COLUMNS / TAU;
}

static float row_at(const Card *card, float height) {
    return ((card->foot + height * card->tree->scale) / card->range - LOWEST_SLOPE) * ROWS;
}

static float height_at(const Card *card, float row) {
    return ((row / ROWS + LOWEST_SLOPE) * card->range - card->foot) / card->tree->scale;
}

// Those that the span touches. The first and the last row stand for all beyond them.
static uint64_t rows_between(float low, float high) {
    int first = int_clamp((int)floorf(low), 0, ROWS - 1);
    int last = int_clamp((int)floorf(high), 0, ROWS - 1);
    return high < low ? 0 : UINT64_MAX << first & UINT64_MAX >> (ROWS - 1 - last);
}

// `out` is the share of the way from the trunk to the crown's edge.
static float crown_top(float out) {
    return glm_lerp(HEIGHT + 0.6f, CROWN_WIDEST, fabsf(out));
}

static void add_quad(FarTrees *trees, const Card *card, Vec2 across, Vec2 tops, float bottom) {
    const Prop *tree = card->tree;
    Vec3 right = v3(card->toward_eye.z, 0, -card->toward_eye.x);
    Vec3 normal = vec3_scale(vec3_raised(card->toward_eye, 0.5f), 0.8f);
    Vertex *vertex = mesh_add_patch(trees->mesh, 2, 2);
    for (int i = 0; i < 4 && vertex; i++) {
        float height = i < 2 ? tops.raw[i] : bottom;
        Vec3 point = vec3_along(tree->position, right, across.raw[i % 2] * card->half_width);
        Vec2 uv =
            v2(((float)tree->kind + 0.5f + copysignf(0.5f, tree->yaw) * across.raw[i % 2]) / PINES,
               1 - height / HEIGHT);
        vertex[i] =
            vertex_make(vec3_raised(point, height * tree->scale), normal, uv, v4(1, 1, 1, 1));
    }
}

// An upright slice, between two places across the picture, less whatever is hidden at either end.
static void add_slice(FarTrees *trees, const Card *card, Vec2 across, Vec2 tops, float bottom) {
    uint64_t open = 0;
    int last = (int)column_at(card, across.x);
    for (int column = (int)column_at(card, across.y); column <= last; column++) {
        const Column *at = &trees->columns[column % COLUMNS];
        open |= ~(at->hidden | (card->range > trees->faint_beyond.x ? at->twice : 0) |
                  (card->range > trees->faint_beyond.y ? at->once : 0));
    }
    open &= rows_between(row_at(card, bottom), row_at(card, glms_vec2_max(tops)));
    if (open == 0) {
        return;
    }
    int lowest = __builtin_ctzll(open);
    int highest = ROWS - 1 - __builtin_clzll(open);
    float top = highest < ROWS - 1 ? height_at(card, (float)highest + 1) : FLT_MAX;
    bottom = lowest > 0 ? glm_max(bottom, height_at(card, (float)lowest)) : bottom;
    tops = top < (tops.x + tops.y) / 2 ? v2(top, top) : glms_vec2_maxv(tops, v2(bottom, bottom));
    add_quad(trees, card, across, tops, bottom);
}

static void hide_behind(FarTrees *trees, const Card *card) {
    const uint64_t inner_rows = rows_between(1, ROWS - 2);
    float reach = card->middle - column_at(card, card->crown);
    if (reach < 0.01f) { // as it grows from nothing
        return;
    }
    float bottom = row_at(card, CROWN_BOTTOM + 0.7f) + 0.5f;
    for (int i = (int)(card->middle - 0.8f * reach); (float)i < card->middle + 0.8f * reach; i++) {
        Column *column = &trees->columns[i % COLUMNS];
        float out = fabsf((float)i + 0.5f - card->middle) / reach;
        uint64_t edge = rows_between(bottom, row_at(card, crown_top(0.12f + 1.15f * out)) - 0.5f);
        uint64_t heart = rows_between(bottom, row_at(card, crown_top(0.2f + 1.8f * out)) - 0.5f);
        edge &= inner_rows;
        column->hidden |= (edge & column->twice) | (heart & inner_rows);
        column->twice |= edge & column->once;
        column->once |= edge;
    }
}

void far_trees_add(FarTrees *trees, const Skyline *skyline, const Prop *tree, float growth) {
    Card card = {tree,
                 flat_direction_to(tree->position, skyline->eye),
                 flat_distance(tree->position, skyline->eye),
                 tree->position.y - skyline->eye.y,
                 (yaw_to(skyline->eye, tree->position) / TAU + 1) * COLUMNS,
                 TREE_HALF_WIDTH * tree->scale * (growth > 0 ? growth : 1),
                 CROWN_SHARES[tree->kind]};
    if (card.range < 1.5f * card.half_width) {
        return;
    }
    float ground =
        (skyline_slope(skyline, tree->position, card.half_width) * card.range - card.foot) /
        tree->scale;
    int halves = int_clamp((int)(card.middle - column_at(&card, 1)) / 7, 1, MOST_SLICES / 2);
    for (int i = -halves; i < halves && growth > 0; i++) {
        Vec2 out = glms_vec2_divs(v2((float)i, (float)i + 1), (float)halves);
        add_slice(trees, &card, glms_vec2_scale(out, card.crown),
                  v2(crown_top(out.x), crown_top(out.y)), glm_max(CROWN_BOTTOM, ground));
    }
    if (growth > 0) {
        add_slice(trees, &card, v2(-TRUNK_SHARE, TRUNK_SHARE), v2(CROWN_BOTTOM, CROWN_BOTTOM),
                  glm_max(-0.4f, ground));
    }
    hide_behind(trees, &card);
    int mipmap = (int)roundf(log2f(glm_max(trees->texels_to_a_pixel * card.range, 1)));
    trees->ends[int_min(mipmap, MIPMAPS - 1)] = trees->mesh->index_count;
}

void far_trees_draw(FarTrees *trees, const Drawing *drawing, Vec3 colour) {
    Material pines = {drawing->assets->images[IMAGE_PINES], colour, FINISH_CUTOUT};
    for (int first = 0; pines.mipmap < MIPMAPS; pines.mipmap++) {
        int end = int_max(trees->ends[pines.mipmap], first);
        mesh_draw_part(drawing->renderer, trees->mesh, pines, first, end - first);
        first = end;
    }
}
