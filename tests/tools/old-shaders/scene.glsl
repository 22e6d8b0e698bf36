// Comes before every shader. Light is added up in linear units; the square root of it stands in for
// the display's curve, and textures and fog are applied after that, where they cost least.

layout(std140) uniform Scene {
    mat4 view_projection, shadow_projection;
    vec4 eye_and_time;
    vec4 key_direction, key_light, sky_light, ground_light;
    vec4 zenith, horizon, glow;
    vec4 fog; // haze, mist, 1 / the mist's height; and in w the player's brightness
    vec4 lamp_places[4]; // w is 1 / reach
    vec4 lamp_colours[4];
};

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec3 a_normal;
layout(location = 3) in vec4 a_colour;
#else
uniform sampler2D u_texture;
out vec4 pixel;
#endif

vec3 display(vec3 light) {
    return sqrt(light) * fog.w;
}

// The colour of the sky, and so of the fog, along a unit direction.
vec3 air_colour(vec3 direction) {
    float from_key = 1.0 - dot(direction, key_direction.xyz);
    float rise = max(direction.y, 0.0);
    return zenith.rgb + horizon.rgb / (1.0 + 26.0 * rise * rise) +
           glow.rgb * (1.0 / (1.0 + from_key * (22.0 + 60.0 * from_key)) + 0.07 / (1.0 + 2.5 * from_key));
}

// The display colour of the fog before a point, and in w the share of the point that it hides.
vec4 fog_before(vec3 point) {
    vec3 offset = point - eye_and_time.xyz;
    float range = length(offset);
    float time = eye_and_time.w;
    float banks = 1.0 + 0.45 * sin(point.x * 0.071 + time * 0.11) * sin(point.z * 0.093 - time * 0.07);
    float height = max(mix(point.y, eye_and_time.y, 0.25), 0.0);
    float hidden = 1.0 - exp(-range * (fog.x + fog.y * banks * exp(-height * fog.z)));
    return vec4(display(air_colour(offset / max(range, 0.001))) * hidden, hidden);
}

vec3 ambient_light(vec3 normal) {
    return mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * normal.y);
}

vec3 lamp_light(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 offset = lamp_places[i].xyz - point;
        float range = length(offset) + 0.001;
        float fade = max(1.0 - range * lamp_places[i].w, 0.0);
        float facing = max(dot(normal, offset) / range * 0.8 + 0.2, 0.0);
        sum += lamp_colours[i].rgb * (fade * fade * fade * facing);
    }
    return sum;
}

#if defined(HIGH) && !defined(VERTEX)
uniform highp sampler2DShadow u_shadows;

// The share of the key's light that reaches a point. It is whole toward the edge of the map.
float key_share(vec3 point, vec3 normal) {
    vec4 place = shadow_projection * vec4(point + 0.05 * normal, 1.0);
    vec3 at = 0.5 + 0.5 * place.xyz;
    vec2 texel = 1.1 / vec2(textureSize(u_shadows, 0));
    float lit = 0.0;
    for (int i = 0; i < 9; i++) {
        lit += texture(u_shadows, at + vec3(texel * vec2(i % 3 - 1, i / 3 - 1), 0.0));
    }
    vec3 outward = abs(place.xyz);
    float inside = place.w * (1.0 - smoothstep(0.8, 1.0, max(max(outward.x, outward.y), outward.z)));
    return mix(1.0, 0.15 + 0.85 * lit / 9.0, inside); // the air scatters some into any shadow
}
#endif
