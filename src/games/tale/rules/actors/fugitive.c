// Distances `along` are metres from the start of his way.
#include "games/tale/rules/actors/fugitive.h"

#include "games/tale/rules/actors/flight.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/mark.h"

// Of his lead on Mark, in metres.
static const float LEAST_LEAD = 9;     // at which he is at his fastest
static const float STARTLED_LEAD = 14; // at which he gives up a rest
static const float MOST_LEAD = 21;
static const float HIDDEN_LEAD = 16; // at which he rests if Mark cannot see him
static const float SLOWEST = 4.2f;
static const float FASTEST = 12;

static const float BLOW = 0.9f; // seconds into the clip
static const float SMASH_SECONDS = 1.4f;
static const float RETREAT = 8; // from his post, while a bridge that he bars is down
static const float CRY_DAMAGE = 250;

// Something that he breaks.
typedef struct {
    const Device *device; // NULL for none
    float near, far;      // its ends
    float post;           // where he stands to do it
} Work;

static const Way *way_of(const TaleTick *tick) {
    return actor_spawn(tick->actor, tick->world)->way;
}

static float along_of(const TaleTick *tick, Vec3 point) {
    return way_along(way_of(tick), point);
}

static Work work_on(const TaleTick *tick, const Device *device) {
    float middle = along_of(tick, device->position);
    float far = middle + device->solid.half_z;
    return (Work){device, middle - device->solid.half_z, far,
                  far + (breakable_mends(device) ? 8.4f : 3)};
}

// He leaves alone what a wire breaks, what is off his way, and what he has no room to stand beyond.
static bool is_his_to_break(const TaleTick *tick, const Device *device) {
    const Way *way = way_of(tick);
    return device_is_breakable(device) && device->when.count == 0 &&
           way_passes(way, device->position, device->solid.half_x + 0.5f) &&
           work_on(tick, device).post + (breakable_mends(device) ? RETREAT : 0) <=
               fugitive_last_stand(way);
}

// Before the first shut door beyond `along`, or else at his last stand.
static float end_of_run(const TaleTick *tick, float along) {
    const float berth = 2;
    const Way *way = way_of(tick);
    float end = fugitive_last_stand(way);
    EACH_DEVICE(door, tick->world, tick->level) {
        if (door->kind == &DOOR && !tick_device(tick, door)->on &&
            way_passes(way, door->position, door->solid.half_x) &&
            along_of(tick, door->position) > along) {
            end = glm_min(end, along_of(tick, door->position) - berth);
        }
    }
    return end;
}

static float furthest_player(const TaleTick *tick) {
    float along = 0;
    for (int player = 0; player < state_players(tick->state); player++) {
        along = glm_max(along, along_of(tick, tick->state->marks[player].feet));
    }
    return along;
}

// The first that Mark has never been past, and that is whole or will be again.
static Work next_work(const TaleTick *tick) {
    Work next = {.post = FLT_MAX};
    EACH_DEVICE(device, tick->world, tick->level) {
        if (is_his_to_break(tick, device) &&
            (breakable_mends(device) || !tick_device(tick, device)->on)) {
            Work work = work_on(tick, device);
            next = work.post > tick->actor->guardian.pursuit && work.post < next.post ? work : next;
        }
    }
    return next;
}

// He strides over a bridge, and bounds over a chasm that has none.
static void keep_to_cave_floor(const TaleTick *tick) {
    const float bound = 1.2f;
    const Cave *cave = tick->level->cave;
    Vec3 *feet = &tick->actor->feet;
    const Crossing *chasm = cave_chasm_at(cave, *feet);
    feet->y = chasm ? chasm->middle.y : cave_floor(cave, *feet);
    float floor = place_floor(&tick->place, (Body){*feet, 0.1f, 1, 0.5f}).height;
    if (chasm && floor < chasm->middle.y) {
        float share = 2 * vec3_dot(vec3_sub(*feet, chasm->middle), chasm->onward) / chasm->length;
        floor = chasm->middle.y + bound * (1 - share * share);
    }
    feet->y = floor;
}

// At his pace he would swing wide at a temple's corners, and into its walls.
static void keep_to_way(const TaleTick *tick) {
    const float leeway = 0.45f;
    const float bound = 0.6f; // over the floor, from which the way is a leap
    Actor *fugitive = tick->actor;
    Vec3 on_way = way_point(way_of(tick), along_of(tick, fugitive->feet));
    Vec3 feet = v3(fugitive->feet.x, on_way.y, fugitive->feet.z);
    feet = vec3_toward(on_way, feet, leeway);
    float floor = place_floor(&tick->place, (Body){feet, 0.1f, 1, 0.5f}).height;
    fugitive->feet = v3(feet.x, on_way.y > floor + bound ? on_way.y : floor, feet.z);
}

static void keep_to_floor(const TaleTick *tick) {
    Actor *fugitive = tick->actor;
    if (tick->level->cave) {
        keep_to_cave_floor(tick);
    } else if (fugitive->guardian.flight == FLIGHT_LIMP) {
        fugitive->feet = place_ground(&tick->place, fugitive->feet);
    } else {
        keep_to_way(tick);
    }
}

// Ahead of Mark, and beyond whatever lies broken near there.
static void take_place(const TaleTick *tick) {
    Actor *fugitive = tick->actor;
    const Way *way = way_of(tick);
    float pursuit = fugitive->guardian.pursuit;
    float post = along_of(tick, actor_spawn(fugitive, tick->world)->post.feet);
    bool is_seen_there = !way->cave && post > pursuit + 2;
    float along = is_seen_there ? post : glm_max(post, pursuit + STARTLED_LEAD);
    along = glm_min(along, end_of_run(tick, glm_max(post, pursuit)));
    EACH_DEVICE(device, tick->world, tick->level) {
        if (is_his_to_break(tick, device) && tick_device(tick, device)->on) {
            along = glm_max(along, work_on(tick, device).post);
        }
    }
    along = glm_min(along, next_work(tick).post);
    fugitive->feet = way_point(way, along);
    fugitive->yaw = yaw_to(fugitive->feet, way_point(way, along - (way->cave ? 4 : 1)));
    fugitive->guardian.velocity = v3(0, 0, 0);
    flight_enter(tick, FLIGHT_PANT);
    keep_to_floor(tick);
}

static void reset(const TaleTick *tick) {
    guardian_reset(tick);
    if (tick->state->level == actor_spawn(tick->actor, tick->world)->level) {
        tick->actor->guardian.pursuit = furthest_player(tick);
    }
    take_place(tick);
}

// Along the way, in either direction. True once he is there.
static bool make_for(const TaleTick *tick, float goal, float speed) {
    const float look_ahead = tick->level->temple ? 2 : 4;
    const float braking = 22; // metres a second each second
    float along = along_of(tick, tick->actor->feet);
    float left = fabsf(goal - along);
    if (left < 0.5f) {
        return true;
    }
    flight_enter(tick, FLIGHT_FLEE);
    flight_hasten(tick, way_point(way_of(tick), approach(along, goal, look_ahead)),
                  glm_min(speed, sqrtf(braking * left)));
    return false;
}

static void wait_for_mark(const TaleTick *tick, Flight flight) {
    flight_enter(tick, flight);
    flight_pause(tick, tick->mark->feet);
}

// He would not stop in the air, nor at a lip once he is running.
static bool is_leaping(const TaleTick *tick, float along, bool is_resting) {
    const Cave *cave = tick->level->cave;
    Vec3 feet = tick->actor->feet;
    Vec3 ahead = way_point(way_of(tick), along + 2);
    if (cave) {
        return cave_chasm_at(cave, feet) || (!is_resting && cave_chasm_at(cave, ahead));
    }
    return feet.y > place_ground(&tick->place, feet).y + 0.5f ||
           (!is_resting && ahead.y > place_ground(&tick->place, ahead).y + 0.5f);
}

static bool is_mark_at_hand(const TaleTick *tick) {
    const Way *way = way_of(tick);
    return way->cave ? cave_in_chamber(way->cave, tick->mark->feet)
                     : furthest_player(tick) > fugitive_last_stand(way) - LEAST_LEAD;
}

// He rests whenever he is well ahead, and so stays in sight.
static void run_on(const TaleTick *tick, Work work) {
    Actor *fugitive = tick->actor;
    float along = along_of(tick, fugitive->feet);
    float lead = along - furthest_player(tick);
    bool is_resting = fugitive->guardian.flight != FLIGHT_FLEE;
    bool is_cornered = is_mark_at_hand(tick);
    // He needs a longer lead to break a thing before a runner is on it.
    float span = work.post - work.near;
    lead -= work.device && work.post - along < 10 + 2 * span ? span / 2 : 0;
    bool is_crossing = work.device && along > work.near - 5;
    bool must_run =
        lead < STARTLED_LEAD || is_cornered || is_crossing || is_leaping(tick, along, is_resting);
    if (!must_run &&
        (is_resting || lead > MOST_LEAD ||
         (lead > HIDDEN_LEAD &&
          !place_line_is_clear(&tick->place, mark_eye(tick->mark), guardian_eye(fugitive))))) {
        wait_for_mark(tick, FLIGHT_PANT);
        return;
    }
    float speed =
        is_crossing ? FASTEST : glm_lerp(SLOWEST, FASTEST, ramp(MOST_LEAD, LEAST_LEAD, lead));
    if (along > fugitive_last_stand(way_of(tick)) - 1 && is_cornered) {
        flight_enter(tick, FLIGHT_BRING);
    } else if (make_for(tick, glm_min(work.post, end_of_run(tick, along)), speed)) {
        wait_for_mark(tick, FLIGHT_PANT);
    }
}

// He leaves it as late as he dares, so that it comes down in front of Mark's eyes.
static bool is_time_to_smash(const TaleTick *tick, Work work) {
    const float least = 7; // metres
    float reach = least + BLOW * vec3_norm(vec3_flat(tick->mark->velocity));
    return furthest_player(tick) > work.near - reach;
}

static void begin_smash(const TaleTick *tick) {
    flight_enter(tick, FLIGHT_SMASH);
    tick_emit(tick, EVENT_STOMP_RAISED, guardian_eye(tick->actor));
}

// A bridge that mends is no use to him unless Mark is left on the far side of it.
static void smash(const TaleTick *tick, Work work) {
    Actor *fugitive = tick->actor;
    flight_pause(tick, tick->mark->feet);
    if (just_passed(fugitive->mode_time, BLOW) && work.device &&
        (!breakable_mends(work.device) || furthest_player(tick) < work.near)) {
        breakable_break(tick, work.device);
        fugitive->has_struck = breakable_mends(work.device);
        fugitive->guardian.has_ward = false;
        tick_emit(tick, EVENT_MINOTAUR_LANDED, fugitive->feet);
    }
    if (fugitive->mode_time > SMASH_SECONDS) {
        flight_enter(tick, fugitive->guardian.has_ward ? FLIGHT_BAR : FLIGHT_PANT);
    }
}

// While the bridge stands he bars the way beyond it. He breaks it at the first sight of Mark, and
// again whenever Mark has tried it and gone back; and while it is down he thinks himself safe.
static void hold_bridge(const TaleTick *tick, Work work) {
    Actor *fugitive = tick->actor;
    DeviceState bridge = *tick_device(tick, work.device);
    float mark = furthest_player(tick);
    bool is_safe = bridge.on && !breakable_is_mending(work.device, bridge);
    if (fugitive->guardian.flight != FLIGHT_BAR &&
        !make_for(tick, work.post + (is_safe ? RETREAT : 0), is_safe ? SLOWEST : FASTEST)) {
        return;
    }
    if (!is_safe && fugitive->guardian.flight != FLIGHT_BAR) {
        tick_emit(tick, EVENT_MINOTAUR_ROARED, guardian_eye(fugitive));
    }
    wait_for_mark(tick, is_safe ? FLIGHT_PANT : FLIGHT_BAR);
    if (!bridge.on && mark < work.near &&
        (bridge.busy || (!fugitive->has_struck && is_time_to_smash(tick, work)))) {
        begin_smash(tick);
    }
}

static void push_players_back(const TaleTick *tick, Work work) {
    const float thickness = 1;
    float ward = work.post - FUGITIVE_WARD_DISTANCE;
    const Way *way = way_of(tick);
    Vec3 middle = way_point(way, ward);
    Vec3 back = flat_direction_to(middle, way_point(way, ward - 1));
    float reach = tick->level->temple ? 1.5f * TEMPLE_CELL : 8; // short of the next corridor
    for (int player = 0; player < state_players(tick->state); player++) {
        Mark *mark = &tick->state->marks[player];
        float depth = mark_body(mark).radius + vec3_dot(vec3_sub(middle, mark->feet), back);
        if (depth > 0 && depth < thickness && flat_distance(middle, mark->feet) < reach) {
            mark->feet = place_sweep(&tick->place, NULL, mark_body(mark), vec3_scale(back, depth));
        }
    }
}

static void lead_the_chase(const TaleTick *tick) {
    const float overtaken = 6; // metres; only a player who was put there can be so far ahead
    Actor *fugitive = tick->actor;
    Guardian *own = &fugitive->guardian;
    if (fugitive->guardian.has_ward && next_work(tick).device) {
        push_players_back(tick, next_work(tick));
    }
    own->pursuit = glm_max(own->pursuit, furthest_player(tick));
    Work work = next_work(tick);
    float along = along_of(tick, fugitive->feet);
    if (own->pursuit > along + overtaken) {
        take_place(tick);
    } else if (own->flight == FLIGHT_SMASH) {
        smash(tick, work);
    } else if (!work.device || along < work.post - 1) {
        run_on(tick, work);
    } else if (breakable_mends(work.device)) {
        hold_bridge(tick, work);
    } else if (is_time_to_smash(tick, work)) {
        begin_smash(tick);
    } else {
        wait_for_mark(tick, FLIGHT_PANT);
    }
}

// He lies down where the level says, facing the way that he came.
static void limp_away(const TaleTick *tick) {
    Actor *fugitive = tick->actor;
    const Spawn *spawn = actor_spawn(fugitive, tick->world);
    float left = flat_distance(fugitive->feet, spawn->refuge);
    if (left > 0.3f) {
        const GroundKind *ground = tick->place.kind;
        Vec3 step;
        bool turns = ground->find_step &&
                     ground->find_step(tick->place.shape, fugitive->feet, spawn->refuge, &step);
        flight_hasten(tick, turns ? step : spawn->refuge, glm_min(3.2f, 3 * left));
        return;
    }
    fugitive->feet = spawn->refuge;
    fugitive->health = 0;
    guardian_enter(tick, MODE_DEAD);
}

static void step(const TaleTick *tick) {
    Actor *fugitive = tick->actor;
    Vec3 altar = actor_spawn(fugitive, tick->world)->home;
    animator_advance(&fugitive->animator, TICK_SECONDS);
    fugitive->mode_time += TICK_SECONDS;
    if (fugitive->mode == MODE_DEAD) {
        return;
    }
    switch (fugitive->guardian.flight) {
    case FLIGHT_BRING:
        flight_hasten(tick, altar, 6);
        if (flat_distance(fugitive->feet, altar) < FLIGHT_ARMS_LENGTH + 0.8f) {
            flight_enter(tick, FLIGHT_LOWER);
        }
        break;
    case FLIGHT_LOWER:
        flight_pause(tick, altar);
        if (fugitive->mode_time > FLIGHT_GRASP) {
            flight_enter(tick, FLIGHT_LET_GO);
            tick_emit(tick, EVENT_TREASURE_SEIZED, vec3_raised(altar, 1));
        }
        break;
    case FLIGHT_LET_GO:
        if (fugitive->mode_time > FLIGHT_SEIZE_SECONDS) {
            flight_enter(tick, FLIGHT_LIMP);
        }
        break;
    case FLIGHT_LIMP:
        limp_away(tick);
        break;
    default:
        lead_the_chase(tick);
        break;
    }
    Guardian *own = &fugitive->guardian;
    own->has_ward = own->flight == FLIGHT_BAR || (own->flight == FLIGHT_SMASH && own->has_ward);
    keep_to_floor(tick);
}

// Nothing can kill him while he holds the bird.
static void hurt(const TaleTick *tick, float damage) {
    Actor *fugitive = tick->actor;
    fugitive->pain += damage;
    if (fugitive->pain >= CRY_DAMAGE) {
        fugitive->pain = 0;
        tick_emit(tick, EVENT_MINOTAUR_HURT, guardian_eye(fugitive));
    }
}

static bool shrugs_off(const Actor *fugitive, const TaleState *state, const Mark *shooter) {
    (void)state;
    (void)shooter;
    return fugitive->guardian.has_ward;
}

static Stance stance(const Actor *fugitive) {
    (void)fugitive;
    return STANCE_CALM;
}

static void settle(Actor *fugitive, const TaleWorld *world) {
    const Spawn *spawn = actor_spawn(fugitive, world);
    Place place = level_place(&world->levels[spawn->level], NULL);
    if (place_room(&place, fugitive->feet) < 0) {
        fugitive->feet = fugitive->mode == MODE_DEAD ? spawn->refuge : spawn->post.feet;
    }
}

const ActorKind FUGITIVE = {
    .name = "fugitive",
    MINOTAUR_BODY,
    .mode_count = MODE_CALM + 1,
    .reset = reset,
    .step = step,
    .hurt = hurt,
    .stance = stance,
    .choose_target = wits_choose_player,
    .shrugs_off = shrugs_off,
    .settle = settle,
};
