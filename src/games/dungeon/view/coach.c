#include "games/dungeon/view/coach.h"

static const float REMARK_SECONDS = 4;

static const struct {
    const char *alone, *together;
    int most_times;
} REMARKS[REMARK_COUNT] = {
    [REMARK_PACE] = {"lesson.pace", "lesson.pace", 1},
    [REMARK_HELPING] = {"lesson.helping", "lesson.helping", 1},
    [REMARK_TIED] = {"lesson.tied", "lesson.tied", 1},
    [REMARK_HOP] = {"lesson.hop", "lesson.hop_together", 3},
    [REMARK_HURT] = {"lesson.hurt", "lesson.hurt", 1},
    [REMARK_TOO_LONG] = {"lesson.too_long", "lesson.too_long", 3},
};

static void remark_if(Coach *coach, bool is_due, Remark remark) {
    bool is_free = coach->time_left == 0 || remark > coach->remark;
    if (is_due && is_free && coach->times[remark] < REMARKS[remark].most_times) {
        coach->times[remark]++;
        coach->remark = remark;
        coach->time_left = REMARK_SECONDS;
    }
}

// True if he has come to where a longer thread would have closed a loop.
static bool has_missed_thread(Coach *coach, const Lasso *lasso) {
    const Lasso *before = &coach->last_seen;
    if (lasso->count < before->count || lasso->count == 0) {
        coach->shed.count = 0;
    } else if (lasso->first != before->first && before->count > 0) {
        lasso_extend(&coach->shed, lasso_stitch(before, 0), LASSO_MOST);
    }
    coach->last_seen = *lasso;
    return lasso->count > 0 &&
           lasso_find(&coach->shed, stitch_cell(lasso_stitch(lasso, lasso->count - 1))) >= 0;
}

void coach_step(Coach *coach, const DungeonState *state, const DungeonWorld *world,
                const Events *events, bool is_new) {
    bool is_bogged = events_include(events, EVENT_WADE) || events_include(events, EVENT_TRIP) ||
                     events_include(events, EVENT_SWEPT);
    bool has_missed = has_missed_thread(coach, &state->heroes[dungeon_leader(state)].lasso);
    coach->has_hopped |= events_include(events, EVENT_HOP);
    coach->time_left = approach(coach->time_left, 0, TICK_SECONDS);
    if (events_include(events, EVENT_LOOP) || (coach->has_hopped && coach->remark == REMARK_HOP)) {
        coach->time_left = coach->remark == REMARK_HURT ? coach->time_left : 0;
    }
    remark_if(coach, is_new && events_include(events, EVENT_RACING), REMARK_PACE);
    remark_if(coach, is_new && events_include(events, EVENT_HELPING), REMARK_HELPING);
    remark_if(coach, is_new && events_include(events, EVENT_TIED), REMARK_TIED);
    remark_if(coach, is_bogged && !coach->has_hopped, REMARK_HOP);
    remark_if(coach, is_new && events_include(events, EVENT_HURT), REMARK_HURT);
    remark_if(coach, has_missed && !boss_stands(&state->boss, world), REMARK_TOO_LONG);
}

const char *coach_remark(const Coach *coach, const DungeonState *state) {
    if (coach->time_left == 0 || state->phase != DUNGEON_PLAYING) {
        return NULL;
    }
    return setup_players(state->setup) > 1 ? REMARKS[coach->remark].together
                                           : REMARKS[coach->remark].alone;
}
