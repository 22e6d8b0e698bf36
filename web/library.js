// The functions that src/engine/platform/web.h declares. Each hands over to the page's own scripts.
mergeInto(LibraryManager.library, {
    $fillBuffer: function (text, buffer, size) {
        stringToUTF8(text || '', buffer, size);
        return !!text;
    },

    // Emscripten's own would try as a finger lands, which is too early. `sound` does it instead.
    $autoResumeAudioContext: function () {},

    page_tune_libraries__deps: ['$GL', '$AL'],
    page_tune_libraries: function () {
        GLctx.getExtension('EXT_texture_filter_anisotropic');
        GLctx.getExtension('WEBGL_debug_renderer_info');
        // Music is handed to the browser this many seconds ahead, to outlast a long frame.
        AL.QUEUE_LOOKAHEAD = 1;
        sound.context = function () {
            return AL.currentCtx && AL.currentCtx.audioCtx;
        };
    },
    page_show_end: function (fault) {
        showEnd(UTF8ToString(fault));
    },
    page_is_asking: function () {
        return !!offeredButton();
    },

    page_hold_mouse: function (held) {
        mouse.hold(!!held);
    },
    page_toggle_full_screen: function () {
        toggleFullScreen();
    },
    page_is_full_screen: function () {
        return !!document.fullscreenElement;
    },
    page_take_text: function (taking) {
        keyboard.takeText(!!taking);
        if (!taking) {
            phoneKeyboard.close();
        }
    },
    page_place_text: function (x, y, width, height) {
        phoneKeyboard.follow(x, y, width, height);
    },
    page_is_handheld: function () {
        return isHandheld();
    },
    page_canvas_left: function () {
        return element('canvas').offsetLeft;
    },
    page_canvas_top: function () {
        return element('canvas').offsetTop;
    },
    page_read_typed__deps: ['$fillBuffer'],
    page_read_typed: function (text, size) {
        return fillBuffer(phoneKeyboard.typed.shift() || keyboard.readTyped(size), text, size);
    },
    page_read_key_label__deps: ['$fillBuffer'],
    page_read_key_label: function (code, label, size) {
        return fillBuffer(keyboard.labels.get(UTF8ToString(code)), label, size);
    },
    page_may_sound: function () {
        return sound.isAllowed();
    },
    page_rumble: function (pad, strength, seconds) {
        rumble(pad, strength, seconds);
    },

    page_read_locales__deps: ['$fillBuffer'],
    page_read_locales: function (list, size) {
        return fillBuffer(navigator.languages.join(' '), list, size);
    },
    page_keep_language: function (code) {
        language.keep(UTF8ToString(code));
    },

    page_fetch_part: function (part) {
        return downloads.part(UTF8ToString(part));
    },
    page_fetch_again: function () {
        downloads.forgetFailures();
    },
    page_fetch_file: function (path) {
        return downloads.file(UTF8ToString(path));
    },
    page_can_store: function () {
        return !!storage.database;
    },

    page_read_dropped__deps: ['$fillBuffer'],
    page_read_dropped: function (path, size) {
        return fillBuffer(exchange.dropped.shift(), path, size);
    },
    page_has_link: function () {
        return exchange.links.length > 0;
    },
    page_read_link__deps: ['$fillBuffer'],
    page_read_link: function (link, size) {
        return fillBuffer(exchange.links.shift(), link, size);
    },
    page_ask_for_file: function () {
        exchange.askForFile();
    },
    page_give_file: function (name, bytes, size) {
        exchange.giveFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },
    page_give_link: function (link) {
        exchange.giveLink(UTF8ToString(link));
    },
});
