#include "engine/render/particles.h"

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
    const float side = 1.0f / SPRITES_ACROSS;
    int row = (int)sprite / SPRITES_ACROSS;
    return (Rect){(float)(sprite % SPRITES_ACROSS) * side, (float)row * side, side, side};
}

static bool is_soft(Sprite sprite) {
    return sprite == SPRITE_GLOW || sprite == SPRITE_SMOKE || sprite == SPRITE_SMOKE_THIN ||
           sprite == SPRITE_MIST;
}

// A sprite's own texels would show if it were much smaller than its picture, or much larger.
static Quads *quads_for(SpritePen pen, Sprite sprite, Sphere extent, bool faces_eye) {
    float share =
        extent.radius / (pen.camera->lens * vec3_distance(extent.centre, pen.camera->eye) +
                         0.001f); // of the screen's height
    bool fits = faces_eye && sprite != SPRITE_RING && sprite != SPRITE_TWINKLE && share < 0.3f;
    return share > 0.035f && (fits || is_soft(sprite)) ? quads_unfiltered(pen.quads) : pen.quads;
}

// Only the part that has ink, since a clear pixel costs as much as any.
static void draw_in_plane(SpritePen pen, Sprite sprite, Sphere extent, Vec3 right, Vec3 up,
                          float angle, Colour colour) {
    if (camera_sees(pen.camera, extent) && glms_vec4_max(colour) > 0.01f) {
        float cosine = cosf(angle) * extent.radius;
        float sine = sinf(angle) * extent.radius;
        Vec2 inked = pen.sheet->inked[sprite];
        Rect cell = sprite_cell(sprite);
        Vec2 half = glms_vec2_scale(inked, cell.width / 2);
        Vec2 corner = glms_vec2_sub(rect_middle(cell), half);
        quads_add_sprite(
            pen.quads, pen.sheet, (Rect){corner.x, corner.y, 2 * half.x, 2 * half.y}, extent.centre,
            vec3_scale(vec3_along(vec3_scale(right, cosine), up, sine), inked.x),
            vec3_scale(vec3_along(vec3_scale(up, cosine), right, -sine), inked.y), colour);
    }
}

void sprite_draw(SpritePen pen, Sprite sprite, Vec3 centre, float radius, float angle,
                 Colour colour) {
    pen.quads = quads_for(pen, sprite, (Sphere){centre, radius}, true);
    draw_in_plane(pen, sprite, (Sphere){centre, radius}, pen.camera->right, pen.camera->up, angle,
                  colour);
}

void sprite_draw_flat(SpritePen pen, Sprite sprite, Vec3 centre, Vec3 normal, float radius,
                      float angle, Colour colour) {
    const float lift = 0.02f;
    Vec3 right =
        vec3_normalize(vec3_cross(normal, fabsf(normal.y) > 0.9f ? v3(1, 0, 0) : v3(0, 1, 0)));
    pen.quads = quads_for(pen, sprite, (Sphere){centre, radius}, false);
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
