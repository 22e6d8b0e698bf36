// A desktop has all of its data, and takes nothing away.
#include "engine/platform/host.h"

bool host_is_page(void) {
    return false;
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

bool host_may_sound(void) {
    return true;
}

bool host_is_leaving(void) {
    return false;
}

bool host_can_draw(void) {
    return true;
}
