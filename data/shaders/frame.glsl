// What holds for a whole frame. It comes first in every shader, and matches SceneBlock in renderer.c.

struct SceneLamp {
    vec3 position;
    float fading; // 1 / its reach
};

layout(std140) uniform Scene {
    mat4 view_projection, shadow_projection;
    vec3 eye_position;
    float world_time;
    vec3 key_direction, key_light, sky_light, ground_light;
    vec3 zenith, horizon, glow;
    float texture_reach; // metres, at which scenery has faded to its average colour
    float haze, mist;
    float mist_thinning; // 1 / its height
    float brightness;    // the player's setting
    SceneLamp scene_lamps[4];
    vec3 lamp_colours[4];
};
