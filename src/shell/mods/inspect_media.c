// A mod's models, pictures and sounds. The game's own model of a name says what its role needs.
#include "engine/audio/ogg.h"
#include "engine/model/image.h"
#include "engine/model/pose.h"
#include "shell/mods/inspect.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>
#include <string.h>

static const float SIZE_TOLERANCE = 1.7f;  // a factor, either way
static const float PLACE_TOLERANCE = 0.3f; // of its size

// Those that the code asks for by name, in any role whose own model has them.
static const char *const NAMED_BONES[] = {"palm.R", "eye.L", "eye.R", "muzzle"};

typedef struct {
    ModReport *report;
    const char *path;
    const char *role;
    Model model, own;
} Audition;

static Vec3 foot_of(Extent extent) {
    Vec3 centre = glms_vec3_center(extent.low, extent.high);
    return v3(centre.x, extent.low.y, centre.z);
}

static void check_size(const Audition *audition) {
    Extent has = pose_standing_extent(&audition->model);
    Extent wanted = pose_standing_extent(&audition->own);
    float size = glms_vec3_max(vec3_sub(has.high, has.low));
    float usual = glms_vec3_max(vec3_sub(wanted.high, wanted.low));
    float astray = vec3_distance(foot_of(has), foot_of(wanted));
    if (!(size < usual * SIZE_TOLERANCE && size > usual / SIZE_TOLERANCE)) {
        mod_report_add(audition->report, SEVERITY_WARNING, audition->path, 0,
                       "is the wrong size: %.3g m at its longest, where the game's %s is %.3g m; "
                       "import it with --fit or --scale",
                       (double)size, audition->role, (double)usual);
    } else if (astray > usual * PLACE_TOLERANCE) {
        mod_report_add(audition->report, SEVERITY_WARNING, audition->path, 0,
                       "stands %.2f m from where the game's %s does; import it with --fit",
                       (double)astray, audition->role);
    }
}

// Adds to a list that is parted by commas, unless the name is there.
static void mention(Path *list, const char *name) {
    Path quoted = path_format("\"%s\"", name);
    if (!strstr(list->text, quoted.text)) {
        *list = path_format("%s%s%s", list->text, list->text[0] ? ", " : "", quoted.text);
    }
}

static void check_clips(const Audition *audition, bool needed) {
    Path lacking = {0};
    Path spare = {0};
    for (int i = 0; i < audition->own.clip_count; i++) {
        if (model_find_clip(&audition->model, audition->own.clips[i].name) < 0) {
            mention(&lacking, audition->own.clips[i].name);
        }
    }
    for (int i = 0; i < audition->model.clip_count; i++) {
        if (model_find_clip(&audition->own, audition->model.clips[i].name) < 0) {
            mention(&spare, audition->model.clips[i].name);
        }
    }
    if (lacking.text[0]) {
        mod_report_add(audition->report, needed ? SEVERITY_ERROR : SEVERITY_WARNING, audition->path,
                       0, "lacks the clips %s, %s%s%s", lacking.text,
                       needed ? "which the rules play" : "so the game will make do without them",
                       spare.text[0] ? "; clew-import --clip OLD=NEW can rename its own: " : "",
                       spare.text);
        if (!needed) {
            mod_report_excuse(audition->report);
        }
    }
}

static void check_bones(const Audition *audition, const Entries *spheres, Arena *scratch) {
    Path lacking = {0};
    for (int i = 0; i < COUNT_OF(NAMED_BONES); i++) {
        if (model_find_bone(&audition->own, NAMED_BONES[i]) >= 0 &&
            model_find_bone(&audition->model, NAMED_BONES[i]) < 0) {
            mention(&lacking, NAMED_BONES[i]);
        }
    }
    for (int i = 0; i < spheres->count; i++) {
        Text words = spheres->items[i].value;
        const char *name = text_copy(scratch, text_next_word(&words));
        if (model_find_bone(&audition->model, name) < 0) {
            mention(&lacking, name);
        }
    }
    if (lacking.text[0]) {
        mod_report_add(audition->report, SEVERITY_ERROR, audition->path, 0,
                       "lacks the bones %s; add them%s", lacking.text,
                       spheres->count > 0 ? ", or give the mod a .spheres file for its own bones"
                                          : "");
    }
}

// Dungeon Revival's cast mime what they have no clip for, and need no bone.
static bool can_mime(const Model *own) {
    return model_find_clip(own, "cheer") >= 0 || model_find_clip(own, "flee") >= 0;
}

void inspect_model(Inspection *inspection, StandIn file) {
    const char *role = strrchr(file.name, '/') + 1;
    Audition audition = {inspection->report, file.path,
                         text_copy(file.scratch, (Text){role, (int)strcspn(role, ".")})};
    Error error = {0};
    bool read = model_load(&audition.model, file.scratch, file.path, &error) &&
                model_load(&audition.own, file.scratch, file.own_path, &error) &&
                model_check_maps(&audition.model, file.path, &error);
    Path spheres_path = data_path(inspection->data, "tale/%s.spheres", audition.role);
    bool takes_hits = file_exists(spheres_path.text);
    Entries spheres = {0};
    if (read && takes_hits) {
        entries_read(&spheres, file.scratch, spheres_path.text, &error);
    }
    if (!mod_report_take(inspection->report, &error)) {
        return;
    }
    if (!can_mime(&audition.own)) {
        check_bones(&audition, &spheres, file.scratch);
    }
    check_size(&audition);
    check_clips(&audition, takes_hits);
}

void inspect_picture(Inspection *inspection, StandIn file) {
    Error error = {0};
    Bytes bytes = file_read(file.scratch, file.path, IMAGE_MAX_MEGABYTES, &error);
    if (bytes.data) {
        image_check(bytes, file.path, &error);
    }
    mod_report_take(inspection->report, &error);
}

void inspect_sound(Inspection *inspection, StandIn file) {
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
