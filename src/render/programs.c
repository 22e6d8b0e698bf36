// Each file in data/shaders holds both stages of one program, after what scene.glsl declares.
#include "render/gl.h"

static const struct {
    const char *file, *defines;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_PLAIN] = {"scenery", ""},
    [PROGRAM_TEXTURED] = {"scenery", "#define TEXTURED\n"},
    [PROGRAM_CUTOUT] = {"scenery", "#define TEXTURED\n#define CUTOUT\n"},
    [PROGRAM_FIGURE] = {"figure", ""},
    [PROGRAM_WATER] = {"water", ""},
    [PROGRAM_SKY] = {"sky", ""},
    [PROGRAM_SPRITE] = {"sprite", ""},
    [PROGRAM_CANVAS] = {"canvas", ""},
};

static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {
    "u_colour", "u_emissive", "u_surface", "u_tint", "u_matrix", "u_bones", "u_opacity"};

typedef struct {
    const char *path, *defines, *scene, *own;
} ShaderText;

static bool attach(GLuint program, GLenum stage, ShaderText text, Error *error) {
    const char *parts[] = {"#version 300 es\nprecision highp float;\n",
                           stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define BETWEEN out\n"
                                                     : "#define BETWEEN in\n",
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
    return true;
}

bool programs_load(Program programs[PROGRAM_COUNT], const Data *data, Error *error) {
    Arena scratch = {0};
    Path scene_path = data_path(data, "shaders/scene.glsl");
    Bytes scene = file_read(&scratch, scene_path.text, 1, error);
    bool loaded = scene.data != NULL;
    for (int i = 0; i < PROGRAM_COUNT && loaded; i++) {
        Path path = data_path(data, "shaders/%s.glsl", SOURCES[i].file);
        Bytes own = file_read(&scratch, path.text, 1, error);
        ShaderText text = {path.text, SOURCES[i].defines, (char *)scene.data, (char *)own.data};
        loaded = own.data && link_program(&programs[i], text, error);
    }
    arena_release(&scratch);
    return loaded;
}
