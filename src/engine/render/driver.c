#include "engine/render/driver.h"

#include <GLES3/gl31.h>
#include <string.h>

enum { FLIP_Y = 0x8BBB, UNMASKED_RENDERER = 0x9246 };

static bool is_named(GLenum which, const char *name) {
    return strstr((const char *)glGetString(which), name) != NULL;
}

bool driver_is_cpu(void) {
#ifdef __EMSCRIPTEN__
    const GLenum which = UNMASKED_RENDERER; // WebGL's GL_RENDERER is the browser
#else
    const GLenum which = GL_RENDERER;
#endif
    return is_named(which, "llvmpipe") || is_named(which, "softpipe") ||
           is_named(which, "SwiftShader") || is_named(which, "Microsoft Basic Render");
}

bool driver_stretches_bgra(void) {
    return is_named(GL_RENDERER, "llvmpipe") &&
           is_named(GL_EXTENSIONS, "GL_EXT_texture_format_BGRA8888") &&
           is_named(GL_EXTENSIONS, "GL_MESA_framebuffer_flip_y");
}

void driver_match_window_rows(void) {
#ifndef __EMSCRIPTEN__
    glFramebufferParameteri(GL_FRAMEBUFFER, FLIP_Y, GL_TRUE);
#endif
}
