#include "engine/sim/fields.h"
#include "support/testing.h"

typedef struct {
    bool is_awake;
    int mode;
    float health, time, yaw;
    Vec3 feet;
} Thing;

static const Field THING_FIELDS[] = {{FIELD_BOOL, offsetof(Thing, is_awake)},
                                     {FIELD_INT, offsetof(Thing, mode), -5, 5},
                                     {FIELD_FLOAT, offsetof(Thing, health), -9, 9},
                                     {FIELD_TIMER, offsetof(Thing, time)},
                                     {FIELD_YAW, offsetof(Thing, yaw)},
                                     {FIELD_VECTOR, offsetof(Thing, feet), 0, 99}};

TEST(a_table_hashes_as_its_fields_do_one_by_one) {
    static const SerialMode MODES[] = {SERIAL_HASH, SERIAL_GLANCE};
    Thing thing = {true, -3, -0.0f, 1.5f, -2, v3(1, -2, 3)};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        Serial table = {MODES[i]};
        Serial each = {MODES[i]};
        fields_visit(&table, (Fields)FIELDS(THING_FIELDS), &thing);
        serial_bool(&each, &thing.is_awake);
        serial_int(&each, &thing.mode, -5, 5);
        serial_float(&each, &thing.health);
        serial_float(&each, &thing.time);
        serial_float(&each, &thing.yaw);
        serial_vec3(&each, &thing.feet);
        assert_int_equal(table.hash, each.hash);
    }
}
