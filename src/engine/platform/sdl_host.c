// A desktop has all of its data, and takes nothing away.
#include "engine/platform/host.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool host_is_page(void) {
    return false;
}

Path host_locales(void) {
    Path list = {0};
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (int i = 0; locales && locales[i].language; i++) {
        list = path_format("%s %s", list.text, locales[i].language);
    }
    SDL_free(locales);
    return list;
}

void host_keep_language(const char *code) {
    (void)code;
}

Delivery host_fetch(const char *part) {
    (void)part;
    return (Delivery){.share = 1};
}

void host_fetch_again(void) {
}

bool host_fetch_file(const char *path) {
    (void)path;
    return true;
}

void host_ask_for_file(void) {
}

void host_give_file(const char *name, Bytes bytes) {
    (void)name, (void)bytes;
}

void host_give_link(const char *link) {
    (void)link;
}

bool host_take_link(char link[HOST_LINK_SIZE]) {
    link[0] = '\0';
    return false;
}

// A lock on a hidden file beside it, since the file itself is replaced at each writing.
struct Claim {
    Arena arena;
    Path lock;
    int descriptor;
};

static Path lock_for(const char *path) {
    return path_beside(path, path_format(".%s.lock", path_name(path)).text);
}

// Where the lock cannot be made, the file cannot be either, and writing it will say why.
Claim *host_claim(const char *path) {
    Path lock = lock_for(path);
    int descriptor = open(lock.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return NULL;
    }
    Arena arena = {0};
    Claim *claim = ARENA_NEW(&arena, Claim, 1);
    *claim = (Claim){arena, lock, descriptor};
    return claim;
}

void host_release(Claim *claim) {
    if (claim) {
        Arena arena = claim->arena;
        unlink(claim->lock.text);
        close(claim->descriptor);
        arena_release(&arena);
    }
}

bool host_is_claimed(const char *path) {
    int descriptor = open(lock_for(path).text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool is_held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return is_held;
}

void host_keep_files(void) {
}

Storing host_take_storing(void) {
    return STORING_DONE;
}

bool host_keeps_for_good(void) {
    return true;
}

bool host_may_sound(void) {
    return true;
}

bool host_is_leaving(void) {
    return false;
}

bool host_can_draw(void) {
    return true;
}
