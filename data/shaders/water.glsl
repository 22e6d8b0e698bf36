// The sea: the sky mirrored in two sets of waves. A vertex's red is its foam, and its alpha is how
// much of the sea bed it hides.

BETWEEN vec3 v_offset;
BETWEEN vec4 v_uv;
BETWEEN vec2 v_foam_alpha;

#ifdef VERTEX
void main() {
    float time = eye_and_time.w;
    float swell = sin(time * 0.8 + a_position.x * 0.06 + a_position.z * 0.05);
    vec3 point = a_position + vec3(0.0, 0.05 * swell, 0.0);
    v_offset = point - eye_and_time.xyz;
    v_uv = vec4(point.xz * 0.11 + time * vec2(0.012, -0.03), point.xz * 0.037 + time * 0.011);
    v_foam_alpha = a_colour.ra * a_colour.ra * vec2(0.7 + 0.3 * swell, 1.0);
    gl_Position = view_projection * vec4(point, 1.0);
}
#else
uniform vec3 u_colour;

void main() {
    float wave = texture(u_texture, v_uv.xy).r + texture(u_texture, v_uv.zw).r - 1.0;
#ifdef HIGH
    wave += 0.45 * texture(u_texture, 3.1 * v_uv.yx - 4.0 * v_uv.zw).r - 0.225;
#endif
    float range = length(v_offset);
    vec3 sight = v_offset / range;
    float grazing = clamp(1.0 + sight.y - 0.45 * wave, 0.0, 1.0);
    vec3 mirrored = normalize(vec3(sight.x, abs(0.5 * wave - sight.y) + 0.04, sight.z));
    vec3 light = mix(u_colour, air_colour(mirrored), 0.08 + 0.8 * grazing * grazing * grazing);
    light += sky_light.rgb * (0.5 * smoothstep(0.35, 0.9, v_foam_alpha.x + wave) * v_foam_alpha.x);
    float hidden = 1.0 - exp(-range * (fog.x + fog.y));
    pixel = vec4(mix(display(light), display(air_colour(sight)), hidden), 1.0) * v_foam_alpha.y;
}
#endif
