# shellcheck shell=bash
# Shared by app/run, tests/run and .ci/run: installing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# shellcheck disable=SC2034 # the scripts that source this one use it
program_packages=(g++ cmake make qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libgif-dev libhwy-dev libtbb-dev
    libcli11-dev fonts-inter fonts-dejavu-core)

# shellcheck disable=SC2034
test_packages=("${program_packages[@]}" librapidcheck-dev python3 ruby default-jdk-headless)

say() { printf '%s\n' "$*" >&2; }

# Installs those of the named Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed for you. You need your system's equivalents of:"
        say "  $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing missing packages with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo. Have them installed, then run this again."
            exit 2
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || say "Could not refresh every package list; trying with what is there."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1
    shift
    cmake -S "$root" -B "$root/$folder" --log-level=WARNING "$@" >&2
}

# Configures build/, which app/run and tests/run share. Unless it was set up otherwise, it compiles quickly.
configure_usual() {
    [[ -f $root/build/CMakeCache.txt ]] || set -- -DQUEENSCOPE_QUICK=ON "$@"
    configure build "$@"
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$root/$folder" --parallel "$(cores)" ${1:+--target "$@"} >&2
}
