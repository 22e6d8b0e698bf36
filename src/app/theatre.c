#include "app/theatre.h"

#include "app/venues.h"

Theatre *theatre_open(Devices devices, const Venue *venue, const char *name, Error *error) {
    Arena arena = {0};
    Theatre *theatre = ARENA_NEW(&arena, Theatre, 1);
    *theatre = (Theatre){arena, game_of(venue->rules), *venue};
    if (venue_load(&theatre->venue, &theatre->arena, name, error)) {
        theatre->view = theatre->game->view.open(&theatre->arena, devices, &theatre->venue, error);
    }
    if (!theatre->view) {
        theatre_close(theatre);
        return NULL;
    }
    return theatre;
}

void theatre_close(Theatre *theatre) {
    if (theatre) {
        Arena arena = theatre->arena;
        arena_release(&arena);
    }
}
