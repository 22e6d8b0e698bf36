#include "games/tale/view/sounds.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/ground/dig.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/island/island_view.h"
#include "games/tale/view/sound_list.h"
#include "games/tale/view/thread/thread_sounds.h"

#include <string.h>

enum { LOOP_AIR, LOOP_SEA, LOOP_FIRE, LOOP_BARRIER, LOOP_FIREBALL, LOOP_SMOULDER, LOOP_BLAZE };

static const float WORKS_EARSHOT = 26; // metres, beyond which a machine is not heard

// One of a creature's sounds, and its number in the bank.
typedef struct {
    const ActorSound *sound;
    int id;
} Voice;

struct Sounds {
    Audio *audio;
    Bank *bank;
    Random random;
    float time;
    float *quiet_until; // for each sound of the bank
    Voice *voices;
    int voice_count;
    float until_howl;
    Place place; // where the ear is; it has no `kind` until there has been one
};

// Sound goes round a trunk and through a barrier, but something else may lie behind them.
static bool is_blocked(const Place *place, Vec3 ear, Vec3 source) {
    const float clearance = 0.6f; // since a sound may come from a wall's very face
    Ray ray = ray_toward(ear, source);
    float reach = vec3_distance(ear, source) - clearance;
    for (int passed = 0; passed < 3 && reach > 0; passed++) {
        Hit hit = place_ray(place, ray, reach);
        if (hit.distance == RAY_MISS) {
            return false;
        }
        if (hit.surface != SURFACE_WOOD && hit.surface != SURFACE_BARRIER) {
            return true;
        }
        ray.origin = ray_at(ray, hit.distance + 1.5f);
        reach -= hit.distance + 1.5f;
    }
    return false;
}

// A pillar, with open air on both sides, takes little from a sound; a corner takes more.
static float muffling(const void *context, Vec3 ear, Vec3 source) {
    const Place *place = context;
    Vec3 above = vec3_raised(source, 1.2f);
    if (!place->kind || !is_blocked(place, ear, above) || !is_blocked(place, ear, source)) {
        return 0;
    }
    Vec3 aside = direction_of(yaw_to(ear, source) + PI / 2, 0);
    int sides = is_blocked(place, ear, vec3_along(above, aside, 2.5f)) +
                is_blocked(place, ear, vec3_along(above, aside, -2.5f));
    return 0.2f + 0.4f * (float)sides;
}

// Each kind of creature has a table, and so has the thread. NULL past the last.
static const ActorSound *table_at(int index) {
    if (index == 0) {
        return THREAD_SOUNDS;
    }
    return ACTOR_VIEWS[index - 1].model ? ACTOR_VIEWS[index - 1].view->sounds : NULL;
}

// After TALE_SOUNDS come those of the tables, each file once. Gives how many there are in all.
static int list_voices(Sounds *sounds, Arena *arena, SoundSpec **specs) {
    int most = 0;
    for (int table = 0; table_at(table); table++) {
        for (const ActorSound *sound = table_at(table); sound->sound.name; sound++) {
            most++;
        }
    }
    int count = SOUND_COUNT;
    *specs = memcpy(ARENA_NEW(arena, SoundSpec, count + most), TALE_SOUNDS, sizeof TALE_SOUNDS);
    sounds->voices = ARENA_NEW(arena, Voice, most + 1);
    for (int table = 0; table_at(table); table++) {
        for (const ActorSound *sound = table_at(table); sound->sound.name; sound++) {
            int id = SOUND_COUNT;
            while (id < count && strcmp((*specs)[id].name, sound->sound.name) != 0) {
                id++;
            }
            count = int_max(count, id + 1);
            (*specs)[id] = sound->sound;
            sounds->voices[sounds->voice_count++] = (Voice){sound, id};
        }
    }
    return count;
}

Sounds *sounds_load(Arena *arena, Audio *audio, const Data *data, Error *error) {
    Sounds *sounds = ARENA_NEW(arena, Sounds, 1);
    *sounds = (Sounds){.audio = audio, .until_howl = 12};
    SoundSpec *specs;
    int count = list_voices(sounds, arena, &specs);
    sounds->quiet_until = ARENA_NEW(arena, float, count);
    sounds->bank = bank_load(arena, audio, data, specs, count, error);
    if (!sounds->bank) {
        return NULL;
    }
    bank_muffle(sounds->bank, muffling, &sounds->place);
    return sounds;
}

// Eight pellets, or thirty droplets, make one sound between them.
static void play_spaced(Sounds *sounds, int id, float gap, Vec3 position) {
    if (id != SOUND_NONE && sounds->time >= sounds->quiet_until[id]) {
        sounds->quiet_until[id] = sounds->time + glm_max(gap, 0.01f);
        bank_play(sounds->bank, id, position);
    }
}

static const SoundId PLAIN[TALE_EVENT_COUNT] = {
    [EVENT_ARRIVED] = SOUND_ARRIVAL,
    [EVENT_DROPLET_LANDED] = SOUND_DROPLET,
    [EVENT_CHECKPOINT] = SOUND_CHECKPOINT,
    [EVENT_JUMPED] = SOUND_JUMP,
    [EVENT_LANDED] = SOUND_LAND,
    [EVENT_RELOADING] = SOUND_RELOAD,
    [EVENT_MARK_HURT] = SOUND_MARK_HURT,
    [EVENT_MARK_DIED] = SOUND_MARK_DEATH,
    [EVENT_HEALING] = SOUND_HEAL,
    [EVENT_BALM_TAKEN] = SOUND_BALM,
    [EVENT_DOOR_LOCKED] = SOUND_DOOR_LOCKED,
    [EVENT_DOOR_OPENED] = SOUND_DOOR_OPEN,
    [EVENT_DIAL_TURNED] = SOUND_DIAL_TURN,
    [EVENT_PUZZLE_SOLVED] = SOUND_PUZZLE_SOLVED,
    [EVENT_TEMPLE_VANISHED] = SOUND_VANISH,
    [EVENT_BARRIER_TOUCHED] = SOUND_BARRIER_TOUCH,
    [EVENT_BARRIER_FELL] = SOUND_BARRIER_FALL,
    [EVENT_FIREBALL_BURST] = SOUND_FIREBALL_BURST,
    [EVENT_STONE_READ] = SOUND_STONE_READ,
    [EVENT_HERB_TAKEN] = SOUND_HERB,
    [EVENT_BEACON_KINDLED] = SOUND_BEACON_KINDLE,
    [EVENT_BEACON_CAUGHT] = SOUND_BEACON_CATCH,
    [EVENT_GATE_HOISTED] = SOUND_GATE_HOIST,
    [EVENT_GATE_SLAMMED] = SOUND_GATE_SLAM,
    [EVENT_ICE_CRACKED] = SOUND_ICE_CRACK,
    [EVENT_ICE_BROKE] = SOUND_ICE_BREAK,
    [EVENT_ICE_FORMED] = SOUND_ICE_FORM,
    [EVENT_PLUNGED] = SOUND_PLUNGE,
    [EVENT_FLAME_TAKEN] = SOUND_FLAME_TAKE,
    [EVENT_FLAME_GUTTERED] = SOUND_FLAME_GUTTER,
    [EVENT_SCALES_TIPPED] = SOUND_SCALES_TIP,
    [EVENT_SCALES_SETTLED] = SOUND_SCALES_SETTLE,
    [EVENT_VISTA_OPENED] = SOUND_VISTA,
    [EVENT_DIALS_RESET] = SOUND_DIALS_RESET,
    [EVENT_WHEEL_TURNED] = SOUND_WHEEL_TURN,
    [EVENT_WHEEL_RAN_BACK] = SOUND_WHEEL_RUN,
    [EVENT_RAFT_LANDED] = SOUND_SCALES_SETTLE,
    [EVENT_HAMMER_HOISTED] = SOUND_HAMMER_HOIST,
    [EVENT_HAMMER_FELL] = SOUND_HAMMER_FALL,
    [EVENT_SCALDED] = SOUND_SCALD,
    [EVENT_ROCK_CRACKED] = SOUND_ROCK_CRACK,
    [EVENT_ROCK_FELL] = SOUND_ROCK_FALL,
    [EVENT_SWITCHED] = SOUND_SWITCH,
    [EVENT_LEAF_OPENED] = SOUND_LEAF_OPEN,
    [EVENT_LEAF_FURLED] = SOUND_LEAF_FURL,
    [EVENT_URN_BROKE] = SOUND_URN,
    [EVENT_MOVER_STARTED] = SOUND_GRINDING,
};

// An event's `amount` may call for another sound than the plain one.
static const struct {
    int kind, amount;
    SoundId sound;
} PARTICULAR[] = {
    {EVENT_DOOR_LOCKED, REFUSAL_FROZEN, SOUND_DOOR_FROZEN},
    {EVENT_DOOR_LOCKED, REFUSAL_ASLEEP, SOUND_BALM_ASLEEP},
};

static SoundId sound_of(Event event, const TaleState *state) {
    static const struct {
        SoundId step, impact;
    } ON[SURFACE_COUNT] = {
        [SURFACE_EARTH] = {SOUND_STEP_GRASS, SOUND_IMPACT_EARTH},
        [SURFACE_SAND] = {SOUND_STEP_SAND, SOUND_IMPACT_EARTH},
        [SURFACE_STONE] = {SOUND_STEP_STONE, SOUND_IMPACT_STONE},
        [SURFACE_WOOD] = {SOUND_STEP_WOOD, SOUND_IMPACT_WOOD},
        [SURFACE_WATER] = {SOUND_STEP_WATER, SOUND_IMPACT_WATER},
        [SURFACE_BARRIER] = {SOUND_NONE, SOUND_BARRIER_TOUCH},
        [SURFACE_HIDE] = {SOUND_NONE, SOUND_IMPACT_FLESH},
        [SURFACE_ICE] = {SOUND_STEP_STONE, SOUND_ICE_CRACK},
        [SURFACE_EYE] = {SOUND_NONE, SOUND_IMPACT_FLESH},
    };
    for (int i = 0; i < COUNT_OF(PARTICULAR); i++) {
        if (PARTICULAR[i].kind == event.kind && PARTICULAR[i].amount == event.amount) {
            return PARTICULAR[i].sound;
        }
    }
    switch (event.kind) {
    case EVENT_FIREBALL_BURST:
        return event.surface == SURFACE_EYE ? SOUND_CRITTER_BURST : SOUND_FIREBALL_BURST;
    case EVENT_FIRED:
        return state->has_balm ? SOUND_SUPERGUN : SOUND_SHOTGUN;
    case EVENT_FOOTSTEP:
        return ON[event.surface].step;
    case EVENT_PELLET_HIT:
        return ON[event.surface].impact;
    default:
        return PLAIN[event.kind];
    }
}

// What is heard along with an event's own sound.
static SoundId layer_of(Event event, const TaleState *state) {
    switch (event.kind) {
    case EVENT_PELLET_HIT:
        return event.actor <= 0 && sound_of(event, state) == SOUND_IMPACT_FLESH ? SOUND_HIT_MARKER
                                                                                : SOUND_NONE;
    case EVENT_MARK_HURT:
        return event.amount == HARM_FALL || event.amount == HARM_CHARGE ||
                       event.amount == HARM_SHOCKWAVE || event.amount == HARM_LEAP
                   ? SOUND_MARK_STRUCK
                   : SOUND_NONE;
    default:
        return SOUND_NONE;
    }
}

void sounds_take_events(Sounds *sounds, const TaleState *state, const Events *events) {
    static const float GAPS[SOUND_COUNT] = {
        [SOUND_MARK_HURT] = 0.5f, [SOUND_HEAL] = 1.2f, [SOUND_DROPLET] = 0.12f};
    sounds->time += TICK_SECONDS;
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        if ((event.kind == EVENT_HAMMER_HOISTED || event.kind == EVENT_HAMMER_FELL) &&
            vec3_distance(event.position, state->marks->feet) > WORKS_EARSHOT) {
            continue;
        }
        SoundId own = sound_of(event, state);
        play_spaced(sounds, (int)own, GAPS[own], event.position);
        play_spaced(sounds, (int)layer_of(event, state), 0, event.position);
        for (const Voice *voice = sounds->voices; voice < sounds->voices + sounds->voice_count;
             voice++) {
            const ActorSound *sound = voice->sound;
            if ((int)sound->event == event.kind &&
                (sound->amount == ANY_AMOUNT || sound->amount == event.amount)) {
                play_spaced(sounds, voice->id, sound->gap, event.position);
            }
        }
    }
}

static void keep(Sounds *sounds, int slot, SoundId id, Vec3 position) {
    bank_keep(sounds->bank, slot, id, position);
}

void sounds_keep_wind(Sounds *sounds) {
    keep(sounds, LOOP_AIR, SOUND_WIND, v3(0, 0, 0));
}

// Of several things that make the same noise, only the nearest is heard.
typedef struct {
    Vec3 ear, position;
    bool is_found;
} Nearest;

static void offer(Nearest *nearest, bool is_sounding, Vec3 position) {
    if (is_sounding && (!nearest->is_found || vec3_distance(position, nearest->ear) <
                                                  vec3_distance(nearest->position, nearest->ear))) {
        *nearest = (Nearest){nearest->ear, position, true};
    }
}

static void keep_nearest(Sounds *sounds, int slot, SoundId id, Nearest nearest) {
    const float earshot = 60;
    if (nearest.is_found && vec3_distance(nearest.position, nearest.ear) < earshot) {
        keep(sounds, slot, id, nearest.position);
    }
}

static void keep_brazier(Sounds *sounds, const TaleState *state, const Island *island, Vec3 ear) {
    Nearest nearest = {ear};
    for (const Fire *fire = island->fires; fire < island->fires + island->fire_count; fire++) {
        offer(&nearest, fire->is_brazier && island_view_stands(state, fire->device),
              fire->position);
    }
    keep_nearest(sounds, LOOP_FIRE, SOUND_FIRE, nearest);
}

static void keep_devices(Sounds *sounds, const TaleState *state, const TaleWorld *world, Vec3 ear) {
    Nearest smouldering = {ear};
    Nearest ablaze = {ear};
    Nearest humming = {ear};
    EACH_DEVICE(device, world, state_level(state, world)) {
        DeviceState now = device_state(state, world, device);
        Vec3 middle = vec3_raised(device->position, 1.4f);
        offer(&smouldering, device->kind == &BEACON && now.busy, middle);
        offer(&ablaze, device->kind == &BEACON && now.on, middle);
        offer(&humming, device->kind == &BARRIER && !now.on, middle);
    }
    keep_nearest(sounds, LOOP_SMOULDER, SOUND_BEACON_SMOULDER, smouldering);
    keep_nearest(sounds, LOOP_BLAZE, SOUND_BEACON_BLAZE, ablaze);
    keep_nearest(sounds, LOOP_BARRIER, SOUND_BARRIER_HUM, humming);
}

// Indoors there is no sea, and the nearest pouring water, belt or molten pool has its slot.
static void keep_works(Sounds *sounds, const TaleState *state, const TaleWorld *world, Vec3 ear) {
    Nearest nearest = {ear};
    SoundId sound = SOUND_NONE;
    EACH_DEVICE(device, world, state_level(state, world)) {
        bool is_on = device_state(state, world, device).on;
        SoundId own = device->kind == &BELT && is_on ? SOUND_BELT_RUNNING : SOUND_NONE;
        own = device->kind == &POOL && device->works.is_molten ? SOUND_MELT_SEETHING : own;
        Vec3 point = glms_vec3_minv(glms_vec3_maxv(ear, device->low), device->high);
        point.y = device->position.y + 1;
        if (device->kind == &SPOUT && is_on &&
            !world->devices[device->works.pool].works.is_molten) {
            own = SOUND_WATER_POURING;
            point = device->position;
        }
        Nearest before = nearest;
        offer(&nearest, own != SOUND_NONE && vec3_distance(point, ear) < WORKS_EARSHOT, point);
        sound = vec3_distance(before.position, nearest.position) > 0 ? own : sound;
    }
    keep_nearest(sounds, LOOP_SEA, sound, nearest);
}

void sounds_keep_ambience(Sounds *sounds, const TaleState *state, const TaleWorld *world, Ray ear,
                          float seconds) {
    const Level *level = state_level(state, world);
    audio_listen(sounds->audio, ear.origin, ear.direction);
    sounds->place = state_place(state, world);
    bank_follow_ear(sounds->bank);
    keep_devices(sounds, state, world, ear.origin);
    if (state->fireball_count > 0 && state->phase != PHASE_DEAD) {
        keep(sounds, LOOP_FIREBALL, SOUND_FIRE,
             state->fireballs[state->fireball_count - 1].position);
    }
    if (level->ground == GROUND_DIG) {
        sounds_keep_wind(sounds);
        keep(sounds, LOOP_FIRE, SOUND_FIRE, DIG_FIRE);
        return;
    }
    if (!level->island) {
        keep_works(sounds, state, world, ear.origin);
        keep(sounds, LOOP_AIR, level->cave ? SOUND_CAVE_AIR : SOUND_TEMPLE_AIR, ear.origin);
        return;
    }
    Vec3 seaward = vec3_normalize(vec3_flat(ear.origin));
    sounds_keep_wind(sounds);
    keep(sounds, LOOP_SEA, SOUND_SEA,
         vec3_along(vec3_flat(ear.origin), seaward,
                    terrain_inland(&level->island->terrain, ear.origin) + 8));
    keep_brazier(sounds, state, level->island, ear.origin);

    sounds->until_howl -= state->phase == PHASE_PLAY ? seconds : 0;
    if (sounds->until_howl <= 0) {
        sounds->until_howl = random_between(&sounds->random, 25, 60);
        Vec3 way = direction_of(random_between(&sounds->random, 0, TAU), 0);
        bank_play(sounds->bank, SOUND_HOWL, vec3_raised(vec3_along(ear.origin, way, 90), 15));
    }
}

void sounds_tick_pendulum(Sounds *sounds) {
    bank_play(sounds->bank, SOUND_CLOCK_TICK, v3(0, 0, 0));
}
