// Crystals that burn from within. A facet shows the fire at the cluster's heart wherever it bends
// the sight toward it, so the light slides about as the eye moves. A rough one is lit at its vertices.

#ifdef ROUGH
BETWEEN vec3 v_colour;
#else
BETWEEN vec3 v_offset, v_normal, v_to_heart, v_hue;
BETWEEN float v_painted;
BETWEEN vec4 v_fog;
#endif

vec3 shine(vec3 offset, vec3 facet, vec3 to_heart, vec3 hue, float painted, vec4 air) {
    vec3 sight = normalize(offset);
    // One that hangs is mirrored, and shows its far facets.
    vec3 normal = normalize(faceforward(facet, sight, facet) + 1e-9);
    vec3 inward = refract(sight, normal, 0.6);
    vec3 miss = cross(to_heart, inward) * vec3(1.0, 2.2, 1.0);
    float fire = 1.0 / (1.0 + 3.5 * dot(miss, miss));
    // Flaws are slanting sheets, a little way in.
    float sheets = abs(fract(dot(to_heart - 0.25 * inward, vec3(2.3, 3.1, 1.4)) + 3.0 * normal.x) - 0.5);
    float grazing = 1.0 + dot(sight, normal);
    float glint = max(dot(reflect(sight, normal), key_direction), 0.0);
    float deep = painted * painted * (0.3 + 2.2 * fire * fire * (0.5 + 1.5 * sheets) + 1.1 * grazing * grazing);
    vec2 cubes = vec2(fire * fire * fire, glint * glint * glint);
    vec3 light = hue * hue * 0.5 * deep + hue * deep * deep * 0.8 +
                 (0.3 + hue) * painted * dot(cubes * cubes, vec2(0.5, 0.35));
    return display(light) * (1.0 - air.w) + air.rgb;
}

#ifdef VERTEX
layout(location = 6) in vec4 a_place; // position, yaw
layout(location = 7) in vec2 a_shape; // width, height
layout(location = 8) in vec3 a_tint;

void main() {
    vec2 ahead = vec2(sin(a_place.w), cos(a_place.w));
    mat3 turn = mat3(ahead.y, 0.0, -ahead.x, 0.0, 1.0, 0.0, ahead.x, 0.0, ahead.y);
    vec3 point = a_place.xyz + turn * (a_position * a_shape.xyx);
    vec3 to_heart = vec3(0.0, 0.55, 0.0) - turn * a_position;
#ifdef ROUGH
    // Its fire is in the middle of a facet, where it has no vertex.
    v_colour = shine(point - eye_position, turn * a_normal, 0.65 * to_heart, a_tint, a_colour.g, fog_before(point));
#else
    v_offset = point - eye_position;
    v_normal = turn * a_normal;
    v_to_heart = to_heart;
    v_hue = a_tint;
    v_painted = a_colour.g;
    v_fog = fog_before(point);
#endif
    gl_Position = view_projection * vec4(point, 1.0);
}
#elif defined(ROUGH)
void main() {
    pixel = vec4(v_colour, 1.0);
}
#else
void main() {
    pixel = vec4(shine(v_offset, v_normal, v_to_heart, v_hue, v_painted, v_fog), 1.0);
}
#endif
