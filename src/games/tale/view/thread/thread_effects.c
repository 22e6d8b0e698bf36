#include "games/tale/view/thread/thread_effects.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/humans.h"

#define LINT_OF(red, green, blue)                                                                  \
    {                                                                                              \
        SPRITE_SPARK, {{red, green, blue, 0}}, .life = 0.8f, .radius = 0.045f, .speed = 0.7f,      \
                                               .scatter = 1.6f, .spread = 0.35f, .gravity = -0.4f, \
                                               .drag = 2.5f                                        \
    }
static const ParticleKind LINT[MAX_ECHOES] = {LINT_OF(1, 0.72f, 0.28f), LINT_OF(0.6f, 0.85f, 1)};
static const ParticleKind RINGS[MAX_ECHOES] = {{SPRITE_RING,
                                                {{1, 0.72f, 0.28f, 0}},
                                                .life = 0.55f,
                                                .radius = 0.5f,
                                                .growth = 8,
                                                .lies_flat = true},
                                               {SPRITE_RING,
                                                {{0.6f, 0.85f, 1, 0}},
                                                .life = 0.55f,
                                                .radius = 0.5f,
                                                .growth = 8,
                                                .lies_flat = true}};

Vec3 thread_hue(int echo) {
    return echo == 0 ? THREAD_GOLD : v3(0.36f, 0.68f, 1);
}

static void scatter(Effects *effects, int echo, Vec3 feet, float count) {
    for (int i = 1; i <= 3; i++) {
        effects_emit_upward(effects, &LINT[echo], count / 3, vec3_raised(feet, 0.5f * (float)i));
    }
}

static void ring(Effects *effects, int echo, Vec3 feet) {
    effects_emit_upward(effects, &RINGS[echo], 1, vec3_raised(feet, 0.12f));
}

static const char *why_refused(const TaleState *state) {
    if (state->marks->held_buttons & BUTTON_TRADE) {
        return echoes_count(state) == 0 ? "thread.no_echo" : "thread.no_trade";
    }
    if (spool_is_tied(state->spools)) {
        return "thread.too_late";
    }
    return echoes_are_moving(state) ? "thread.echo_moving" : "thread.in_the_air";
}

static void tell(ThreadEffects *thread, const char *notice) {
    thread->notice = notice;
    thread->noticing = 1;
}

// It also comes loose when a fall or a trade puts him somewhere else.
static const char *why_loose(const ThreadEffects *thread, const TaleState *state,
                             const TaleWorld *world) {
    if ((float)(thread->last_take.ticks + 2) * TICK_SECONDS >= world->tuning.thread.seconds) {
        return "thread.ran_out";
    }
    return state->marks->held_buttons & BUTTON_THREAD ? "thread.let_go" : "thread.came_loose";
}

static void take_own_event(ThreadEffects *thread, Effects *effects, const TaleState *state,
                           const TaleWorld *world, Event event) {
    switch (event.kind) {
    case EVENT_ARRIVED: // what was coming undone may be in another level
        thread->loosening = thread->trading = 0;
        for (int i = 0; i < MAX_ECHOES; i++) {
            thread->echoes[i].unravelling = 0;
        }
        break;
    case EVENT_POWER_GAINED:
        thread->waking = 1;
        break;
    case EVENT_KNOTTED:
        thread->tying = 1;
        thread->noticing = 0;
        ring(effects, echo_next(state), event.position);
        break;
    case EVENT_CAME_LOOSE:
        thread->loosening = 1;
        tell(thread, why_loose(thread, state, world));
        break;
    case EVENT_THREAD_REFUSED:
        thread->refusal = 1;
        tell(thread, why_refused(state));
        break;
    case EVENT_TRADED:
        thread->trading = 1;
        thread->noticing = 0;
        thread->last_echo = event.amount > 0;
        thread->traded_from = echo_body(state, thread->last_echo)->feet;
        ring(effects, thread->last_echo, event.position);
        ring(effects, thread->last_echo, thread->traded_from);
        scatter(effects, thread->last_echo, thread->traded_from, 24);
        break;
    default:
        break;
    }
}

static void take_echo_event(ThreadEffects *thread, Effects *effects, int index, Event event) {
    EchoEffects *echo = &thread->echoes[index];
    MarkFigure *figure = &thread->figures[MAX_PLAYERS + index];
    switch (event.kind) {
    case EVENT_ECHO_BEGAN:
        *figure = (MarkFigure){0};
        ring(effects, index, event.position);
        scatter(effects, index, event.position, 18);
        break;
    case EVENT_ECHO_ENDED:
        echo->unravelling = 1;
        echo->remains = echo->body;
        echo->remains_figure = *figure;
        scatter(effects, index, event.position, 36);
        break;
    case EVENT_ECHO_HURT:
        echo->flush = 1;
        effects_emit_upward(effects, &LINT[index], 3, event.position);
        break;
    case EVENT_ECHO_FIRED:
        echo->muzzle_flash = 1;
        echo->aim = event.direction;
        echo->tracer_count = 0;
        break;
    case EVENT_PELLET_HIT:
    case EVENT_PELLET_SPENT:
        if (echo->tracer_count < EFFECTS_TRACERS) {
            echo->tracers[echo->tracer_count++] = event.position;
        }
        break;
    default:
        break;
    }
}

static bool is_using(const Echo *echo) {
    bool using = false;
    for (const TakeAct *act = echo->take.acts; act < echo->take.acts + echo->take.act_count;
         act++) {
        using |= act->kind == ACT_USE && act->tick == echo->clock;
    }
    return using;
}

// A replay's track says only where an echo was, and not how fast it went.
static Mark with_motion(Mark body, const Mark *before) {
    if (body.stride > before->stride && vec3_distance(body.feet, before->feet) < 1) {
        body.velocity = vec3_scale(vec3_sub(body.feet, before->feet), TICKS_PER_SECOND);
    }
    return body;
}

void thread_effects_take_events(ThreadEffects *thread, Effects *effects, const TaleState *state,
                                const TaleWorld *world, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        int echo = event->actor - MAX_PLAYERS;
        if (echo >= 0 && echo < MAX_ECHOES) {
            take_echo_event(thread, effects, echo, *event);
        } else if (event->actor <= 0) {
            take_own_event(thread, effects, state, world, *event);
        }
    }
    if (events_include(events, EVENT_CAME_LOOSE) && events_include(events, EVENT_PLUNGED)) {
        tell(thread, "thread.wet");
    } else if (events_include(events, EVENT_CAME_LOOSE) && events_include(events, EVENT_TRADED)) {
        tell(thread, "thread.traded");
    }
    if (thread->rush > 0 && events_include(events, EVENT_ECHO_BEGAN)) {
        thread->arrival = 1;
    }
    if (spool_is_tied(state->spools)) {
        thread->last_take = state->spools->take;
        thread->last_echo = echo_next(state);
        thread->loosening = 0;
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        thread->echoes[i].body = with_motion(*echo_body(state, i), &thread->echoes[i].body);
        if (is_using(&state->echoes[i])) {
            thread->figures[MAX_PLAYERS + i].using = 1;
        }
    }
}

static void fade(float *strength, float lasts, float seconds) {
    *strength = approach(*strength, 0, seconds / lasts);
}

// It takes both hands to reload.
static bool shows_spool(const ThreadEffects *thread, const TaleState *state) {
    return state->marks->gun.action != GUN_RELOADING &&
           (state->spools->mode != SPOOL_WOUND || thread->waking > 0 || thread->refusal > 0 ||
            thread->arrival > 0.6f || thread->loosening > 0.6f);
}

void thread_effects_advance(ThreadEffects *thread, const TaleState *state, float seconds) {
    EACH_BODY(body, state) {
        const Mark *mark =
            body < MAX_PLAYERS ? &state->marks[body] : &thread->echoes[body - MAX_PLAYERS].body;
        mark_figure_advance(&thread->figures[body], mark, seconds);
    }
    for (EchoEffects *echo = thread->echoes; echo < thread->echoes + MAX_ECHOES; echo++) {
        fade(&echo->flush, 0.25f, seconds);
        fade(&echo->muzzle_flash, 0.18f, seconds);
        fade(&echo->unravelling, 1.2f, seconds);
    }
    fade(&thread->tying, 0.5f, seconds);
    fade(&thread->arrival, 0.6f, seconds);
    fade(&thread->trading, 0.5f, seconds);
    fade(&thread->refusal, 0.5f, seconds);
    fade(&thread->waking, 2.8f, seconds);
    fade(&thread->loosening, 0.9f, seconds);
    fade(&thread->noticing, 3, seconds);

    bool is_pulled = state->spools->mode == SPOOL_PULLING;
    bool is_shown = shows_spool(thread, state);
    thread->rush = approach(thread->rush, is_pulled, seconds / (is_pulled ? 0.1f : 0.14f));
    thread->raised = approach(thread->raised, is_shown, seconds / (is_shown ? 0.14f : 0.25f));
    float paying_out = state->spools->mode == SPOOL_RUNNING
                           ? 2.5f + 2 * vec3_norm(vec3_flat(state->marks->velocity))
                           : 0;
    thread->spin =
        angle_wrap(thread->spin + seconds * (paying_out + 9 * thread->waking -
                                             30 * glm_max(thread->rush, thread->loosening)));
}

Viewpoint thread_effects_sway(const ThreadEffects *thread, Viewpoint viewpoint,
                              const Comfort *comfort) {
    float spring = glm_pow2(thread->arrival) * sinf(TAU * 1.5f * (1 - thread->arrival));
    float stretch =
        0.3f * glm_smooth(thread->rush) - 0.1f * spring + 0.22f * powf(thread->trading, 3);
    if (comfort->shake && stretch != 0) {
        viewpoint.field_of_view = 2 * atanf((1 + stretch) * tanf(viewpoint.field_of_view / 2));
        viewpoint.pitch += 1.2f * DEGREES * spring;
    }
    return viewpoint;
}
