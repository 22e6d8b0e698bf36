// Slabs, movers and targets: blocks of carved stone, with a light that is blue
// while one is off and gold while it is on. Only one that is on throws sparks, so colour alone does
// not tell.
#include "games/tale/view/devices/works_view.h"

static const float SEEN_WITHIN = 70;

// `centre` and the three half-axes, which must be right-handed.
static void add_box(const Drawing *drawing, Vec3 centre, const Vec3 axes[3], Vec3 light,
                    Rect sides) {
    const Rect plain = {0.02f, 0.02f, 0.2f, 0.12f}; // a corner of the carving's border
    for (int face = 0; face < 6; face++) {
        float sign = face & 1 ? -1 : 1;
        bool is_side = face / 2 != 1;
        Vec3 out = vec3_scale(axes[face / 2], sign);
        Vec3 down = vec3_scale(axes[is_side ? 1 : 2], is_side ? -1 : sign);
        Vec3 across =
            vec3_scale(axes[face / 2 == 0 ? 2 : 0], face / 2 == 0 ? -sign : (is_side ? sign : 1));
        Rect uv = is_side ? sides : plain;
        Vec3 normal = vec3_normalize(out);
        Vec3 shade = vec3_scale(light, drawing_is_outdoors(drawing)
                                           ? 0.5f
                                           : 0.7f + 0.15f * normal.y + 0.1f * fabsf(normal.x));
        Vertex *vertices = mesh_add_patch(drawing->blocks, 2, 2);
        for (int i = 0; i < 4 && vertices; i++) {
            Vec2 corner = v2((float)(i & 1), (float)(i >> 1));
            Vec3 point = vec3_along(vec3_along(vec3_add(centre, out), across, 2 * corner.x - 1),
                                    down, 2 * corner.y - 1);
            vertices[i] = vertex_make(point, normal,
                                      v2(uv.x + corner.x * uv.width, uv.y + corner.y * uv.height),
                                      glms_vec4(shade, 1));
        }
    }
}

// Upright, from the middle of its top. `size` is its whole width, height and depth.
static void add_block(const Drawing *drawing, const Device *device, Vec3 top, Vec3 size,
                      Rect sides) {
    const Vec3 axes[3] = {vec3_turned(v3(size.x / 2, 0, 0), device->yaw), v3(0, size.y / 2, 0),
                          vec3_turned(v3(0, 0, size.z / 2), device->yaw)};
    const Vec3 brightest = drawing_is_outdoors(drawing) ? v3(2, 2, 2) : v3(0.6f, 0.5f, 0.35f);
    Vec3 foot = v3(top.x, glm_max(top.y - size.y, device->position.y), top.z);
    Vec3 lit_from = vec3_toward(foot, drawing->camera->eye, 1);
    add_box(drawing, vec3_raised(top, -size.y / 2), axes,
            glms_vec3_minv(glms_vec3_adds(drawing_tint(drawing, lit_from), 0.08f), brightest),
            sides);
}

static void draw_sparks(const Drawing *drawing, Vec3 foot, float radius) {
    for (int i = 0; i < 10; i++) {
        float age = fmodf(0.5f * drawing->time + (float)i / 10, 1);
        sprite_draw(
            drawing->pen, SPRITE_SPARK,
            vec3_raised(vec3_along(foot, direction_of(2.4f * (float)i, 0), radius), 1.2f * age),
            0.05f, 0, colour_faded(works_light(true), sinf(PI * age)));
    }
}

static float top_of(const Drawing *drawing, const Device *mover) {
    return mover->solid.base.y + mover->solid.height + device_view_lift(drawing, mover);
}

static bool is_in_sight(const Drawing *drawing, const Device *mover) {
    float reach = glm_max(mover->solid.half_x, mover->solid.half_z);
    Vec3 foot = mover->position;
    return works_box_shows(drawing, vec3_sub(foot, v3(reach, 0, reach)),
                           v3(foot.x + reach, top_of(drawing, mover), foot.z + reach));
}

static void draw_slab(const Drawing *drawing, const Device *door) {
    if (is_in_sight(drawing, door)) {
        add_block(drawing, door, v3(door->position.x, top_of(drawing, door), door->position.z),
                  v3(2 * door->solid.half_x, 0.3f - door->travel, 2 * door->solid.half_z),
                  (Rect){0, 0, 1, 1});
    }
}

// Indoors it is paved like the floor.
static void draw_paving(const Drawing *drawing, const Device *mover, Vec3 top) {
    const Texture *granite = drawing->assets->images[IMAGE_FLOOR];
    Vertex *vertices = granite ? works_begin_sheet(drawing, 2, 2) : NULL;
    if (!vertices) {
        return;
    }
    Vec3 light = vec3_scale(works_tint(drawing, top), 0.7f);
    for (int i = 0; i < 4; i++) {
        Vec3 corner = v3((i & 1 ? 1 : -1) * mover->solid.half_x, 0.01f,
                         (i >> 1 ? 1 : -1) * mover->solid.half_z);
        Vec3 point = vec3_add(top, vec3_turned(corner, mover->yaw));
        vertices[i] = vertex_make(point, v3(0, 1, 0), temple_plan(point), glms_vec4(light, 1));
    }
    works_draw_sheet(drawing, 2, 2, (Material){granite, v3(1, 1, 1), FINISH_BAKED});
}

// In courses, down to the ground, so that its carving keeps its shape.
static void draw_mover(const Drawing *drawing, const Device *mover) {
    const Vec3 size = v3(2 * mover->solid.half_x, 2.4f, 2 * mover->solid.half_z);
    Vec3 top = v3(mover->position.x, top_of(drawing, mover), mover->position.z);
    if (!is_in_sight(drawing, mover)) {
        return;
    }
    draw_paving(drawing, mover, top);
    for (int course = 0; size.y * (float)course < top.y - mover->position.y; course++) {
        add_block(drawing, mover, vec3_raised(top, -size.y * (float)course), size,
                  (Rect){0, 0, 1, 1});
    }
}

// A bar of light across each face of a door, and round the top of a mover.
static void draw_mover_glow(const Drawing *drawing, const Device *mover) {
    DeviceState now = drawing_device(drawing, mover);
    bool is_door = mover->kind == &DOOR;
    Vec3 middle = v3(mover->position.x,
                     top_of(drawing, mover) + (is_door && !now.on ? 0.55f * mover->travel : 0.03f),
                     mover->position.z);
    Vec3 half = v3(mover->solid.half_x - 0.1f, 0, mover->solid.half_z + (is_door ? 0.03f : -0.1f));
    static const Vec3 CORNERS[] = {{{-1, 0, -1}}, {{1, 0, -1}}, {{1, 0, 1}}, {{-1, 0, 1}}};
    for (int i = 0; i < 4 && is_in_sight(drawing, mover); i++) {
        sprite_draw_line(
            drawing->pen, vec3_add(middle, vec3_turned(vec3_mul(CORNERS[i], half), mover->yaw)),
            vec3_add(middle, vec3_turned(vec3_mul(CORNERS[(i + 1) % 4], half), mover->yaw)), 0.05f,
            colour_faded(works_light(now.on || now.busy), is_door ? 1 : 0.5f));
    }
}

const DeviceView SLAB_VIEW = {&DOOR, NULL, draw_slab, draw_mover_glow};
const DeviceView MOVER_VIEW = {&MOVER, NULL, draw_mover, draw_mover_glow};

static void draw_target(const Drawing *drawing, const Device *target) {
    add_block(drawing, target, vec3_raised(target->position, 1.05f), v3(0.36f, 1.4f, 0.36f),
              (Rect){0, 0, 0.12f, 1});
    add_block(drawing, target, vec3_raised(target->position, 1.85f), v3(0.8f, 0.8f, 0.8f),
              (Rect){0.02f, 0.02f, 0.2f, 0.12f});
}

// A bull's-eye on each side of its head.
static void draw_target_glow(const Drawing *drawing, const Device *target) {
    Vec3 head = vec3_raised(target->position, 1.45f);
    bool is_on = drawing_device(drawing, target).on;
    if (!device_view_is_near(drawing, target->position, SEEN_WITHIN)) {
        return;
    }
    for (int side = 0; side < 4; side++) {
        Vec3 out = direction_of(target->yaw + (float)side * PI / 2, 0);
        Vec3 middle = vec3_along(head, out, 0.42f);
        sprite_draw_flat(drawing->pen, SPRITE_RING, middle, out, 0.42f, 0, works_light(is_on));
        sprite_draw_flat(drawing->pen, SPRITE_GLOW, middle, out, 0.22f, 0, works_light(is_on));
    }
    if (is_on) {
        draw_sparks(drawing, head, 0.5f);
    }
}

const DeviceView TARGET_VIEW = {&TARGET, NULL, draw_target, draw_target_glow};
