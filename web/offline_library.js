// The functions that src/engine/platform/web_offline.h declares.
mergeInto(LibraryManager.library, {
    $FAULTS: ['', 'broken', 'unreachable', 'outdated', 'no_room'], // as FetchFault has them

    page_fetch_fault__deps: ['$FAULTS'],
    page_fetch_fault: function () {
        return FAULTS.indexOf(downloads.fault);
    },
    page_reload: function () {
        setTimeout(function () { // not within a frame, since leaving draws one
            location.reload();
        });
    },

    page_can_go_offline: function () {
        return !!cache.box;
    },
    page_total_bytes: function () {
        return sizeOf(SITE.files);
    },
    page_missing_bytes: function () {
        return offline.missingBytes();
    },
    page_gather_everything: function () {
        offline.gatherEverything();
    },
    page_is_gathering: function () {
        return offline.gatherings > 0;
    },
    page_gathering_fault__deps: ['$FAULTS'],
    page_gathering_fault: function () {
        return FAULTS.indexOf(offline.fault);
    },

    page_can_install: function () {
        return !!offline.invitation;
    },
    page_is_installed: function () {
        return offline.isInstalled();
    },
    page_install: function () {
        offline.install();
    },
});
