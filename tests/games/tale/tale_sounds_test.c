// Tale of Time's effects in its real places, and its recordings.
#include "engine/core/folder.h"
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/view/cutscene.h"
#include "support/listening.h"
#include "support/tale_stage.h"

#include <string.h>

static Slice heard;

typedef struct {
    Audio *audio;
    Sounds *sounds;
    const Stage *stage;
} Ear;

static Ear open_ear(const Stage *stage) {
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Sounds *sounds = sounds_load(&test_arena, audio, OWN_DATA, &(Error){0});
    return (Ear){audio, sounds, stage};
}

// Lets all that was playing end, and then stands there with no ambience.
static void stand(Ear ear, Vec3 position, Vec3 ahead) {
    sounds_keep_ambience(ear.sounds, ear.stage->state, ear.stage->world, (Ray){position, ahead}, 0);
    for (int i = 0; i < 2; i++) {
        audio_end_frame(ear.audio, 10);
    }
    do {
        slice_take(&heard, ear.audio);
    } while (slice_peak(&heard) > 0);
}

static void sound(Ear ear, Event event) {
    static Events events;
    events.count = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        sounds_take_events(ear.sounds, ear.stage->state, &events);
    }
    events_add(&events, event);
    sounds_take_events(ear.sounds, ear.stage->state, &events);
    slice_take(&heard, ear.audio);
}

// Its loudness and brightness, as heard by someone who faces it.
static Vec2 shriek(Ear ear, Vec3 from, Vec3 to) {
    stand(ear, from, direction_to(from, to));
    sound(ear, (Event){EVENT_CRITTER_HURT, to});
    return v2(slice_loudness(&heard).x * vec3_distance(from, to), slice_brightness(&heard));
}

static void assert_muffled(Vec2 behind, Vec2 open) {
    assert_between(behind.x / open.x, 0.01f, 0.5f);
    assert_between(behind.y / open.y, 0, 0.85f);
}

TEST(a_wall_makes_a_sound_quieter_and_duller) {
    Ear ear = open_ear(stage_temple("------\n-M   -\n---- -\n-T   -\n--X---\n"));
    Vec3 here = vec3_raised(temple_centre((Cell){1, 1}), 1.6f);
    Vec2 open = shriek(ear, here, vec3_add(here, v3(6, -1, 0)));
    assert_muffled(shriek(ear, here, vec3_add(here, v3(0, -1, 6))), open);
    Vec3 wall_face = v3(5 * TEMPLE_CELL, 1, here.z);
    assert_near(shriek(ear, here, wall_face).x / open.x, 1, 0.15f);
}

TEST(so_does_a_hill_but_not_a_tree) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    Terrain *terrain = &stage->island->terrain;
    Ear ear = open_ear(stage);
    Vec3 west = vec3_raised(terrain_ground(terrain, v3(-20, 0, 0)), 1.6f);
    Vec3 east = vec3_add(west, v3(40, 0, 0));
    Vec2 open = shriek(ear, west, east);
    stage_plant(stage, v3(-18, 0, 0), 0.5f);
    assert_near(shriek(ear, west, east).x / open.x, 1, 0.15f);
    for (int i = 0; i < TERRAIN_POINTS; i++) {
        terrain->heights[i][TERRAIN_POINTS / 2] += 6;
    }
    assert_muffled(shriek(ear, west, east), open);
}

TEST(so_does_the_rock_of_the_cave) {
    Stage *stage = stage_cave((Setup){1, DIFFICULTY_NORMAL});
    Ear ear = open_ear(stage);
    Vec3 altar = vec3_raised(stage_device(stage, "altar_barrier")->position, 2.5f);
    Vec2 open = shriek(ear, vec3_raised(stage->minotaur->feet, 2), altar);
    assert_muffled(shriek(ear, mark_eye(stage->mark), altar), open);
}

// The whole mix, ambience and all, after some time there.
static void linger(Ear ear, Vec3 position, int slices) {
    for (int i = 0; i < slices; i++) {
        sounds_keep_ambience(ear.sounds, ear.stage->state, ear.stage->world,
                             (Ray){position, v3(0, 0, 1)}, 0);
        audio_end_frame(ear.audio, SLICE_SECONDS);
        slice_take(&heard, ear.audio);
    }
}

// At its height, and with no ambience, by a listener who has moved since it began.
static Vec2 roar_heard(Ear ear, Vec3 source, Vec3 first, Vec3 then) {
    stand(ear, first, v3(0, 0, 1));
    sound(ear, (Event){EVENT_MINOTAUR_ROARED, source});
    sounds_keep_ambience(ear.sounds, ear.stage->state, ear.stage->world,
                         (Ray){then, direction_to(then, source)}, 0);
    audio_end_frame(ear.audio, 0);
    for (int i = 0; i < 7; i++) {
        audio_end_frame(ear.audio, SLICE_SECONDS);
        slice_take(&heard, ear.audio);
    }
    return v2(slice_loudness(&heard).x, slice_brightness(&heard));
}

TEST(a_long_sound_dulls_and_clears_as_the_listener_goes_round_a_corner) {
    Ear ear = open_ear(stage_temple("------\n-M   -\n---- -\n-T   -\n--X---\n"));
    Vec3 source = vec3_raised(temple_centre((Cell){1, 1}), 1.6f);
    Vec3 in_sight = vec3_add(source, v3(6, 0, 0));
    Vec3 hidden = vec3_add(source, v3(0, 0, 6));
    Vec2 open = roar_heard(ear, source, in_sight, in_sight);
    assert_muffled(roar_heard(ear, source, in_sight, hidden), open);
    assert_near(roar_heard(ear, source, hidden, in_sight).x / open.x, 1, 0.2f);
}

static bool is_captioned(Ear ear, const char *caption) {
    const Heard *slots = audio_heard(ear.audio);
    for (int i = 0; i < AUDIO_HEARD; i++) {
        if (slots[i].caption && strcmp(slots[i].caption, caption) == 0) {
            return true;
        }
    }
    return false;
}

// Plays on until the caption shows, and gives the seconds that took.
static float await_caption(Ear ear, Stage *stage, const char *caption) {
    Entries words;
    assert_true(entries_read(&words, &test_arena, DATA_FOLDER "/words/captions.txt", &(Error){0}));
    assert_non_null(entries_find(&words, path_format("caption.%s", caption).text));
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
        sounds_keep_ambience(ear.sounds, stage->state, stage->world,
                             (Ray){mark_eye(stage->mark), v3(0, 0, 1)}, 0);
        sounds_take_events(ear.sounds, stage->state, &stage->events);
        stage->events.count = 0;
        audio_end_frame(ear.audio, TICK_SECONDS);
        if (is_captioned(ear, caption)) {
            return (float)tick * TICK_SECONDS;
        }
        stage_step(stage);
    }
    fail_msg("%s was never heard", caption);
    return 0;
}

static void use_from(Stage *stage, Vec3 thing, Vec3 offset) {
    stage_put(stage, vec3_add(thing, offset));
    stage_aim(stage, vec3_raised(thing, 1));
    stage_step(stage);
    stage_press(stage, BUTTON_USE);
}

TEST(a_hatchling_has_its_own_voice_and_hisses_before_it_nips) {
    Stage *stage = stage_temple("XT      M  **\n-----------*-\n");
    Ear ear = open_ear(stage);
    Actor *critter = stage_actor(stage, "critter_1");
    stage->world->levels->actor_count = 1;
    critter->yaw = yaw_to(critter->feet, stage->mark->feet);
    await_caption(ear, stage, "hatchling");
    await_caption(ear, stage, "hatchling_hiss");
    assert_near(stage_await(stage, EVENT_MARK_HURT, 1), CRITTER_SPIT_MOMENT, 0.04f);
    sounds_take_events(ear.sounds, stage->state, &stage->events);
    assert_false(is_captioned(ear, "critter_spray"));
    stage->state->has_balm = true;
    stage_shoot(stage, critter_eye(critter, stage->world));
    await_caption(ear, stage, "hatchling_death");
    await_caption(ear, stage, "critter_burst");
}

TEST(an_ember_has_its_own_voice_and_draws_breath_before_it_spits) {
    Stage *stage =
        stage_temple("temple.lamps = 1\nXT      \n   M  *!\n -------\n   \n ! \n   \n---\n");
    Ear ear = open_ear(stage);
    Actor *critter = stage_actor(stage, "critter_1");
    critter->yaw = yaw_to(critter->feet, stage->mark->feet);
    await_caption(ear, stage, "ember_kindles");
    assert_true(is_captioned(ear, "ember"));
    assert_near(await_caption(ear, stage, "fireball"), CRITTER_SPIT_MOMENT, 0.04f);
    critter->health = 1;
    stage_shoot(stage, critter_eye(critter, stage->world));
    await_caption(ear, stage, "ember_death");
}

// The mean loudness and brightness over two seconds.
static Vec2 ambience_at(Ear ear, Vec3 position) {
    enum { SLICES = 20 };
    stand(ear, position, v3(0, 0, 1));
    linger(ear, position, 5);
    Vec2 sum = v2(0, 0);
    for (int i = 0; i < SLICES; i++) {
        linger(ear, position, 1);
        sum = glms_vec2_add(sum, v2(slice_loudness(&heard).x, slice_brightness(&heard)));
    }
    return glms_vec2_divs(sum, SLICES);
}

TEST(a_beacon_is_heard_to_kindle_smoulder_catch_and_blaze) {
    Stage *stage = stage_temple("temple.lamps = 1\n-------\nXM   T-\n-  !  -\n-  *  -\n-------\n");
    Ear ear = open_ear(stage);
    Vec3 bowl = stage_device(stage, "lamp_1")->position;
    Vec3 fireside = vec3_add(bowl, v3(0, 1.6f, -2));
    Vec2 cold = ambience_at(ear, fireside);
    use_from(stage, stage_device(stage, "balm")->position, v3(-2, 0, 0));
    await_caption(ear, stage, "asleep");
    use_from(stage, bowl, v3(0, 0, -2));
    await_caption(ear, stage, "beacon_kindles");
    await_caption(ear, stage, "rising");
    assert_false(is_captioned(ear, "fire_kindles"));
    Vec2 smouldering = ambience_at(ear, fireside);
    stage_actor(stage, "critter_1")->mode = MODE_DEAD;
    await_caption(ear, stage, "beacon_catches");
    Vec2 ablaze = ambience_at(ear, fireside);
    assert_between(smouldering.y / cold.y, 1.3f, 20);
    assert_between(ablaze.x / cold.x, 1.3f, 10);
    assert_between(ablaze.x / smouldering.x, 1.15f, 10);
}

TEST(the_caves_barriers_hum_until_they_fall) {
    Stage *stage = stage_cave((Setup){1, DIFFICULTY_NORMAL});
    Ear ear = open_ear(stage);
    static const char *const BARRIERS[] = {"nursery_gate", "altar_barrier"};
    for (int i = 0; i < COUNT_OF(BARRIERS); i++) {
        Vec3 near = vec3_raised(stage_device(stage, BARRIERS[i])->position, 1.6f);
        float standing = ambience_at(ear, near).x;
        stage_device_state(stage, BARRIERS[i])->on = true;
        assert_between(standing / ambience_at(ear, near).x, 1.2f, 10);
    }
}

static Vec2 first_impression(Ear ear, TaleEvent kind, int amount) {
    Vec3 here = mark_eye(ear.stage->mark);
    stand(ear, here, v3(0, 0, 1));
    sound(ear, (Event){kind, vec3_add(here, v3(0, 0, 1)), .amount = amount});
    return v2(slice_loudness(&heard).x, slice_brightness(&heard));
}

TEST(a_frozen_door_a_fall_and_the_second_form_sound_unlike_their_kin) {
    Stage *stage = stage_cave((Setup){1, DIFFICULTY_NORMAL});
    Ear ear = open_ear(stage);
    first_impression(ear, EVENT_DOOR_LOCKED, REFUSAL_FROZEN);
    assert_true(is_captioned(ear, "frozen"));
    assert_between(first_impression(ear, EVENT_MARK_HURT, HARM_FALL).x /
                       first_impression(ear, EVENT_MARK_HURT, HARM_NIP).x,
                   1.2f, 5);
    float burning = first_impression(ear, EVENT_MINOTAUR_ROARED, 1).y;
    assert_between(burning / first_impression(ear, EVENT_MINOTAUR_ROARED, 0).y, 1.2f, 10);
}

TEST(every_event_has_a_sound_and_every_caption_a_text) {
    Entries words;
    assert_true(entries_read(&words, &test_arena, DATA_FOLDER "/words/captions.txt", &(Error){0}));
    Ear ear = open_ear(stage_plain(DIFFICULTY_NORMAL));
    Vec3 here = mark_eye(ear.stage->mark);
    for (int kind = 0; kind < TALE_EVENT_COUNT; kind++) {
        stand(ear, here, v3(0, 0, 1));
        sound(ear, (Event){kind, vec3_add(here, v3(1, 0, 2))});
        if (slice_peak(&heard) < 0.002f && kind != EVENT_PELLET_SPENT) { // which touches nothing
            fail_msg("event %d has no sound", kind);
        }
        const char *caption = audio_heard(ear.audio)->caption;
        assert_true(!caption || entries_find(&words, path_format("caption.%s", caption).text));
    }
}

TEST(every_event_at_once_at_arms_length_over_the_music_does_not_clip) {
    Ear ear = open_ear(stage_plain(DIFFICULTY_NORMAL));
    Stream *music = stream_new(&test_arena, ear.audio, BUS_MUSIC);
    stream_load(music, DATA_FOLDER "/music/tale/last_fight.ogg", true, &(Error){0});
    Vec3 here = mark_eye(ear.stage->mark);
    stand(ear, here, v3(0, 0, 1));
    Events *events = ARENA_NEW(&test_arena, Events, 1);
    float peak = 0;
    for (int i = 0; i < 60; i++) {
        events->count = 0;
        for (int kind = 0; kind < TALE_EVENT_COUNT && i % 7 == 0; kind++) {
            events_add(events, (Event){kind, vec3_add(here, v3(1, 0, 0))});
        }
        sounds_take_events(ear.sounds, ear.stage->state, events);
        stream_keep(music, 1);
        audio_end_frame(ear.audio, SLICE_SECONDS);
        slice_take(&heard, ear.audio);
        peak = glm_max(peak, slice_peak(&heard));
    }
    print_message("peak %.2f\n", (double)peak);
    assert_between(peak, 0.4f, 0.99f);
}

TEST(every_paragraph_has_its_recording_and_every_scene_two_stills) {
    Entries story;
    assert_true(entries_read(&story, &test_arena, DATA_FOLDER "/tale/story.txt", &(Error){0}));
    Stream *voice = stream_new(&test_arena, audio_open(&test_arena, AUDIO_SILENT), BUS_VOICE);
    int paragraphs = 0;
    int stills = 2;
    for (Entry *entry = story.items; entry < story.items + story.count; entry++) {
        if (text_is(entry->key, "scene")) {
            assert_between(stills, 2, CUTSCENE_MAX_PARAGRAPHS);
            stills = 0;
        } else if (text_is(entry->key, "still")) {
            Text name = text_next_word(&entry->value);
            stills += file_exists(data_path(OWN_DATA, "stills/%.*s.jpg", TEXT_SHOWN(name)).text);
        } else {
            Error error = {0};
            if (!stream_load(voice, cutscene_recording(OWN_DATA, entry->value).text, 0, &error)) {
                fail_msg("line %d needs art/make sounds/narration: %s", entry->line, error.text);
            }
            assert_between((float)entry->value.length / stream_length(voice), 9, 20);
            paragraphs++;
        }
    }
    assert_between(stills, 2, CUTSCENE_MAX_PARAGRAPHS);
    assert_int_equal(folder_list(&test_arena, DATA_FOLDER "/sounds/narration", "", ".ogg").count,
                     paragraphs);
}

// The peak of what is heard there after a quarter of a minute, less the wind and the sea.
static float howling(const Stage *stage) {
    Arena arena = {0};
    Audio *audio = audio_open(&arena, AUDIO_LOOPBACK);
    Sounds *sounds = sounds_load(&arena, audio, OWN_DATA, &(Error){0});
    Ray ear = {mark_eye(stage->mark), v3(0, 0, 1)};
    sounds_keep_ambience(sounds, stage->state, stage->world, ear, 15);
    for (int i = 0; i < 2; i++) {
        audio_end_frame(audio, 0.5f);
    }
    float loudest = 0;
    for (int i = 0; i < 20; i++) {
        slice_take(&heard, audio);
        loudest = i > 8 ? glm_max(loudest, slice_peak(&heard)) : 0;
    }
    arena_release(&arena);
    return loudest;
}

TEST(something_howls_far_off_outdoors_and_not_in_the_temple) {
    assert_between(howling(stage_island(DIFFICULTY_NORMAL)), 0.01, 1);
    assert_between(howling(stage_temple("-M TX\n")), 0, 1e-4);
}
