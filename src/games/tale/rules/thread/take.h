// What Mark did between tying a knot and pulling on it, for an echo to do again.
#pragma once

#include "engine/sim/fields.h"

enum {
    TAKE_MOST_SECONDS = 16,
    TAKE_MOST_TICKS = TAKE_MOST_SECONDS * TICKS_PER_SECOND,
    TAKE_POSE_TICKS = 4,
    TAKE_MOST_POSES = TAKE_MOST_TICKS / TAKE_POSE_TICKS + 1,
    TAKE_MOST_ACTS = 48,
    NO_VICTIM = -1,
};

typedef struct {
    Vec3 feet;
    float yaw, pitch;
    bool grounded, crouched, has_flame;
} TakePose;

typedef enum { ACT_SHOOT, ACT_USE, ACT_KIND_COUNT } ActKind;

typedef struct {
    int tick; // since the knot
    ActKind kind;
    Vec3 aim;   // a shot's direction, or the position of the device that was used
    int victim; // the actor that a shot hit, or NO_VICTIM
} TakeAct;

typedef struct {
    int ticks;
    int active_ticks; // up to his last step or act; after that he only looked about
    int act_count;
    TakePose poses[TAKE_MOST_POSES]; // one every TAKE_POSE_TICKS from the knot, and then the last
    TakeAct acts[TAKE_MOST_ACTS];
} Take;

static inline int take_pose_count(const Take *take) {
    return (take->ticks + TAKE_POSE_TICKS - 1) / TAKE_POSE_TICKS + 1;
}

void take_begin(Take *take, TakePose knot);
// Each adds one tick, or an act in the coming tick; a full take ignores them.
void take_add_pose(Take *take, TakePose pose);
void take_add_act(Take *take, TakeAct act);
// Between ticks too. One past either end gives that end.
TakePose take_pose_at(const Take *take, float tick);

void take_visit(Serial *serial, Take *take);
void take_settle(Take *take, int actor_count);
