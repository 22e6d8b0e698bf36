#include "games/tale/rules/wires.h"

#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/thread/thread.h"

enum {
    MARK_ALIVE,
    MARK_HAS_BALM,
    MARK_HUNTED,
    MARK_BURNT,
    MARK_CAN_RELOAD,
    MARK_HAS_HIT,
    MARK_TYING,
    MARK_HAS_ECHO,
    MARK_HAS_TWO_ECHOES,
    MARK_ECHO_MOVING,
    MARK_HAS_FLAME,
    MARK_FIRST_SKILL,
};
const char *const MARK_OUTPUTS[] = {
    "alive",      "has_balm",     "hunted",         "burnt",       "can_reload", "has_hit",
    "tying",      "has_echo",     "has_two_echoes", "echo_moving", "has_flame",  "has_turned",
    "has_walked", "has_sprinted", "has_reloaded",   "has_tied",    "has_pulled", "has_traded",
    NULL};
_Static_assert(COUNT_OF(MARK_OUTPUTS) == MARK_FIRST_SKILL + KNOWLEDGE_COUNT + 1,
               "one for each Knowledge");

// The first two are true of a group when they are of all of it; the rest, of any.
enum {
    ACTORS_DEAD,
    ACTORS_FALLEN,
    ACTORS_FIGHTING,
    ACTORS_ATTACKING,
    ACTORS_WOUNDED,
    ACTORS_CARRYING,
    ACTORS_ON_MARK
};
const char *const ACTOR_OUTPUTS[] = {"dead",    "fallen",   "fighting", "attacking",
                                     "wounded", "carrying", "on_mark",  NULL};

static const float TELLING_WOUND = 70; // about one close shot

typedef struct {
    const TaleState *state;
    const TaleWorld *world;
} Probe;

static bool is_hunted(Probe probe) {
    bool hunted = false;
    EACH_ACTOR(const Actor, actor, probe.state, state_level(probe.state, probe.world)) {
        ActorRole role = actor_kind(actor)->role;
        hunted |= (role == ROLE_PACK && actor_is_fighting(actor)) ||
                  (role == ROLE_SENTRY && actor_stance(actor) == STANCE_ATTACKING);
    }
    return hunted;
}

static bool test_mark(Probe probe, const Mark *mark, int output) {
    switch (output) {
    case MARK_ALIVE:
        return mark->health > 0;
    case MARK_HAS_BALM:
        return probe.state->has_balm;
    case MARK_HUNTED:
        return is_hunted(probe);
    case MARK_BURNT:
        return mark->last_harm == HARM_FIREBALL;
    case MARK_CAN_RELOAD:
        return mark->gun.action == GUN_READY &&
               mark->gun.shells < (int)state_gun(probe.state, probe.world)->shells;
    case MARK_HAS_HIT:
        return probe.state->shots_hit > 0;
    case MARK_TYING:
        return spool_is_tied(&probe.state->spools[mark - probe.state->marks]);
    case MARK_HAS_ECHO:
        return echoes_count(probe.state) > 0;
    case MARK_HAS_TWO_ECHOES:
        return echoes_count(probe.state) > 1;
    case MARK_ECHO_MOVING:
        return echoes_are_moving(probe.state);
    case MARK_HAS_FLAME:
        return mark->has_flame;
    default:
        return mark->skills & 1 << (output - MARK_FIRST_SKILL);
    }
}

static bool test_actor(const Actor *actor, const TaleWorld *world, int output) {
    switch (output) {
    case ACTORS_DEAD:
        return actor->mode == MODE_DEAD;
    case ACTORS_FALLEN:
        return actor_has_fallen(actor, world);
    case ACTORS_FIGHTING:
        return actor_is_fighting(actor);
    case ACTORS_ON_MARK:
        return actor_is_fighting(actor) && actor->target < MAX_PLAYERS;
    case ACTORS_ATTACKING:
        return actor_stance(actor) == STANCE_ATTACKING;
    case ACTORS_CARRYING:
        return actor_kind(actor)->role == ROLE_GUARDIAN && guardian_has_treasure(actor);
    default:
        return actor_kind(actor)->role == ROLE_GUARDIAN
                   ? actor->pain >= TELLING_WOUND
                   : actor->health < actor_full_health(actor, world);
    }
}

static bool test(const void *context, const Source *source, int output) {
    Probe probe = *(const Probe *)context;
    int count = 0;
    if (source->kind == SOURCE_DEVICE) {
        DeviceState device = state_devices(probe.state)[source->index];
        return output == 0 ? device.on : device.busy;
    }
    if (source->kind == SOURCE_MARK) {
        for (int i = 0; i < state_players(probe.state); i++) {
            count += test_mark(probe, &probe.state->marks[i], output);
        }
        return count > 0;
    }
    for (int i = 0; i < source->count; i++) {
        count += test_actor(&probe.state->actors[source->index + i], probe.world, output);
    }
    return output <= ACTORS_FALLEN ? count == source->count : count > 0;
}

bool wire_is_on(Condition condition, const TaleState *state, const TaleWorld *world) {
    return condition_holds(condition, test, &(Probe){state, world});
}

static bool is_for_good(const Term *term, const TaleWorld *world) {
    const Source *source = term->source;
    if (term->negated || !source->outputs) {
        return false;
    }
    if (source->kind == SOURCE_DEVICE) {
        return world->devices[source->index].is_on_for_good && term->output == 0;
    }
    return source->kind == SOURCE_MARK ? term->output == MARK_HAS_BALM
                                       : term->output <= ACTORS_FALLEN;
}

// Whatever is dead is taken to have fallen.
static bool test_leniently(const void *context, const Source *source, int output) {
    return test(context, source, source->kind == SOURCE_ACTORS ? ACTORS_DEAD : output);
}

bool wire_was_never_on(Condition condition, const TaleState *state, const TaleWorld *world) {
    for (int i = 0; i < condition.count; i++) {
        if (!is_for_good(&condition.terms[i], world)) {
            return false;
        }
    }
    return !condition_holds(condition, test_leniently, &(Probe){state, world});
}

bool source_is_on(const Source *source, const TaleState *state, const TaleWorld *world) {
    return wire_is_on((Condition){&(Term){source, .begins_group = true}, 1}, state, world);
}
