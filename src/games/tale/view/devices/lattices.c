// The doors that can be seen through: a briar, and bars of bone.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/view/devices/device_view.h"

static const float SEEN_WITHIN = 45;
static const Colour SAP = {{0.45f, 0.85f, 0.2f, 0}};

static void draw_lattice(const Drawing *drawing, const Device *door) {
    enum { MOST_PANELS = 4 };
    Instance panels[MOST_PANELS];
    float width = 2 * door->solid.half_x;
    float height = door->solid.base.y + door->solid.height - door->position.y;
    int across = int_clamp((int)(width / TEMPLE_CELL + 0.5f), 1, MOST_PANELS);
    int count = 0;
    for (int i = 0; i < across; i++) {
        float aside = width * (((float)i + 0.5f) / (float)across - 0.5f);
        Vec3 foot = vec3_add(door->position, vec3_turned(v3(aside, 0, 0), door->yaw));
        if (device_view_is_near(drawing, vec3_raised(foot, 1), SEEN_WITHIN) &&
            drawing_shows(drawing, foot)) {
            Vec3 light = drawing_tint(drawing, vec3_toward(foot, drawing->camera->eye, 1));
            panels[count++] = (Instance){
                vec3_raised(foot, device_view_lift(drawing, door)), door->yaw + PI * (float)i,
                width / (float)across / TEMPLE_CELL, height / TEMPLE_CEILING,
                glms_vec3_adds(light, door->make == DOOR_BRIAR ? 0.3f : 0)};
        }
    }
    ShapeId shape = door->make == DOOR_BRIAR ? SHAPE_BRIAR : SHAPE_BONE_BARS;
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], panels, count, 0);
}

// A root winds over the ground from the creature, with sap running down it.
static void draw_root(const Drawing *drawing, Vec3 from, Vec3 to, float seed) {
    int joints = 2 + (int)(flat_distance(from, to) / 0.6f);
    Vec3 aside = vec3_turned(flat_direction_to(from, to), PI / 2);
    Vec3 before = vec3_raised(from, 0.3f);
    for (int i = 1; i <= joints; i++) {
        float along = (float)i / (float)joints;
        float left = (float)(joints - i);
        Vec3 point = vec3_along(vec3_lerp(from, to, along), aside,
                                0.4f * sinf(PI * along) * sinf(0.9f * left + seed));
        point = vec3_raised(level_ground(drawing->level, point), 0.07f);
        float pulse = glm_pow2(0.5f + 0.5f * sinf(0.7f * left + 4 * drawing->time));
        sprite_draw_line(drawing->pen, before, point, 0.06f,
                         colour_faded(SAP, 0.2f + 0.6f * pulse));
        before = point;
    }
}

// A briar is fed by the living creatures that its wire names.
static void draw_roots(const Drawing *drawing, const Device *door) {
    if (door->make != DOOR_BRIAR ||
        vec3_distance(door->position, drawing->camera->eye) > SEEN_WITHIN) {
        return;
    }
    for (const Term *term = door->when.terms; term < door->when.terms + door->when.count; term++) {
        for (int i = 0; term->source->kind == SOURCE_ACTORS && i < term->source->count; i++) {
            const Actor *actor = &drawing->state->actors[term->source->index + i];
            if (actor_is_about(actor) && flat_distance(actor->feet, door->position) < SEEN_WITHIN) {
                draw_root(drawing, actor->feet, door->position, (float)actor->id);
            }
        }
    }
}

const DeviceView LATTICE_VIEW = {&DOOR, NULL, draw_lattice, draw_roots};
