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
    v_light = u_tint * (0.35 + 1.7 * painted) * (0.62 + 0.34 * normal.y + 0.3 * pulse * pulse + gone) +
              u_emissive;
    v_rim = (1.0 - facing) * (1.0 - facing);
    // It parts round an eye that passes through it: most of all its head, which would fill the view.
    v_gone = max(gone, mix(1.05, 1.7, smoothstep(0.76, 0.82, v_rest.y)) - 1.8 * range);
    v_rest += 0.009 * sin(13.0 * v_rest.yzx + 11.0 * v_rest.zxy); // no strand lies quite flat
    v_fog = 0.45 * fog_before(point);
    gl_Position = view_projection * vec4(point, 1.0);
}
#else
// Lays one winding over those beneath. `turns` counts its strands, which fill `width` of their
// spacing. Strands finer than a pixel blend into their average.
void wind(float turns, float width, float shine, inout float light, inout bool covered) {
    float lot = fract(fract(0.618 * floor(turns)) * fract(0.414 * floor(turns)) * 37.0);
    float along = abs(4.0 * fract(2.5 * (v_rest.x + v_rest.z) + 7.0 * lot + 0.3 * world_time) - 2.0) - 1.0;
    float blur = min(2.0 * fwidth(turns), 2.0);
    float across = abs(2.0 * fract(turns) - 1.0);
    float fine = smoothstep(0.6, 1.3, blur);
    width *= clamp(5.0 * (0.3 + 0.6 * lot + 0.1 * along - v_gone), 0.0, 1.0);
    float cover = mix(clamp((width - across) / blur + 0.5, 0.0, 1.0), width, fine) * step(0.01, width);
    float strand = (1.2 - 0.9 * across * across / (width * width + blur)) * (0.55 + 0.7 * lot + 0.3 * along);
    light = mix(light, shine * mix(strand, 0.9, fine), cover);
    covered = covered || across < width * (1.0 + 1.2 * fine);
}

// A hank of strands side by side, as on a ball of yarn, with a shadow along each edge.
void wind_hanks(float turns, float shine, inout float light, inout bool covered) {
    float across = abs(2.0 * fract(floor(turns) / 10.0 + 0.05) - 1.0);
    light *= across < 0.55 ? min(0.45 + 0.4 * fwidth(turns), 0.9) : 1.0;
    wind(turns, across < 0.4 ? 0.8 : 0.0, shine, light, covered);
}

void main() {
    float light = min(3500.0 * dot(fwidth(v_rest), fwidth(v_rest)) + 0.08, 0.9); // from afar it shines as one
    bool covered = false;
    wind(dot(v_rest, vec3(9.0, 62.0, -8.0)), 0.5, 0.55, light, covered);
    wind_hanks(dot(v_rest, vec3(-40.0, 72.0, 22.0)), 0.75, light, covered);
    wind_hanks(dot(v_rest, vec3(42.0, 66.0, 20.0)), 1.05, light, covered);
    wind(dot(v_rest, vec3(-5.0, 15.0, -8.0)), 0.06, 2.4, light, covered);
    if (!covered) {
        discard;
    }
    // Its inside shows between the strands, and is darker.
    light = gl_FrontFacing ? light * (0.85 + 1.6 * v_rim) + 0.9 * v_rim * v_rim : 0.55 * light;
    vec3 colour = v_light * light;
    colour += 0.3 * max(max(colour.r, colour.b) - 0.6, 0.0); // the brightest burns toward white
    pixel = vec4(display(colour) * (1.0 - v_fog.w) + v_fog.rgb, 1.0);
}
#endif
