// The editor's pictures: a tile for everything that can be painted, and icons.
#pragma once

#include "engine/render/canvas.h"
#include "shell/maps/legend.h"

// In the order of art/textures/editor_icons.py. The tools' come first.
typedef enum {
    SIGN_BRUSH,
    SIGN_LINE,
    SIGN_FRAME,
    SIGN_BOX,
    SIGN_FILL,
    SIGN_SELECT,
    SIGN_PICK,
    SIGN_PAN,
    SIGN_MIRROR_ACROSS,
    SIGN_MIRROR_DOWN,
    SIGN_NEW,
    SIGN_OPEN,
    SIGN_SAVE,
    SIGN_SAVE_AS,
    SIGN_UNDO,
    SIGN_REDO,
    SIGN_DETAILS,
    SIGN_RESIZE,
    SIGN_HELP,
    SIGN_LEAVE,
    SIGN_PLAY,
    SIGN_CURSOR,
    SIGN_BOTS,
    SIGN_ROUTE,
    SIGN_ZOOM_IN,
    SIGN_ZOOM_OUT,
    SIGN_FIT,
    SIGN_CUT,
    SIGN_COPY,
    SIGN_PASTE,
    SIGN_ERASE,
    SIGN_FLIP,
    SIGN_TURN,
    SIGN_GOOD,
    SIGN_WARNING,
    SIGN_ERROR,
    SIGN_SKULL,
    SIGN_GLOW,
    SIGN_HATCH,
    SIGN_STAR,
} Sign;

#define COLOUR_GOOD v4(0.45f, 0.87f, 0.55f, 1)
#define COLOUR_WARNING v4(1, 0.8f, 0.3f, 1)
#define COLOUR_ERROR v4(1, 0.42f, 0.4f, 1)

typedef struct {
    const Texture *tiles[MAP_KIND_COUNT];
    const Texture *signs;
} Artwork;

// Lasts until `arena` is released.
bool artwork_load(Artwork *artwork, Arena *arena, const Data *data, Error *error);
void artwork_draw_tile(const Artwork *artwork, Canvas *canvas, MapKind kind, int code, Rect rect,
                       float opacity);
void artwork_draw_sign(const Artwork *artwork, Canvas *canvas, Sign sign, Vec2 centre, float size,
                       Colour colour);
