// The passes that follow the world, each one rectangle over its whole target.

BETWEEN vec2 v_uv;

#ifdef VERTEX
void main() {
    int corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID];
    v_uv = vec2(corner & 1, corner >> 1);
    gl_Position = vec4(2.0 * v_uv - 1.0, 0.0, 1.0);
}
#else
uniform vec2 u_texel; // the size of one, in the source

vec3 around(float texels) {
    vec2 reach = texels * u_texel;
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

#elif defined(BRIGHTS)
uniform float u_threshold;

void main() {
    vec3 colour = around(1.0);
    float brightest = max(max(colour.r, colour.g), colour.b);
    pixel = vec4(colour * smoothstep(u_threshold, 1.1, brightest), 1.0);
}

#elif defined(BLUR)
uniform float u_opacity;

void main() {
    pixel = vec4(0.75 * around(1.2) + 0.25 * texture(u_texture, v_uv).rgb, 1.0) * u_opacity;
}

#elif defined(SHAFTS)
uniform vec2 u_key_place; // in the picture
uniform float u_strength;

void main() {
    const int STEPS = 40;
    vec2 stride = (u_key_place - v_uv) / float(STEPS);
    vec2 at = v_uv + stride * grain();
    float open = 0.0;
    for (int i = 0; i < STEPS; i++, at += stride) {
        open += smoothstep(0.36, 0.7, texture(u_texture, at).b) * float(i + 8);
    }
    float off = length((u_key_place - v_uv) * vec2(u_texel.y / u_texel.x, 1.0));
    open *= u_strength / (float(STEPS * (STEPS / 2 + 8)) * (1.0 + 3.0 * off * off));
    pixel = vec4(display(glow) * open, 1.0);
}

#else
uniform float u_strength; // of the bloom
uniform float u_vignette; // how much the corners darken
uniform sampler2D u_bloom, u_shafts;

void main() {
    vec3 colour = texture(u_texture, v_uv).rgb;
    vec3 veil = min(u_strength * texture(u_bloom, v_uv).rgb + texture(u_shafts, v_uv).rgb, 1.0);
    vec2 off = v_uv - 0.5;
    colour = (colour + veil * (1.0 - colour)) * (1.0 - 2.0 * u_vignette * dot(off, off));
    pixel = vec4(colour + (grain() - 0.5) / 255.0, 1.0);
}
#endif
#endif
