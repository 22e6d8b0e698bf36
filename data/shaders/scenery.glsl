// Ground, walls, trees and rocks. Light and fog are worked out at the vertices, except for `high`
// and under maps.

uniform vec3 u_colour, u_emissive;
uniform float u_sway;
uniform float u_baked; // 1 if the vertex colours are the light that falls on it
uniform vec4 u_average; // of its texture; with an alpha of 1 if the texture fades to it

#if defined(MAPPED) || (defined(HIGH) && !defined(CUTOUT))
#define AT_PIXELS
BETWEEN vec3 v_point, v_normal, v_painted, v_tint;
#else
BETWEEN vec3 v_light;
#endif
#ifdef TEXTURED
BETWEEN vec3 v_fog, v_uv_alpha;
#endif

vec3 reflected(vec3 point, vec3 normal, vec3 painted, vec3 tint, float unshaded) {
    float keyed = unshaded * max(dot(normal, key_direction), 0.0);
    vec3 lamps = lamp_light(point, normal);
    vec3 light = painted * (tint * (ambient_light(normal) + key_light * keyed) + lamps);
    return u_colour * mix(light, painted + lamps, u_baked);
}

vec3 lit(vec3 point, vec3 normal, vec3 painted, vec3 tint, float unshaded) {
    return display(reflected(point, normal, painted, tint, unshaded) + u_emissive);
}

#ifdef VERTEX
layout(location = 6) in vec4 a_place; // position, yaw
layout(location = 7) in vec2 a_shape; // width, height
layout(location = 8) in vec3 a_tint;

vec3 blown(vec3 point, vec3 own) {
    float gust = sin(world_time * 1.3 + point.x * 0.35 + point.z * 0.2);
#if defined(HIGH) && !defined(CUTOUT)
    gust += 0.9 * sin(world_time * 0.7 + point.x * 0.09 + point.z * 0.05);
    point.y += min(30.0 * u_sway, 0.035) * length(own.xz) * sin(world_time * 2.6 + dot(point, vec3(1.3)));
#endif
    return point + vec3(1.0, 0.0, 0.4) * (gust * u_sway * own.y * own.y);
}

void main() {
    vec2 ahead = vec2(sin(a_place.w), cos(a_place.w));
    mat3 turn = mat3(ahead.y, 0.0, -ahead.x, 0.0, 1.0, 0.0, ahead.x, 0.0, ahead.y);
    vec3 point = blown(a_place.xyz + turn * (a_position * a_shape.xyx), a_position);
    vec3 painted = a_colour.rgb * a_colour.rgb;
#ifdef TEXTURED
    v_uv_alpha = vec3(a_uv, a_colour.a * a_colour.a);
#endif
#ifdef MAPPED
    pass_maps();
#endif
#if defined(AT_PIXELS)
    v_point = point;
    v_normal = turn * a_normal;
    v_painted = painted;
    v_tint = a_tint;
#else
    vec4 air = fog_before(point);
    v_light = lit(point, turn * a_normal, painted, a_tint, 1.0) * (1.0 - air.w);
#ifdef TEXTURED
    float plain = u_average.a * smoothstep(0.55, 1.0, distance(point, eye_position) / texture_reach);
    v_fog = air.rgb + plain * u_average.rgb * v_light;
    v_light *= 1.0 - plain;
#else
    v_light += air.rgb;
#endif
#endif
#ifdef CASTER
    gl_Position = shadow_projection * vec4(point, 1.0);
#else
    gl_Position = view_projection * vec4(point, 1.0);
#endif
}

#elif defined(CASTER)
void main() {
#ifdef MAPPED
    read_maps();
#endif
}

#elif defined(MAPPED)
void main() {
    Texels texels = read_maps();
    vec3 normal = normalize((gl_FrontFacing ? v_normal : -v_normal) + 1e-9);
#ifdef HIGH
    float unshaded = key_share(v_point, normal);
#else
    float unshaded = 1.0;
#endif
    vec3 light = u_unlit ? u_colour * v_painted : reflected(v_point, normal, v_painted, v_tint, unshaded);
    vec4 air = fog_before(v_point);
    vec3 colour = display(max(light * texels.colour + texels.emissive, 0.0));
    pixel = vec4(colour * (1.0 - air.w) + air.rgb, 1.0) * texels.alpha;
}

#elif defined(AT_PIXELS)
#ifdef TEXTURED
// The normal of the surface if its texture's brightness were its height.
vec3 roughened(vec3 normal, float height) {
    vec2 uv = v_uv_alpha.xy;
    vec2 rise = vec2(texture(u_texture, uv + dFdx(uv)).g, texture(u_texture, uv + dFdy(uv)).g) - height;
    vec3 across = cross(dFdy(v_point), normal);
    vec3 up = cross(normal, dFdx(v_point));
    float area = dot(dFdx(v_point), across);
    vec3 slope = 0.035 * sign(area) * (rise.x * across + rise.y * up) / (abs(area) + 1e-12);
    return normalize(normal - slope / (1.0 + length(slope)));
}
#endif

void main() {
    vec3 normal = normalize(v_normal + 1e-9);
    vec3 painted = v_painted;
    float unshaded = key_share(v_point, normal);
    vec4 air = fog_before(v_point);
#ifdef TEXTURED
    vec4 texel = texture(u_texture, v_uv_alpha.xy);
    vec3 rough = roughened(normal, texel.g);
    // Baked light has no direction, so its relief is lit from above.
    painted *= 1.0 + u_baked * dot(rough - normal, vec3(0.3, 1.0, 0.3));
    normal = rough;
    float alpha = v_uv_alpha.z;
#else
    vec4 texel = vec4(1.0);
    float alpha = 1.0;
#endif
    vec3 light = lit(v_point, normal, max(painted, 0.0), v_tint, unshaded) * (1.0 - air.w);
    pixel = vec4(texel.rgb * light + air.rgb * texel.a, texel.a) * alpha;
}

#elif defined(CUTOUT)
void main() {
    vec4 texel = texture(u_texture, v_uv_alpha.xy);
    if (texel.a < 0.35) {
        discard;
    }
    pixel = vec4(texel.rgb * v_light.g + v_fog, 1.0); // too dark to show the light's colour
}

#elif defined(TEXTURED)
void main() {
    vec4 texel = texture(u_texture, v_uv_alpha.xy);
    pixel = vec4(texel.rgb * v_light + v_fog * texel.a, texel.a) * v_uv_alpha.z;
}

#else
void main() {
    pixel = vec4(v_light, 1.0);
}
#endif
