# shellcheck shell=bash disable=SC2154
# What the scripts for Windows share. Source setup.sh first.

# shellcheck source=scripts/lib/libraries.sh
source "$root/scripts/lib/libraries.sh"

# configure_windows [CMAKE_OPTION...]: installs and compiles what is missing, and sets up build-windows/.
configure_windows() {
  command -v apt-get >/dev/null || { echo "The Windows build needs Debian, whose source packages it compiles."; exit 1; }
  need windows
  libraries windows boost cereal cli11 expected json toml fmt xxhash utf8proc pugixml highway zstd sodium enet \
    zlib png ogg vorbis physfs miniupnpc natpmp spdlog prometheus sqlite sqlitecpp \
    sdl sdl_image sdl_mixer freetype harfbuzz sdl_ttf fribidi
  configure build-windows "${cross[@]}" --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release \
    -DWINGMATE_WERROR="${CI:-OFF}" "$@"
} >&2

# Builds for both, and sets WINGMATE_BIN to the Linux programs. If it is set already, those are used.
build_windows_and_linux() {
  need server game test wine
  "$root/scripts/build-windows"
  [[ -z ${WINGMATE_BIN:-} ]] || return 0
  configure build -DCMAKE_BUILD_TYPE=Release -DWINGMATE_CLIENT=ON
  build build wingmate wingmate-server wingmate-tool golden_checksum
  export WINGMATE_BIN=$root/build/bin
} >&2
