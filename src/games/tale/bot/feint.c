// Against the first form it leaves an echo well to one side, to draw his ward away. Against the
// second it leaves one by a pillar. Once he knows which is real, it trades places.
#include "games/tale/bot/feint.h"

#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/rules/thread/thread.h"

static const float SPARE_ANGLE = 25 * DEGREES;            // beyond the edge of his ward
static const float BY_A_PILLAR = 1.4f;                    // metres from its side
static const float TYING_DISTANCE = 7;                    // from the pillar
static const float LONGEST_TAKE = 4;                      // seconds
static const int CASUAL_PAUSE = 3 * TICKS_PER_SECOND / 2; // before it takes up the thread
static const int PATIENCE = 7 * TICKS_PER_SECOND;         // after which any place will do
static const float BLIND_TAKE = 2;                        // seconds

static const Spool *spool_of(const Mind *mind) {
    return &mind->state->spools[mind->bot->plan.player];
}

static bool has_thread(const Mind *mind) {
    return mind->state->echoes_allowed > 0 && !mind->bot->plan.without_thread;
}

static bool is_warded(const Mind *mind) {
    return mind->guardian->guardian.has_ward;
}

static bool is_crusted(const Mind *mind) {
    return mind->guardian->guardian.is_crusted;
}

static bool sees_through_echoes(const Mind *mind) {
    return mind->guardian->guardian.belief >= BELIEF_FOOLED_TWICE;
}

// Between two points, as he sees them.
static float angle_apart(const Mind *mind, Vec3 a, Vec3 b) {
    Vec3 feet = mind->guardian->feet;
    return fabsf(angle_wrap(yaw_to(feet, a) - yaw_to(feet, b)));
}

bool feint_has_opening(const Mind *mind) {
    const Actor *guardian = mind->guardian;
    Vec3 before_ward = vec3_add(guardian->feet, direction_of(guardian->guardian.ward_yaw, 0));
    return !is_crusted(mind) && guardian->guardian.gesture != GESTURE_RISE &&
           !(is_warded(mind) && angle_apart(mind, before_ward, mind->mark->feet) < WARD_ANGLE);
}

// Metres from the side of the best pillar: a near one, but not so near him as to bring on a leap.
static float distance_to_bait(const Mind *mind, Vec3 feet) {
    const Cave *cave = mind->level->cave;
    float least = 0;
    float best = FLT_MAX;
    for (int i = 0; cave && i < cave->pillar_count; i++) {
        const Pillar *pillar = &cave->pillars[i];
        float crowding = mind->world->tuning.minotaur.warning_range + 1 -
                         flat_distance(pillar->base, mind->guardian->feet);
        float cost = flat_distance(mind->mark->feet, pillar->base) + 4 * glm_max(crowding, 0);
        if (cost < best) {
            best = cost;
            least = flat_distance(feet, pillar->base) - pillar->radius;
        }
    }
    return least;
}

// The echo that it would trade with, if that is clear of his leap but in the fight; or NULL.
static const Mark *safe_partner(const Mind *mind) {
    const Mark *echo = spool_partner(mind->state, mind->bot->plan.player);
    float distance = echo ? flat_distance(echo->feet, mind->guardian->feet) : 0;
    return distance > mind->world->tuning.minotaur.leap_range + 1 &&
                   distance < mind->world->tuning.minotaur.sight
               ? echo
               : NULL;
}

// A point square to one side of `from`, as he sees it: the side with more of his ground.
static Vec3 open_flank(const Mind *mind, Vec3 from) {
    const float open_ground = 18; // metres in front of what he guards
    const Spawn *spawn = actor_spawn(mind->guardian, mind->world);
    Vec3 feet = mind->guardian->feet;
    Vec3 open =
        vec3_along(spawn->home, flat_direction_to(spawn->home, spawn->post.feet), open_ground);
    Vec3 left = vec3_turned(flat_direction_to(feet, from), PI / 2);
    return vec3_along(feet, left, vec3_dot(left, vec3_sub(open, feet)) < 0 ? -1 : 1);
}

float feint_cost(const Mind *mind, Vec3 feet) {
    const Actor *guardian = mind->guardian;
    if (!has_thread(mind)) {
        return 0;
    }
    if (is_crusted(mind) && !wits_are_lured(guardian)) {
        return 1.6f * glm_max(distance_to_bait(mind, feet) - BY_A_PILLAR / 2, 0);
    }
    const Mark *other = wits_are_lured(guardian)    ? &mind->state->marks[guardian->target]
                        : sees_through_echoes(mind) ? safe_partner(mind)
                                                    : NULL;
    if (!is_warded(mind) || (!other && !spool_is_tied(spool_of(mind)))) {
        return 0;
    }
    Vec3 from = spool_is_tied(spool_of(mind)) ? spool_of(mind)->take.poses[0].feet : other->feet;
    if (angle_apart(mind, from, mind->mark->feet) > WARD_ANGLE + SPARE_ANGLE) {
        return 9 * glm_max(WARD_ANGLE + 2 * SPARE_ANGLE - angle_apart(mind, from, feet), 0);
    }
    return 9 * angle_apart(mind, open_flank(mind, from), feet);
}

static int press(const Mind *mind, int button) {
    return mind->mark->held_buttons & button ? 0 : button;
}

static int tie(const Mind *mind) {
    return spool_can_tie(mind->state, mind->bot->plan.player) ? press(mind, BUTTON_THREAD) : 0;
}

static int pull(const Mind *mind) {
    return spool_of(mind)->mode == SPOOL_RUNNING ? press(mind, BUTTON_THREAD) : 0;
}

// Whether an echo that stopped where Mark is now would leave him an opening at `there`.
static bool is_well_placed(const Mind *mind, Vec3 there) {
    return is_crusted(mind) ? distance_to_bait(mind, mind->mark->feet) < BY_A_PILLAR
                            : angle_apart(mind, there, mind->mark->feet) > WARD_ANGLE + SPARE_ANGLE;
}

static int play_trick(const Mind *mind) {
    const Mark *partner = safe_partner(mind);
    if (sees_through_echoes(mind) && partner) {
        bool is_time = !echoes_are_moving(mind->state) &&
                       (is_well_placed(mind, partner->feet) || mind->bot->feint_ticks > PATIENCE);
        return is_time ? press(mind, BUTTON_TRADE) : 0;
    }
    bool is_far = is_crusted(mind) && !sees_through_echoes(mind) &&
                  mind->bot->feint_ticks < PATIENCE &&
                  distance_to_bait(mind, mind->mark->feet) > TYING_DISTANCE;
    return is_far ? 0 : tie(mind);
}

// A cheap tactic leaves echoes wherever it happens to be.
static int play_blindly(const Mind *mind) {
    return spool_of(mind)->time > BLIND_TAKE && spool_is_tied(spool_of(mind)) ? pull(mind)
                                                                              : tie(mind);
}

int feint_buttons(const Mind *mind) {
    Bot *bot = mind->bot;
    const Spool *spool = spool_of(mind);
    if (!has_thread(mind)) {
        return 0;
    }
    if (bot->plan.tactic != TACTIC_DODGE && mind->level->island) {
        return play_blindly(mind);
    }
    if (spool_is_tied(spool)) {
        Vec3 knot = spool->take.poses[0].feet;
        bool is_safe =
            flat_distance(knot, mind->guardian->feet) > mind->world->tuning.minotaur.leap_range + 1;
        bool any_will_do = is_crusted(mind) && sees_through_echoes(mind);
        bool is_time = spool->time > LONGEST_TAKE || any_will_do || is_well_placed(mind, knot);
        return is_safe && is_time && mind->mark->grounded ? pull(mind) : 0;
    }
    bool is_needed = (is_warded(mind) || is_crusted(mind)) && !wits_are_lured(mind->guardian);
    bot->feint_ticks = is_needed ? bot->feint_ticks + 1 : 0;
    // He needs a moment to notice a new echo, and Mark to notice that he has.
    int pause = bot->plan.casual ? CASUAL_PAUSE : 2;
    int buttons = bot->feint_ticks > pause ? play_trick(mind) : 0;
    bot->feint_ticks = buttons ? 0 : bot->feint_ticks;
    return buttons;
}

int feint_cover_retreat(const Mind *mind) {
    if (!has_thread(mind) || wits_are_lured(mind->guardian) || sees_through_echoes(mind)) {
        return 0;
    }
    if (spool_is_tied(spool_of(mind))) {
        return pull(mind);
    }
    Vec3 home = actor_spawn(mind->guardian, mind->world)->home;
    return echoes_count(mind->state) == 0 && flat_distance(mind->mark->feet, home) <
                                                 mind->world->tuning.minotaur.ground_radius
               ? tie(mind)
               : 0;
}
