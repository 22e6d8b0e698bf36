#include "games/tale/view/devices/device_view.h"

static const DeviceView *view_of(const Device *device) {
    static const DeviceView UNSEEN;
    const DeviceView *const *view = DEVICE_VIEWS;
    while (*view && (*view)->kind != device->kind) {
        view++;
    }
    return *view ? *view : &UNSEEN;
}

float device_view_lift(const Drawing *drawing, const Device *device) {
    const Moment *moment = drawing->moment;
    return glm_lerp(device_state(moment->before, drawing->world, device).lift,
                    drawing_device(drawing, device).lift, moment->share);
}

bool device_view_is_near(const Drawing *drawing, Vec3 foot, float reach) {
    return vec3_distance(foot, drawing->camera->eye) < reach &&
           camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 0.6f), 2.5f});
}

void device_views_add_lamps(Atmosphere *atmosphere, const Drawing *drawing) {
    EACH_DEVICE(device, drawing->world, drawing->level) {
        const DeviceView *view = view_of(device);
        if (view->add_lamps) {
            view->add_lamps(atmosphere, drawing, device);
        }
    }
}

// A block or a cord may reach far beyond the cell of its foot, so it is always drawn.
void device_views_draw(const Drawing *drawing) {
    if (drawing->blocks) {
        mesh_clear(drawing->blocks);
    }
    EACH_DEVICE(device, drawing->world, drawing->level) {
        const DeviceView *view = view_of(device);
        if (view->draw && (device->solid.height > 0 || device->points || view->is_wide ||
                           drawing_shows(drawing, device->position))) {
            view->draw(drawing, device);
        }
    }
    if (drawing->blocks) {
        mesh_draw(drawing->renderer, drawing->blocks,
                  (Material){drawing->assets->images[IMAGE_CARVED], v3(1, 1, 1),
                             drawing_is_outdoors(drawing) ? FINISH_LIT : FINISH_BAKED});
    }
}

// Barriers come last, since each is a change of texture.
void device_views_draw_glows(const Drawing *drawing) {
    for (int pass = 0; pass < 2; pass++) {
        EACH_DEVICE(device, drawing->world, drawing->level) {
            const DeviceView *view = view_of(device);
            if (view->draw_glow && (device->kind == &BARRIER) == pass) {
                view->draw_glow(drawing, device);
            }
        }
    }
}

void device_views_feed(Effects *effects, const TaleState *state, const TaleWorld *world,
                       float seconds) {
    EACH_DEVICE(device, world, state_level(state, world)) {
        const DeviceView *view = view_of(device);
        if (view->feed) {
            view->feed(effects, device, state, world, seconds);
        }
    }
}
