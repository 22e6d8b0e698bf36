// The kinds of Tale of Time's events.
#pragma once

#include "engine/sim/events.h"
#include "games/tale/rules/ground/solid.h"

typedef enum {
    EVENT_ARRIVED, // Mark was put somewhere new, facing a new way
    EVENT_CHECKPOINT,
    EVENT_FOOTSTEP,
    EVENT_JUMPED,
    EVENT_LANDED,
    EVENT_FIRED,
    EVENT_RELOADING,
    EVENT_PELLET_HIT,   // `direction` is the surface's normal
    EVENT_PELLET_SPENT, // at the end of its range
    EVENT_MARK_HURT,    // `direction` points to where it came from; `amount` is the Harm
    EVENT_MARK_DIED,
    EVENT_HEALING,
    EVENT_BALM_TAKEN,
    EVENT_DOOR_LOCKED, // `amount` is the Refusal
    EVENT_DOOR_OPENED,
    EVENT_DIAL_TURNED,
    EVENT_PUZZLE_SOLVED,
    EVENT_TEMPLE_VANISHED,
    EVENT_BARRIER_TOUCHED,
    EVENT_BARRIER_FELL,
    EVENT_CRITTER_ALERTED, // in all that a critter does, `amount` is its Breed
    EVENT_CRITTER_SPRAYED,
    EVENT_CRITTER_HURT,
    EVENT_CRITTER_DIED,
    EVENT_DROPLET_LANDED,
    EVENT_MINOTAUR_STEPPED,
    EVENT_MINOTAUR_ROARED, // in all that he announces, `amount` is 1 for the second form
    EVENT_MINOTAUR_WARNED,
    EVENT_MINOTAUR_LEAPT,
    EVENT_MINOTAUR_LANDED,
    EVENT_MINOTAUR_HURT,
    EVENT_MINOTAUR_DIED,
    EVENT_FIREBALL_KINDLED,
    EVENT_FIREBALL_THROWN,
    EVENT_FIREBALL_BURST,
    EVENT_STONE_READ, // at every reading; `amount` is its index in the world's stones
    EVENT_HERB_TAKEN,
    EVENT_PROWLER_ALERTED, // one for the whole pack
    EVENT_PROWLER_SNARLED, // the warning before each lunge
    EVENT_PROWLER_LUNGED,
    EVENT_PROWLER_HURT,
    EVENT_PROWLER_DIED,
    EVENT_FAN_KINDLED, // the second form's own; for the rest he has the Minotaur's events
    EVENT_STOMP_RAISED,
    EVENT_STOMPED,
    EVENT_CHARGE_BRACED,
    EVENT_CHARGE_CRASHED, // into a pillar
    EVENT_BEACON_KINDLED,
    EVENT_BEACON_CAUGHT,
    EVENT_CRITTER_ROSE,     // it has begun to, out of the floor
    EVENT_CRITTER_WOUND_UP, // the warning before each attack
    EVENT_DIALS_RESET,
    EVENT_SWITCHED,      // a plate or a lever
    EVENT_MOVER_STARTED, // or a door
    EVENT_GATE_HOISTED,  // a door that rises has begun to
    EVENT_GATE_SLAMMED,
    EVENT_ICE_CRACKED,
    EVENT_ICE_BROKE,
    EVENT_ICE_FORMED,
    EVENT_PLUNGED, // follows EVENT_ARRIVED, where he climbs out
    EVENT_FLAME_TAKEN,
    EVENT_FLAME_GUTTERED,
    EVENT_SCALES_TIPPED,
    EVENT_SCALES_SETTLED,
    EVENT_VISTA_OPENED,
    EVENT_WHEEL_TURNED,
    EVENT_WHEEL_RAN_BACK,
    EVENT_RAFT_LANDED,
    EVENT_HAMMER_HOISTED,
    EVENT_HAMMER_FELL,
    EVENT_SCALDED, // as EVENT_PLUNGED, from molten stone
    EVENT_POWER_GAINED,
    EVENT_KNOTTED,
    EVENT_CAME_LOOSE, // at the knot
    EVENT_THREAD_REFUSED,
    EVENT_PULLED,     // as the pull begins; `direction` is toward the knot
    EVENT_ECHO_BEGAN, // as the pull ends. In this and the next two, `amount` is the echo's number
    EVENT_ECHO_ENDED,
    EVENT_TRADED,     // where Mark is now; `direction` is toward where he was
    EVENT_ECHO_FIRED, // `direction` is the shot's
    EVENT_ECHO_HURT,
    EVENT_PEEPER_CRIED,  // `amount` is the PeeperCry
    EVENT_GLEANER_CRIED, // `amount` is the GleanerCry
    EVENT_LEAF_OPENED,
    EVENT_LEAF_FURLED,
    EVENT_URN_BROKE,
    EVENT_MINOTAUR_FOOLED,  // an echo has come apart, or he has lost track of which is real
    EVENT_MINOTAUR_SNIFFED, // and knows which
    EVENT_MINOTAUR_TANGLED,
    EVENT_MINOTAUR_KNELT,
    EVENT_TREASURE_SEIZED, // or set down
    EVENT_ROCK_BROKE,
    EVENT_ROCK_MENDING,
    EVENT_INFERNO_ROSE,
    EVENT_INFERNO_COOLED,
    EVENT_INFERNO_KNOTTED,
    EVENT_INFERNO_ECHOED, // as his echo steps out, and with the warning of each of its attacks
    EVENT_INFERNO_UNRAVELLED,
    EVENT_ROCK_CRACKED, // the warning before it falls
    EVENT_ROCK_FELL,
    TALE_EVENT_COUNT, // files hold these numbers, so a new kind goes last
} TaleEvent;

// Why something would not be used. Files hold these numbers too.
typedef enum { REFUSAL_LOCKED = 3, REFUSAL_FROZEN = 9, REFUSAL_ASLEEP = 10 } Refusal;
