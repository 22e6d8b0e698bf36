// Gamepads, which may come and go at any time. The one last touched is the one in use.
#pragma once

#include "engine/platform/inbox.h"

#include <SDL.h>

typedef struct {
    SDL_GameController *in_use; // NULL for none
    bool was_pulled_out;        // in this frame
    int pressed[FRAME_PADS];    // since pads_read, as in a PadFrame
} Pads;

// The games play on without pads if this fails. SDL_Quit closes them.
void pads_start(void);
// While this is off, axes send no events, so their noise cannot wake a resting game. They are still
// read once a frame.
void pads_report_axes(bool reports);
// False if the event is not a pad's.
bool pads_take_event(Pads *pads, Inbox *inbox, const SDL_Event *event);
// After the frame's events.
void pads_read(Pads *pads, Inbox *inbox, Frame *frame);
void pads_rumble(const Pads *pads, float strength, float seconds);
