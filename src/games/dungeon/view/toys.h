// Dungeon Revival's models and textures, for one theme.
#pragma once

#include "engine/render/canvas.h"
#include "engine/render/particles.h"
#include "engine/render/shape.h"
#include "engine/ui/comfort.h"
#include "games/dungeon/rules/state.h"

typedef enum {
    TOY_WALL, // and the other wall types, in their order
    TOY_TREE = WALL_TYPES,
    TOY_COIN,
    TOY_GEM,
    TOY_KEY,
    TOY_HEART,
    TOY_DOOR,
    TOY_PAD,
    TOY_GATE,
    TOY_SPIKE_PLATE,
    TOY_SPIKES,
    TOY_NEST,
    TOY_HERO,
    TOY_MONSTER, // and the other temperaments, in their order
    TOY_COUNT = TOY_MONSTER + TEMPERAMENT_COUNT,
} Toy;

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

typedef struct {
    const Shape *shapes[TOY_COUNT];
    const Texture *floor, *outside, *ice, *icons, *sprites;
} Toys;

// Display values.
extern const Colour TEMPERAMENT_COLOURS[TEMPERAMENT_COUNT], PAD_COLOURS[GRID_PAD_PAIRS];

// They last until `arena` is released.
bool toys_load(Toys *toys, Arena *arena, const Data *data, Theme theme, Error *error);
Atmosphere toys_daylight(Theme theme, float time);

void icon_draw(Canvas *canvas, const Toys *toys, Icon icon, Vec2 centre, float size, float angle,
               Colour colour);

// What each part of the view is handed while one frame of the world is drawn.
typedef struct {
    Renderer *renderer;
    const DungeonWorld *level;
    const Toys *toys;
    const Camera *camera;
    SpritePen pen; // what it draws appears after everything solid
    float time;    // seconds, for whatever bobs or spins
    const Comfort *comfort;
} Easel;

// In its last seconds a gem blinks; or without flashes, it goes dim and stays so.
bool easel_gem_is_dim(const Easel *easel, float power);

// A soft shadow on the floor.
void easel_shadow(const Easel *easel, Vec3 above, float radius, float strength);
