# shellcheck shell=bash
# Building the browser's site, from the root of the checkout into build/web/site.

# Where Debian's Emscripten finds its JavaScript modules.
export NODE_PATH=/usr/share/nodejs

build_site() {
    [ -f build/web/build.ninja ] || quietly emcmake cmake --preset web
    quietly cmake --build --preset web
}
