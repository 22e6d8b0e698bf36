#include "games/tale/view/thread/trails.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/humans.h"
#include "games/tale/view/strands.h"

enum { LEAD_POINTS = 20 };

static const float HOVER = 0.55f; // metres above his steps, which is clear of the grass
static const float SPACING = 0.2f;

typedef struct {
    int count;
    Vec3 points[TAKE_MOST_POSES + LEAD_POINTS + 2];
} Course;

// Where he was between two ticks of a take, at the thread's height.
static void follow(Course *course, const Take *take, float from, float to) {
    course->points[0] = vec3_raised(take_pose_at(take, from).feet, HOVER);
    course->count = 1;
    for (int i = (int)from / TAKE_POSE_TICKS + 1;
         i < take_pose_count(take) && (float)(i * TAKE_POSE_TICKS) < to; i++) {
        Vec3 point = vec3_raised(take->poses[i].feet, HOVER);
        if (vec3_distance(point, course->points[course->count - 1]) > SPACING) {
            course->points[course->count++] = point;
        }
    }
    course->points[course->count++] = vec3_raised(take_pose_at(take, to).feet, HOVER);
}

// By its place and not its length, so that it keeps still as either end moves.
static void float_on_air(Course *course, float time, float swell) {
    for (int i = 1; i < course->count - 1; i++) {
        Vec3 *point = &course->points[i];
        float wave = 1.3f * point->x + 1.7f * point->z + 1.6f * time;
        *point = vec3_along(*point, v3(cosf(0.7f * wave), sinf(wave), sinf(0.8f * wave)), swell);
    }
}

static void ring_like_a_string(Course *course, float age) {
    float swing = 0.4f * expf(-3.5f * age) * cosf(34 * age);
    for (int i = 1; i < course->count - 1; i++) {
        Vec3 *point = &course->points[i];
        Vec3 side = vec3_cross(flat_direction_to(*point, point[1]), v3(0, 1, 0));
        float share = (float)i / (float)(course->count - 1);
        *point = vec3_along(*point, vec3_raised(side, 0.4f), swing * sinf(3 * PI * share));
    }
}

// Its last stretch rises to the spool, by way of a loop that hangs where he can see it.
static void lead_to_hand(Course *course, Vec3 spool, Vec3 loop, float slack) {
    Vec3 underfoot = course->points[course->count - 1];
    while (course->count > 1 &&
           vec3_distance(course->points[course->count - 1], underfoot) < 2.4f) {
        course->count--;
    }
    Vec3 from = course->points[course->count - 1];
    Vec3 low = vec3_lerp(from, v3(loop.x, underfoot.y, loop.z), 0.5f + 0.3f * slack);
    for (int i = 1; i <= LEAD_POINTS; i++) {
        float share = sinf(PI / 2 * (float)i / LEAD_POINTS);
        Vec3 middle = vec3_lerp(low, loop, share);
        course->points[course->count++] =
            vec3_lerp(vec3_lerp(vec3_lerp(from, low, share), middle, share),
                      vec3_lerp(middle, vec3_lerp(loop, spool, share), share), share);
    }
}

// A trefoil that turns above a ring, with a thread of light rising from it to be seen from afar.
static void draw_knot(const Drawing *drawing, Vec3 feet, Vec3 hue, float size, float strength) {
    enum { POINTS = 37 };
    Vec3 middle = vec3_raised(feet, HOVER);
    Vec3 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float angle = TAU * (float)i / (POINTS - 1);
        Vec3 offset = v3(sinf(angle) + 2 * sinf(2 * angle), cosf(angle) - 2 * cosf(2 * angle),
                         -sinf(3 * angle));
        points[i] = vec3_along(middle, vec3_turned(offset, 1.2f * drawing->time), 0.06f * size);
    }
    strand_draw(drawing, points, POINTS, hue, strength);
    float afar = strength * ramp(1.5f, 6, vec3_distance(middle, drawing->camera->eye));
    sprite_draw(drawing->pen, SPRITE_GLOW, middle, 0.5f, 0, strand_light(hue, 0.5f * afar));
    sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(feet, 0.08f), v3(0, 1, 0), 0.6f, 0,
                     strand_light(hue, 0.7f * strength));
    for (int i = 0; i < 4; i++) {
        Vec3 ends[] = {vec3_raised(feet, 0.55f * (float)i),
                       vec3_raised(feet, 0.55f * (float)i + 0.55f)};
        strand_draw(drawing, ends, 2, hue, afar * (0.6f - 0.14f * (float)i));
    }
}

static void draw_paid_out(const Drawing *drawing, const ThreadEffects *thread, int player,
                          Vec3 hand) {
    const Spool *spool = &drawing->state->spools[player];
    bool is_slack = spool->mode == SPOOL_RUNNING;
    float end = spool->mode == SPOOL_PULLING
                    ? spool_pull_position(spool, drawing->world, spool->time)
                    : (float)spool->take.ticks;
    Course course;
    follow(&course, &spool->take, 0, end);
    float_on_air(&course, drawing->time, is_slack ? 0.04f : 0);
    float yaw = player == 0 ? drawing->moment->yaw : drawing->state->marks[player].yaw;
    Vec3 loop = vec3_turned(v3(-0.3f + 0.04f * sinf(3 * drawing->time), 0, 0.4f), yaw);
    lead_to_hand(&course, hand, vec3_along(hand, loop, is_slack ? 1 : 0.3f), is_slack ? 1 : 0);
    strand_draw(drawing, course.points, course.count, THREAD_GOLD, 1);
    draw_knot(drawing, spool->take.poses->feet, thread_hue(echo_next(drawing->state)),
              1 + 3 * powf(thread->tying, 3), 1);
    if (spool->mode == SPOOL_PULLING) { // the way that he came streams out before him
        follow(&course, &spool->take, end, (float)spool->take.ticks);
        strand_draw(drawing, course.points, course.count, THREAD_GOLD, 1);
    }
}

// The echo winds it up as it goes. It is faint, for from behind a bright one looks like a torch.
static void draw_ahead_of_echo(const Drawing *drawing, int index) {
    const Echo *echo = &drawing->state->echoes[index];
    Vec3 hue = thread_hue(index);
    Course course;
    follow(&course, &echo->take, (float)echo->clock, (float)echo->take.ticks);
    float_on_air(&course, drawing->time, 0.04f);
    ring_like_a_string(&course, drawing->comfort->flashes ? echo->age : 9);
    strand_draw(drawing, course.points, course.count, hue, 0.3f + 0.7f * ramp(0.9f, 0, echo->age));
    sprite_draw_flat(drawing->pen, SPRITE_RING,
                     vec3_raised(course.points[course.count - 1], 0.08f - HOVER), v3(0, 1, 0), 0.5f,
                     0, strand_light(hue, 0.5f));
}

static void draw_loosened(const Drawing *drawing, const ThreadEffects *thread) {
    const Take *take = &thread->last_take;
    float gone = 1 - thread->loosening;
    Vec3 hue = thread_hue(thread->last_echo);
    Course course;
    follow(&course, take, gone * gone * (float)take->ticks, (float)take->ticks);
    float_on_air(&course, 3 * drawing->time, 0.04f + 0.2f * gone);
    for (int i = 0; i < course.count; i++) {
        course.points[i].y -= 0.8f * HOVER * gone;
    }
    strand_draw(drawing, course.points, course.count, THREAD_GOLD, thread->loosening);
    draw_knot(drawing, take->poses->feet, hue, 1 + 3 * gone, glm_pow2(thread->loosening));
}

// Two threads twist round each other between the places that were traded.
static void draw_trade(const Drawing *drawing, const ThreadEffects *thread) {
    enum { POINTS = 72 };
    Vec3 from = vec3_raised(thread->traded_from, 1.1f);
    Vec3 to = vec3_raised(drawing->state->marks->feet, 1.1f);
    Vec3 side = vec3_cross(flat_direction_to(from, to), v3(0, 1, 0));
    for (int strand = 0; strand < 2; strand++) {
        Vec3 points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            float share = (float)i / (POINTS - 1);
            float angle = 3 * TAU * share + PI * (float)strand + 9 * thread->trading;
            points[i] = vec3_along(vec3_lerp(from, to, share),
                                   vec3_raised(vec3_scale(side, cosf(angle)), sinf(angle)),
                                   (0.9f - 0.6f * thread->trading) * sinf(PI * share));
        }
        strand_draw(drawing, points, POINTS, thread_hue(thread->last_echo), thread->trading);
    }
}

void trails_draw(const Drawing *drawing, const ThreadEffects *thread, Vec3 spool) {
    const TaleState *state = drawing->state;
    for (int player = 0; player < state_players(state); player++) {
        bool is_own = player == 0 && !drawing->moment->camera;
        if (state->spools[player].mode != SPOOL_WOUND && state->marks[player].health > 0) {
            draw_paid_out(drawing, thread, player,
                          is_own ? spool : mark_chest(&state->marks[player]));
        }
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        if (echo_body(state, i)->health > 0 && echo_is_moving(&state->echoes[i])) {
            draw_ahead_of_echo(drawing, i);
        }
    }
    if (thread->loosening > 0) {
        draw_loosened(drawing, thread);
    }
    if (thread->trading > 0) {
        draw_trade(drawing, thread);
    }
}
