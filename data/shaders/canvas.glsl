// The HUD, menus and text, already in clip space.

BETWEEN vec2 v_uv;
BETWEEN vec4 v_colour;

#ifdef VERTEX
void main() {
    v_uv = a_uv;
    v_colour = a_colour;
    gl_Position = vec4(a_position, 1.0);
}
#elif defined(TEXTURED)
void main() {
    pixel = texture(u_texture, v_uv) * v_colour;
}
#else
void main() {
    pixel = v_colour;
}
#endif
