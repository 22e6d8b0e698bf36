// Data, files and links, all of which the page sees to.
#include "engine/platform/host.h"
#include "engine/platform/web.h"

bool host_is_page(void) {
    return true;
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
