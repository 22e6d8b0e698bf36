#include "games/dungeon/view/cast.h"

#include "games/dungeon/rules/dungeon.h"

enum { MOST_IN_VIEW = 1024 }; // more than there are cells in view

static const float SCALE = 1.15f;
static const float ELBOW_ROOM = 1.5f; // metres
static const float DYING_SECONDS = 1.2f;
static const float HURT_CLIP_SECONDS = 0.4f;
static const float DRAWN_WITHIN = 40; // metres from the eye
static const float RUNNING_SPEED = 5; // metres a second, at which a clip plays as it was made

Cast cast_new(Arena *arena, const DungeonWorld *level, const Toys *toys) {
    Cast cast = {.hero.shape = toys->shapes[TOY_HERO],
                 .monsters = ARENA_NEW(arena, Puppet, level->map.monster_count)};
    for (int i = 0; i < level->map.monster_count; i++) {
        cast.monsters[i].shape = toys->shapes[TOY_MONSTER + level_temperament(level, i)];
    }
    return cast;
}

static void put_down(Puppet *puppet, Vec3 feet) {
    *puppet = (Puppet){puppet->shape, .animator.current.clip = -1, .last_seen = feet};
}

void cast_reset(Cast *cast, const DungeonState *state) {
    put_down(&cast->hero, state->hero.body.feet);
    for (int i = 0; i < state->monster_count; i++) {
        put_down(&cast->monsters[i], state->monsters[i].body.feet);
    }
}

static Vec3 velocity_of(Puppet *puppet, Vec3 feet, bool backward) {
    Vec3 velocity = vec3_scale(vec3_sub(feet, puppet->last_seen), TICKS_PER_SECOND);
    puppet->last_seen = feet;
    return backward ? vec3_scale(velocity, -0.5f) : velocity;
}

static void perform(Puppet *puppet, Act act, float rate) {
    const Model *model = &puppet->shape->model;
    Animator *animator = &puppet->animator;
    if (act != puppet->act) {
        animator_start(animator, act_clip(model, act), act_loops(act));
        animator->fade = puppet->act == ACT_NONE ? 0 : animator->fade;
        puppet->act = act;
    }
    int clip = animator->current.clip;
    float time = animator->current.time + rate * TICK_SECONDS;
    float length = clip >= 0 ? model->clips[clip].seconds : MIME_SECONDS;
    animator_advance(animator, TICK_SECONDS);
    animator->current.time = time < 0 && act_loops(act) ? time + length : glm_max(time, 0);
    puppet->rate = rate;
    puppet->mime_before = puppet->mime;
    puppet->mime = mime_between(puppet->mime, act_mime(model, act, animator->current.time), 0.35f);
}

static void step_hero(Puppet *puppet, const DungeonState *state, bool backward,
                      float audience_yaw) {
    const Hero *hero = &state->hero;
    Vec3 velocity = vec3_turned(velocity_of(puppet, hero->body.feet, backward), -hero->body.yaw);
    float speed = glm_min(vec3_norm(velocity), 2 * RUNNING_SPEED);
    float twist = 0;
    bool flinching = puppet->act == ACT_HURT && puppet->animator.current.time < HURT_CLIP_SECONDS;
    if (state->phase > DUNGEON_PLAYING) {
        perform(puppet, state->phase == DUNGEON_WON ? ACT_CHEER : ACT_DEFEAT, 1);
        twist = angle_wrap(audience_yaw - hero->body.yaw);
    } else if ((hero->safe_time > puppet->safe_time && !backward) || flinching) {
        perform(puppet, ACT_HURT, 1);
    } else if (speed > 0.6f) {
        float sense = velocity.z < -0.3f * speed ? -1 : 1; // he backs away without turning round
        twist = 0.7f * atan2f(sense * velocity.x, sense * velocity.z);
        perform(puppet, ACT_RUN, (backward ? -2 : 1) * sense * speed / RUNNING_SPEED);
    } else {
        perform(puppet, ACT_IDLE, 1);
    }
    puppet->safe_time = hero->safe_time;
    puppet->twist = angle_lerp(puppet->twist, twist, 0.2f);
}

void cast_step(Cast *cast, const DungeonState *state, bool backward, float audience_yaw) {
    static const Act MOVING[MONSTER_MODE_COUNT] = {ACT_WALK, ACT_RUN, ACT_FLEE, ACT_WALK, ACT_DIE};
    step_hero(&cast->hero, state, backward, audience_yaw);
    cast->gloating = state->phase == DUNGEON_LOST ? cast->gloating + TICK_SECONDS : 0;
    for (int i = 0; i < state->monster_count; i++) {
        const Monster *monster = &state->monsters[i];
        Puppet *puppet = &cast->monsters[i];
        bool moving = vec3_norm(velocity_of(puppet, monster->body.feet, backward)) > 0.5f;
        bool stalled = monster->mode == MONSTER_CHASE && !moving;
        Act act = monster->mode == MONSTER_IDLE && !moving ? ACT_IDLE : MOVING[monster->mode];
        if (flat_distance(monster->body.feet, state->hero.body.feet) < DRAWN_WITHIN) {
            perform(puppet, act, (backward ? -2.0f : 1.0f) * (stalled ? 0.4f : 1));
        }
    }
}

Vec3 glimpse_hero(const Glimpse *glimpse) {
    return vec3_lerp(hero_shown_at(&glimpse->before->hero), hero_shown_at(&glimpse->state->hero),
                     glimpse->share);
}

Vec3 glimpse_monster(const Glimpse *glimpse, int monster) {
    Vec3 before = glimpse->before->monsters[monster].body.feet;
    Vec3 now = glimpse->state->monsters[monster].body.feet;
    return flat_distance(before, now) > DUNGEON_CELL ? now : vec3_lerp(before, now, glimpse->share);
}

// Each gives the matrix to draw with, for one that stands at `placed`.
static Mat4 pose_puppet(Pose *pose, const Puppet *puppet, float share, Mat4 placed) {
    Animator animator = puppet->animator;
    animator.current.time = glm_max(animator.current.time + puppet->rate * share * TICK_SECONDS, 0);
    pose_compute(pose, &puppet->shape->model, &animator);
    return mime_apply(mime_between(puppet->mime_before, puppet->mime, share), placed);
}

static Mat4 pose_in_loop(Pose *pose, const Model *model, Act act, float time, Mat4 placed) {
    pose_compute(pose, model, &(Animator){{act_clip(model, act), time, true}});
    return mime_apply(act_mime(model, act, time), placed);
}

static bool is_behind_a_wall(const Easel *easel, Vec3 feet) {
    Vec3 toward_eye = flat_direction_to(feet, easel->camera->eye);
    const Grid *grid = &easel->level->map.locked;
    return grid_is_solid(grid, dungeon_cell_at(vec3_along(feet, toward_eye, 0.7f))) ||
           grid_is_solid(grid, dungeon_cell_at(vec3_along(feet, toward_eye, 1.4f)));
}

static void draw_hero(const Cast *cast, const Easel *easel, const Glimpse *glimpse) {
    const Hero *hero = &glimpse->state->hero;
    Vec3 feet = glimpse_hero(glimpse);
    float flight = hero->warp_time > 0 ? sinf(PI * hero->warp_time / hero->warp_length) : 0;
    float spin = hero->warp_time > 0 ? 2 * TAU * hero->warp_time / hero->warp_length : 0;
    bool playing = glimpse->state->phase == DUNGEON_PLAYING;
    float flicker = easel->comfort->flashes;
    float red =
        playing && hero->safe_time > 0 ? 0.65f + 0.35f * flicker * sinf(22 * hero->safe_time) : 0;
    float gold = playing && hero->power > 0 ? 0.1f + 0.06f * flicker * sinf(12 * easel->time) : 0;
    Pose pose;
    Mat4 placed = placement(vec3_raised(feet, 2.6f * sqrtf(glm_max(flight, 0))),
                            glimpse->yaw + cast->hero.twist + spin, SCALE * (1 - 0.35f * flight));
    Figure figure = {.matrix = pose_puppet(&pose, &cast->hero, glimpse->share, placed),
                     .pose = &pose,
                     .tint = v3(1 + 6 * gold, 1 + 4 * gold - 0.7f * red, 1 - 0.7f * red),
                     .flush = v3(0.22f * red + 0.15f * gold, 0.1f * gold, 0)};
    if (is_behind_a_wall(easel, feet)) {
        Figure outline = {figure.matrix, &pose, .flush = v3(0.15f, 0.45f, 1), .fade = 0.55f,
                          .where_hidden = true};
        shape_draw_figure(easel->renderer, cast->hero.shape, &outline);
    }
    shape_draw_figure(easel->renderer, cast->hero.shape, &figure);
    easel_shadow(easel, feet, 0.7f, 0.35f);
    for (int i = 0; i < 8 && playing && hero->power > 0; i++) {
        float angle = 5 * easel->time + TAU * (float)i / 8;
        Vec3 spot = vec3_along(feet, direction_of(angle, 0), 0.95f);
        float strength = !easel_gem_is_dim(easel, hero->power);
        sprite_draw(easel->pen, SPRITE_TWINKLE,
                    vec3_raised(spot, 0.9f + 0.4f * sinf(angle + 3 * easel->time)), 0.42f, angle,
                    colour_faded(i % 2 ? v4(0.3f, 1, 1, 0.9f) : v4(1, 0.9f, 0.3f, 0.9f), strength));
    }
}

static bool is_in_view(const Easel *easel, Vec3 feet) {
    return vec3_distance(feet, easel->camera->eye) < DRAWN_WITHIN &&
           camera_sees(easel->camera, (Sphere){vec3_raised(feet, 1), 2});
}

static void draw_monster(const Cast *cast, const Easel *easel, const Glimpse *glimpse, int index,
                         Vec3 feet, float fade) {
    const Monster *monster = &glimpse->state->monsters[index];
    float power = glimpse->state->hero.power;
    float dimmed = easel->comfort->flashes ? 0 : 0.5f;
    float pale = power > 0 && monster->mode != MONSTER_DEAD;
    pale *= easel_gem_is_dim(easel, power) ? dimmed : 1;
    float yaw =
        angle_lerp(glimpse->before->monsters[index].body.yaw, monster->body.yaw, glimpse->share);
    if (glimpse->state->phase == DUNGEON_LOST) {
        yaw = angle_lerp(yaw, yaw_to(feet, glimpse_hero(glimpse)),
                         smooth_ramp(0.2f, 0.9f, cast->gloating));
    } else if (monster->mode == MONSTER_DEAD) { // it turns its face to the player
        yaw = angle_lerp(yaw, yaw_to(feet, easel->camera->eye),
                         smooth_ramp(0, 0.2f, monster->mode_time));
    }
    Pose pose;
    Mat4 placed = placement(feet, yaw, SCALE);
    Figure figure = {.matrix = pose_puppet(&pose, &cast->monsters[index], glimpse->share, placed),
                     .pose = &pose,
                     .tint = vec3_lerp(v3(1, 1, 1), v3(0.3f, 0.85f, 1.2f), pale),
                     .flush = vec3_lerp(glms_vec3_fill(0.5f * fade), v3(0.01f, 0.12f, 0.5f), pale),
                     .fade = fade};
    shape_draw_figure(easel->renderer, cast->monsters[index].shape, &figure);
}

// Those who have caught him step back to gloat. One that would hide him hops over him, if there is
// room behind.
static Vec3 stepped_back(const Cast *cast, const Easel *easel, const Glimpse *glimpse, Vec3 feet) {
    const float room = 2;
    Vec3 hero = glimpse_hero(glimpse);
    if (glimpse->state->phase != DUNGEON_LOST || flat_distance(hero, feet) > 2 * room) {
        return feet;
    }
    float share = smooth_ramp(0.2f, 0.9f, cast->gloating);
    Vec3 away = flat_direction_to(hero, feet);
    Vec3 behind = vec3_along(hero, away, -room);
    if (vec3_dot(away, easel->camera->ahead) < -0.3f &&
        !grid_is_solid(&easel->level->map.locked, dungeon_cell_at(behind))) {
        return vec3_raised(vec3_lerp(feet, behind, share), 2 * sinf(PI * share));
    }
    return vec3_along(feet, away, share * glm_max(room - flat_distance(hero, feet), 0));
}

// The rules let monsters walk through each other. On screen they give each other a little room.
static Vec3 jostled(const Vec3 *crowd, int count, int index) {
    Vec3 shift = v3(0, 0, 0);
    for (int i = 0; i < count; i++) {
        float overlap = ramp(ELBOW_ROOM, 0, flat_distance(crowd[i], crowd[index]));
        if (i != index && overlap > 0) {
            // Aslant, so that two in one spot or in one file still part.
            Vec3 away =
                vec3_along(vec3_sub(crowd[index], crowd[i]), v3(0.2f, 0, 0.2f), i < index ? 1 : -1);
            shift =
                vec3_along(shift, vec3_toward(v3(0, 0, 0), vec3_scale(away, 3), 1), 0.8f * overlap);
        }
    }
    return vec3_add(crowd[index], vec3_toward(v3(0, 0, 0), shift, 0.6f));
}

void cast_draw(const Cast *cast, const Easel *easel, const Glimpse *glimpse) {
    draw_hero(cast, easel, glimpse);
    Vec3 crowd[MOST_IN_VIEW];
    int members[MOST_IN_VIEW];
    int count = 0;
    for (int i = 0; i < glimpse->state->monster_count && count < MOST_IN_VIEW; i++) {
        crowd[count] = stepped_back(cast, easel, glimpse, glimpse_monster(glimpse, i));
        if (glimpse->state->monsters[i].mode != MONSTER_DEAD && is_in_view(easel, crowd[count])) {
            members[count++] = i;
        }
    }
    for (int i = 0; i < count; i++) {
        Vec3 feet = jostled(crowd, count, i);
        draw_monster(cast, easel, glimpse, members[i], feet, 0);
        easel_shadow(easel, feet, 0.8f, 0.35f);
    }
}

static void draw_ghost(const Easel *easel, const Glimpse *glimpse) {
    const Hero *before = &glimpse->ghost_before->hero;
    const Hero *hero = &glimpse->ghost->hero;
    const Shape *shape = easel->toys->shapes[TOY_HERO];
    Vec3 feet = vec3_lerp(hero_shown_at(before), hero_shown_at(hero), glimpse->share);
    bool running = flat_distance(before->body.feet, hero->body.feet) > 0.01f;
    Act act = running ? ACT_RUN : ACT_IDLE;
    act = glimpse->ghost->phase == DUNGEON_WON ? ACT_CHEER : act;
    Pose pose;
    Mat4 placed =
        placement(feet, angle_lerp(before->body.yaw, hero->body.yaw, glimpse->share), SCALE);
    // Where the two coincide, the ghost gives way.
    float presence = 0.8f * ramp(0.3f, 1.5f, flat_distance(feet, glimpse_hero(glimpse)));
    Figure figure = {pose_in_loop(&pose, &shape->model, act, easel->time, placed), &pose,
                     v3(0.5f, 1.1f, 1.3f), v3(0.02f, 0.22f, 0.45f), .fade = 1 - presence};
    if (presence > 0 && is_in_view(easel, feet)) {
        shape_draw_figure(easel->renderer, shape, &figure);
    }
}

void cast_draw_faint(const Cast *cast, const Easel *easel, const Glimpse *glimpse) {
    for (int i = 0; i < glimpse->state->monster_count; i++) {
        const Monster *monster = &glimpse->state->monsters[i];
        if (monster->mode != MONSTER_DEAD) {
            continue;
        }
        float time = monster->mode_time + glimpse->share * TICK_SECONDS;
        float gone = time / DYING_SECONDS;
        float left = easel->level->tuning.monster.revive_time - time;
        Vec3 risen = vec3_raised(monster->body.feet, 2.4f * sqrtf(gone) + 0.6f * gone);
        Vec3 home = dungeon_centre(easel->level->map.homes[i]);
        if (gone < 1 && is_in_view(easel, risen)) {
            draw_monster(cast, easel, glimpse, i, risen, glm_max(ramp(0.55f, 1, gone), 0.01f));
        } else if (left < REVIVAL_WARNING_SECONDS && is_in_view(easel, home)) {
            Colour colour = TEMPERAMENT_COLOURS[level_temperament(easel->level, i)];
            float pulse = fmodf(3 * glm_max(left, 0), 1);
            sprite_draw_flat(easel->pen, SPRITE_RING, vec3_raised(home, 0.25f), v3(0, 1, 0),
                             0.5f + 1.2f * pulse, 0, colour);
            sprite_draw(easel->pen, SPRITE_GLOW, vec3_raised(home, 0.8f),
                        1.6f * ramp(REVIVAL_WARNING_SECONDS, 0, left), 0, colour);
        }
    }
    if (glimpse->ghost) {
        draw_ghost(easel, glimpse);
    }
}

void cast_draw_alone(const Easel *easel, Toy toy, const char *clip, Vec3 feet, float yaw) {
    const Shape *shape = easel->toys->shapes[toy];
    Pose pose;
    Mat4 matrix = pose_in_loop(&pose, &shape->model, act_named(clip), easel->time + feet.x + 9,
                               placement(feet, yaw, SCALE));
    shape_draw_figure(easel->renderer, shape, &(Figure){matrix, &pose, v3(1, 1, 1)});
    easel_shadow(easel, feet, 0.8f, 0.35f);
}
