// The view of every kind of creature.
#include "games/tale/view/actors/actor_view.h"

const ModelView ACTOR_VIEWS[] = {
    {"critter", &CRITTER_VIEW},
    {"peeper", &PEEPER_VIEW},
    {"gleaner", &GLEANER_VIEW},
    {"prowler", &PROWLER_VIEW},
    {"minotaur", &GUARDIAN_VIEW},
    {"inferno", &GUARDIAN_VIEW},
    {NULL},
};
