#include "games/tale/view/effects.h"

#include "games/tale/view/particle_kinds.h"

#define UP v3(0, 1, 0)

static void emit(Effects *effects, const ParticleKind *kind, float count, Event event) {
    particles_emit(&effects->particles, kind, count, event.position, event.direction);
}

void effects_emit_upward(Effects *effects, const ParticleKind *kind, float count, Vec3 position) {
    particles_emit(&effects->particles, kind, count, position, UP);
}

// And not an echo's, or another player's.
static bool is_own(Event event) {
    return event.actor <= 0;
}

static void show_pellet(Effects *effects, Event event) {
    static const struct {
        const ParticleKind *kinds[3];
    } DEBRIS[SURFACE_COUNT] = {
        [SURFACE_EARTH] = {{&DUST, &CHIPS, &CHIPS}},
        [SURFACE_SAND] = {{&DUST, &DUST}},
        [SURFACE_STONE] = {{&DUST, &SPARKS, &SPARKS}},
        [SURFACE_WOOD] = {{&DUST, &SPLINTERS, &SPLINTERS}},
        [SURFACE_WATER] = {{&SPLASH, &SPLASH}},
        [SURFACE_BARRIER] = {{&RIPPLE}},
        [SURFACE_HIDE] = {{&HOT_BLOOD, &SPARKS, &SPARKS}},
        [SURFACE_ICE] = {{&GLINTS, &GLINTS, &GLINTS}},
        [SURFACE_EYE] = {{&ICHOR, &ICHOR}},
    };
    for (int i = 0; i < 3 && DEBRIS[event.surface].kinds[i]; i++) {
        emit(effects, DEBRIS[event.surface].kinds[i], 1, event);
    }
    if (event.surface == SURFACE_HIDE || event.surface == SURFACE_EYE) {
        effects->hit_marker = is_own(event) ? 1 : effects->hit_marker;
        effects->minotaur_flush = event.surface == SURFACE_HIDE;
    }
}

// The solids of trunks and rocks only roughly follow what is drawn, and a hole in one would float.
static bool takes_marks(const Level *level, Event event) {
    bool is_soil = event.surface == SURFACE_EARTH || event.surface == SURFACE_SAND;
    bool is_floor = level->cave && event.direction.y > 0.9f;
    bool is_clear = solids_clearance(&level->solids, event.position) > 0.1f;
    return is_soil || (event.surface == SURFACE_STONE && is_clear && (level->temple || is_floor));
}

static void add_tracer(Effects *effects, Event event) {
    if (is_own(event) && effects->tracer_count < EFFECTS_TRACERS) {
        effects->tracers[effects->tracer_count++] = event.position;
    }
}

// A wound from about the same way renews the old one's arc; otherwise the faintest gives way.
static void add_wound(Effects *effects, Vec3 toward_source) {
    float bearing = yaw_to(v3(0, 0, 0), toward_source);
    Wound *slot = effects->wounds;
    for (Wound *wound = effects->wounds; wound < effects->wounds + EFFECTS_WOUNDS; wound++) {
        if (wound->strength > 0 && fabsf(angle_wrap(wound->bearing - bearing)) < 25 * DEGREES) {
            slot = wound;
            break;
        }
        slot = wound->strength < slot->strength ? wound : slot;
    }
    *slot = (Wound){1, bearing};
}

void effects_shake_from(Effects *effects, const TaleState *state, Vec3 source, float reach) {
    effects->quake =
        glm_max(effects->quake, ramp(reach, 0, vec3_distance(source, state->marks->feet)));
}

static void show_rockfall(Effects *effects, const TaleState *state, Vec3 position) {
    for (int i = 0; i < 24; i++) {
        particles_emit(&effects->particles, &GRIT, 1, position,
                       vec3_scale(direction_of(2.4f * (float)i, 0.9f), 3));
    }
    effects_emit_upward(effects, &KICKED_DUST, 8, position);
    effects_shake_from(effects, state, position, 18);
}

void effects_take_event(Effects *effects, const TaleState *state, const Level *level, Event event) {
    switch (event.kind) {
    case EVENT_ARRIVED:
        *effects = (Effects){.particles.random = effects->particles.random, .arrival = 1};
        break;
    case EVENT_CHECKPOINT:
        effects->checkpoint = 1;
        break;
    case EVENT_LANDED:
        effects->landing = 1;
        break;
    case EVENT_FIRED:
        effects->muzzle_flash = effects->recoil = 1;
        effects->tracer_count = 0;
        break;
    case EVENT_PELLET_HIT:
        show_pellet(effects, event);
        add_tracer(effects, event);
        emit(effects, &HOLE, takes_marks(level, event), event);
        break;
    case EVENT_PELLET_SPENT:
        add_tracer(effects, event);
        break;
    case EVENT_MARK_HURT:
        add_wound(effects, event.direction);
        effects->quake = glm_max(effects->quake, 0.45f);
        break;
    case EVENT_HEALING:
        effects->healing = 1;
        effects_emit_upward(effects, &ROSE_MOTES, 0.6f, event.position);
        break;
    case EVENT_HERB_TAKEN:
        effects->healing = 1;
        effects_emit_upward(effects, &ROSE_MOTES, 24, event.position);
        break;
    case EVENT_STONE_READ:
        effects_emit_upward(effects, &GOLD_MOTES, 20, vec3_raised(event.position, 0.8f));
        break;
    case EVENT_DOOR_LOCKED:
        effects->locked_door = is_own(event) ? 1 : effects->locked_door;
        break;
    case EVENT_BALM_TAKEN:
        effects->transfiguring = 1;
        effects_emit_upward(effects, &GOLD_MOTES, 80, vec3_raised(event.position, 1.5f));
        break;
    case EVENT_TEMPLE_VANISHED:
        effects->temple_remains = 1;
        break;
    case EVENT_BARRIER_TOUCHED:
        event.direction = flat_direction_to(event.position, state->marks->feet);
        emit(effects, &RIPPLE, 3, event);
        break;
    case EVENT_GATE_SLAMMED:
        effects_emit_upward(effects, &KICKED_DUST, 6, event.position);
        effects_shake_from(effects, state, event.position, 12);
        break;
    case EVENT_ROCK_FELL:
        show_rockfall(effects, state, event.position);
        break;
    case EVENT_ICE_BROKE:
        effects_emit_upward(effects, &SPRAY_OF_ICE, 22, event.position);
        break;
    case EVENT_PLUNGED:
        effects_emit_upward(effects, &SPRAY_OF_ICE, 60, vec3_raised(event.position, 1.4f));
        break;
    case EVENT_FLAME_TAKEN:
        effects_emit_upward(effects, &EMBERS, 14, event.position);
        break;
    case EVENT_FLAME_GUTTERED:
        effects_emit_upward(effects, &BODY_SMOKE, 3, event.position);
        break;
    case EVENT_URN_BROKE:
        effects_emit_upward(effects, &SHERDS, 30, event.position);
        effects_emit_upward(effects, &KICKED_DUST, 2, event.position);
        break;
    case EVENT_DROPLET_LANDED:
        emit(effects, &STAIN, 1, event);
        break;
    case EVENT_BARRIER_FELL:
        effects->barrier_remains = 1;
        effects->fallen_barrier = event.position;
        effects_emit_upward(effects, &SHARDS, 220, vec3_raised(event.position, 2.5f));
        break;
    case EVENT_FIREBALL_BURST:
        effects->blast = 1;
        effects->blast_position = vec3_along(event.position, event.direction, 0.6f);
        emit(effects, &SOOT, 3, event);
        emit(effects, &BLAST, 10, event);
        emit(effects, &FLASH, 1, event);
        emit(effects, &CINDERS, 30, event);
        emit(effects, &SCORCH, event.direction.y > 0.7f && event.surface != SURFACE_WATER, event);
        effects_shake_from(effects, state, event.position, 9);
        break;
    default:
        break;
    }
}

void effects_advance(Effects *effects, float seconds) {
    const struct {
        float *strength;
        float lasts;
    } FADES[] = {
        {&effects->muzzle_flash, 0.16f},   {&effects->recoil, 0.35f},
        {&effects->quake, 0.9f},           {&effects->landing, 0.35f},
        {&effects->hit_marker, 0.3f},      {&effects->kill_marker, 0.6f},
        {&effects->minotaur_flush, 0.15f}, {&effects->healing, 0.6f},
        {&effects->checkpoint, 3},         {&effects->arrival, 0.7f},
        {&effects->locked_door, 2},        {&effects->temple_remains, 5},
        {&effects->barrier_remains, 1.2f}, {&effects->blast, 0.5f},
        {&effects->transfiguring, 2.2f},
    };
    for (int i = 0; i < COUNT_OF(FADES); i++) {
        *FADES[i].strength = approach(*FADES[i].strength, 0, seconds / FADES[i].lasts);
    }
    for (int i = 0; i < EFFECTS_WOUNDS; i++) {
        effects->wounds[i].strength = approach(effects->wounds[i].strength, 0, seconds / 1.2f);
    }
    particles_advance(&effects->particles, seconds);
}
