// What a bot makes of the other hero, in a game of two.
#pragma once

#include "games/dungeon/rules/state.h"

static inline const Hero *partner_of(const DungeonState *state, const Hero *hero) {
    return &state->heroes[hero == &state->heroes[0]];
}

// Each leaves to the other what is nearer to him, for as long as there is anything else.
static inline bool is_left_to_partner(const DungeonState *state, const Hero *hero, Cell cell) {
    const Hero *partner = partner_of(state, hero);
    return partner->health > 0 && flat_distance(partner->body.feet, dungeon_centre(cell)) <
                                      flat_distance(hero->body.feet, dungeon_centre(cell));
}

// Where one who is out lies; or a cell far from any map.
static inline Cell fallen_partner(const DungeonState *state, const Hero *hero) {
    const Hero *partner = partner_of(state, hero);
    bool is_out = setup_players(state->setup) > 1 && partner->health == 0;
    return is_out ? dungeon_cell_at(partner->body.feet) : (Cell){-MAP_MAX_SIDE, -MAP_MAX_SIDE};
}
