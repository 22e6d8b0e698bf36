#include "engine/model/image.h"

#include <stb_image.h>

bool image_check(Bytes file, const char *name, Error *error) {
    int width = 0;
    int height = 0;
    stbi_info_from_memory(file.data, (int)file.size, &width, &height, NULL);
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
        return error_set(error, "%s: is %d by %d pixels; shrink it to %d a side or fewer", name,
                         width, height, IMAGE_MAX_SIDE);
    }
    uint8_t *pixels = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, 4);
    bool decoded = pixels != NULL;
    stbi_image_free(pixels);
    return decoded ||
           error_set(error, "%s: cannot be read as a picture (%s); save it as PNG, JPEG or TGA",
                     name, stbi_failure_reason());
}
