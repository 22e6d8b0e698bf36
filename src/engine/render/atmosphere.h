// The light and the air of a world. Colours are linear light.
#pragma once

#include "engine/core/maths.h"

enum { RENDER_LAMPS = 4 };

typedef struct {
    Vec3 position;
    float reach; // metres, where it has faded to nothing
    Vec3 colour;
} Lamp;

typedef struct {
    Vec3 key_direction; // toward the moon or the sun
    Vec3 key_light, sky_light, ground_light;
    // Sky and fog share one colour: the zenith's, plus a band at the horizon, plus the key's glow.
    Vec3 zenith, horizon, glow;
    float haze;        // of the light, lost in each metre at any height
    float mist;        // the same again at height 0 ...
    float mist_height; // ... thinning over this many metres
    float time;        // seconds, for wind and waves
    Lamp lamps[RENDER_LAMPS];
    // For `high`.
    float shadow_reach; // metres from the eye within which the key casts shadows; 0 for none
    float shafts;       // how strongly its light streams through the air, from 0 to 1
    bool is_day;        // only the very brightest things then bloom; and `low` keeps its full size
} Atmosphere;

// Keeps the lamps that matter most as seen from `eye`.
void atmosphere_add_lamp(Atmosphere *atmosphere, Vec3 eye, Lamp lamp);
