#include "games/dungeon/view/boss_view.h"

#include "games/dungeon/view/boss_marks.h"
#include "games/dungeon/view/rope.h"

#define UP v3(0, 1, 0)

static const float SCALE = 2.9f;       // of his model
static const float MIRAGE_SCALE = 2;   // likewise
static const float LEAP_HEIGHT = 4.5f; // metres

static const struct {
    const char *clip;
    bool loops;
} ACTS[MOVE_COUNT] = {
    [MOVE_REST] = {"idle", true}, [MOVE_LEAP] = {"leap"},   [MOVE_SLAM] = {"leap"},
    [MOVE_THROW] = {"throw"},     [MOVE_SLIDE] = {"slide"}, [MOVE_SPOUT] = {"throw"},
    [MOVE_BEAM] = {"roar"},       [MOVE_ROAR] = {"roar"},   [MOVE_TIED] = {"tied", true},
    [MOVE_FALL] = {"die"},        [MOVE_GONE] = {"die"}};

enum { SOUND_VOICE = DUNGEON_EVENT_COUNT, SOUND_COUNT = SOUND_VOICE + BOSS_KIND_COUNT };

static const SoundSpec SOUNDS[SOUND_COUNT] = {
    [EVENT_BOSS_WARNS] = {"dungeon/boss_warns", 1, 0.4f, 0, "boss_warns"},
    [EVENT_BOSS_THUD] = {"dungeon/boss_thud", 1, 0.9f, 14, "boss_thud"},
    [EVENT_BOSS_RUSH] = {"dungeon/boss_rush", 1, 0.6f, 14, "boss_rush"},
    [EVENT_BOSS_PANTS] = {"dungeon/boss_pants", 1, 0.7f, 14, "boss_pants"},
    [EVENT_BOSS_SLIPS] = {"dungeon/boss_slips", 1, 0.6f, 0, "boss_slips"},
    [EVENT_BOSS_HIT] = {"dungeon/boss_hit", 1, 0.9f, 0, "boss_hit"},
    [EVENT_BOSS_BEATEN] = {"dungeon/boss_beaten", 1, 0.8f, 0, "boss_beaten"},
    [SOUND_VOICE + BOSS_TOAD] = {"dungeon/toad", 1, 0.8f, 16, "toad"},
    [SOUND_VOICE + BOSS_PENGUIN] = {"dungeon/penguin", 1, 0.7f, 16, "penguin"},
    [SOUND_VOICE + BOSS_SPHINX] = {"dungeon/sphinx", 1, 0.7f, 16, "sphinx"},
};

static const ParticleKind CLOUD = {SPRITE_SMOKE,   {{0.9f, 0.9f, 0.88f, 0.9f}},
                                   .life = 0.55f,  .radius = 0.5f,
                                   .growth = 0.9f, .speed = 1,
                                   .scatter = 9,   .spread = 0.8f,
                                   .drag = 4,      .spin = 1};
static const ParticleKind SAND = {SPRITE_SMOKE,   {{0.85f, 0.5f, 0.15f, 0.9f}},
                                  .life = 0.5f,   .radius = 0.55f,
                                  .growth = 0.7f, .speed = 10,
                                  .scatter = 1,   .spread = 1,
                                  .gravity = 12,  .spin = 2};
static const ParticleKind STARS = {SPRITE_TWINKLE, {{1, 0.85f, 0.25f, 0.9f}},
                                   .life = 0.9f,   .radius = 0.5f,
                                   .speed = 4,     .scatter = 7,
                                   .drag = 2,      .spin = 4};

bool boss_view_load(BossView *view, Arena *arena, Devices devices, const DungeonWorld *world,
                    Error *error) {
    *view = (BossView){world};
    if (world->map.boss != BOSS_NONE) {
        Path model = data_path(devices.data, "models/%s.clm", BOSS_NAMES[world->map.boss]);
        view->shape = shape_load(arena, model.text, error);
        view->snowball =
            shape_load(arena, data_path(devices.data, "models/snowball.clm").text, error);
        view->bank = bank_load(arena, devices.audio, devices.data, SOUNDS, SOUND_COUNT, error);
    }
    return !error_is_set(error);
}

static bool is_winded(const BossView *view, const Boss *boss) {
    return boss->move == MOVE_REST && view->world->map.boss == BOSS_TOAD;
}

// He gloats whenever the fight is not on.
static void perform(BossView *view, const DungeonState *state) {
    const Boss *boss = &state->boss;
    const Model *model = &view->shape->model;
    Animator *animator = &view->animator;
    bool is_on = state->phase == DUNGEON_PLAYING;
    Move move = is_on ? boss->move : MOVE_REST;
    int clip = model_find_clip(model, is_on && is_winded(view, boss) ? "pant" : ACTS[move].clip);
    view->showing = approach(view->showing, move != MOVE_SLIDE, 3 * TICK_SECONDS);
    view->before = *animator;
    if (clip != animator->current.clip) {
        animator_start(animator, clip, ACTS[move].loops);
    }
    animator_advance(animator, TICK_SECONDS);
    if (!ACTS[move].loops && clip >= 0) {
        float length = boss_move_seconds(boss, view->world, dungeon_difficulty(state, view->world));
        animator->current.time = model->clips[clip].seconds * ramp(0, length, boss->time);
    }
}

void boss_view_reset(BossView *view, const DungeonState *state) {
    if (view->shape) {
        view->animator = (Animator){.current.clip = -1};
        view->showing = state->boss.move != MOVE_SLIDE;
        perform(view, state);
        view->animator.fade = 0;
        view->before = view->animator;
    }
}

void boss_view_take_tick(BossView *view, const DungeonState *state, const Events *events,
                         Particles *particles) {
    if (!view->shape) {
        return;
    }
    perform(view, state);
    for (const Event *item = events->items; item < events->items + events->count; item++) {
        Vec3 place = on_ground(view->world, item->position);
        if (item->kind == EVENT_BOSS_THUD || item->kind == EVENT_BOSS_PUFF) {
            particles_emit(particles, &CLOUD, 14, vec3_raised(place, 0.6f), UP);
        } else if (item->kind == EVENT_BOSS_HIT || item->kind == EVENT_BOSS_BEATEN) {
            particles_emit(particles, &STARS, 30, vec3_raised(place, 2.5f), UP);
        }
    }
    for (int i = 0; i < MOST_STRIKES && state->phase == DUNGEON_PLAYING; i++) {
        const Strike *strike = &state->boss.strikes[i];
        if (strike->kind == STRIKE_SPOUT && strike_progress(strike) > 0) {
            particles_emit(particles, &SAND, 1.5f, on_ground(view->world, strike->to), UP);
        } else if (strike->kind == STRIKE_SLIDE && strike_progress(strike) > 0) {
            particles_emit(particles, &CLOUD, 0.7f, on_ground(view->world, state->boss.feet), UP);
        }
    }
}

void boss_view_play(const BossView *view, const Events *events) {
    bool played[DUNGEON_EVENT_COUNT] = {0};
    for (int i = 0; i < events->count && view->bank; i++) {
        const Event *item = &events->items[i];
        bool is_hit = item->kind == EVENT_BOSS_HIT;
        if (played[item->kind]) {
            continue;
        }
        played[item->kind] = true;
        if (SOUNDS[item->kind].name) {
            bank_play_note(view->bank, item->kind, item->position, 1);
        }
        if (is_hit || item->kind == EVENT_BOSS_ROARS) {
            bank_play_note(view->bank, SOUND_VOICE + (int)view->world->map.boss, item->position,
                           is_hit ? 1.5f : 1);
        }
    }
}

static Vec3 feet_of(const BossView *view, const DungeonMoment *moment) {
    return on_ground(view->world,
                     vec3_lerp(moment->before->boss.feet, moment->state->boss.feet, moment->share));
}

static Vec3 arc(Vec3 from, Vec3 to, float share, float height) {
    return vec3_raised(vec3_lerp(from, to, share), 4 * height * share * (1 - share));
}

static void draw_body(const BossView *view, const DungeonDrawing *drawing,
                      const DungeonMoment *moment, Vec3 feet, float scale, Figure look) {
    Animator animator = animator_between(&view->before, &view->animator, moment->share);
    float yaw = angle_lerp(moment->before->boss.yaw, moment->state->boss.yaw, moment->share);
    Vec3 facing = vec3_lerp(direction_of(yaw, 0), flat_direction_to(feet, drawing->camera->eye),
                            0.62f * view->showing);
    Pose pose;
    pose_compute(&pose, &view->shape->model, &animator);
    look.matrix = placement(feet, yaw_to(v3(0, 0, 0), facing), scale);
    look.pose = &pose;
    shape_draw_figure(drawing->renderer, view->shape, &look);
}

static void draw_snowball(const BossView *view, const DungeonDrawing *drawing, Vec3 foot,
                          float spin) {
    Mat4 matrix =
        placement(vec3_raised(foot, 0.9f * SNOWBALL_RADIUS), spin, SNOWBALL_RADIUS / 0.9f);
    shape_draw_figure(drawing->renderer, view->snowball, &(Figure){matrix, NULL, v3(1, 1, 1)});
    drawing_shadow(drawing, foot, 1.2f, 0.4f);
}

static void draw_snowballs(const BossView *view, const DungeonDrawing *drawing,
                           const DungeonMoment *moment) {
    const Boss *boss = &moment->state->boss;
    float lag = boss_marks_lag(moment);
    for (const Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        float share = (strike->time - lag) / STRIKES[STRIKE_SNOWBALL].warning;
        if (strike->kind == STRIKE_SNOWBALL && share < 1) {
            draw_snowball(view, drawing,
                          arc(vec3_raised(on_ground(view->world, strike->from), 3.4f),
                              on_ground(view->world, strike->to), glm_max(share, 0), 4),
                          6 * (1 - share));
        }
    }
    for (const BossProp *ball = boss->props; ball < boss->props + MOST_PROPS; ball++) {
        float share = ball->is_slung ? ramp(0, SLING_SECONDS, ball->time - lag) : 0;
        if (ball->is_there) {
            draw_snowball(view, drawing,
                          arc(on_ground(view->world, ball->at),
                              vec3_raised(feet_of(view, moment), 1.5f), share, 2.5f),
                          9 * share);
        }
    }
}

void boss_view_draw(const BossView *view, const DungeonDrawing *drawing,
                    const DungeonMoment *moment) {
    const Boss *boss = &moment->state->boss;
    if (!boss_stands(boss, drawing->world)) {
        return;
    }
    float time = boss->time - boss_marks_lag(moment);
    bool leaps = (boss->move == MOVE_LEAP || boss->move == MOVE_SLAM) &&
                 moment->state->phase == DUNGEON_PLAYING;
    float flight = leaps ? ramp(TAKE_OFF_SECONDS, STRIKES[STRIKE_LEAP].warning, time) : 0;
    float size = boss->move == MOVE_FALL ? smooth_ramp(2.2f, 1.3f, time) : 1;
    float flash = boss->move >= MOVE_TIED && drawing->comfort->flashes ? ramp(0.3f, 0, time) : 0;
    float rage = 0.06f * (float)boss->stage;
    Vec3 feet = feet_of(view, moment);
    draw_body(view, drawing, moment, arc(feet, feet, flight, LEAP_HEIGHT),
              SCALE * glm_max(size, 0.01f),
              (Figure){.tint = v3(1, 1, 1), .flush = v3(flash + rage, flash, flash)});
    drawing_shadow(drawing, feet, 2 * size, 0.4f);
    if (view->world->map.boss == BOSS_PENGUIN) {
        draw_snowballs(view, drawing, moment);
    }
}

static void draw_mirages(const BossView *view, const DungeonDrawing *drawing,
                         const DungeonMoment *moment) {
    for (int i = 0; i < MOST_PROPS; i++) {
        const BossProp *before = &moment->before->boss.props[i];
        const BossProp *mirage = &moment->state->boss.props[i];
        if (mirage->is_there) {
            Vec3 at =
                before->is_there ? vec3_lerp(before->at, mirage->at, moment->share) : mirage->at;
            at = vec3_lerp(feet_of(view, moment), on_ground(view->world, at),
                           smooth_ramp(0, 0.5f, mirage->time - boss_marks_lag(moment)));
            draw_body(view, drawing, moment, at, MIRAGE_SCALE,
                      (Figure){.tint = v3(0.7f, 1, 1.2f),
                               .flush = v3(0.03f, 0.16f, 0.3f),
                               .fade = 0.3f + 0.08f * sinf(3 * drawing->time + (float)i)});
        }
    }
}

// They circle his head, and go out one by one as he gets his breath back.
static void draw_stars(const BossView *view, const DungeonDrawing *drawing,
                       const DungeonMoment *moment) {
    enum { COUNT = 6 };
    const Boss *boss = &moment->state->boss;
    float rest =
        boss_move_seconds(boss, view->world, dungeon_difficulty(moment->state, view->world));
    for (int i = 0; (float)i < COUNT * ramp(rest, 0, boss->time); i++) {
        Vec3 out = direction_of(2.5f * drawing->time + TAU * (float)i / COUNT, 0);
        Vec3 at = vec3_along(vec3_raised(feet_of(view, moment), 3.3f), out, 1.5f);
        sprite_draw(drawing->pen, SPRITE_TWINKLE, at, 0.7f, drawing->time, v4(1, 0.85f, 0.1f, 1));
    }
}

void boss_view_draw_faint(const BossView *view, const DungeonDrawing *drawing,
                          const DungeonMoment *moment) {
    const Boss *boss = &moment->state->boss;
    if (!boss_stands(boss, drawing->world) || moment->state->phase != DUNGEON_PLAYING) {
        return;
    }
    boss_marks_draw(drawing, moment);
    quads_flush(drawing->pen.quads);
    if (view->world->map.boss == BOSS_SPHINX) {
        draw_mirages(view, drawing, moment);
    }
    if (is_winded(view, boss)) {
        draw_stars(view, drawing, moment);
    } else if (boss->move == MOVE_TIED && view->world->map.boss != BOSS_PENGUIN) {
        rope_draw_coils(drawing, boss->feet, 2.3f, glm_pow2(ramp(0.25f, 0, boss->time)));
    }
}
