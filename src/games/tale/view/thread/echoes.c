#include "games/tale/view/thread/echoes.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/strands.h"

static const float HEIGHT = 1.8f;
static const float WINDING_SECONDS = 0.3f; // as it takes shape

static bool is_in_view(const Drawing *drawing, Vec3 feet) {
    return drawing_shows(drawing, feet) &&
           renderer_needs(drawing->renderer, (Sphere){vec3_raised(feet, 1), HEIGHT});
}

// Its shot may follow a creature that has moved, and then it turns to fire.
static Mark echo_between(const Drawing *drawing, const ThreadEffects *thread, int echo) {
    Mark body = mark_figure_between(drawing->moment, MAX_PLAYERS + echo);
    Vec3 aim = thread->echoes[echo].aim;
    if (body.gun.action == GUN_FIRING && vec3_norm(aim) > 0) {
        float share = smooth_ramp(0.5f, 0.2f, body.gun.action_time);
        body.yaw = angle_lerp(body.yaw, yaw_to(v3(0, 0, 0), aim), share);
        body.pitch = glm_lerp(body.pitch, pitch_to(v3(0, 0, 0), aim), share);
    }
    return body;
}

// One that is hurt stays frayed.
static float looseness(const Drawing *drawing, int echo) {
    const TaleState *state = drawing->state;
    float wear = 1 - echo_body(state, echo)->health / drawing->world->tuning.echo.health;
    return glm_max(0.5f * ramp(WINDING_SECONDS, 0, state->echoes[echo].age), 0.13f * wear);
}

// From within it, he would see only shards of its gun and hands.
static float nearness(const Drawing *drawing, const Mark *body) {
    return ramp(0.9f, 0.5f, vec3_distance(mark_eye(body), drawing->camera->eye));
}

static float flash_of(const Drawing *drawing, const EchoEffects *echo) {
    return drawing->comfort->flashes ? echo->muzzle_flash : 0;
}

void echoes_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const ThreadEffects *thread) {
    for (int i = 0; i < MAX_ECHOES; i++) {
        Mark body = echo_between(drawing, thread, i);
        float flash = glm_pow2(flash_of(drawing, &thread->echoes[i]));
        float burning = body.has_flame ? 1 : flash;
        Vec3 colour = vec3_lerp(thread_hue(i), v3(1.6f, 0.85f, 0.3f), burning);
        // From within it, its light would bleach his hands.
        colour =
            vec3_scale(colour, ramp(-0.5f, 2.5f, flat_distance(body.feet, drawing->camera->eye)));
        if (body.health > 0 && drawing_shows(drawing, body.feet)) {
            atmosphere_add_lamp(
                atmosphere, drawing->camera->eye,
                (Lamp){mark_chest(&body), 6 + 5 * burning,
                       vec3_scale(colour, drawing_is_outdoors(drawing) ? 2.2f : 0.4f)});
        }
    }
}

static void draw_body(const Drawing *drawing, const MarkFigure *figure, const Mark *mark,
                      Figure look) {
    if (is_in_view(drawing, mark->feet)) {
        PosedMark posed;
        mark_figure_pose(&posed, drawing, figure, mark);
        look.matrix = posed.matrix;
        look.pose = &posed.pose;
        shape_draw_figure(drawing->renderer, posed.shape, &look);
    }
}

// A camera that has only just left a player's eyes would see the inside of his hat.
static void draw_players(const Drawing *drawing, const ThreadEffects *thread) {
    for (int player = !drawing->moment->camera; player < state_players(drawing->state); player++) {
        Mark body = mark_figure_between(drawing->moment, player);
        if (body.health > 0 && vec3_distance(mark_eye(&body), drawing->camera->eye) > 0.5f) {
            draw_body(drawing, &thread->figures[player], &body,
                      (Figure){.tint = drawing_tint(drawing, body.feet)});
        }
    }
}

void echoes_draw(const Drawing *drawing, const ThreadEffects *thread) {
    draw_players(drawing, thread);
    for (int i = 0; i < MAX_ECHOES; i++) {
        const EchoEffects *echo = &thread->echoes[i];
        Mark body = echo_between(drawing, thread, i);
        float flush = drawing->comfort->flashes ? echo->flush : 0;
        if (body.health > 0) {
            draw_body(drawing, &thread->figures[MAX_PLAYERS + i], &body,
                      (Figure){.tint = thread_hue(i),
                               .flush = vec3_scale(v3(1.2f, 1, 0.9f), flush),
                               .fade = glm_max(looseness(drawing, i), nearness(drawing, &body)),
                               .of_thread = true});
        }
        if (echo->unravelling > 0) {
            draw_body(
                drawing, &echo->remains_figure, &echo->remains,
                (Figure){.tint = thread_hue(i), .fade = 1 - echo->unravelling, .of_thread = true});
        }
    }
}

static void draw_shot(const Drawing *drawing, const EchoEffects *echo, Vec3 muzzle, Vec3 hue) {
    float flash = ramp(0.3f, 0.8f, flash_of(drawing, echo));
    float angle = echo->tracers[0].x * 50; // different for each shot
    sprite_draw(drawing->pen, SPRITE_FLASH_WIDE, muzzle, 0.55f, angle, strand_light(hue, flash));
    sprite_draw(drawing->pen, SPRITE_FLASH, muzzle, 0.3f, -angle, v4(flash, flash, flash, 0));
    for (int i = 0; i < echo->tracer_count; i++) {
        Vec3 ends[] = {vec3_lerp(echo->tracers[i], muzzle, echo->muzzle_flash), echo->tracers[i]};
        strand_draw(drawing, ends, 2, hue, 0.7f * echo->muzzle_flash);
    }
}

static void draw_flame(const Drawing *drawing, Vec3 hand) {
    enum { TONGUES = 4 };
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(hand, 0.25f), 0.6f, 0,
                v4(0.6f, 0.28f, 0.08f, 0));
    for (int i = 0; i < TONGUES; i++) {
        float age = fmodf(1.8f * drawing->time + (float)i / TONGUES, 1);
        sprite_draw(drawing->pen, i % 2 ? SPRITE_FLAME : SPRITE_FLAME_TALL,
                    vec3_raised(hand, 0.24f + 0.3f * age), 0.26f * (1 - 0.5f * age), 0,
                    colour_faded(v4(1, 0.55f - 0.25f * age, 0.14f, 0.2f), sinf(PI * age)));
    }
}

static void draw_glow(const Drawing *drawing, const ThreadEffects *thread, int index) {
    const EchoEffects *echo = &thread->echoes[index];
    Mark body = echo_between(drawing, thread, index);
    if (body.health <= 0 || !drawing_shows(drawing, body.feet)) {
        return;
    }
    strand_draw_aura(drawing, body.feet, mark_body(&body).height, thread_hue(index), 0);
    if (echo->muzzle_flash > 0 || body.has_flame) {
        PosedMark posed;
        mark_figure_pose(&posed, drawing, &thread->figures[MAX_PLAYERS + index], &body);
        if (echo->muzzle_flash > 0) {
            draw_shot(drawing, echo, mark_figure_point(&posed, "muzzle"), thread_hue(index));
        }
        if (body.has_flame) {
            draw_flame(drawing, mark_figure_point(&posed, "fingers.L"));
        }
    }
}

void echoes_draw_glows(const Drawing *drawing, const ThreadEffects *thread) {
    for (int i = 0; i < MAX_ECHOES; i++) {
        const EchoEffects *echo = &thread->echoes[i];
        draw_glow(drawing, thread, i);
        if (echo->unravelling > 0) {
            strand_draw_aura(drawing, echo->remains.feet, HEIGHT, thread_hue(i),
                             1 - echo->unravelling);
        }
    }
}
