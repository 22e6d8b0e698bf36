// A model on the graphics card, drawn either as scenery or as a figure.
#pragma once

#include "engine/render/instance.h"
#include "engine/render/renderer.h"

enum { SHAPE_DETAILS = 6, SHAPE_LEAST_TO_SIMPLIFY = 3 * 50 }; // the second in indices

// About how far each detail strays from the whole, as a share of its radius.
extern const float SHAPE_TOLERANCES[SHAPE_DETAILS];

typedef struct {
    int first_index, index_count;
} IndexRun;

typedef struct {
    Model model;
    Sphere bounds;
    const Texture *(*maps)[MODEL_MAP_COUNT]; // for each part; NULL where it has none
    IndexRun (*runs)[SHAPE_DETAILS];         // for each part, ever coarser
    const uint32_t *indices;                 // of all the runs
    const struct Buffers *buffers;
} Shape;

// Lasts until `arena` is released.
Shape *shape_load(Arena *arena, const char *path, Error *error);

// Whether it asks for more than the quick programs draw: an opaque colour under one smooth map.
bool shape_needs_mapping(const ModelPart *part);
// A copy without the triangles that can never be seen. It borrows from `whole`.
Shape *shape_trim(Arena *arena, const Shape *whole,
                  bool (*is_hidden)(const void *context, const Vec3 corners[3]),
                  const void *context);

// Scenery: many copies, unposed, lit at their vertices. The wind bends a point by `sway` times the
// square of its height.
void shape_draw_scenery(Renderer *renderer, const Shape *shape, const Instance *instances,
                        int count, float sway);
// The same for what is too fine to cast a shadow.
void shape_draw_undergrowth(Renderer *renderer, const Shape *shape, const Instance *instances,
                            int count, float sway);

// Copies that shine with their tints, and take no other light or texture.
void shape_draw_crystals(Renderer *renderer, const Shape *shape, const Instance *instances,
                         int count);

typedef struct {
    Mat4 matrix;
    const Pose *pose; // NULL for a model without bones
    Vec3 tint;
    Vec3 flush;   // light of its own, as when it is hit
    float fade;   // from 0, which is solid, to 1, which is gone; draw it after all that is solid
    float cooled; // from 0 to 1, at which its materials give no light of their own
    bool in_full; // with none of its detail merged away, as for a face that is looked at
    bool where_hidden; // only where something already drawn is before it
    bool in_front;     // of the whole world, as a held gun is
    // Wound from strands that shine with its tint. It is solid, and `fade` unravels it.
    bool of_thread;
} Figure;

// A figure: one copy, posed, with highlights. A far one, or one of a crowd, has fewer triangles.
void shape_draw_figure(Renderer *renderer, const Shape *shape, const Figure *figure);
