// An eye in a bud. It shuts while Mark looks at it, creeps up while he does not, and cannot help
// staring at an echo. A gazer is a great one, rooted and harmless, that never dies.
#pragma once

#include "games/tale/rules/actors/actor.h"

extern const ActorKind PEEPER, GAZER;

typedef enum {
    PEEPER_WAIT = MODE_CALM,
    PEEPER_CREEP,
    PEEPER_SHUT,
    PEEPER_STARE, // at the echo that is its target
    PEEPER_LASH,
    PEEPER_FLINCH,
    PEEPER_SULK, // a gazer that has been shot
    PEEPER_MODE_COUNT,
} PeeperMode;

// The `amount` of EVENT_PEEPER_CRIED. Files hold these numbers.
typedef enum {
    PEEPER_CRY_SHUT,
    PEEPER_CRY_CREEP,
    PEEPER_CRY_STARE,
    PEEPER_CRY_RATTLE, // the warning before each lash
    PEEPER_CRY_LASH,
    PEEPER_CRY_HURT,
    PEEPER_CRY_DEATH,
} PeeperCry;

#define PEEPER_LASH_MOMENT 0.8f
#define PEEPER_GONE_SECONDS 4.0f // after its death
// An echo that is nearer than this to a player who is looking cannot be stared at.
#define PEEPER_COMPANY 2.5f

// The middle of the eye, at rest.
Vec3 peeper_eye(const Actor *peeper, const TaleWorld *world);
// The echo that any creature is staring at; NULL if it is no peeper, or is not staring.
const Mark *peeper_stares_at(const Actor *actor, const TaleState *state);
