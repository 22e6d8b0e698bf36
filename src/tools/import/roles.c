#include "tools/import/adjust.h"

// A figure may be wider than the game's own, as long as it passes along a corridor.
const Role ROLES[] = {
    {"hero", 0, 1.44f, 1.7f},
    {"partner", 0, 1.44f, 1.7f},
    {"hunter", 0, 1.4f, 1.7f},
    {"ambusher", 0, 1.4f, 1.7f},
    {"flanker", 0, 1.2f, 1.7f},
    {"warden", 0, 1.4f, 1.7f},
    {"dozer", 0, 1.35f, 1.7f},
    {"coin", -0.3f, 0.3f, 0.6f},
    {"gem", -0.4f, 0.4f, 0.8f},
    {"key", -0.45f, 0.45f, 0.9f},
    {"heart", -0.35f, 0.35f, 0.7f},
    {"locked_door", 0, 1.3f, 2},
    {"teleporter", 0, 0.3f, 1.7f},
    {"nest", 0, 0.3f, 1.6f},
    {"gate", 0, 0.3f, 1.94f},
    {"spike_plate", 0, 0.3f, 1.94f},
    {"spikes", 0, 0.7f, 1.45f},
    {"hurdle", 0, 0.55f, 2},
    {"spring", 0, 0.3f, 1.76f},
    {"mill", 0, 2.9f, 2},
    {"wall", 0, 1.9f, 2},
    {"tree", 0, 4, 4},
    {"minotaur", 0, 4.2f, 4.2f},
    {"inferno", 0, 6.1f, 6.1f},
    {"critter", 0, 1.84f, 1.84f},
    {"peeper", 0, 2, 2},
    {"gleaner", 0, 2.7f, 3.2f},
    {"prowler", 0, 1.24f, 2.1f},
    {"treasure", 0, 2, 2},
    {"balm", -0.25f, 0.25f, 0.6f},
    {"pedestal", 0, 1.05f, 1},
    {"herb", 0, 0.6f, 0.7f},
    {"journal_stone", -0.25f, 1.15f, 1.25f},
    {"pine", -1, 12, 6},
    {"rock", -0.5f, 0.9f, 2},
    {"standing_stone", -0.6f, 4.5f, 2.1f},
    {NULL},
};

const Role *role_find(const char *name) {
    for (const Role *role = ROLES; role->name; role++) {
        if (text_is(text_of(name), role->name)) {
            return role;
        }
    }
    return NULL;
}
