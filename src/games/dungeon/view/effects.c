#include "games/dungeon/view/effects.h"

#include "games/dungeon/rules/fates.h"

#define UP v3(0, 1, 0)

static const ParticleKind GOLD = {
    SPRITE_TWINKLE, {{1, 0.85f, 0.25f, 0.7f}}, .life = 0.6f,   .radius = 0.28f,
    .speed = 2.6f,  .scatter = 1.3f,           .spread = 0.2f, .drag = 1.5f,
    .spin = 4};
static const ParticleKind AZURE = {SPRITE_TWINKLE, {{0.3f, 0.95f, 1, 0.8f}},
                                   .life = 0.8f,   .radius = 0.35f,
                                   .speed = 2,     .scatter = 5,
                                   .drag = 2.5f,   .spin = 4};
static const ParticleKind ROSE = {
    SPRITE_TWINKLE, {{1, 0.35f, 0.5f, 0.9f}}, .life = 0.8f, .radius = 0.32f,
    .speed = 2.5f,  .scatter = 2.5f,          .drag = 2,    .spin = 4};
static const ParticleKind WAVE = {SPRITE_RING,    {{0.7f, 1, 1, 0.7f}}, .life = 0.45f,
                                  .radius = 0.5f, .growth = 6,          .lies_flat = true};
static const ParticleKind PUFF = {SPRITE_SMOKE,   {{0.9f, 0.9f, 0.9f, 0.9f}},
                                  .life = 0.4f,   .radius = 0.28f,
                                  .growth = 0.8f, .speed = 1,
                                  .scatter = 8,   .spread = 0.4f,
                                  .drag = 4,      .spin = 1};
static const ParticleKind DUST = {SPRITE_SMOKE_THIN, {{0.6f, 0.6f, 0.58f, 0.6f}},
                                  .life = 0.4f,      .radius = 0.16f,
                                  .growth = 1.4f,    .speed = 0.7f,
                                  .scatter = 0.5f,   .drag = 2,
                                  .spin = 1};
static const ParticleKind STEAM = {SPRITE_SMOKE,    {{1, 1, 1, 0.95f}}, .life = 0.5f,
                                   .radius = 0.13f, .growth = 1.6f,     .speed = 2.4f,
                                   .scatter = 0.3f, .drag = 3,          .spin = 2};
static const ParticleKind SHREDS = {SPRITE_CHIP,   {{0.95f, 0.15f, 0.25f, 1}},
                                    .life = 0.6f,  .radius = 0.14f,
                                    .speed = 3,    .scatter = 4,
                                    .gravity = 12, .spin = 9};
static const ParticleKind SPRAY = {SPRITE_DISC,    {{0.85f, 0.95f, 1, 0.95f}},
                                   .life = 0.45f,  .radius = 0.09f,
                                   .speed = 4,     .scatter = 2.2f,
                                   .spread = 0.3f, .gravity = 16};
static const ParticleKind MINT = {
    SPRITE_TWINKLE, {{0.4f, 1, 0.5f, 1}}, .life = 0.6f, .radius = 0.3f,
    .speed = 2.5f,  .scatter = 4,         .drag = 2.5f, .spin = 4};
#define CONFETTI(red, green, blue)                                                                 \
    {                                                                                              \
        SPRITE_TWINKLE, {{red, green, blue, 1}}, .life = 2, .radius = 0.2f, .speed = -0.6f,        \
                                                 .scatter = 0.8f, .spread = 2.6f, .gravity = 1.2f, \
                                                 .drag = 1, .spin = 5, .fade_in = 0.15f            \
    }
static const ParticleKind CONFETTIS[] = {CONFETTI(1, 0.25f, 0.3f), CONFETTI(1, 0.85f, 0.1f),
                                         CONFETTI(0.2f, 0.6f, 1), CONFETTI(0.3f, 0.9f, 0.3f)};

// Petals, snow and blown sand.
static const struct {
    ParticleKind kind;
    float rate; // a second
    Vec3 wind;
} WEATHER[THEME_COUNT] = {
    {{SPRITE_CHIP,
      {{1, 0.78f, 0.86f, 1}},
      .life = 4,
      .radius = 0.09f,
      .speed = 1.2f,
      .scatter = 0.5f,
      .spread = 14,
      .spin = 3,
      .fade_in = 0.15f},
     22,
     {{0.8f, -0.5f, 0.3f}}},
    {{SPRITE_DISC,
      {{1, 1, 1, 1}},
      .life = 3.5f,
      .radius = 0.075f,
      .speed = 1.5f,
      .scatter = 0.5f,
      .spread = 14,
      .fade_in = 0.15f},
     110,
     {{0.3f, -0.9f, 0.1f}}},
    {{SPRITE_DISC,
      {{0.9f, 0.82f, 0.6f, 0.8f}},
      .life = 2,
      .radius = 0.04f,
      .speed = 5,
      .scatter = 0.8f,
      .spread = 14,
      .fade_in = 0.2f},
     60,
     {{1, -0.1f, 0.3f}}},
};

static const struct {
    const ParticleKind *kind;
    float count, height;
    bool waves;
} BURSTS[DUNGEON_EVENT_COUNT] = {
    [EVENT_STEP] = {&DUST, 1, 0.15f},
    [EVENT_SKID] = {&DUST, 4, 0.15f},
    [EVENT_BUMP] = {&PUFF, 3, 0.8f},
    [EVENT_COIN] = {&GOLD, 6, 0.8f},
    [EVENT_GEM] = {&AZURE, 36, 0.9f, true},
    [EVENT_KEY] = {&GOLD, 36, 0.9f, true},
    [EVENT_HEART] = {&ROSE, 20, 0.9f},
    [EVENT_TELEPORT] = {&AZURE, 20, 0.6f, true},
    [EVENT_HURT] = {&ROSE, 14, 1},
    [EVENT_KILL] = {&PUFF, 12, 0.8f, true},
    [EVENT_WON] = {&GOLD, 40, 1, true},
    [EVENT_LOOP] = {&GOLD, 16, 0.6f},
    [EVENT_LASSOED] = {&GOLD, 2, 0.8f},
    [EVENT_TIED] = {&PUFF, 5, 0.7f},
    [EVENT_HELPING] = {&GOLD, 20, 0.8f, true},
    [EVENT_POP] = {&MINT, 10, 0.6f},
    [EVENT_RACING] = {&GOLD, 20, 0.5f},
    [EVENT_HOP] = {&DUST, 3, 0.15f},
    [EVENT_LAND] = {&DUST, 5, 0.15f},
    [EVENT_WADE] = {&SPRAY, 12, 0.1f},
    [EVENT_SWEPT] = {&PUFF, 6, 0.5f},
    [EVENT_SPRUNG] = {&PUFF, 5, 0.3f, true},
    [EVENT_TRIP] = {&PUFF, 3, 0.4f},
    [EVENT_UNTIED] = {&SHREDS, 14, 0.6f},
};

static void pop_up(DungeonEffects *effects, Vec3 feet, float height, int amount) {
    effects->popups[effects->next_popup++ % MOST_POPUPS] =
        (Popup){vec3_raised(feet, height), amount, 1};
}

void dungeon_effects_take_events(DungeonEffects *effects, const DungeonWorld *world,
                                 const Events *events) {
    haul_take_events(&effects->haul, events);
    for (const Event *item = events->items; item < events->items + events->count; item++) {
        Vec3 place = on_ground(world, item->position);
        effects->strengths[item->kind] = 1;
        effects->actors[item->kind] = item->actor;
        if (BURSTS[item->kind].kind) {
            particles_emit(&effects->particles, BURSTS[item->kind].kind, BURSTS[item->kind].count,
                           vec3_raised(place, BURSTS[item->kind].height), UP);
        }
        particles_emit(&effects->particles, &WAVE, BURSTS[item->kind].waves,
                       vec3_raised(place, 0.3f), UP);
        if ((item->kind == EVENT_LOOP || item->kind == EVENT_BOSS_SPILLS) && item->amount > 0) {
            effects->haul_total = item->amount;
        }
        if (item->kind == EVENT_SPOTTED || item->kind == EVENT_WOKEN) {
            pop_up(effects, place, item->kind == EVENT_WOKEN ? 1.6f : 2.2f, 0);
        } else if ((item->kind == EVENT_KILL || item->kind == EVENT_BOSS_HIT) && item->amount > 0) {
            pop_up(effects, place, 4.2f, item->amount);
        } else if (item->kind == EVENT_POP) {
            pop_up(effects, place, 2.6f, dozer_points(&world->tuning, item->amount));
        }
    }
}

void dungeon_effects_advance(DungeonEffects *effects, float seconds) {
    particles_advance(&effects->particles, seconds);
    lasso_view_advance(&effects->lasso, seconds);
    int arrived = haul_advance(&effects->haul, seconds);
    effects->arrived += arrived;
    if (arrived > 0) {
        effects->strengths[EVENT_COIN] = effects->strengths[EVENT_LASSOED] = 1;
    }
    for (int kind = 0; kind < DUNGEON_EVENT_COUNT; kind++) {
        bool is_read = kind == EVENT_HUNT || kind == EVENT_KEY || kind == EVENT_HELPING ||
                       kind == EVENT_BOSS_SLIPS; // as words on the screen
        float lasts = is_read ? 2.2f : 0.8f;
        effects->strengths[kind] = approach(effects->strengths[kind], 0, seconds / lasts);
    }
    for (Popup *popup = effects->popups; popup < effects->popups + MOST_POPUPS; popup++) {
        popup->strength = approach(popup->strength, 0, seconds / (popup->amount ? 1.2f : 0.6f));
    }
}

// A tied monster fumes.
static void let_off_steam(DungeonEffects *effects, const DungeonState *state,
                          const DungeonWorld *world) {
    for (int i = 0; i < state->monster_count && state->tick % 6 == 0; i++) {
        const Monster *monster = &state->monsters[i];
        for (int ear = -1; ear <= 1 && monster->mode == MONSTER_TIED && state->tick % 30 < 18;
             ear += 2) {
            Vec3 out = direction_of(monster->body.yaw + (float)ear * PI / 2, 0.7f);
            particles_emit(
                &effects->particles, &STEAM, 1,
                vec3_along(on_ground(world, vec3_raised(monster->body.feet, 0.8f)), out, 0.6f),
                out);
        }
    }
}

static void leave_wake(DungeonEffects *effects, const DungeonState *state, const Hero *hero,
                       const DungeonWorld *world) {
    Vec3 feet = on_ground(world, hero_shown_at(hero));
    if (hero->is_racing && state->phase == DUNGEON_PLAYING) {
        particles_emit(&effects->particles, &GOLD, 0.07f * vec3_norm(hero->velocity),
                       vec3_raised(feet, 0.2f), v3(0, 0.3f, 0));
    }
    if (hero->warp_time > 0) {
        particles_emit(&effects->particles, &GOLD, 1, vec3_raised(feet, 2.2f), v3(0, 0, 0));
    }
}

void dungeon_effects_feed(DungeonEffects *effects, const DungeonState *state, const Hero *hero,
                          const DungeonWorld *world) {
    Theme theme = world->map.theme;
    Vec3 feet = on_ground(world, hero_shown_at(hero));
    particles_emit(&effects->particles, &WEATHER[theme].kind, WEATHER[theme].rate * TICK_SECONDS,
                   vec3_raised(feet, 2.5f), WEATHER[theme].wind);
    particles_emit(&effects->particles, &GOLD, 2 * (float)effects->arrived, vec3_raised(feet, 1.3f),
                   UP);
    effects->arrived = 0;
    for (int i = 0; i < setup_players(state->setup); i++) {
        leave_wake(effects, state, &state->heroes[i], world);
    }
    let_off_steam(effects, state, world);
    for (int i = 0; i < COUNT_OF(CONFETTIS) && state->phase == DUNGEON_WON; i++) {
        particles_emit(&effects->particles, &CONFETTIS[i], 0.22f, vec3_raised(feet, 3.4f), UP);
    }
}
