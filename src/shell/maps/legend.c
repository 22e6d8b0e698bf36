#include "shell/maps/legend.h"

#include "engine/maze/temple_map.h"

static const Paint TEMPLE[] = {
    [TILE_WALL] = {"wall", ROLE_WALL, GROUP_WALLS, 0x8A968A},
    [TILE_CARVED_WALL] = {"carved", ROLE_WALL, GROUP_WALLS, 0xBCA878},
    [TILE_EXIT] = {"exit", ROLE_EXIT, GROUP_BASICS, 0x88B8FF},
    [TILE_FLOOR] = {"floor", ROLE_GROUND, GROUP_BASICS, 0x222C33},
    [TILE_CRITTER] = {"critter", ROLE_MONSTER, GROUP_MONSTERS, 0xF05838},
    [TILE_BALM] = {"balm", ROLE_GOAL, GROUP_BASICS, 0xFFB030, true},
    [TILE_START] = {"mark", ROLE_START, GROUP_BASICS, 0xFFFFFF, true},
    [TILE_BRIGHT_MOSS] = {"bright_moss", ROLE_GROUND, GROUP_EXTRAS, 0x68E088},
    [TILE_HEALING_MOSS] = {"healing_moss", ROLE_GROUND, GROUP_EXTRAS, 0xFF80A8},
    [TILE_JOURNAL_STONE] = {"stone", ROLE_GROUND, GROUP_EXTRAS, 0xC0C8E0},
};

#define SHARED_COIN                                                                                \
    { "helpings", ROLE_GOAL, GROUP_NONE, 0xF4D478 }

#define MOVING_WALL                                                                                \
    { "moving_wall", ROLE_GROUND, GROUP_NONE, 0xD8407C }
#define FIVE_MOVING_WALLS MOVING_WALL, MOVING_WALL, MOVING_WALL, MOVING_WALL, MOVING_WALL

static const Paint DUNGEON[] = {
    [PIECE_FLOOR] = {"floor", ROLE_GROUND, GROUP_BASICS, 0xEFE3C4},
    [PIECE_COIN] = {"coin", ROLE_GOAL, GROUP_BASICS, 0xF4D478},
    [PIECE_GEM] = {"gem", ROLE_ITEM, GROUP_BASICS, 0x20D8D0},
    [PIECE_START] = {"hero", ROLE_START, GROUP_BASICS, 0x2070FF, true},
    [PIECE_HUNTER] = {"hunter", ROLE_MONSTER, GROUP_MONSTERS, 0xE83038},
    {"ambusher", ROLE_MONSTER, GROUP_MONSTERS, 0xF868C0},
    {"flanker", ROLE_MONSTER, GROUP_MONSTERS, 0xF88820},
    {"warden", ROLE_MONSTER, GROUP_MONSTERS, 0x9858F0},
    {"dozer", ROLE_MONSTER, GROUP_MONSTERS, 0x48C870},
    [PIECE_WALL] = {"block", ROLE_WALL, GROUP_WALLS, 0x56648F},
    {"pillar", ROLE_WALL, GROUP_WALLS, 0x7884AC},
    {"hedge", ROLE_WALL, GROUP_WALLS, 0x2A8044},
    {"fence", ROLE_WALL, GROUP_WALLS, 0x7A6044},
    {"crystal", ROLE_WALL, GROUP_WALLS, 0x6450A8},
    {"turret", ROLE_WALL, GROUP_WALLS, 0x687498},
    {"crate", ROLE_WALL, GROUP_WALLS, 0x986030},
    {"bush", ROLE_WALL, GROUP_WALLS, 0x4C8838},
    {"pond", ROLE_WALL, GROUP_WALLS, 0x3080C8},
    {"mushroom", ROLE_WALL, GROUP_WALLS, 0x985048},
    [PIECE_KEY] = {"key", ROLE_ITEM, GROUP_BASICS, 0xF0A000},
    [PIECE_DOOR] = {"door", ROLE_GROUND, GROUP_EXTRAS, 0x603010},
    [PIECE_PAD] = {"pad", ROLE_GROUND, GROUP_EXTRAS, 0x20B8F0},
    [PIECE_OTHER_PAD] = {"other_pad", ROLE_GROUND, GROUP_EXTRAS, 0xE050E0},
    [PIECE_ICE] = {"ice", ROLE_GROUND, GROUP_EXTRAS, 0xB4E4FA},
    [PIECE_GATE] = {"north", ROLE_GROUND, GROUP_EXTRAS, 0x88D890},
    {"east", ROLE_GROUND, GROUP_EXTRAS, 0x88D890},
    {"south", ROLE_GROUND, GROUP_EXTRAS, 0x88D890},
    {"west", ROLE_GROUND, GROUP_EXTRAS, 0x88D890},
    [PIECE_SPIKES] = {"spikes", ROLE_GROUND, GROUP_EXTRAS, 0xB08878},
    [PIECE_HEART] = {"heart", ROLE_ITEM, GROUP_BASICS, 0xFF5068},
    [PIECE_HURDLE] = {"hurdle", ROLE_GROUND, GROUP_EXTRAS, 0xF0A098},
    [PIECE_BROOK] = {"brook", ROLE_GROUND, GROUP_EXTRAS, 0x58A8F0},
    [PIECE_MILL] = {"mill", ROLE_WALL, GROUP_EXTRAS, 0x584430},
    [PIECE_SLIDE] = {"slide", ROLE_GROUND, GROUP_EXTRAS, 0xD8A860},
    [PIECE_STEPS] = {"steps", ROLE_GROUND, GROUP_EXTRAS, 0xC8B898},
    [PIECE_SPRING] = {"spring", ROLE_GROUND, GROUP_EXTRAS, 0x60D0A0},
    // clang-format off
    [CODE_HELPINGS + 1] = SHARED_COIN,
    {"helping_2", ROLE_GOAL, GROUP_BASICS, 0xF09070}, SHARED_COIN,
    {"helping_3", ROLE_GOAL, GROUP_BASICS, 0x90D088},
    SHARED_COIN, SHARED_COIN, SHARED_COIN,
    {"helping_4", ROLE_GOAL, GROUP_BASICS, 0x88B0F0},
    SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN,
    {"helping_5", ROLE_GOAL, GROUP_BASICS, 0xC898E8},
    SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN,
    SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN, SHARED_COIN,
    SHARED_COIN,
    [CODE_MOVING_WALLS + 1] = MOVING_WALL,
    FIVE_MOVING_WALLS, FIVE_MOVING_WALLS, FIVE_MOVING_WALLS,
    FIVE_MOVING_WALLS, FIVE_MOVING_WALLS, FIVE_MOVING_WALLS,
    // clang-format on
};

const Legend LEGENDS[MAP_KIND_COUNT] = {
    {MAP_TEMPLE, "temple", TEMPLE, COUNT_OF(TEMPLE), TILE_FLOOR, TILE_WALL, TILE_START},
    {MAP_DUNGEON, "dungeon", DUNGEON, COUNT_OF(DUNGEON), PIECE_FLOOR, PIECE_WALL, PIECE_START},
};

uint8_t legend_turned(const Legend *legend, uint8_t code) {
    bool is_gate = legend->kind == MAP_DUNGEON && piece_is_gate(code);
    return is_gate ? (uint8_t)(PIECE_GATE + (code - PIECE_GATE + 1) % GRID_SIDES) : code;
}

uint8_t legend_reflected(const Legend *legend, uint8_t code, bool across) {
    bool leads_across = (code - PIECE_GATE) % 2 != 0;
    return leads_across == across ? legend_turned(legend, legend_turned(legend, code)) : code;
}
