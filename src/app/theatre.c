#include "app/theatre.h"

#include "app/venues.h"

void theatre_close_view(Theatre *theatre) {
    arena_release(&theatre->view_arena);
    theatre->view = NULL;
}

bool theatre_open_view(Theatre *theatre, Devices devices, Error *error) {
    theatre->view = theatre->game->view.open(&theatre->view_arena, devices, &theatre->venue, error);
    return theatre->view != NULL;
}

Theatre *theatre_open(Devices devices, const Venue *venue, const char *name, Error *error) {
    Arena arena = {0};
    Theatre *theatre = ARENA_NEW(&arena, Theatre, 1);
    *theatre = (Theatre){arena, game_of(venue->rules), *venue};
    if (!venue_load(&theatre->venue, &theatre->arena, name, error) ||
        !theatre_open_view(theatre, devices, error)) {
        theatre_close(theatre);
        return NULL;
    }
    return theatre;
}

void theatre_close(Theatre *theatre) {
    if (theatre) {
        theatre_close_view(theatre);
        Arena arena = theatre->arena;
        arena_release(&arena);
    }
}
