#include "games/tale/view/effects.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"

#define UP v3(0, 1, 0)
#define LIGHT(red, green, blue)                                                                    \
    {                                                                                              \
        { red, green, blue, 0 }                                                                    \
    }
#define MATTER(red, green, blue, alpha)                                                            \
    {                                                                                              \
        { (red) * (alpha), (green) * (alpha), (blue) * (alpha), alpha }                            \
    }

static const ParticleKind SPARKS = {SPRITE_SPARK,    LIGHT(1, 0.7f, 0.3f), .life = 0.3f,
                                    .radius = 0.07f, .speed = 2.5f,        .scatter = 3,
                                    .gravity = 9};
static const ParticleKind DUST = {SPRITE_SMOKE,    MATTER(0.3f, 0.32f, 0.33f, 0.5f),
                                  .life = 0.7f,    .radius = 0.12f,
                                  .growth = 2.5f,  .speed = 1.2f,
                                  .scatter = 0.4f, .drag = 3,
                                  .spin = 1};
static const ParticleKind CHIPS = {SPRITE_CHIP,   MATTER(0.2f, 0.17f, 0.13f, 1),
                                   .life = 0.6f,  .radius = 0.035f,
                                   .speed = 3,    .scatter = 2,
                                   .gravity = 12, .spin = 12};
static const ParticleKind SPLINTERS = {SPRITE_CHIP,   MATTER(0.55f, 0.42f, 0.26f, 1),
                                       .life = 0.7f,  .radius = 0.05f,
                                       .speed = 3.5f, .scatter = 2.5f,
                                       .gravity = 10, .spin = 20};
static const ParticleKind HOLE = {SPRITE_HOLE, MATTER(0.05f, 0.05f, 0.05f, 0.9f), .life = 14,
                                  .radius = 0.08f, .lies_flat = true};
static const ParticleKind SPLASH = {SPRITE_SPLAT,    MATTER(0.5f, 0.6f, 0.66f, 0.7f),
                                    .life = 0.5f,    .radius = 0.1f,
                                    .growth = 1.5f,  .speed = 3,
                                    .scatter = 0.7f, .gravity = 10,
                                    .spin = 2};
static const ParticleKind RIPPLE = {SPRITE_RING,  LIGHT(0.9f, 0.66f, 0.3f),
                                    .life = 0.5f, .radius = 0.12f,
                                    .growth = 5,  .lies_flat = true};
static const ParticleKind HOT_BLOOD = {SPRITE_SPLAT,    {{0.95f, 0.28f, 0.06f, 0.6f}},
                                       .life = 0.35f,   .radius = 0.13f,
                                       .growth = 1.2f,  .speed = 1.5f,
                                       .scatter = 1.2f, .gravity = 6,
                                       .spin = 3};
static const ParticleKind ICHOR = {SPRITE_SPLAT,    {{0.5f, 0.62f, 0.1f, 0.7f}},
                                   .life = 0.45f,   .radius = 0.08f,
                                   .growth = 1,     .speed = 1.2f,
                                   .scatter = 2.2f, .gravity = 9,
                                   .spin = 3};
static const ParticleKind STAIN = {
    SPRITE_SPLAT, {{0.3f, 0.12f, 0.42f, 0.25f}}, .life = 2.5f, .radius = 0.08f, .lies_flat = true};
static const ParticleKind KICKED_DUST = {SPRITE_SMOKE_THIN, MATTER(0.24f, 0.27f, 0.29f, 0.55f),
                                         .life = 1.1f,      .radius = 0.45f,
                                         .growth = 1.4f,    .speed = 0.7f,
                                         .scatter = 2.2f,   .spread = 0.6f,
                                         .drag = 2,         .spin = 0.6f};
static const ParticleKind BLAST = {SPRITE_FIREBALL, {{0.8f, 0.3f, 0.06f, 0.15f}},
                                   .life = 0.36f,   .radius = 0.3f,
                                   .growth = 1.1f,  .speed = 1.5f,
                                   .scatter = 9,    .spread = 0.3f,
                                   .gravity = -5,   .drag = 6,
                                   .spin = 3};
static const ParticleKind FLASH = {SPRITE_FLASH_WIDE, LIGHT(1, 0.75f, 0.4f), .life = 0.14f,
                                   .radius = 0.8f,    .growth = 0.8f,        .spin = 1};
static const ParticleKind SOOT = {SPRITE_SMOKE,    MATTER(0.05f, 0.04f, 0.04f, 0.55f),
                                  .life = 1.1f,    .radius = 0.4f,
                                  .growth = 1.2f,  .speed = 1,
                                  .scatter = 3,    .gravity = -2.5f,
                                  .drag = 3,       .spin = 1,
                                  .fade_in = 0.25f};
static const ParticleKind CINDERS = {
    SPRITE_SPARK,  LIGHT(1, 0.55f, 0.15f), .life = 0.7f, .radius = 0.09f,
    .speed = 2.5f, .scatter = 8,           .gravity = 9, .drag = 1};
static const ParticleKind SCORCH = {SPRITE_DISC, MATTER(0.02f, 0.02f, 0.02f, 0.75f), .life = 9,
                                    .radius = 0.7f, .lies_flat = true};
static const ParticleKind EMBERS = {
    SPRITE_SPARK, LIGHT(1, 0.42f, 0.1f), .life = 1.2f,   .radius = 0.08f,
    .speed = 1,   .scatter = 0.9f,       .spread = 0.4f, .gravity = -0.5f};
static const ParticleKind BODY_SMOKE = {SPRITE_SMOKE,    MATTER(0.07f, 0.075f, 0.09f, 0.5f),
                                        .life = 2,       .radius = 0.5f,
                                        .growth = 1.3f,  .speed = 0.8f,
                                        .scatter = 0.3f, .spread = 0.8f,
                                        .spin = 0.5f,    .fade_in = 0.3f};
static const ParticleKind BREATH = {SPRITE_SMOKE_THIN, MATTER(0.6f, 0.62f, 0.66f, 0.45f),
                                    .life = 0.7f,      .radius = 0.1f,
                                    .growth = 4,       .speed = 3,
                                    .scatter = 0.7f,   .drag = 2.5f,
                                    .spin = 1};
static const ParticleKind FLAME = {SPRITE_FLAME,    LIGHT(0.9f, 0.4f, 0.1f), .life = 0.55f,
                                   .radius = 0.42f, .growth = -0.5f,         .speed = 1.1f,
                                   .scatter = 0.2f, .spread = 0.18f,         .fade_in = 0.2f};
static const ParticleKind MANE_OF_FIRE = {SPRITE_FLAME_TALL, {{0.9f, 0.34f, 0.06f, 0.05f}},
                                          .life = 0.6f,      .radius = 0.8f,
                                          .growth = -0.5f,   .speed = 2,
                                          .scatter = 0.4f,   .spread = 0.55f,
                                          .fade_in = 0.25f};
static const ParticleKind FIRE_TRAIL = {
    SPRITE_FIREBALL, LIGHT(0.8f, 0.25f, 0.05f), .life = 0.28f,   .radius = 0.36f,
    .growth = -0.7f, .scatter = 0.8f,           .spread = 0.12f, .spin = 4};
static const ParticleKind GLIMMER = {SPRITE_TWINKLE,  LIGHT(1, 0.8f, 0.5f), .life = 1.3f,
                                     .radius = 0.15f, .speed = 0.4f,        .scatter = 0.2f,
                                     .fade_in = 0.4f};
static const ParticleKind SHARDS = {
    SPRITE_TWINKLE, LIGHT(1, 0.82f, 0.5f), .life = 1.8f,    .radius = 0.08f, .speed = 1,
    .scatter = 3,   .spread = 3,           .gravity = 1.5f, .spin = 3};
static const ParticleKind GOLD_MOTES = {SPRITE_TWINKLE,  LIGHT(1, 0.7f, 0.25f), .life = 1.8f,
                                        .radius = 0.05f, .speed = 0.25f,        .scatter = 0.2f,
                                        .spread = 0.7f,  .fade_in = 0.3f};
static const ParticleKind ROSE_MOTES = {SPRITE_GLOW,     LIGHT(1, 0.45f, 0.6f), .life = 1,
                                        .radius = 0.05f, .speed = 1.2f,         .spread = 1.2f,
                                        .fade_in = 0.2f};
static const ParticleKind ASHES = {SPRITE_SPARK,  {{1, 0.55f, 0.18f, 0.6f}},
                                   .life = 2,     .radius = 0.13f,
                                   .speed = 2.5f, .scatter = 1,
                                   .spread = 9,   .fade_in = 0.2f};
static const ParticleKind MELTING = {SPRITE_SMOKE_THIN, MATTER(0.4f, 0.5f, 0.58f, 0.5f),
                                     .life = 3.5f,      .radius = 2.2f,
                                     .growth = 0.7f,    .speed = 1.6f,
                                     .scatter = 0.8f,   .spread = 7,
                                     .spin = 0.3f,      .fade_in = 0.3f};

static void emit(Effects *effects, const ParticleKind *kind, float count, Event event) {
    particles_emit(&effects->particles, kind, count, event.position, event.direction);
}

static void emit_upward(Effects *effects, const ParticleKind *kind, float count, Vec3 position) {
    particles_emit(&effects->particles, kind, count, position, UP);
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
        [SURFACE_EYE] = {{&ICHOR, &ICHOR}},
    };
    for (int i = 0; i < 3 && DEBRIS[event.surface].kinds[i]; i++) {
        emit(effects, DEBRIS[event.surface].kinds[i], 1, event);
    }
    if (event.surface == SURFACE_HIDE || event.surface == SURFACE_EYE) {
        effects->hit_marker = 1;
        effects->minotaur_flush = event.surface == SURFACE_HIDE;
    }
}

// The solids of trunks and rocks only roughly follow what is drawn, and a hole in one would float.
static bool takes_marks(const TaleState *state, Event event) {
    bool is_soil = event.surface == SURFACE_EARTH || event.surface == SURFACE_SAND;
    bool is_floor = state->place == PLACE_CAVE && event.direction.y > 0.9f;
    return is_soil ||
           (event.surface == SURFACE_STONE && (state->place == PLACE_TEMPLE || is_floor));
}

static void add_tracer(Effects *effects, Vec3 end) {
    if (effects->tracer_count < EFFECTS_TRACERS) {
        effects->tracers[effects->tracer_count++] = end;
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

static void shake_from(Effects *effects, const TaleState *state, Vec3 source, float reach) {
    effects->quake =
        glm_max(effects->quake, ramp(reach, 0, vec3_distance(source, state->mark.feet)));
}

static void take_marks_event(Effects *effects, const TaleState *state, Event event) {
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
        add_tracer(effects, event.position);
        emit(effects, &HOLE, takes_marks(state, event), event);
        break;
    case EVENT_PELLET_SPENT:
        add_tracer(effects, event.position);
        break;
    case EVENT_MARK_HURT:
        add_wound(effects, event.direction);
        effects->quake = glm_max(effects->quake, 0.45f);
        break;
    case EVENT_HEALING:
        effects->healing = 1;
        emit_upward(effects, &ROSE_MOTES, 0.6f, event.position);
        break;
    case EVENT_HERB_TAKEN:
        effects->healing = 1;
        emit_upward(effects, &ROSE_MOTES, 24, event.position);
        break;
    case EVENT_STONE_READ:
        emit_upward(effects, &GOLD_MOTES, 20, vec3_raised(event.position, 0.8f));
        break;
    case EVENT_DOOR_LOCKED:
        effects->locked_door = 1;
        break;
    case EVENT_BALM_TAKEN:
        effects->transfiguring = 1;
        emit_upward(effects, &GOLD_MOTES, 80, vec3_raised(event.position, 1.5f));
        break;
    case EVENT_TEMPLE_VANISHED:
        effects->temple_remains = 1;
        break;
    case EVENT_BARRIER_TOUCHED:
        event.direction = flat_direction_to(event.position, state->mark.feet);
        emit(effects, &RIPPLE, 3, event);
        break;
    default:
        break;
    }
}

static void take_enemies_event(Effects *effects, const TaleState *state, Event event) {
    switch (event.kind) {
    case EVENT_CRITTER_DIED:
        effects->kill_marker = 1;
        effects->stillness = 0.2f;
        emit_upward(effects, &ICHOR, 24, event.position);
        break;
    case EVENT_PROWLER_DIED:
        effects->kill_marker = 1;
        effects->stillness = 0.25f;
        emit_upward(effects, &HOT_BLOOD, 12, event.position);
        break;
    case EVENT_PROWLER_LUNGED:
        emit_upward(effects, &KICKED_DUST, 1, event.position);
        break;
    case EVENT_DROPLET_LANDED:
        emit(effects, &STAIN, 1, event);
        break;
    case EVENT_MINOTAUR_STEPPED:
        emit_upward(effects, &KICKED_DUST, 0.7f, event.position);
        effects->quake = glm_max(
            effects->quake, 0.4f * ramp(22, 4, vec3_distance(event.position, state->mark.feet)));
        break;
    case EVENT_MINOTAUR_ROARED:
        shake_from(effects, state, event.position, 50);
        break;
    case EVENT_CHARGE_CRASHED:
        emit_upward(effects, &CHIPS, 60, vec3_raised(event.position, 2));
        emit_upward(effects, &KICKED_DUST, 10, event.position);
        shake_from(effects, state, event.position, 60);
        break;
    case EVENT_STOMPED:
    case EVENT_MINOTAUR_LANDED:
        emit_upward(effects, &KICKED_DUST, 10, event.position);
        shake_from(effects, state, event.position, 40);
        break;
    case EVENT_MINOTAUR_DIED:
        effects->kill_marker = effects->stillness = 1;
        emit_upward(effects, &EMBERS, 60, event.position);
        break;
    case EVENT_BARRIER_FELL:
        effects->barrier_remains = 1;
        emit_upward(effects, &SHARDS, 220, vec3_raised(event.position, 2.5f));
        break;
    case EVENT_FIREBALL_BURST:
        effects->blast = 1;
        effects->blast_position = vec3_along(event.position, event.direction, 0.6f);
        emit(effects, &SOOT, 3, event);
        emit(effects, &BLAST, 10, event);
        emit(effects, &FLASH, 1, event);
        emit(effects, &CINDERS, 30, event);
        emit(effects, &SCORCH, event.direction.y > 0.7f && event.surface != SURFACE_WATER, event);
        shake_from(effects, state, event.position, 9);
        break;
    default:
        break;
    }
}

void effects_take_events(Effects *effects, const TaleState *state, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        take_marks_event(effects, state, events->items[i]);
        take_enemies_event(effects, state, events->items[i]);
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
        {&effects->stillness, 0.3f},       {&effects->transfiguring, 2.2f},
    };
    for (int i = 0; i < COUNT_OF(FADES); i++) {
        *FADES[i].strength = approach(*FADES[i].strength, 0, seconds / FADES[i].lasts);
    }
    for (int i = 0; i < EFFECTS_WOUNDS; i++) {
        effects->wounds[i].strength = approach(effects->wounds[i].strength, 0, seconds / 1.2f);
    }
    particles_advance(&effects->particles, seconds);
}

void effects_feed_island(Effects *effects, const TaleWorld *world, int features, Vec3 eye,
                         float seconds) {
    const Island *island = &world->island;
    for (const Fire *fire = island->fires; fire < island->fires + island->fire_count; fire++) {
        if ((fire->feature & features) && vec3_distance(fire->position, eye) < 70) {
            emit_upward(effects, &FLAME, 16 * seconds, vec3_raised(fire->position, 0.2f));
            emit_upward(effects, &EMBERS, 3 * seconds, fire->position);
        }
    }
    if ((features & FEATURE_TREASURE) && vec3_distance(island->treasure, eye) < 60) {
        Random *random = &effects->particles.random;
        Vec3 outward = direction_of(random_between(random, -PI / 2, PI / 2), 0);
        Vec3 on_barrier = vec3_along(island->treasure, outward, ISLAND_BARRIER_RADIUS);
        on_barrier.y += random_between(random, 0, 4);
        emit_upward(effects, &GLIMMER, features & FEATURE_BARRIER ? 14 * seconds : 0, on_barrier);
        emit_upward(effects, &GOLD_MOTES, 6 * seconds, vec3_raised(island->treasure, 1.5f));
    }
    if (effects->temple_remains > 0.2f) {
        Vec3 middle = vec3_raised(terrain_ground(&island->terrain, TERRAIN_TEMPLE), 4);
        emit_upward(effects, &MELTING, 5 * seconds, middle);
        for (int across = -8; across <= 8; across++) {
            Vec3 foot = vec3_add(island->temple_door,
                                 vec3_turned(v3((float)across, 0, 2.5f), island->temple_yaw));
            foot = terrain_ground(&island->terrain, foot);
            emit_upward(effects, &KICKED_DUST, 1.5f * seconds, foot);
            emit_upward(effects, &EMBERS, 14 * seconds, foot);
        }
        effects->quake = glm_max(effects->quake, 0.4f);
        emit_upward(effects, &ASHES, 300 * seconds, middle);
    }
}

// The flames rise from the hit spheres of his upper body, so they follow him when he stoops.
static void feed_mane(Effects *effects, const Rig *rig, const Minotaur *minotaur, float seconds) {
    Pose pose;
    pose_compute(&pose, &rig->model, &minotaur->animator);
    for (int i = 0; i < rig->sphere_count; i++) {
        Sphere part = rig_sphere(rig, &pose, i);
        Vec3 top = vec3_raised(vec3_turned(part.centre, minotaur->yaw), part.radius + 0.1f);
        if (rig->spheres[i].sphere.centre.y > 3.8f && part.radius > 0.45f) {
            emit_upward(effects, &MANE_OF_FIRE, 26 * part.radius * seconds,
                        vec3_add(minotaur->feet, top));
        }
    }
}

void effects_feed_minotaur(Effects *effects, const TaleWorld *world, const Minotaur *minotaur,
                           float seconds) {
    Vec3 ahead = direction_of(minotaur->yaw, 0);
    if (minotaur->mode == MINOTAUR_DEAD) {
        float lying =
            minotaur->mode_time - rig_seconds(minotaur_rig(minotaur, world), MINOTAUR_CLIP_DEATH);
        Vec3 body = vec3_raised(vec3_along(minotaur->feet, ahead, 1.2f), 0.6f);
        emit_upward(effects, &BODY_SMOKE, lying < 4 ? 9 * seconds : 0, body);
        emit_upward(effects, &EMBERS, lying < 4 ? 40 * seconds : 0, body);
        return;
    }
    float size = minotaur->form == FORM_INFERNO ? INFERNO_SIZE : 1;
    Vec3 shoulders = vec3_along(vec3_raised(minotaur->feet, 3.1f * size), ahead, -0.6f);
    if (minotaur->form == FORM_INFERNO && minotaur->mode != INFERNO_STUN) {
        feed_mane(effects, minotaur_rig(minotaur, world), minotaur, seconds);
    }
    emit_upward(effects, &KICKED_DUST, minotaur->mode == INFERNO_CHARGE ? 10 * seconds : 0,
                minotaur->feet);
    emit_upward(effects, &BODY_SMOKE, minotaur->form == FORM_INFERNO ? 0 : 6 * seconds, shoulders);
    emit_upward(effects, &EMBERS, 7 * seconds, shoulders);
    if (minotaur->gesture == GESTURE_PAW || minotaur->mode == INFERNO_BRACE) {
        Vec3 snout = vec3_along(vec3_raised(minotaur->feet, 2.5f * size), ahead, 1.5f * size);
        particles_emit(&effects->particles, &BREATH, 22 * seconds, snout,
                       direction_of(minotaur->yaw, -0.8f));
        emit_upward(effects, &KICKED_DUST, 6 * seconds, minotaur->feet);
    }
}

void effects_feed_play(Effects *effects, const TaleWorld *world, const TaleState *state,
                       float seconds) {
    for (int i = 0; i < state->fireball_count && state->phase == PHASE_PLAY; i++) {
        emit_upward(effects, &FIRE_TRAIL, 34 * seconds, state->fireballs[i].position);
        emit_upward(effects, &EMBERS, 14 * seconds, state->fireballs[i].position);
    }
    if (state->place == PLACE_ISLAND) {
        effects_feed_island(effects, world, state->features, mark_eye(&state->mark), seconds);
        if (state->features & FEATURE_TREASURE) {
            effects_feed_minotaur(effects, world, &state->minotaur, seconds);
        }
    } else if (state->place == PLACE_CAVE) {
        effects_feed_minotaur(effects, world, &state->inferno, seconds);
        emit_upward(effects, &GOLD_MOTES, 6 * seconds, vec3_raised(world->cave.altar, 1.5f));
    } else if (!state->has_balm) {
        emit_upward(effects, &GOLD_MOTES, 10 * seconds,
                    vec3_raised(temple_centre(world->temple.balm), 1.5f));
    }
}
