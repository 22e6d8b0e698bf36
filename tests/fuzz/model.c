// Reads a model whose checksum is always right, then poses it and makes it coarser.
// Links: render
#include "engine/model/pose.h"
#include "engine/render/simplify.h"
#include "fuzz/support/fuzzing.h"

// A creature cut down to a few of everything, so that mutations land on counts and indices.
static void seed_small_creature(void) {
    Error error = {0};
    Model model;
    fuzz_require(model_load(&model, &fuzz_arena, DATA_FOLDER "/models/critter.clm", &error));
    model.bone_count = model.clip_count = 2;
    model.clips[0].frame_count = model.clips[1].frame_count = 2;
    model.vertex_count = model.index_count = 3;
    for (int i = 0; i < model.vertex_count; i++) {
        model.vertices[i] =
            (Vertex){model.vertices[i].position, .bones = {1}, .weights = {200, 55}};
        model.indices[i] = (uint32_t)i;
    }
    model.part_count = 1;
    model.parts[0] = (ModelPart){.index_count = 3, .maps = {{3, (uint8_t[]){1, 2, 3}}}};
    model.map_uvs = (MapUvs[3]){0};
    Bytes file = model_write(&model, &fuzz_arena, "seed", &error);
    fuzz_require(file.data);
    size_t unsealed = file.size - sizeof(uint64_t);
    fuzz_seed(file.data, unsealed);
    Bytes sealed = fuzz_with_checksum(&fuzz_arena, file.data, unsealed);
    fuzz_require(model_read(&model, &fuzz_arena, sealed, "seed", &error));
}

void fuzz_prepare(void) {
    seed_small_creature();
    Bytes prop = fuzz_read(DATA_FOLDER "/models/spikes.clm");
    fuzz_seed(prop.data, prop.size - sizeof(uint64_t));
}

static void draw(const Model *model, const Animator *animator) {
    Pose pose;
    pose_compute(&pose, model, animator);
    for (int bone = 0; bone < model->bone_count; bone++) {
        fuzz_require(model_find_bone(model, model->bones[bone].name) >= 0);
        pose_bone_position(&pose, model, bone);
    }
    for (int part = 0; part < model->part_count; part++) {
        const uint32_t *indices = &model->indices[model->parts[part].first_index];
        for (int i = 0; i < model->parts[part].index_count; i++) {
            pose_vertex_position(&pose, &model->vertices[indices[i]]);
        }
    }
}

static void simplify(Arena *arena, const Model *model, const ModelPart *part) {
    uint32_t *indices = ARENA_NEW(arena, uint32_t, part->index_count);
    Simplifier *simplifier = simplifier_new(arena, model, part);
    int count = part->index_count;
    for (int share = 400; share > 0; share /= 10) {
        int kept = simplifier_run(simplifier, model_bounds(model).radius / (float)share, indices);
        fuzz_require(kept <= count && kept % 3 == 0);
        for (count = 0; count < kept; count++) {
            fuzz_require(indices[count] < (uint32_t)model->vertex_count);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Model model;
    Bytes file = fuzz_with_checksum(&arena, data, size);
    if (model_read(&model, &arena, file, "input", &error)) {
        fuzz_require(isfinite(model_bounds(&model).radius));
        Animator animator = {.current.clip = -1};
        draw(&model, &animator);
        for (int clip = 0; clip < model.clip_count; clip++) {
            animator_start(&animator, clip, clip % 2);
            animator_advance(&animator, 0.1f);
            draw(&model, &animator);
            animator_advance(&animator, model.clips[clip].seconds);
            draw(&model, &animator);
        }
        for (int part = 0; part < model.part_count; part++) {
            simplify(&arena, &model, &model.parts[part]);
        }
        fuzz_require(model_write(&model, &arena, "output", &error).data);
    } else {
        fuzz_require(error_is_set(&error));
    }
    arena_release(&arena);
    return 0;
}
