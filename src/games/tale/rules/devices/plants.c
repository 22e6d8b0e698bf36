#include "games/tale/rules/devices/plants.h"

#include "games/tale/rules/actors/peeper.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float THICKNESS = 0.2f;
static const float OUT_OF_THE_WAY = 60; // metres by which a furled leaf's solid is lowered
static const float BEAM_RADIUS = 2.2f;

static bool read_fig(LevelReader *reader, Device *fig) {
    return device_read_placed(reader, fig, (const Property[]){{NULL}}) &&
           reader_add_solid(
               reader, solid_cylinder(vec3_raised(fig->position, -1), 0.85f, 7, SURFACE_WOOD)) &&
           reader_keep_clear(reader, fig->position, 3);
}

const DeviceKind FIG = {"fig", OUTPUTS("felled"), read_fig};

Vec3 leaf_top(const Device *leaf) {
    return vec3_raised(leaf->solid.base, OUT_OF_THE_WAY + THICKNESS);
}

static bool read_leaf(LevelReader *reader, Device *leaf) {
    float height = 0;
    leaf->radius = 1.55f;
    leaf->seconds = 3.5f;
    leaf->travel = OUT_OF_THE_WAY;
    if (!device_read_placed(reader, leaf,
                            PROPERTIES(NUMBER("height", &height, 0.3f, 20, .required = true),
                                       NUMBER("seconds", &leaf->seconds, 1, 60),
                                       CONDITION("when", &leaf->when)))) {
        return false;
    }
    leaf->solid = solid_cylinder(vec3_raised(leaf->position, height - THICKNESS - OUT_OF_THE_WAY),
                                 leaf->radius, THICKNESS, SURFACE_EARTH);
    leaf->solid.device = device_index(reader->world, leaf);
    leaf->solid.moves = leaf->solid.passes_shots = true;
    return reader_add_solid(reader, leaf->solid);
}

static bool is_stared_at(const TaleTick *tick, const Device *leaf) {
    bool is_lit = false;
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        const Mark *echo = peeper_stares_at(actor, tick->state);
        Vec3 foot = vec3_flat(leaf->position);
        is_lit |= echo && flat_distance(nearest_on_segment(vec3_flat(actor->feet),
                                                           vec3_flat(echo->feet), foot),
                                        foot) < BEAM_RADIUS;
    }
    return is_lit;
}

static bool would_open_through_someone(const TaleTick *tick, const Device *leaf) {
    float top = leaf_top(leaf).y;
    bool would = false;
    for (int player = 0; player < state_players(tick->state); player++) {
        Body body = mark_body(&tick->state->marks[player]);
        would |= solid_spans(&leaf->solid, body) && top > body.feet.y + body.step &&
                 top - THICKNESS < body.feet.y + body.height;
    }
    return would;
}

static void step_leaf(const TaleTick *tick, const Device *leaf) {
    DeviceState *now = tick_device(tick, leaf);
    now->busy = wire_is_on(leaf->when, tick->state, tick->world) || is_stared_at(tick, leaf);
    now->time = approach(now->time, now->busy ? leaf->seconds : 0, TICK_SECONDS);
    now->time = now->busy && now->time > LEAF_FURL_SECONDS ? leaf->seconds : now->time;
    bool bears =
        now->time > LEAF_FURL_SECONDS / 2 && (now->on || !would_open_through_someone(tick, leaf));
    if (bears != now->on) {
        tick_emit(tick, bears ? EVENT_LEAF_OPENED : EVENT_LEAF_FURLED, leaf_top(leaf));
    }
    now->on = bears;
    now->lift = bears ? leaf->travel : 0;
}

const DeviceKind LEAF = {"leaf", OUTPUTS("open", "lit"), read_leaf, .step = step_leaf};
