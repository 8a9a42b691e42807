# shellcheck shell=bash
# Packages from Debian or Ubuntu. setup.sh sources this.

program_packages=(g++ cmake make qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland qt6-l10n-tools
    qt6-translations-l10n libgl-dev libgif-dev libhwy-dev libtbb-dev libcli11-dev libzip-dev zlib1g-dev
    fonts-inter fonts-dejavu-core)
# shellcheck disable=SC2034 # the scripts that source this one use it
test_packages=("${program_packages[@]}" librapidcheck-dev python3 ruby default-jdk-headless gdb)

# Whether apt could install these, with a Qt that is new enough. It needs no root, so if the system's package lists
# say no, it asks again with fresh lists of its own.
apt_offers() {
    local wanted=("${@/#qt6-base-dev/qt6-base-dev (>= 6.4)}") lists status=0
    apt-get --simulate satisfy "${wanted[@]}" >/dev/null 2>&1 && return
    lists=$(mktemp -d)
    local private=(-o "Dir::State::Lists=$lists" -o "Dir::Cache=$lists")
    apt-get "${private[@]}" update >/dev/null 2>&1 || true
    apt-get "${private[@]}" --simulate satisfy "${wanted[@]}" >/dev/null 2>&1 || status=1
    rm -rf "$lists"
    return $status
}

# Whether this user is root or may use sudo, found out without asking for a password.
may_become_root() {
    local answer
    [[ $(id -u) == 0 ]] || answer=$(LC_ALL=C sudo -n -v 2>&1) || [[ $answer =~ (password|authentication)\ is\ required ]]
}

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing, or fails with the reason in $apt_obstacle.
install_with_apt() {
    apt_obstacle="This system lacks something that the build needs, and has no apt to install it with."
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 1
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    apt_obstacle="Installing these needs root, which you do not have: ${missing[*]}"
    may_become_root || return 1
    apt_obstacle="This system's packages are too old or out of reach: apt cannot supply all of ${missing[*]}"
    apt_offers "${missing[@]}" || return 1
    say "Installing missing packages with apt-get: ${missing[*]}"
    apt_obstacle="The packages were not installed."
    as_root true || return 1
    as_root apt-get update -qq >&2 || say "Could not refresh every package list; trying with what is there."
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# For the developers' commands, which run on Debian alone.
need_packages() {
    install_with_apt "$@" || fail "$apt_obstacle"
}
