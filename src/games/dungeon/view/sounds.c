#include "games/dungeon/view/sounds.h"

#include "games/dungeon/view/haul.h"

enum { OCTAVE = 7 }; // notes

enum {
    SOUND_READY = DUNGEON_EVENT_COUNT,
    SOUND_STAR,
    SOUND_DOOR,
    SOUND_SPIKES,
    SOUND_GEM_SPENT,
    SOUND_ALIGHT,
    SOUND_EMPTY_LOOP,
    SOUND_LOOP_READY,
    SOUND_THREAD_DROPPED,
    SOUND_COUNT,
};

static const SoundSpec SOUNDS[SOUND_COUNT] = {
    [EVENT_GO] = {"dungeon/go", 1, 0.6f},
    [EVENT_STEP] = {"dungeon/step", 1, 0.2f},
    [EVENT_BUMP] = {"dungeon/bump", 1, 0.6f},
    [EVENT_SKID] = {"dungeon/skid", 1, 0.4f},
    [EVENT_COIN] = {"dungeon/coin", 1, 0.45f},
    [EVENT_GEM] = {"dungeon/gem", 1, 0.8f},
    [EVENT_GEM_ENDING] = {"dungeon/gem_ending", 1, 0.5f, 0, "gem_ending"},
    [EVENT_KEY] = {"dungeon/key", 1, 0.8f},
    [EVENT_HEART] = {"dungeon/heart", 1, 0.7f},
    [EVENT_TELEPORT] = {"dungeon/teleport", 1, 0.7f, 6},
    [EVENT_HURT] = {"dungeon/hurt", 1, 0.9f},
    [EVENT_KILL] = {"dungeon/kill", 1, 0.9f, 6, "kill"},
    [EVENT_SPOTTED] = {"dungeon/spotted", 1, 0.7f, 7, "spotted"},
    [EVENT_REVIVING] = {"dungeon/revive", 1, 0.7f, 6, "reviving"},
    [EVENT_HUNT] = {"dungeon/horn", 1, 0.8f, 0, "hunt"},
    [EVENT_WON] = {"dungeon/win", 1, 0.9f},
    [EVENT_LOST] = {"dungeon/lose", 1, 0.9f},
    [EVENT_LOOP] = {"dungeon/loop", 1, 0.8f},
    [EVENT_TIED] = {"dungeon/tied", 1, 0.7f, 8, "monster_tied"},
    [EVENT_UNTIED] = {"dungeon/untied", 1, 0.7f, 7, "monster_untied"},
    [EVENT_HELPING] = {"dungeon/helping", 1, 0.7f},
    [EVENT_WALLS_MOVE] = {"dungeon/door", 1, 0.6f, 0, "walls"},
    [EVENT_STRAYS] = {"dungeon/strays", 1, 0.45f},
    [EVENT_WOKEN] = {"dungeon/wake", 1, 0.45f, 6, "dozer_wakes"},
    [EVENT_POP] = {"dungeon/pop", 1, 0.7f},
    [EVENT_RACING] = {"dungeon/racing", 1, 0.5f},
    [EVENT_HOP] = {"dungeon/hop", 1, 0.35f},
    [EVENT_LAND] = {"dungeon/step", 1, 0.4f},
    [EVENT_WADE] = {"dungeon/splash", 1, 0.45f},
    [EVENT_SWEPT] = {"dungeon/bump", 1, 0.9f},
    [EVENT_SPRUNG] = {"dungeon/spring", 1, 0.6f},
    [EVENT_TRIP] = {"dungeon/clatter", 1, 0.6f},
    [SOUND_EMPTY_LOOP] = {"dungeon/loop_empty", 1, 0.5f},
    [SOUND_LOOP_READY] = {"dungeon/loop_ready", 1, 0.25f},
    [SOUND_THREAD_DROPPED] = {"dungeon/thread_dropped", 1, 0.5f},
    [SOUND_READY] = {"dungeon/ready", 1, 0.5f},
    [SOUND_STAR] = {"dungeon/star", 1, 0.7f},
    [SOUND_DOOR] = {"dungeon/door", 1, 0.6f, 0, "doors"},
    [SOUND_SPIKES] = {"dungeon/spikes", 1, 0.4f, 2.5f, "spikes"},
    [SOUND_GEM_SPENT] = {"dungeon/gem_spent", 1, 0.6f, 0, "gem_spent"},
    [SOUND_ALIGHT] = {"dungeon/alight", 1, 0.5f},
};

bool dungeon_sounds_load(DungeonSounds *sounds, Arena *arena, Audio *audio, const Data *data,
                         Error *error) {
    *sounds = (DungeonSounds){bank_load(arena, audio, data, SOUNDS, SOUND_COUNT, error), -1, audio};
    return sounds->bank != NULL;
}

static float pitch_of(int semitones) {
    return exp2f((float)semitones / 12);
}

int dungeon_key_change(const DungeonState *state) {
    return state->heroes[0].is_racing || state->heroes[1].is_racing ? 2 : 0;
}

static void play_in_key(DungeonSounds *sounds, int sound, Vec3 position, int semitones) {
    bank_play_note(sounds->bank, sound, position, pitch_of(semitones + sounds->key_change));
}

// Semitones up a major scale.
static int note_of(int degree) {
    static const int MAJOR[OCTAVE] = {0, 2, 4, 5, 7, 9, 11};
    return 12 * (degree / OCTAVE) + MAJOR[degree % OCTAVE];
}

// A streak of coins climbs a major scale, and then runs up and down the top of it.
static int coin_note(int streak) {
    static const int SCALE[] = {-12, -10, -8, -7, -5, -3, -1, 0};
    static const int RUN[] = {4, 0, -5, 0};
    return streak < COUNT_OF(SCALE) ? SCALE[streak] : RUN[streak % COUNT_OF(RUN)];
}

// A note for each coin, or for each few of a great many. A longer scale also begins lower.
static void play_scale(DungeonSounds *sounds, Vec3 hero) {
    Scale *scale = &sounds->scale;
    int notes = int_min(scale->coins, 3 * OCTAVE + 1);
    scale->time += TICK_SECONDS;
    if (scale->notes_played < notes &&
        scale->time >= haul_arrival(scale->notes_played * scale->coins / notes, scale->coins)) {
        int degree = scale->notes_played++ + int_min(OCTAVE, 3 * OCTAVE + 1 - notes);
        play_in_key(sounds, EVENT_COIN, hero, note_of(degree) - 24);
    }
}

// Each dozer of a chain pops a note higher. Those of one loop are played in turn.
static void play_pops(DungeonSounds *sounds, const DungeonState *state, const Events *events,
                      Vec3 hero) {
    const int ticks_apart = 4;
    const int highest = 2 * OCTAVE + 4;
    for (const Event *item = events->items; item < events->items + events->count; item++) {
        if (item->kind == EVENT_POP) {
            sounds->pops_heard_of = int_min(item->amount, highest + 1);
            sounds->pops_played = int_clamp(sounds->pops_heard_of - 1, 0, sounds->pops_played);
        }
    }
    if (sounds->pops_played < sounds->pops_heard_of &&
        (state->tick % ticks_apart == 0 || events_include(events, EVENT_POP))) {
        play_in_key(sounds, EVENT_POP, hero, note_of(sounds->pops_played++) - 12);
    }
}

static void play_loop(DungeonSounds *sounds, const Events *events, const Event *loop) {
    bool caught = loop->amount > 0 || events_include(events, EVENT_TIED) ||
                  events_include(events, EVENT_KILL) || events_include(events, EVENT_POP);
    bank_play_note(sounds->bank, caught ? EVENT_LOOP : SOUND_EMPTY_LOOP, loop->position, 1);
    if (loop->amount > 0) {
        sounds->scale = (Scale){int_min(loop->amount, HAUL_MOST)};
    }
}

static void play_spikes(DungeonSounds *sounds, const DungeonState *state, const DungeonWorld *world,
                        Cell hero) {
    enum { HEARD_WITHIN = 2 }; // cells
    for (int y = -HEARD_WITHIN; y <= HEARD_WITHIN; y++) {
        for (int x = -HEARD_WITHIN; x <= HEARD_WITHIN; x++) {
            Cell cell = cell_add(hero, (Cell){x, y});
            if (dungeon_spikes_are_up(state, world, cell, 0) &&
                !dungeon_spikes_are_up(state, world, cell, -TICK_SECONDS)) {
                bank_play(sounds->bank, SOUND_SPIKES, dungeon_centre(cell));
                return;
            }
        }
    }
}

// The rules have no event for what runs out.
static void play_endings(DungeonSounds *sounds, const DungeonState *state, const Hero *hero) {
    enum { WORTH_MISSING = 4 };                          // cells of thread
    bool follows = state->tick == sounds->last_tick + 1; // and was not sought or loaded
    if (follows && sounds->had_power && hero->power == 0) {
        bank_play_note(sounds->bank, SOUND_GEM_SPENT, hero->body.feet, 1);
    }
    if (follows && sounds->was_flying && hero->warp_time == 0) {
        bank_play_note(sounds->bank, SOUND_ALIGHT, hero->body.feet, 1);
    }
    if (follows && sounds->thread_length >= WORTH_MISSING && hero->lasso.count == 0) {
        bank_play_note(sounds->bank, SOUND_THREAD_DROPPED, hero->body.feet, 1);
    }
    sounds->thread_length = hero->lasso.count;
    sounds->last_tick = state->tick;
    sounds->had_power = hero->power > 0;
    sounds->was_flying = hero->warp_time > 0;
}

// The walls are low, and open to the sky.
static float muffling(const void *grid, Vec3 ear, Vec3 source) {
    return grid_in_sight(grid, dungeon_plan(ear), dungeon_plan(source)) ? 0 : 0.6f;
}

// A win and a loss have tunes of their own, which their sounds would only clash with.
static bool is_left_to_music(const DungeonSounds *sounds, int kind) {
    return (kind == EVENT_WON || kind == EVENT_LOST) && !audio_is_muted(sounds->audio, BUS_MUSIC);
}

void dungeon_sounds_take_events(DungeonSounds *sounds, const DungeonState *state,
                                const DungeonWorld *world, int hero_index, const Events *events) {
    Vec3 hero = state->heroes[hero_index].body.feet;
    bank_muffle(sounds->bank, muffling, dungeon_grid(state, world));
    bank_follow_ear(sounds->bank);
    sounds->key_change = dungeon_key_change(state);
    bool played[DUNGEON_EVENT_COUNT] = {0}; // a crowd that spots him at once makes one sound
    for (const Event *item = events->items; item < events->items + events->count; item++) {
        if (played[item->kind] || item->kind == EVENT_POP || is_left_to_music(sounds, item->kind)) {
            continue;
        }
        played[item->kind] = true;
        if (item->kind == EVENT_COIN) {
            play_in_key(sounds, EVENT_COIN, hero, coin_note(item->amount));
        } else if (item->kind == EVENT_LOOP || item->kind == EVENT_BOSS_SPILLS) {
            play_loop(sounds, events, item);
        } else if (item->kind == EVENT_STEP || item->kind == EVENT_BUMP ||
                   item->kind == EVENT_SKID || item->kind == EVENT_WADE ||
                   item->kind == EVENT_WOKEN) {
            bank_play(sounds->bank, item->kind, item->position);
        } else {
            bank_play_note(sounds->bank, item->kind, item->position, 1);
        }
        if (item->kind == EVENT_KEY) {
            bank_play(sounds->bank, SOUND_DOOR, hero);
        }
    }
    if (state->phase == DUNGEON_READY && state->tick % TICKS_PER_SECOND == 1) {
        bank_play_note(sounds->bank, SOUND_READY, hero, 1);
    }
    if (state->play_ticks == sounds->last_play_tick + 1) {
        play_spikes(sounds, state, world, dungeon_cell_at(hero));
    }
    sounds->last_play_tick = state->play_ticks;
    play_scale(sounds, hero);
    play_pops(sounds, state, events, hero);
    play_endings(sounds, state, &state->heroes[hero_index]);
}

void dungeon_sounds_promise_loop(DungeonSounds *sounds) {
    bank_play_note(sounds->bank, SOUND_LOOP_READY, v3(0, 0, 0), 1);
}

void dungeon_sounds_play_star(DungeonSounds *sounds, int star) {
    static const int CHORD[] = {0, 4, 7};
    bank_play_note(sounds->bank, SOUND_STAR, v3(0, 0, 0), pitch_of(CHORD[star % 3]));
}
