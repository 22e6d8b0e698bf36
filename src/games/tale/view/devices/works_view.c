#include "games/tale/view/devices/works_view.h"

#include "games/tale/view/particle_kinds.h"

static const float SEEN_WITHIN = 60;

bool works_box_shows(const Drawing *drawing, Vec3 low, Vec3 high) {
    Sphere bounds = {vec3_lerp(low, high, 0.5f), vec3_distance(low, high) / 2};
    if (!camera_sees(drawing->camera, bounds) ||
        vec3_distance(bounds.centre, drawing->camera->eye) > SEEN_WITHIN + bounds.radius) {
        return false;
    }
    int columns = 1 + (int)((high.x - low.x) / TEMPLE_CELL);
    int rows = 1 + (int)((high.z - low.z) / TEMPLE_CELL);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        Vec3 share = v3(((float)(i % columns) + 0.5f) / (float)columns, 0.5f,
                        ((float)row + 0.5f) / (float)rows);
        if (drawing_shows(drawing, vec3_add(low, vec3_mul(share, vec3_sub(high, low))))) {
            return true;
        }
    }
    return false;
}

Vec3 works_tint(const Drawing *drawing, Vec3 foot) {
    return vec3_add(drawing_tint(drawing, foot), v3(0.3f, 0.26f, 0.2f));
}

void works_draw_shape(const Drawing *drawing, ShapeId shape, Instance instance) {
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], &instance, 1, 0);
}

void works_draw_stand(const Drawing *drawing, ShapeId shape, const Device *device) {
    if (device_view_is_near(drawing, device->position, SEEN_WITHIN)) {
        Instance instance = instance_at(device->position, device->yaw, 1);
        instance.tint = works_tint(drawing, device->position);
        works_draw_shape(drawing, shape, instance);
    }
}

// A sheet borrows the end of the blocks' mesh, and gives it back.
Vertex *works_begin_sheet(const Drawing *drawing, int columns, int rows) {
    return mesh_add_patch(drawing->blocks, columns, rows);
}

void works_draw_sheet(const Drawing *drawing, int columns, int rows, Material material) {
    Mesh *mesh = drawing->blocks;
    int indices = 6 * (columns - 1) * (rows - 1);
    mesh_draw_part(drawing->renderer, mesh, material, mesh->index_count - indices, indices);
    mesh->index_count -= indices;
    mesh->vertex_count -= columns * rows;
}

Colour works_light(bool is_on) {
    return is_on ? v4(1, 0.7f, 0.25f, 0) : v4(0.35f, 0.62f, 1, 0);
}

void works_take_event(Effects *effects, const TaleState *state, Event event) {
    const int spokes = 12;
    for (int i = 0; i < spokes && event.kind == EVENT_HAMMER_FELL; i++) {
        Vec3 way = direction_of(TAU * (float)i / (float)spokes, 0.3f);
        Vec3 rim = vec3_along(event.position, vec3_flat(way), 1.7f);
        particles_emit(&effects->particles, &CINDERS, 3, rim, way);
        particles_emit(&effects->particles, &DUST, 1, rim, way);
    }
    if (event.kind == EVENT_HAMMER_FELL) {
        effects_shake_from(effects, state, event.position, 9);
    } else if (event.kind == EVENT_SCALDED) {
        effects_emit_upward(effects, &CINDERS, 30, vec3_raised(event.position, 0.6f));
    }
}
