// Restores any bytes as a backup, twice, and checks that nothing was replaced or put elsewhere.
// Links: store
#include "engine/store/backup.h"

#include "fuzz/support/fuzzing.h"

#include <string.h>

static const char OWN[] = "the player's own";

static void put(const char *folder, const char *path, const char *text) {
    fuzz_require(
        file_write(path_format("%s/%s", folder, path).text, text, strlen(text), &(Error){0}));
}

void fuzz_prepare(void) {
    Arena scratch = {0};
    const char *folder = folder_temporary(&scratch, &(Error){0});
    static const char *const FOLDERS[] = {"saves", "maps", "maps/Pack"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        folder_make(path_format("%s/%s", folder, FOLDERS[i]).text);
    }
    put(folder, "settings.txt", "volume = 40\nkey.jump = J\n");
    put(folder, "scores.txt", "run = board:dungeon-1 won:1 date:7 name:Ann\n");
    put(folder, "saves/tale-quick.save", "ClewSave");
    put(folder, "maps/unsaved-1.draft", "/elsewhere/a.txt\n3,1\n");
    put(folder, "maps/Pack/a.txt", "3,1\n");
    Buffer backup = {0};
    Listing files = backup_list(&scratch, folder);
    backup_encode(&backup, folder, &files, &(Error){0});
    fuzz_seed(backup.data, backup.size - sizeof(uint64_t));
    buffer_release(&backup);
    arena_release(&scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *outer = folder_temporary(&arena, &(Error){0});
    Path folder = path_format("%s/player", outer);
    folder_make(folder.text);
    folder_make(path_format("%s/saves", folder.text).text);
    put(folder.text, "saves/tale-quick.save", OWN);
    SettingsFile settings;
    Scores *scores = ARENA_NEW(&arena, Scores, 1);
    settings_open(&settings, path_format("%s/settings.txt", folder.text).text, &(Error){0});
    scores_load(scores, &arena, path_format("%s/scores.txt", folder.text).text, &(Error){0});

    Bytes backup = fuzz_with_checksum(&arena, data, size);
    backup_restore(backup, "backup", folder.text, &settings, scores, &(Error){0});
    Restored again = backup_restore(backup, "backup", folder.text, &settings, scores, &(Error){0});
    fuzz_require(again.files == 0 && again.scores == 0);
    Bytes own = file_read(&arena, path_format("%s/saves/tale-quick.save", folder.text).text, 1,
                          &(Error){0});
    fuzz_require(own.data && strcmp((const char *)own.data, OWN) == 0);
    fuzz_require(folder_list_by_name(&arena, outer, false).count == 0 &&
                 folder_list_by_name(&arena, outer, true).count == 1);
    arena_release(&arena);
    return 0;
}
