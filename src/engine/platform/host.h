// What a page in a browser has to do and a program on a desktop does not: fetch its data, pass
// files and links in and out, and live through what the browser takes away.
#pragma once

#include "engine/core/file.h"

enum { HOST_LINK_SIZE = 1 << 15 };

// A page cannot quit, and its player cannot reach its folders.
bool host_is_page(void);

// The player's languages, the best first and parted by spaces, like "de-AT en".
Path host_locales(void);
// Tells a page the setting, or "" for the system's, so that it speaks and fetches that language
// before the program starts.
void host_keep_language(const char *code);

typedef struct {
    float share;     // 1 only when all of it is here, as it always is on a desktop
    bool has_failed; // and nothing more is tried until host_fetch_again
} Delivery;

// Asks for one of the parts of the data that web/parts.txt names.
Delivery host_fetch(const char *part);
void host_fetch_again(void);
// Asks for one file of the data, and gives whether it is here. One that fails is tried again later.
bool host_fetch_file(const char *path);

// These three do nothing on a desktop.
// The player's choice, if there is one, comes later as Frame.dropped.
void host_ask_for_file(void);
// As a download.
void host_give_file(const char *name, Bytes bytes);
// The page's own address, with `link` after its #.
void host_give_link(const char *link);

// What follows the # of an address that has been opened since the last call. False if none has.
// One that is too long is cut short.
bool host_take_link(char link[HOST_LINK_SIZE]);

// A claim tells other copies of the program, and other tabs, that a file is in use. It is on a path
// in a folder that exists, whether or not the file does, and it stops nobody from writing.
typedef struct Claim Claim;
// NULL if someone holds it already. It lasts until it is released, or this copy ends or is killed.
Claim *host_claim(const char *path);
// Does nothing to NULL.
void host_release(Claim *claim);
// By anyone alive, this copy included.
bool host_is_claimed(const char *path);

// A page's files are written in memory at once. After this call, the player's reach the browser's
// storage a little later, and from there the other tabs.
void host_keep_files(void);
typedef enum { STORING_DONE, STORING_UNDER_WAY, STORING_REFUSED } Storing;
// A refusal is given once.
Storing host_take_storing(void);
// False if the browser may clear them to make room, or has not been asked yet.
bool host_keeps_for_good(void);

// A page may not until its first click or key.
bool host_may_sound(void);
// True for one frame, which may be the last: the page has been hidden, or is being left.
bool host_is_leaving(void);
// False from when the browser takes the OpenGL context away until it gives an empty one back.
// There is at least one frame in between.
bool host_can_draw(void);
