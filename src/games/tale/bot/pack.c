// The bot against the prowlers.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/prowler.h"

static const float SHOOTING_RANGE = 14;

static bool is_attacking(const Prowler *prowler) {
    return prowler->mode == PROWLER_SNARL ||
           (prowler->mode == PROWLER_LUNGE && !prowler->has_bitten);
}

// The one whose turn it is, or else the nearest hunter in sight.
static const Prowler *worst_threat(const TaleState *state, const TaleWorld *world) {
    Place place = state_place(state, world);
    Vec3 eye = mark_eye(&state->mark);
    const Prowler *worst = NULL;
    float least = SHOOTING_RANGE;
    for (int i = 0; i < state->prowler_count; i++) {
        const Prowler *prowler = &state->prowlers[i];
        float distance = is_attacking(prowler) ? 0 : flat_distance(prowler->feet, eye);
        if (prowler_is_hunting(prowler) && distance < least &&
            place_line_is_clear(&place, eye, prowler_chest(prowler, world))) {
            worst = prowler;
            least = distance;
        }
    }
    return worst;
}

Intent bot_fend_off_pack(const TaleState *state, const TaleWorld *world, Intent intent) {
    const Prowler *prowler = worst_threat(state, world);
    if (!prowler) {
        return intent.shoot ? intent : intent_top_up(state, world, intent);
    }
    return (Intent){.move = is_attacking(prowler) ? intent_sidestep(state, world, prowler->feet)
                                                  : intent.move,
                    .look_at = prowler_chest(prowler, world),
                    .buttons = is_attacking(prowler) ? BUTTON_SPRINT : 0,
                    .shoot = true};
}
