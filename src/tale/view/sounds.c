#include "tale/view/sounds.h"

#include "tale/rules/input.h"

typedef enum {
    SOUND_NONE,
    SOUND_SHOTGUN,
    SOUND_SUPERGUN,
    SOUND_RELOAD,
    SOUND_HIT_MARKER,
    SOUND_IMPACT_STONE,
    SOUND_IMPACT_WOOD,
    SOUND_IMPACT_EARTH,
    SOUND_IMPACT_FLESH,
    SOUND_IMPACT_WATER,
    SOUND_MARK_HURT,
    SOUND_MARK_DEATH,
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_STEP_GRASS,
    SOUND_STEP_STONE,
    SOUND_STEP_SAND,
    SOUND_STEP_WOOD,
    SOUND_STEP_WATER,
    SOUND_ARRIVAL,
    SOUND_DROPLET,
    SOUND_CRITTER_SHRIEK,
    SOUND_CRITTER_ALERT,
    SOUND_CRITTER_SPRAY,
    SOUND_CRITTER_DEATH,
    SOUND_MINOTAUR_ROAR,
    SOUND_MINOTAUR_HURT,
    SOUND_MINOTAUR_SNORT,
    SOUND_MINOTAUR_STEP,
    SOUND_MINOTAUR_LAND,
    SOUND_MINOTAUR_DEATH,
    SOUND_FIREBALL_CHARGE,
    SOUND_FIREBALL_THROW,
    SOUND_FIREBALL_BURST,
    SOUND_PROWLER_HOWL,
    SOUND_PROWLER_SNARL,
    SOUND_PROWLER_BITE,
    SOUND_PROWLER_YELP,
    SOUND_PROWLER_DEATH,
    SOUND_STONE_READ,
    SOUND_HERB,
    SOUND_INFERNO_FAN,
    SOUND_INFERNO_HEAVE,
    SOUND_SHOCKWAVE,
    SOUND_INFERNO_BRACE,
    SOUND_INFERNO_CRASH,
    SOUND_CAVE_AIR,
    SOUND_HOWL,
    SOUND_HEAL,
    SOUND_BALM,
    SOUND_CHECKPOINT,
    SOUND_DOOR_LOCKED,
    SOUND_DOOR_OPEN,
    SOUND_BARRIER_TOUCH,
    SOUND_BARRIER_FALL,
    SOUND_VANISH,
    SOUND_DIAL_TURN,
    SOUND_PUZZLE_SOLVED,
    SOUND_CLOCK_TICK,
    SOUND_SEA,
    SOUND_WIND,
    SOUND_TEMPLE_AIR,
    SOUND_FIRE,
    SOUND_BARRIER_HUM,
    SOUND_COUNT,
} SoundId;

static const SoundSpec SOUNDS[SOUND_COUNT] = {
    [SOUND_SHOTGUN] = {"shotgun", 1, 0.9f, 0},
    [SOUND_SUPERGUN] = {"supergun", 1, 0.9f, 0},
    [SOUND_RELOAD] = {"reload", 1, 0.5f, 0},
    [SOUND_HIT_MARKER] = {"hit_marker", 1, 0.3f, 0},
    [SOUND_IMPACT_STONE] = {"impact_stone", 1, 0.4f, 4},
    [SOUND_IMPACT_WOOD] = {"impact_wood", 1, 0.45f, 4},
    [SOUND_IMPACT_EARTH] = {"impact_earth", 1, 0.4f, 4},
    [SOUND_IMPACT_FLESH] = {"impact_flesh", 1, 0.6f, 6},
    [SOUND_IMPACT_WATER] = {"impact_water", 1, 0.45f, 4},
    [SOUND_MARK_HURT] = {"mark_hurt", 2, 0.65f, 0},
    [SOUND_MARK_DEATH] = {"mark_death", 1, 0.8f, 0},
    [SOUND_JUMP] = {"jump", 1, 0.25f, 0},
    [SOUND_LAND] = {"land", 1, 0.35f, 0},
    [SOUND_STEP_GRASS] = {"step_grass", 3, 0.2f, 0},
    [SOUND_STEP_STONE] = {"step_stone", 3, 0.22f, 0},
    [SOUND_STEP_SAND] = {"step_sand", 3, 0.2f, 0},
    [SOUND_STEP_WOOD] = {"step_wood", 2, 0.22f, 0},
    [SOUND_STEP_WATER] = {"step_water", 2, 0.22f, 0},
    [SOUND_ARRIVAL] = {"arrival", 1, 0.25f, 0},
    [SOUND_DROPLET] = {"droplet", 1, 0.2f, 2},
    [SOUND_CRITTER_SHRIEK] = {"critter_shriek", 1, 0.7f, 5},
    [SOUND_CRITTER_ALERT] = {"critter_alert", 1, 0.7f, 5, "critter_alert"},
    [SOUND_CRITTER_SPRAY] = {"critter_spray", 1, 0.6f, 5, "critter_spray"},
    [SOUND_CRITTER_DEATH] = {"critter_death", 1, 0.75f, 5, "critter_death"},
    [SOUND_MINOTAUR_ROAR] = {"minotaur_roar", 1, 1, 20, "roar"},
    [SOUND_MINOTAUR_HURT] = {"minotaur_hurt", 1, 0.9f, 14},
    [SOUND_MINOTAUR_SNORT] = {"minotaur_snort", 1, 1, 14, "snort"},
    [SOUND_MINOTAUR_STEP] = {"minotaur_step", 1, 0.7f, 7, "hooves"},
    [SOUND_MINOTAUR_LAND] = {"minotaur_land", 1, 1, 12, "landing"},
    [SOUND_MINOTAUR_DEATH] = {"minotaur_death", 1, 1, 20, "beast_falls"},
    [SOUND_FIREBALL_CHARGE] = {"fireball_charge", 1, 0.7f, 12, "fire_kindles"},
    [SOUND_FIREBALL_THROW] = {"fireball_throw", 1, 0.7f, 12, "fireball"},
    [SOUND_FIREBALL_BURST] = {"fireball_burst", 1, 0.85f, 7, "burst"},
    [SOUND_PROWLER_HOWL] = {"prowler_howl", 1, 0.8f, 16, "pack"},
    [SOUND_PROWLER_SNARL] = {"prowler_snarl", 1, 0.9f, 7, "snarl"},
    [SOUND_PROWLER_BITE] = {"prowler_bite", 1, 0.8f, 5},
    [SOUND_PROWLER_YELP] = {"prowler_yelp", 1, 0.7f, 7},
    [SOUND_PROWLER_DEATH] = {"prowler_death", 1, 0.75f, 7, "prowler_death"},
    [SOUND_STONE_READ] = {"stone_read", 1, 0.6f, 0},
    [SOUND_HERB] = {"herb", 1, 0.5f, 0},
    [SOUND_INFERNO_FAN] = {"inferno_fan", 1, 0.9f, 18, "fan"},
    [SOUND_INFERNO_HEAVE] = {"inferno_heave", 1, 1, 18, "heave"},
    [SOUND_SHOCKWAVE] = {"shockwave", 1, 1, 18, "shockwave"},
    [SOUND_INFERNO_BRACE] = {"inferno_brace", 1, 1, 18, "brace"},
    [SOUND_INFERNO_CRASH] = {"inferno_crash", 1, 1, 18, "crash"},
    [SOUND_CAVE_AIR] = {"cave_air", 1, 0.3f, 0},
    [SOUND_HOWL] = {"howl", 1, 0.5f, 40, "howl"},
    [SOUND_HEAL] = {"heal", 1, 0.35f, 0},
    [SOUND_BALM] = {"balm", 1, 0.7f, 0},
    [SOUND_CHECKPOINT] = {"checkpoint", 1, 0.3f, 0},
    [SOUND_DOOR_LOCKED] = {"door_locked", 1, 0.6f, 0, "locked"},
    [SOUND_DOOR_OPEN] = {"door_open", 1, 0.6f, 0, "door"},
    [SOUND_BARRIER_TOUCH] = {"barrier_touch", 1, 0.6f, 3, "barrier"},
    [SOUND_BARRIER_FALL] = {"barrier_fall", 1, 0.9f, 16, "barrier_falls"},
    [SOUND_VANISH] = {"vanish", 1, 0.8f, 0},
    [SOUND_DIAL_TURN] = {"dial_turn", 1, 0.5f, 0},
    [SOUND_PUZZLE_SOLVED] = {"puzzle_solved", 1, 0.6f, 0},
    [SOUND_CLOCK_TICK] = {"clock_tick", 1, 0.35f, 0},
    [SOUND_SEA] = {"sea", 1, 0.55f, 14},
    [SOUND_WIND] = {"wind", 1, 0.3f, 0},
    [SOUND_TEMPLE_AIR] = {"temple_air", 1, 0.3f, 0},
    [SOUND_FIRE] = {"fire", 1, 0.5f, 2.5f},
    [SOUND_BARRIER_HUM] = {"barrier_hum", 1, 0.4f, 4},
};

enum { LOOP_AIR, LOOP_SEA, LOOP_FIRE, LOOP_BARRIER, LOOP_FIREBALL };

struct Sounds {
    Audio *audio;
    Bank *bank;
    Random random;
    float time;
    float quiet_until[SOUND_COUNT];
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

Sounds *sounds_load(Arena *arena, Audio *audio, const Data *data, Error *error) {
    Sounds *sounds = ARENA_NEW(arena, Sounds, 1);
    *sounds = (Sounds){.audio = audio, .until_howl = 12};
    sounds->bank = bank_load(arena, audio, data, SOUNDS, SOUND_COUNT, error);
    if (!sounds->bank) {
        return NULL;
    }
    bank_muffle(sounds->bank, muffling, &sounds->place);
    return sounds;
}

// Eight pellets, or thirty droplets, make one sound between them.
static void play_spaced(Sounds *sounds, SoundId id, Vec3 position) {
    static const float GAPS[SOUND_COUNT] = {
        [SOUND_MARK_HURT] = 0.5f, [SOUND_HEAL] = 1.2f, [SOUND_DROPLET] = 0.12f};
    if (id != SOUND_NONE && sounds->time >= sounds->quiet_until[id]) {
        sounds->quiet_until[id] = sounds->time + glm_max(GAPS[id], 0.01f);
        bank_play(sounds->bank, id, position);
    }
}

static SoundId sound_of(Event event, const State *state) {
    static const SoundId PLAIN[EVENT_KIND_COUNT] = {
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
        [EVENT_CRITTER_ALERTED] = SOUND_CRITTER_ALERT,
        [EVENT_CRITTER_SPRAYED] = SOUND_CRITTER_SPRAY,
        [EVENT_CRITTER_HURT] = SOUND_CRITTER_SHRIEK,
        [EVENT_CRITTER_DIED] = SOUND_CRITTER_DEATH,
        [EVENT_MINOTAUR_STEPPED] = SOUND_MINOTAUR_STEP,
        [EVENT_MINOTAUR_ROARED] = SOUND_MINOTAUR_ROAR,
        [EVENT_MINOTAUR_WARNED] = SOUND_MINOTAUR_SNORT,
        [EVENT_MINOTAUR_LEAPT] = SOUND_MINOTAUR_ROAR,
        [EVENT_MINOTAUR_LANDED] = SOUND_MINOTAUR_LAND,
        [EVENT_MINOTAUR_HURT] = SOUND_MINOTAUR_HURT,
        [EVENT_MINOTAUR_DIED] = SOUND_MINOTAUR_DEATH,
        [EVENT_FIREBALL_KINDLED] = SOUND_FIREBALL_CHARGE,
        [EVENT_FIREBALL_THROWN] = SOUND_FIREBALL_THROW,
        [EVENT_FIREBALL_BURST] = SOUND_FIREBALL_BURST,
        [EVENT_FAN_KINDLED] = SOUND_INFERNO_FAN,
        [EVENT_STOMP_RAISED] = SOUND_INFERNO_HEAVE,
        [EVENT_STOMPED] = SOUND_SHOCKWAVE,
        [EVENT_CHARGE_BRACED] = SOUND_INFERNO_BRACE,
        [EVENT_CHARGE_CRASHED] = SOUND_INFERNO_CRASH,
        [EVENT_STONE_READ] = SOUND_STONE_READ,
        [EVENT_HERB_TAKEN] = SOUND_HERB,
        [EVENT_PROWLER_ALERTED] = SOUND_PROWLER_HOWL,
        [EVENT_PROWLER_SNARLED] = SOUND_PROWLER_SNARL,
        [EVENT_PROWLER_LUNGED] = SOUND_PROWLER_BITE,
        [EVENT_PROWLER_HURT] = SOUND_PROWLER_YELP,
        [EVENT_PROWLER_DIED] = SOUND_PROWLER_DEATH,
    };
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
        [SURFACE_EYE] = {SOUND_NONE, SOUND_IMPACT_FLESH},
    };
    switch (event.kind) {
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

void sounds_take_events(Sounds *sounds, const State *state, const Events *events) {
    sounds->time += TICK_SECONDS;
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        SoundId id = sound_of(event, state);
        play_spaced(sounds, id, event.position);
        if (id == SOUND_IMPACT_FLESH) {
            play_spaced(sounds, SOUND_HIT_MARKER, event.position);
        }
    }
}

static void keep(Sounds *sounds, int slot, SoundId id, Vec3 position) {
    bank_keep(sounds->bank, slot, id, position);
}

void sounds_keep_wind(Sounds *sounds) {
    keep(sounds, LOOP_AIR, SOUND_WIND, v3(0, 0, 0));
}

static void keep_nearest_fire(Sounds *sounds, const State *state, const Island *island, Vec3 ear) {
    const Fire *nearest = NULL;
    for (const Fire *fire = island->fires; fire < island->fires + island->fire_count; fire++) {
        if ((fire->feature & state->features) &&
            (!nearest ||
             vec3_distance(fire->position, ear) < vec3_distance(nearest->position, ear))) {
            nearest = fire;
        }
    }
    if (nearest) {
        keep(sounds, LOOP_FIRE, SOUND_FIRE, nearest->position);
    }
}

void sounds_keep_ambience(Sounds *sounds, const State *state, const World *world, Ray ear,
                          float seconds) {
    audio_listen(sounds->audio, ear.origin, ear.direction);
    sounds->place = state_place(state, world);
    if (state->fireball_count > 0 && state->phase != PHASE_DEAD) {
        keep(sounds, LOOP_FIREBALL, SOUND_FIRE,
             state->fireballs[state->fireball_count - 1].position);
    }
    if (state->place != PLACE_ISLAND) {
        keep(sounds, LOOP_AIR, state->place == PLACE_CAVE ? SOUND_CAVE_AIR : SOUND_TEMPLE_AIR,
             ear.origin);
        return;
    }
    Vec3 seaward = vec3_normalize(vec3_flat(ear.origin));
    sounds_keep_wind(sounds);
    keep(sounds, LOOP_SEA, SOUND_SEA,
         vec3_along(vec3_flat(ear.origin), seaward, terrain_inland(ear.origin) + 8));
    keep_nearest_fire(sounds, state, &world->island, ear.origin);
    if (state->features & FEATURE_BARRIER) {
        keep(sounds, LOOP_BARRIER, SOUND_BARRIER_HUM, vec3_raised(world->island.treasure, 1.5f));
    }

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
