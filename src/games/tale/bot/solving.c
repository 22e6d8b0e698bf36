#include "games/tale/bot/solving.h"

#include "games/tale/bot/skirmish.h"
#include "games/tale/bot/stones.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/rules/wires.h"

static const float AT_HAND = 2.2f; // metres from its first place
static const float THERE = 0.35f;  // for a place to stop at
static const float PASSING = 0.9f; // for one on the way to another
static const float DISPLACED = 2;  // metres in a tick
static const float PATIENCE = 20;  // seconds for a step
static const float PUZZLING = 4;   // seconds for which the casual bot looks at a puzzle first
static const float FACING = 3 * DEGREES;

typedef enum { STEP_UNDER_WAY, STEP_DONE, STEP_FAILED } Progress;

static Vec3 place_of(const Mind *mind, const SolutionStep *step) {
    if (!step->thing) {
        return step->point;
    }
    const Goal goal = {.target = step->thing};
    const Actor *actor = goal_actor(&goal, mind->state, mind->mark->feet);
    return actor ? actor->feet : goal_device(&goal, mind->world)->position;
}

static Vec3 aim_of(const Mind *mind, const SolutionStep *step) {
    const Actor *actor =
        step->thing ? goal_actor(&(Goal){.target = step->thing}, mind->state, mind->mark->feet)
                    : NULL;
    return actor ? actor_aim_point(actor, mind->world)
                 : vec3_raised(place_of(mind, step), step->height);
}

static bool is_due(const Mind *mind, const Solution *solution) {
    bool is_wanted = solution->stone
                         ? !mind->bot->plan.casual &&
                               stones_is_wanted(mind, &mind->world->devices[solution->stone->index])
                         : mind->goal == &mind->level->goals[solution->goal];
    return is_wanted && wire_allows(solution->during, mind->state, mind->world);
}

// A stone's comes before a goal's.
static const Solution *find_due(const Mind *mind) {
    const Solution *found = NULL;
    for (const Solution *solution = mind->level->solutions;
         solution < mind->level->solutions + mind->level->solution_count; solution++) {
        if ((!found || (solution->stone && !found->stone)) && is_due(mind, solution)) {
            found = solution;
        }
    }
    return found;
}

void solving_begin(const Mind *mind, const Solution *solution) {
    Solver *solver = &mind->bot->solver;
    bool is_new = solution != solver->last;
    *solver = (Solver){solution,
                       solution,
                       .hesitation = solver->hesitation,
                       .feet = mind->mark->feet,
                       .shots_fired = mind->state->shots_fired,
                       .trades = mind->state->trades,
                       .deaths = mind->state->deaths};
    solver->pause = mind->bot->plan.casual && is_new ? PUZZLING : 0;
}

bool solving_is_at_hand(Mind *mind) {
    static const Source NOTHING = {.kind = SOURCE_MARK};
    Bot *bot = mind->bot;
    if (bot->solver.solution && bot->solver.deaths == mind->state->deaths) {
        return true;
    }
    const Solution *solution = find_due(mind);
    bot->solver.solution = NULL;
    if (!solution) {
        return false;
    }
    const SolutionStep *first = solution->steps;
    if (first->verb > STEP_USE || first->verb == STEP_FACE ||
        flat_distance(mind->mark->feet, place_of(mind, first)) < AT_HAND) {
        solving_begin(mind, solution);
        return true;
    }
    bot->solver.start = place_of(mind, first);
    bot->solver.errand = (Goal){"solution", GOAL_REACH, &NOTHING, .point = &bot->solver.start};
    mind->goal = &bot->solver.errand;
    return false;
}

static int press(const Mind *mind, int button) {
    return mind->mark->held_buttons & button ? 0 : button;
}

static int gait_buttons(const Mind *mind, const SolutionStep *step) {
    bool sprints =
        step->gait == GAIT_SPRINTING ||
        (step->gait == GAIT_USUAL && (step->verb == STEP_LEAP || !mind->bot->plan.casual));
    return sprints ? BUTTON_SPRINT : step->gait == GAIT_CROUCHING ? BUTTON_CROUCH : 0;
}

static bool is_at_an_edge(const Mind *mind, Vec3 way) {
    const float hurdle = 1.2f; // metres ahead
    Body body = mark_body(mind->mark);
    Vec3 end = place_sweep(&mind->place, NULL, body, vec3_scale(way, hurdle));
    Body ahead = body;
    ahead.feet = vec3_along(body.feet, way, 0.25f);
    return place_floor(&mind->place, ahead).height < body.feet.y - body.step ||
           vec3_dot(vec3_sub(end, body.feet), way) < 0.7f * hurdle;
}

static Progress go(const Mind *mind, const SolutionStep *step, const SolutionStep *next,
                   Intent *intent) {
    const Mark *mark = mind->mark;
    Vec3 point = place_of(mind, step);
    Vec3 way = flat_direction_to(mark->feet, point);
    float distance = flat_distance(mark->feet, point);
    bool goes_on = next && next->verb <= STEP_LEAP;
    if (distance > 1) {
        *intent = intent_run_to(mind, point);
    }
    if (step->verb == STEP_LEAP || distance < AT_HAND) {
        intent->move = vec3_scale(way, goes_on ? 1 : glm_min(distance, 1));
    }
    intent->buttons = gait_buttons(mind, step);
    if (step->verb == STEP_LEAP && mark->grounded && distance > 1 && is_at_an_edge(mind, way)) {
        intent->buttons |= press(mind, BUTTON_JUMP);
    }
    return mark->grounded && distance < (goes_on ? PASSING : THERE) ? STEP_DONE : STEP_UNDER_WAY;
}

static Progress use(const Mind *mind, const SolutionStep *step, Intent *intent) {
    const Device *device = &mind->world->devices[step->thing->index];
    if (device->kind->is_spent &&
        device->kind->is_spent(device, device_state(mind->state, mind->world, device))) {
        return STEP_DONE;
    }
    *intent = intent_use(mind, device);
    if (device_to_use(mind->mark, mind->state, mind->world) != device) {
        intent->move = flat_distance(mind->mark->feet, device->position) > 2 * AT_HAND
                           ? intent_steer(mind, intent->move)
                           : intent->move;
        intent->buttons = gait_buttons(mind, step);
        return STEP_UNDER_WAY;
    }
    intent->move = v3(0, 0, 0);
    return intent->buttons & BUTTON_USE ? STEP_DONE : STEP_UNDER_WAY;
}

// A knot that it did not tie itself, as in a game that it has taken over, it first undoes.
static Progress tie(const Mind *mind, Intent *intent) {
    Solver *solver = &mind->bot->solver;
    int player = mind->bot->plan.player;
    const Spool *spool = &mind->state->spools[player];
    if (spool_is_tied(spool) && solver->has_acted) {
        return STEP_DONE;
    }
    if (spool_is_tied(spool)) {
        intent->buttons = spool->mode == SPOOL_TAUT ? BUTTON_THREAD : press(mind, BUTTON_THREAD);
    } else if (spool_can_tie(mind->state, player)) {
        intent->buttons = press(mind, BUTTON_THREAD);
        solver->has_acted = intent->buttons != 0;
    }
    return STEP_UNDER_WAY;
}

static Progress pull(const Mind *mind, Intent *intent) {
    Solver *solver = &mind->bot->solver;
    SpoolMode mode = mind->state->spools[mind->bot->plan.player].mode;
    solver->has_acted |= mode == SPOOL_PULLING;
    if (mode == SPOOL_WOUND) {
        return solver->has_acted ? STEP_DONE : STEP_FAILED;
    }
    intent->buttons = mode == SPOOL_RUNNING ? press(mind, BUTTON_THREAD) : 0;
    return STEP_UNDER_WAY;
}

static Progress done_if(bool is_done) {
    return is_done ? STEP_DONE : STEP_UNDER_WAY;
}

static Progress perform(const Mind *mind, const SolutionStep *step, const SolutionStep *next,
                        Intent *intent) {
    const Solver *solver = &mind->bot->solver;
    const TaleState *state = mind->state;
    if (step->verb >= STEP_TIE && mind->bot->plan.without_thread) {
        return STEP_DONE;
    }
    switch (step->verb) {
    case STEP_GO:
    case STEP_LEAP:
        return go(mind, step, next, intent);
    case STEP_FACE:
        intent->look_at = aim_of(mind, step);
        return done_if(fabsf(angle_wrap(yaw_to(mind->mark->feet, intent->look_at) -
                                        mind->mark->yaw)) < FACING);
    case STEP_USE:
        return use(mind, step, intent);
    case STEP_SHOOT:
    case STEP_SLAY: {
        bool is_done = step->verb == STEP_SHOOT ? state->shots_fired != solver->shots_fired
                                                : source_is_on(step->thing, state, mind->world);
        *intent = (Intent){.look_at = aim_of(mind, step), .shoot = !is_done};
        return done_if(is_done);
    }
    case STEP_WAIT:
        return done_if(solver->time >= step->seconds);
    case STEP_UNTIL:
        return done_if(wire_is_on(step->until, state, mind->world));
    case STEP_JUMP:
        intent->move = direction_of(mind->mark->yaw, 0);
        intent->buttons = mind->mark->grounded ? press(mind, BUTTON_JUMP) : 0;
        return done_if(intent->buttons != 0);
    case STEP_TIE:
        return tie(mind, intent);
    case STEP_PULL:
        return pull(mind, intent);
    default:
        intent->buttons = state->trades == solver->trades ? press(mind, BUTTON_TRADE) : 0;
        return done_if(state->trades != solver->trades);
    }
}

// By a fall, say, and not by the thread.
static bool was_displaced(const Mind *mind, const SolutionStep *step) {
    return step->verb != STEP_PULL && step->verb != STEP_TRADE &&
           vec3_distance(mind->bot->solver.feet, mind->mark->feet) > DISPLACED;
}

Intent solving_think(const Mind *mind) {
    Solver *solver = &mind->bot->solver;
    const Solution *solution = solver->solution;
    const SolutionStep *step = &solution->steps[solver->step];
    const SolutionStep *next = solver->step + 1 < solution->step_count ? step + 1 : NULL;
    Intent intent = intent_wait(mind);
    if (solver->step > 0 && step[-1].verb == STEP_FACE) {
        intent.look_at = aim_of(mind, &step[-1]);
    }
    bool is_lost = was_displaced(mind, step);
    solver->feet = mind->mark->feet;
    if (solver->pause > 0 && !is_lost) {
        solver->pause -= TICK_SECONDS;
        return solution->is_calm ? intent : skirmish(mind, intent);
    }
    Progress progress = is_lost ? STEP_FAILED : perform(mind, step, next, &intent);
    solver->time += TICK_SECONDS;
    if (progress == STEP_DONE) {
        solver->step++;
        solver->time = 0;
        solver->has_acted = false;
        solver->shots_fired = mind->state->shots_fired;
        solver->trades = mind->state->trades;
        bool flows =
            step->verb == STEP_JUMP || (step->verb <= STEP_LEAP && next && next->verb <= STEP_LEAP);
        solver->pause = flows ? 0 : solver->hesitation;
    }
    if (progress == STEP_FAILED || solver->time > PATIENCE + step->seconds ||
        solver->step == solution->step_count) {
        solver->solution = NULL;
        mind->bot->route.is_planned = false;
    }
    bool may_fight = step->verb == STEP_GO || step->verb == STEP_WAIT || step->verb == STEP_UNTIL;
    return may_fight && !solution->is_calm ? skirmish(mind, intent) : intent;
}
