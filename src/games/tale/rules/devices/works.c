#include "games/tale/rules/devices/works.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/echo.h"
#include "games/tale/rules/thread/spool.h"

enum { MOST_PROPERTIES = 12 };

bool works_read_area(LevelReader *reader, Device *device, const Property *properties) {
    const float widest = 24; // cells
    Vec2 from = {0};
    Vec2 to = {0};
    Property all[MOST_PROPERTIES + 1] = {PAIR("cell", &from, 0, MAP_MAX_SIDE, .required = true),
                                         PAIR("to", &to, 0, MAP_MAX_SIDE, .required = true)};
    for (int i = 0; properties[i].key; i++) {
        all[2 + i] = properties[i];
    }
    if (!reader_read(reader, all)) {
        return false;
    }
    Vec2 low = glms_vec2_minv(from, to);
    Vec2 high = glms_vec2_adds(glms_vec2_maxv(from, to), 1);
    device->low = vec3_scale(v3(low.x, 0, low.y), TEMPLE_CELL);
    device->high = vec3_scale(v3(high.x, 0, high.y), TEMPLE_CELL);
    device->position = level_ground(reader->level, vec3_lerp(device->low, device->high, 0.5f));
    return (high.x - low.x <= widest && high.y - low.y <= widest) ||
           reader_fail(reader, "this may be %g cells a side; make it smaller", (double)widest);
}

bool works_area_holds(const Device *device, Vec3 point) {
    return point.x >= device->low.x && point.x < device->high.x && point.z >= device->low.z &&
           point.z < device->high.z;
}

bool works_can_carry(const TaleState *state, int body) {
    return body < MAX_PLAYERS ? !spool_is_pulling(state, &state->marks[body])
                              : !echo_is_moving(&state->echoes[body - MAX_PLAYERS]);
}

void works_carry(const TaleTick *tick, Mark *mark, Vec3 shift) {
    Crowd crowd = mark_crowd(tick->state, tick->world, mark, mark_body(mark));
    mark->feet = place_sweep(&tick->place, mark_is_echo(tick->state, mark) ? NULL : &crowd,
                             mark_body(mark), shift);
}
