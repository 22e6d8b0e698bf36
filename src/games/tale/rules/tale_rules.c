#include "games/tale/rules/tale_rules.h"

#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/migration.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/story/prologue.h"
#include "games/tale/rules/tale.h"
#include "games/tale/rules/tracking.h"

static const float DYING_SECONDS = 1.5f;

static bool load(Scenario *scenario, Arena *arena, const Data *data, const char *name,
                 Problems *problems, Error *error) {
    if (scenario->kind != SCENARIO_OWN_MAP && !campaign_is_joined(scenario->map)) {
        scenario->map = campaign_around_temple(arena, data, scenario->map, error);
    }
    const TaleWorld *world = error_is_set(error) ? NULL
                                                 : world_parse(arena, data, scenario->map,
                                                               scenario->kind == SCENARIO_OWN_MAP,
                                                               name, problems, error);
    scenario->world = world;
    scenario->world_hash = world ? world->hash : 0;
    return world != NULL;
}

static size_t size(const void *world) {
    return state_size(world);
}

static void begin(void *state, const void *world, Setup setup) {
    tale_begin(state, world, setup);
}

static void step(void *state, const void *world, void *scratch, const Input inputs[MAX_PLAYERS],
                 Events *events) {
    (void)scratch;
    tale_step(state, world, inputs, events);
}

static void visit(Serial *serial, void *state, const void *world) {
    if (serial->version == 1 && serial->mode == SERIAL_READ) {
        migration_read_state(serial, state, world);
    } else {
        state_visit(serial, state, world);
    }
}

static void settle(void *state, const void *world) {
    state_settle(state, world);
}

static void track_state(Track *track, void *block, const void *world) {
    TaleState *state = block;
    if (state->actor_count !=
        ((const TaleWorld *)world)->actor_count) { // zeroed, to count slots by
        state_clear(state, world);
    }
    (track->version == 1 ? migration_read_track : state_track)(track, state, world);
}

static Summary summarise(const void *block, const void *world) {
    static const Outcome OUTCOMES[PHASE_COUNT] = {
        [PHASE_DEAD] = OUTCOME_LOSE, [PHASE_ENDED] = OUTCOME_WIN};
    const TaleState *state = block;
    const Mark *mark = state->marks;
    bool fallen = state->phase == PHASE_DEAD && state->phase_time > DYING_SECONDS;
    return (Summary){.setup = state->setup,
                     .outcome = OUTCOMES[state->phase],
                     .ending = ENDING_NAMES[state->ending],
                     .place = state_level(state, world)->name,
                     .play_ticks = state->play_ticks,
                     .stats = {{"health", (int)ceilf(mark->health)},
                               {"kills", state->kills},
                               {"shots_fired", state->shots_fired},
                               {"echoes", state->echoes_made, true}},
                     .eye = mark_eye(mark),
                     .yaw = mark->yaw,
                     .pitch = mark->pitch,
                     .steered = state->phase == PHASE_PLAY,
                     .waiting =
                         fallen || state->phase == PHASE_SCENE || state->phase == PHASE_ENDED,
                     .setting = (int)state->phase * WORLD_MAX_LEVELS + state->level};
}

static PlayBeat beat(const void *block, const void *any_world) {
    const TaleState *state = block;
    const TaleWorld *world = any_world;
    if (state->phase == PHASE_SCENE) {
        return (PlayBeat){world->scenes[state->scene].name, "story"};
    }
    if (state->phase == PHASE_PUZZLE) {
        return (PlayBeat){"dials", "puzzle"};
    }
    const Goal *goal = goal_now(state, world);
    const char *level = state_level(state, world)->name;
    if (!goal) {
        return (PlayBeat){level, prologue_is_playing(state, world) ? "story" : "travel"};
    }
    // While he has a choice of goals, nothing says which of them he is making for.
    const Goal *next = goal->is_either ? goal_next(goal, state, world) : NULL;
    return (PlayBeat){next && next->is_either ? level : goal->name, goal->beat};
}

const Rules TALE_RULES = {
    .name = "tale",
    .version = 2,
    .migrated_version = 1,
    .event_kinds = TALE_EVENT_COUNT,
    .surface_kinds = SURFACE_COUNT,
    .untracked_events = 1ull << EVENT_DROPLET_LANDED | 1ull << EVENT_PELLET_SPENT,
    .load = load,
    .state_size = size,
    .begin = begin,
    .step = step,
    .visit = visit,
    .settle = settle,
    .track = track_state,
    .summarise = summarise,
    .beat = beat,
};
