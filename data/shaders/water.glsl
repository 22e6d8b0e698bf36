// The sea: the sky mirrored in its waves. A vertex's red is its foam, and its alpha is how much of
// the sea bed it hides. Only `high` works out its colour at each pixel.

uniform vec3 u_colour;

BETWEEN vec4 v_uv;
BETWEEN vec2 v_foam_alpha;
#ifdef HIGH
BETWEEN vec3 v_offset;
#else
BETWEEN vec3 v_calm, v_crest; // its colour where it is level, and what a wave adds
#endif

float clearness(vec3 offset) {
    return exp(-length(offset) * (haze + mist));
}

vec3 colour_of(vec3 offset, float wave) {
    vec3 sight = normalize(offset);
    float grazing = clamp(1.0 + sight.y - 0.45 * wave, 0.0, 1.0);
    vec3 mirrored = normalize(vec3(sight.x, abs(0.5 * wave - sight.y) + 0.04, sight.z));
    vec3 light = mix(u_colour, air_colour(mirrored), 0.08 + 0.8 * grazing * grazing * grazing);
    return mix(display(air_colour(sight)), display(light), clearness(offset));
}

#ifdef VERTEX
void main() {
    float swell = sin(world_time * 0.8 + a_position.x * 0.06 + a_position.z * 0.05);
    vec3 point = a_position + vec3(0.0, 0.05 * swell, 0.0);
    vec3 offset = point - eye_position;
    v_uv = vec4(point.xz * 0.11 + world_time * vec2(0.012, -0.03), point.xz * 0.037 + world_time * 0.011);
    v_foam_alpha = a_colour.ra * a_colour.ra * vec2((0.7 + 0.3 * swell) * clearness(offset), 1.0);
#ifdef HIGH
    v_offset = offset;
#else
    v_calm = colour_of(offset, 0.0);
    v_crest = 4.0 * (colour_of(offset, 0.25) - v_calm);
#endif
    gl_Position = view_projection * vec4(point, 1.0);
}
#else
void main() {
    float wave = texture(u_texture, v_uv.xy).r - 0.5;
#ifdef HIGH
    wave += texture(u_texture, v_uv.zw).r + 0.45 * texture(u_texture, 3.1 * v_uv.yx - 4.0 * v_uv.zw).r - 0.725;
    vec3 colour = colour_of(v_offset, wave);
#else
    vec3 colour = v_calm + 1.4 * wave * v_crest;
#endif
    colour += 0.2 * v_foam_alpha.x * clamp(2.0 * (v_foam_alpha.x + wave) - 0.7, 0.0, 1.0);
    pixel = vec4(colour, 1.0) * v_foam_alpha.y;
}
#endif
