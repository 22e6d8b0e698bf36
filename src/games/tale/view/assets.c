#include "games/tale/view/assets.h"

// Sets of places.
enum {
    ISLAND = 1 << PLACE_ISLAND,
    TEMPLE = 1 << PLACE_TEMPLE,
    CAVE = 1 << PLACE_CAVE,
    ALWAYS = 1 << EVERY_PLACE
};

static const struct {
    const char *name;
    int places;
} SHAPES[SHAPE_COUNT] = {
    [SHAPE_GRASS] = {"grass", ISLAND},
    [SHAPE_FERN] = {"fern", ISLAND | TEMPLE},
    [SHAPE_TREASURE] = {"treasure", ISLAND | CAVE},
    [SHAPE_MINOTAUR] = {"minotaur", ISLAND},
    [SHAPE_PROWLER] = {"prowler", ISLAND},
    [SHAPE_HERB] = {"herb", ISLAND},
    [SHAPE_JOURNAL_STONE] = {"journal_stone", ALWAYS},
    [SHAPE_CRITTER] = {"critter", TEMPLE | CAVE},

    [SHAPE_BEACON] = {"beacon", ALWAYS},
    [SHAPE_BALM] = {"balm", TEMPLE},
    [SHAPE_PEDESTAL] = {"pedestal", TEMPLE},
    [SHAPE_DOOR] = {"door", TEMPLE},
    [SHAPE_PIER] = {"pier", TEMPLE},
    [SHAPE_HEALING_MOSS] = {"healing_moss", TEMPLE | CAVE},
    [SHAPE_RUBBLE] = {"rubble", TEMPLE},
    [SHAPE_BONES] = {"bones", TEMPLE},
    [SHAPE_BANNER] = {"banner", TEMPLE},
    [SHAPE_URNS] = {"urns", TEMPLE},
    [SHAPE_SKULL_RACK] = {"skull_rack", TEMPLE},
    [SHAPE_COGS] = {"cogs", TEMPLE},
    [SHAPE_ROOTS] = {"roots", TEMPLE},
    [SHAPE_IDOL] = {"idol", TEMPLE},
    [SHAPE_INFERNO] = {"inferno", CAVE},
    [SHAPE_CRYSTAL] = {"crystal", ALWAYS},
    [SHAPE_CAVE_PILLAR] = {"cave_pillar", CAVE},
    [SHAPE_STALACTITE] = {"stalactite", CAVE},
    [SHAPE_STALAGMITE] = {"stalagmite", CAVE},
    [SHAPE_SHOTGUN] = {"shotgun", ALWAYS},
    [SHAPE_SUPERGUN] = {"supergun", ALWAYS},
};

static const struct {
    const char *file;
    int places;
    TextureUse use;
} IMAGES[IMAGE_COUNT] = {
    [IMAGE_GROUND] = {"ground.jpg", ISLAND | TEMPLE | CAVE, TEXTURE_TILED},
    [IMAGE_WATER] = {"water.jpg", ISLAND | CAVE, TEXTURE_TILED},
    [IMAGE_CLOUDS] = {"clouds.jpg", ISLAND, TEXTURE_TILED},
    [IMAGE_LAKE] = {"lake.jpg", ISLAND | TEMPLE, TEXTURE_TILED},
    [IMAGE_PINES] = {"pines.png", ISLAND, TEXTURE_SHEET},
    [IMAGE_PUZZLE_WALL] = {"puzzle_wall.jpg", ISLAND, TEXTURE_PICTURE},
    [IMAGE_DIAL] = {"dial.png", ISLAND, TEXTURE_SHEET},
    [IMAGE_DIAL_HAND] = {"dial_hand.png", ISLAND, TEXTURE_SHEET},
    [IMAGE_PENDULUM] = {"pendulum.png", ISLAND, TEXTURE_PICTURE},
    [IMAGE_FLOOR] = {"floor.jpg", TEMPLE, TEXTURE_TILED},
    [IMAGE_CEILING] = {"ceiling.jpg", TEMPLE, TEXTURE_TILED},
    [IMAGE_BRICK_UPPER] = {"brick_upper.jpg", TEMPLE, TEXTURE_TILED},
    [IMAGE_BRICK_LOWER] = {"brick_lower.jpg", TEMPLE, TEXTURE_SHEET},
    [IMAGE_CARVED] = {"carved.jpg", TEMPLE, TEXTURE_SHEET},
    [IMAGE_MOSS] = {"moss.png", TEMPLE, TEXTURE_SHEET},
    [IMAGE_CAVE_ROCK] = {"cave_rock.jpg", TEMPLE | CAVE, TEXTURE_TILED},
    [IMAGE_SPRITES] = {"sprites.png", ALWAYS, TEXTURE_SHEET},
};

static bool needs_shape(PlaceId place, int shape) {
    return (shape < PROP_KIND_COUNT ? ISLAND : SHAPES[shape].places) & 1 << place;
}

bool assets_load(Assets *assets, Arena *arena, const Data *data, PlaceId place, int index,
                 Error *error) {
    if (index < SHAPE_COUNT) {
        bool is_prop = index < PROP_KIND_COUNT;
        if (!needs_shape(place, index)) {
            return true;
        }
        Path path =
            data_path(data, "models/%s.clm", is_prop ? PROP_NAMES[index] : SHAPES[index].name);
        assets->shapes[index] = shape_load(arena, path.text, error);
        return assets->shapes[index] != NULL;
    }
    int image = index - SHAPE_COUNT;
    if (!(IMAGES[image].places & 1 << place)) {
        return true;
    }
    Path path = data_path(data, "textures/%s", IMAGES[image].file);
    assets->images[image] = texture_load(arena, path.text, IMAGES[image].use, error);
    return assets->images[image] != NULL;
}

void assets_forget(Assets *assets, PlaceId place) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        assets->shapes[i] = needs_shape(place, i) ? NULL : assets->shapes[i];
    }
    for (int i = 0; i < IMAGE_COUNT; i++) {
        assets->images[i] = IMAGES[i].places & 1 << place ? NULL : assets->images[i];
    }
}
