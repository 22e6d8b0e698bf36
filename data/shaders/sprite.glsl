// Particles: unlit. Fog tints the part of a sprite that hides things, and dims the part that glows.

BETWEEN vec2 v_uv;
BETWEEN vec4 v_colour;

#ifdef VERTEX
void main() {
    vec4 air = fog_before(a_position);
    v_uv = a_uv;
    v_colour = vec4(a_colour.rgb * (1.0 - air.w * mix(0.6, 1.0, step(0.001, a_colour.a))) +
                        air.rgb * a_colour.a, a_colour.a);
    gl_Position = view_projection * vec4(a_position, 1.0);
}
#else
void main() {
    pixel = texture(u_texture, v_uv) * v_colour;
}
#endif
