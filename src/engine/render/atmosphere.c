#include "engine/render/atmosphere.h"

static float lamp_weight(Lamp lamp, Vec3 eye) {
    return glms_vec3_max(lamp.colour) * lamp.reach /
           (lamp.reach + vec3_distance(lamp.position, eye) + 1);
}

void atmosphere_add_lamp(Atmosphere *atmosphere, Vec3 eye, Lamp lamp) {
    Lamp *weakest = atmosphere->lamps;
    for (int i = 1; i < RENDER_LAMPS; i++) {
        if (lamp_weight(atmosphere->lamps[i], eye) < lamp_weight(*weakest, eye)) {
            weakest = &atmosphere->lamps[i];
        }
    }
    if (lamp_weight(lamp, eye) > lamp_weight(*weakest, eye)) {
        *weakest = lamp;
    }
}
