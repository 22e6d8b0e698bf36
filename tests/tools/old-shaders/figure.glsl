// Creatures, the gun and treasures: skinned, with a highlight and a rim of light. A rough one is lit
// at its vertices, and any other at each pixel.

uniform vec3 u_colour, u_emissive, u_tint;
uniform float u_opacity;
uniform vec2 u_surface; // roughness, metallic

#ifdef ROUGH
BETWEEN vec3 v_coloured;
#ifdef TEXTURED
BETWEEN vec3 v_bare, v_fog;
#endif
#else
BETWEEN vec3 v_normal, v_to_eye, v_albedo, v_lamps;
BETWEEN vec4 v_fog;
#endif
#ifdef TEXTURED
BETWEEN vec2 v_uv;
#endif
#ifdef HIGH
BETWEEN vec3 v_point;
#endif

// The light that takes the surface's colour, and the light that does not.
void illuminate(vec3 normal, vec3 to_eye, vec3 lamps, vec3 key, out vec3 coloured, out vec3 bare) {
    float facing = clamp(dot(normal, to_eye), 0.0, 1.0);
    vec3 mirrored = 2.0 * facing * normal - to_eye;
    float gloss = (1.0 - u_surface.x) * (1.0 - u_surface.x);
    float keyed = dot(normal, key_direction.xyz);
    lamps /= 1.0 + 0.6 * lamps.r; // a fire bright enough for the dark ground would bleach a figure

    // Some light comes from the eye's side, so that a figure against the moon still shows its form.
    vec3 diffuse = ambient_light(normal) * (0.55 + 0.9 * facing * facing) + key * max(keyed, 0.0);
    float off_key = max(1.0 - dot(mirrored, key_direction.xyz), 0.0);
    float off_zenith = 1.0 - mirrored.y;
    vec3 shine = u_tint * (key * (9.0 * gloss / (1.0 + 90.0 * gloss * off_key)) +
                           sky_light.rgb * (5.0 * gloss / (1.0 + 14.0 * off_zenith * off_zenith))) +
                 lamps * gloss;
    float edge = (1.0 - facing) * (1.0 - facing);
    vec3 rim = key * (0.16 * edge * edge * max(keyed + 0.35, 0.0));
    // Metal mirrors a dark ground under a bright horizon.
    float mirror = mix(1.0, 0.16 + 1.5 / (1.0 + 36.0 * (mirrored.y - 0.15) * (mirrored.y - 0.15)), u_surface.y);
    coloured = (u_tint * diffuse + lamps) * mirror + shine * u_surface.y;
    bare = shine * (0.05 - 0.05 * u_surface.y) + u_tint * rim + u_emissive;
}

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
    vec3 point = (u_matrix * vec4(vec4(a_position, 1.0) * skin, 1.0)).xyz;
    vec3 normal = normalize(mat3(u_matrix) * (vec4(a_normal, 0.0) * skin) + 1e-9);
    vec3 to_eye = normalize(eye_and_time.xyz - point);
    vec3 albedo = u_colour * a_colour.rgb * a_colour.rgb;
    vec4 air = fog_before(point);
#ifdef ROUGH
    vec3 coloured, bare;
    illuminate(normal, to_eye, lamp_light(point, normal), key_light.rgb, coloured, bare);
#ifdef TEXTURED
    float clear = (1.0 - air.w) * (1.0 - air.w);
    v_coloured = albedo * coloured * clear;
    v_bare = bare * clear;
    v_fog = air.rgb;
#else
    v_coloured = display(albedo * coloured + bare) * (1.0 - air.w) + air.rgb;
#endif
#else
    v_normal = normal;
    v_to_eye = to_eye;
    v_albedo = albedo;
    v_lamps = lamp_light(point, normal);
    v_fog = air;
#endif
#ifdef TEXTURED
    v_uv = a_uv;
#endif
#ifdef HIGH
    v_point = point;
#endif
#ifdef CASTER
    gl_Position = shadow_projection * vec4(point, 1.0);
#else
    gl_Position = view_projection * vec4(point, 1.0);
#endif
}

#elif defined(CASTER)
void main() {}

#else
void main() {
#ifdef TEXTURED
    vec3 texel = texture(u_texture, v_uv).rgb;
#else
    vec3 texel = vec3(1.0);
#endif
#if defined(ROUGH) && defined(TEXTURED)
    vec3 colour = display(max(texel * texel * v_coloured + v_bare, 0.0)) + v_fog;
#elif defined(ROUGH)
    vec3 colour = v_coloured;
#else
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    vec3 key = key_light.rgb;
#ifdef HIGH
    key *= 0.12 + 0.88 * key_share(v_point, normal);
#endif
    vec3 coloured, bare;
    illuminate(normal, v_to_eye, v_lamps, key, coloured, bare);
    vec3 light = max(v_albedo * texel * texel * coloured + bare, 0.0);
    vec3 colour = display(light) * (1.0 - v_fog.w) + v_fog.rgb;
#endif
    pixel = vec4(colour, 1.0) * u_opacity;
}
#endif
