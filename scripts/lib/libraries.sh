# shellcheck shell=bash disable=SC2154
# Compiles libraries from Debian's source packages for another system, once, into a cache outside the checkout.
# recipes.sh says how each is built. Source setup.sh first.

# shellcheck source=scripts/lib/recipes.sh
source "$root/scripts/lib/recipes.sh"

cache=${WINGMATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wingmate}

# libraries SYSTEM NAME...: builds those that are not cached yet, in this order, with cmake/SYSTEM.cmake.
# Sets `prefix`, where they are installed, and `cross`, the CMake options that build against them.
# A library is built again when its recipe or the toolchain file changes.
libraries() {
  system=$1
  prefix=$cache/$system
  cross=(--toolchain "$root/cmake/$system.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
  local name digest lock
  mkdir -p "$prefix"/{built,include,lib/pkgconfig,licences}
  exec {lock}>"$prefix/lock"
  flock "$lock"
  for name in "${@:2}"; do
    digest=$({ declare -f "recipe_$name" && grep -v '^#' "$root/cmake/$system.cmake"; } | sha256sum)
    [[ ! -f $prefix/built/$name || $(<"$prefix/built/$name") != "$digest" ]] || continue
    follow_recipe "$name"
    echo "$digest" >"$prefix/built/$name"
  done
  exec {lock}>&-
  rm -rf "$prefix/work"
} >&2

follow_recipe() {
  local log=$prefix/work/$1.log
  echo "Building $1 for $system"
  rm -rf "$prefix/work/$1"
  mkdir -p "$prefix/work/$1"
  # As the condition of an `if`, the recipe would run on after a command that failed.
  (cd "$prefix/work/$1" && "recipe_$1") >"$log" 2>&1 &
  wait $! && return
  tail -n 30 "$log"
  echo "$1 could not be built. The whole log is $log"
  exit 1
}

# apt_source ARGUMENT...: apt-get, with lists of its own, so that it needs no root and changes nothing.
apt_source() {
  apt-get -qq -o Acquire::Retries=3 -o Dir::Etc::sourcelist="$prefix/work/sources.list" -o Dir::Etc::sourceparts=- \
    -o Dir::State::lists="$prefix/work/lists" -o Dir::Cache="$prefix/work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
  local mirror release
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  for release in bookworm trixie; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
      "${mirror:-http://deb.debian.org/debian} $release main"
  done >"$prefix/work/sources.list"
  mkdir -p "$prefix"/work/{apt,lists/partial}
  apt_source update
}

# What follows is for recipes.

# unpack PACKAGE [RELEASE]: fetches a source package, patched as Debian patches it, and goes into its folder.
unpack() {
  compgen -G "$prefix/work/lists/*_Sources*" || list_sources
  apt_source source --only-source --download-only "$1/${2:-bookworm}"
  dpkg-source --no-copy --extract "$1"_*.dsc "$1"
  cd "$1" || exit
  cp debian/copyright "$prefix/licences/$1.txt"
}

# with_cmake FOLDER [OPTION...]
with_cmake() {
  cmake -S "$1" -B built -G Ninja "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
  cmake --build built --parallel "$(nproc)" --target install
}

# plainly NAME SOURCES INCLUDES [DEFINITION...]: makes libNAME.a of these files. Spaces separate each list.
plainly() {
  local definitions="${*:4}"
  with_cmake "$root/cmake/plain_library" -DNAME="$1" -DFOLDER="$PWD" -DSOURCES="${2//[[:space:]]/;}" \
    -DINCLUDES="${3// /;}" -DDEFINITIONS="${definitions// /;}"
}

# headers FOLDER FILE...: installs them in that folder of include/.
headers() {
  mkdir -p "$prefix/include/$1"
  cp -r "${@:2}" "$prefix/include/$1"
}

# describe MODULE LIBS [CFLAGS]: tells pkg-config of a library whose own build does not.
describe() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Libs: -L$prefix/lib $2" \
    "Cflags: -I$prefix/include ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# as_installed PACKAGE: takes a header-only library, and what CMake knows of it, from this machine.
as_installed() {
  dpkg-query --listfiles "$1" | sed -nE 's,^/usr/((include|lib/cmake|share/cmake)/.*\..*),\1,p' |
    tar -C /usr --no-recursion -cT - | tar -C "$prefix" -x
  cp "/usr/share/doc/$1/copyright" "$prefix/licences/${1%-dev}.txt"
}
