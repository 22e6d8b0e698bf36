// What the thread's events do to the view, and the bodies that it draws.
#include "engine/core/entries.h"
#include "engine/model/bending.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/humans.h"
#include "games/tale/view/thread/thread_effects.h"
#include "support/tale_stage.h"

typedef struct {
    Stage *stage;
    Effects effects;
    ThreadEffects thread;
} Watch;

static Watch *watch_plain(void) {
    Watch *watch = ARENA_NEW(&test_arena, Watch, 1);
    watch->stage = stage_plain(DIFFICULTY_NORMAL);
    stage_clear_of(watch->stage, ROLE_PACK);
    watch->stage->state->echoes_allowed = 1;
    stage_wait(watch->stage, 1); // for the gun to be raised
    return watch;
}

static void play(Watch *watch, int buttons, float seconds) {
    Stage *stage = watch->stage;
    stage->input.buttons = (uint8_t)buttons;
    for (int tick = 0; (float)tick * TICK_SECONDS < seconds; tick++) {
        effects_advance(&watch->effects, TICK_SECONDS);
        thread_effects_advance(&watch->thread, stage->state, TICK_SECONDS);
        stage_step(stage);
        for (int i = 0; i < stage->events.count; i++) {
            effects_take_event(&watch->effects, stage->state, stage_level(stage),
                               stage->events.items[i]);
        }
        thread_effects_take_events(&watch->thread, &watch->effects, stage->state, stage->world,
                                   &stage->events);
    }
}

static void tap(Watch *watch, int button) {
    play(watch, button, TICK_SECONDS);
    play(watch, 0, TICK_SECONDS);
}

static void await(Watch *watch, TaleEvent kind) {
    for (int tick = 0; !events_include(&watch->stage->events, kind); tick++) {
        assert_between(tick, 0, 20 * TICKS_PER_SECOND);
        play(watch, 0, TICK_SECONDS);
    }
}

static void walk(Watch *watch, float seconds) {
    watch->stage->input.forward = 127;
    play(watch, 0, seconds);
    watch->stage->input.forward = 0;
}

static void tie_walk_and_pull(Watch *watch) {
    tap(watch, BUTTON_THREAD);
    walk(watch, 1);
    tap(watch, BUTTON_THREAD);
}

TEST(an_echos_shot_and_its_wounds_leave_the_players_gun_and_view_alone) {
    Watch *watch = watch_plain();
    Stage *stage = watch->stage;
    stage_confront(stage, 10, 180);
    tap(watch, BUTTON_THREAD);
    play(watch, BUTTON_FIRE, TICK_SECONDS);
    assert_true(watch->effects.recoil == 1 && watch->effects.hit_marker == 1);
    tap(watch, BUTTON_THREAD);
    watch->effects = (Effects){0};
    await(watch, EVENT_ECHO_FIRED);
    const Effects *effects = &watch->effects;
    assert_true(effects->minotaur_flush > 0 && watch->thread.echoes->muzzle_flash == 1);
    assert_between(watch->thread.echoes->tracer_count, 8, 8);
    assert_true(effects->recoil == 0 && effects->muzzle_flash == 0 && effects->hit_marker == 0 &&
                effects->tracer_count == 0);

    stage_clear_of(stage, ROLE_GUARDIAN);
    stage_put(stage, vec3_add(stage->mark->feet, v3(0, 0, 30)));
    stage->state->fireballs[stage->state->fireball_count++] =
        (Missile){vec3_add(mark_chest(echo_body(stage->state, 0)), v3(2, 0, 0)), v3(-10, 0, 0)};
    await(watch, EVENT_ECHO_HURT);
    assert_true(watch->thread.echoes->flush == 1 && effects->wounds->strength == 0);
}

static float stretch(const Watch *watch, bool shake) {
    Viewpoint plain = {.field_of_view = 1};
    return thread_effects_sway(&watch->thread, plain, &(Comfort){.shake = shake}).field_of_view;
}

TEST(a_pull_widens_the_view_and_gives_it_back_unless_shake_is_off) {
    Watch *watch = watch_plain();
    tie_walk_and_pull(watch);
    play(watch, 0, 0.2f);
    assert_between(stretch(watch, true), 1.15f, 1.3f);
    assert_near(stretch(watch, false), 1, 0);
    play(watch, 0, 0.8f);
    assert_near(stretch(watch, true), 1, 0);
}

TEST(the_spool_is_up_while_the_thread_runs_except_to_reload) {
    Watch *watch = watch_plain();
    tap(watch, BUTTON_THREAD);
    play(watch, BUTTON_FIRE, 0.2f);
    play(watch, 0, 0.8f);
    assert_near(watch->thread.raised, 1, 0);
    play(watch, BUTTON_RELOAD, 0.3f);
    assert_near(watch->thread.raised, 0, 0);
    play(watch, 0, 2);
    assert_near(watch->thread.raised, 1, 0);
    tap(watch, BUTTON_THREAD);
    play(watch, 0, 1);
    assert_near(watch->thread.raised, 0, 0);
}

TEST(a_replaced_echo_unravels_where_it_stood) {
    Watch *watch = watch_plain();
    tie_walk_and_pull(watch);
    play(watch, 0, 2);
    Vec3 stood = echo_body(watch->stage->state, 0)->feet;
    tie_walk_and_pull(watch);
    await(watch, EVENT_ECHO_BEGAN);
    assert_near(watch->thread.echoes->unravelling, 1, 0);
    assert_near(vec3_distance(watch->thread.echoes->remains.feet, stood), 0, 0);
    assert_between(vec3_distance(echo_body(watch->stage->state, 0)->feet, stood), 3, 6);
}

TEST(an_echo_runs_sneaks_and_jumps_as_he_did_with_its_legs_toward_where_it_goes) {
    Watch *watch = watch_plain();
    const MarkFigure *figure = &watch->thread.figures[MAX_PLAYERS];
    tap(watch, BUTTON_THREAD);
    watch->stage->input.right = 127;
    play(watch, 0, 1);
    play(watch, BUTTON_CROUCH, 1);
    watch->stage->input.right = 0;
    play(watch, BUTTON_JUMP, 1);
    tap(watch, BUTTON_THREAD);
    await(watch, EVENT_ECHO_BEGAN);
    play(watch, 0, 0.8f);
    assert_string_equal(figure->clip, "run");
    assert_between(figure->legs, -80 * DEGREES, -60 * DEGREES);
    static const char *const THEN[] = {"sneak", "jump", "idle"};
    for (int i = 0; i < COUNT_OF(THEN); i++) {
        play(watch, 0, 0.8f);
        assert_string_equal(figure->clip, THEN[i]);
    }
}

static void assert_told(const Watch *watch, const char *notice) {
    Entries words;
    assert_true(entries_read(&words, &test_arena, DATA_FOLDER "/words/tale.txt", &(Error){0}));
    assert_non_null(entries_find(&words, notice));
    assert_string_equal(watch->thread.notice, notice);
    assert_between(watch->thread.noticing, 0.8f, 1);
}

TEST(he_is_told_why_nothing_happened) {
    Watch *watch = watch_plain();
    watch->stage->state->can_trade = true;
    tap(watch, BUTTON_TRADE);
    assert_told(watch, "thread.no_echo");
    tap(watch, BUTTON_JUMP);
    tap(watch, BUTTON_THREAD);
    assert_told(watch, "thread.in_the_air");
    await(watch, EVENT_LANDED);
    tap(watch, BUTTON_THREAD);
    play(watch, BUTTON_THREAD, 0.6f);
    assert_told(watch, "thread.let_go");
    play(watch, 0, TICK_SECONDS);
    tap(watch, BUTTON_THREAD);
    await(watch, EVENT_CAME_LOOSE);
    assert_told(watch, "thread.ran_out");
    tap(watch, BUTTON_THREAD);
    watch->stage->mark->feet.x += 4; // as when he climbs out of a chasm
    await(watch, EVENT_CAME_LOOSE);
    assert_told(watch, "thread.came_loose");
    tie_walk_and_pull(watch);
    await(watch, EVENT_ECHO_BEGAN);
    tap(watch, BUTTON_THREAD);
    assert_told(watch, "thread.echo_moving");
    tap(watch, BUTTON_TRADE);
    tap(watch, BUTTON_THREAD);
    tap(watch, BUTTON_TRADE);
    assert_told(watch, "thread.traded");
}

static Model load_human(const char *name) {
    Model model;
    assert_true(model_load(&model, &test_arena, data_path(OWN_DATA, "models/%s.clm", name).text,
                           &(Error){0}));
    return model;
}

static Vec3 bone_at(const Pose *pose, const Model *model, const char *bone) {
    assert_between(model_find_bone(model, bone), 0, MODEL_MAX_BONES);
    return pose_bone_position(pose, model, model_find_bone(model, bone));
}

static Vec3 bone_in(const Model *model, const char *bone, const char *clip, float seconds) {
    assert_between(model_find_clip(model, clip), 0, model->clip_count);
    Pose pose;
    human_pose(&pose, model, &(Human){.clip = {clip, seconds, true}});
    return bone_at(&pose, model, bone);
}

TEST(the_three_share_a_skeleton) {
    Model people[] = {load_human("mark"), load_human("ivy"), load_human("ah_beng")};
    for (int i = 1; i < COUNT_OF(people); i++) {
        assert_int_equal(people[i].bone_count, people->bone_count);
        for (int bone = 0; bone < people->bone_count; bone++) {
            assert_string_equal(people[i].bones[bone].name, people->bones[bone].name);
            assert_int_equal(people[i].bones[bone].parent, people->bones[bone].parent);
        }
    }
}

TEST(a_planted_foot_moves_back_at_its_gaits_speed) {
    static const struct {
        const char *who, *clip;
        float speed;
    } GAITS[] = {{"mark", "walk", 1.4f},
                 {"mark", "run", 4.5f},
                 {"mark", "sneak", 2.2f},
                 {"ivy", "walk", 1.3f},
                 {"ah_beng", "walk", 0.6f}};
    for (int i = 0; i < COUNT_OF(GAITS); i++) {
        Model model = load_human(GAITS[i].who);
        Vec3 from = bone_in(&model, "foot.L", GAITS[i].clip, 2.0f / 30);
        Vec3 to = bone_in(&model, "foot.L", GAITS[i].clip, 3.0f / 30);
        assert_near((from.z - to.z) * 30 / GAITS[i].speed, 1, 0.12f);
    }
}

TEST(ah_beng_rises_from_where_he_lay_to_where_he_stands) {
    Model model = load_human("ah_beng");
    Vec3 lying = bone_in(&model, "head", "lie", 0);
    Vec3 standing = bone_in(&model, "head", "idle", 0);
    assert_true(lying.y < 0.3f && standing.y > 1.2f);
    assert_near(vec3_distance(bone_in(&model, "head", "rise", 0), lying), 0, 0.03f);
    assert_near(vec3_distance(bone_in(&model, "head", "rise", 9), standing), 0, 0.03f);
}

TEST(bending_marks_chest_aims_his_gun_and_leaves_his_feet) {
    Model model = load_human("mark");
    Pose pose;
    human_pose(&pose, &model, &(Human){.clip = {"run", 0.2f}});
    Vec3 foot = bone_at(&pose, &model, "foot.L");
    pose_bend(&pose, &model, model_find_bone(&model, "chest"), 0.3f, 0.5f);
    Vec3 grip = bone_at(&pose, &model, "gun");
    Vec3 muzzle = bone_at(&pose, &model, "muzzle");
    assert_near(yaw_to(grip, muzzle), 0.3f, 0.02f);
    assert_near(pitch_to(grip, muzzle), 0.5f, 0.1f); // the barrel lies above the grip
    assert_near(vec3_distance(bone_at(&pose, &model, "foot.L"), foot), 0, 0);
}
