// Dungeon Revival's models and textures, for one theme.
#pragma once

#include "engine/render/canvas.h"
#include "engine/render/particles.h"
#include "engine/render/shape.h"
#include "engine/ui/comfort.h"
#include "games/dungeon/rules/state.h"

typedef enum {
    DUNGEON_MODEL_WALL,                         // and the other wall types, in their order
    DUNGEON_MODEL_FENCE_MIDDLE = WALL_TYPES,    // and its edge, for one of several cells
    DUNGEON_MODEL_POND_MIDDLE = WALL_TYPES + 2, // likewise
    DUNGEON_MODEL_TREE = WALL_TYPES + 4,
    DUNGEON_MODEL_COIN,
    DUNGEON_MODEL_GEM,
    DUNGEON_MODEL_KEY,
    DUNGEON_MODEL_HEART,
    DUNGEON_MODEL_DOOR,
    DUNGEON_MODEL_PAD,
    DUNGEON_MODEL_GATE,
    DUNGEON_MODEL_SPIKE_PLATE,
    DUNGEON_MODEL_SPIKES,
    DUNGEON_MODEL_NEST,
    DUNGEON_MODEL_HURDLE,
    DUNGEON_MODEL_SPRING,
    DUNGEON_MODEL_MILL,
    DUNGEON_MODEL_SAILS,
    DUNGEON_MODEL_MOVING_WALL,
    DUNGEON_MODEL_HERO,
    DUNGEON_MODEL_PARTNER,
    DUNGEON_MODEL_MONSTER, // and the other temperaments, in their order
    DUNGEON_MODEL_COUNT = DUNGEON_MODEL_MONSTER + TEMPERAMENT_COUNT,
} DungeonModel;

// The cells of textures/icons.png, which is laid out as the sprites are.
typedef enum {
    ICON_COIN,
    ICON_GEM,
    ICON_HEART,
    ICON_NO_HEART,
    ICON_KEY,
    ICON_STAR,
    ICON_NO_STAR,
    ICON_PADLOCK,
    ICON_CLOCK,
    ICON_HORN,
    ICON_ALARM,
    ICON_CLOUD,
    ICON_TRIANGLE, // this and the rest are white
    ICON_DIAMOND,
    ICON_DISC,
    ICON_SQUARE,
} Icon;

enum { HAT_COUNT = 8 };

typedef struct {
    const char *name;
    int stars; // that the player must have earned; they are not spent
} Hat;

// The first is the cap that a hero's own model has.
extern const Hat HATS[HAT_COUNT];

typedef struct {
    const Shape *shapes[DUNGEON_MODEL_COUNT];
    const Shape *hats[HAT_COUNT]; // the first is NULL
    const Texture *floor, *outside, *ice, *icons, *sprites;
} DungeonAssets;

// Display values.
extern const Colour TEMPERAMENT_COLOURS[TEMPERAMENT_COUNT], PAD_COLOURS[GRID_PAD_PAIRS];

// They last until `arena` is released.
bool dungeon_assets_load(DungeonAssets *assets, Arena *arena, const Data *data, Theme theme,
                         Error *error);
Atmosphere dungeon_daylight(Theme theme, Hour hour, float time);
// The tint that gives something the colours that it has at noon.
Vec3 dungeon_noon_tint(Hour hour);

void icon_draw(Canvas *canvas, const DungeonAssets *assets, Icon icon, Vec2 centre, float size,
               float angle, Colour colour);

// What each part of the view is handed while one frame of the world is drawn.
typedef struct {
    Renderer *renderer;
    const DungeonWorld *world;
    const DungeonAssets *assets;
    const Camera *camera;
    SpritePen pen; // what it draws appears after everything solid
    float time;    // seconds, for whatever bobs or spins
    const Comfort *comfort;
    int hero;         // the index of the one that is followed: the first who is not out
    bool is_overhead; // the camera
} DungeonDrawing;

// In its last seconds a gem blinks; or without flashes, it goes dim and stays so.
bool drawing_gem_is_dim(const DungeonDrawing *drawing, float power);

// A soft shadow on the floor.
void drawing_shadow(const DungeonDrawing *drawing, Vec3 above, float radius, float strength);
