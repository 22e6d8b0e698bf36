// clew-import: converts a model for the game.
#include "import/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2 };

static const char USAGE[] = "usage: clew-import SOURCE -o FILE [--json]\n"
                            "\n"
                            "Converts a glTF, OBJ, X or MDL model into the game's .clm format.\n"
                            "  --json     report the result as JSON\n"
                            "  --help     show this text\n"
                            "  --version  show the version\n";

static void report(const Model *model, bool json) {
    int textures = 0;
    for (int i = 0; i < model->part_count; i++) {
        textures += model->parts[i].image_size > 0;
    }
    printf(json ? "{\"triangles\": %d, \"bones\": %d, \"clips\": %d, \"materials\": %d, "
                  "\"textures\": %d}\n"
                : "%d triangles, %d bones, %d clips, %d materials, %d textures\n",
           model->index_count / 3, model->bone_count, model->clip_count, model->part_count,
           textures);
}

static int convert(const char *source, const char *output, bool json) {
    Arena arena = {0};
    Error error = {0};
    Model model;
    bool converted =
        import_model(&model, &arena, source, &error) && model_save(&model, output, &error);
    if (converted) {
        report(&model, json);
    } else {
        fprintf(stderr, "clew-import: %s\n", error.text);
    }
    arena_release(&arena);
    return converted ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    const char *source = NULL;
    const char *output = NULL;
    bool json = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--version") == 0) {
            puts("clew-import " CLEW_VERSION);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--json") == 0) {
            json = true;
        } else if (strcmp(argv[i], "-o") == 0) {
            output = argv[++i];
        } else if (argv[i][0] != '-' && !source) {
            source = argv[i];
        } else {
            fprintf(stderr, "clew-import: did not expect \"%s\"\n%s", argv[i], USAGE);
            return EXIT_WRONG_CALL;
        }
    }
    if (!source || !output) {
        fprintf(stderr, "clew-import: name a source, and an output after -o\n%s", USAGE);
        return EXIT_WRONG_CALL;
    }
    return convert(source, output, json);
}
