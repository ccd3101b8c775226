# shellcheck shell=bash
# What the scripts share: installing packages and building. All its output goes to standard error.

root=$(dirname "$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")")

# need GROUP...: installs what is missing of these groups in scripts/lib/packages.txt.
need() {
  local groups packages missing=() as_root=()
  groups=$(IFS='|' && echo "$*")
  mapfile -t packages < <(awk -v groups="^($groups)$" '$1 ~ groups { print $2 }' "$root/scripts/lib/packages.txt")
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    "$root/scripts/lib/name-missing" / "${packages[@]}"
    return
  fi
  mapfile -t missing < <(printf '%s\n' "${packages[@]}" | grep -vxFf <(
    dpkg-query -W -f '${db:Status-Status} ${Package}\n' | awk '$1 == "installed" { print $2 }'))
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo here. Install those as root, and run this again."; exit 1; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# need_routers: what tests/e2e/router_lab.sh runs. Only root can use it, so nothing is installed for others.
need_routers() {
  ((EUID == 0)) || return 0
  # Debian would start a new coturn as a service that is open to the world.
  if [[ -d /run/systemd/system ]] && ! command -v turnserver >/dev/null; then systemctl mask coturn.service; fi
  need routers
} >&2

# configure FOLDER [CMAKE_OPTION...]: each source folder compiles as one file, which is several times faster.
configure() {
  local folder=$root/$1 generator=()
  shift
  [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON "$@"
} >&2

# build FOLDER [TARGET...]
build() {
  local folder=$root/$1
  shift
  cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}"
} >&2
