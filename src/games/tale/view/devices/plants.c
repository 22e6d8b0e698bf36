// Figs, and the leaves that a stare opens.
#include "games/tale/rules/devices/plants.h"

#include "games/tale/view/devices/device_view.h"

static const float SEEN_WITHIN = 50;

static void draw_fig(const Drawing *drawing, const Device *fig) {
    Instance tree = instance_at(fig->position, fig->position.x + 2 * fig->position.z, 1);
    tree.tint = glms_vec3_adds(drawing_tint(drawing, vec3_raised(fig->position, 1)), 0.2f);
    if (camera_sees(drawing->camera, (Sphere){vec3_raised(fig->position, 3), 5})) {
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_FIG], &tree, 1, 0);
    }
}

const DeviceView FIG_VIEW = {&FIG, NULL, draw_fig};

// A track keeps no `time`.
static float openness(DeviceState leaf) {
    return leaf.on && leaf.time == 0 ? 1 : smooth_ramp(0, LEAF_FURL_SECONDS, leaf.time);
}

// One that has lost the light dims, and shivers before it closes.
static void draw_leaf(const Drawing *drawing, const Device *leaf) {
    DeviceState now = drawing_device(drawing, leaf);
    Vec3 top = leaf_top(leaf);
    if (!device_view_is_near(drawing, vec3_raised(top, -1.5f), SEEN_WITHIN)) {
        return;
    }
    float open = openness(now);
    float failing = now.busy || now.time == 0 ? 0 : ramp(1.6f, 1, now.time);
    float sway = sinf(1.3f * drawing->time + top.x);
    Vec3 light = glms_vec3_adds(drawing_tint(drawing, top), 0.2f + 0.3f * now.time / leaf->seconds);
    Instance blade = {top, top.x + 0.06f * failing * sinf(40 * drawing->time) + (1 - open) * sway,
                      leaf->radius * glm_lerp(0.17f, 1, open), glm_lerp(4, 1, open), light};
    Instance stalk = {vec3_raised(top, -0.15f), top.z, 1, top.y - leaf->position.y, light};
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_GREAT_LEAF], &blade, 1, 0);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_LEAF_STALK], &stalk, 1, 0);
}

static void draw_leaf_glow(const Drawing *drawing, const Device *leaf) {
    DeviceState now = drawing_device(drawing, leaf);
    Vec3 top = leaf_top(leaf);
    if (!device_view_is_near(drawing, top, SEEN_WITHIN) || !drawing_shows(drawing, top)) {
        return;
    }
    const Colour pollen = v4(0.62f, 0.95f, 0.3f, 0);
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(top, 0.6f), 0.4f, 0,
                colour_faded(pollen, 0.6f * (1 - openness(now))));
    sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(top, 0.2f), v3(0, 1, 0),
                     1.2f * leaf->radius * openness(now), 0,
                     colour_faded(pollen, 0.3f * now.time / leaf->seconds));
}

const DeviceView LEAF_VIEW = {&LEAF, NULL, draw_leaf, draw_leaf_glow};
