#include "games/tale/view/creatures.h"

#include "games/tale/rules/critter.h"
#include "games/tale/rules/inferno.h"
#include "games/tale/rules/missiles.h"

static const float MELT_SECONDS = 3.5f;
static const float PROWLER_SEEN_WITHIN = 60;
static const float RESTING_SEEN_WITHIN = 45;
static const float CARCASS_SECONDS = 8;
static const float PALE_ROCK = 0.14f; // of the firelight, since the cave's floor gives back so much
static const Vec3 FIRELIGHT = {{4.5f, 1.7f, 0.4f}};

Minotaur creatures_minotaur_at(const Moment *moment) {
    const Minotaur *before = state_guardian(moment->before);
    Minotaur minotaur = *state_guardian(moment->state);
    minotaur.feet = vec3_lerp(before->feet, minotaur.feet, moment->share);
    minotaur.yaw = angle_lerp(before->yaw, minotaur.yaw, moment->share);
    minotaur.animator = animator_between(&before->animator, &minotaur.animator, moment->share);
    return minotaur;
}

Critter creatures_critter_at(const Moment *moment, int index) {
    const Critter *before = &moment->before->critters[index];
    Critter critter = moment->state->critters[index];
    critter.feet = vec3_lerp(before->feet, critter.feet, moment->share);
    critter.yaw = angle_lerp(before->yaw, critter.yaw, moment->share);
    critter.animator = animator_between(&before->animator, &critter.animator, moment->share);
    return critter;
}

Prowler creatures_prowler_at(const Moment *moment, int index) {
    const Prowler *before = &moment->before->prowlers[index];
    Prowler prowler = moment->state->prowlers[index];
    prowler.feet = vec3_lerp(before->feet, prowler.feet, moment->share);
    prowler.yaw = angle_lerp(before->yaw, prowler.yaw, moment->share);
    prowler.animator = animator_between(&before->animator, &prowler.animator, moment->share);
    return prowler;
}

static Vec3 missile_at(const Moment *moment, const Missile *missile) {
    float ticks_back = moment->state->phase == PHASE_PLAY ? 1 - moment->share : 0;
    return vec3_along(missile->position, missile->velocity, -ticks_back * TICK_SECONDS);
}

// How far the fireball in his hand has grown, from 0 to 1.
static float kindling(const Minotaur *minotaur) {
    float time = minotaur->animator.current.time;
    if (minotaur->mode == INFERNO_FAN) {
        return time < INFERNO_FAN_RELEASE ? 1.7f * ramp(0, 0.7f, time) : 0;
    }
    return minotaur->mode == MINOTAUR_THROW && time < MINOTAUR_RELEASE ? ramp(0, 0.45f, time) : 0;
}

// 1 while he has a body; it then sinks away in smoke.
static float substance(const TaleWorld *world, const Minotaur *minotaur) {
    float fallen = rig_seconds(minotaur_rig(minotaur, world), MINOTAUR_CLIP_DEATH);
    return minotaur->mode == MINOTAUR_DEAD
               ? ramp(fallen + MELT_SECONDS, fallen, minotaur->mode_time)
               : 1;
}

void creatures_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const Minotaur *minotaur) {
    Vec3 eye = drawing->camera->eye;
    Vec3 before_him = vec3_add(minotaur->feet, vec3_turned(v3(1.3f, 2.5f, 2.4f), minotaur->yaw));
    float heat = substance(drawing->world, minotaur);
    atmosphere_add_lamp(atmosphere, eye,
                        minotaur->form == FORM_INFERNO
                            ? (Lamp){before_him, 15, vec3_scale(v3(1.3f, 0.5f, 0.14f), heat)}
                            : (Lamp){before_him, 6.5f, vec3_scale(v3(2.6f, 1.35f, 0.7f), heat)});
    if (kindling(minotaur) > 0) {
        atmosphere_add_lamp(
            atmosphere, eye,
            (Lamp){
                minotaur_palm(minotaur, drawing->world), 11,
                vec3_scale(FIRELIGHT, kindling(minotaur) *
                                          (minotaur->form == FORM_INFERNO ? 2 * PALE_ROCK : 1))});
    }
}

void creatures_add_missile_lamps(Atmosphere *atmosphere, const Drawing *drawing,
                                 const Moment *moment) {
    Vec3 eye = drawing->camera->eye;
    Vec3 light = vec3_scale(FIRELIGHT, moment->state->place == PLACE_ISLAND ? 1 : PALE_ROCK);
    for (int i = 0; i < moment->state->fireball_count; i++) {
        Vec3 position = missile_at(moment, &moment->state->fireballs[i]);
        atmosphere_add_lamp(atmosphere, eye, (Lamp){position, 11, light});
    }
    const Effects *effects = drawing->effects;
    atmosphere_add_lamp(atmosphere, eye,
                        (Lamp){effects->blast_position, 13, vec3_scale(light, 2 * effects->blast)});
}

static bool is_in_view(const Drawing *drawing, const Rig *rig, Vec3 feet) {
    return camera_sees(drawing->camera, (Sphere){vec3_raised(feet, rig->bounds.centre.y),
                                                 rig->bounds.radius + 0.6f});
}

void creatures_draw_minotaur(const Drawing *drawing, const Minotaur *minotaur) {
    const Shape *shape =
        drawing->assets->shapes[minotaur->form == FORM_INFERNO ? SHAPE_INFERNO : SHAPE_MINOTAUR];
    float left = substance(drawing->world, minotaur);
    if (left == 0 || !is_in_view(drawing, minotaur_rig(minotaur, drawing->world), minotaur->feet) ||
        vec3_distance(minotaur->feet, drawing->camera->eye) > 130) {
        return;
    }
    Pose pose;
    pose_compute(&pose, &shape->model, &minotaur->animator);
    float burning = 0.04f * drawing->effects->minotaur_flush + 0.3f * (1 - left);
    Figure figure = {
        .matrix = placement(vec3_raised(minotaur->feet, -1.8f * (1 - left)), minotaur->yaw, 1),
        .pose = &pose,
        .tint = minotaur->form == FORM_INFERNO ? v3(0.45f, 0.5f, 0.65f) : v3(0.9f, 0.95f, 0.95f),
        .flush = vec3_scale(v3(1, 0.25f, 0.05f), burning)};
    shape_draw_figure(drawing->renderer, shape, &figure);
}

static void draw_fire(const Drawing *drawing, Vec3 centre, float size) {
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

static void draw_shadow(const Drawing *drawing, Vec3 ground, Vec3 normal, float radius,
                        float depth) {
    sprite_draw_flat(drawing->pen, SPRITE_DISC, ground, normal, radius, 0, v4(0, 0, 0, depth));
}

static void draw_eyes(const Drawing *drawing, const Model *model, const Animator *animator,
                      Mat4 placed, float size, Colour colour) {
    Pose pose;
    pose_compute(&pose, model, animator);
    for (int side = 0; side < 2; side++) {
        int bone = model_find_bone(model, side ? "eye.L" : "eye.R");
        Vec3 eye = transform_point(placed, pose_bone_position(&pose, model, int_max(bone, 0)));
        float radius = size * (0.1f + 0.005f * vec3_distance(eye, drawing->camera->eye));
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_toward(eye, drawing->camera->eye, 0.2f), radius,
                    0, colour);
    }
}

void creatures_draw_minotaur_glow(const Drawing *drawing, const Minotaur *minotaur) {
    bool burns = minotaur->form == FORM_INFERNO;
    Vec3 ground = world_ground(drawing->world, burns ? PLACE_CAVE : PLACE_ISLAND, minotaur->feet);
    draw_shadow(drawing, vec3_raised(ground, 0.1f),
                burns ? v3(0, 1, 0) : terrain_normal(&drawing->world->island.terrain, ground), 2,
                0.6f * substance(drawing->world, minotaur));
    if (minotaur->mode == MINOTAUR_DEAD) {
        return;
    }
    draw_eyes(drawing, &minotaur_rig(minotaur, drawing->world)->model, &minotaur->animator,
              placement(minotaur->feet, minotaur->yaw, 1),
              minotaur->warned_time > 0 || minotaur->mode == INFERNO_BRACE ? 1.7f : 1,
              v4(1, 0.25f, 0.05f, 0));
    if (kindling(minotaur) > 0) {
        draw_fire(drawing, minotaur_palm(minotaur, drawing->world), kindling(minotaur));
    }
    for (int i = 0; i < 5 && minotaur->mode == INFERNO_STUN; i++) {
        Vec3 head = vec3_add(minotaur->feet, vec3_turned(v3(0, 3.9f, 1), minotaur->yaw));
        sprite_draw(drawing->pen, SPRITE_TWINKLE,
                    vec3_along(head, direction_of(4 * drawing->time + TAU * (float)i / 5, 0), 1.1f),
                    0.45f, 0, v4(1, 0.95f, 0.7f, 0));
    }
}

bool creatures_critter_shows(const Critter *critter, bool bursts) {
    float lasts = bursts ? CRITTER_BURST_MOMENT : CRITTER_GONE_SECONDS;
    return critter_is_about(critter) ||
           (critter->mode == CRITTER_DEAD && critter->mode_time < lasts);
}

// The floor glows where one is coming up, and an ember's fire swells before it spits.
static void draw_critter_warning(const Drawing *drawing, const Critter *critter) {
    if (critter->mode == CRITTER_RISE) {
        float left = ramp(CRITTER_RISE_SECONDS, 0, critter->mode_time);
        sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(critter->feet, 0.15f), v3(0, 1, 0),
                         1.8f - left, 0, colour_faded(v4(1, 0.4f, 0.9f, 0), left));
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(critter->feet, 0.6f), 1.3f, 0,
                    colour_faded(v4(0.9f, 0.3f, 0.8f, 0), left));
    } else if (critter->breed == BREED_EMBER && critter->mode == CRITTER_SPRAY &&
               critter->mode_time < CRITTER_SPIT_MOMENT) {
        Vec3 mouth =
            vec3_along(critter_eye(critter, drawing->world), direction_of(critter->yaw, 0), 0.8f);
        draw_fire(drawing, mouth, critter->mode_time / CRITTER_SPIT_MOMENT);
    }
}

void creatures_draw_critter(const Drawing *drawing, const Critter *critter, Vec3 tint) {
    static const Vec3 GLOWS[BREED_COUNT] = {
        [BREED_HATCHLING] = {{0.05f, 0.08f, 0.02f}}, [BREED_EMBER] = {{0.24f, 0.05f, 0.005f}}};
    if (!is_in_view(drawing, &drawing->world->critter, critter->feet)) {
        return;
    }
    float size = critter_size(critter);
    bool alive = critter->mode != CRITTER_DEAD;
    const Shape *shape = drawing->assets->shapes[SHAPE_CRITTER];
    Pose pose;
    pose_compute(&pose, &shape->model, &critter->animator);
    float pain = critter->mode == CRITTER_FLINCH ? ramp(0.2f, 0, critter->mode_time) : 0;
    // A living eye is never quite dark, so that Mark can see it before it sees him.
    Figure figure = {
        .matrix = placement(critter_origin(critter), critter->yaw, size),
        .pose = &pose,
        .tint = glms_vec3_adds(tint, alive ? 0.16f : 0),
        .flush = vec3_along(vec3_scale(GLOWS[critter->breed], alive), v3(0.5f, 0.1f, 0.05f), pain)};
    shape_draw_figure(drawing->renderer, shape, &figure);
    draw_shadow(drawing, critter->feet, v3(0, 1, 0), 0.85f * size, alive ? 0.55f : 0);
    draw_critter_warning(drawing, critter);
}

// False if it is out of sight.
static bool find_prowler(const Drawing *drawing, const Moment *moment, int index,
                         Prowler *prowler) {
    *prowler = creatures_prowler_at(moment, index);
    float range = prowler->mode == PROWLER_REST ? RESTING_SEEN_WITHIN : PROWLER_SEEN_WITHIN;
    if (prowler->mode == PROWLER_DEAD) { // it sinks into the grass
        prowler->feet.y -= ramp(CARCASS_SECONDS - 2, CARCASS_SECONDS, prowler->mode_time);
        range = prowler->mode_time < CARCASS_SECONDS ? range : 0;
    }
    return vec3_distance(prowler->feet, drawing->camera->eye) < range &&
           is_in_view(drawing, &drawing->world->prowler, prowler->feet);
}

void creatures_draw_prowlers(const Drawing *drawing, const Moment *moment) {
    const Shape *shape = drawing->assets->shapes[SHAPE_PROWLER];
    for (int i = 0; i < moment->state->prowler_count; i++) {
        Prowler prowler;
        if (find_prowler(drawing, moment, i, &prowler)) {
            float pain = prowler.mode == PROWLER_FLINCH ? ramp(0.2f, 0, prowler.mode_time) : 0;
            Pose pose;
            pose_compute(&pose, &shape->model, &prowler.animator);
            shape_draw_figure(drawing->renderer, shape,
                              &(Figure){placement(prowler.feet, prowler.yaw, 1), &pose,
                                        v3(1.6f, 1.5f, 1.4f),
                                        vec3_scale(v3(0.3f, 0.05f, 0.02f), pain)});
        }
    }
}

// The eyes of one that is about to lunge flare red.
void creatures_draw_prowler_glows(const Drawing *drawing, const Moment *moment) {
    const Terrain *terrain = &drawing->world->island.terrain;
    for (int i = 0; i < moment->state->prowler_count; i++) {
        Prowler prowler;
        if (!find_prowler(drawing, moment, i, &prowler)) {
            continue;
        }
        bool warns = prowler.mode == PROWLER_SNARL || prowler.mode == PROWLER_LUNGE;
        draw_shadow(drawing, vec3_raised(prowler.feet, 0.08f),
                    terrain_normal(terrain, prowler.feet), 1.1f, 0.5f);
        if (prowler.mode != PROWLER_DEAD) {
            draw_eyes(drawing, &drawing->world->prowler.model, &prowler.animator,
                      placement(prowler.feet, prowler.yaw, 1), warns ? 1.6f : 0.6f,
                      warns ? v4(1, 0.15f, 0.05f, 0) : v4(1, 0.6f, 0.12f, 0));
        }
    }
}

void creatures_draw_missiles(const Drawing *drawing, const Moment *moment) {
    const TaleState *state = moment->state;
    for (int i = 0; i < state->fireball_count; i++) {
        draw_fire(drawing, missile_at(moment, &state->fireballs[i]), 1);
    }
    for (int i = 0; i < state->droplet_count; i++) {
        sprite_draw(drawing->pen, SPRITE_SPARK, missile_at(moment, &state->droplets[i]), 0.11f, 0,
                    v4(0.85f, 0.4f, 1, 0.3f));
    }
}

static Vec2 on_canvas(const Canvas *canvas, const Camera *camera, Vec3 point) {
    Vec2 on_screen;
    camera_project(camera, point, &on_screen);
    return glms_vec2_mul(on_screen, canvas_size(canvas));
}

void creatures_outline_spheres(Canvas *canvas, const Camera *camera, const Rig *rig,
                               const Animator *animator, Mat4 placed) {
    enum { SIDES = 20 };
    Pose pose;
    pose_compute(&pose, &rig->model, animator);
    for (int i = -1; i < rig->sphere_count; i++) {
        Sphere sphere = i < 0 ? rig->bounds : rig_sphere(rig, &pose, i);
        sphere.centre = transform_point(placed, sphere.centre);
        if (vec3_dot(vec3_sub(sphere.centre, camera->eye), camera->ahead) < sphere.radius) {
            continue;
        }
        Vec2 rim[SIDES];
        for (int k = 0; k < SIDES; k++) {
            Vec3 spoke = glms_vec3_rotate(camera->right, TAU * (float)k / SIDES, camera->ahead);
            rim[k] = on_canvas(canvas, camera, vec3_along(sphere.centre, spoke, sphere.radius));
        }
        for (int k = 0; k < SIDES; k++) {
            canvas_line(canvas, rim[k], rim[(k + 1) % SIDES], 1.5f,
                        i < 0 ? UI_ACCENT : v4(0.3f, 1, 0.5f, 1));
        }
    }
}
