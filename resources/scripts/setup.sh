# shellcheck shell=bash
# Shared by the project's commands: finding the tools and libraries, and building. It must suit macOS's bash 3.2.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/queenscope

# shellcheck source=resources/scripts/apt.sh
source "$root/resources/scripts/apt.sh"
# shellcheck source=resources/scripts/conda.sh
source "$root/resources/scripts/conda.sh"

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 2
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

# system_has_all programs|tests: whether CMake finds what it needs, however that was installed.
system_has_all() {
    local tools=(cmake) tests=OFF tool trial status=0
    [[ $1 == programs ]] || tools+=(python3 ruby java) tests=ON
    for tool in "${tools[@]}"; do
        command -v "$tool" >/dev/null || return 1
    done
    trial=$(mktemp -d)
    cmake -S "$root" -B "$trial" -DQUEENSCOPE_TESTS=$tests >/dev/null 2>&1 || status=1
    rm -rf "$trial"
    return $status
}

# provide programs|tests: readies the tools and libraries for build/. They are the system's if they will do, and else
# conda-forge's. A build/ that was made with conda-forge's stays with them.
provide() {
    local debian=("${program_packages[@]}") conda=("${conda_program_packages[@]}") environment=$cache/conda
    if [[ $1 == tests ]]; then
        debian=("${test_packages[@]}") conda=("${conda_test_packages[@]}")
    elif [[ -f $root/build/Makefile && ! -f $root/build/uses-conda ]]; then
        return 0
    fi
    if [[ ! -f $root/build/uses-conda ]]; then
        if install_with_apt "${debian[@]}" || system_has_all "$1"; then
            return 0
        fi
        say "$apt_obstacle"
        if [[ -z $(conda_tool) ]]; then
            say "Either install micromamba or conda, which need no root, and run this again;"
            say "or install a C++20 compiler, CMake 3.22, Qt 6.4 and the rest. Debian 12 calls them:"
            fail "  ${debian[*]}"
        fi
        say "Using conda-forge's packages, in $environment"
        # CMake keeps to the compiler and libraries that it first found.
        rm -rf "$root/build/CMakeCache.txt" "$root/build/CMakeFiles" "$root/build/Makefile"
    fi
    use_conda "$environment" "${conda[@]}"
    mkdir -p "$root/build" && touch "$root/build/uses-conda"
}
