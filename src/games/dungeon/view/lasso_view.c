#include "games/dungeon/view/lasso_view.h"

#include "games/dungeon/view/rope.h"

static const float GLOWS_WITHIN = 8 * DUNGEON_CELL;
static const float TIGHT_SECONDS = 0.33f; // as in the loop's sound
static const float SNAP_SECONDS = 0.7f;
static const float DROP_SECONDS = 0.7f;
static const float FRAYED_CELLS = 8;
static const float OVER_THE_WALLS = 1.9f; // metres

void lasso_view_reset(LassoView *view, const DungeonState *state) {
    *view = (LassoView){0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        view->trails[i].last_seen = state->heroes[i].lasso;
    }
}

// Tries a straight run on a copy of his thread.
static bool would_close(Loop *loop, const DungeonState *state, const DungeonWorld *world, int hero,
                        Vec3 goal) {
    const Lasso *other = &state->heroes[1 - hero].lasso;
    Lasso lasso = state->heroes[hero].lasso;
    Vec3 feet = state->heroes[hero].body.feet;
    GridWalk walk = grid_walk_begin(dungeon_plan(feet), dungeon_plan(vec3_sub(goal, feet)));
    for (Cell before = walk.cell;; before = walk.cell) {
        grid_walk_advance(&walk);
        if (walk.distance > 1 ||
            !grid_can_step(dungeon_grid(state, world), before, walk.last_step)) {
            return false;
        }
        if (lasso_find(&lasso, walk.cell) >= 0 || lasso_find(other, walk.cell) >= 0) {
            return cell_equals(walk.cell, dungeon_cell_at(goal)) &&
                   loop_close(loop, &lasso, other, walk.cell);
        }
        lasso_extend(&lasso, stitch_at(dungeon_centre(walk.cell)), (int)world->tuning.lasso.length);
    }
}

// Lights the stitches of either thread on which one hero can close a loop.
static void look_for_loops(LassoView *view, const DungeonState *state, const DungeonWorld *world,
                           int hero, float goals[MAX_PLAYERS][LASSO_MOST]) {
    Trail *trail = &view->trails[hero];
    const Hero *own = &state->heroes[hero];
    float best = 0;
    for (int owner = 0; owner < MAX_PLAYERS && own->lasso.count > 0; owner++) {
        const Lasso *lasso = &state->heroes[owner].lasso;
        for (int i = 0; i < lasso->count; i++) {
            Vec3 goal = dungeon_centre(stitch_cell(lasso_stitch(lasso, i)));
            float nearness = ramp(GLOWS_WITHIN, 0, flat_distance(own->body.feet, goal));
            Loop loop;
            if (nearness == 0 || !would_close(&loop, state, world, hero, goal)) {
                continue;
            }
            goals[owner][lasso_slot(lasso, i)] = 0.6f + 0.4f * nearness;
            // He is taken to mean the one that he is running at.
            float intent = nearness * vec3_dot(flat_direction_to(own->body.feet, goal),
                                               vec3_normalize(own->velocity));
            if (intent > glm_max(best, 0.2f)) {
                best = intent;
                trail->promise = loop;
            }
        }
    }
    trail->is_promised = best > 0;
    trail->promise_strength = approach(trail->promise_strength, best, 5 * TICK_SECONDS);
}

static void take_event(LassoView *view, const Event *event) {
    if (event->actor < 0 || event->actor >= MAX_PLAYERS) {
        return;
    }
    Trail *trail = &view->trails[event->actor];
    Snap snap = {.hero = event->actor, .time_left = SNAP_SECONDS};
    if (event->kind == EVENT_LOOP &&
        loop_close(&snap.loop, &trail->last_seen, &view->trails[1 - event->actor].last_seen,
                   dungeon_cell_at(event->position))) {
        view->snaps[view->next_snap] = snap;
        view->next_snap = (view->next_snap + 1) % MOST_SNAPS;
        trail->promise_strength = 0;
    } else if (event->kind == EVENT_HURT || event->kind == EVENT_TELEPORT ||
               event->kind == EVENT_SWEPT) {
        trail->dropped = trail->last_seen;
        trail->dropped_left = DROP_SECONDS;
    }
}

void lasso_view_take_tick(LassoView *view, const DungeonState *state, const DungeonWorld *world,
                          const Events *events) {
    for (int i = 0; i < events->count; i++) {
        take_event(view, &events->items[i]);
    }
    float goals[MAX_PLAYERS][LASSO_MOST] = {0};
    for (int hero = 0; hero < MAX_PLAYERS; hero++) {
        look_for_loops(view, state, world, hero, goals);
    }
    for (int hero = 0; hero < MAX_PLAYERS; hero++) {
        Trail *trail = &view->trails[hero];
        trail->last_seen = state->heroes[hero].lasso;
        for (int i = 0; i < LASSO_MOST; i++) {
            int slot = lasso_slot(&trail->last_seen, i);
            float step = (goals[hero][slot] > trail->glows[slot] ? 8 : 3) * TICK_SECONDS;
            trail->glows[slot] = i < trail->last_seen.count
                                     ? approach(trail->glows[slot], goals[hero][slot], step)
                                     : 0;
        }
    }
}

void lasso_view_advance(LassoView *view, float seconds) {
    for (int i = 0; i < MOST_SNAPS; i++) {
        view->snaps[i].time_left = approach(view->snaps[i].time_left, 0, seconds);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        view->trails[i].dropped_left = approach(view->trails[i].dropped_left, 0, seconds);
    }
}

// Light on the floor of all that a loop catches.
static void draw_catch(const DungeonDrawing *drawing, const DungeonState *state, const Loop *loop,
                       Colour colour) {
    for (int i = 0; i < loop->size.x * loop->size.y; i++) {
        Cell cell = cell_add(loop->corner, (Cell){i % loop->size.x, i / loop->size.x});
        if (!loop_catches(loop, cell) || dungeon_is_locked_away(state, drawing->world, cell)) {
            continue;
        }
        Corner corners[4];
        for (int k = 0; k < 4; k++) {
            Cell corner = cell_add(cell, (Cell){k % 2, k / 2});
            Vec3 at = v3((float)corner.x * DUNGEON_CELL, 0.05f, (float)corner.y * DUNGEON_CELL);
            corners[k] = (Corner){on_ground(drawing->world, at), .colour = colour};
        }
        quads_add(drawing->pen.quads, NULL, corners);
    }
}

static void draw_trail(const Trail *trail, const DungeonDrawing *drawing,
                       const DungeonMoment *moment, int hero) {
    const Lasso *lasso = &moment->state->heroes[hero].lasso;
    RopePoint points[LASSO_MOST + 1];
    if (lasso->count == 0) {
        return;
    }
    float throb = 0.85f + 0.15f * (float)drawing->comfort->flashes * sinf(14 * drawing->time);
    for (int i = 0; i < lasso->count; i++) {
        int slot = lasso_slot(lasso, i);
        float ripple = 0.04f * sinf(5 * drawing->time + TAU * (float)slot / 3);
        // A stitch is where he came into its cell, so the cell before it lights it too.
        float glow =
            glm_max(trail->glows[slot], trail->glows[lasso_slot(lasso, int_max(i - 1, 0))]);
        points[i] =
            (RopePoint){vec3_raised(stitch_point(lasso->stitches[slot]), ROPE_HEIGHT + ripple),
                        1 + 0.8f * glow, throb * glow};
    }
    points[lasso->count] = (RopePoint){
        vec3_raised(moment_hero(moment, hero),
                    ROPE_HEIGHT + 0.1f + moment_hop_height(moment, drawing->world, hero)),
        1};
    if (lasso->count >= (int)drawing->world->tuning.lasso.length) { // the end is dragged along
        float lead = flat_distance(points[lasso->count - 1].at, points[lasso->count].at);
        points[0].at = vec3_toward(points[0].at, points[1].at, lead);
    }
    // It frays away toward its end, to show how little is left.
    for (int i = 0; i < lasso->count; i++) {
        float left = drawing->world->tuning.lasso.length - (float)(lasso->count - i);
        float whole = i == 0 ? 0 : ramp(0, FRAYED_CELLS, left);
        points[i].girth *= glm_lerp(0.35f, 1, glm_max(whole, points[i].glow));
    }
    rope_draw(drawing, points, lasso->count + 1, (RopeStyle){hero, .casts_shadow = true});
    for (int i = 0; i < lasso->count; i++) {
        float rise = fmodf(1.3f * drawing->time + 0.37f * (float)lasso_slot(lasso, i), 1);
        if (points[i].glow > 0.1f) {
            sprite_draw(drawing->pen, SPRITE_TWINKLE,
                        on_ground(drawing->world, vec3_raised(points[i].at, 1.1f * rise)),
                        0.4f * points[i].glow * sinf(PI * rise), 3 * rise, ROPE_GOLD);
        }
    }
}

static void draw_dropped(const Trail *trail, const DungeonDrawing *drawing, int hero) {
    float gone = 1 - trail->dropped_left / DROP_SECONDS;
    RopePoint points[LASSO_MOST];
    for (int i = 0; i < trail->dropped.count; i++) {
        Vec3 curl = vec3_scale(direction_of(2.4f * (float)i, 0), 0.7f * sqrtf(gone));
        Vec3 at = vec3_add(stitch_point(lasso_stitch(&trail->dropped, i)), curl);
        points[i] =
            (RopePoint){vec3_raised(at, glm_lerp(ROPE_HEIGHT, 0.1f, ramp(0, 0.4f, gone))), 1};
    }
    rope_draw(drawing, points, trail->dropped.count,
              (RopeStyle){hero, .fade = ramp(0.4f, 1, gone)});
}

// It leaps clear of the walls, and is drawn in to him, ever faster. Then a ring spreads from him.
static void draw_snap(const Snap *snap, const DungeonDrawing *drawing,
                      const DungeonMoment *moment) {
    float time = SNAP_SECONDS - snap->time_left;
    Vec3 hand = vec3_raised(moment_hero(moment, snap->hero), 1.2f);
    float flash = drawing->comfort->flashes ? 0.75f : 0.35f;
    draw_catch(drawing, moment->state, &snap->loop,
               colour_faded(v4(1, 0.85f, 0.35f, 0.7f), flash * ramp(SNAP_SECONDS, 0, time)));
    if (time > TIGHT_SECONDS) {
        float spread = ramp(TIGHT_SECONDS, SNAP_SECONDS, time);
        sprite_draw_flat(drawing->pen, SPRITE_RING, on_ground(drawing->world, hand), v3(0, 1, 0),
                         0.6f + 2.6f * sqrtf(spread), 0, colour_faded(ROPE_GOLD, 1 - spread));
        return;
    }
    float tight = powf(time / TIGHT_SECONDS, 2.5f);
    float height = glm_lerp(ROPE_HEIGHT, OVER_THE_WALLS, smooth_ramp(0, 0.12f, time));
    RopePoint points[LOOP_MOST];
    for (int i = 0; i < snap->loop.count; i++) {
        float twang = 0.25f * sinf(PI / 2 * (float)i) * sinf(70 * time);
        Vec3 at = vec3_raised(stitch_point(snap->loop.stitches[i]), height + twang);
        points[i] = (RopePoint){vec3_lerp(at, hand, tight), 2 - tight, 1};
    }
    rope_draw(drawing, points, snap->loop.count, (RopeStyle){snap->hero, .is_closed = true});
}

void lasso_view_draw(const LassoView *view, const DungeonDrawing *drawing,
                     const DungeonMoment *moment) {
    for (int hero = 0; hero < MAX_PLAYERS && moment->state->phase == DUNGEON_PLAYING; hero++) {
        const Trail *trail = &view->trails[hero];
        if (trail->promise_strength > 0) {
            draw_catch(drawing, moment->state, &trail->promise,
                       colour_faded(v4(1, 0.62f, 0.1f, 0.8f), 0.4f * trail->promise_strength));
        }
        if (trail->dropped_left > 0) {
            draw_dropped(trail, drawing, hero);
        }
        draw_trail(trail, drawing, moment, hero);
    }
    for (const Snap *snap = view->snaps; snap < view->snaps + MOST_SNAPS; snap++) {
        if (snap->time_left > 0) {
            draw_snap(snap, drawing, moment);
        }
    }
}
