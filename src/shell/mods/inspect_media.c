#include "shell/mods/inspect_media.h"

#include "engine/audio/ogg.h"
#include "engine/model/image.h"
#include "engine/model/pose.h"
#include "shell/games.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>
#include <string.h>

static const float SIZE_TOLERANCE = 1.7f;  // a factor, either way
static const float PLACE_TOLERANCE = 0.3f; // of its size

// Those that the code asks for by name, in any role whose own model has them.
static const char *const NAMED_BONES[] = {"palm.R", "eye.L", "eye.R", "muzzle"};

// A Minotaur of either form may lack these, and another of his clips then stands in.
static const char SPARED_CLIPS[] = " sniff tangled kneel seize flee pant smash rise knot ";

typedef struct {
    ModReport *report;
    const char *path;
    const char *role;
    Model model, own;
} ModelCheck;

static Vec3 foot_of(Extent extent) {
    Vec3 centre = glms_vec3_center(extent.low, extent.high);
    return v3(centre.x, extent.low.y, centre.z);
}

static void check_size(const ModelCheck *check) {
    Extent has = pose_standing_extent(&check->model);
    Extent wanted = pose_standing_extent(&check->own);
    float size = glms_vec3_max(vec3_sub(has.high, has.low));
    float usual = glms_vec3_max(vec3_sub(wanted.high, wanted.low));
    float astray = vec3_distance(foot_of(has), foot_of(wanted));
    if (!(size < usual * SIZE_TOLERANCE && size > usual / SIZE_TOLERANCE)) {
        mod_report_add(check->report, SEVERITY_WARNING, check->path, 0,
                       "is the wrong size: %.3g m at its longest, where the game's %s is %.3g m; "
                       "import it with --fit or --scale",
                       (double)size, check->role, (double)usual);
    } else if (astray > usual * PLACE_TOLERANCE) {
        mod_report_add(check->report, SEVERITY_WARNING, check->path, 0,
                       "stands %.2f m from where the game's %s does; import it with --fit",
                       (double)astray, check->role);
    }
}

// Adds to a list that is parted by commas, unless the name is there.
static void mention(Path *list, const char *name) {
    Path quoted = path_format("\"%s\"", name);
    if (!strstr(list->text, quoted.text)) {
        *list = path_format("%s%s%s", list->text, list->text[0] ? ", " : "", quoted.text);
    }
}

static bool is_spared(const char *role, const char *clip) {
    return (strcmp(role, "minotaur") == 0 || strcmp(role, "inferno") == 0) &&
           strstr(SPARED_CLIPS, path_format(" %s ", clip).text);
}

static void check_clips(const ModelCheck *check, bool takes_hits) {
    bool needed = false;
    Path lacking = {0};
    Path spare = {0};
    for (int i = 0; i < check->own.clip_count; i++) {
        if (model_find_clip(&check->model, check->own.clips[i].name) < 0) {
            mention(&lacking, check->own.clips[i].name);
            needed |= takes_hits && !is_spared(check->role, check->own.clips[i].name);
        }
    }
    for (int i = 0; i < check->model.clip_count; i++) {
        if (model_find_clip(&check->own, check->model.clips[i].name) < 0) {
            mention(&spare, check->model.clips[i].name);
        }
    }
    if (lacking.text[0]) {
        Path lack = path_format(
            needed ? MESSAGE("lacks the clips %s, which the rules play")
                   : MESSAGE("lacks the clips %s, so the game will make do without them"),
            lacking.text);
        if (spare.text[0]) {
            lack = path_format(MESSAGE("%s; clew-import --clip OLD=NEW can rename its own: %s"),
                               lack.text, spare.text);
        }
        mod_report_add(check->report, needed ? SEVERITY_ERROR : SEVERITY_WARNING, check->path, 0,
                       "%s", lack.text);
        if (!needed) {
            mod_report_excuse(check->report);
        }
    }
}

static void check_bones(const ModelCheck *check, const Entries *spheres, Arena *scratch) {
    Path lacking = {0};
    for (int i = 0; i < COUNT_OF(NAMED_BONES); i++) {
        if (model_find_bone(&check->own, NAMED_BONES[i]) >= 0 &&
            model_find_bone(&check->model, NAMED_BONES[i]) < 0) {
            mention(&lacking, NAMED_BONES[i]);
        }
    }
    for (int i = 0; i < spheres->count; i++) {
        Text words = spheres->items[i].value;
        const char *name = text_copy(scratch, text_next_word(&words));
        if (model_find_bone(&check->model, name) < 0) {
            mention(&lacking, name);
        }
    }
    if (lacking.text[0]) {
        mod_report_add(
            check->report, SEVERITY_ERROR, check->path, 0,
            spheres->count > 0
                ? "lacks the bones %s; add them, or give the mod a .spheres file for its own bones"
                : "lacks the bones %s; add them",
            lacking.text);
    }
}

// A character with these clips is moved as a whole where it lacks one, and so needs no bone.
static bool needs_no_bones(const Model *own) {
    return model_find_clip(own, "cheer") >= 0 || model_find_clip(own, "flee") >= 0;
}

// The file of its hit spheres, in the folder of the game whose rules pose it. Empty for none.
static Path find_spheres(const Data *data, const char *role) {
    for (int i = 0; i < games_count(); i++) {
        Path path = data_path(data, "%s/%s.spheres", games_at(i)->rules->name, role);
        if (file_exists(path.text)) {
            return path;
        }
    }
    return (Path){0};
}

void inspect_model(Inspection *inspection, ModFile file) {
    const char *role = strrchr(file.name, '/') + 1;
    ModelCheck check = {inspection->report, file.path,
                        text_copy(file.scratch, (Text){role, (int)strcspn(role, ".")})};
    Error error = {0};
    bool read = model_load(&check.model, file.scratch, file.path, &error) &&
                model_load(&check.own, file.scratch, file.own_path, &error) &&
                model_check_maps(&check.model, file.path, &error);
    Path spheres_path = find_spheres(inspection->data, check.role);
    bool takes_hits = spheres_path.text[0] != '\0';
    Entries spheres = {0};
    if (read && takes_hits) {
        entries_read(&spheres, file.scratch, spheres_path.text, &error);
    }
    if (!mod_report_take(inspection->report, &error)) {
        return;
    }
    if (takes_hits || !needs_no_bones(&check.own)) {
        check_bones(&check, &spheres, file.scratch);
    }
    check_size(&check);
    check_clips(&check, takes_hits);
}

void inspect_picture(Inspection *inspection, ModFile file) {
    Error error = {0};
    Bytes bytes = file_read(file.scratch, file.path, IMAGE_MAX_MEGABYTES, &error);
    if (bytes.data) {
        image_check(bytes, file.path, &error);
    }
    mod_report_take(inspection->report, &error);
}

void inspect_sound(Inspection *inspection, ModFile file) {
    Error error = {0};
    Bytes bytes = ogg_read_vorbis(file.scratch, file.path, &error);
    stb_vorbis *sound =
        bytes.data ? stb_vorbis_open_memory(bytes.data, (int)bytes.size, NULL, NULL) : NULL;
    if (!sound || stb_vorbis_get_frame_float(sound, NULL, NULL) == 0) {
        error_set(&error, "%s: is not an Ogg Vorbis sound; make one with oggenc", file.path);
    }
    stb_vorbis_close(sound);
    mod_report_take(inspection->report, &error);
}
