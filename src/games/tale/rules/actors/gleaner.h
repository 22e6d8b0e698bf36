// A blind thing of bones that cannot be killed. It keeps to its post and seizes whoever comes
// within reach, until fresh thread draws it away, or a shot does.
#pragma once

#include "games/tale/rules/actors/actor.h"

extern const ActorKind GLEANER;

typedef enum {
    GLEANER_WAIT = MODE_CALM,
    GLEANER_STIR, // it has smelt thread
    GLEANER_FOLLOW,
    GLEANER_FEED,  // on the echo at the end
    GLEANER_GROPE, // for a trail that has gone
    GLEANER_RETURN,
    GLEANER_REAR, // over someone who is too near
    GLEANER_SEIZE,
    GLEANER_SCREAM, // at a shot
    GLEANER_HUNT,
    GLEANER_SINK,
    GLEANER_RISE,
    GLEANER_MODE_COUNT,
} GleanerMode;

// The `amount` of EVENT_GLEANER_CRIED. Files hold these numbers.
typedef enum {
    GLEANER_CRY_BREATH,
    GLEANER_CRY_STEP,
    GLEANER_CRY_STIR,
    GLEANER_CRY_FEED,
    GLEANER_CRY_HISS, // each of these two is a warning
    GLEANER_CRY_SCREAM,
    GLEANER_CRY_SEIZE,
    GLEANER_CRY_SINK,
    GLEANER_CRY_RISE,
    GLEANER_CRY_HEARTBEAT, // Mark's own, at his place
} GleanerCry;

// The thread that it is following, from its pose number `gleaner.along` on; NULL for none.
const Take *gleaner_trail(const Actor *gleaner, const TaleState *state);
// Whether the roof is too low there for it to reach in.
bool gleaner_cannot_reach(const Place *place, const Mark *mark);
