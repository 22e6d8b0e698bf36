#include "shell/maps/artwork.h"

enum { TILE_COLUMNS = 10, ICON_COLUMNS = 8, GLYPH_COLUMNS = 10 };

bool artwork_load(Artwork *artwork, Arena *arena, const Data *data, Error *error) {
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        Path path = data_path(data, "editor/%s.png", LEGENDS[kind].name);
        artwork->tiles[kind] = texture_load(arena, path.text, TEXTURE_SHEET, error);
    }
    artwork->icons =
        texture_load(arena, data_path(data, "editor/icons.png").text, TEXTURE_SHEET, error);
    artwork->glyphs =
        texture_load(arena, data_path(data, "editor/things.png").text, TEXTURE_SHEET, error);
    return !error_is_set(error);
}

// Its rim is left out, so that the neighbours on the sheet do not bleed in.
static Rect square_of(const Texture *sheet, int columns, int index) {
    const float rim = 1.0f / 64;
    int row = index / columns;
    float width = 1 / (float)columns;
    float height = width * (float)sheet->width / (float)sheet->height;
    return (Rect){((float)(index % columns) + rim) * width, ((float)row + rim) * height,
                  (1 - 2 * rim) * width, (1 - 2 * rim) * height};
}

void artwork_draw_tile(const Artwork *artwork, Canvas *canvas, MapKind kind, int code, Rect rect,
                       float opacity) {
    const Texture *sheet = artwork->tiles[kind];
    canvas_image(canvas, sheet, square_of(sheet, TILE_COLUMNS, code), rect_middle(rect),
                 v2(rect.width, rect.height), 0, glms_vec4_fill(opacity));
}

void artwork_draw_glyph(const Artwork *artwork, Canvas *canvas, int glyph, Vec2 centre, float size,
                        Colour colour) {
    artwork_draw_turned_glyph(artwork, canvas, glyph, centre, size, 0, colour);
}

void artwork_draw_turned_glyph(const Artwork *artwork, Canvas *canvas, int glyph, Vec2 centre,
                               float size, float angle, Colour colour) {
    canvas_image(canvas, artwork->glyphs, square_of(artwork->glyphs, GLYPH_COLUMNS, glyph), centre,
                 v2(size, size), angle, colour);
}

void artwork_draw_icon(const Artwork *artwork, Canvas *canvas, Icon icon, Vec2 centre, float size,
                       Colour colour) {
    canvas_image(canvas, artwork->icons, square_of(artwork->icons, ICON_COLUMNS, (int)icon), centre,
                 v2(size, size), 0, colour);
}
