// The models and textures of each place, and those that every place needs.
#pragma once

#include "engine/render/shape.h"
#include "games/tale/rules/state.h"

typedef enum {
    // The island's props come first, numbered by PropKind.
    SHAPE_GRASS = PROP_KIND_COUNT,
    SHAPE_FERN,
    SHAPE_TREASURE,
    SHAPE_MINOTAUR,
    SHAPE_PROWLER,
    SHAPE_HERB,
    SHAPE_JOURNAL_STONE,
    SHAPE_CRITTER,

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
    SHAPE_INFERNO,
    SHAPE_CRYSTAL,
    SHAPE_CAVE_PILLAR,
    SHAPE_STALACTITE,
    SHAPE_STALAGMITE,
    SHAPE_SHOTGUN,
    SHAPE_SUPERGUN,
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
    IMAGE_PENDULUM,
    IMAGE_FLOOR,
    IMAGE_CEILING,
    IMAGE_BRICK_UPPER,
    IMAGE_BRICK_LOWER,
    IMAGE_CARVED,
    IMAGE_MOSS,
    IMAGE_CAVE_ROCK,
    IMAGE_SPRITES,
    IMAGE_COUNT,
} ImageId;

// Only those of the place that is loaded may be used.
typedef struct {
    const Shape *shapes[SHAPE_COUNT];
    const Texture *images[IMAGE_COUNT];
} Assets;

enum { ASSET_COUNT = SHAPE_COUNT + IMAGE_COUNT };
#define EVERY_PLACE PLACE_COUNT

// Loads asset number `index` into `arena`, if it belongs to `place`.
bool assets_load(Assets *assets, Arena *arena, const Data *data, PlaceId place, int index,
                 Error *error);
// After the memory of that place's assets has been released.
void assets_forget(Assets *assets, PlaceId place);
