#include "shell/mods/inspect_strays.h"

#include "engine/core/maths.h"
#include "shell/mods/spelling.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST_STRAY = 4 };

static const struct {
    const char *endings; // each has a space on both sides
    const char *advice;  // for all but the first, which is the game's own
} FAMILIES[] = {
    {" clm obj mtl gltf glb x mdl fbx blend ", MESSAGE("convert a model with clew-import")},
    {" ogg wav mp3 flac opus aiff m4a ", MESSAGE("convert a sound to Ogg Vorbis, as oggenc does")},
    {" png jpg jpeg tga ", NULL},
    {" - ttf otf woff woff2 ", MESSAGE("a mod cannot replace a font")},
    {" - bmp gif webp dds tif tiff psd ", MESSAGE("save a picture as PNG, JPEG or TGA")},
};

typedef struct {
    Text folder, stem;
    int family; // -1 for none
    bool is_native;
} Name;

static Name take_apart(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    const char *dot = strrchr(file, '.');
    Name name = {{path, (int)(file - path)}, {file, (int)strcspn(file, ".")}, -1};
    char ending[16];
    snprintf(ending, sizeof ending, " %.12s ", dot ? dot + 1 : "");
    for (char *letter = ending; *letter; letter++) {
        *letter = (char)tolower((uint8_t)*letter);
    }
    for (int i = 0; i < COUNT_OF(FAMILIES); i++) {
        const char *found = strstr(FAMILIES[i].endings, ending);
        name.family = found ? i : name.family;
        name.is_native |= found == FAMILIES[i].endings;
    }
    return name;
}

// NULL if none of the game's files is near it.
static const char *likely_meant(Listing own, Name stray) {
    const char *best = NULL;
    int least = INT_MAX;
    for (int i = 0; i < own.count; i++) {
        Name name = take_apart(own.names[i]);
        int slips = spelling_distance(stray.stem, name.stem);
        int cost = 4 * slips + 8 * (name.family != stray.family) +
                   int_min(spelling_distance(stray.folder, name.folder), 3);
        if (slips <= 2 && 2 * slips <= name.stem.length && cost < least) {
            least = cost;
            best = own.names[i];
        }
    }
    return best;
}

static bool is_note(Name name) {
    return text_is(name.stem, "readme") || text_is(name.stem, "license") ||
           text_is(name.stem, "licence") || text_is(name.stem, "copying");
}

static void report_stray(Inspection *inspection, const char *path, const char *relative) {
    Name name = take_apart(relative);
    if (is_note(name)) {
        return;
    }
    const char *advice = name.family < 0 || name.is_native ? NULL : FAMILIES[name.family].advice;
    const char *meant = likely_meant(inspection->own, name);
    Path taken = meant ? data_path_in_mod(inspection->folder, meant) : (Path){0};
    Path hint =
        taken.text[0] ? path_format(MESSAGE("%s is used"), taken.text)
        : meant       ? path_format(MESSAGE("did you mean %s?"), meant)
                : path_format(MESSAGE("the game's files are in %s"), inspection->data->folders[0]);
    if (advice && meant) {
        mod_report_add(inspection->report, SEVERITY_WARNING, path, 0, "replaces nothing; %s; %s",
                       advice, hint.text);
    } else {
        mod_report_add(inspection->report, SEVERITY_WARNING, path, 0, "replaces nothing; %s",
                       advice ? advice : hint.text);
    }
}

void inspect_strays(Inspection *inspection) {
    Listing all = tree_list(inspection->report->arena, inspection->folder, DEEPEST_STRAY);
    for (int i = 0; i < all.count; i++) {
        Path path = path_format("%s/%s", inspection->folder, all.names[i]);
        bool used = false;
        for (int k = 0; k < inspection->used.count; k++) {
            used |= strcmp(inspection->used.names[k], path.text) == 0;
        }
        if (!used) {
            report_stray(inspection, path.text, all.names[i]);
        }
    }
}
