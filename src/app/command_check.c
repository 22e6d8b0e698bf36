#include "app/commands.h"
#include "app/window.h"

#include <stdlib.h>

static void print_json_string(const char *string) {
    putchar('"');
    for (Text rest = text_of(string); rest.length > 0;) {
        const char *start = rest.start;
        uint32_t character = text_next_character(&rest);
        if (character < ' ' || character == '"' || character == '\\' ||
            character == TEXT_BAD_CHARACTER) {
            printf("\\u%04x", character);
        } else {
            fwrite(start, 1, (size_t)(rest.start - start), stdout);
        }
    }
    putchar('"');
}

static void print_json(const TempleMap *map, const Problems *problems) {
    printf(
        "{\"kind\": \"temple\", \"width\": %d, \"height\": %d, \"winnable\": %s, \"monsters\": %d, "
        "\"coins\": 0, \"gems\": 0, \"route\": ",
        map->grid.width, map->grid.height, problems->has_error ? "false" : "true",
        map->critter_count);
    if (map->route < 0) {
        fputs("null", stdout);
    } else {
        printf("%.6f", map->route);
    }
    fputs(", \"problems\": [", stdout);
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        printf("%s{\"severity\": \"%s\", \"line\": %d, \"column\": %d, \"message\": ",
               i ? ", " : "", severity_name(problem->severity), problem->line, problem->column);
        print_json_string(problem->message);
        putchar('}');
    }
    puts("]}");
}

int command_check(Arena *arena, const Options *options, Error *error) {
    const char *path = options->operands[0];
    World *world = ARENA_NEW(arena, World, 1);
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    bool winnable = world_load_temple(world, arena, data_folder().text, path, problems, error);
    const TempleMap *map = &world->temple;
    if (!winnable && !problems->has_error) { // the file could not be read at all
        if (!options->json) {
            return EXIT_FAILURE;
        }
        world->temple.route = -1;
        problems_add(problems, SEVERITY_ERROR, 1, 1, "%s", error->text);
    }
    if (options->json) {
        print_json(map, problems);
    } else {
        problems_print(problems, path, stderr);
        if (winnable) {
            printf("A temple of %d by %d cells, with %d critters. It can be won; the Balm is %.1f "
                   "cells' walk from the start.\n",
                   map->grid.width, map->grid.height, map->critter_count, map->route);
        }
    }
    return winnable ? EXIT_SUCCESS : EXIT_FAILURE;
}
