#include "tale/view/assets.h"

static const struct {
    const char *name;
    PlaceId place;
} SHAPES[SHAPE_COUNT] = {
    [SHAPE_GRASS] = {"grass", PLACE_ISLAND},
    [SHAPE_FERN] = {"fern", PLACE_ISLAND},
    [SHAPE_TREASURE] = {"treasure", PLACE_ISLAND},
    [SHAPE_MINOTAUR] = {"minotaur", PLACE_ISLAND},
    [SHAPE_PROWLER] = {"prowler", PLACE_ISLAND},
    [SHAPE_HERB] = {"herb", PLACE_ISLAND},
    [SHAPE_JOURNAL_STONE] = {"journal_stone", EVERY_PLACE},
    [SHAPE_CRITTER] = {"critter", PLACE_TEMPLE},
    [SHAPE_BALM] = {"balm", PLACE_TEMPLE},
    [SHAPE_PEDESTAL] = {"pedestal", PLACE_TEMPLE},
    [SHAPE_DOOR] = {"door", PLACE_TEMPLE},
    [SHAPE_PIER] = {"pier", PLACE_TEMPLE},
    [SHAPE_HEALING_MOSS] = {"healing_moss", PLACE_TEMPLE},
    [SHAPE_RUBBLE] = {"rubble", PLACE_TEMPLE},
    [SHAPE_BONES] = {"bones", PLACE_TEMPLE},
    [SHAPE_SHOTGUN] = {"shotgun", EVERY_PLACE},
    [SHAPE_SUPERGUN] = {"supergun", EVERY_PLACE},
};

static const struct {
    const char *file;
    PlaceId place;
    TextureUse use;
} IMAGES[IMAGE_COUNT] = {
    [IMAGE_GROUND] = {"ground.jpg", PLACE_ISLAND, TEXTURE_TILED},
    [IMAGE_WATER] = {"water.jpg", PLACE_ISLAND, TEXTURE_TILED},
    [IMAGE_CLOUDS] = {"clouds.jpg", PLACE_ISLAND, TEXTURE_TILED},
    [IMAGE_LAKE] = {"lake.jpg", PLACE_ISLAND, TEXTURE_TILED},
    [IMAGE_PINES] = {"pines.png", PLACE_ISLAND, TEXTURE_SHEET},
    [IMAGE_PUZZLE_WALL] = {"puzzle_wall.jpg", PLACE_ISLAND, TEXTURE_PICTURE},
    [IMAGE_DIAL] = {"dial.png", PLACE_ISLAND, TEXTURE_SHEET},
    [IMAGE_DIAL_HAND] = {"dial_hand.png", PLACE_ISLAND, TEXTURE_SHEET},
    [IMAGE_PENDULUM] = {"pendulum.png", PLACE_ISLAND, TEXTURE_PICTURE},
    [IMAGE_FLOOR] = {"floor.jpg", PLACE_TEMPLE, TEXTURE_TILED},
    [IMAGE_CEILING] = {"ceiling.jpg", PLACE_TEMPLE, TEXTURE_TILED},
    [IMAGE_BRICK_UPPER] = {"brick_upper.jpg", PLACE_TEMPLE, TEXTURE_TILED},
    [IMAGE_BRICK_LOWER] = {"brick_lower.jpg", PLACE_TEMPLE, TEXTURE_SHEET},
    [IMAGE_CARVED] = {"carved.jpg", PLACE_TEMPLE, TEXTURE_SHEET},
    [IMAGE_MOSS] = {"moss.png", PLACE_TEMPLE, TEXTURE_SHEET},
    [IMAGE_SPRITES] = {"sprites.png", EVERY_PLACE, TEXTURE_SHEET},
};

static PlaceId place_of_shape(int shape) {
    return shape < PROP_KIND_COUNT ? PLACE_ISLAND : SHAPES[shape].place;
}

bool assets_load(Assets *assets, Arena *arena, const char *data, PlaceId place, int index,
                 Error *error) {
    if (index < SHAPE_COUNT) {
        bool is_prop = index < PROP_KIND_COUNT;
        if (place != place_of_shape(index)) {
            return true;
        }
        Path path =
            path_format("%s/models/%s.clm", data, is_prop ? PROP_NAMES[index] : SHAPES[index].name);
        assets->shapes[index] = shape_load(arena, path.text, error);
        return assets->shapes[index] != NULL;
    }
    int image = index - SHAPE_COUNT;
    if (place != IMAGES[image].place) {
        return true;
    }
    Path path = path_format("%s/textures/%s", data, IMAGES[image].file);
    assets->images[image] = texture_load(arena, path.text, IMAGES[image].use, error);
    return assets->images[image] != NULL;
}

void assets_forget(Assets *assets, PlaceId place) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        assets->shapes[i] = place_of_shape(i) == place ? NULL : assets->shapes[i];
    }
    for (int i = 0; i < IMAGE_COUNT; i++) {
        assets->images[i] = IMAGES[i].place == place ? NULL : assets->images[i];
    }
}
