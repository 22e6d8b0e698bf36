// Making a model suit the game: its size, the way that it faces, and the names of its clips.
#pragma once

#include "engine/core/text.h"
#include "engine/model/pose.h"

// Scales about the origin, then turns, then shifts: its mesh, its bones and its clips.
void model_move(Model *model, float scale, Quat turn, Vec3 shift);

// The room that one of the game's models takes up, in metres.
typedef struct {
    const char *name;
    float bottom, top;
    float width; // the most that it may be across
} Role;

// Up to one without a name.
extern const Role ROLES[];
// NULL if there is none.
const Role *role_find(const char *name);
// Centres it, stands it on the role's bottom, and makes it `share` of the largest size that fits.
void model_fit(Model *model, const Role *role, float share);

typedef struct {
    const char *from, *to;
} Renaming;

// All at once, so clips may swap names, and one may be given several. A renamed clip takes the
// place of any that had its new name.
bool model_rename_clips(Model *model, Arena *arena, const Renaming *renamings, int count,
                        Error *error);
// Parted by commas. It lives in `arena`.
const char *model_clip_names(const Model *model, Arena *arena);
