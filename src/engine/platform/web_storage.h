// The page's side of storing, in web/storage_library.js.
#pragma once

#include "engine/core/file.h"

// The calls of a FileKeeper.
void page_file_written(const char *path);
void page_file_created(const char *path);
void page_file_edited(const char *path, const uint8_t *old, size_t size);
void page_file_renamed(const char *from, const char *to);
void page_file_removed(const char *path);

bool page_is_storing(void);
bool page_take_refusal(void);
bool page_is_persistent(void);

void page_claim(const char *path);
void page_release(const char *path);
bool page_is_claimed(const char *path);
