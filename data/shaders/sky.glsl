// One triangle over the whole screen, behind everything: the air's colour, streaked with cloud.

BETWEEN vec3 v_sight;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    mat4 rows = transpose(view_projection);
    v_sight = rows[3].xyz + rows[0].xyz * (corner.x / dot(rows[0].xyz, rows[0].xyz)) +
              rows[1].xyz * (corner.y / dot(rows[1].xyz, rows[1].xyz));
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
void main() {
    vec3 sight = normalize(v_sight);
    float rise = max(sight.y, 0.0);
    vec2 overhead = sight.xz / (rise + 0.22) * 0.2 + eye_and_time.w * vec2(0.003, 0.0008);
    float cloud = texture(u_texture, overhead).r;
    // Clouds thin out toward the horizon, where the sky must match the fog.
    float shade = 1.0 + (1.05 * cloud - 0.62) * min(rise * 5.0, 1.0);
    pixel = vec4(sqrt(air_colour(sight) * shade), 1.0);
}
#endif
