// Whether the map in the editor is proven, or needs a new proof.
#pragma once

#include "editor/draft.h"
#include "editor/screens/chrome.h"
#include "shell/maps/proving.h"

// A zeroed one is ready for use. Its owner releases `proving`.
typedef struct {
    Proving proving;
    int revision;     // of the draft, when it last changed
    float rest_time;  // seconds since then
    bool is_followed; // `proving` is of that revision
} ProofPanel;

// One row. It plays a little of the proof in each frame, or all of it `at_once`.
void proof_panel_show(ProofPanel *panel, Chrome *chrome, const Draft *draft, Rect row,
                      bool at_once);

typedef enum { WIN_IS_NO_PROOF, WIN_IS_SLOWER, WIN_IS_KEPT } WinTaken;

// Makes a won test run the draft's proof, unless that has a quicker one.
WinTaken proof_panel_take_win(Draft *draft, const Run *run);
