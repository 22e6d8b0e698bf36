#include "engine/render/glyphs.h"

#include <stb_truetype.h>
#include <string.h>

enum { SIDE = 1024, LARGEST = 400, SLOTS = 2048, PAIRS = 8192, MAX_FONT_MEGABYTES = 8 };

typedef struct {
    uint64_t key; // 0 while empty
    Glyph glyph;
} Slot;

typedef struct {
    uint64_t key;
    float advance;
} Pair;

struct Glyphs {
    stbtt_fontinfo fonts[FONT_COUNT];
    Texture *texture;
    int pen_x, shelf_y, shelf_height;
    int count;
    Slot slots[SLOTS];
    Pair pairs[PAIRS]; // those last measured
    uint8_t coverage[LARGEST * LARGEST];
    uint8_t pixels[LARGEST * LARGEST][4];
};

Glyphs *glyphs_new(Arena *arena, const char *fonts, Error *error) {
    static const char *const FILES[FONT_COUNT] = {"title.ttf", "text.otf", "heavy.ttf", "bold.otf"};
    Glyphs *glyphs = ARENA_NEW(arena, Glyphs, 1);
    for (int i = 0; i < FONT_COUNT; i++) {
        Path path = path_format("%s/%s", fonts, FILES[i]);
        Bytes file = file_read(arena, path.text, MAX_FONT_MEGABYTES, error);
        if (!file.data || !stbtt_InitFont(&glyphs->fonts[i], file.data, 0)) {
            error_set(error, "%s: is not a font; build the game again", path.text);
            return NULL;
        }
    }
    glyphs->texture = texture_new(arena, SIDE, SIDE, NULL, TEXTURE_EXACT);
    return glyphs;
}

const Texture *glyphs_texture(const Glyphs *glyphs) {
    return glyphs->texture;
}

void glyphs_clear(Glyphs *glyphs) {
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->count = glyphs->pen_x = glyphs->shelf_y = glyphs->shelf_height = 0;
}

bool glyphs_have(const Glyphs *glyphs, FontId font, uint32_t character) {
    return stbtt_FindGlyphIndex(&glyphs->fonts[font], (int)character) != 0;
}

static bool make_room(Glyphs *glyphs, int width, int height) {
    if (glyphs->pen_x + width > SIDE) {
        glyphs->shelf_y += glyphs->shelf_height;
        glyphs->pen_x = glyphs->shelf_height = 0;
    }
    glyphs->shelf_height = int_max(glyphs->shelf_height, height);
    return glyphs->shelf_y + height <= SIDE && glyphs->count < SLOTS / 2;
}

// Each letter brings its own clear border, so its neighbours never bleed into it.
static bool rasterise(Glyphs *glyphs, const stbtt_fontinfo *font, int pixels, int character,
                      Glyph *glyph) {
    float scale = stbtt_ScaleForMappingEmToPixels(font, (float)pixels);
    int left;
    int top;
    int right;
    int bottom;
    stbtt_GetCodepointBitmapBox(font, character, scale, scale, &left, &top, &right, &bottom);
    int width = int_min(right - left + 2, LARGEST);
    int height = int_min(bottom - top + 2, LARGEST);
    if (!make_room(glyphs, width, height)) {
        return false;
    }
    memset(glyphs->coverage, 0, (size_t)width * (size_t)height);
    stbtt_MakeCodepointBitmap(font, &glyphs->coverage[width + 1], width - 2, height - 2, width,
                              scale, scale, character);
    for (int i = 0; i < width * height; i++) {
        memset(glyphs->pixels[i], glyphs->coverage[i], sizeof glyphs->pixels[i]);
    }
    texture_update(glyphs->texture, glyphs->pen_x, glyphs->shelf_y, width, height,
                   glyphs->pixels[0]);
    glyph->box = (Rect){(float)left - 1, (float)top - 1, (float)width, (float)height};
    glyph->uv = (Rect){(float)glyphs->pen_x / SIDE, (float)glyphs->shelf_y / SIDE,
                       (float)width / SIDE, (float)height / SIDE};
    glyphs->pen_x += width;
    glyphs->count++;
    return true;
}

const Glyph *glyphs_find(Glyphs *glyphs, FontId font, int pixels, uint32_t character) {
    uint64_t key = (uint64_t)pixels << 32 | (uint64_t)font << 24 | character;
    size_t index = (size_t)((key * 0x9E3779B97F4A7C15u) >> 40) % SLOTS;
    while (glyphs->slots[index].key != key && glyphs->slots[index].key != 0) {
        index = (index + 1) % SLOTS;
    }
    Slot *slot = &glyphs->slots[index];
    if (slot->key == 0) {
        if (!rasterise(glyphs, &glyphs->fonts[font], pixels, (int)character, &slot->glyph)) {
            return NULL;
        }
        slot->key = key;
    }
    return &slot->glyph;
}

// Looking a pair up in the font is slow, and fitting a text to its place measures it many times.
float glyphs_advance(Glyphs *glyphs, FontId font, uint32_t character, uint32_t next) {
    uint64_t key = (uint64_t)(font + 1) << 48 | (uint64_t)character << 24 | next;
    Pair *pair = &glyphs->pairs[((key * 0x9E3779B97F4A7C15u) >> 40) % PAIRS];
    if (pair->key == key) {
        return pair->advance;
    }
    const stbtt_fontinfo *info = &glyphs->fonts[font];
    int advance;
    stbtt_GetCodepointHMetrics(info, (int)character, &advance, NULL);
    advance += next ? stbtt_GetCodepointKernAdvance(info, (int)character, (int)next) : 0;
    *pair = (Pair){key, (float)advance * stbtt_ScaleForMappingEmToPixels(info, 1)};
    return pair->advance;
}
