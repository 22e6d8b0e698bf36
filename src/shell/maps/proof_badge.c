#include "shell/maps/proof_badge.h"

#include "engine/ui/widgets.h"
#include "engine/ui/words.h"

ProofBadge proof_badge_of(const Proving *proving) {
    return (ProofBadge){proving->verdict, proving->proof.setup.difficulty,
                        proving->summary.play_ticks / TICKS_PER_SECOND};
}

Text proof_badge_text(Ui *ui, ProofBadge badge) {
    static const char *const KEYS[] = {
        [PROOF_NONE] = "proof.none",   [PROOF_DAMAGED] = "proof.damaged",
        [PROOF_STALE] = "proof.stale", [PROOF_UNDECIDED] = "proof.undecided",
        [PROOF_FAILS] = "proof.fails", [PROOF_WINS] = "proof.wins"};
    return ui_phrase(ui, KEYS[badge.verdict], ui_clock(ui, badge.seconds),
                     ui_word_in(ui, "difficulty", DIFFICULTY_NAMES[badge.difficulty]));
}

void proof_badge_draw(Ui *ui, Rect rect, ProofBadge badge) {
    TextStyle style = ui_style(ui, TONE_QUIET, 19, ALIGN_CENTRE);
    if (badge.verdict == PROOF_WINS) {
        style.colour = glms_vec4_lerp(COLOUR_GOOD, UI_WHITE, ui->look == LOOK_DAY ? 0.5f : 0);
    }
    ui_caption(ui, rect, style, proof_badge_text(ui, badge));
}
