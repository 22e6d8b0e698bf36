// The way to another level, or out of the game.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/travel.h"

// The building must come earlier in the level.
static bool find_door(LevelReader *reader, Word building, Spot *door) {
    for (int i = reader->island ? reader->island->prop_count - 1 : -1; i >= 0; i--) {
        const Prop *prop = &reader->island->props[i];
        if (word_is(building, PROP_NAMES[prop->kind])) {
            *door = (Spot){prop->door, prop->yaw};
            return true;
        }
    }
    return word_error(reader->problems, building,
                      "no building \"%.*s\" comes before this; add it above",
                      TEXT_SHOWN(building.text));
}

// So that no statue or banner is put in front of it.
static void mark_doorway(TempleMap *map, const Device *exit) {
    Cell wall = temple_cell_at(vec3_along(exit->position, direction_of(exit->yaw, 0), -1));
    if (grid_contains(&map->grid, wall) && temple_map_tile(map, wall) < TILE_FLOOR) {
        map->tiles[grid_index(&map->grid, wall)] = TILE_EXIT;
    }
}

static bool read_exit(LevelReader *reader, Device *exit) {
    Placement place = {.wall_offset = TEMPLE_CELL / 2, .is_optional = true};
    Word building = {0};
    Word say = {0};
    Word locked = {0};
    bool has_front = false;
    if (!reader_read_placed(
            reader, &place,
            PROPERTIES(
                WORD("in", &building), POINT("front", &exit->exit.front, .given = &has_front),
                WORD("to", &exit->exit.level_name), WORD("start", &exit->exit.start_name),
                CONDITION("when", &exit->when), CONDITION("while", &exit->exists),
                WORD("say", &say), WORD("locked", &locked), SWITCH("door", &exit->exit.has_door),
                SWITCH("dials", &exit->exit.has_dials),
                NUMBER("prologue", &exit->seconds, 1, 60, .given = &exit->exit.ends_prologue),
                SWITCH("one_way", &exit->exit.is_one_way)))) {
        return false;
    }
    if (place.is_given == (building.text.start != NULL)) {
        return reader_fail(
            reader, "an exit needs one place: \"at X Z\", \"cell COLUMN ROW\" or \"in BUILDING\"");
    }
    if (building.text.start && !find_door(reader, building, &place.spot)) {
        return false;
    }
    if (exit->exit.has_dials && reader->world->dials != NO_DEVICE) {
        return reader_fail(reader, "a game has one exit with dials; remove \"dials\" from this");
    }
    reader->world->dials =
        exit->exit.has_dials ? device_index(reader->world, exit) : reader->world->dials;
    exit->position = place.spot.feet;
    exit->yaw = place.spot.yaw;
    exit->exit.is_in_building = !place.is_given;
    exit->is_against_wall = place.is_against_wall;
    if (reader->temple && exit->is_against_wall) {
        mark_doorway(&reader->temple->map, exit);
    }
    exit->prompt = reader_words(reader, say, exit->exit.has_dials ? "use.door" : "use.exit");
    exit->locked_prompt = reader_words(reader, locked, NULL);
    Vec3 before = vec3_along(exit->position, direction_of(exit->yaw, 0), TEMPLE_CELL / 2);
    exit->exit.front = level_ground(reader->level, has_front ? exit->exit.front : before);
    return reader_check_ground(reader, exit->exit.front) &&
           reader_keep_clear(reader, exit->position, 3);
}

static void sense_players(TaleState *state, const TaleWorld *world, const Device *exit) {
    bool is_near = false;
    for (int player = 0; player < state_players(state); player++) {
        is_near |= device_is_in_reach(exit, &state->marks[player], state, world);
    }
    state_devices_to_change(state)[device_index(world, exit)].busy = is_near;
}

static void use(const TaleTick *tick, const Device *exit) {
    if (exit->exit.has_dials) {
        story_begin_phase(tick->state, PHASE_PUZZLE);
    } else {
        story_go_through(tick, exit);
    }
}

static bool goes_by_itself(const Device *exit, DeviceState state) {
    (void)state;
    return exit->exit.ends_prologue;
}

const DeviceKind EXIT = {"exit",
                         OUTPUTS("used", "near"),
                         read_exit,
                         sense_players,
                         .use = use,
                         .is_spent = goes_by_itself,
                         .refusal = REFUSAL_LOCKED,
                         .needs_player = true};
