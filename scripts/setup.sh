#!/bin/sh
# Checks for Rust, and on Linux installs the system packages that are missing.
#   setup.sh rust      Rust alone
#   setup.sh run       and what the game needs to build and open its window
#   setup.sh test      and what the tests of the window and the server need
#   setup.sh dist      as for run, and Python to gather the licences
#   setup.sh python    Rust, and Python with its virtual environments
#   setup.sh web       Rust for WebAssembly, and Python
#   setup.sh web-test  Node.js and Chromium
set -eu

LEAST_RUST=1.95
WASM=wasm32-unknown-unknown

fail() {
    echo "error: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

check_rust() {
    if ! has cargo || ! version=$(rustc --version 2>/dev/null); then
        fail "Rust is not installed, or not on PATH. Get $LEAST_RUST or newer from https://rustup.rs"
    fi
    version=${version#rustc }
    version=${version%% *}
    minor=${version#*.}
    if [ "${version%%.*}" -le 1 ] && [ "${minor%%.*}" -lt "${LEAST_RUST#*.}" ]; then
        fail "Rust $version is too old: Ghostball needs $LEAST_RUST or newer. Try \`rustup update stable\`"
    fi
}

goal=${1:-}
case $goal in
rust | run | test | dist | python | web | web-test) ;;
*) fail "usage: setup.sh rust|run|test|dist|python|web|web-test" ;;
esac

check_rust
case $goal in
dist | web) has python3 || fail "Python 3 is not installed, or not on PATH. It gathers the licences" ;;
python) python3 -c 'import ensurepip' 2>/dev/null && exit 0 ;;
esac
if [ "$goal" = web ] && [ ! -d "$(rustc --print target-libdir --target $WASM)" ]; then
    has rustup && rustup target add $WASM ||
        fail "this Rust has no $WASM target. Add it with \`rustup target add $WASM\`, or from where Rust came"
fi
if [ "$goal" = web-test ]; then
    has npm || fail "Node.js is not installed, or not on PATH. Get 20 or newer from https://nodejs.org"
    has "${CHROMIUM:-chromium}" || fail "there is no \`chromium\` on PATH. Install it, or set CHROMIUM to it or to Chrome"
fi
if [ "$goal" = rust ] || [ "${goal%-test}" = web ] || [ "$(uname -s)" != Linux ]; then
    exit 0
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo

if has apt-get; then
    packages="gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
        libxkbcommon-x11-0 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers"
    for_tests="xvfb xdotool x11-apps postgresql" for_python=python3-venv
    is_installed() {
        # Newer releases supply the pkg-config command from a package of another name.
        [ "$1" = pkg-config ] && has pkg-config && return
        dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
    }
    install_packages() {
        # One unreachable source fails the update, though the others may have all that is needed.
        $as_root apt-get update || true
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
    }
elif has dnf; then
    packages="gcc pkgconf-pkg-config alsa-lib-devel systemd-devel wayland-devel libxkbcommon-devel
        libxkbcommon-x11 libXcursor libXi vulkan-loader mesa-vulkan-drivers"
    for_tests="xorg-x11-server-Xvfb xdotool xwd postgresql-server" for_python=python3
    is_installed() { rpm -q --whatprovides "$1" >/dev/null 2>&1; }
    install_packages() { $as_root dnf install -y "$@"; }
elif has pacman; then
    packages="gcc pkgconf alsa-lib systemd-libs wayland libxkbcommon
        libxkbcommon-x11 libxcursor libxi vulkan-icd-loader vulkan-swrast"
    for_tests="xorg-server-xvfb xdotool xorg-xwd postgresql" for_python=python
    is_installed() { pacman -T "$1" >/dev/null 2>&1; }
    install_packages() { $as_root pacman -S --needed --noconfirm "$@"; }
else
    echo "There is no apt, dnf or pacman here, so system packages were not checked. The build needs pkg-config" >&2
    echo "and the headers of ALSA, udev, Wayland and xkbcommon; the tests need Xvfb, xdotool, xwd and PostgreSQL." >&2
    exit 0
fi

[ "$goal" != python ] || packages=$for_python
[ "$goal" != test ] || packages="$packages $for_tests"
set --
for package in $packages; do
    is_installed "$package" || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

if [ -n "$as_root" ] && ! has sudo; then
    fail "there is no sudo. As root, install these packages and try again: $*"
fi
echo "Installing the missing system packages${as_root:+ with sudo}: $*" >&2
install_packages "$@" || fail "could not install these packages: $*"
