#include "games/dungeon/view/markers.h"

#include "engine/ui/lettering.h"
#include "games/dungeon/rules/events.h"

// Shares of the screen's shorter side.
static const float SEEN_MARGIN = 0.03f; // nearer the edge than this, little of a figure shows
static const float MARKER_MARGIN = 0.075f;

bool marker_toward(Marker *marker, const Camera *camera, float aspect, Vec3 point) {
    float seen = SEEN_MARGIN * glm_min(aspect, 1);
    float margin = MARKER_MARGIN * glm_min(aspect, 1);
    Vec2 spot;
    if (camera_project(camera, point, &spot) && fabsf(spot.x - 0.5f) < 0.5f - seen / aspect &&
        fabsf(spot.y - 0.5f) < 0.5f - seen) {
        return false;
    }
    // Unlike a projection, this also holds for what is behind the eye.
    Vec3 offset = vec3_sub(point, camera->eye);
    Vec2 way = v2(vec3_dot(offset, camera->right), -vec3_dot(offset, camera->up));
    float beyond = glm_max(fabsf(way.x) / (aspect / 2 - margin), fabsf(way.y) / (0.5f - margin));
    way = glms_vec2_divs(way, glm_max(beyond, 1e-3f));
    *marker = (Marker){v2(0.5f + way.x / aspect, 0.5f + way.y), atan2f(way.x, -way.y), 1};
    return true;
}

bool marker_of_monster(Marker *marker, const Camera *camera, float aspect,
                       const DungeonWorld *world, const DungeonMoment *moment, int monster) {
    const Monster *chaser = &moment->state->monsters[monster];
    if (chaser->mode != MONSTER_CHASE) {
        return false;
    }
    Vec3 feet = moment_monster(moment, monster);
    float reach =
        MONSTERS_SHOWN_WITHIN * (dungeon_temperament(world, monster) == DOZER ? 0.65f : 1);
    float distance = moment_distance_to_heroes(moment, feet);
    if (distance >= reach ||
        !marker_toward(marker, camera, aspect, on_ground(world, vec3_raised(feet, 0.7f)))) {
        return false;
    }
    marker->nearness = ramp(reach, 3, distance);
    return true;
}

Vec2 marker_draw(Ui *ui, const DungeonAssets *assets, Marker marker, float size, Colour colour) {
    Vec2 middle = glms_vec2_mul(marker.at, canvas_size(ui->canvas));
    Vec2 tip = glms_vec2_add(middle, glms_vec2_rotate(v2(0, -0.42f * size), marker.angle));
    const Colour layers[] = {colour_faded(UI_NAVY, colour.w), colour_faded(UI_WHITE, colour.w),
                             colour};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        float side = size + 12 - 6 * (float)i;
        icon_draw(ui->canvas, assets, ICON_TRIANGLE, tip, 0.9f * side, marker.angle, layers[i]);
        icon_draw(ui->canvas, assets, ICON_DISC, middle, side, 0, layers[i]);
    }
    return middle;
}

// They look the way that it is coming.
static void draw_eyes(Ui *ui, const DungeonAssets *assets, Vec2 middle, Marker marker, float size,
                      float opacity) {
    Vec2 gaze = glms_vec2_rotate(v2(0, 0.06f * size), marker.angle);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 eye = v2(middle.x + 0.16f * size * (float)side, middle.y);
        icon_draw(ui->canvas, assets, ICON_DISC, eye, 0.38f * size, 0,
                  colour_faded(UI_WHITE, opacity));
        icon_draw(ui->canvas, assets, ICON_DISC, glms_vec2_add(eye, gaze), 0.2f * size, 0,
                  colour_faded(UI_BLACK, opacity));
    }
}

// In a crowd, one is enough for any one place.
static bool repeats(const Marker *drawn, int count, Marker marker) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= glms_vec2_distance(drawn[i].at, marker.at) < 0.03f &&
                 drawn[i].nearness > marker.nearness - 0.25f;
    }
    return found;
}

void markers_draw(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment) {
    enum { MOST_REMEMBERED = 64 };
    Marker drawn[MOST_REMEMBERED];
    int count = 0;
    float aspect = renderer_aspect(drawing->renderer);
    for (int i = 0; i < moment->state->monster_count; i++) {
        Marker marker;
        if (marker_of_monster(&marker, drawing->camera, aspect, drawing->world, moment, i) &&
            !repeats(drawn, count, marker)) {
            if (count < MOST_REMEMBERED) {
                drawn[count++] = marker;
            }
            Temperament temperament = dungeon_temperament(drawing->world, i);
            float size = glm_lerp(32, 56, marker.nearness) * (temperament == DOZER ? 0.55f : 1);
            float opacity = ramp(0, 0.15f, marker.nearness);
            Vec2 middle = marker_draw(ui, drawing->assets, marker, size,
                                      colour_faded(TEMPERAMENT_COLOURS[temperament], opacity));
            draw_eyes(ui, drawing->assets, middle, marker, size, opacity);
        }
    }
}
