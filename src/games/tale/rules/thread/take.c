#include "games/tale/rules/thread/take.h"

#include "engine/level/properties.h"

static const float STILL = 0.005f; // metres in a tick

static const Field POSE[] = {
    {FIELD_VECTOR, offsetof(TakePose, feet), .most = 2 * LEVEL_FARTHEST},
    {FIELD_YAW, offsetof(TakePose, yaw)},
    {FIELD_FLOAT, offsetof(TakePose, pitch), -MAX_PITCH, MAX_PITCH},
    {FIELD_BOOL, offsetof(TakePose, grounded)},
    {FIELD_BOOL, offsetof(TakePose, crouched)},
    {FIELD_BOOL, offsetof(TakePose, has_flame)},
};
static const Fields POSE_FIELDS = FIELDS(POSE);

static const Field ACT[] = {
    {FIELD_INT, offsetof(TakeAct, tick), 0, TAKE_MOST_TICKS},
    {FIELD_INT, offsetof(TakeAct, kind), 0, ACT_KIND_COUNT - 1},
    {FIELD_VECTOR, offsetof(TakeAct, aim), .most = 2 * LEVEL_FARTHEST},
    {FIELD_INT, offsetof(TakeAct, victim), NO_VICTIM, FIELD_ANY},
};
static const Fields ACT_FIELDS = FIELDS(ACT);

void take_begin(Take *take, TakePose knot) {
    take->ticks = take->active_ticks = take->act_count = 0;
    take->poses[0] = knot;
}

void take_add_pose(Take *take, TakePose pose) {
    if (take->ticks < TAKE_MOST_TICKS) {
        Vec3 before = take->poses[take_pose_count(take) - 1].feet;
        take->ticks++;
        take->active_ticks =
            vec3_distance(before, pose.feet) > STILL ? take->ticks : take->active_ticks;
        take->poses[take_pose_count(take) - 1] = pose;
    }
}

void take_add_act(Take *take, TakeAct act) {
    if (take->act_count < TAKE_MOST_ACTS && take->ticks < TAKE_MOST_TICKS) {
        act.tick = take->active_ticks = take->ticks + 1;
        take->acts[take->act_count++] = act;
    }
}

TakePose take_pose_at(const Take *take, float tick) {
    if (tick <= 0 || tick >= (float)take->ticks) {
        return take->poses[tick <= 0 ? 0 : take_pose_count(take) - 1];
    }
    int index = (int)tick / TAKE_POSE_TICKS;
    int from = index * TAKE_POSE_TICKS;
    float share = (tick - (float)from) / (float)int_min(TAKE_POSE_TICKS, take->ticks - from);
    TakePose pose = take->poses[index];
    const TakePose *next = &take->poses[index + 1];
    pose.feet = vec3_lerp(pose.feet, next->feet, share);
    pose.yaw = angle_wrap(angle_lerp(pose.yaw, next->yaw, share));
    pose.pitch = glm_lerp(pose.pitch, next->pitch, share);
    return pose;
}

void take_visit(Serial *serial, Take *take) {
    serial_int(serial, &take->ticks, 0, TAKE_MOST_TICKS);
    serial_int(serial, &take->active_ticks, 0, TAKE_MOST_TICKS);
    serial_int(serial, &take->act_count, 0, TAKE_MOST_ACTS);
    if (serial->mode == SERIAL_GLANCE) { // which has seen each pose as it was made
        return;
    }
    for (int i = 0; i < take_pose_count(take); i++) {
        fields_visit(serial, POSE_FIELDS, &take->poses[i]);
    }
    for (int i = 0; i < take->act_count; i++) {
        fields_visit(serial, ACT_FIELDS, &take->acts[i]);
    }
}

void take_settle(Take *take, int actor_count) {
    take->active_ticks = int_min(take->active_ticks, take->ticks + 1);
    for (int i = 0; i < take_pose_count(take); i++) {
        fields_settle(POSE_FIELDS, &take->poses[i]);
    }
    for (TakeAct *act = take->acts; act < take->acts + take->act_count; act++) {
        fields_settle(ACT_FIELDS, act);
        act->victim = act->victim < actor_count ? act->victim : NO_VICTIM;
        if (act->kind == ACT_SHOOT && fabsf(vec3_norm(act->aim) - 1) > 0.01f) {
            act->aim = v3(0, 0, 1);
        }
    }
}
