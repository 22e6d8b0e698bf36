// The page's side of offline.h, in web/offline_library.js.
#pragma once

#include "engine/platform/offline.h"

FetchFault page_fetch_fault(void);
void page_reload(void);

bool page_can_go_offline(void);
int page_total_bytes(void);
int page_missing_bytes(void);
void page_gather_everything(void);
bool page_is_gathering(void);
FetchFault page_gathering_fault(void);

bool page_can_install(void);
bool page_is_installed(void);
void page_install(void);
