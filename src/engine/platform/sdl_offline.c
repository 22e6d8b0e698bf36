// A desktop fetches nothing, and is installed already.
#include "engine/platform/offline.h"

FetchFault host_fetch_fault(void) {
    return FETCH_FINE;
}

void host_reload(void) {
}

Offline host_offline(void) {
    return (Offline){.is_installed = true};
}

void host_gather_everything(void) {
}

void host_install(void) {
}
