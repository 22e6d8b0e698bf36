// Each file in data/shaders holds both stages of one program, after what scene.glsl declares.
#include "engine/render/gl.h"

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
    [PROGRAM_WATER] = {"water", ""},
    [PROGRAM_CRYSTAL] = {"crystal", ""},
    [PROGRAM_SPRITE] = {"sprite", ""},
    [PROGRAM_CANVAS] = {"canvas", ""},
    [PROGRAM_CANVAS_TEXTURED] = {"canvas", "#define TEXTURED\n"},
    [PROGRAM_ENLARGE] = {"post", "#define ENLARGE\n"},
    [PROGRAM_SCENERY_SHADOW] = {"scenery", "#define CASTER\n"},
    [PROGRAM_FIGURE_SHADOW] = {"figure", "#define CASTER\n"},
    [PROGRAM_BRIGHTS] = {"post", "#define BRIGHTS\n"},
    [PROGRAM_BLUR] = {"post", "#define BLUR\n"},
    [PROGRAM_SHAFTS] = {"post", "#define SHAFTS\n"},
    [PROGRAM_COMPOSE] = {"post", "#define COMPOSE\n"},
};

static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {
    "u_colour", "u_emissive", "u_surface", "u_tint", "u_matrix", "u_bones", "u_opacity"};

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {"u_texture", "u_shadows", "u_bloom",
                                                      "u_shafts"};

typedef struct {
    const char *path, *quality, *defines, *scene, *own;
} ShaderText;

static bool attach(GLuint program, GLenum stage, ShaderText text, Error *error) {
    const char *parts[] = {"#version 300 es\nprecision highp float;\n",
                           stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define BETWEEN out\n"
                                                     : "#define BETWEEN in\n",
                           text.quality,
                           text.defines,
                           text.scene,
                           "#line 1\n",
                           text.own};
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

bool programs_load(Program programs[PROGRAM_COUNT], const Data *data, Quality quality,
                   Error *error) {
    Arena scratch = {0};
    Program fresh[PROGRAM_COUNT] = {0};
    bool is_high = quality == QUALITY_HIGH;
    Bytes scene = file_read(&scratch, data_path(data, "shaders/scene.glsl").text, 1, error);
    bool loaded = scene.data != NULL;
    for (int i = 0; i < (is_high ? PROGRAM_COUNT : PROGRAM_SCENERY_SHADOW) && loaded; i++) {
        Path path = data_path(data, "shaders/%s.glsl", SOURCES[i].file);
        Bytes own = file_read(&scratch, path.text, 1, error);
        ShaderText text = {path.text, is_high ? "#define HIGH\n" : "", SOURCES[i].defines,
                           (char *)scene.data, (char *)own.data};
        loaded = own.data && link_program(&fresh[i], text, error);
    }
    programs_delete(loaded ? programs : fresh);
    if (loaded) {
        memcpy(programs, fresh, sizeof fresh);
    }
    arena_release(&scratch);
    return loaded;
}
