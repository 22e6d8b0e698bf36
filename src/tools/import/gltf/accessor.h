// The tables of numbers in a glTF file, however they are stored.
#pragma once

#include "tools/import/gltf/file.h"

typedef struct {
    int count, width; // rows, and numbers in each
    float *values;    // all finite; NULL if the table is absent or faulty
} Table;

// Each row must hold from `least` to `most` numbers. The table lives in `arena`.
Table gltf_table(Gltf *gltf, Arena *arena, const json_t *index, int least, int most);

// Up to four numbers of a row. `otherwise` has those that the table lacks.
Vec4 table_row(Table table, int row, Vec4 otherwise);
