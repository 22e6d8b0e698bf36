// What aim assist leans toward: the living enemy in plain sight that is nearest the crosshair.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/mark.h"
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

Vec3 tale_find_aim_target(const Run *run, Vec3 ahead) {
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    Vec3 eye = mark_eye(state->marks);
    Search search = {state_place(state, world), {eye, ahead}, cosf(ASSIST_ANGLE)};
    EACH_ACTOR(const Actor, actor, state, state_level(state, world)) {
        bool is_spared = actor_kind(actor)->role == ROLE_GUARDIAN && !actor_is_fighting(actor);
        if (actor_is_about(actor) && !is_spared && actor_kind(actor)->role != ROLE_LURKER) {
            consider(&search, actor_aim_point(actor, world));
        }
    }
    return search.way;
}
