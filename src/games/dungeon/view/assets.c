#include "games/dungeon/view/assets.h"

#include "games/dungeon/rules/dungeon.h"

static const char *const NAMES[DUNGEON_MODEL_COUNT] = {
    "block",  "pillar",      "hedge",    "fence",        "crystal",    "turret",      "crate",
    "bush",   "pond",        "mushroom", "fence_middle", "fence_edge", "pond_middle", "pond_edge",
    "tree",   "coin",        "gem",      "key",          "heart",      "locked_door", "teleporter",
    "gate",   "spike_plate", "spikes",   "nest",         "hurdle",     "spring",      "mill",
    "sails",  "moving_wall", "hero",     "partner",      "hunter",     "ambusher",    "flanker",
    "warden", "dozer"};

const Hat HATS[HAT_COUNT] = {{"cap", 0},     {"party", 2},   {"frog", 6},    {"sombrero", 10},
                             {"horned", 15}, {"topper", 21}, {"wizard", 28}, {"crown", 36}};

const Colour TEMPERAMENT_COLOURS[TEMPERAMENT_COUNT] = {{{1, 0.2f, 0.2f, 1}},
                                                       {{1, 0.4f, 0.8f, 1}},
                                                       {{1, 0.6f, 0.1f, 1}},
                                                       {{0.7f, 0.4f, 1, 1}},
                                                       {{0.45f, 0.95f, 0.5f, 1}}};
const Colour PAD_COLOURS[GRID_PAD_PAIRS] = {{{0.2f, 0.9f, 1, 1}}, {{1, 0.35f, 0.9f, 1}}};

static const Texture *load_texture(Arena *arena, Path path, TextureUse use, Error *error) {
    return texture_load(arena, path.text, use, error);
}

bool dungeon_assets_load(DungeonAssets *assets, Arena *arena, const Data *data, Theme theme,
                         Error *error) {
    const char *style = THEME_NAMES[theme];
    for (DungeonModel model = 0; model < DUNGEON_MODEL_COUNT && !error_is_set(error); model++) {
        Path path = model <= DUNGEON_MODEL_TREE
                        ? data_path(data, "models/%s_%s.clm", style, NAMES[model])
                        : data_path(data, "models/%s.clm", NAMES[model]);
        assets->shapes[model] = shape_load(arena, path.text, error);
    }
    for (int hat = 1; hat < HAT_COUNT && !error_is_set(error); hat++) {
        assets->hats[hat] =
            shape_load(arena, data_path(data, "models/hat_%s.clm", HATS[hat].name).text, error);
    }
    assets->floor =
        load_texture(arena, data_path(data, "textures/%s_floor.jpg", style), TEXTURE_TILED, error);
    assets->outside = load_texture(arena, data_path(data, "textures/%s_outside.jpg", style),
                                   TEXTURE_TILED, error);
    assets->ice = load_texture(arena, data_path(data, "textures/ice.jpg"), TEXTURE_TILED, error);
    assets->icons =
        load_texture(arena, data_path(data, "textures/icons.png"), TEXTURE_SHEET, error);
    assets->sprites =
        load_texture(arena, data_path(data, "textures/sprites.png"), TEXTURE_SPRITES, error);
    return !error_is_set(error);
}

// What each hour does to the light of noon. Even the night is bright enough to play by.
static const struct {
    Vec3 sun, shade; // multiply it
    float yaw, pitch;
    Vec3 zenith, horizon;
} HOURS[HOUR_COUNT] = {
    {{{1, 1, 1}}, {{1, 1, 1}}, -0.75f, 0.95f, {{0.14f, 0.42f, 0.95f}}, {{0, 0, 0}}},
    {{{1.15f, 1.05f, 1.15f}},
     {{0.8f, 0.72f, 1.05f}},
     -1.1f,
     0.6f,
     {{0.4f, 0.4f, 0.85f}},
     {{0.2f, -0.1f, 0.05f}}},
    {{{2, 1.25f, 0.6f}},
     {{0.85f, 0.66f, 0.8f}},
     -1.1f,
     0.55f,
     {{0.4f, 0.26f, 0.6f}},
     {{0.3f, 0, -0.1f}}},
    {{{0.34f, 0.48f, 1.2f}},
     {{0.3f, 0.34f, 0.85f}},
     -0.5f,
     0.9f,
     {{0.03f, 0.05f, 0.3f}},
     {{-0.3f, -0.25f, 0.3f}}},
};

Vec3 dungeon_noon_tint(Hour hour) {
    return glms_vec3_div(glms_vec3_one(), vec3_lerp(HOURS[hour].shade, HOURS[hour].sun, 0.35f));
}

Atmosphere dungeon_daylight(Theme theme, Hour hour, float time) {
    Vec3 shade = HOURS[hour].shade;
    static const Vec3 SUNS[THEME_COUNT] = {
        {{0.74f, 0.68f, 0.55f}}, {{0.62f, 0.6f, 0.56f}}, {{0.78f, 0.66f, 0.48f}}};
    static const Vec3 HORIZONS[THEME_COUNT] = {
        {{0.4f, 0.36f, 0.05f}}, {{0.5f, 0.4f, 0.05f}}, {{0.8f, 0.3f, -0.4f}}};
    return (Atmosphere){.key_direction = direction_of(HOURS[hour].yaw, HOURS[hour].pitch),
                        .key_light = vec3_mul(SUNS[theme], HOURS[hour].sun),
                        .sky_light = vec3_mul(v3(0.56f, 0.6f, 0.7f), shade),
                        .ground_light = vec3_mul(v3(0.42f, 0.38f, 0.34f), shade),
                        .zenith = HOURS[hour].zenith,
                        .horizon = vec3_add(HORIZONS[theme], HOURS[hour].horizon),
                        .haze = 0.003f,
                        .time = time};
}

void icon_draw(Canvas *canvas, const DungeonAssets *assets, Icon icon, Vec2 centre, float size,
               float angle, Colour colour) {
    canvas_image(canvas, assets->icons, sprite_cell((Sprite)icon), centre, v2(size, size), angle,
                 colour);
}

void drawing_shadow(const DungeonDrawing *drawing, Vec3 above, float radius, float strength) {
    sprite_draw_flat(drawing->pen, SPRITE_DISC,
                     on_ground(drawing->world, v3(above.x, 0.06f, above.z)), v3(0, 1, 0), radius, 0,
                     colour_faded(v4(0.08f, 0.06f, 0.2f, 1), strength));
}

bool drawing_gem_is_dim(const DungeonDrawing *drawing, float power) {
    return power < GEM_WARNING_SECONDS && (!drawing->comfort->flashes || sinf(20 * power) < 0);
}
