// What there is to find: the Balm, the treasure, the journal's stones, herbs and healing moss.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/travel.h"

static bool read_balm(LevelReader *reader, Device *balm) {
    Word scene = {0};
    Word locked = {0};
    if (!device_read_placed(reader, balm,
                            PROPERTIES(CONDITION("when", &balm->when), WORD("locked", &locked),
                                       WORD("scene", &scene))) ||
        !reader_find_scene(reader, scene, &balm->scene)) {
        return false;
    }
    balm->prompt = (Words){"use.balm"};
    balm->locked_prompt = reader_words(reader, locked, "use.asleep");
    Solid air = solid_cylinder(balm->position, 0.5f, TEMPLE_CEILING,
                               SURFACE_STONE); // so that nobody stands on it
    air.passes_shots = true;
    return reader_add_solid(reader, solid_cylinder(balm->position, 0.5f, 1.05f, SURFACE_STONE)) &&
           reader_add_solid(reader, air) && reader_keep_clear(reader, balm->position, 3);
}

static void take_balm(const TaleTick *tick, const Device *balm) {
    TaleState *state = tick->state;
    tick_device(tick, balm)->on = state->has_balm = true;
    story_restore_health(state, tick->world);
    for (int player = 0; player < state_players(state); player++) {
        gun_raise(&state->marks[player], state, tick->world);
    }
    tick_emit(tick, EVENT_BALM_TAKEN, balm->position);
    story_keep_checkpoint(tick);
    story_show_scene(state, balm->scene);
}

static bool is_taken(const Device *balm, DeviceState state) {
    (void)balm;
    return state.on;
}

const DeviceKind BALM = {"balm",
                         OUTPUTS("taken"),
                         read_balm,
                         .use = take_balm,
                         .is_spent = is_taken,
                         .refusal = REFUSAL_ASLEEP,
                         .needs_player = true};

static bool read_treasure(LevelReader *reader, Device *treasure) {
    Word scene = {0};
    if (!device_read_placed(reader, treasure,
                            PROPERTIES(CONDITION("when", &treasure->when),
                                       CONDITION("while", &treasure->exists),
                                       SWITCH("stays", &treasure->stays), WORD("scene", &scene))) ||
        !reader_find_scene(reader, scene, &treasure->scene)) {
        return false;
    }
    treasure->prompt = (Words){"use.treasure"};
    return reader_add_solid(
        reader, solid_cylinder(vec3_raised(treasure->position, -1), 0.55f, 3, SURFACE_STONE));
}

static void take_treasure(const TaleTick *tick, const Device *treasure) {
    tick_device(tick, treasure)->on = true;
    if (treasure->scene == NO_SCENE) {
        tick_emit(tick, EVENT_SWITCHED, treasure->position);
    }
    story_show_scene(tick->state, treasure->scene);
}

static bool is_beyond_taking(const Device *treasure, DeviceState state) {
    return treasure->stays || (state.on && treasure->scene != SCENE_ENDING);
}

const DeviceKind TREASURE = {"treasure",
                             OUTPUTS("taken"),
                             read_treasure,
                             .use = take_treasure,
                             .is_spent = is_beyond_taking,
                             .needs_player = true};

static bool read_stone(LevelReader *reader, Device *stone) {
    TaleWorld *world = reader->world;
    Word say = {0};
    if (!reader_has_room(reader, world->stone_count, JOURNAL_STONES) ||
        !device_read_placed(reader, stone, PROPERTIES(WORD("say", &say, .required = true)))) {
        return false;
    }
    stone->prompt = (Words){"use.stone"};
    stone->writing = reader_words(reader, say, NULL);
    world->stones[world->stone_count++] = device_index(world, stone);
    return stone->is_against_wall ||
           (reader_add_solid(reader, solid_cylinder(vec3_raised(stone->position, -1), 0.4f, 2.3f,
                                                    SURFACE_STONE)) &&
            reader_keep_clear(reader, stone->position, 3));
}

static void copy_stone(const TaleTick *tick, const Device *stone) {
    int page = 0;
    while (tick->world->stones[page] != device_index(tick->world, stone)) {
        page++;
    }
    tick_device(tick, stone)->on = true;
    tick_report(tick, (Event){EVENT_STONE_READ, stone->position, .amount = page});
}

const DeviceKind STONE = {"stone",       OUTPUTS("read"),   read_stone,          .use = copy_stone,
                          .reach = 1.9f, .gives_way = true, .needs_player = true};

static bool read_plant(LevelReader *reader, Device *plant) {
    return device_read_placed(reader, plant,
                              PROPERTIES(plant->kind == &HERB ? CONDITION("while", &plant->exists)
                                                              : (Property){NULL})) &&
           reader_keep_clear(reader, plant->position, 1.5f);
}

// A herb is left growing for a Mark who has no need of it.
static void gather_herb(const TaleTick *tick, const Device *herb) {
    const float height = 1.2f; // he takes one in a jump, too
    DeviceState *plant = tick_device(tick, herb);
    Vec3 feet = tick->mark->feet;
    if (!plant->on && flat_distance(herb->position, feet) < tick->tuning->herb.reach &&
        fabsf(feet.y - herb->position.y) < height &&
        device_exists(herb, tick->state, tick->world) &&
        mark_heal(tick, tick->tuning->herb.healing)) {
        plant->on = true;
        tick_emit(tick, EVENT_HERB_TAKEN, herb->position);
    }
}

const DeviceKind HERB = {"herb", OUTPUTS("taken"), read_plant, .touch = gather_herb};

static void rest_on_moss(const TaleTick *tick, const Device *moss) {
    if (flat_distance(tick->mark->feet, moss->position) < MOSS_RADIUS &&
        mark_heal(tick, tick->tuning->moss_healing * TICK_SECONDS)) {
        tick_device(tick, moss)->on = true;
        tick_emit(tick, EVENT_HEALING, tick->mark->feet);
    }
}

const DeviceKind MOSS = {"moss", OUTPUTS("used"), read_plant, .touch = rest_on_moss};
