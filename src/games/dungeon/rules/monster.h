// A monster. Times are seconds.
#pragma once

#include "games/dungeon/rules/walker.h"

#define MONSTER_RADIUS 0.5f // metres
// Long enough for a hero who runs straight at a sleeper to get past it.
#define DOZER_WAKING_SECONDS 0.8f

typedef enum { HUNTER, AMBUSHER, FLANKER, WARDEN, DOZER, TEMPERAMENT_COUNT } Temperament;

typedef enum {
    MONSTER_IDLE,
    MONSTER_CHASE,
    MONSTER_FLEE,
    MONSTER_RETURN,
    MONSTER_DEAD,
    MONSTER_TIED,
    MONSTER_MODE_COUNT,
} MonsterMode;

typedef struct {
    Walker body;
    MonsterMode mode;
    float mode_time;         // since the mode began
    float unseen_time;       // since it last knew where its target was
    float pause_time;        // left, of standing startled or gloating
    Cell planned_from, next; // the step that it is taking
    float plan_time;         // left before it thinks again, even in the same cell
    int target;              // the hero that it minds
    int leader;              // of a dozer in a line: 0 for the hero, or 1 + the dozer before it
} Monster;

// Monsters are numbered in the order of the map's homes.
Temperament dungeon_temperament(const DungeonWorld *world, int monster);
// Idle, and at home.
Monster monster_at_home(const DungeonWorld *world, int index);

void monster_visit(Serial *serial, Monster *monster, int hero_count, int monster_count);
void monster_track(Track *track, Monster *monster);
// One that is inside a wall of `grid` goes home.
void monster_settle(Monster *monster, int index, const DungeonWorld *world, const Grid *grid);
