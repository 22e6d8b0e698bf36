// The models and textures of each level, and those that every level needs.
#pragma once

#include "engine/render/shape.h"
#include "games/tale/rules/state.h"

typedef enum {
    // The island's props come first, numbered by PropKind.
    SHAPE_GRASS = PROP_KIND_COUNT,
    SHAPE_FERN,
    SHAPE_TREASURE,

    SHAPE_HERB,
    SHAPE_JOURNAL_STONE,

    SHAPE_URN,
    SHAPE_BROKEN_URN,
    SHAPE_FIG,
    SHAPE_GREAT_LEAF,
    SHAPE_LEAF_STALK,
    SHAPE_BRIAR,
    SHAPE_BONE_BARS,
    SHAPE_CREEPER,
    SHAPE_VINES,
    SHAPE_BONE_WALL,
    SHAPE_RIB_ARCH,
    SHAPE_CANDLES,

    SHAPE_FAR_CRAG,
    SHAPE_FAR_ROUGH_CRAG,
    SHAPE_GRILLE,
    SHAPE_TOWERS,
    SHAPE_PLATE,
    SHAPE_KERB,
    SHAPE_CHAIN,
    SHAPE_ROPE,
    SHAPE_FLOE,
    SHAPE_BRAND,
    SHAPE_PAN,
    SHAPE_BEAM,
    SHAPE_TRESTLE,
    SHAPE_JUNK,
    SHAPE_MANE,

    SHAPE_BEACON,
    SHAPE_BALM,
    SHAPE_PEDESTAL,
    SHAPE_DOOR,
    SHAPE_PIER,
    SHAPE_HEALING_MOSS,
    SHAPE_RUBBLE,
    SHAPE_BONES,
    SHAPE_BANNER,
    SHAPE_URNS,
    SHAPE_SKULL_RACK,
    SHAPE_COGS,
    SHAPE_ROOTS,
    SHAPE_IDOL,

    SHAPE_POST,
    SHAPE_LEVER,
    SHAPE_WHEEL,
    SHAPE_RAFT,
    SHAPE_SCAFFOLD,
    SHAPE_SPOUT,
    SHAPE_HAMMER,
    SHAPE_SLEDGE,
    SHAPE_HELVE,
    SHAPE_ROD,
    SHAPE_CAGE,
    SHAPE_EMBER,
    SHAPE_CRESSET,
    SHAPE_ANVIL,
    SHAPE_BOBBIN,
    SHAPE_SEAL,
    SHAPE_DIG,
    SHAPE_PALM,
    SHAPE_DIG_SPOOL,
    SHAPE_LAMP,
    SHAPE_LAMP_HAND,

    SHAPE_CRYSTAL,
    SHAPE_CAVE_PILLAR,
    SHAPE_STALACTITE,
    SHAPE_STALAGMITE,
    SHAPE_SLAB,
    SHAPE_SHOTGUN,
    SHAPE_SUPERGUN,
    SHAPE_SPOOL,
    SHAPE_MARK,
    SHAPE_IVY,
    SHAPE_AH_BENG,
    SHAPE_COUNT,
} ShapeId;

typedef enum {
    IMAGE_GROUND,
    IMAGE_WATER,
    IMAGE_CLOUDS,
    IMAGE_LAKE,
    IMAGE_PINES,
    IMAGE_PUZZLE_WALL,
    IMAGE_DIAL,
    IMAGE_DIAL_HAND,
    IMAGE_GEAR,
    IMAGE_PENDULUM,
    IMAGE_SAND,
    IMAGE_DIG_WALL,
    IMAGE_FLOOR,
    IMAGE_CEILING,
    IMAGE_BRICK_UPPER,
    IMAGE_BRICK_LOWER,
    IMAGE_CARVED,
    IMAGE_MOSS,
    IMAGE_RIPPLES,
    IMAGE_MELT,
    IMAGE_BELT,
    IMAGE_CAVE_ROCK,
    IMAGE_SPRITES,
    IMAGE_COUNT,
} ImageId;

// NULL for those that the loaded level does not need.
typedef struct {
    const Shape *shapes[SHAPE_COUNT];
    const Texture *images[IMAGE_COUNT];
    const Shape *actors[MAX_ACTOR_KINDS];
} Assets;

enum { ASSET_COUNT = SHAPE_COUNT + IMAGE_COUNT + MAX_ACTOR_KINDS };

// Loads asset number `index` into `arena`, if `level` needs it and it is not yet there. A NULL
// `level` asks for those that every level needs.
bool assets_load(Assets *assets, Arena *arena, const Data *data, const TaleWorld *world,
                 const Level *level, int index, Error *error);
// Whether it has a door, a mover, a switch, a pool or a belt.
bool assets_level_has_blocks(const TaleWorld *world, const Level *level);
