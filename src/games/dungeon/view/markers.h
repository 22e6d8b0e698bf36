// Markers at the edge of the screen, for chasers that are out of view.
#pragma once

#include "engine/ui/ui.h"
#include "games/dungeon/view/characters.h"

typedef struct {
    Vec2 at;        // from 0 to 1 across and down the screen
    float angle;    // of the way that it points, clockwise from up
    float nearness; // from 1, for a chaser at his heels, to 0 as the marker fades out
} Marker;

// Toward a point in the world. False if that is in view.
bool marker_toward(Marker *marker, const Camera *camera, float aspect, Vec3 point);
// False if this monster needs none.
bool marker_of_monster(Marker *marker, const Camera *camera, float aspect,
                       const DungeonWorld *world, const DungeonMoment *moment, int monster);

// A disc with a point, `size` across. Gives its middle on the canvas.
Vec2 marker_draw(Ui *ui, const DungeonAssets *assets, Marker marker, float size, Colour colour);
void markers_draw(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment);
