#include "engine/render/driver.h"
#include "engine/render/gl.h"

enum { SAMPLES = 4, BGRA = 0x80E1 };

void target_delete(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->samples);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

static GLuint attach_storage(const Target *target, int samples, GLenum format, GLenum attachment) {
    GLuint storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

static GLuint attach_texture(const Target *target, GLenum format, GLenum attachment) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    if (format != BGRA) {
        glTexStorage2D(GL_TEXTURE_2D, 1, format, target->width, target->height);
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, BGRA, target->width, target->height, 0, BGRA,
                     GL_UNSIGNED_BYTE, NULL);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

void target_fit(Target *target, int width, int height, TargetKind kind) {
    if (target->width == width && target->height == height) {
        return;
    }
    target_delete(target);
    *target = (Target){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    int samples = kind == TARGET_MULTISAMPLED ? SAMPLES : 0;
    if (kind == TARGET_MULTISAMPLED) {
        target->samples = attach_storage(target, samples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else if (kind == TARGET_SHADOWS) {
        target->texture = attach_texture(target, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    } else {
        GLenum format = kind == TARGET_DEEP_BGRA || kind == TARGET_LIKE_WINDOW ? BGRA : GL_RGBA8;
        target->texture = attach_texture(target, format, GL_COLOR_ATTACHMENT0);
    }
    if (kind == TARGET_LIKE_WINDOW) {
        driver_match_window_rows();
    }
    if (kind == TARGET_DEEP || kind == TARGET_DEEP_BGRA || kind == TARGET_MULTISAMPLED) {
        target->depth = attach_storage(target, samples, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
}
