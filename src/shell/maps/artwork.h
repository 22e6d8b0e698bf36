// The editor's pictures: a tile for everything that can be painted, and icons.
#pragma once

#include "engine/render/canvas.h"
#include "shell/maps/legend.h"

// In the order of art/textures/editor_icons.py. The tools' come first.
typedef enum {
    ICON_BRUSH,
    ICON_LINE,
    ICON_FRAME,
    ICON_BOX,
    ICON_FILL,
    ICON_SELECT,
    ICON_PICK,
    ICON_PAN,
    ICON_MIRROR_ACROSS,
    ICON_MIRROR_DOWN,
    ICON_NEW,
    ICON_OPEN,
    ICON_SAVE,
    ICON_SAVE_AS,
    ICON_UNDO,
    ICON_REDO,
    ICON_DETAILS,
    ICON_RESIZE,
    ICON_HELP,
    ICON_LEAVE,
    ICON_PLAY,
    ICON_CURSOR,
    ICON_BOTS,
    ICON_ROUTE,
    ICON_ZOOM_IN,
    ICON_ZOOM_OUT,
    ICON_FIT,
    ICON_CUT,
    ICON_COPY,
    ICON_PASTE,
    ICON_ERASE,
    ICON_FLIP,
    ICON_TURN,
    ICON_GOOD,
    ICON_WARNING,
    ICON_ERROR,
    ICON_SKULL,
    ICON_GLOW,
    ICON_HATCH,
    ICON_STAR,
    ICON_ARRANGE,
    ICON_WIRE,
    ICON_LIST,
    ICON_CLOSE,
    ICON_PLUS,
    ICON_MINUS,
    ICON_UP,
    ICON_DOWN,
} Icon;

#define COLOUR_GOOD v4(0.45f, 0.87f, 0.55f, 1)
#define COLOUR_WARNING v4(1, 0.8f, 0.3f, 1)
#define COLOUR_ERROR v4(1, 0.42f, 0.4f, 1)

typedef struct {
    const Texture *tiles[MAP_KIND_COUNT];
    const Texture *icons, *glyphs;
} Artwork;

// Lasts until `arena` is released.
bool artwork_load(Artwork *artwork, Arena *arena, const Data *data, Error *error);
void artwork_draw_tile(const Artwork *artwork, Canvas *canvas, MapKind kind, int code, Rect rect,
                       float opacity);
// Of a kind of thing or a brush. editor/kinds.h numbers them.
void artwork_draw_glyph(const Artwork *artwork, Canvas *canvas, int glyph, Vec2 centre, float size,
                        Colour colour);
// The same, turned clockwise by `angle` radians.
void artwork_draw_turned_glyph(const Artwork *artwork, Canvas *canvas, int glyph, Vec2 centre,
                               float size, float angle, Colour colour);
void artwork_draw_icon(const Artwork *artwork, Canvas *canvas, Icon icon, Vec2 centre, float size,
                       Colour colour);
