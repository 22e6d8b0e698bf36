#include "games/tale/view/island/lake.h"

enum { LAKE_SPOKES = 41, LAKE_RINGS = 7 };
static const float ICE_TEXTURE_WIDTH = 9; // metres

// The rim of its ice fades out over the snow of the shore; that of its water runs under the bank.
Mesh *lake_build(Arena *arena, const Island *island) {
    Mesh *lake = mesh_new(arena, LAKE_SPOKES * LAKE_RINGS);
    Vertex *vertex = mesh_add_patch(lake, LAKE_SPOKES, LAKE_RINGS);
    bool is_open = island->terrain.lake.depth > 0;
    Vec3 middle = vec3_raised(island->terrain.lake.middle, is_open ? -0.16f : 0.06f);
    for (int ring = 0; ring < LAKE_RINGS; ring++) {
        for (int spoke = 0; spoke < LAKE_SPOKES; spoke++) {
            Vec3 outward =
                direction_of(TAU * (float)(spoke % (LAKE_SPOKES - 1)) / (LAKE_SPOKES - 1), 0);
            float reach =
                sqrtf((float)ring / (LAKE_RINGS - 1)) *
                (is_open ? 1.15f : 0.96f + 0.04f * noise_at(31, 2 * outward.x, 2 * outward.z));
            Vec3 point = vec3_along(middle, outward, reach * island->terrain.lake.radius);
            float sheen = 0.75f + 0.25f * noise_at(32, point.x / 6, point.z / 6);
            *vertex++ = vertex_make(
                point, v3(0, 1, 0), glms_vec2_divs(v2(point.x, point.z), ICE_TEXTURE_WIDTH),
                is_open ? v4(0, 0, 0, 1) : v4(sheen, sheen, sheen, ring + 1 < LAKE_RINGS));
        }
    }
    return lake;
}

void lake_draw(const Drawing *drawing, Mesh *lake) {
    const Island *island = drawing->level->island;
    if (island->terrain.lake.radius > 0 &&
        camera_sees(drawing->camera,
                    (Sphere){island->terrain.lake.middle, island->terrain.lake.radius})) {
        Material ice = {drawing->assets->images[IMAGE_LAKE], v3(1.5f, 1.6f, 1.7f), FINISH_LIT,
                        true};
        Material water = {drawing->assets->images[IMAGE_WATER], v3(0.002f, 0.006f, 0.01f),
                          FINISH_WATER, true};
        mesh_draw(drawing->renderer, lake, island->terrain.lake.depth > 0 ? water : ice);
    }
}
