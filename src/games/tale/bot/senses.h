// What the casual bot makes of the game: late, and without the attacks that it fails to notice.
#pragma once

#include "games/tale/rules/state.h"

enum { REACTION_TICKS = TICKS_PER_SECOND / 4 };

// What moves quickly, as it was in one tick.
typedef struct {
    Actor *actors; // of every level; only the packs and guardians of this one are kept
    int fireball_count;
    Missile fireballs[MAX_FIREBALLS];
} Glimpse;

typedef enum {
    ATTACK_FIREBALL,
    ATTACK_LEAP,
    ATTACK_LUNGE,
    ATTACK_SPRAY,
    ATTACK_SHOCKWAVE,
    ATTACK_CHARGE,
    ATTACK_COUNT,
} AttackKind;

// The latest attack of one kind.
typedef struct {
    bool under_way;
    bool overlooked; // so it does nothing to dodge it
} Attack;

typedef struct {
    Random random;
    TaleState *belief;
    int level;
    int ticks_watched; // since play last began there
    Glimpse glimpses[REACTION_TICKS + 2];
    uint8_t *sentry_ticks; // for each actor that is one, how long it has been seen or heard
    Attack attacks[ATTACK_COUNT];
    int shots_fired;
    Vec2 aim_error; // yaw and pitch, for the next shot
} Senses;

// Its memory lives in `arena`.
void senses_begin(Senses *senses, Arena *arena, const TaleWorld *world, const TaleState *state);
// Call it in every tick. The state that it gives lasts until the next call.
const TaleState *senses_perceive(Senses *senses, int player, const TaleState *state,
                                 const TaleWorld *world);

// Whether a point is within `range`, in the picture, and not behind anything.
bool senses_see(const Mark *mark, const Place *place, Vec3 point, float range);
