#include "engine/render/canvas.h"

#include "engine/render/glyphs.h"

#include <string.h>

static const Vec2 LEAST_SIZE = {{960, 720}};

struct Canvas {
    Quads *quads;
    Glyphs *glyphs;
    const Texture *disc;
    Vec2 pixels;      // of the window
    float foot;       // pixels at the bottom that are left out
    Vec2 whole, size; // in units, with the foot and without it
    float scale;      // pixels to the unit
    float least_scale, magnification;
    float top, bottom; // of what is drawn
    void (*listener)(void *context, Text text, Vec2 middle);
    void *listeners_context;
};

static Texture *disc_new(Arena *arena) {
    enum { SIDE = 64 };
    uint8_t pixels[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float inside = SIDE / 2.0f - hypotf((float)x - 31.5f, (float)y - 31.5f);
            memset(pixels[y][x], (int)(255 * glm_clamp(inside + 0.5f, 0, 1)), 4);
        }
    }
    return texture_new(arena, SIDE, SIDE, pixels[0][0], TEXTURE_SHEET);
}

Canvas *canvas_new(Arena *arena, Renderer *renderer, const char *fonts, Error *error) {
    Canvas *canvas = ARENA_NEW(arena, Canvas, 1);
    canvas->quads = quads_new(arena, renderer, false);
    canvas->disc = disc_new(arena);
    canvas->glyphs = glyphs_new(arena, fonts, error);
    return canvas->glyphs ? canvas : NULL;
}

void canvas_listen(Canvas *canvas, void (*listener)(void *context, Text text, Vec2 middle),
                   void *context) {
    canvas->listener = listener;
    canvas->listeners_context = context;
}

void canvas_begin(Canvas *canvas, int pixel_width, int pixel_height) {
    canvas->pixels = v2((float)int_max(pixel_width, 1), (float)int_max(pixel_height, 1));
    canvas->least_scale = 0;
    canvas_reserve_foot(canvas, 0);
}

void canvas_set_least_scale(Canvas *canvas, float pixels) {
    canvas->least_scale = pixels;
    canvas_magnify(canvas, 1);
}

void canvas_reserve_foot(Canvas *canvas, int pixels) {
    canvas->foot = glm_min((float)pixels, canvas->pixels.y - 1);
    canvas_magnify(canvas, 1);
}

void canvas_magnify(Canvas *canvas, float times) {
    Vec2 pixels = v2(canvas->pixels.x, canvas->pixels.y - canvas->foot);
    canvas->magnification = times;
    float fitting = glm_min(pixels.x / LEAST_SIZE.x, pixels.y / LEAST_SIZE.y);
    canvas->scale = times * glm_max(fitting, canvas->least_scale);
    canvas->size = canvas_from_pixels(canvas, pixels);
    canvas->whole = canvas_from_pixels(canvas, canvas->pixels);
    canvas_unclip(canvas);
}

float canvas_magnification(const Canvas *canvas) {
    return canvas->magnification;
}

void canvas_clip(Canvas *canvas, float top, float bottom) {
    canvas->top = top;
    canvas->bottom = bottom;
}

void canvas_unclip(Canvas *canvas) {
    canvas_clip(canvas, -FLT_MAX, FLT_MAX);
}

bool canvas_is_clipped(const Canvas *canvas) {
    return canvas->bottom < FLT_MAX;
}

bool canvas_shows_height(const Canvas *canvas, float y) {
    return y >= canvas->top && y <= canvas->bottom;
}

void canvas_flush(Canvas *canvas) {
    quads_flush(canvas->quads);
}

Vec2 canvas_size(const Canvas *canvas) {
    return canvas->size;
}

Vec2 canvas_from_pixels(const Canvas *canvas, Vec2 pixels) {
    return glms_vec2_divs(pixels, canvas->scale);
}

Vec2 canvas_to_pixels(const Canvas *canvas, Vec2 units) {
    return glms_vec2_scale(units, canvas->scale);
}

// What slants is pressed against the edge of the clip; add_rect cuts what does not.
static Corner corner_at(const Canvas *canvas, Vec2 point, Vec2 uv, Colour colour) {
    point.y = glm_clamp(point.y, canvas->top, canvas->bottom);
    return (Corner){v3(2 * point.x / canvas->whole.x - 1, 1 - 2 * point.y / canvas->whole.y, 0), uv,
                    colour};
}

static Vec2 rect_corner(Rect rect, int corner) {
    return v2(rect.x + (float)(corner & 1) * rect.width,
              rect.y + (float)(corner >> 1) * rect.height);
}

static void add_rect(Canvas *canvas, const Texture *texture, Rect rect, Rect uv,
                     const Colour colours[4]) {
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 point = rect_corner(rect, i);
        corners[i] = corner_at(canvas, point, rect_corner(uv, i), colours[i]);
        if (!canvas_shows_height(canvas, point.y) && rect.height > 0) {
            float share =
                ramp(rect.y, rect.y + rect.height, glm_clamp(point.y, canvas->top, canvas->bottom));
            corners[i].uv.y = uv.y + share * uv.height;
            corners[i].colour = glms_vec4_lerp(colours[i & 1], colours[2 + (i & 1)], share);
        }
    }
    quads_add(canvas->quads, texture, corners);
}

void canvas_blend(Canvas *canvas, Rect rect, const Colour corners[4]) {
    add_rect(canvas, NULL, rect, WHOLE_TEXTURE, corners);
}

void canvas_fade_down(Canvas *canvas, Rect rect, Colour top, Colour bottom) {
    add_rect(canvas, NULL, rect, WHOLE_TEXTURE, (Colour[]){top, top, bottom, bottom});
}

void canvas_fade_across(Canvas *canvas, Rect rect, Colour left, Colour right) {
    add_rect(canvas, NULL, rect, WHOLE_TEXTURE, (Colour[]){left, right, left, right});
}

void canvas_rect(Canvas *canvas, Rect rect, Colour colour) {
    if (glms_vec4_max(colour) > 0) {
        canvas_fade_down(canvas, rect, colour, colour);
    }
}

// A disc, cut into quarters and stretched apart.
void canvas_round_rect(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom) {
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    radius = glm_min(radius, glm_min(rect.width, rect.height) / 2);
    const float xs[4] = {0, radius, rect.width - radius, rect.width};
    const float ys[4] = {0, radius, rect.height - radius, rect.height};
    const float uvs[4] = {0, 0.5f, 0.5f, 1};
    bool is_large = rect.width * rect.height > 30000; // enough for a plain middle to repay its call
    for (int i = 0; i < 9; i++) {
        int x = i % 3;
        int y = i / 3;
        Colour upper = glms_vec4_lerp(top, bottom, ys[y] / rect.height);
        Colour lower = glms_vec4_lerp(top, bottom, ys[y + 1] / rect.height);
        add_rect(canvas, i == 4 && is_large ? NULL : canvas->disc,
                 (Rect){rect.x + xs[x], rect.y + ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                 (Rect){uvs[x], uvs[y], uvs[x + 1] - uvs[x], uvs[y + 1] - uvs[y]},
                 (Colour[]){upper, upper, lower, lower});
    }
}

void canvas_cover(Canvas *canvas, const Texture *picture, Rect rect, float zoom, Colour colour) {
    Vec2 size = v2((float)picture->width, (float)picture->height);
    float scale = zoom * glm_max(rect.width / size.x, rect.height / size.y);
    Vec2 shown = v2(rect.width / scale / size.x, rect.height / scale / size.y);
    add_rect(canvas, picture, rect, (Rect){(1 - shown.x) / 2, (1 - shown.y) / 2, shown.x, shown.y},
             (Colour[]){colour, colour, colour, colour});
}

// Three strips side by side: the line, and a pixel on each side in which it fades out.
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour) {
    Vec2 side = glms_vec2_normalize(v2(from.y - to.y, to.x - from.x));
    float feather = 1 / canvas->scale;
    float core = glm_max(width - feather, 0) / 2;
    const float offsets[4] = {-core - feather, -core, core, core + feather};
    for (int strip = 0; strip < 3; strip++) {
        Corner corners[4];
        for (int i = 0; i < 4; i++) {
            int edge = strip + (i >> 1);
            Vec2 point = glms_vec2_add(i & 1 ? to : from, glms_vec2_scale(side, offsets[edge]));
            corners[i] = corner_at(canvas, point, v2(0, 0), colour_faded(colour, edge % 3 != 0));
        }
        quads_add(canvas->quads, NULL, corners);
    }
}

void canvas_image(Canvas *canvas, const Texture *texture, Rect uv, Vec2 centre, Vec2 size,
                  float angle, Colour colour) {
    Rect around = {-size.x / 2, -size.y / 2, size.x, size.y};
    if (angle == 0 && canvas_is_clipped(canvas)) {
        add_rect(canvas, texture, (Rect){centre.x + around.x, centre.y + around.y, size.x, size.y},
                 uv, (Colour[]){colour, colour, colour, colour});
        return;
    }
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 point = glms_vec2_add(centre, glms_vec2_rotate(rect_corner(around, i), angle));
        corners[i] = corner_at(canvas, point, rect_corner(uv, i), colour);
    }
    quads_add(canvas->quads, texture, corners);
}

// Takes a letter off the front of the text, and moves the pen past it.
static uint32_t take_letter(const Canvas *canvas, TextStyle style, Text *rest, float *pen) {
    uint32_t letter = text_next_character(rest);
    Text ahead = *rest;
    uint32_t next = ahead.length > 0 ? text_next_character(&ahead) : 0;
    *pen += glyphs_advance(canvas->glyphs, style.font, letter, next) * style.size;
    *pen += next ? style.spacing : 0;
    return letter;
}

float canvas_text_width(Canvas *canvas, TextStyle style, Text text) {
    float width = 0;
    while (text.length > 0) {
        take_letter(canvas, style, &text, &width);
    }
    return width;
}

bool canvas_has_letter(const Canvas *canvas, FontId font, uint32_t letter) {
    return glyphs_have(canvas->glyphs, font, letter);
}

static const Glyph *find_glyph(Canvas *canvas, TextStyle style, uint32_t letter) {
    int pixels = int_max((int)roundf(style.size * canvas->scale), 1);
    const Glyph *glyph = glyphs_find(canvas->glyphs, style.font, pixels, letter);
    if (!glyph) {
        canvas_flush(canvas);
        glyphs_clear(canvas->glyphs);
        glyph = glyphs_find(canvas->glyphs, style.font, pixels, letter);
    }
    return glyph;
}

void canvas_text(Canvas *canvas, Vec2 anchor, TextStyle style, Text text) {
    float pen = anchor.x;
    if (style.align != ALIGN_LEFT) {
        pen -= canvas_text_width(canvas, style, text) / (style.align == ALIGN_CENTRE ? 2 : 1);
    }
    float scale = canvas->scale;
    Colour colour = style.colour;
    if (canvas->listener && canvas_shows_height(canvas, anchor.y - style.size / 3)) {
        Vec2 middle =
            v2(pen + canvas_text_width(canvas, style, text) / 2, anchor.y - style.size / 3);
        canvas->listener(canvas->listeners_context, text, glms_vec2_scale(middle, scale));
    }
    while (text.length > 0) {
        Vec2 pixel = v2(roundf(pen * scale), roundf(anchor.y * scale));
        const Glyph *glyph = find_glyph(canvas, style, take_letter(canvas, style, &text, &pen));
        Rect box = {(pixel.x + glyph->box.x) / scale, (pixel.y + glyph->box.y) / scale,
                    glyph->box.width / scale, glyph->box.height / scale};
        add_rect(canvas, glyphs_texture(canvas->glyphs), box, glyph->uv,
                 (Colour[]){colour, colour, colour, colour});
    }
}
