#include "games/dungeon/view/hats.h"

#include "engine/core/matrix.h"

int hat_worn(const Comfort *comfort, int hero) {
    int hat = (int)comfort->hats[hero];
    return hat < HAT_COUNT ? hat : 0;
}

// The cap and its plume shrink to a speck inside his head.
void hat_draw_wearer(const DungeonDrawing *drawing, const Shape *shape, Figure figure, int hat) {
    int cap = model_find_bone(&shape->model, "cap");
    int plume = model_find_bone(&shape->model, "tail");
    if (hat == 0 || cap < 0) {
        shape_draw_figure(drawing->renderer, shape, &figure);
        return;
    }
    Pose bare = *figure.pose;
    Figure worn = figure;
    worn.matrix = mat4_mul(figure.matrix, bare.skin[cap]);
    worn.pose = NULL;
    bare.skin[cap] = placement(pose_bone_position(&bare, &shape->model, cap), 0, 0.01f);
    figure.pose = &bare;
    if (plume >= 0) {
        bare.skin[plume] = bare.skin[cap];
    }
    shape_draw_figure(drawing->renderer, shape, &figure);
    shape_draw_figure(drawing->renderer, drawing->assets->hats[hat], &worn);
}
