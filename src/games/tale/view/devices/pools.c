// Water and molten stone, the rafts that float on them, and the spouts that feed them.
#include "games/tale/rules/devices/works.h"
#include "games/tale/view/devices/works_view.h"
#include "games/tale/view/particle_kinds.h"
#include "games/tale/view/temple/temple_light.h"

enum { MOST_SIDE = 24, MOST_MIRRORED = 8, STREAM_ROWS = 8 };
static const float SQUARE = 1.5f; // metres between the points of a surface, where it has enough
static const Vec3 SHALLOWS = {{0.008f, 0.04f, 0.058f}};
static const Vec3 GLINT = {{0.35f, 0.7f, 0.85f}};

typedef struct {
    Vec3 low, high; // at the height of the surface
    int columns, rows;
} Sheet;

static Sheet surface_of(const Drawing *drawing, const Device *pool) {
    float height = pool->position.y + device_view_lift(drawing, pool);
    Vec3 size = vec3_sub(pool->high, pool->low);
    return (Sheet){vec3_raised(pool->low, height), vec3_raised(pool->high, height),
                   int_min(1 + (int)(size.x / SQUARE), MOST_SIDE),
                   int_min(1 + (int)(size.z / SQUARE), MOST_SIDE)};
}

static Vec3 point_of(const Sheet *surface, int index) {
    int row = index / surface->columns;
    Vec3 share = v3((float)(index % surface->columns) / (float)(surface->columns - 1), 0,
                    (float)row / (float)(surface->rows - 1));
    return vec3_add(surface->low, vec3_mul(share, vec3_sub(surface->high, surface->low)));
}

// Its crust creeps and swirls, and heat wells up under it.
static void draw_melt(const Drawing *drawing, const Device *pool) {
    Sheet surface = surface_of(drawing, pool);
    Vertex *vertices = pool->works.is_molten && works_box_shows(drawing, surface.low, surface.high)
                           ? works_begin_sheet(drawing, surface.columns, surface.rows)
                           : NULL;
    if (!vertices) {
        return;
    }
    float time = drawing->time;
    for (int i = 0; i < surface.columns * surface.rows; i++) {
        Vec3 point = point_of(&surface, i);
        float heat = 0.55f + 0.45f * noise_at(54, point.x / 4 + 0.15f * time, point.z / 4);
        Vec2 uv = v2(point.x / 8 + 0.012f * time + 0.035f * sinf(point.z * 0.6f + 0.5f * time),
                     point.z / 8 + 0.035f * sinf(point.x * 0.5f + 0.4f * time));
        vertices[i] = vertex_make(point, v3(0, 1, 0), uv, v4(heat, heat * heat, heat * heat, 1));
    }
    works_draw_sheet(
        drawing, surface.columns, surface.rows,
        (Material){drawing->assets->images[IMAGE_MELT], v3(2.6f, 2.6f, 2.6f), FINISH_BAKED});
}

// The lights that the level has placed over a pool.
typedef struct {
    int count;
    const TempleGlow *glows[MOST_MIRRORED];
} Mirrored;

static Mirrored find_mirrored(const Temple *temple, const Device *pool) {
    Mirrored mirrored = {0};
    for (int i = 0; temple && i < temple->glow_count && mirrored.count < MOST_MIRRORED; i++) {
        if (works_area_holds(pool, temple->glows[i].position)) {
            mirrored.glows[mirrored.count++] = &temple->glows[i];
        }
    }
    return mirrored;
}

// Ripples catch a light most on the line from it to the eye, and a little all round it.
static Vec3 glint_at(const Mirrored *mirrored, Vec3 point, Vec3 eye) {
    Vec3 sight = direction_to(eye, point);
    Vec3 glint = vec3_scale(GLINT, 0.2f);
    for (int i = 0; i < mirrored->count; i++) {
        const TempleGlow *glow = mirrored->glows[i];
        Vec3 halfway = vec3_normalize(vec3_sub(direction_to(point, glow->position), sight));
        float near = ramp(glow->reach, 0, vec3_distance(point, glow->position));
        float shine = powf(glm_max(halfway.y, 0), 30) * sqrtf(near) + 0.3f * near * near;
        glint = vec3_along(glint, glms_vec3_adds(temple_glow_colour(glow), 0.35f), 0.5f * shine);
    }
    return glms_vec3_minv(glint, v3(0.8f, 0.8f, 0.8f));
}

static void add_grid(const Drawing *drawing, const Texture *texture, const Corner *grid,
                     int columns, int rows) {
    for (int i = 0; i < columns * (rows - 1); i++) {
        if (i % columns + 1 < columns) {
            quads_add(drawing->pen.quads, texture,
                      (Corner[]){grid[i], grid[i + 1], grid[i + columns], grid[i + columns + 1]});
        }
    }
}

// It hides more of its bed the deeper it is, and the more aslant it is seen. Two nets of light then
// drift over it, and churn while its level moves.
static void draw_water(const Drawing *drawing, const Device *pool) {
    Sheet surface = surface_of(drawing, pool);
    if (pool->works.is_molten || !works_box_shows(drawing, surface.low, surface.high)) {
        return;
    }
    Vec3 eye = drawing->camera->eye;
    Mirrored mirrored = find_mirrored(drawing->level->temple, pool);
    Corner grid[MOST_SIDE * MOST_SIDE] = {0};
    Vec3 glints[MOST_SIDE * MOST_SIDE];
    int count = surface.columns * surface.rows;
    float bed = level_ground(drawing->level, pool->position).y;
    float murk = 0.2f + 0.4f * ramp(0, 3, surface.low.y - bed);
    for (int i = 0; i < count; i++) {
        Vec3 point = point_of(&surface, i);
        float aslant = glm_pow2(1 - fabsf(direction_to(eye, point).y));
        glints[i] = glint_at(&mirrored, point, eye);
        Vec3 colour = vec3_along(SHALLOWS, glints[i], 0.1f + 0.32f * aslant);
        grid[i] = (Corner){point, v2(0, 0),
                           colour_faded(glms_vec4(colour, 1), glm_lerp(murk, 0.92f, aslant))};
    }
    add_grid(drawing, NULL, grid, surface.columns, surface.rows);
    float time = drawing->time + 4 * device_view_lift(drawing, pool);
    for (int net = 0; net < 2; net++) {
        float scale = net ? 0.15f : 0.095f;
        float way = net ? -0.014f : 0.01f;
        for (int i = 0; i < count; i++) {
            Vec3 point = grid[i].position;
            grid[i].uv = v2(scale * point.x + way * time + 0.02f * sinf(point.z + 1.3f * time),
                            scale * point.z + way * time + 0.02f * sinf(point.x + 1.1f * time));
            grid[i].colour = glms_vec4(vec3_scale(glints[i], net ? 0.4f : 0.6f), 0);
        }
        add_grid(drawing, drawing->assets->images[IMAGE_RIPPLES], grid, surface.columns,
                 surface.rows);
    }
}

static void feed_pool(Effects *effects, const Device *pool, const TaleState *state,
                      const TaleWorld *world, float seconds) {
    Random *random = &effects->particles.random;
    if (pool->works.is_molten && flat_distance(pool->position, state->marks->feet) < 30) {
        Vec3 point = v3(random_between(random, pool->low.x, pool->high.x),
                        pool_surface(pool, device_state(state, world, pool)),
                        random_between(random, pool->low.z, pool->high.z));
        effects_emit_upward(effects, &EMBERS, 40 * seconds, point);
    }
}

const DeviceView POOL_VIEW = {&POOL, NULL, draw_melt, draw_water, feed_pool, .is_wide = true};

// The middle of its deck.
static Vec3 deck_of(const Drawing *drawing, const Device *raft) {
    const Solid *solid = &raft->solid;
    float lift = device_view_lift(drawing, &drawing->world->devices[solid->device]);
    return vec3_along(vec3_raised(solid->base, solid->height),
                      solid->drift > 0 ? solid->ahead : v3(0, 1, 0), lift);
}

static void draw_raft(const Drawing *drawing, const Device *raft) {
    const float freeboard = 0.6f;
    const float scaffold_height = 3;
    Vec3 deck = deck_of(drawing, raft);
    float height = raft->solid.base.y + raft->solid.height - raft->position.y;
    if (!works_box_shows(drawing, vec3_sub(deck, v3(1.4f, height, 1.4f)),
                         vec3_add(deck, v3(1.4f, 0, 1.4f)))) {
        return;
    }
    float bob = 0.012f * sinf(1.3f * drawing->time + deck.x + deck.z);
    Instance instance = instance_at(vec3_raised(deck, bob), raft->yaw + 0.6f * bob, 1);
    instance.tint = works_tint(drawing, deck);
    if (height > 2 * freeboard) {
        instance.height = (height - freeboard) / scaffold_height;
        works_draw_shape(drawing, SHAPE_SCAFFOLD, instance);
        instance.height = 1;
        instance.position.y -= height - freeboard;
    }
    works_draw_shape(drawing, SHAPE_RAFT, instance);
}

// Rings spread from it, the more while it moves. One that drifts has a light at each corner, to be
// followed from afar, which turns gold once it is over.
static void draw_wake(const Drawing *drawing, const Device *raft) {
    const Device *pool = &drawing->world->devices[raft->works.pool];
    Vec3 middle = deck_of(drawing, raft);
    for (int i = GRID_SIDES; i < COUNT_OF(GRID_STEPS) && raft->travel > 0; i++) {
        Vec3 cleat =
            vec3_along(vec3_raised(middle, 0.35f), vec3_turned(temple_side(i), raft->yaw), 1.2f);
        sprite_draw(drawing->pen, SPRITE_GLOW, cleat,
                    0.2f + 0.025f * vec3_distance(cleat, drawing->camera->eye), 0,
                    works_light(drawing_device(drawing, raft).on));
    }
    middle.y = pool->position.y + device_view_lift(drawing, pool) + 0.02f;
    bool moves = drawing_device(drawing, raft).busy || drawing_device(drawing, pool).busy;
    for (int i = 0; i < 3 && drawing_shows(drawing, middle); i++) {
        float age = fmodf(0.3f * drawing->time + (float)i / 3, 1);
        sprite_draw_flat(drawing->pen, SPRITE_RING, middle, v3(0, 1, 0), 2.1f + 1.6f * age, 0,
                         colour_faded(glms_vec4(GLINT, 0), (moves ? 0.3f : 0.1f) * sinf(PI * age)));
    }
}

const DeviceView RAFT_VIEW = {&RAFT, NULL, draw_raft, draw_wake};

static void draw_spout(const Drawing *drawing, const Device *spout) {
    works_draw_stand(drawing, SHAPE_SPOUT, spout);
}

// `share` runs from its mouth to the surface.
static Vec3 on_stream(const Device *spout, float surface, float share) {
    float fall = glm_max(spout->position.y - surface, 0);
    Vec3 point = vec3_along(spout->position, direction_of(spout->yaw, 0),
                            0.45f + 0.55f * sqrtf(fall) * share);
    return vec3_raised(point, -fall * share * share);
}

static void draw_foam(const Drawing *drawing, Vec3 foot, bool is_molten, float fullness) {
    Colour foam = is_molten ? v4(1, 0.5f, 0.12f, 0) : v4(0.4f, 0.6f, 0.7f, 0);
    for (int i = 0; i < 4; i++) {
        float age = fmodf(0.8f * drawing->time + (float)i / 4, 1);
        Colour colour = colour_faded(foam, 0.6f * fullness * sinf(PI * age));
        sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(foot, 0.02f), v3(0, 1, 0),
                         0.3f + 1.5f * age, 0, colour_faded(colour, 1 - age));
        sprite_draw(drawing->pen, is_molten ? SPRITE_GLOW : SPRITE_SMOKE,
                    vec3_raised(foot, 0.1f + 0.4f * age), 0.4f + 0.5f * age, 2.4f * (float)i,
                    colour);
    }
}

static void draw_stream(const Drawing *drawing, const Device *spout) {
    const Device *pool = &drawing->world->devices[spout->works.pool];
    float fullness = device_view_lift(drawing, spout);
    if (fullness == 0 || !drawing_shows(drawing, spout->position)) {
        return;
    }
    bool is_molten = pool->works.is_molten;
    float surface = pool->position.y + device_view_lift(drawing, pool);
    Vec3 foot = on_stream(spout, surface, 1);
    Vec3 across = vec3_turned(flat_direction_to(drawing->camera->eye, foot), PI / 2);
    Corner grid[3 * STREAM_ROWS];
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < COUNT_OF(grid); i++) {
            int row = i / 3;
            float share = (float)row / (STREAM_ROWS - 1);
            float side = (float)(i % 3 - 1);
            float width = fullness * (0.2f + (is_molten ? 0.1f : 0.35f) * share);
            float run = drawing->time * (is_molten ? 0.35f : 1.1f + 0.5f * (float)layer);
            Colour colour =
                is_molten ? v4(1, 0.9f, 0.7f, layer ? 0 : 1) : v4(0.75f, 0.95f, 1, 0.25f);
            grid[i] = (Corner){vec3_along(on_stream(spout, surface, share), across, side * width),
                               v2(0.4f * side + 0.3f * (float)layer, 0.45f * share - run),
                               colour_faded(colour, side == 0 ? 1 : 0.15f)};
        }
        add_grid(drawing, drawing->assets->images[is_molten ? IMAGE_MELT : IMAGE_RIPPLES], grid, 3,
                 STREAM_ROWS);
    }
    draw_foam(drawing, foot, is_molten, fullness);
}

const DeviceView SPOUT_VIEW = {&SPOUT, NULL, draw_spout, draw_stream};
