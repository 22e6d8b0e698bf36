#include "games/dungeon/view/characters.h"

#include "games/dungeon/rules/dungeon.h"
#include "games/dungeon/view/hats.h"
#include "games/dungeon/view/rope.h"

enum { MOST_IN_VIEW = 1024 }; // more than there are cells in view

static const float ELBOW_ROOM = 1.5f;   // metres
static const float DOZER_SCALE = 0.72f; // of the others
static const float HOP_HEIGHT = 1.15f;  // metres
static const float SPRING_HEIGHT = 3;
static const float DYING_SECONDS = 1.2f;
static const float HURT_CLIP_SECONDS = 0.4f;
static const float DRAWN_WITHIN = 40; // metres along the ground; more from high up
static const float RUNNING_SPEED = 5; // metres a second, at which a clip plays as it was made

Characters characters_new(Arena *arena, const DungeonWorld *world, const DungeonAssets *assets) {
    Characters characters = {
        .world = world,
        .heroes = {{assets->shapes[DUNGEON_MODEL_HERO]}, {assets->shapes[DUNGEON_MODEL_PARTNER]}},
        .monsters = ARENA_NEW(arena, Character, world->map.monster_count)};
    for (int i = 0; i < world->map.monster_count; i++) {
        characters.monsters[i].shape =
            assets->shapes[DUNGEON_MODEL_MONSTER + dungeon_temperament(world, i)];
    }
    return characters;
}

static void put_down(Character *character, Vec3 feet) {
    *character =
        (Character){character->shape, .animator.current.clip = -1, .last_seen = feet, .growth = 1};
}

void characters_reset(Characters *characters, const DungeonState *state) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        put_down(&characters->heroes[i], state->heroes[i].body.feet);
    }
    for (int i = 0; i < state->monster_count; i++) {
        put_down(&characters->monsters[i], state->monsters[i].body.feet);
    }
}

static Vec3 velocity_of(Character *character, Vec3 feet, bool backward) {
    Vec3 velocity = vec3_scale(vec3_sub(feet, character->last_seen), TICKS_PER_SECOND);
    character->last_seen = feet;
    return backward ? vec3_scale(velocity, -0.5f) : velocity;
}

static void perform(Character *character, Act act, float rate) {
    const Model *model = &character->shape->model;
    Animator *animator = &character->animator;
    if (act != character->act) {
        animator_start(animator, act_clip(model, act), act_loops(act));
        animator->fade = character->act == ACT_NONE ? 0 : animator->fade;
        character->act = act;
    }
    int clip = animator->current.clip;
    float time = animator->current.time + rate * TICK_SECONDS;
    float length = clip >= 0 ? model->clips[clip].seconds : MIME_SECONDS;
    animator_advance(animator, TICK_SECONDS);
    animator->current.time = time < 0 && act_loops(act) ? time + length : glm_max(time, 0);
    character->rate = rate;
    character->mime_before = character->mime;
    character->mime =
        mime_between(character->mime, act_mime(model, act, animator->current.time), 0.35f);
}

static void step_hero(Character *character, const DungeonState *state, const Hero *hero,
                      bool backward, float audience_yaw) {
    Vec3 velocity = vec3_turned(velocity_of(character, hero->body.feet, backward), -hero->body.yaw);
    float speed = glm_min(vec3_norm(velocity), 2 * RUNNING_SPEED);
    float twist = 0;
    bool flinching =
        character->act == ACT_HURT && character->animator.current.time < HURT_CLIP_SECONDS;
    if (state->phase > DUNGEON_PLAYING || hero->health == 0) {
        perform(character, state->phase == DUNGEON_WON ? ACT_CHEER : ACT_DEFEAT, 1);
        twist = angle_wrap(audience_yaw - hero->body.yaw);
    } else if ((hero->safe_time > character->safe_time && !backward) || flinching) {
        perform(character, ACT_HURT, 1);
    } else if (hero->hop_time > 0) {
        perform(character, ACT_HOP, 1);
    } else if (speed > 0.6f) {
        float sense = velocity.z < -0.3f * speed ? -1 : 1; // he backs away without turning round
        twist = 0.7f * atan2f(sense * velocity.x, sense * velocity.z);
        perform(character, ACT_RUN, (backward ? -2 : 1) * sense * speed / RUNNING_SPEED);
    } else {
        perform(character, ACT_IDLE, 1);
    }
    character->safe_time = hero->safe_time;
    bool is_down = hero->health == 0 && state->phase != DUNGEON_WON;
    character->down_time = is_down ? character->down_time + TICK_SECONDS : 0;
    character->twist = angle_lerp(character->twist, twist, 0.2f);
}

void characters_step(Characters *characters, const DungeonState *state, bool backward,
                     float audience_yaw) {
    static const Act MOVING[MONSTER_MODE_COUNT] = {ACT_WALK, ACT_RUN, ACT_FLEE,
                                                   ACT_WALK, ACT_DIE, ACT_TIED};
    const Hero *hero = &state->heroes[dungeon_leader(state)];
    int players = setup_players(state->setup);
    for (int i = 0; i < players; i++) {
        step_hero(&characters->heroes[i], state, &state->heroes[i], backward, audience_yaw);
    }
    characters->gloating = state->phase == DUNGEON_LOST ? characters->gloating + TICK_SECONDS : 0;
    for (int i = 0; i < state->monster_count; i++) {
        const Monster *monster = &state->monsters[i];
        Character *character = &characters->monsters[i];
        bool moving = vec3_norm(velocity_of(character, monster->body.feet, backward)) > 0.5f;
        bool stalled = monster->mode == MONSTER_CHASE && !moving;
        Act act = monster->mode == MONSTER_IDLE && !moving ? ACT_IDLE : MOVING[monster->mode];
        if (dungeon_temperament(characters->world, i) == DOZER) {
            bool has_come_back = character->mode == MONSTER_DEAD && monster->mode != MONSTER_DEAD;
            character->growth =
                has_come_back ? 0 : approach(character->growth, 1, 3 * TICK_SECONDS);
            act = monster->mode == MONSTER_CHASE && hero->power > 0 ? ACT_FLEE : act;
        }
        character->mode = monster->mode;
        if (flat_distance(monster->body.feet, hero->body.feet) < (float)players * DRAWN_WITHIN) {
            perform(character, act, (backward ? -2.0f : 1.0f) * (stalled ? 0.4f : 1));
        }
    }
}

Vec3 moment_hero(const DungeonMoment *moment, int hero) {
    return vec3_lerp(hero_shown_at(&moment->before->heroes[hero]),
                     hero_shown_at(&moment->state->heroes[hero]), moment->share);
}

float moment_yaw(const DungeonMoment *moment, int hero) {
    return hero == 0 ? moment->yaw
                     : angle_lerp(moment->before->heroes[hero].body.yaw,
                                  moment->state->heroes[hero].body.yaw, moment->share);
}

float moment_distance_to_heroes(const DungeonMoment *moment, Vec3 point) {
    int last = setup_players(moment->state->setup) - 1;
    return glm_min(flat_distance(moment_hero(moment, 0), point),
                   flat_distance(moment_hero(moment, last), point));
}

static float hop_height(const Hero *hero, const DungeonWorld *world) {
    float length = hero->is_sprung ? world->tuning.hop.spring_time : world->tuning.hop.time;
    float share = glm_min(hero->hop_time / length, 1);
    return 4 * (hero->is_sprung ? SPRING_HEIGHT : HOP_HEIGHT) * share * (1 - share);
}

float moment_hop_height(const DungeonMoment *moment, const DungeonWorld *world, int hero) {
    if (moment->state->phase != DUNGEON_PLAYING || moment->state->heroes[hero].health == 0) {
        return 0;
    }
    return glm_lerp(hop_height(&moment->before->heroes[hero], world),
                    hop_height(&moment->state->heroes[hero], world), moment->share);
}

Vec3 moment_monster(const DungeonMoment *moment, int monster) {
    Vec3 before = moment->before->monsters[monster].body.feet;
    Vec3 now = moment->state->monsters[monster].body.feet;
    return flat_distance(before, now) > DUNGEON_CELL ? now : vec3_lerp(before, now, moment->share);
}

// Each gives the matrix to draw with, for one that stands at `placed`.
static Mat4 pose_character(Pose *pose, const Character *character, float share, Mat4 placed) {
    Animator animator = character->animator;
    animator.current.time =
        glm_max(animator.current.time + character->rate * share * TICK_SECONDS, 0);
    pose_compute(pose, &character->shape->model, &animator);
    return mime_apply(mime_between(character->mime_before, character->mime, share), placed);
}

static Mat4 pose_in_loop(Pose *pose, const Model *model, Act act, float time, Mat4 placed) {
    pose_compute(pose, model, &(Animator){{act_clip(model, act), time, true}});
    return mime_apply(act_mime(model, act, time), placed);
}

static bool is_behind_a_wall(const DungeonDrawing *drawing, Vec3 feet) {
    Vec3 toward_eye = flat_direction_to(feet, drawing->camera->eye);
    const Grid *grid = &drawing->world->map.locked;
    bool is_below_terrace =
        on_ground(drawing->world, vec3_flat(vec3_along(feet, toward_eye, 2))).y > feet.y + 1;
    return is_below_terrace ||
           grid_is_solid(grid, dungeon_cell_at(vec3_along(feet, toward_eye, 0.7f))) ||
           grid_is_solid(grid, dungeon_cell_at(vec3_along(feet, toward_eye, 1.4f)));
}

Vec3 hero_resting_place(const Grid *grid, Vec3 feet, float yaw) {
    const float half_length = 0.98f; // metres, as he lies; a passage is 2 wide
    const float behind = 0.3f;       // from where he stood to the middle of that
    Vec3 middle = vec3_along(feet, direction_of(yaw, 0), -behind);
    Vec2 clear = grid_push_out(grid, dungeon_plan(middle), half_length / DUNGEON_CELL);
    return vec3_along(v3(clear.x * DUNGEON_CELL, 0, clear.y * DUNGEON_CELL), direction_of(yaw, 0),
                      behind);
}

static Vec3 hero_drawn_at(const Characters *characters, const DungeonDrawing *drawing,
                          const DungeonMoment *moment, int index) {
    const Character *character = &characters->heroes[index];
    Vec3 feet = moment_hero(moment, index);
    if (character->down_time == 0) {
        return feet;
    }
    Vec3 resting = hero_resting_place(dungeon_grid(moment->state, drawing->world), feet,
                                      moment_yaw(moment, index) + character->twist);
    return vec3_lerp(feet, resting, smooth_ramp(0.1f, 0.55f, character->down_time));
}

static void draw_hero(const Characters *characters, const DungeonDrawing *drawing,
                      const DungeonMoment *moment, int index) {
    const Hero *hero = &moment->state->heroes[index];
    const Character *character = &characters->heroes[index];
    int hat = hat_worn(drawing->comfort, index);
    Vec3 feet = on_ground(drawing->world, hero_drawn_at(characters, drawing, moment, index));
    float flight = hero->warp_time > 0 ? sinf(PI * hero->warp_time / hero->warp_length) : 0;
    float spin = hero->warp_time > 0 ? 2 * TAU * hero->warp_time / hero->warp_length : 0;
    bool playing = moment->state->phase == DUNGEON_PLAYING && hero->health > 0;
    float flicker = drawing->comfort->flashes;
    float red =
        playing && hero->safe_time > 0 ? 0.65f + 0.35f * flicker * sinf(22 * hero->safe_time) : 0;
    float gold = playing && hero->power > 0 ? 0.1f + 0.06f * flicker * sinf(12 * drawing->time) : 0;
    float height =
        2.6f * sqrtf(glm_max(flight, 0)) + moment_hop_height(moment, drawing->world, index);
    Pose pose;
    Mat4 placed =
        placement(vec3_raised(feet, height), moment_yaw(moment, index) + character->twist + spin,
                  CHARACTER_SCALE * (1 - 0.35f * flight));
    Figure figure = {.matrix = pose_character(&pose, character, moment->share, placed),
                     .pose = &pose,
                     .tint = v3(1 + 6 * gold, 1 + 4 * gold - 0.7f * red, 1 - 0.7f * red),
                     .flush = v3(0.22f * red + 0.15f * gold, 0.1f * gold, 0),
                     .in_full = moment->state->phase > DUNGEON_PLAYING};
    if (is_behind_a_wall(drawing, feet)) {
        Figure outline = {figure.matrix, &pose, .flush = v3(0.15f, 0.45f, 1), .fade = 0.55f,
                          .where_hidden = true};
        hat_draw_wearer(drawing, character->shape, outline, hat);
    }
    hat_draw_wearer(drawing, character->shape, figure, hat);
    drawing_shadow(drawing, feet, 0.7f, 0.35f);
    if (setup_players(moment->state->setup) > 1 && moment->state->phase <= DUNGEON_PLAYING) {
        float ripple = hero->health == 0 ? fmodf(drawing->time, 1) : 0;
        sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(feet, 0.1f), v3(0, 1, 0),
                         1 + 2 * ripple, 0,
                         colour_faded(ROPE_COLOURS[index], ramp(1, 0.6f, ripple)));
    }
    for (int i = 0; i < 8 && playing && hero->power > 0; i++) {
        float angle = 5 * drawing->time + TAU * (float)i / 8;
        Vec3 spot = vec3_along(feet, direction_of(angle, 0), 0.95f);
        float strength = !drawing_gem_is_dim(drawing, hero->power);
        sprite_draw(drawing->pen, SPRITE_TWINKLE,
                    vec3_raised(spot, 0.9f + 0.4f * sinf(angle + 3 * drawing->time)), 0.42f, angle,
                    colour_faded(i % 2 ? v4(0.3f, 1, 1, 0.9f) : v4(1, 0.9f, 0.3f, 0.9f), strength));
    }
}

static bool is_in_view(const DungeonDrawing *drawing, Vec3 feet) {
    feet = on_ground(drawing->world, feet);
    return flat_distance(feet, drawing->camera->eye) <
               DRAWN_WITHIN + glm_max(drawing->camera->eye.y - 10, 0) &&
           camera_sees(drawing->camera, (Sphere){vec3_raised(feet, 1), 2});
}

static bool is_dozer(const Characters *characters, int index) {
    return dungeon_temperament(characters->world, index) == DOZER;
}

static float scale_of(const Characters *characters, int index) {
    float growth = glm_max(characters->monsters[index].growth, 0.01f);
    return is_dozer(characters, index) ? DOZER_SCALE * growth * (1 + 0.4f * sinf(PI * growth)) : 1;
}

static void draw_monster(const Characters *characters, const DungeonDrawing *drawing,
                         const DungeonMoment *moment, int index, Vec3 feet, float fade) {
    const Monster *monster = &moment->state->monsters[index];
    float power = moment->state->heroes[drawing->hero].power;
    float dimmed = drawing->comfort->flashes ? 0 : 0.5f;
    float pale = power > 0 && monster->mode != MONSTER_DEAD ? 1 : 0;
    pale *= drawing_gem_is_dim(drawing, power) ? dimmed : 1;
    float yaw =
        angle_lerp(moment->before->monsters[index].body.yaw, monster->body.yaw, moment->share);
    if (moment->state->phase == DUNGEON_LOST) {
        yaw = angle_lerp(yaw, yaw_to(feet, moment_hero(moment, drawing->hero)),
                         smooth_ramp(0.2f, 0.9f, characters->gloating));
    } else if (monster->mode == MONSTER_DEAD) { // it turns its face to the player
        yaw = angle_lerp(yaw, yaw_to(feet, drawing->camera->eye),
                         smooth_ramp(0, 0.2f, monster->mode_time));
    }
    Pose pose;
    Mat4 placed = placement(on_ground(drawing->world, feet), yaw,
                            CHARACTER_SCALE * scale_of(characters, index));
    Figure figure = {.matrix =
                         pose_character(&pose, &characters->monsters[index], moment->share, placed),
                     .pose = &pose,
                     .tint = vec3_mul(vec3_lerp(v3(1, 1, 1), v3(0.3f, 0.85f, 1.2f), pale),
                                      dungeon_noon_tint(drawing->world->map.hour)),
                     .flush = vec3_lerp(glms_vec3_fill(0.5f * fade), v3(0.01f, 0.12f, 0.5f), pale),
                     .fade = fade};
    shape_draw_figure(drawing->renderer, characters->monsters[index].shape, &figure);
}

// Those who have caught him step back to gloat. One that would hide him hops over him, if there is
// room behind.
static Vec3 stepped_back(const Characters *characters, const DungeonDrawing *drawing,
                         const DungeonMoment *moment, Vec3 feet) {
    const float room = 2;
    Vec3 hero = hero_drawn_at(characters, drawing, moment, drawing->hero);
    if (moment->state->phase != DUNGEON_LOST || flat_distance(hero, feet) > 2 * room) {
        return feet;
    }
    float share = smooth_ramp(0.2f, 0.9f, characters->gloating);
    Vec3 away = flat_direction_to(hero, feet);
    Vec3 behind = vec3_along(hero, away, -room);
    if (vec3_dot(away, drawing->camera->ahead) < -0.3f &&
        !grid_is_solid(&drawing->world->map.locked, dungeon_cell_at(behind))) {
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

void characters_draw(const Characters *characters, const DungeonDrawing *drawing,
                     const DungeonMoment *moment) {
    for (int i = 0; i < setup_players(moment->state->setup); i++) {
        draw_hero(characters, drawing, moment, i);
    }
    Vec3 crowd[MOST_IN_VIEW];
    int members[MOST_IN_VIEW];
    int count = 0;
    for (int i = 0; i < moment->state->monster_count && count < MOST_IN_VIEW; i++) {
        crowd[count] = stepped_back(characters, drawing, moment, moment_monster(moment, i));
        if (moment->state->monsters[i].mode != MONSTER_DEAD && is_in_view(drawing, crowd[count])) {
            members[count++] = i;
        }
    }
    for (int i = 0; i < count; i++) {
        bool stays = moment->state->monsters[members[i]].mode == MONSTER_TIED ||
                     is_dozer(characters, members[i]);
        Vec3 feet = stays ? crowd[i] : jostled(crowd, count, i);
        draw_monster(characters, drawing, moment, members[i], feet, 0);
        drawing_shadow(drawing, feet, 0.8f * scale_of(characters, members[i]), 0.35f);
    }
}

static void draw_ghost(const DungeonDrawing *drawing, const DungeonMoment *moment) {
    const Hero *before = &moment->ghost_before->heroes[0];
    const Hero *hero = &moment->ghost->heroes[0];
    const Shape *shape = drawing->assets->shapes[DUNGEON_MODEL_HERO];
    Vec3 feet = vec3_lerp(hero_shown_at(before), hero_shown_at(hero), moment->share);
    bool running = flat_distance(before->body.feet, hero->body.feet) > 0.01f;
    Act act = running ? ACT_RUN : ACT_IDLE;
    act = moment->ghost->phase == DUNGEON_WON ? ACT_CHEER : act;
    Pose pose;
    Mat4 placed =
        placement(on_ground(drawing->world, feet),
                  angle_lerp(before->body.yaw, hero->body.yaw, moment->share), CHARACTER_SCALE);
    // Where the two coincide, the ghost gives way.
    float presence =
        0.8f * ramp(0.3f, 1.5f, flat_distance(feet, moment_hero(moment, drawing->hero)));
    Figure figure = {pose_in_loop(&pose, &shape->model, act, drawing->time, placed), &pose,
                     v3(0.5f, 1.1f, 1.3f), v3(0.02f, 0.22f, 0.45f), .fade = 1 - presence};
    if (presence > 0 && is_in_view(drawing, feet)) {
        shape_draw_figure(drawing->renderer, shape, &figure);
    }
}

// A Z drifts up from a sleeper.
static void draw_snore(const DungeonDrawing *drawing, Vec3 feet, int index) {
    static const Vec2 STROKES[] = {{{-1, 1}}, {{1, 1}}, {{-1, -1}}, {{1, -1}}};
    const Camera *camera = drawing->camera;
    float rise = fmodf(0.5f * drawing->time + 0.37f * (float)index, 1);
    float size = 0.07f + 0.12f * rise;
    Vec3 middle = vec3_along(vec3_raised(feet, 1.2f + 0.9f * rise), camera->right, 0.5f * rise);
    Vec3 from = middle;
    for (int i = 0; i < COUNT_OF(STROKES); i++) {
        Vec3 to = vec3_along(vec3_along(middle, camera->right, size * STROKES[i].x), camera->up,
                             size * STROKES[i].y);
        if (i > 0) {
            sprite_draw_line(drawing->pen, from, to, 0.7f * size,
                             colour_faded(v4(0.3f, 0.15f, 0.7f, 1), ramp(1, 0.7f, rise)));
        }
        from = to;
    }
}

// The coils close in, and strain for the last second before they burst.
static void draw_bonds(const DungeonDrawing *drawing, const DungeonMoment *moment,
                       const Monster *monster, float scale) {
    float time = monster->mode_time + moment->share * TICK_SECONDS;
    float strain = ramp(1.2f, 0, drawing->world->tuning.lasso.tied_time - time);
    float slack = 1.2f * glm_pow2(ramp(0.25f, 0, time)) + 0.22f * strain * fabsf(sinf(16 * time));
    rope_draw_coils(drawing, monster->body.feet, scale, slack);
}

void characters_draw_faint(const Characters *characters, const DungeonDrawing *drawing,
                           const DungeonMoment *moment) {
    for (int i = 0; i < moment->state->monster_count; i++) {
        const Monster *monster = &moment->state->monsters[i];
        if (monster->mode == MONSTER_TIED && is_in_view(drawing, monster->body.feet)) {
            draw_bonds(drawing, moment, monster, scale_of(characters, i));
        } else if (monster->mode == MONSTER_IDLE && is_dozer(characters, i) &&
                   is_in_view(drawing, monster->body.feet)) {
            draw_snore(drawing, on_ground(drawing->world, monster->body.feet), i);
        }
        if (monster->mode != MONSTER_DEAD) {
            continue;
        }
        float time = monster->mode_time + moment->share * TICK_SECONDS;
        float gone = time / DYING_SECONDS;
        float left = drawing->world->tuning.monster.revive_time - time;
        Vec3 risen = vec3_raised(monster->body.feet, 2.4f * sqrtf(gone) + 0.6f * gone);
        Vec3 home = dungeon_centre(drawing->world->map.homes[i]);
        if (gone < 1 && is_in_view(drawing, risen)) {
            draw_monster(characters, drawing, moment, i, risen,
                         glm_max(ramp(0.55f, 1, gone), 0.01f));
        } else if (left < REVIVAL_WARNING_SECONDS && !is_dozer(characters, i) &&
                   is_in_view(drawing, home)) {
            Colour colour = TEMPERAMENT_COLOURS[dungeon_temperament(drawing->world, i)];
            home = on_ground(drawing->world, home);
            float pulse = fmodf(3 * glm_max(left, 0), 1);
            sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(home, 0.25f), v3(0, 1, 0),
                             0.5f + 1.2f * pulse, 0, colour);
            sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(home, 0.8f),
                        1.6f * ramp(REVIVAL_WARNING_SECONDS, 0, left), 0, colour);
        }
    }
    if (moment->ghost) {
        draw_ghost(drawing, moment);
    }
}

void characters_draw_hatted(const DungeonDrawing *drawing, int hero, int hat, Vec3 feet, Act act,
                            bool is_shaded) {
    const Shape *shape = drawing->assets->shapes[DUNGEON_MODEL_HERO + hero];
    float time = drawing->time + feet.x + 9;
    Pose pose;
    Mat4 matrix = pose_in_loop(&pose, &shape->model, act, time,
                               placement(feet, 0.4f * sinf(0.7f * time), CHARACTER_SCALE));
    hat_draw_wearer(drawing, shape,
                    (Figure){matrix, &pose, is_shaded ? v3(0.05f, 0.07f, 0.2f) : v3(1, 1, 1)}, hat);
    drawing_shadow(drawing, feet, 0.6f, 0.35f);
}

void characters_draw_alone(const DungeonDrawing *drawing, DungeonModel model, const char *clip,
                           Vec3 feet, float yaw) {
    const Shape *shape = drawing->assets->shapes[model];
    float scale = model == DUNGEON_MODEL_MONSTER + DOZER ? DOZER_SCALE : 1;
    Pose pose;
    Mat4 matrix = pose_in_loop(&pose, &shape->model, act_named(clip), drawing->time + feet.x + 9,
                               placement(feet, yaw, CHARACTER_SCALE * scale));
    shape_draw_figure(drawing->renderer, shape, &(Figure){matrix, &pose, v3(1, 1, 1)});
    drawing_shadow(drawing, feet, 0.8f, 0.35f);
}
