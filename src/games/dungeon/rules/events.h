// What Dungeon Revival's rules tell a view, and what a screen can ask of them.
#pragma once

#include "engine/sim/events.h"
#include "engine/sim/game.h"

#define READY_SECONDS 2.0f
#define REVIVAL_WARNING_SECONDS 2.0f
#define GEM_WARNING_SECONDS 2.0f
#define MONSTERS_SHOWN_WITHIN 16.0f // metres, on the minimap

// An event's actor is a hero's index, or this plus a monster's.
enum { DUNGEON_FIRST_MONSTER = MAX_PLAYERS };

// The actor is the hero, unless it says otherwise.
typedef enum {
    EVENT_GO, // nobody
    EVENT_STEP,
    EVENT_BUMP,
    EVENT_SKID,
    EVENT_COIN, // `amount` is the streak so far
    EVENT_GEM,
    EVENT_GEM_ENDING,
    EVENT_KEY,
    EVENT_HEART,
    EVENT_TELEPORT,
    EVENT_HURT,
    EVENT_KILL,     // `amount` is its score; or 0, and the monster, if a trap did it
    EVENT_SPOTTED,  // the monster
    EVENT_REVIVING, // the monster
    EVENT_HUNT,     // nobody, as for the next two
    EVENT_WON,
    EVENT_LOST,
    EVENT_LOOP,    // at the stitch that closed it; `amount` is the coins that it caught
    EVENT_LASSOED, // where each of them lay
    EVENT_TIED,    // the monster
    EVENT_UNTIED,  // the monster
    EVENT_HELPING, // nobody; `amount` is its index
    EVENT_STRAYS,  // nobody; the last coins set off
    EVENT_WOKEN,   // the dozer
    EVENT_POP,     // of a dozer; `amount` is its place in the chain, from 1
    EVENT_RACING,  // he has reached full pace
    EVENT_HOP,
    EVENT_LAND,
    EVENT_WADE, // a step in a brook
    EVENT_TRIP, // into a hurdle
    EVENT_SPRUNG,
    EVENT_SWEPT,       // by a sail
    EVENT_BOSS_SPILLS, // to a hero, what is left of a helping; `amount` is the coins
    EVENT_BOSS_ROARS,  // nobody, as for the rest; `amount` is the stage
    EVENT_BOSS_WARNS,  // `amount` is the kind of strike that he has marked
    EVENT_BOSS_THUD,   // one comes down
    EVENT_BOSS_RUSH,   // one sets off, or a snowball is slung
    EVENT_BOSS_PANTS,  // the toad is winded
    EVENT_BOSS_SLIPS,  // out of a loop
    EVENT_BOSS_PUFF,   // a mirage or a snowball is gone
    EVENT_BOSS_HIT,    // `amount` is its score
    EVENT_BOSS_BEATEN,
    EVENT_WALLS_MOVE, // with a helping
    DUNGEON_EVENT_COUNT,
} DungeonEvent;

// An input's command.
enum {
    DUNGEON_COMMAND_RETURN = 1,   // sends a hero back to the start, if he is stranded
    DUNGEON_COMMAND_REWOUND_HURT, // the first player's: a hurt has been taken back
};
