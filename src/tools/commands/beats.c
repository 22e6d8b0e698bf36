#include "tools/commands/beats.h"

#include "shell/json.h"

#include <stdio.h>

typedef struct {
    PlayBeat beat;
    int ticks, kills, echoes;
} Stretch;

static Stretch *stretch_for(Beats *beats, PlayBeat beat) {
    Buffer *all = &beats->stretches;
    const Stretch *last = all->size ? (Stretch *)(all->data + all->size) - 1 : NULL;
    if (!last || last->beat.name != beat.name || last->beat.kind != beat.kind) {
        buffer_append(all, &(Stretch){beat}, sizeof(Stretch));
    }
    return (Stretch *)(all->data + all->size) - 1;
}

void beats_follow(Beats *beats, const Run *run) {
    const Scenario *scenario = run->scenario;
    if (!scenario->rules->beat) {
        return;
    }
    int kills = summary_stat(run_summary(run), "kills");
    int echoes = summary_stat(run_summary(run), "echoes");
    if (beats->now.name) {
        Stretch *stretch = stretch_for(beats, beats->now);
        stretch->ticks += run->tick - beats->tick;
        stretch->kills += kills - beats->kills;
        stretch->echoes += echoes - beats->echoes;
    } else if (run->tick > 0) { // a save has been loaded
        buffer_append(&beats->stretches, &(Stretch){{"saved", "story"}, run->tick, kills, echoes},
                      sizeof(Stretch));
    }
    *beats = (Beats){beats->stretches, scenario->rules->beat(run->state, scenario->world),
                     run->tick, kills, echoes};
}

void beats_print(const Beats *beats) {
    const Stretch *all = (const Stretch *)beats->stretches.data;
    putchar('[');
    for (size_t i = 0; i < beats->stretches.size / sizeof *all; i++) {
        printf("%s{\"name\": ", i ? ", " : "");
        json_print_string(all[i].beat.name);
        printf(", \"kind\": \"%s\", \"ticks\": %d, \"kills\": %d, \"echoes\": %d}",
               all[i].beat.kind, all[i].ticks, all[i].kills, all[i].echoes);
    }
    putchar(']');
}

void beats_release(Beats *beats) {
    buffer_release(&beats->stretches);
}
