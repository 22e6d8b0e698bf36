// What is drawn over the world while Mark walks it.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/view/effects.h"
#include "games/tale/view/moment.h"

typedef struct {
    const Goal *goal;
    float objective_age;                // seconds
    float health_trail, guardian_trail; // shares of full health, following the bars down
    float guardian_presence;
    int stone;          // the one last read
    float reading_time; // seconds for which its words will still show
} Hud;

void hud_take_events(Hud *hud, const TaleState *state, const TaleWorld *world,
                     const Events *events);

void hud_advance(Hud *hud, const TaleState *state, const TaleWorld *world, float seconds);
void hud_draw(const Hud *hud, Ui *ui, const Moment *moment, const TaleWorld *world,
              const Effects *effects, const Camera *camera);
