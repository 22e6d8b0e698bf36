#include "games/dungeon/view/haul.h"

static const float FIRST_ARRIVAL = 0.38f; // seconds, like the rest
static const float LONGEST_GAP = 0.065f, LONGEST_STREAM = 1.25f;
static const float FLIGHT = 0.36f;

float haul_arrival(int index, int count) {
    return FIRST_ARRIVAL + (float)index * glm_min(LONGEST_GAP, LONGEST_STREAM / (float)count);
}

// The nearest come first.
static void take_loop(Haul *haul, const Events *events, const Event *loop) {
    Ranked ranks[EVENTS_MAX];
    int count = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_LASSOED && event->actor == loop->actor) {
            ranks[count++] = (Ranked){flat_distance(event->position, loop->position), i};
        }
    }
    rank_nearest_first(ranks, count);
    for (int i = 0; i < count && haul->count < HAUL_MOST; i++) {
        haul->coins[haul->count++] = (HauledCoin){events->items[ranks[i].index].position,
                                                  loop->actor, 0, haul_arrival(i, count)};
    }
}

void haul_take_events(Haul *haul, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if ((event->kind == EVENT_LOOP || event->kind == EVENT_BOSS_SPILLS) && event->actor >= 0 &&
            event->actor < MAX_PLAYERS) {
            take_loop(haul, events, event);
        }
    }
}

int haul_advance(Haul *haul, float seconds) {
    int before = haul->count;
    haul->count = 0;
    for (int i = 0; i < before; i++) {
        haul->coins[i].time += seconds;
        if (haul->coins[i].time < haul->coins[i].arrival) {
            haul->coins[haul->count++] = haul->coins[i];
        }
    }
    return before - haul->count;
}

// They all leap up with the thread, drift after him, and dive in one by one.
static Vec3 coin_at(const HauledCoin *coin, Vec3 hero, float time) {
    float leap = 1 - glm_pow2(ramp(0.3f, 0, time));
    Vec3 drifted = vec3_lerp(coin->from, hero, 0.55f * smooth_ramp(0.1f, 1, time));
    float dive = glm_pow2(ramp(coin->arrival - FLIGHT, coin->arrival, time));
    Vec3 at = vec3_lerp(vec3_raised(drifted, 0.7f + 1.7f * leap), vec3_raised(hero, 1.2f), dive);
    return vec3_raised(at, 0.8f * sinf(PI * dive));
}

void haul_draw(const Haul *haul, const DungeonDrawing *drawing, const DungeonMoment *moment) {
    Instance instances[HAUL_MOST];
    for (int i = 0; i < haul->count; i++) {
        const HauledCoin *coin = &haul->coins[i];
        Vec3 hero = moment_hero(moment, coin->hero);
        Vec3 at = on_ground(drawing->world, coin_at(coin, hero, coin->time));
        Vec3 wake = on_ground(drawing->world, coin_at(coin, hero, glm_max(coin->time - 0.06f, 0)));
        float scale = 1.15f * (1 - 0.5f * ramp(coin->arrival - 0.06f, coin->arrival, coin->time));
        instances[i] = instance_at(at, 14 * coin->time + coin->from.x + coin->from.z, scale);
        instances[i].tint = vec3_scale(dungeon_noon_tint(drawing->world->map.hour), 1.7f);
        sprite_draw_line(drawing->pen, wake, at, 0.3f, v4(0.9f, 0.65f, 0.1f, 0.35f));
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[DUNGEON_MODEL_COIN], instances,
                       haul->count, 0);
}

void haul_draw_strays(const DungeonDrawing *drawing, const DungeonMoment *moment) {
    const DungeonState *state = moment->state;
    bool glides = moment->before->stray_count == state->stray_count; // or else they are reordered
    float time =
        glm_lerp(moment->before->stray_time, state->stray_time, glides ? moment->share : 1);
    Instance instances[MOST_STRAYS];
    for (int i = 0; i < state->stray_count; i++) {
        Vec3 at =
            vec3_lerp(moment->before->strays[i], state->strays[i], glides ? moment->share : 1);
        at = on_ground(drawing->world, at);
        float bounce = fabsf(sinf(PI * time / 0.35f));
        float height = 0.6f + 0.4f * bounce + 1.3f * sqrtf(bounce);
        instances[i] = instance_at(vec3_raised(at, height), 9 * drawing->time + at.x, 1.5f);
        instances[i].height *= 0.7f + 0.5f * sqrtf(bounce);
        instances[i].tint = vec3_scale(dungeon_noon_tint(drawing->world->map.hour), 1.7f);
        drawing_shadow(drawing, at, 0.5f, 0.3f);
        sprite_draw(drawing->pen, SPRITE_TWINKLE, vec3_raised(at, height + 0.4f), 0.5f, 4 * time,
                    v4(1, 1, 0.8f, 0.5f));
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[DUNGEON_MODEL_COIN], instances,
                       state->stray_count, 0);
}
