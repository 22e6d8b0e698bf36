#include "games/tale/rules/ground/island_layout.h"

#include "engine/core/entries.h"
#include "engine/core/random.h"

bool layout_add_prop(Layout layout, Prop prop, Solid solid) {
    Island *island = layout.island;
    if (island->prop_count == ISLAND_MAX_PROPS || !solids_add(layout.solids, layout.arena, solid)) {
        return false;
    }
    island->props[island->prop_count++] = prop;
    return true;
}

bool layout_add_crags(Layout layout, Crags crags) {
    const float footing = 25; // metres under the ground at its middle, for any slope
    bool added = true;
    for (int i = 0; i < crags.count; i++) {
        Random random = {(uint64_t)layout.island->prop_count};
        Vec3 top = vec3_lerp(crags.from, crags.to, (float)i / (float)int_max(crags.count - 1, 1));
        Prop crag = {crags.is_rough ? PROP_ROUGH_CRAG : PROP_CRAG, top,
                     random_between(&random, -PI, PI), crags.radius, NO_DEVICE};
        if (crags.is_rough) {
            crag.scale *= random_between(&random, 1, 1.2f);
            crag.position.y += random_between(&random, 0, crags.radius);
        }
        Vec3 base = vec3_raised(terrain_ground(&layout.island->terrain, top), -footing);
        float height = glm_max(crag.position.y - base.y, 0);
        added &=
            layout_add_prop(layout, crag, solid_cylinder(base, crag.scale, height, SURFACE_STONE));
    }
    return added;
}

static bool read_point(Island *island, Prop *building, const Entries *file, const Entry *entry,
                       Error *error) {
    Text words = entry->value;
    Text name = text_next_word(&words);
    Vec3 offset;
    if (!entries_numbers(file, entry, words, offset.raw, 3, error)) {
        return false;
    }
    if (text_is(name, "door")) {
        building->door = prop_point(building, offset);
    } else if (text_is(name, "fire")) {
        if (island->fire_count == ISLAND_MAX_FIRES) {
            return error_set(error, "%s:%d: an island may have %d fires; remove some", file->path,
                             entry->line, ISLAND_MAX_FIRES);
        }
        island->fires[island->fire_count++] =
            (Fire){prop_point(building, offset), building->kind == PROP_TEMPLE, building->device};
    }
    return true;
}

static bool read_solid(Layout layout, const Prop *building, const Entries *file, const Entry *entry,
                       Error *error) {
    bool is_box = text_is(entry->key, "box");
    int count = is_box ? 7 : 5;
    float n[7]; // x, z, the shape's own numbers, bottom, top
    if (!entries_numbers(file, entry, entry->value, n, count, error)) {
        return false;
    }
    Vec3 base = prop_point(building, v3(n[0], n[count - 2], n[1]));
    float height = n[count - 1] - n[count - 2];
    Surface surface = building->kind == PROP_BOAT ? SURFACE_WOOD : SURFACE_STONE;
    Solid solid = is_box
                      ? solid_box(base, n[2], n[3], building->yaw + n[4] * DEGREES, height, surface)
                      : solid_cylinder(base, n[2], height, surface);
    solid.device = building->device;
    return solids_add(layout.solids, layout.arena, solid);
}

bool layout_add_building(Layout layout, const Data *data, Prop building, Error *error) {
    Island *island = layout.island;
    Arena scratch = {0};
    Entries file;
    Path path = data_path(data, "tale/%s.solids", PROP_NAMES[building.kind]);
    bool added =
        island->prop_count < ISLAND_MAX_PROPS && entries_read(&file, &scratch, path.text, error);
    building.door = building.position;
    for (int i = 0; added && i < file.count; i++) {
        const Entry *entry = &file.items[i];
        added = text_is(entry->key, "point") ? read_point(island, &building, &file, entry, error)
                                             : read_solid(layout, &building, &file, entry, error);
    }
    if (added) {
        island->props[island->prop_count++] = building;
    }
    arena_release(&scratch);
    return added;
}
