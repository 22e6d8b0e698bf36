// clew-import: converts a model for the game.
#include "tools/import/adjust.h"
#include "tools/import/import.h"
#include "tools/plural.h"

#include "engine/core/matrix.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2, MOST_RENAMINGS = 64 };

static const char USAGE[] =
    "usage: clew-import SOURCE -o FILE [OPTION...]\n"
    "\n"
    "Converts an OBJ, glTF, FBX, X or MDL model, or a .clm, into the game's .clm format.\n"
    "In the game Y is up, a model faces +Z, and lengths are metres.\n"
    "  --up x|y|z|-x|-y|-z  which way is up in the source (default y)\n"
    "  --turn DEGREES       then turn it about the upright, anticlockwise from above\n"
    "  --fit ROLE           size and place it like that model of the game, such as hero\n"
    "  --scale FACTOR       multiply its size, or the size that --fit gives it\n"
    "  --clip OLD=NEW       rename a clip; may be repeated\n"
    "  --merge-seams        for a tiling texture: simplify it further when it is far away\n"
    "  --json               report the result as JSON\n"
    "  --help, --version\n";

typedef struct {
    const char *source, *output;
    Quat upright;
    float degrees, scale;
    const Role *role;
    bool moves, merges_seams, json;
    Renaming renamings[MOST_RENAMINGS];
    int renaming_count;
} Order;

static void report(const Model *model, Arena *arena, bool json) {
    int textures = 0;
    for (int i = 0; i < model->part_count; i++) {
        textures += model->parts[i].maps[MODEL_MAP_COLOUR].size > 0;
    }
    int triangles = model->index_count / 3;
    if (json) {
        printf("{\"triangles\": %d, \"bones\": %d, \"clips\": %d, \"materials\": %d, "
               "\"textures\": %d}\n",
               triangles, model->bone_count, model->clip_count, model->part_count, textures);
    } else {
        printf("%d triangle%s, %d bone%s, %d clip%s, %d material%s, %d texture%s\n", triangles,
               plural(triangles), model->bone_count, plural(model->bone_count), model->clip_count,
               plural(model->clip_count), model->part_count, plural(model->part_count), textures,
               plural(textures));
        Extent extent = pose_standing_extent(model);
        Vec3 size = vec3_sub(extent.high, extent.low);
        printf("%.2f m tall, %.2f wide and %.2f long; clips: %s\n", (double)size.y, (double)size.x,
               (double)size.z, model_clip_names(model, arena));
    }
}

static bool import_aloud(Model *model, Arena *arena, const char *path, Error *error) {
    Buffer warnings = {0};
    bool imported = import_model(model, arena, path, &warnings, error);
    Text rest = {(const char *)warnings.data, (int)warnings.size};
    for (Text line; rest.length > 0 && text_next_line(&rest, &line);) {
        fprintf(stderr, "clew-import: warning: %.*s\n", line.length, line.start);
    }
    buffer_release(&warnings);
    return imported;
}

static bool convert(const Order *order, Arena *arena, Error *error) {
    Model model;
    if (!import_aloud(&model, arena, order->source, error) ||
        !model_rename_clips(&model, arena, order->renamings, order->renaming_count, error)) {
        return false;
    }
    if (order->moves) {
        Quat turn =
            glms_quat_mul(glms_quatv(order->degrees * DEGREES, v3(0, 1, 0)), order->upright);
        model_move(&model, order->scale, turn, v3(0, 0, 0));
    }
    if (order->role) {
        model_fit(&model, order->role, order->scale);
    }
    for (int i = 0; i < model.part_count && order->merges_seams; i++) {
        model.parts[i].keeps_seams = false;
    }
    if (!model_save(&model, order->output, error)) {
        return false;
    }
    report(&model, arena, order->json);
    return true;
}

static bool read_up(Order *order, const char *value, Error *error) {
    static const struct {
        const char *name;
        Vec3 axis;
        float degrees;
    } WAYS[] = {{"x", {{0, 0, 1}}, 90},   {"y", {{1, 0, 0}}, 0},    {"z", {{1, 0, 0}}, -90},
                {"-x", {{0, 0, 1}}, -90}, {"-y", {{0, 0, 1}}, 180}, {"-z", {{1, 0, 0}}, 90}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (text_is(text_of(value), WAYS[i].name)) {
            order->upright = glms_quatv(WAYS[i].degrees * DEGREES, WAYS[i].axis);
            return true;
        }
    }
    return error_set(error, "--up is \"%s\"; write x, y, z, -x, -y or -z", value);
}

static bool read_role(Order *order, const char *value, Error *error) {
    order->role = role_find(value);
    Path names = {0};
    for (const Role *role = ROLES; role->name; role++) {
        names = path_format("%s%s%s", names.text, role == ROLES ? "" : ", ", role->name);
    }
    return order->role ||
           error_set(error, "there is no role \"%s\" to fit; choose from: %s", value, names.text);
}

static bool read_renaming(Order *order, char *value, Error *error) {
    char *equals = strrchr(value, '=');
    if (!equals || !equals[1] || strlen(equals + 1) >= MODEL_MAX_NAME) {
        return error_set(error,
                         "--clip is \"%s\"; write it like Walk=walk, with a new name of up "
                         "to %d letters",
                         value, MODEL_MAX_NAME - 1);
    }
    if (order->renaming_count == MOST_RENAMINGS) {
        return error_set(error, "more than %d clips to rename; give fewer", MOST_RENAMINGS);
    }
    *equals = '\0';
    order->renamings[order->renaming_count++] = (Renaming){value, equals + 1};
    return true;
}

static bool read_option(Order *order, const char *name, char *value, Error *error) {
    if (strcmp(name, "-o") == 0) {
        order->output = value;
        return true;
    }
    if (strcmp(name, "--clip") == 0) {
        return read_renaming(order, value, error);
    }
    if (strcmp(name, "--fit") == 0) {
        return read_role(order, value, error);
    }
    order->moves = true;
    if (strcmp(name, "--up") == 0) {
        return read_up(order, value, error);
    }
    if (strcmp(name, "--turn") == 0) {
        return text_to_float(text_of(value), &order->degrees) ||
               error_set(error, "--turn is \"%s\"; write degrees, like 90 or -22.5", value);
    }
    if (strcmp(name, "--scale") == 0) {
        return (text_to_float(text_of(value), &order->scale) && order->scale >= 1e-6f &&
                order->scale <= 1e6f) ||
               error_set(error, "--scale is \"%s\"; write a number from 0.000001 to 1000000",
                         value);
    }
    return error_set(error, "there is no option %s", name);
}

static bool read_order(Order *order, char **words, Error *error) {
    *order = (Order){.upright = glms_quat_identity(), .scale = 1};
    for (; *words && !error_is_set(error); words++) {
        char *word = *words;
        char *equals = strchr(word, '=');
        if (strcmp(word, "--json") == 0) {
            order->json = true;
        } else if (strcmp(word, "--merge-seams") == 0) {
            order->merges_seams = true;
        } else if (word[0] != '-' && !order->source) {
            order->source = word;
        } else if (word[0] != '-' || !(equals || words[1])) {
            error_set(error, "did not expect \"%s\" by itself", word);
        } else if (equals) {
            *equals = '\0';
            read_option(order, word, equals + 1, error);
        } else {
            read_option(order, word, *++words, error);
        }
    }
    if (!order->source || !order->output) {
        error_set(error, "name a source, and an output after -o");
    }
    return !error_is_set(error);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "--version") == 0) {
            fputs(argv[i][2] == 'h' ? USAGE : "clew-import " CLEW_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
    }
    Order order;
    Error error = {0};
    if (!read_order(&order, argv + 1, &error)) {
        fprintf(stderr, "clew-import: %s\n%s", error.text, USAGE);
        return EXIT_WRONG_CALL;
    }
    Arena arena = {0};
    bool converted = convert(&order, &arena, &error);
    if (!converted) {
        fprintf(stderr, "clew-import: %s\n", error.text);
    }
    arena_release(&arena);
    return converted ? EXIT_SUCCESS : EXIT_FAILURE;
}
