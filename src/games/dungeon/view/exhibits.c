#include "games/dungeon/view/exhibits.h"

#include "games/dungeon/view/characters.h"
#include "games/dungeon/view/rope.h"

enum { RING_POINTS = 9, RINGED_COINS = 5 };
static const float RING_RADIUS = 1.35f; // metres

static void draw_model(const DungeonDrawing *drawing, DungeonModel model, Vec3 feet) {
    if (model >= DUNGEON_MODEL_HERO) {
        const char *monsters_clip = model == DUNGEON_MODEL_MONSTER + DOZER ? "idle" : "run";
        characters_draw_alone(drawing, model, model == DUNGEON_MODEL_HERO ? "cheer" : monsters_clip,
                              feet, 0.3f * sinf(drawing->time + feet.x) - 0.08f * feet.x);
        return;
    }
    bool floats = model >= DUNGEON_MODEL_COIN && model <= DUNGEON_MODEL_HEART;
    Instance instance =
        instance_at(vec3_raised(feet, floats ? 0.9f : 0),
                    floats ? 1.2f * sinf(drawing->time + feet.x) : 0, floats ? 1.7f : 1);
    instance.tint =
        model == DUNGEON_MODEL_PAD ? v3(0.05f, 1, 1.3f) : glms_vec3_fill(floats ? 1.4f : 1);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[model], &instance, 1, 0);
    if (model == DUNGEON_MODEL_SPIKE_PLATE) {
        instance.position.y = glm_min(0.9f * sinf(2 * drawing->time + 1), 0);
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[DUNGEON_MODEL_SPIKES],
                           &instance, 1, 0);
    }
    drawing_shadow(drawing, feet, 0.6f, floats ? 0.3f : 0);
}

static Vec3 on_ring(Vec3 middle, float angle, float radius) {
    return vec3_along(middle, direction_of(angle, 0), radius);
}

static float runners_angle(const DungeonDrawing *drawing) {
    return 2.2f * drawing->time;
}

// From 0, for a loop that lies open, to 1. It pulls tight every other second.
static float tightness(const DungeonDrawing *drawing) {
    float time = fmodf(drawing->time, 2.4f);
    return glm_pow2(ramp(1.4f, 1.8f, time)) * ramp(2.4f, 2.2f, time);
}

static void draw_ringed_coins(const DungeonDrawing *drawing, Vec3 middle, float tight) {
    Instance coins[RINGED_COINS];
    for (int i = 0; i < RINGED_COINS; i++) {
        Vec3 at = on_ring(middle, TAU * (float)i / RINGED_COINS, 0.7f * (1 - tight));
        coins[i] = instance_at(vec3_raised(at, 0.6f + 1.2f * tight),
                               2.6f * drawing->time + (float)i, 1 - 0.9f * tight);
        coins[i].tint = glms_vec3_fill(1.45f);
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[DUNGEON_MODEL_COIN], coins,
                       RINGED_COINS, 0);
}

void exhibit_draw(const DungeonDrawing *drawing, Exhibit exhibit, Vec3 feet) {
    float angle = runners_angle(drawing);
    if (exhibit == EXHIBIT_THREAD) {
        characters_draw_alone(drawing, DUNGEON_MODEL_HERO, "run", on_ring(feet, angle, RING_RADIUS),
                              angle + PI / 2);
    } else if (exhibit == EXHIBIT_LOOP || exhibit == EXHIBIT_HELPING) {
        draw_ringed_coins(drawing, feet, tightness(drawing));
    } else if (exhibit == EXHIBIT_HOP) {
        draw_model(drawing, DUNGEON_MODEL_HURDLE, feet);
        characters_draw_alone(drawing, DUNGEON_MODEL_HERO, "hop",
                              vec3_raised(feet, 0.55f + 0.15f * sinf(3 * drawing->time)), 0.5f);
    } else if (exhibit == EXHIBIT_TIED) {
        characters_draw_alone(drawing, DUNGEON_MODEL_MONSTER + HUNTER, "tied", feet, -0.3f);
    } else {
        draw_model(drawing, (DungeonModel)exhibit, feet);
    }
}

void exhibit_draw_thread(const DungeonDrawing *drawing, Exhibit exhibit, Vec3 feet) {
    if (exhibit == EXHIBIT_TIED) {
        rope_draw_coils(drawing, feet, 1, 0);
    } else if (exhibit == EXHIBIT_THREAD || exhibit == EXHIBIT_LOOP) {
        bool is_closed = exhibit == EXHIBIT_LOOP;
        float tight = is_closed ? tightness(drawing) : 0;
        RopePoint points[RING_POINTS];
        for (int i = 0; i < RING_POINTS; i++) {
            float share = (float)i / RING_POINTS;
            float angle = is_closed ? TAU * share : runners_angle(drawing) - 0.85f * TAU * share;
            Vec3 at = on_ring(feet, angle, RING_RADIUS * (1 - 0.85f * tight));
            points[i] = (RopePoint){vec3_raised(at, ROPE_HEIGHT + tight), 0.8f,
                                    is_closed ? 1 : ramp(0.6f, 0.8f, share)};
        }
        rope_draw(drawing, points, RING_POINTS, (RopeStyle){0, is_closed, !is_closed});
    }
}
