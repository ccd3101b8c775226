# shellcheck shell=bash disable=SC2154
# How each library is built for another system, with every part off that the game does not use.
# A recipe starts in an empty folder, and libraries.sh has its commands, `prefix` and `system`.

# on SYSTEM WORD...: the words, when building for that system.
on() { [[ $system != "$1" ]] || echo "${@:2}"; }

recipe_cli11() { as_installed libcli11-dev; }
recipe_expected() { as_installed libexpected-dev; }
recipe_json() { as_installed nlohmann-json3-dev; }
recipe_toml() { as_installed libtomlplusplus-dev; }

# Too large to copy.
recipe_boost() {
  ln -sfn /usr/include/boost "$prefix/include/boost"
  cp "/usr/share/doc/$(dpkg-query --search /usr/include/boost/beast.hpp | cut -d: -f1)/copyright" \
    "$prefix/licences/boost.txt"
}

# Its own CMake files are for this machine's architecture.
recipe_cereal() {
  as_installed libcereal-dev
  mkdir -p "$prefix/lib/cmake/cereal"
  printf '%s\n' "add_library(cereal::cereal INTERFACE IMPORTED)" \
    "target_include_directories(cereal::cereal INTERFACE \"$prefix/include\")" \
    >"$prefix/lib/cmake/cereal/cerealConfig.cmake"
}

recipe_fmt() {
  unpack fmtlib
  with_cmake . -DFMT_{DOC,OS,TEST}=OFF
}

recipe_xxhash() {
  unpack xxhash
  plainly xxhash xxhash.c .
  headers . xxhash.h
  describe libxxhash -lxxhash
}

recipe_utf8proc() {
  unpack utf8proc
  plainly utf8proc utf8proc.c . UTF8PROC_STATIC
  headers . utf8proc.h
  describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

recipe_pugixml() {
  unpack pugixml
  with_cmake . -DPUGIXML_NO_XPATH=ON
}

recipe_highway() {
  unpack highway
  with_cmake . -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

recipe_zstd() {
  unpack libzstd
  plainly zstd "$(echo lib/{common,compress,decompress}/*.c)" lib ZSTD_DISABLE_ASM ZSTD_TRACE=0
  headers . lib/zstd{,_errors}.h
  describe libzstd -lzstd
}

# Only the portable code, which is fast enough for datagrams, and needs no configuring.
recipe_sodium() {
  unpack libsodium
  cp builds/msvc/version.h src/libsodium/include/sodium
  cd src/libsodium || exit
  plainly sodium "$(find . -name '*.c')" include/sodium CONFIGURED SODIUM_STATIC NATIVE_LITTLE_ENDIAN \
    HAVE_INLINE_ASM "$(on windows HAVE_TI_MODE)"
  headers . include/sodium{,.h}
  describe libsodium -lsodium -DSODIUM_STATIC
}

# Without its socket files, since the transport gives it a socket. Not every mirror has Debian 12's source.
recipe_enet() {
  unpack enet trixie
  plainly enet "$(echo {callbacks,host,list,packet,peer,protocol}.c)" include
  headers . include/enet
  describe libenet "-lenet $(on windows -lws2_32)"
}

# Only what libpng needs.
recipe_zlib() {
  unpack zlib
  plainly z "$(echo {adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c)" .
  headers . zconf.h zlib.h
}

recipe_png() {
  unpack libpng1.6
  cp scripts/pnglibconf.h.prebuilt pnglibconf.h
  cp "$prefix"/include/{zconf,zlib}.h .
  plainly png "$(echo png{,error,get,mem,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c)" .
  headers . png{,conf,libconf}.h
  describe libpng "-lpng -lz"
}

# Its own build would try out the compiler to learn these types.
recipe_ogg() {
  unpack libogg
  sed -E 's/@INCLUDE_[A-Z_]*@/1/; s/@USIZE([0-9]+)@/uint\1_t/; s/@SIZE([0-9]+)@/int\1_t/' \
    include/ogg/config_types.h.in >include/ogg/config_types.h
  plainly ogg "$(echo src/{bitwise,framing}.c)" include
  headers ogg include/ogg/*.h
  describe ogg -logg
}

# Without the encoder.
recipe_vorbis() {
  unpack libvorbis
  cp -r "$prefix/include/ogg" include
  plainly vorbisfile "$(echo lib/{bitrate,block,codebook,envelope,floor0,floor1,info,lookup,lpc,lsp,mapping0}.c \
    lib/{mdct,psy,registry,res0,sharedbook,smallft,synthesis,vorbisfile,window}.c)" "include lib"
  headers vorbis include/vorbis/{codec,vorbisfile}.h
  describe vorbisfile "-lvorbisfile -logg"
}

recipe_physfs() {
  unpack libphysfs
  plainly physfs "$(echo src/physfs{,_archiver_{dir,zip},_byteorder,_platform_windows,_unicode}.c)" src \
    PHYSFS_DECL= PHYSFS_SUPPORTS_{7Z,GRP,HOG,ISO9660,MVL,QPAK,SLB,VDF,WAD}=0
  headers . src/physfs.h
  describe physfs -lphysfs -DPHYSFS_DECL=
}

recipe_miniupnpc() {
  unpack miniupnpc
  with_cmake . -DUPNPC_BUILD_{SAMPLE,SHARED,TESTS}=OFF
  describe miniupnpc "-lminiupnpc $(on windows -liphlpapi -lws2_32)" -DMINIUPNP_STATICLIB
}

recipe_natpmp() {
  unpack libnatpmp
  plainly natpmp "$(echo {getgateway,natpmp,wingettimeofday}.c)" . ENABLE_STRNATPMPERR STATICLIB
  # Its header would otherwise need both WIN32 and STATICLIB from whoever includes it.
  sed -i 's/^#ifdef WIN32/#ifdef _WIN32/; s/^#include "declspec.h"/#define LIBSPEC/' natpmp.h
  headers . natpmp.h
}

recipe_spdlog() {
  unpack spdlog
  with_cmake . -DSPDLOG_BUILD_EXAMPLE=OFF -DSPDLOG_FMT_EXTERNAL=ON -DCMAKE_UNITY_BUILD=ON
}

recipe_prometheus() {
  unpack prometheus-cpp
  with_cmake . -DENABLE_{COMPRESSION,PULL,PUSH,TESTING}=OFF
  describe prometheus-cpp-core -lprometheus-cpp-core
}

# Debian's source is SQLite's own tree, whose build makes the one file that is compiled here.
recipe_sqlite() {
  unpack sqlite3
  ./configure --disable-tcl
  make sqlite3.c
  plainly sqlite3 sqlite3.c . SQLITE_ENABLE_COLUMN_METADATA SQLITE_OMIT_LOAD_EXTENSION
  headers . sqlite3.h
}

recipe_sqlitecpp() {
  unpack sqlitecpp
  with_cmake . -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPCHECK,RUN_CPPLINT,USE_STACK_PROTECTION}=OFF \
    -DSQLITE_OMIT_LOAD_EXTENSION=ON
}

recipe_sdl() {
  local only_here
  read -ra only_here <<<"$(on windows -DSDL_{OPENGLES,VULKAN}=OFF)"
  unpack libsdl2
  with_cmake . -DSDL_{HAPTIC,LOCALE,POWER,SENSOR,SHARED,TEST}=OFF -DSDL2_DISABLE_SDL2MAIN=ON "${only_here[@]}"
  # The programs keep their own main, and choose for themselves whether they have a console.
  sed -i -E 's/ (-Dmain=SDL_main|-lSDL2main|-mwindows)//g; s/^Cflags:/& -DSDL_MAIN_HANDLED/' \
    "$prefix/lib/pkgconfig/sdl2.pc"
}

recipe_sdl_image() {
  unpack libsdl2-image
  with_cmake . -DSDL2IMAGE_{BMP,GIF,LBM,PCX,PNM,QOI,SAMPLES,TGA,VENDORED,XCF,XPM,XV}=OFF
  describe SDL2_image "-lSDL2_image $(sdl_libs)" "-I$prefix/include/SDL2"
}

recipe_sdl_mixer() {
  unpack libsdl2-mixer
  with_cmake . -DSDL2MIXER_{CMD,FLAC,MIDI,MOD,MP3,OPUS,SAMPLES,VENDORED}=OFF
  describe SDL2_mixer "-lSDL2_mixer $(sdl_libs)" "-I$prefix/include/SDL2 -DSDL_MAIN_HANDLED"
}

recipe_freetype() {
  unpack freetype
  # Its own copy of zlib would clash with the real one, and no font here is gzipped.
  sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' include/freetype/config/ftoption.h
  with_cmake . -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG,ZLIB}=ON
}

recipe_harfbuzz() {
  unpack harfbuzz
  cp -r "$prefix/include/freetype2" .
  plainly harfbuzz src/harfbuzz.cc freetype2 HAVE_FREETYPE HB_LEAN HB_NO_AAT
  headers harfbuzz src/hb{,-*}.h
  describe harfbuzz "-lharfbuzz -lfreetype" "-I$prefix/include/harfbuzz"
}

recipe_sdl_ttf() {
  unpack libsdl2-ttf
  with_cmake . -DSDL2TTF_{SAMPLES,VENDORED}=OFF -DSDL2TTF_HARFBUZZ=ON
  describe SDL2_ttf "-lSDL2_ttf -lharfbuzz -lfreetype $(sdl_libs)" "-I$prefix/include/SDL2"
}

recipe_fribidi() {
  unpack fribidi
  plainly fribidi "$(echo lib/*.c)" lib DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC \
    HAVE_{STDLIB_H,STRINGIZE,STRINGS_H,STRING_H} STDC_HEADERS
  headers fribidi lib/fribidi*.h
  describe fribidi -lfribidi "-I$prefix/include/fribidi -DDONT_HAVE_FRIBIDI_CONFIG_H -DFRIBIDI_LIB_STATIC"
}

# These two are only for tests, so their licences do not ship.
recipe_googletest() {
  unpack googletest
  with_cmake .
  rm "$prefix/licences/googletest.txt"
}

recipe_rapidcheck() {
  unpack rapidcheck
  with_cmake . -DRC_INSTALL_ALL_EXTRAS=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
  rm "$prefix/licences/rapidcheck.txt"
}

sdl_libs() { PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --libs sdl2; }
