// The third-person camera: a boom on damped springs.
//
// The springs move once a tick, never once a frame, and a frame is a point on a smooth curve
// through the last three ticks. So the camera takes the same path at any frame rate, even or not.
#pragma once

#include "engine/render/camera.h"
#include "games/dungeon/rules/hero.h"

#define CHASE_REST_LENGTH 11.5f // metres, in play

typedef enum { FRAMING_PLAY, FRAMING_WIN, FRAMING_LOSE, FRAMING_MENU, FRAMING_COUNT } Framing;

typedef enum {
    BOOM_X, // and Z: the point that it turns about
    BOOM_Z,
    BOOM_RISE, // of the land under it
    BOOM_YAW,
    BOOM_PITCH,
    BOOM_LENGTH,
    BOOM_ASIDE, // how far it looks past the hero, to leave room for a menu
    BOOM_PARTS,
} BoomPart;

typedef struct {
    float goal;     // eased, so that a sudden turn or stop is no sudden push
    float speed;    // each second
    float knots[3]; // where it was in the last three ticks, the latest last
} Spring;

typedef struct {
    Spring springs[BOOM_PARTS];
    Vec3 target, drift; // where the hero was, and how he has just been moving
    bool was_flying;
    float ground; // the height of the land under him; set it before each step
} ChaseCamera;

// Puts it at rest.
void chase_camera_begin(ChaseCamera *camera, const Hero *hero, Framing framing);
// After that, on a terrace.
void chase_camera_stand_on(ChaseCamera *camera, float ground);
void chase_camera_step(ChaseCamera *camera, const Hero *hero, Framing framing);
// At `share` of the way from the last tick to the next.
Viewpoint chase_camera_at(const ChaseCamera *camera, float share);
