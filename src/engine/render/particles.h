// Smoke, sparks and marks on walls. They are for show, and draw on a random stream of their own.
#pragma once

#include "engine/core/random.h"
#include "engine/render/quads.h"
#include "engine/render/renderer.h"

// The cells of textures/sprites.png, four to a row.
typedef enum {
    SPRITE_GLOW,
    SPRITE_SPARK,
    SPRITE_SMOKE,
    SPRITE_SMOKE_THIN,
    SPRITE_FLAME,
    SPRITE_FLAME_TALL,
    SPRITE_FLASH,
    SPRITE_FLASH_WIDE,
    SPRITE_RING,
    SPRITE_SPLAT,
    SPRITE_CHIP,
    SPRITE_TWINKLE,
    SPRITE_HOLE,
    SPRITE_MIST,
    SPRITE_FIREBALL,
    SPRITE_DISC,
} Sprite;

// One kind of particle. Each particle varies its life, size and speed by about a third.
typedef struct {
    Sprite sprite;
    Colour colour;
    float life;           // seconds
    float radius, growth; // metres at birth; and how many times that at death, less one
    float speed, scatter; // metres a second: along its direction, and any way
    float spread;         // metres around its origin
    float gravity, drag;  // metres a second each second; share of its speed lost each second
    float spin;           // at most, in radians a second; with none it stays upright
    float fade_in;        // share of its life
    bool lies_flat;       // across its direction, instead of facing the camera
} ParticleKind;

typedef struct {
    const ParticleKind *kind;
    Vec3 position, velocity, direction;
    float age, life, radius, angle, spin;
} Particle;

enum { PARTICLES_MAX = 2048 };

typedef struct {
    Random random;
    int count;
    Particle items[PARTICLES_MAX];
} Particles;

// `kind` must outlive the particles. A fraction of a count is the chance of one more.
void particles_emit(Particles *particles, const ParticleKind *kind, float count, Vec3 origin,
                    Vec3 direction);
void particles_advance(Particles *particles, float seconds);

// Sprites on their way to the screen.
typedef struct {
    Quads *quads;
    const Texture *sheet; // TEXTURE_SPRITES
    const Camera *camera;
} SpritePen;

void particles_draw(const Particles *particles, SpritePen pen);

Rect sprite_cell(Sprite sprite);
void sprite_draw(SpritePen pen, Sprite sprite, Vec3 centre, float radius, float angle,
                 Colour colour);
void sprite_draw_flat(SpritePen pen, Sprite sprite, Vec3 centre, Vec3 normal, float radius,
                      float angle, Colour colour);
// A soft line of this radius.
void sprite_draw_line(SpritePen pen, Vec3 from, Vec3 to, float radius, Colour colour);
