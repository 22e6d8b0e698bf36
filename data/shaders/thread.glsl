// A figure wound from glowing thread. Its strands are slices through the model as it stands at
// rest, so any model can be drawn so, and they ring each limb however it moves.

uniform vec3 u_colour, u_emissive, u_tint;
uniform float u_opacity; // the share of it that has not unravelled
uniform float u_height;

BETWEEN vec3 v_rest; // as if it were 1 tall
BETWEEN vec3 v_light;
BETWEEN float v_gone, v_rim;
BETWEEN vec4 v_fog;

#ifdef VERTEX
layout(location = 4) in vec4 a_bones;
layout(location = 5) in vec4 a_weights;
uniform mat4 u_matrix;
uniform vec4 u_bones[192]; // three rows each

void main() {
    mat3x4 skin = mat3x4(1.0 - dot(a_weights, vec4(1.0)));
    for (int i = 0; i < 4; i++) {
        int row = 3 * int(a_bones[i]);
        skin += a_weights[i] * mat3x4(u_bones[row], u_bones[row + 1], u_bones[row + 2]);
    }
    v_rest = a_position / u_height;
    // It comes undone from the top, and what is loose swells and lifts.
    float gone = clamp(1.8 * (1.0 - u_opacity) - 0.8 * (1.0 - v_rest.y), 0.0, 1.0);
    vec3 posed = vec4(a_position, 1.0) * skin;
    vec2 drift = sin(17.0 * v_rest.y + 5.0 * world_time + vec2(0.0, 1.6));
    posed.xz += gone * (0.9 * posed.xz + 0.05 * u_height * drift);
    posed.y += gone * gone * 0.25 * u_height;

    vec3 point = (u_matrix * vec4(posed, 1.0)).xyz;
    vec3 normal = normalize(mat3(u_matrix) * (vec4(a_normal, 0.0) * skin) + 1e-9);
    float range = distance(eye_position, point);
    float facing = abs(dot(normal, eye_position - point)) / range;
    float painted = dot(a_colour.rgb * sqrt(u_colour), vec3(0.4, 0.45, 0.15));
    float pulse = 0.5 + 0.5 * sin(7.0 * v_rest.y - 2.4 * world_time);
    v_light = u_tint * (0.3 + 1.5 * painted) * (0.62 + 0.34 * normal.y + 0.3 * pulse * pulse + gone) +
              u_emissive;
    v_rim = (1.0 - facing) * (1.0 - facing);
    v_gone = max(gone, 1.45 - 1.7 * range); // it parts round an eye that passes through it
    v_fog = 0.45 * fog_before(point);
    gl_Position = view_projection * vec4(point, 1.0);
}
#else
// Lays one winding over those beneath. `turns` counts its strands, which fill `width` of their
// spacing. Strands finer than a pixel blend into their average.
void wind(float turns, float width, float shine, inout float light, inout bool covered) {
    float lot = fract(sin(floor(turns) * 12.9898) * 437.585);
    float along = sin(9.0 * (v_rest.x + v_rest.z) + 40.0 * lot + 1.5 * world_time);
    float blur = min(2.0 * fwidth(turns), 2.0);
    float across = abs(2.0 * fract(turns) - 1.0);
    width *= clamp(5.0 * (0.3 + 0.6 * lot + 0.1 * along - v_gone), 0.0, 1.0);
    float sharp = clamp((width - across) / blur + 0.5, 0.0, 1.0);
    float cover = mix(sharp, width, smoothstep(0.5, 1.3, blur));
    float roundness = 1.15 - 0.6 * across * across / (width * width + blur);
    light = mix(light, shine * roundness * (0.75 + 0.35 * lot + 0.2 * along), cover);
    covered = covered || across < width * (1.0 + blur);
}

void main() {
    vec3 at = v_rest + 0.006 * sin(31.0 * v_rest.yzx + 23.0 * v_rest.zxy);
    float light = 0.1;
    bool covered = false;
    wind(dot(at, vec3(34.0, 118.0, -22.0)), 0.62, 0.5, light, covered);
    wind(dot(at, vec3(-46.0, 58.0, 20.0)), 0.32, 0.85, light, covered);
    wind(dot(at, vec3(19.0, 24.0, 21.0)), 0.17, 1.35, light, covered);
    wind(dot(at, vec3(-9.0, 17.0, -16.0)), 0.11, 1.9, light, covered);
    if (!covered) {
        discard;
    }
    // Its inside shows between the strands, and is darker.
    light = gl_FrontFacing ? light * (0.8 + 1.2 * v_rim) + 0.5 * v_rim * v_rim : 0.45 * light;
    vec3 colour = v_light * light;
    colour += 0.22 * max(max(colour.r, colour.b) - 0.7, 0.0); // the brightest burns toward white
    pixel = vec4(display(colour) * (1.0 - v_fog.w) + v_fog.rgb, 1.0);
}
#endif
