#include "games/tale/view/particle_kinds.h"

#define LIGHT(red, green, blue)                                                                    \
    {                                                                                              \
        { red, green, blue, 0 }                                                                    \
    }
#define MATTER(red, green, blue, alpha)                                                            \
    {                                                                                              \
        { (red) * (alpha), (green) * (alpha), (blue) * (alpha), alpha }                            \
    }

const ParticleKind SPARKS = {SPRITE_SPARK,  LIGHT(1, 0.7f, 0.3f), .life = 0.3f, .radius = 0.07f,
                             .speed = 2.5f, .scatter = 3,         .gravity = 9};
const ParticleKind DUST = {SPRITE_SMOKE,    MATTER(0.3f, 0.32f, 0.33f, 0.5f),
                           .life = 0.7f,    .radius = 0.12f,
                           .growth = 2.5f,  .speed = 1.2f,
                           .scatter = 0.4f, .drag = 3,
                           .spin = 1};
const ParticleKind CHIPS = {SPRITE_CHIP,   MATTER(0.2f, 0.17f, 0.13f, 1),
                            .life = 0.6f,  .radius = 0.035f,
                            .speed = 3,    .scatter = 2,
                            .gravity = 12, .spin = 12};
const ParticleKind GRIT = {SPRITE_CHIP,    MATTER(0.42f, 0.4f, 0.46f, 1),
                           .life = 0.9f,   .radius = 0.07f,
                           .speed = 1.5f,  .scatter = 0.5f,
                           .spread = 0.3f, .gravity = 10,
                           .spin = 8};
const ParticleKind SPLINTERS = {SPRITE_CHIP,   MATTER(0.55f, 0.42f, 0.26f, 1),
                                .life = 0.7f,  .radius = 0.05f,
                                .speed = 3.5f, .scatter = 2.5f,
                                .gravity = 10, .spin = 20};
const ParticleKind SHERDS = {SPRITE_CHIP,    MATTER(0.6f, 0.33f, 0.17f, 1),
                             .life = 0.7f,   .radius = 0.1f,
                             .speed = 1.8f,  .scatter = 2.5f,
                             .spread = 0.4f, .gravity = 12,
                             .spin = 12};
const ParticleKind HOLE = {SPRITE_HOLE, MATTER(0.05f, 0.05f, 0.05f, 0.9f), .life = 14,
                           .radius = 0.08f, .lies_flat = true};
const ParticleKind SPLASH = {SPRITE_SPLAT,    MATTER(0.5f, 0.6f, 0.66f, 0.7f),
                             .life = 0.5f,    .radius = 0.1f,
                             .growth = 1.5f,  .speed = 3,
                             .scatter = 0.7f, .gravity = 10,
                             .spin = 2};
const ParticleKind SPRAY_OF_ICE = {SPRITE_CHIP,    MATTER(0.62f, 0.74f, 0.82f, 0.9f),
                                   .life = 0.7f,   .radius = 0.07f,
                                   .speed = 2.6f,  .scatter = 1.2f,
                                   .spread = 1.2f, .gravity = 9,
                                   .spin = 8};
const ParticleKind GLINTS = {SPRITE_TWINKLE, LIGHT(0.6f, 0.85f, 1), .life = 0.35f, .radius = 0.1f,
                             .speed = 2.5f,  .scatter = 3.5f,       .gravity = 8};
const ParticleKind RIPPLE = {SPRITE_RING, LIGHT(0.9f, 0.66f, 0.3f), .life = 0.5f, .radius = 0.12f,
                             .growth = 5, .lies_flat = true};
const ParticleKind HOT_BLOOD = {SPRITE_SPLAT,    {{0.95f, 0.28f, 0.06f, 0.6f}},
                                .life = 0.35f,   .radius = 0.13f,
                                .growth = 1.2f,  .speed = 1.5f,
                                .scatter = 1.2f, .gravity = 6,
                                .spin = 3};
const ParticleKind BLOOD_POOL = {
    SPRITE_SPLAT, {{0.8f, 0.16f, 0.03f, 0.8f}}, .life = 40, .radius = 0.4f, .lies_flat = true};
const ParticleKind ICHOR = {SPRITE_SPLAT,    {{0.5f, 0.62f, 0.1f, 0.7f}},
                            .life = 0.45f,   .radius = 0.08f,
                            .growth = 1,     .speed = 1.2f,
                            .scatter = 2.2f, .gravity = 9,
                            .spin = 3};
const ParticleKind STAIN = {
    SPRITE_SPLAT, {{0.3f, 0.12f, 0.42f, 0.25f}}, .life = 2.5f, .radius = 0.08f, .lies_flat = true};
const ParticleKind KICKED_DUST = {SPRITE_SMOKE_THIN, MATTER(0.24f, 0.27f, 0.29f, 0.55f),
                                  .life = 1.1f,      .radius = 0.45f,
                                  .growth = 1.4f,    .speed = 0.7f,
                                  .scatter = 2.2f,   .spread = 0.6f,
                                  .drag = 2,         .spin = 0.6f};
const ParticleKind BLAST = {SPRITE_FIREBALL, {{0.8f, 0.3f, 0.06f, 0.15f}},
                            .life = 0.36f,   .radius = 0.3f,
                            .growth = 1.1f,  .speed = 1.5f,
                            .scatter = 9,    .spread = 0.3f,
                            .gravity = -5,   .drag = 6,
                            .spin = 3};
const ParticleKind FLASH = {SPRITE_FLASH_WIDE, LIGHT(1, 0.75f, 0.4f), .life = 0.14f,
                            .radius = 0.8f,    .growth = 0.8f,        .spin = 1};
const ParticleKind SOOT = {SPRITE_SMOKE,    MATTER(0.05f, 0.04f, 0.04f, 0.55f),
                           .life = 1.1f,    .radius = 0.4f,
                           .growth = 1.2f,  .speed = 1,
                           .scatter = 3,    .gravity = -2.5f,
                           .drag = 3,       .spin = 1,
                           .fade_in = 0.25f};
const ParticleKind CINDERS = {SPRITE_SPARK,  LIGHT(1, 0.55f, 0.15f), .life = 0.7f, .radius = 0.09f,
                              .speed = 2.5f, .scatter = 8,           .gravity = 9, .drag = 1};
const ParticleKind SCORCH = {SPRITE_DISC, MATTER(0.02f, 0.02f, 0.02f, 0.75f), .life = 9,
                             .radius = 0.7f, .lies_flat = true};
const ParticleKind EMBERS = {SPRITE_SPARK, LIGHT(1, 0.42f, 0.1f), .life = 1.2f,   .radius = 0.08f,
                             .speed = 1,   .scatter = 0.9f,       .spread = 0.4f, .gravity = -0.5f};
const ParticleKind BODY_SMOKE = {SPRITE_SMOKE,    MATTER(0.07f, 0.075f, 0.09f, 0.5f),
                                 .life = 2,       .radius = 0.5f,
                                 .growth = 1.3f,  .speed = 0.8f,
                                 .scatter = 0.3f, .spread = 0.8f,
                                 .spin = 0.5f,    .fade_in = 0.3f};
const ParticleKind BREATH = {SPRITE_SMOKE_THIN, MATTER(0.6f, 0.62f, 0.66f, 0.45f),
                             .life = 0.7f,      .radius = 0.1f,
                             .growth = 4,       .speed = 3,
                             .scatter = 0.7f,   .drag = 2.5f,
                             .spin = 1};
const ParticleKind FLAME = {SPRITE_FLAME,    LIGHT(0.9f, 0.4f, 0.1f), .life = 0.55f,
                            .radius = 0.42f, .growth = -0.5f,         .speed = 1.1f,
                            .scatter = 0.2f, .spread = 0.18f,         .fade_in = 0.2f};
const ParticleKind MANE_OF_FIRE = {SPRITE_FLAME_TALL, {{0.9f, 0.34f, 0.06f, 0.05f}},
                                   .life = 0.6f,      .radius = 0.8f,
                                   .growth = -0.5f,   .speed = 2,
                                   .scatter = 0.4f,   .spread = 0.55f,
                                   .fade_in = 0.25f};
const ParticleKind FIRE_TRAIL = {
    SPRITE_FIREBALL, LIGHT(0.8f, 0.25f, 0.05f), .life = 0.28f,   .radius = 0.36f,
    .growth = -0.7f, .scatter = 0.8f,           .spread = 0.12f, .spin = 4};
const ParticleKind GLIMMER = {SPRITE_TWINKLE, LIGHT(1, 0.8f, 0.5f), .life = 1.3f,   .radius = 0.15f,
                              .speed = 0.4f,  .scatter = 0.2f,      .fade_in = 0.4f};
const ParticleKind SHARDS = {SPRITE_TWINKLE, LIGHT(1, 0.82f, 0.5f), .life = 1.8f, .radius = 0.08f,
                             .speed = 1,     .scatter = 3,          .spread = 3,  .gravity = 1.5f,
                             .spin = 3};
const ParticleKind GOLD_MOTES = {SPRITE_TWINKLE,  LIGHT(1, 0.7f, 0.25f), .life = 1.8f,
                                 .radius = 0.05f, .speed = 0.25f,        .scatter = 0.2f,
                                 .spread = 0.7f,  .fade_in = 0.3f};
const ParticleKind ROSE_MOTES = {SPRITE_GLOW,     LIGHT(1, 0.45f, 0.6f), .life = 1,
                                 .radius = 0.05f, .speed = 1.2f,         .spread = 1.2f,
                                 .fade_in = 0.2f};
const ParticleKind ASHES = {SPRITE_SPARK,  {{1, 0.55f, 0.18f, 0.6f}},
                            .life = 2,     .radius = 0.13f,
                            .speed = 2.5f, .scatter = 1,
                            .spread = 9,   .fade_in = 0.2f};
const ParticleKind MELTING = {SPRITE_SMOKE_THIN, MATTER(0.4f, 0.5f, 0.58f, 0.5f),
                              .life = 3.5f,      .radius = 2.2f,
                              .growth = 0.7f,    .speed = 1.6f,
                              .scatter = 0.8f,   .spread = 7,
                              .spin = 0.3f,      .fade_in = 0.3f};
