#include "engine/core/data.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// In order of precedence.
static const char *const PICTURE_ENDINGS[] = {".png", ".jpg", ".jpeg", ".tga", NULL};

static bool is_picture(const char *name) {
    const char *dot = strrchr(name, '.');
    for (const char *const *ending = PICTURE_ENDINGS; dot && *ending; ending++) {
        if (strcmp(dot, *ending) == 0) {
            return true;
        }
    }
    return false;
}

Path data_path_in_mod(const char *folder, const char *name) {
    if (!is_picture(name)) {
        Path path = path_format("%s/%s", folder, name);
        return file_exists(path.text) ? path : (Path){0};
    }
    int stem = (int)(strrchr(name, '.') - name);
    for (const char *const *ending = PICTURE_ENDINGS; *ending; ending++) {
        Path path = path_format("%s/%.*s%s", folder, stem, name, *ending);
        if (file_exists(path.text)) {
            return path;
        }
    }
    return (Path){0};
}

Path data_path(const Data *data, const char *format, ...) {
    Path name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    for (int i = data->count - 1; i > 0; i--) {
        Path path = data_path_in_mod(data->folders[i], name.text);
        if (path.text[0]) {
            return path;
        }
    }
    return path_format("%s/%s", data->folders[0], name.text);
}
