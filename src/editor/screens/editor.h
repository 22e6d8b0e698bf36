// What an open editor holds. Its panels and pages all work on this.
#pragma once

#include "editor/home.h"
#include "editor/kinds.h"
#include "editor/level_check.h"
#include "editor/plan.h"
#include "editor/screens/chrome.h"
#include "editor/screens/preview.h"
#include "editor/screens/proof_panel.h"
#include "editor/screens/question.h"
#include "editor/screens/recovery.h"
#include "editor/screens/trials.h"
#include "shell/profile.h"
#include "shell/stack.h"

// Something that would lose unsaved work, and waits while the player is asked about that.
typedef enum { REQUEST_NONE, REQUEST_LOAD, REQUEST_LEAVE, REQUEST_QUIT } RequestKind;

typedef struct {
    RequestKind kind;
    Buffer map; // to load, with what follows
    Home home;
    Path name;
} Request;

// The panel that is open on a phone.
typedef enum { DRAWER_PALETTE, DRAWER_REPORT, DRAWER_MENU, DRAWER_SHUT } Drawer;

typedef struct {
    Ui *ui;
    Stack *stack;
    Notice *notice;
    Profile *profile;
    const Data *data;
    Error *error; // once this is set, the program ends
    bool offscreen;
    Shell *shell; // for what starts a game, or shares a map

    Draft *draft;
    Home home;
    Path name; // to suggest for a file
    Request request;
    Recovery recovery;

    Chrome chrome;
    Plan plan;
    Toolbox toolbox;
    Offer offer;
    int palette_page;
    int inspected, first_setting; // a thing, and how far its settings are scrolled
    Question question;
    Cell pinned;   // that was last clicked
    Cell cursor;   // under the pointer while that is on the plan; else `pinned`
    bool pointing; // at the plan
    bool panning;
    bool is_pinching; // until both fingers have lifted
    Drawer drawer;
    float drawer_height; // of all that is in it
    Vec2 last_pointer;
    bool hides_route;
    int action; // that was clicked in this frame, or EDIT_NONE
    Preview preview;

    LiveCheck live_check;
    bool is_checked; // as it is now
    LevelCheck level_check;
    int checked_revision; // of a dungeon that its game has read whole
    Buffer checked_header;
    Problem header_problem; // without a message if there is none
    ProofPanel proof;
    Trials trials;
    int tried_revision;
} Editor;

// Fills in one that has only its devices, with an empty map. It lasts until `arena` is released.
void editor_open(Editor *editor, Shell *shell, Arena *arena);
// After the draft has been replaced.
void editor_start_afresh(Editor *editor);
// Its title, or else the name of its file.
Text editor_caption(const Editor *editor);

// Checks the draft for one more frame.
void editor_check(Editor *editor);
bool editor_is_winnable(const Editor *editor);
