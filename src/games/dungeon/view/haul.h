// Coins on their way to a hero: those of a loop, which the rules have counted already, and strays.
#pragma once

#include "games/dungeon/rules/events.h"
#include "games/dungeon/view/characters.h"

enum { HAUL_MOST = 160 };

typedef struct {
    Vec3 from;
    int hero;
    float time, arrival; // seconds since the loop closed
} HauledCoin;

typedef struct {
    int count;
    HauledCoin coins[HAUL_MOST];
} Haul;

// Seconds after a loop closes at which one of its `count` coins reaches him.
float haul_arrival(int index, int count);

void haul_take_events(Haul *haul, const Events *events);
// Gives how many have arrived.
int haul_advance(Haul *haul, float seconds);
void haul_draw(const Haul *haul, const DungeonDrawing *drawing, const DungeonMoment *moment);
void haul_draw_strays(const DungeonDrawing *drawing, const DungeonMoment *moment);
