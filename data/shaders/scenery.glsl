// Ground, walls, trees and rocks: all light and fog is worked out at the vertices.

BETWEEN vec3 v_light;
BETWEEN vec3 v_fog;
#ifdef TEXTURED
BETWEEN vec3 v_uv_alpha;
#endif

#ifdef VERTEX
layout(location = 6) in vec4 a_place; // position, yaw
layout(location = 7) in vec2 a_shape; // width, height
layout(location = 8) in vec3 a_tint;
uniform vec3 u_colour, u_emissive;
uniform vec2 u_surface; // sway; 1 if the vertex colours are baked light

void main() {
    vec2 ahead = vec2(sin(a_place.w), cos(a_place.w));
    mat3 turn = mat3(ahead.y, 0.0, -ahead.x, 0.0, 1.0, 0.0, ahead.x, 0.0, ahead.y);
    vec3 point = a_place.xyz + turn * (a_position * a_shape.xyx);
    float gust = sin(eye_and_time.w * 1.3 + point.x * 0.35 + point.z * 0.2);
    point.xz += vec2(1.0, 0.4) * (gust * u_surface.x * a_position.y * a_position.y);
    vec3 normal = turn * a_normal;

    vec3 painted = a_colour.rgb * a_colour.rgb;
    vec3 open_air = a_tint * (ambient_light(normal) +
                              key_light.rgb * max(dot(normal, key_direction.xyz), 0.0));
    vec3 lamps = lamp_light(point, normal);
    vec3 light = u_colour * mix(painted * (open_air + lamps), painted + lamps, u_surface.y);

    vec4 air = fog_before(point);
    v_light = sqrt(light + u_emissive) * (1.0 - air.w);
    v_fog = air.rgb;
#ifdef TEXTURED
    v_uv_alpha = vec3(a_uv, a_colour.a * a_colour.a);
#endif
    gl_Position = view_projection * vec4(point, 1.0);
}
#else
void main() {
#if defined(CUTOUT)
    vec4 texel = texture(u_texture, v_uv_alpha.xy);
    if (texel.a * v_uv_alpha.z < 0.35) {
        discard;
    }
    pixel = vec4(texel.rgb / texel.a * v_light + v_fog, 1.0);
#elif defined(TEXTURED)
    vec4 texel = texture(u_texture, v_uv_alpha.xy);
    pixel = vec4(texel.rgb * v_light + v_fog * texel.a, texel.a) * v_uv_alpha.z;
#else
    pixel = vec4(v_light + v_fog, 1.0);
#endif
}
#endif
