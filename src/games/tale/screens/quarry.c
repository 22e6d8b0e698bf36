// What aim assist leans toward: the living enemy in plain sight that is nearest the crosshair.
#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"
#include "games/tale/screens/screens.h"
#include "shell/controls.h"

static const float REACH = 28; // metres

typedef struct {
    Place place;
    Ray look;
    float nearness; // the cosine of the angle to the best so far
    Vec3 way;
} Search;

static void consider(Search *search, Vec3 point) {
    Vec3 eye = search->look.origin;
    Vec3 way = direction_to(eye, point);
    float nearness = vec3_dot(way, search->look.direction);
    if (nearness > search->nearness && vec3_distance(eye, point) < REACH &&
        place_line_is_clear(&search->place, eye, point)) {
        search->nearness = nearness;
        search->way = way;
    }
}

Vec3 tale_find_quarry(const Run *run, Vec3 ahead) {
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    Vec3 eye = mark_eye(&state->mark);
    Search search = {state_place(state, world), {eye, ahead}, cosf(ASSIST_ANGLE)};
    for (int i = 0; i < state->critter_count; i++) {
        if (critter_place(world, i) == state->place && critter_is_about(&state->critters[i])) {
            consider(&search, critter_eye(&state->critters[i], world));
        }
    }
    for (int i = 0; i < state->prowler_count && state->place == PLACE_ISLAND; i++) {
        if (state->prowlers[i].mode != PROWLER_DEAD) {
            consider(&search, prowler_chest(&state->prowlers[i], world));
        }
    }
    if (state->place != PLACE_TEMPLE && minotaur_is_fighting(state_guardian(state))) {
        consider(&search, minotaur_chest(state_guardian(state)));
    }
    return search.way;
}
