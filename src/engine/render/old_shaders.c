#include "engine/render/old_shaders.h"

#include "engine/core/buffer.h"
#include "engine/core/maths.h"
#include "engine/core/text.h"

#include <ctype.h>
#include <string.h>

// A NULL file is any. `declared` takes the place of the uniform's declaration, if it has one.
static const struct {
    const char *file, *name, *value, *declared;
} PACKED[] = {
    {NULL, "eye_and_time", "vec4(eye_position, world_time)"},
    {NULL, "fog", "vec4(haze, mist, mist_thinning, brightness)"},
    {NULL, "lamp_places", "vec4[](LAMP_PLACE(0), LAMP_PLACE(1), LAMP_PLACE(2), LAMP_PLACE(3))"},
    {"figure", "u_surface", "vec2(u_roughness, u_metallic)",
     "u_surface; uniform float u_roughness, u_metallic"},
    {"scenery", "u_surface", "vec2(u_sway, u_baked)", "u_surface; uniform float u_sway, u_baked"},
    {"post", "u_surface", "u_texel", "u_texel"},
    // Each pass is given only its own numbers, and the rest stay at 0.
    {"post", "u_colour",
     "(u_key_place == vec2(0.0) ? vec3(u_threshold + u_opacity + u_strength, u_vignette, 0.0) : "
     "vec3(u_key_place, u_strength))",
     "u_colour; uniform vec2 u_key_place; uniform float u_threshold, u_opacity, u_strength, "
     "u_vignette"},
};

static const char SCENE_BLOCK[] = "layout(std140) uniform Scene";

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// What stands for one word.
static void update_word(Buffer *updated, const char *file, Text word, bool in_declaration) {
    for (int i = 0; i < COUNT_OF(PACKED); i++) {
        bool is_here = !PACKED[i].file || strcmp(PACKED[i].file, file) == 0;
        if (is_here && text_is(word, PACKED[i].name)) {
            word = text_of(in_declaration && PACKED[i].declared ? PACKED[i].declared
                                                                : PACKED[i].value);
        }
    }
    buffer_append(updated, word.start, (size_t)word.length);
}

const char *old_shader_update(Arena *arena, const char *name, const char *text) {
    const char *block = strcmp(name, "scene") == 0 ? strstr(text, SCENE_BLOCK) : NULL;
    if (!block && !strstr(text, "eye_and_time") && !strstr(text, "vec2 u_surface;") &&
        !strstr(text, "(fog.")) {
        return text;
    }
    Buffer updated = {0};
    buffer_print(
        &updated,
        "#define LAMP_PLACE(i) vec4(scene_lamps[i].position, scene_lamps[i].fading)\n#line 1\n");
    const char *block_end = block ? strstr(block, "};") : NULL;
    bool in_declaration = false;
    for (const char *at = text; *at;) {
        Text word = {at, 1};
        while (is_in_name(at[0]) && is_in_name(at[word.length])) {
            word.length++;
        }
        in_declaration = text_is(word, "uniform") || (in_declaration && *at != ';' && *at != '\n');
        bool in_block = block_end && at >= block && at < block_end + 2; // frame.glsl has it now
        if (!in_block || *at == '\n') {
            update_word(&updated, name, word, in_declaration);
        }
        at += word.length;
    }
    text = text_copy(arena, (Text){(const char *)updated.data, (int)updated.size});
    buffer_release(&updated);
    return text;
}
