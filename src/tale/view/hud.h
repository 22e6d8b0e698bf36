// What is drawn over the world while Mark walks it.
#pragma once

#include "tale/view/effects.h"
#include "tale/view/view.h"

typedef struct {
    int objective;
    float objective_age;                // seconds
    float health_trail, guardian_trail; // shares of full health, following the bars down
    float guardian_presence;
    int stone;          // the one last read
    float reading_time; // seconds for which its words will still show
} Hud;

void hud_take_events(Hud *hud, const Events *events);

void hud_advance(Hud *hud, const State *state, const World *world, float seconds);
void hud_draw(const Hud *hud, Ui *ui, const Moment *moment, const World *world,
              const Effects *effects, const Camera *camera);
