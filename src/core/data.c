#include "core/data.h"

#include <stdarg.h>
#include <stdio.h>

Path data_path(const Data *data, const char *format, ...) {
    Path name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    for (int i = data->count - 1; i > 0; i--) {
        Path path = path_format("%s/%s", data->folders[i], name.text);
        if (file_exists(path.text)) {
            return path;
        }
    }
    return path_format("%s/%s", data->folders[0], name.text);
}
