// Creatures, the gun and treasures: skinned, with a highlight and a rim of light at each pixel.

BETWEEN vec3 v_normal;
BETWEEN vec3 v_to_eye;
BETWEEN vec3 v_albedo;
BETWEEN vec3 v_lamps;
BETWEEN vec4 v_fog;
BETWEEN vec2 v_uv;

#ifdef VERTEX
layout(location = 4) in vec4 a_bones;
layout(location = 5) in vec4 a_weights;
uniform mat4 u_matrix;
uniform vec4 u_bones[192]; // three rows each
uniform vec3 u_colour;

void main() {
    mat3x4 skin = mat3x4(1.0 - dot(a_weights, vec4(1.0)));
    for (int i = 0; i < 4; i++) {
        int row = 3 * int(a_bones[i]);
        skin += a_weights[i] * mat3x4(u_bones[row], u_bones[row + 1], u_bones[row + 2]);
    }
    vec3 point = (u_matrix * vec4(vec4(a_position, 1.0) * skin, 1.0)).xyz;
    v_normal = normalize(mat3(u_matrix) * (vec4(a_normal, 0.0) * skin) + 1e-9);
    v_to_eye = normalize(eye_and_time.xyz - point);
    v_albedo = u_colour * a_colour.rgb * a_colour.rgb;
    v_lamps = lamp_light(point, v_normal);
    v_fog = fog_before(point);
    v_uv = a_uv;
    gl_Position = view_projection * vec4(point, 1.0);
}
#else
uniform vec3 u_emissive, u_tint;
uniform float u_opacity;
uniform vec2 u_surface; // roughness, metallic

void main() {
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    vec3 texel = texture(u_texture, v_uv).rgb;
    vec3 albedo = v_albedo * texel * texel;
    float facing = clamp(dot(normal, v_to_eye), 0.0, 1.0);
    vec3 mirrored = 2.0 * facing * normal - v_to_eye;
    float gloss = (1.0 - u_surface.x) * (1.0 - u_surface.x);
    float keyed = dot(normal, key_direction.xyz);

    // Some light comes from the eye's side, so that a figure against the moon still shows its form.
    vec3 diffuse = ambient_light(normal) * (0.55 + 0.9 * facing * facing) +
                   key_light.rgb * max(keyed, 0.0);
    float off_key = 1.0 - dot(mirrored, key_direction.xyz);
    float off_zenith = 1.0 - mirrored.y;
    vec3 shine = key_light.rgb * (9.0 * gloss / (1.0 + 90.0 * gloss * off_key)) +
                 sky_light.rgb * (5.0 * gloss / (1.0 + 14.0 * off_zenith * off_zenith));
    float edge = (1.0 - facing) * (1.0 - facing);
    vec3 rim = key_light.rgb * (0.16 * edge * edge * max(keyed + 0.35, 0.0));

    vec3 light = albedo * (u_tint * diffuse * (1.0 - 0.45 * u_surface.y) + v_lamps) +
                 mix(vec3(0.05), albedo, u_surface.y) * (u_tint * shine + v_lamps * gloss) +
                 u_tint * rim + u_emissive;
    pixel = vec4(sqrt(light) * (1.0 - v_fog.w) + v_fog.rgb, 1.0) * u_opacity;
}
#endif
