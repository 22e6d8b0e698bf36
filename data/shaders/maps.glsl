// For figures and scenery whose material asks for more than one smooth, opaque texture.

#ifdef MAPPED
// A pixel on an edge must not read from beyond its triangle, where an atlas has another picture.
centroid BETWEEN vec2 v_colour_uv, v_emissive_uv, v_surface_uv;
centroid BETWEEN float v_alpha;

#ifdef VERTEX
layout(location = 9) in vec2 a_emissive_uv;
layout(location = 10) in vec2 a_surface_uv;

void pass_maps() {
    v_colour_uv = a_uv;
    v_emissive_uv = a_emissive_uv;
    v_surface_uv = a_surface_uv;
    v_alpha = a_colour.a * a_colour.a;
}
#else
uniform sampler2D u_emissive_map, u_surface_map;
uniform vec3 u_mapped_emissive;
uniform float u_cutoff;
uniform bool u_blended, u_unlit;

struct Texels {
    vec3 colour, emissive; // linear
    float alpha, roughness, metallic;
};

// Discards the pixel if it lies in a hole.
Texels read_maps() {
    vec4 texel = texture(u_texture, v_colour_uv);
    vec3 emissive = texture(u_emissive_map, v_emissive_uv).rgb;
    vec3 surface = texture(u_surface_map, v_surface_uv).rgb;
    float alpha = texel.a * v_alpha;
    if (alpha < u_cutoff) {
        discard;
    }
    vec3 colour = texel.rgb / max(texel.a, 0.002); // textures are multiplied by their alpha
    return Texels(colour * colour, u_mapped_emissive * emissive * emissive, u_blended ? alpha : 1.0,
                  surface.g, surface.b);
}
#endif
#endif
