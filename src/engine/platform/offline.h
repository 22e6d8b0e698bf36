// What a page keeps for play without a connection, and installing it. A desktop needs none of it.
#pragma once

#include <stdbool.h>

typedef enum {
    FETCH_FINE,
    FETCH_BROKEN,      // the server answered, but not with the file
    FETCH_UNREACHABLE, // it did not answer
    FETCH_OUTDATED,    // it has moved on to another release, which host_reload brings
    FETCH_NO_ROOM,     // the browser would not keep the file
} FetchFault;

// Why host_fetch last failed.
FetchFault host_fetch_fault(void);
// After this frame.
void host_reload(void);

typedef struct {
    bool is_possible; // never on a desktop, nor where the browser has no service workers
    int total_bytes, missing_bytes;
    bool is_gathering;
    FetchFault fault; // that ended the last gathering
    bool can_install; // the browser offers to
    bool is_installed;
} Offline;

Offline host_offline(void);
// In the background, and from then on for each new release.
void host_gather_everything(void);
// The browser asks the player. It must follow a click or a key.
void host_install(void);
