#include "engine/render/programs.h"

#include "engine/render/old_shaders.h"

#include <string.h>

static const struct {
    const char *file, *defines;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_SCENERY] = {"scenery", ""},
    [PROGRAM_SCENERY_TEXTURED] = {"scenery", "#define TEXTURED\n"},
    [PROGRAM_FIGURE] = {"figure", ""},
    [PROGRAM_FIGURE_TEXTURED] = {"figure", "#define TEXTURED\n"},
    [PROGRAM_ROUGH_FIGURE] = {"figure", "#define ROUGH\n"},
    [PROGRAM_ROUGH_FIGURE_TEXTURED] = {"figure", "#define ROUGH\n#define TEXTURED\n"},
    [PROGRAM_SKY] = {"sky", ""},
    [PROGRAM_SKY_TEXTURED] = {"sky", "#define TEXTURED\n"},
    [PROGRAM_CUTOUT] = {"scenery", "#define TEXTURED\n#define CUTOUT\n"},
    [PROGRAM_MAPPED_SCENERY] = {"scenery", "#define TEXTURED\n#define MAPPED\n"},
    [PROGRAM_MAPPED_FIGURE] = {"figure", "#define TEXTURED\n#define MAPPED\n"},
    [PROGRAM_WATER] = {"water", ""},
    [PROGRAM_CRYSTAL] = {"crystal", ""},
    [PROGRAM_ROUGH_CRYSTAL] = {"crystal", "#define ROUGH\n"},
    [PROGRAM_THREAD] = {"thread", ""},
    [PROGRAM_SPRITE] = {"sprite", ""},
    [PROGRAM_CANVAS] = {"canvas", ""},
    [PROGRAM_CANVAS_TEXTURED] = {"canvas", "#define TEXTURED\n"},
    [PROGRAM_ENLARGE] = {"post", "#define ENLARGE\n"},
    [PROGRAM_SCENERY_SHADOW] = {"scenery", "#define CASTER\n"},
    [PROGRAM_FIGURE_SHADOW] = {"figure", "#define CASTER\n"},
    [PROGRAM_MAPPED_SCENERY_SHADOW] = {"scenery", "#define CASTER\n#define MAPPED\n"},
    [PROGRAM_MAPPED_FIGURE_SHADOW] = {"figure", "#define CASTER\n#define MAPPED\n"},
    [PROGRAM_BRIGHTS] = {"post", "#define BRIGHTS\n"},
    [PROGRAM_BLUR] = {"post", "#define BLUR\n"},
    [PROGRAM_SHAFTS] = {"post", "#define SHAFTS\n"},
    [PROGRAM_COMPOSE] = {"post", "#define COMPOSE\n"},
};

static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {
    [UNIFORM_COLOUR] = "u_colour",       [UNIFORM_EMISSIVE] = "u_emissive",
    [UNIFORM_OPACITY] = "u_opacity",     [UNIFORM_SWAY] = "u_sway",
    [UNIFORM_BAKED] = "u_baked",         [UNIFORM_ROUGHNESS] = "u_roughness",
    [UNIFORM_METALLIC] = "u_metallic",   [UNIFORM_TINT] = "u_tint",
    [UNIFORM_MATRIX] = "u_matrix",       [UNIFORM_BONES] = "u_bones",
    [UNIFORM_HEIGHT] = "u_height",       [UNIFORM_MAPPED_EMISSIVE] = "u_mapped_emissive",
    [UNIFORM_CUTOFF] = "u_cutoff",       [UNIFORM_BLENDED] = "u_blended",
    [UNIFORM_UNLIT] = "u_unlit",         [UNIFORM_TEXEL] = "u_texel",
    [UNIFORM_THRESHOLD] = "u_threshold", [UNIFORM_KEY_PLACE] = "u_key_place",
    [UNIFORM_STRENGTH] = "u_strength",   [UNIFORM_VIGNETTE] = "u_vignette",
    [UNIFORM_AVERAGE] = "u_average",
};

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    "u_texture", "u_shadows", "u_bloom", "u_shafts", "u_emissive_map", "u_surface_map"};

typedef struct {
    const char *path, *quality, *defines, *frame, *scene, *maps, *own;
} ShaderText;

static bool attach(GLuint program, GLenum stage, ShaderText text, Error *error) {
    const char *parts[] = {"#version 300 es\nprecision highp float;\n",
                           // A CPU would only spend time on narrowing what it reads.
                           "precision highp sampler2D;\n",
                           stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define BETWEEN out\n"
                                                     : "#define BETWEEN in\n",
                           text.quality, text.defines, text.frame, text.scene, text.maps,
                           "#line 1\n", text.own};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[512] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || error_set(error, "%s: does not compile: %s", text.path, log);
}

static bool link_program(Program *program, ShaderText text, Error *error) {
    program->name = glCreateProgram();
    if (!attach(program->name, GL_VERTEX_SHADER, text, error) ||
        !attach(program->name, GL_FRAGMENT_SHADER, text, error)) {
        return false;
    }
    glLinkProgram(program->name);
    GLint linked = 0;
    glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[512] = "";
        glGetProgramInfoLog(program->name, sizeof log, NULL, log);
        return error_set(error, "%s: does not link: %s", text.path, log);
    }
    for (int i = 0; i < UNIFORM_COUNT; i++) {
        program->uniforms[i] = glGetUniformLocation(program->name, UNIFORM_NAMES[i]);
    }
    glUseProgram(program->name);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program->name, SAMPLER_NAMES[unit]), unit);
    }
    return true;
}

void programs_delete(Program programs[PROGRAM_COUNT]) {
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(programs[i].name);
    }
}

// NULL on failure.
static const char *read_shader(Arena *arena, const Data *data, const char *name, Error *error) {
    Bytes file = file_read(arena, data_path(data, "shaders/%s.glsl", name).text, 1, error);
    return file.data ? old_shader_update(arena, name, (const char *)file.data) : NULL;
}

bool programs_load(Program programs[PROGRAM_COUNT], const Data *data, Quality quality,
                   Error *error) {
    Arena scratch = {0};
    Program fresh[PROGRAM_COUNT] = {0};
    bool is_high = quality == QUALITY_HIGH;
    ShaderText text = {.quality = is_high ? "#define HIGH\n" : "",
                       .frame = read_shader(&scratch, data, "frame", error),
                       .scene = read_shader(&scratch, data, "scene", error),
                       .maps = read_shader(&scratch, data, "maps", error)};
    bool loaded = text.frame && text.scene && text.maps;
    for (int i = 0; i < (is_high ? PROGRAM_COUNT : PROGRAM_SCENERY_SHADOW) && loaded; i++) {
        Path path = data_path(data, "shaders/%s.glsl", SOURCES[i].file);
        text.path = path.text;
        text.defines = SOURCES[i].defines;
        text.own = read_shader(&scratch, data, SOURCES[i].file, error);
        loaded = text.own && link_program(&fresh[i], text, error);
    }
    programs_delete(loaded ? programs : fresh);
    if (loaded) {
        memcpy(programs, fresh, sizeof fresh);
    }
    arena_release(&scratch);
    return loaded;
}
