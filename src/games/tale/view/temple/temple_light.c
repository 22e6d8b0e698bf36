#include "games/tale/view/temple/temple_light.h"

#include "engine/core/random.h"
#include "games/tale/view/temple/temple_looks.h"

enum { SEARCH = 4 }; // cells; only a light that a level has placed reaches farther

static const Vec3 DARKNESS = {{0.034f, 0.041f, 0.05f}};

bool temple_moss(const Temple *temple, Cell cell, int side, Moss *moss) {
    const TempleMap *map = &temple->map;
    Random random = random_at((uint32_t)side, cell.x, cell.y);
    bool bright = temple_map_tile(map, cell) == TILE_BRIGHT_MOSS;
    // Every third cell along a passage is sure to have some, so that none is left wholly dark.
    bool due = (cell.x + cell.y) % 3 == 0 && (side < 2) == ((cell.x + cell.y) % 2 == 0);
    if (temple_map_tile(map, cell_add(cell, GRID_STEPS[side])) != TILE_WALL ||
        temple_is_bare(temple, cell) || temple_furniture(temple, cell, side) != SHAPE_COUNT ||
        !(random_chance(&random, 0.06f) || bright || due)) {
        return false;
    }
    Vec3 wall = vec3_along(temple_centre(cell), temple_side(side), TEMPLE_CELL / 2);
    moss->radius = bright ? 1.2f : random_between(&random, 0.55f, 0.9f);
    float room = TEMPLE_CELL / 2 - moss->radius;
    moss->centre = vec3_along(wall, temple_side((side + 1) % GRID_SIDES),
                              random_between(&random, -room, room));
    moss->centre.y = temple_foot(temple, cell).y + random_between(&random, 1.3f, 2.4f);
    moss->colour = vec3_scale(temple_look(temple, cell)->light, moss->radius);
    moss->variety = random_below(&random, 4);
    return true;
}

bool temple_floor_moss(const Temple *temple, Cell cell, Moss *moss) {
    const TempleMap *map = &temple->map;
    *moss = (Moss){temple_foot(temple, cell), temple_look(temple, cell)->light, 1.25f,
                   (cell.x / 2 + cell.y) % 4};
    return temple_map_room(map, cell) > 0 && !temple_is_bare(temple, cell) &&
           temple_map_tile(map, cell) == TILE_FLOOR && temple_heights(temple, cell).rise == 0 &&
           cell.x % 2 == 0 && (cell.x + cell.y) % 4 == 0;
}

Vec3 temple_glow_colour(const TempleGlow *glow) {
    return vec3_scale(temple_look_light(glow->look), glow->strength);
}

static void add_glow(CellLights *lights, Cell lit, Glow glow) {
    bool reaches = flat_distance(glow.position, temple_centre(lit)) < glow.reach + TEMPLE_CELL;
    if (reaches && lights->count < TEMPLE_GLOWS) {
        lights->glows[lights->count++] = glow;
    }
}

static void add_glows_of(CellLights *lights, const Temple *temple, Cell lit, Cell cell,
                         bool balm_is_there) {
    const TempleMap *map = &temple->map;
    Vec3 centre = temple_foot(temple, cell);
    Tile tile = temple_map_tile(map, cell);
    if (tile == TILE_BALM) {
        Vec3 warmth = vec3_scale(v3(1.5f, 0.78f, 0.24f), balm_is_there ? 1 : 0.12f);
        add_glow(lights, lit, (Glow){vec3_raised(centre, 1.7f), warmth, 13});
    } else if (tile == TILE_HEALING_MOSS) {
        add_glow(lights, lit, (Glow){vec3_raised(centre, 0.9f), v3(0.75f, 0.2f, 0.32f), 7});
    } else if (tile == TILE_BRIGHT_MOSS) {
        add_glow(lights, lit,
                 (Glow){vec3_raised(centre, 2.2f), temple_look(temple, cell)->light, 10});
    } else if (tile == TILE_START) {
        add_glow(lights, lit, (Glow){vec3_raised(centre, 2.8f), v3(0.4f, 0.52f, 0.72f), 12});
    } else if (temple_map_room(map, cell) > 0 && !temple_is_bare(temple, cell) && cell.x % 2 == 0 &&
               cell.y % 2 == 0) {
        // Every other one is a bright pool, and the rest only soften the dark.
        bool pools = temple_floor_moss(temple, cell, &(Moss){0});
        Vec3 light = temple_look(temple, cell)->light;
        add_glow(lights, lit,
                 pools ? (Glow){vec3_raised(centre, 1.1f),
                                glms_vec3_adds(vec3_scale(light, 1.6f), 0.3f), 7}
                       : (Glow){vec3_raised(centre, 1.8f), vec3_scale(light, 0.34f), 9});
    }
    for (int side = 0; side < GRID_SIDES; side++) {
        Moss moss;
        Vec3 door;
        if (temple_moss(temple, cell, side, &moss)) {
            add_glow(lights, lit,
                     (Glow){vec3_along(moss.centre, temple_side(side), -0.6f), moss.colour, 6.5f});
        } else if (temple_door_at(map, cell, side, &door)) {
            Vec3 before = vec3_raised(vec3_along(door, temple_side(side), -1.2f), centre.y + 2.4f);
            add_glow(lights, lit, (Glow){before, v3(0.4f, 0.58f, 0.95f), 10});
        }
    }
}

void temple_find_lights(CellLights *lights, const Temple *temple, Cell cell, bool balm_is_there) {
    const TempleMap *map = &temple->map;
    lights->temple = temple;
    lights->count = 0;
    for (const TempleGlow *glow = temple->glows; glow < temple->glows + temple->glow_count;
         glow++) {
        add_glow(lights, cell, (Glow){glow->position, temple_glow_colour(glow), glow->reach});
    }
    for (int y = -SEARCH; y <= SEARCH; y++) {
        for (int x = -SEARCH; x <= SEARCH; x++) {
            Cell other = cell_add(cell, (Cell){x, y});
            if (!grid_is_solid(&map->grid, other)) {
                add_glows_of(lights, temple, cell, other, balm_is_there);
            }
        }
    }
}

Vec3 temple_light_at(const CellLights *lights, Vec3 point, Vec3 normal) {
    Vec3 light = DARKNESS;
    bool all_sides = vec3_norm(normal) == 0;
    for (const Glow *glow = lights->glows; glow < lights->glows + lights->count; glow++) {
        float fade = ramp(glow->reach, 0, vec3_distance(point, glow->position));
        if (fade > 0 && grid_in_sight(&lights->temple->map.grid, temple_plan(glow->position),
                                      temple_plan(point))) {
            float facing = vec3_dot(normal, direction_to(point, glow->position));
            facing = all_sides ? 0.8f : 0.3f + 0.7f * glm_max(facing, 0);
            light = vec3_along(light, glow->colour, fade * fade * fade * facing);
        }
    }
    return light;
}
