# shellcheck shell=bash disable=SC2154
# What the scripts for the browser share. Source setup.sh first.

# shellcheck source=scripts/lib/libraries.sh
source "$root/scripts/lib/libraries.sh"

# Debian's Emscripten is too old for C++20, so it comes from conda-forge, into the cache.
use_emscripten() {
  local version=4.0.9
  local folder=$cache/emscripten-$version
  if [[ ! -x $folder/bin/emcc ]]; then
    command -v micromamba >/dev/null || { echo "Install micromamba, which fetches Emscripten."; exit 1; }
    echo "Installing Emscripten $version"
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "emscripten=$version"
  fi
  PATH=$PATH:$folder/bin
} >&2

# configure_web [CMAKE_OPTION...]: installs and compiles what is missing, and sets up build-web/.
configure_web() {
  command -v apt-get >/dev/null || { echo "This build needs Debian, whose source packages it compiles."; exit 1; }
  need web
  use_emscripten
  libraries web cereal cli11 expected fast_float json toml fmt xxhash utf8proc pugixml zstd sodium enet \
    zlib png ogg vorbis highway_for_web sdl_for_web sdl_image sdl_mixer freetype harfbuzz sdl_ttf fribidi
  cp "$cache"/emscripten-*/lib/emscripten-*/LICENSE "$prefix/licences/emscripten.txt"
  configure build-web "${cross[@]}" --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DWINGMATE_LICENCES="$prefix/licences" "$@"
} >&2

recipe_fast_float() { as_installed libfast-float-dev; }

# SDL's own build spends minutes on trial compiles to arrive at the SDL_config_emscripten.h that it ships.
recipe_sdl_for_web() {
  unpack libsdl2
  plainly SDL2 "$(echo src/{.,atomic,audio,cpuinfo,events,file,haptic,joystick,libm,render,sensor}/*.c \
    src/{stdlib,thread,timer,video}/*.c src/{audio,joystick,video}/{dummy,emscripten}/*.c \
    src/{haptic,sensor}/dummy/*.c src/{audio/disk,hidapi,loadso/dlopen,render/opengles2,render/software}/*.c \
    src/{thread/generic,timer/unix,video/yuv2rgb}/*.c)" include
  headers SDL2 include/*.h
  describe sdl2 -lSDL2 "-I$prefix/include/SDL2"
}

# Its own build turns exceptions off in a way that Emscripten cannot mix with ours.
recipe_highway_for_web() {
  unpack highway
  plainly hwy "$(echo hwy/{aligned_allocator,per_target,print,targets}.cc)" . HWY_STATIC_DEFINE
  headers hwy hwy/*.h hwy/ops
  describe libhwy -lhwy -DHWY_STATIC_DEFINE
}
