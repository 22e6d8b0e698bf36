#include "engine/render/particles.h"

enum { SHEET_SIDE = 4 };

static float varied(Random *random, float value) {
    return value * random_between(random, 0.67f, 1.33f);
}

void particles_emit(Particles *particles, const ParticleKind *kind, float count, Vec3 origin,
                    Vec3 direction) {
    Random *random = &particles->random;
    int whole = (int)(count + random_between(random, 0, 1));
    for (int i = 0; i < whole && particles->count < PARTICLES_MAX; i++) {
        Particle *particle = &particles->items[particles->count++];
        *particle = (Particle){.kind = kind, .direction = direction};
        particle->position = vec3_along(origin, random_in_ball(random), kind->spread);
        particle->velocity = vec3_scale(direction, varied(random, kind->speed));
        particle->velocity = vec3_along(particle->velocity, random_in_ball(random), kind->scatter);
        particle->life = varied(random, kind->life);
        particle->radius = varied(random, kind->radius);
        particle->spin = random_between(random, -kind->spin, kind->spin);
        particle->angle = kind->spin > 0 || kind->lies_flat ? random_between(random, 0, TAU) : 0;
    }
}

// Keeps their order, so that one puff of smoke never jumps in front of another.
void particles_advance(Particles *particles, float seconds) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.age += seconds;
        particle.angle += particle.spin * seconds;
        particle.velocity.y -= particle.kind->gravity * seconds;
        particle.velocity = vec3_scale(particle.velocity, expf(-particle.kind->drag * seconds));
        particle.position = vec3_along(particle.position, particle.velocity, seconds);
        if (particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, SpritePen pen) {
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        const ParticleKind *kind = particle->kind;
        float progress = particle->age / particle->life;
        float radius = particle->radius * (1 + kind->growth * progress);
        float strength = smooth_ramp(1, 0.35f, progress);
        strength *= kind->fade_in > 0 ? smooth_ramp(0, kind->fade_in, progress) : 1;
        if (kind->lies_flat) {
            sprite_draw_flat(pen, kind->sprite, particle->position, particle->direction, radius,
                             particle->angle, colour_faded(kind->colour, strength));
            continue;
        }
        // One that would fill the screen costs a whole layer to draw, and only blinds the player.
        float distance = vec3_distance(particle->position, pen.camera->eye);
        strength *= ramp(1.5f * radius, 3.5f * radius, distance) * ramp(0.5f, 1.1f, distance);
        if (strength > 0) {
            sprite_draw(pen, kind->sprite, particle->position, radius, particle->angle,
                        colour_faded(kind->colour, strength));
        }
    }
}

Rect sprite_cell(Sprite sprite) {
    const float side = 1.0f / SHEET_SIDE;
    int row = (int)sprite / SHEET_SIDE;
    return (Rect){(float)(sprite % SHEET_SIDE) * side, (float)row * side, side, side};
}

static void draw_in_plane(SpritePen pen, Sprite sprite, Sphere extent, Vec3 right, Vec3 up,
                          float angle, Colour colour) {
    if (camera_sees(pen.camera, extent)) {
        float cosine = cosf(angle) * extent.radius;
        float sine = sinf(angle) * extent.radius;
        quads_add_sprite(pen.quads, pen.sheet, sprite_cell(sprite), extent.centre,
                         vec3_along(vec3_scale(right, cosine), up, sine),
                         vec3_along(vec3_scale(up, cosine), right, -sine), colour);
    }
}

void sprite_draw(SpritePen pen, Sprite sprite, Vec3 centre, float radius, float angle,
                 Colour colour) {
    draw_in_plane(pen, sprite, (Sphere){centre, radius}, pen.camera->right, pen.camera->up, angle,
                  colour);
}

void sprite_draw_flat(SpritePen pen, Sprite sprite, Vec3 centre, Vec3 normal, float radius,
                      float angle, Colour colour) {
    const float lift = 0.02f;
    Vec3 right =
        vec3_normalize(vec3_cross(normal, fabsf(normal.y) > 0.9f ? v3(1, 0, 0) : v3(0, 1, 0)));
    draw_in_plane(pen, sprite, (Sphere){vec3_along(centre, normal, lift), radius}, right,
                  vec3_cross(normal, right), angle, colour);
}

void sprite_draw_line(SpritePen pen, Vec3 from, Vec3 to, float radius, Colour colour) {
    Vec3 centre = glms_vec3_center(from, to);
    Vec3 along = vec3_sub(to, centre);
    Vec3 side = vec3_normalize(vec3_cross(along, vec3_sub(pen.camera->eye, centre)));
    Rect middle_of_glow = sprite_cell(SPRITE_GLOW);
    middle_of_glow.x += middle_of_glow.width / 2;
    middle_of_glow.width = 0;
    quads_add_sprite(pen.quads, pen.sheet, middle_of_glow, centre, along, vec3_scale(side, radius),
                     colour);
}
