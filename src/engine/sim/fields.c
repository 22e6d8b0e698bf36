#include "engine/sim/fields.h"

#include "engine/core/glance.h"

#include <limits.h>
#include <string.h>

static int most_of(const Field *field) {
    return field->most == FIELD_ANY ? INT_MAX : (int)field->most;
}

static void *field_in(void *object, const Field *field) {
    return (char *)object + field->offset;
}

// What the calls below come to for a glance, which is taken of every creature in every tick.
static uint64_t glance(uint64_t hash, Fields fields, const char *object) {
    for (int i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        const char *value = object + field->offset;
        if (field->type == FIELD_BOOL) {
            hash = glance_at(hash, *(const bool *)value);
            continue;
        }
        for (int axis = 0; axis < (field->type == FIELD_VECTOR ? 3 : 1); axis++) {
            uint32_t bits;
            memcpy(&bits, value + axis * sizeof bits, sizeof bits);
            hash = glance_at(hash, bits);
        }
    }
    return hash;
}

void fields_visit(Serial *serial, Fields fields, void *object) {
    if (serial->mode == SERIAL_GLANCE) {
        serial->hash = glance(serial->hash, fields, object);
        return;
    }
    for (int i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        void *value = field_in(object, field);
        if (field->type == FIELD_BOOL) {
            serial_bool(serial, value);
        } else if (field->type == FIELD_INT) {
            serial_int(serial, value, (int)field->least, most_of(field));
        } else {
            serial_floats(serial, value, field->type == FIELD_VECTOR ? 3 : 1);
        }
    }
}

void fields_settle(Fields fields, void *object) {
    for (int i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        float *value = field_in(object, field);
        if (field->type == FIELD_INT) { // so that a count has room to go on
            *(int *)value = int_min(*(int *)value, FIELD_MOST_COUNT);
        } else if (field->type == FIELD_FLOAT) {
            hold(value, field->least, field->most);
        } else if (field->type == FIELD_TIMER) {
            hold(value, 0, FIELD_LONGEST_TIME);
        } else if (field->type == FIELD_YAW) {
            hold(value, -TAU, TAU);
        }
        for (int axis = 0; axis < 3 && field->type == FIELD_VECTOR; axis++) {
            hold(&value[axis], -field->most, field->most);
        }
    }
}

static void track_field(Track *track, const Field *field, void *value) {
    switch (field->type) {
    case FIELD_BOOL:
        track_bool(track, value);
        break;
    case FIELD_INT:
        track_int(track, value, (int)field->least, most_of(field));
        break;
    case FIELD_FLOAT:
        track_float(track, value, field->seen, FLT_MAX);
        if (track->later) {
            hold(value, field->least, field->most);
        }
        break;
    case FIELD_TIMER:
        track_timer(track, value);
        break;
    case FIELD_YAW:
        track_angle(track, value);
        break;
    case FIELD_VECTOR:
        track_point(track, value);
        break;
    }
}

void fields_track(Track *track, Fields fields, void *object) {
    for (int i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        if (field->seen > 0) {
            track_field(track, field, field_in(object, field));
        }
    }
}
