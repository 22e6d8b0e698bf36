// Data, files and links, all of which the page sees to.
#include "engine/platform/host.h"
#include "engine/platform/web.h"
#include "engine/platform/web_storage.h"

bool host_is_page(void) {
    return true;
}

Path host_locales(void) {
    Path list;
    page_read_locales(list.text, sizeof list.text);
    return list;
}

void host_keep_language(const char *code) {
    page_keep_language(code);
}

Delivery host_fetch(const char *part) {
    float share = page_fetch_part(part);
    return (Delivery){glm_max(share, 0), share < 0};
}

void host_fetch_again(void) {
    page_fetch_again();
}

bool host_fetch_file(const char *path) {
    return page_fetch_file(path);
}

struct Claim {
    Arena arena;
    Path path;
};

Claim *host_claim(const char *path) {
    if (page_is_claimed(path)) {
        return NULL;
    }
    Arena arena = {0};
    Claim *claim = ARENA_NEW(&arena, Claim, 1);
    *claim = (Claim){arena, path_format("%s", path)};
    page_claim(path);
    return claim;
}

void host_release(Claim *claim) {
    if (claim) {
        Arena arena = claim->arena;
        page_release(claim->path.text);
        arena_release(&arena);
    }
}

bool host_is_claimed(const char *path) {
    return page_is_claimed(path);
}

Storing host_take_storing(void) {
    return page_take_refusal() ? STORING_REFUSED
           : page_is_storing() ? STORING_UNDER_WAY
                               : STORING_DONE;
}

bool host_keeps_for_good(void) {
    return page_is_persistent();
}

void host_keep_files(void) {
    static const FileKeeper PAGE = {page_file_written, page_file_created, page_file_edited,
                                    page_file_renamed, page_file_removed};
    file_set_keeper(&PAGE);
}

bool host_may_sound(void) {
    return page_may_sound();
}

void host_ask_for_file(void) {
    page_ask_for_file();
}

void host_give_file(const char *name, Bytes bytes) {
    page_give_file(name, bytes.data, bytes.size);
}

void host_give_link(const char *link) {
    page_give_link(link);
}

bool host_take_link(char link[HOST_LINK_SIZE]) {
    return page_read_link(link, HOST_LINK_SIZE);
}
