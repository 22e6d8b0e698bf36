#include "games/tale/view/actors/actor_view.h"

#include "games/tale/rules/missiles.h"

#include "engine/core/matrix.h"
#include <string.h>

const ActorView *actor_view(const Actor *actor) {
    const ModelView *entry = ACTOR_VIEWS;
    while (strcmp(entry->model, actor_kind(actor)->model) != 0) {
        entry++;
    }
    return entry->view;
}

void actor_draw_figure(const Drawing *drawing, const Actor *actor, Vec3 origin, Vec3 tint,
                       Vec3 flush) {
    const Shape *shape = drawing->assets->actors[actor->kind];
    Pose pose;
    pose_compute(&pose, &shape->model, &actor->animator);
    shape_draw_figure(drawing->renderer, shape,
                      &(Figure){.matrix = placement(origin, actor->yaw, actor_kind(actor)->scale),
                                .pose = &pose,
                                .tint = tint,
                                .flush = flush});
}

void actor_draw_shadow(const Drawing *drawing, const Actor *actor, float radius, float depth) {
    const Island *island = drawing->level->island;
    Vec3 ground = level_ground(drawing->level, actor->feet);
    sprite_draw_flat(drawing->pen, SPRITE_DISC,
                     vec3_raised(ground, drawing->level->temple ? 0 : 0.09f),
                     island ? terrain_normal(&island->terrain, ground) : v3(0, 1, 0), radius, 0,
                     v4(0, 0, 0, depth));
}

void actor_draw_eyes(const Drawing *drawing, const Actor *actor, float size, Colour colour) {
    const Model *model = &actor_rig(actor, drawing->world)->model;
    Mat4 placed = placement(actor->feet, actor->yaw, actor_kind(actor)->scale);
    Pose pose;
    pose_compute(&pose, model, &actor->animator);
    for (int side = 0; side < 2; side++) {
        int bone = model_find_bone(model, side ? "eye.L" : "eye.R");
        Vec3 eye = transform_point(placed, pose_bone_position(&pose, model, int_max(bone, 0)));
        float radius = size * (0.1f + 0.005f * vec3_distance(eye, drawing->camera->eye));
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_toward(eye, drawing->camera->eye, 0.2f), radius,
                    0, colour);
    }
}

void actor_draw_fire(const Drawing *drawing, Vec3 centre, float size) {
    float radius = FIREBALL_RADIUS * size;
    float distance = vec3_distance(centre, drawing->camera->eye);
    float halo = renderer_quality(drawing->renderer) == QUALITY_HIGH ? 4.5f : 3;
    sprite_draw(drawing->pen, SPRITE_GLOW, centre, halo * radius, 0,
                colour_faded(v4(0.9f, 0.32f, 0.06f, 0), ramp(1.5f, 4, distance)));
    sprite_draw(drawing->pen, SPRITE_FIREBALL, centre, 1.7f * radius, drawing->time * 5,
                v4(1, 0.42f, 0.08f, 0.7f));
    sprite_draw(drawing->pen, SPRITE_FIREBALL, centre, 1.1f * radius, drawing->time * -7,
                v4(1, 0.85f, 0.5f, 0));
}

Vec3 actor_firelight(const Drawing *drawing) {
    return vec3_scale(v3(4.5f, 1.7f, 0.4f), drawing_is_outdoors(drawing) ? 1 : 0.14f);
}
