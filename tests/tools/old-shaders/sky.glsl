// A grid over the screen, behind everything: the air's colour, streaked with cloud.

const ivec2 GRID = ivec2(24, 14);

BETWEEN vec3 v_colour;
#ifdef TEXTURED
BETWEEN vec4 v_overhead; // where it meets the clouds, before the divide; and how much they show
#endif

#ifdef VERTEX
void main() {
    int square = gl_VertexID / 6;
    int corner = gl_VertexID % 3 + gl_VertexID / 3 % 2;
    vec2 along = vec2(ivec2(square % GRID.x + (corner & 1), square / GRID.x + (corner >> 1))) / vec2(GRID);
    mat4 rows = transpose(view_projection);
    vec3 right = rows[0].xyz / dot(rows[0].xyz, rows[0].xyz);
    vec3 up = rows[1].xyz / dot(rows[1].xyz, rows[1].xyz);
    vec2 place = along * 2.0 - 1.0;
#ifdef TEXTURED
    // Even a hidden pixel has its cost, so the grid stops a little below the horizon.
    float lowest = (-0.09 - rows[3].y - right.y * place.x) / max(up.y, 0.001);
    place.y = mix(clamp(lowest, -1.0, 1.0), 1.0, along.y);
#endif
    vec3 sight = rows[3].xyz + right * place.x + up * place.y;
    vec3 direction = normalize(sight);
    v_colour = display(air_colour(direction));
#ifdef TEXTURED
    // Clouds thin out toward the horizon, where the sky must match the fog.
    float depth = max(sight.y, 0.0) + 0.22 * length(sight);
    vec2 drift = eye_and_time.w * vec2(0.003, 0.0008);
    // They thin around the moon too, so that there is always a bright sky to stand against.
    float thickness = 1.0 - 0.45 * smoothstep(0.88, 1.0, dot(direction, key_direction.xyz));
    v_overhead = vec4(sight.xz * 0.2 + drift * depth, depth, thickness * clamp(direction.y * 5.0, 0.0, 1.0));
#endif
    gl_Position = vec4(place, 1.0, 1.0);
}
#else
void main() {
    float shade = 1.0;
#ifdef TEXTURED
    vec2 overhead = v_overhead.xy / v_overhead.z;
    float cloud = texture(u_texture, overhead).r;
#ifdef HIGH
    cloud += 0.45 * (texture(u_texture, overhead * 2.7 + eye_and_time.w * 0.009).r - 0.5);
#endif
    shade += (0.68 * cloud - 0.4) * v_overhead.w;
#endif
    pixel = vec4(v_colour * shade, 1.0);
}
#endif
