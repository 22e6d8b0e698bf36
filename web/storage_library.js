// The functions that src/engine/platform/web_storage.h declares.
mergeInto(LibraryManager.library, {
    page_file_written: function (path) {
        storage.note('write', UTF8ToString(path));
    },
    page_file_created: function (path) {
        storage.note('create', UTF8ToString(path));
    },
    page_file_edited: function (path, old, size) {
        storage.note('edit', UTF8ToString(path), HEAPU8.slice(old, old + size));
    },
    page_file_renamed: function (from, to) {
        storage.noteRenamed(UTF8ToString(from), UTF8ToString(to));
    },
    page_file_removed: function (path) {
        storage.note('remove', UTF8ToString(path));
    },

    page_is_storing: function () {
        return storage.unsettled.size > 0;
    },
    page_take_refusal: function () {
        return storage.takeRefusal();
    },
    page_is_persistent: function () {
        return storage.isPersistent;
    },

    page_claim: function (path) {
        claims.take(UTF8ToString(path));
    },
    page_release: function (path) {
        claims.release(UTF8ToString(path));
    },
    page_is_claimed: function (path) {
        return claims.has(UTF8ToString(path));
    },
});
