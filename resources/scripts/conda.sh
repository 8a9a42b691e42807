# shellcheck shell=bash
# Packages from conda-forge, which need no root and exist for macOS too. setup.sh sources this.

conda_program_packages=(cxx-compiler cmake make "qt6-main>=6.4" libhwy tbb-devel giflib cli11 libzip zlib)
[[ $OSTYPE != linux* ]] || conda_program_packages+=(binutils libgl-devel)
# shellcheck disable=SC2034 # the scripts that source this one use it
conda_test_packages=("${conda_program_packages[@]}" rapidcheck python ruby openjdk)
[[ $OSTYPE != linux* ]] || conda_test_packages+=(c-compiler gdb)

# Prints nothing if there is none. Where they are shell functions, only their variables reach a script.
conda_tool() {
    local tool
    for tool in micromamba "${MAMBA_EXE:-mamba}" "${CONDA_EXE:-conda}"; do
        command -v "$tool" && return
    done
    return 0
}

# use_conda FOLDER PACKAGE...: makes that environment or adds to it, and activates it.
use_conda() {
    local environment=$1 package missing=() verb=install tool script
    shift
    for package in "$@"; do
        compgen -G "$environment/conda-meta/${package%%>*}-[0-9]*.json" >/dev/null || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        tool=$(conda_tool)
        [[ -n $tool ]] || fail "This needs micromamba or conda, to install: ${missing[*]}"
        say "Installing with ${tool##*/}: ${missing[*]}"
        [[ -d $environment/conda-meta ]] || verb=create
        "$tool" $verb --yes --quiet --prefix "$environment" --override-channels --channel conda-forge "$@" >&2
    fi
    # This is what each tool's own activation does. The packages' scripts expect a lenient shell.
    export CONDA_PREFIX=$environment PATH=$environment/bin:$PATH CMAKE_PREFIX_PATH=$environment
    set +eu
    for script in "$environment"/etc/conda/activate.d/*.sh; do
        # shellcheck disable=SC1090
        source "$script" >/dev/null
    done
    set -eu
}
