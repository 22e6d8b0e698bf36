// The third-person camera: a boom on damped springs.
//
// The springs move once a tick, never once a frame, and a frame is a point on a smooth curve
// through the last three ticks. So the camera takes the same path at any frame rate, even or not.
#pragma once

#include "engine/render/camera.h"
#include "games/dungeon/rules/state.h"

#define CHASE_REST_LENGTH 11.5f // metres, in play with nobody on his heels

typedef enum {
    FRAMING_PLAY,     // from behind; it rises and draws back while he is chased, or roping
    FRAMING_OVERHEAD, // north is up, and it draws back to hold two heroes
    FRAMING_WIN,
    FRAMING_LOSE,
    FRAMING_MENU,
    FRAMING_COUNT
} Framing;

// What it is to show.
typedef struct {
    const DungeonState *state;
    const DungeonWorld *world;
    Framing framing;
    float aspect;   // of the screen
    bool is_roping; // a loop is closing, whose catch lies beside and behind him
} Subject;

typedef enum {
    BOOM_X, // and Z: the point that it turns about
    BOOM_Z,
    BOOM_RISE, // of the land under it
    BOOM_YAW,
    BOOM_PITCH,
    BOOM_LENGTH,
    BOOM_ASIDE, // how far it looks past the hero, to leave room for a menu
    BOOM_TILT,  // how far it looks ahead of him
    BOOM_PARTS,
} BoomPart;

typedef struct {
    float goal;     // eased, so that a sudden turn or stop is no sudden push
    float speed;    // each second
    float knots[3]; // where it was in the last three ticks, the latest last
} Spring;

typedef struct {
    Spring springs[BOOM_PARTS];
    Vec3 target, drift; // where the subject was, and how it has just been moving
    bool was_flying;
    float alarm_time, roping_time; // seconds for which it stays drawn back, and farther still
} ChaseCamera;

// Puts it at rest.
void chase_camera_begin(ChaseCamera *camera, Subject subject);
void chase_camera_step(ChaseCamera *camera, Subject subject);
// At `share` of the way from the last tick to the next.
Viewpoint chase_camera_at(const ChaseCamera *camera, float share);
// How many times too narrow a picture is; 1 unless it is upright. The boom makes up for the root of
// that, and the caller's lens for the rest.
float chase_camera_narrowness(float aspect);
