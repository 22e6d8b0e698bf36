#include "editor/screens/proof_panel.h"

#include "editor/draft_text.h"
#include "engine/maze/proof_lines.h"
#include "shell/maps/proof_badge.h"

static const float REST_SECONDS = 0.25f; // so that a stroke on a large map is not held up

static void begin_on_draft(Proving *proving, const Draft *draft) {
    Buffer map = {0};
    if (draft->proof.size > 0) {
        draft_write(draft, &map);
    }
    proving_begin(proving, text_in(&map));
    buffer_release(&map);
}

static void follow(ProofPanel *panel, const Draft *draft, float seconds, bool at_once) {
    panel->rest_time += seconds;
    if (panel->revision != draft->revision) {
        panel->revision = draft->revision;
        panel->rest_time = 0;
        panel->is_followed = false;
    }
    if (!panel->is_followed &&
        (at_once || draft->proof.size == 0 || panel->rest_time >= REST_SECONDS)) {
        begin_on_draft(&panel->proving, draft);
        panel->is_followed = true;
    }
    if (panel->is_followed) {
        (at_once ? proving_finish : proving_advance)(&panel->proving);
    }
}

void proof_panel_show(ProofPanel *panel, Chrome *chrome, const Draft *draft, Rect row,
                      bool at_once) {
    Ui *ui = chrome->ui;
    follow(panel, draft, ui->frame.seconds, at_once);
    ProofBadge badge = proof_badge_of(&panel->proving);
    if (!panel->is_followed && badge.verdict != PROOF_STALE) {
        badge.verdict = PROOF_UNDECIDED;
    }
    bool wins = badge.verdict == PROOF_WINS;
    bool is_open = badge.verdict == PROOF_NONE || badge.verdict == PROOF_UNDECIDED;
    Colour colour = wins ? COLOUR_GOOD : is_open ? UI_DIM : COLOUR_WARNING;
    Text text = proof_badge_text(ui, badge);
    Text task = ui_word(ui, is_open ? "editor.proof.first" : "editor.proof.again");
    artwork_draw_icon(&chrome->artwork, ui->canvas, wins || is_open ? ICON_STAR : ICON_WARNING,
                      v2(row.x + 12, rect_middle(row).y), 18, colour);
    chrome_text(ui, (Rect){row.x + 32, row.y, row.width - 32, row.height}, 16, colour, ALIGN_LEFT,
                wins || badge.verdict == PROOF_UNDECIDED ? text : task);
    chrome_hover(chrome, row, (Tip){text, .text = ui_word(ui, "editor.proof.tip")});
}

WinTaken proof_panel_take_win(Draft *draft, const Run *run) {
    Buffer map = {0};
    Buffer proven = {0};
    Proving old = {0};
    WinTaken taken = WIN_IS_NO_PROOF;
    draft_write(draft, &map);
    if (map_fingerprint(text_in(&map)) == map_fingerprint(run->scenario->map) &&
        map_write_proven(&proven, text_in(&map), run)) {
        proving_begin(&old, text_in(&map));
        bool has_quicker = proving_finish(&old) == PROOF_WINS && old.tick <= run->tick;
        taken = has_quicker ? WIN_IS_SLOWER : WIN_IS_KEPT;
    }
    if (taken == WIN_IS_KEPT) {
        Text whole = text_in(&proven);
        Text lines = proof_lines_cut(&whole);
        draft->proof.size = 0;
        buffer_append(&draft->proof, lines.start, (size_t)lines.length);
        draft->saved_at = -1;
        draft->revision++;
    }
    proving_release(&old);
    buffer_release(&proven);
    buffer_release(&map);
    return taken;
}
