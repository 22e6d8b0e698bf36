// A player's body. Times are seconds.
#pragma once

#include "games/dungeon/rules/lasso.h"
#include "games/dungeon/rules/walker.h"

#define HERO_RADIUS 0.42f // metres
#define HERO_LONGEST_WARP 3.0f

typedef struct {
    Walker body;
    Vec3 velocity;
    float stride;               // footsteps taken, with the part of the next one
    int health;                 // he is out of the game at 0
    float safe_time;            // left, after being hurt
    float reel_time;            // left, in which a knock or a bump has him out of control
    float clear_time;           // since he last touched a wall
    float coin_time;            // since his last coin
    float power, power_granted; // of the gem: left, and at first
    Vec3 warp_from;
    float warp_time, warp_length; // left of a teleport, and in all
    float pace;                   // from 0 to 1
    float haste;                  // the share that a Rush has added to his speed
    bool is_racing;               // has reached full pace, and not yet lost half of it
    float hop_time;               // left in the air
    float hop_wait;               // left before he can hop again
    bool is_sprung;               // this hop is from a spring
    Lasso lasso;
} Hero;

void hero_visit(Serial *serial, Hero *hero);
void hero_track(Track *track, Hero *hero);
void hero_settle(Hero *hero, const DungeonWorld *world, const DungeonDifficulty *difficulty);

bool hero_is_on_ice(const Hero *hero, const DungeonWorld *world);
// Metres a second on plain ground, at his present pace.
float hero_running_speed(const Hero *hero, const DungeonWorld *world);
// The same where he is: more on ice, and less among low things unless he is hopping.
float hero_top_speed(const Hero *hero, const DungeonWorld *world);
// Where he is seen: in a teleport, somewhere on the way.
Vec3 hero_shown_at(const Hero *hero);
