// Fingers, and a phone's own keyboard.
#include "engine/platform/web.h"

static FingerChange change_of(int type) {
    switch (type) {
    case EMSCRIPTEN_EVENT_TOUCHSTART:
        return FINGER_LANDS;
    case EMSCRIPTEN_EVENT_TOUCHMOVE:
        return FINGER_SLIDES;
    case EMSCRIPTEN_EVENT_TOUCHEND:
        return FINGER_LIFTS;
    default:
        return FINGER_IS_CANCELLED;
    }
}

static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *event, void *own) {
    Platform *platform = own;
    for (int i = 0; i < event->numTouches; i++) {
        const EmscriptenTouchPoint *touch = &event->touches[i];
        Vec2 point = v2((float)touch->targetX, (float)touch->targetY);
        if (touch->isChanged) {
            inbox_add_finger(&platform->inbox, touch->identifier, change_of(type),
                             glms_vec2_scale(point, platform->frame.density));
        }
    }
    return false; // touch.js keeps it from the browser
}

void web_listen_to_fingers(Platform *platform) {
    emscripten_set_touchstart_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_touchmove_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_touchend_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_touchcancel_callback(WEB_CANVAS, platform, false, on_touch);
}

void platform_place_text(Platform *platform, Vec2 corner, Vec2 size) {
    float density = platform->frame.density;
    page_place_text(corner.x / density, corner.y / density, size.x / density, size.y / density);
}

bool platform_is_handheld(const Platform *platform) {
    (void)platform;
    return page_is_handheld();
}
