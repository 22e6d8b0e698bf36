// An urn, whole or in sherds.
#include "games/tale/view/devices/device_view.h"

static const float SEEN_WITHIN = 45;

static void draw_urn(const Drawing *drawing, const Device *urn) {
    if (device_view_is_near(drawing, urn->position, SEEN_WITHIN)) {
        Instance clay = instance_at(urn->position, urn->position.x + urn->position.z, 1);
        clay.tint = glms_vec3_adds(drawing_tint(drawing, vec3_raised(urn->position, -0.3f)), 0.15f);
        ShapeId shape = drawing_device(drawing, urn).on ? SHAPE_BROKEN_URN : SHAPE_URN;
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], &clay, 1, 0);
    }
}

const DeviceView URN_VIEW = {&URN, NULL, draw_urn};
