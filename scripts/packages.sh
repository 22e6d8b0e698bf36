# shellcheck shell=bash
# The Debian packages that ./play and ./test need, how they are installed, and how a step is run.

PLAY_PACKAGES=(
    gcc libc6-dev cmake ninja-build pkgconf
    libsdl2-dev libgles-dev libopenal-dev libcglm-dev libstb-dev libassimp-dev libjansson-dev
    zlib1g-dev
    libegl1 libegl-mesa0 libgl1-mesa-dri
    fonts-vollkorn fonts-linuxlibertine libharfbuzz-bin
)

WEB_PACKAGES=(
    cmake ninja-build emscripten nodejs libcglm-dev libstb-dev python3
    fonts-vollkorn fonts-linuxlibertine libharfbuzz-bin
)

TEST_PACKAGES=(
    "${PLAY_PACKAGES[@]}" "${WEB_PACKAGES[@]}"
    libcmocka-dev clang libclang-rt-dev lld llvm
    chromium firefox-esr libwebkit2gtk-4.1-0
    dpkg-dev file lintian appstream desktop-file-utils man-db
    clang-format clang-tidy shellcheck flake8 mypy
    python3-pil python3-numpy python3-xlib
    xvfb xauth xdotool locales pulseaudio pulseaudio-utils
)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs those of its arguments that are missing. All that it prints goes to standard error.
install_packages() {
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One broken source fails the update, though the packages may well come from another.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Without apt nothing is installed: the build is tried, and its failure names what it takes.
need_packages() {
    if has_apt; then
        install_packages "$@"
    else
        NEEDED="Without apt, install your system's match for these Debian packages: $*"
        trap '[ $? -eq 0 ] || echo "$NEEDED" >&2' EXIT
    fi
}

need_play_packages() {
    need_packages "${PLAY_PACKAGES[@]}"
}

need_web_packages() {
    need_packages "${WEB_PACKAGES[@]}"
}

need_test_packages() {
    need_packages "${TEST_PACKAGES[@]}"
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        return 1
    }
}

# in_turn FOLDER COMMAND...: so that two calls at once do not build over each other there.
in_turn() {
    if command -v flock >/dev/null; then
        flock "$@"
    else
        "${@:2}"
    fi
}

# configure PRESET...: once in a run, since it replaces files that running tests read.
configure() {
    local preset
    for preset; do
        if [[ " ${CLEW_CONFIGURED:-} " != *" $preset "* ]]; then
            quietly cmake --preset "$preset"
            export CLEW_CONFIGURED="${CLEW_CONFIGURED:-} $preset"
        fi
    done
}

# build_preset PRESET [--target TARGET...]
build_preset() {
    configure "$1"
    quietly in_turn "build/$1" cmake --build --preset "$@"
}

# side_by_side FUNCTION ARGUMENT...: calls it for each, as many at once as there are cores.
side_by_side() {
    local argument running=0 status=0
    for argument in "${@:2}"; do
        if [ "$running" -ge "$(nproc)" ]; then
            wait -n || status=1
            running=$((running - 1))
        fi
        "$1" "$argument" &
        running=$((running + 1))
    done
    for ((; running > 0; running--)); do
        wait -n || status=1
    done
    return "$status"
}
