#include "engine/platform/web_offline.h"

FetchFault host_fetch_fault(void) {
    return page_fetch_fault();
}

void host_reload(void) {
    page_reload();
}

Offline host_offline(void) {
    return (Offline){.is_possible = page_can_go_offline(),
                     .total_bytes = page_total_bytes(),
                     .missing_bytes = page_missing_bytes(),
                     .is_gathering = page_is_gathering(),
                     .fault = page_gathering_fault(),
                     .can_install = page_can_install(),
                     .is_installed = page_is_installed()};
}

void host_gather_everything(void) {
    page_gather_everything();
}

void host_install(void) {
    page_install();
}
