#include "games/tale/rules/snapshot.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/thread/thread.h"

static const float MOVED = 0.01f; // metres between a creature's post then and now

static uint32_t key_of(const char *name) {
    return name_key(text_of(name));
}

// One that is gone leaves NO_LEVEL or NO_SCENE.
static void visit_whereabouts(Serial *serial, TaleState *state, const TaleWorld *world) {
    bool is_reading = serial->mode == SERIAL_READ;
    uint32_t level = is_reading ? 0 : world->levels[state->level].key;
    uint32_t scene = state->scene == NO_SCENE ? 0 : key_of(world->scenes[state->scene].name);
    serial_u32(serial, &level);
    serial_u32(serial, &scene);
    state->level = is_reading ? NO_LEVEL : state->level;
    for (int i = 0; i < world->level_count && is_reading; i++) {
        state->level = world->levels[i].key == level ? i : state->level;
    }
    for (int i = 0; i < world->scene_count && is_reading; i++) {
        state->scene = key_of(world->scenes[i].name) == scene ? i : state->scene;
    }
}

static void visit_actor(Serial *serial, Actor *actor) {
    fields_visit(serial, ACTOR_FIELDS, actor);
    animator_visit(serial, &actor->animator);
    fields_visit(serial, actor_kind(actor)->fields, actor);
}

// What never changes of a creature, and tells it from any other.
typedef struct {
    uint32_t name, kind;
    Vec2 post;
} Identity;

static void visit_identity(Serial *serial, Identity *identity) {
    serial_u32(serial, &identity->name);
    serial_u32(serial, &identity->kind);
    serial_floats(serial, identity->post.raw, 2);
}

static void write_actors(Serial *serial, TaleState *state, const TaleWorld *world) {
    serial_int(serial, &state->actor_count, 0, WORLD_MAX_ACTORS);
    for (Actor *actor = state->actors; actor < state->actors + state->actor_count; actor++) {
        const Spawn *spawn = actor_spawn(actor, world);
        if (serial->mode != SERIAL_GLANCE) { // which is taken in every tick
            visit_identity(serial, &(Identity){spawn->key, key_of(actor_kind(actor)->name),
                                               v2(spawn->post.feet.x, spawn->post.feet.z)});
        }
        visit_actor(serial, actor);
    }
}

// Things are nearly always where they were in the list, so the search begins there.
static int find_spawn(const TaleWorld *world, uint32_t name, int from) {
    for (int i = 0; i < world->actor_count; i++) {
        if (world->spawns[(from + i) % world->actor_count].key == name) {
            return (from + i) % world->actor_count;
        }
    }
    return -1;
}

// A living creature whose post has moved begins again there.
static void read_actors(Serial *serial, TaleState *state, const TaleWorld *world) {
    int count = 0;
    serial_int(serial, &count, 0, WORLD_MAX_ACTORS);
    for (int i = 0; i < count && !serial->failed; i++) {
        Identity identity = {0};
        Actor actor = {0};
        visit_identity(serial, &identity);
        while (ACTOR_KINDS[actor.kind] && key_of(actor_kind(&actor)->name) != identity.kind) {
            actor.kind++;
        }
        if (!ACTOR_KINDS[actor.kind]) {
            serial->failed = true;
            return;
        }
        visit_actor(serial, &actor);
        actor.id = find_spawn(world, identity.name, i);
        if (actor.id >= 0 && world->spawns[actor.id].kind == actor.kind &&
            (actor.mode == MODE_DEAD ||
             flat_distance(world->spawns[actor.id].post.feet,
                           v3(identity.post.x, 0, identity.post.y)) < MOVED)) {
            state->actors[actor.id] = actor;
        }
    }
}

static uint32_t device_key(const Device *device) {
    return device->key ^ key_of(device->kind->name);
}

static void visit_devices(Serial *serial, TaleState *state, const TaleWorld *world) {
    DeviceState *devices = state_devices_to_change(state);
    int count = world->device_count;
    serial_int(serial, &count, 0, WORLD_MAX_DEVICES);
    for (int i = 0; i < count && serial->mode != SERIAL_READ; i++) {
        serial_u32(serial,
                   &(uint32_t){serial->mode == SERIAL_GLANCE ? 0 : device_key(&world->devices[i])});
        fields_visit(serial, DEVICE_FIELDS, &devices[i]);
    }
    for (int i = 0; i < count && serial->mode == SERIAL_READ && !serial->failed; i++) {
        uint32_t key = 0;
        DeviceState device = {0};
        serial_u32(serial, &key);
        fields_visit(serial, DEVICE_FIELDS, &device);
        for (int tried = 0; tried < world->device_count; tried++) {
            int index = (i + tried) % world->device_count;
            if (device_key(&world->devices[index]) == key) {
                devices[index] = device;
                break;
            }
        }
    }
}

void state_visit(Serial *serial, TaleState *state, const TaleWorld *world) {
    if (serial->mode == SERIAL_READ) {
        state_clear(state, world);
    }
    setup_visit(serial, &state->setup);
    serial_u64(serial, &state->random.state);
    visit_whereabouts(serial, state, world);
    fields_visit(serial, STATE_FIELDS, state);
    serial_bytes(serial, state->explored, sizeof state->explored);
    serial_bytes(serial, state->charted, sizeof state->charted);
    for (int player = 0; player < state_players(state); player++) {
        fields_visit(serial, MARK_FIELDS, &state->marks[player]);
        fields_visit(serial, SPOOL_FIELDS, &state->spools[player]);
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        fields_visit(serial, MARK_FIELDS, &state->marks[MAX_PLAYERS + i]);
        fields_visit(serial, ECHO_FIELDS, &state->echoes[i]);
    }
    puzzle_visit(serial, &state->puzzle);
    visit_devices(serial, state, world);
    (serial->mode == SERIAL_READ ? read_actors : write_actors)(serial, state, world);
    state_visit_lists(serial, state);
}

uint64_t state_hash(TaleState *state, const TaleWorld *world) {
    Serial serial = {0};
    state_visit(&serial, state, world);
    return serial.hash;
}
