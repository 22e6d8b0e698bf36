// Prowlers: beasts that hunt in small packs. They circle Mark, and take turns to lunge.
#pragma once

#include "games/tale/rules/actors/actor.h"

extern const ActorKind PROWLER;
// A great prowler, whose mane of ice turns shot. It keeps that toward whoever it hunts.
extern const ActorKind FROSTMANE;

typedef enum {
    PROWLER_REST = MODE_CALM,
    PROWLER_STALK, // closes in on Mark, and circles him until its turn comes
    PROWLER_SNARL,
    PROWLER_LUNGE,
    PROWLER_FLINCH,
    PROWLER_RETURN, // to its lair
    PROWLER_MODE_COUNT,
} ProwlerMode;

typedef enum {
    PROWLER_CLIP_IDLE,
    PROWLER_CLIP_WALK,
    PROWLER_CLIP_RUN,
    PROWLER_CLIP_SNARL,
    PROWLER_CLIP_LUNGE,
    PROWLER_CLIP_FLINCH,
    PROWLER_CLIP_DEATH,
    PROWLER_CLIP_COUNT,
} ProwlerClip;

// The middle of its largest hit sphere, at rest.
Vec3 prowler_chest(const Actor *prowler, const TaleWorld *world);
// Whether the point is in one of the level's havens.
bool prowlers_shun(const Level *level, Vec3 point);
