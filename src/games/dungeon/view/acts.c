#include "games/dungeon/view/acts.h"

#include "engine/core/matrix.h"
#include <string.h>

static const struct {
    const char *name;
    float beats;  // a second; none for an act that is done once
    Mime fullest; // it holds the lean, and goes through the rest on each beat
} ACTS[ACT_COUNT] = {
    [ACT_NONE] = {""},
    [ACT_IDLE] = {"idle", 1, {0, 0, 0.025f, 0.035f}},
    [ACT_WALK] = {"walk", 3, {0.1f, 0.08f, 0.13f, 0.06f}},
    [ACT_RUN] = {"run", 4, {0.24f, 0.24f, 0.16f, 0.1f}},
    [ACT_FLEE] = {"flee", 6, {0.16f, -0.2f, 0.3f, 0.1f}},
    [ACT_HURT] = {"hurt", 0, {0.15f, -0.5f, 0, -0.15f}},
    [ACT_CHEER] = {"cheer", 2, {0.6f, -0.08f, 0.14f, 0.16f}},
    [ACT_DEFEAT] = {"defeat", 0, {0, 0.45f, 0.3f, -0.45f}},
    [ACT_DIE] = {"die", 0, {0, -0.6f, 0.3f, -0.4f}},
    [ACT_TIED] = {"tied", 3, {0.13f, 0, 0.2f, 0.1f}},
    [ACT_HOP] = {"hop", 0, {0, 0.3f, 0, 0.15f}},
};

Act act_named(const char *name) {
    Act act = ACT_COUNT - 1;
    while (act > ACT_NONE && strcmp(ACTS[act].name, name) != 0) {
        act--;
    }
    return act;
}

bool act_loops(Act act) {
    return ACTS[act].beats > 0;
}

static int clip_that_shows(const Model *model, Act act) {
    bool is_gait = act == ACT_WALK || act == ACT_RUN || act == ACT_FLEE;
    int clip = model_find_clip(model, ACTS[act].name);
    clip = clip < 0 && is_gait ? model_find_clip(model, ACTS[ACT_RUN].name) : clip;
    return clip < 0 && is_gait ? model_find_clip(model, ACTS[ACT_WALK].name) : clip;
}

int act_clip(const Model *model, Act act) {
    int clip = clip_that_shows(model, act);
    return clip >= 0 ? clip : clip_that_shows(model, ACT_IDLE);
}

Mime act_mime(const Model *model, Act act, float time) {
    Mime fullest = ACTS[act].fullest;
    if (clip_that_shows(model, act) >= 0) {
        return (Mime){0};
    }
    if (!act_loops(act)) {
        return mime_between((Mime){0}, fullest,
                            smooth_ramp(0, act == ACT_HURT ? 0.05f : 0.5f, time));
    }
    float swing = sinf(PI * ACTS[act].beats * time); // to one side on a beat, and then the other
    return (Mime){fullest.rise * fabsf(swing), fullest.lean, fullest.roll * swing,
                  fullest.stretch * (2 * swing * swing - 1)};
}

Mime mime_between(Mime from, Mime to, float share) {
    return (Mime){glm_lerp(from.rise, to.rise, share), glm_lerp(from.lean, to.lean, share),
                  glm_lerp(from.roll, to.roll, share), glm_lerp(from.stretch, to.stretch, share)};
}

Mat4 mime_apply(Mime mime, Mat4 placed) {
    float girth = 1 / sqrtf(1 + mime.stretch); // so that it keeps its volume
    Mat4 matrix = glms_translate_y(placed, mime.rise);
    matrix = glms_rotate_z(glms_rotate_x(matrix, mime.lean), mime.roll);
    return glms_scale(matrix, v3(girth, 1 + mime.stretch, girth));
}
