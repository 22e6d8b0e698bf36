// A door is open while its wire is on. It is a slab that sinks into the floor, or a grille that is
// hoisted.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float THICKNESS = 0.5f;
static const float SLAB_FOOTING = 1;      // metres of it that never leave the ground
static const float GRILLE_FOOTING = 0.3f; // and of a grille that are in it, when it is shut

static bool has_walls_north_and_south(const Temple *temple, Vec3 point) {
    Cell cell = temple_cell_at(point);
    return grid_is_solid(&temple->map.grid, (Cell){cell.x, cell.y - 1}) &&
           grid_is_solid(&temple->map.grid, (Cell){cell.x, cell.y + 1});
}

// Under the sky, a grille hangs between two towers.
static bool add_towers(LevelReader *reader, const Device *door, float width, float height) {
    float half = 0.22f * width;
    bool added = reader_keep_clear(reader, door->position, width);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 foot = vec3_add(door->position,
                             vec3_turned(v3((float)side * (width / 2 + half), -2, 0), door->yaw));
        added = added && reader_add_solid(reader, solid_box(foot, half, half, door->yaw,
                                                            2 + 2.1f * height, SURFACE_STONE));
    }
    return added;
}

// One that can be seen through needs no wire, and is then a fence.
static bool read_make(LevelReader *reader, Device *door, Word make, bool rises) {
    if (!make.text.start) {
        return door->when.count > 0 ||
               reader_fail(reader, "a door of stone needs \"when\", and the wire that opens it");
    }
    door->make = word_is(make, "briar") ? DOOR_BRIAR : DOOR_BONES;
    return ((word_is(make, "briar") || word_is(make, "bones")) && !rises) ||
           word_error(reader->problems, make, "a door that sinks may be made_of briar or bones");
}

static bool read_door(LevelReader *reader, Device *door) {
    float width = TEMPLE_CELL;
    float height = TEMPLE_CEILING;
    bool rises = false;
    Word make = {0};
    door->seconds = 1;
    if (!device_read_placed(reader, door,
                            PROPERTIES(CONDITION("when", &door->when), WORD("made_of", &make),
                                       NUMBER("width", &width, 1, 12),
                                       NUMBER("height", &height, 1, 12), SWITCH("rises", &rises),
                                       NUMBER("seconds", &door->seconds, 0.2f, 60),
                                       NUMBER("shuts", &door->shut_seconds, 0.2f, 60)))) {
        return false;
    }
    if (!read_make(reader, door, make, rises)) {
        return false;
    }
    if (door->yaw == 0 && reader->temple &&
        has_walls_north_and_south(reader->temple, door->position)) {
        door->yaw = PI / 2; // across its corridor
    }
    door->shut_seconds = door->shut_seconds > 0 ? door->shut_seconds : door->seconds;
    // A slab's top stays in sight as a threshold, and so do a grille's teeth overhead.
    door->travel = rises ? 0.9f * height : 0.04f - height;
    float buried = rises ? GRILLE_FOOTING : SLAB_FOOTING;
    door->solid = solid_box(vec3_raised(door->position, -buried), width / 2, THICKNESS / 2,
                            door->yaw, buried + height,
                            rises || door->make == DOOR_BRIAR ? SURFACE_WOOD : SURFACE_STONE);
    door->solid.device = device_index(reader->world, door);
    door->solid.moves = true;
    door->solid.passes_shots = door->make == DOOR_BONES;
    return reader_add_solid(reader, door->solid) &&
           (!rises || !reader->island || add_towers(reader, door, width, height));
}

static bool doorway_is_empty(const TaleTick *tick, const Device *door) {
    bool is_empty = true;
    for (int player = 0; player < state_players(tick->state); player++) {
        is_empty &= !solid_spans(&door->solid, mark_body(&tick->state->marks[player]));
    }
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        is_empty &= !actor_is_about(actor) || !solid_spans(&door->solid, actor_body(actor));
    }
    return is_empty;
}

static void step(const TaleTick *tick, const Device *door) {
    DeviceState *now = tick_device(tick, door);
    bool opens = wire_is_on(door->when, tick->state, tick->world);
    float speed = fabsf(door->travel) / (opens ? door->seconds : door->shut_seconds);
    float lift = approach(now->lift, opens ? door->travel : 0, speed * TICK_SECONDS);
    if (!opens && lift != now->lift && !doorway_is_empty(tick, door)) {
        lift = now->lift;
    }
    bool moves = lift != now->lift;
    Vec3 middle = vec3_raised(door->position, 1);
    if (moves && door->travel < 0 && !now->busy) {
        tick_emit(tick, door->make == DOOR_BRIAR ? EVENT_LEAF_FURLED : EVENT_MOVER_STARTED, middle);
    } else if (moves && door->travel > 0 && now->lift == 0) {
        tick_emit(tick, EVENT_GATE_HOISTED, middle);
    } else if (moves && door->travel > 0 && lift == 0) {
        tick_emit(tick, EVENT_GATE_SLAMMED, door->position);
    }
    *now = (DeviceState){.on = lift == door->travel, .busy = moves, .lift = lift};
}

const DeviceKind DOOR = {"door", OUTPUTS("open", "moving"), read_door, .step = step};
