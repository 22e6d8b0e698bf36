#include "engine/sim/rules.h"

#include <string.h>

int summary_stat(Summary summary, const char *name) {
    for (int i = 0; i < SUMMARY_MOST_STATS && summary.stats[i].name; i++) {
        if (strcmp(summary.stats[i].name, name) == 0) {
            return summary.stats[i].value;
        }
    }
    return 0;
}

bool summary_stats_agree(Summary a, Summary b) {
    for (int i = 0; i < SUMMARY_MOST_STATS; i++) {
        if (a.stats[i].value != b.stats[i].value) {
            return false;
        }
    }
    return true;
}
