# shellcheck shell=bash
# Building for the browser, from the root of the checkout into build/web.

# Where Debian's Emscripten finds its JavaScript modules.
export NODE_PATH=/usr/share/nodejs

# build_for_web TARGET...
build_for_web() {
    [ -f build/web/build.ninja ] || quietly emcmake cmake --preset web
    quietly in_turn build/web cmake --build --preset web --target "$@"
}
