// Reads any bytes as a campaign, unpacks it, and checks that nothing was put anywhere but in its
// own folder, and that it is written back as it was read.
//
// Links: store
#include "engine/core/folder.h"
#include "engine/store/campaign_file.h"
#include "fuzz/support/fuzzing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 512, CHECKSUM = 148, MAGIC = 257 };

static Bytes bytes_of(const char *text) {
    return (Bytes){(uint8_t *)text, strlen(text)};
}

void fuzz_prepare(void) {
    Buffer archive = {0};
    tar_add(&archive, "campaign.txt",
            bytes_of("title = Tour\nauthor: \"A \"\"B\"\"\"\n# note\nsay = Go # on\nmap = a\n"
                     "say = End\n"));
    tar_add(&archive, "./a", bytes_of("3,1\n"));
    tar_add(&archive, "sounds/dungeon/coin.ogg", bytes_of("OggS"));
    tar_finish(&archive);
    fuzz_seed(archive.data, archive.size);
    buffer_release(&archive);
}

// Past the headers' checksums.
static void reseal(Bytes archive) {
    for (size_t at = 0; at + BLOCK <= archive.size; at += BLOCK) {
        uint8_t *block = archive.data + at;
        if (memcmp(block + MAGIC, "ustar", 5) == 0) {
            memset(block + CHECKSUM, ' ', 8);
            unsigned sum = 0;
            for (int i = 0; i < BLOCK; i++) {
                sum += block[i];
            }
            snprintf((char *)block + CHECKSUM, 8, "%07o", sum);
        }
    }
}

static const CampaignFile *read_back(Arena *arena, const char *path, Bytes archive) {
    FILE *file = fopen(path, "wb");
    fuzz_require(file && fwrite(archive.data, 1, archive.size, file) == archive.size);
    fclose(file);
    Error error = {0};
    const CampaignFile *campaign = campaign_file_load(arena, path, &error);
    fuzz_require((campaign == NULL) == error_is_set(&error));
    return campaign;
}

static void require_within(const CampaignFile *campaign, Arena *arena) {
    const char *folder = campaign_file_unpack(campaign, arena, &(Error){0});
    fuzz_require(folder && folder_list_by_name(arena, folder, false).count == 0);
    const char *root = realpath(folder, ARENA_NEW(arena, char, FILE_MAX_PATH));
    for (int i = 0; i < campaign->asset_count; i++) {
        Path real;
        const char *name = campaign->assets[i].name;
        fuzz_require(root && realpath(path_format("%s/%s", folder, name).text, real.text) &&
                     strcmp(real.text, path_format("%s/%s", root, name).text) == 0 &&
                     strncmp(name, "shaders", 7) != 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Path path = path_format("%s/any.campaign", folder_temporary(&arena, &(Error){0}));
    Bytes archive = {memcpy(arena_alloc(&arena, size + 1, 1), data, size), size};
    reseal(archive);
    const CampaignFile *campaign = read_back(&arena, path.text, archive);
    Buffer written = {0};
    if (campaign && campaign_file_encode(campaign, &written, "", &(Error){0})) {
        require_within(campaign, &arena);
        const CampaignFile *again =
            read_back(&arena, path.text, (Bytes){written.data, written.size});
        fuzz_require(again && again->map_count == campaign->map_count &&
                     again->asset_count == campaign->asset_count);
    }
    buffer_release(&written);
    arena_release(&arena);
    return 0;
}
