// The passes that follow the world, each one triangle over its whole target.

BETWEEN vec2 v_uv;

#ifdef VERTEX
void main() {
    v_uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * v_uv - 1.0, 0.0, 1.0);
}
#else
uniform vec2 u_surface; // one texel of the source
uniform vec3 u_colour;  // each pass's own numbers

vec3 around(float texels) {
    vec2 reach = texels * u_surface;
    return 0.25 * (texture(u_texture, v_uv + reach).rgb + texture(u_texture, v_uv - reach).rgb +
                   texture(u_texture, v_uv + vec2(reach.x, -reach.y)).rgb +
                   texture(u_texture, v_uv - vec2(reach.x, -reach.y)).rgb);
}

float grain() {
    return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
}

#if defined(ENLARGE)
void main() {
    pixel = texture(u_texture, v_uv);
}

#elif defined(BRIGHTS) // x: the threshold
void main() {
    vec3 colour = around(1.0);
    float brightest = max(max(colour.r, colour.g), colour.b);
    pixel = vec4(colour * smoothstep(u_colour.x, 1.1, brightest), 1.0);
}

#elif defined(BLUR) // x: the opacity
void main() {
    pixel = vec4(0.75 * around(1.2) + 0.25 * texture(u_texture, v_uv).rgb, 1.0) * u_colour.x;
}

#elif defined(SHAFTS) // xy: where the light is; z: the strength
void main() {
    const int STEPS = 40;
    vec2 stride = (u_colour.xy - v_uv) / float(STEPS);
    vec2 at = v_uv + stride * grain();
    float open = 0.0;
    for (int i = 0; i < STEPS; i++, at += stride) {
        open += smoothstep(0.36, 0.7, texture(u_texture, at).b) * float(i + 8);
    }
    float off = length((u_colour.xy - v_uv) * vec2(u_surface.y / u_surface.x, 1.0));
    open *= u_colour.z / (float(STEPS * (STEPS / 2 + 8)) * (1.0 + 3.0 * off * off));
    pixel = vec4(display(glow.rgb) * open, 1.0);
}

#else // x: the bloom's strength; y: the darkening of the corners
uniform sampler2D u_bloom, u_shafts;

void main() {
    vec3 colour = texture(u_texture, v_uv).rgb;
    vec3 veil = min(u_colour.x * texture(u_bloom, v_uv).rgb + texture(u_shafts, v_uv).rgb, 1.0);
    vec2 off = v_uv - 0.5;
    colour = (colour + veil * (1.0 - colour)) * (1.0 - 2.0 * u_colour.y * dot(off, off));
    pixel = vec4(colour + (grain() - 0.5) / 255.0, 1.0);
}
#endif
#endif
