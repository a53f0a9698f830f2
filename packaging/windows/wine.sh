#!/usr/bin/env bash
# Builds and tries the Windows installer on Debian, under Wine. Run it as root.
#
#   wine.sh                     build, then try
#   wine.sh build               build the installer and the zip, into dist/
#   wine.sh try                 install, use, upgrade and uninstall what is in dist/
#   wine.sh test [ARGUMENTS]    run the tests in Windows Python; the arguments go to pytest
#   wine.sh run COMMAND...      run a command beside Wine, such as `wine cmd`
#
# It needs debootstrap, micromamba and uv. Wine 10 comes from Debian 13, in a tree of its own.
# That tree and all else but dist/ go to build/wine, or to the folder that TABLEKEEP_WINE names.
set -euo pipefail

ROOT=$(realpath "$(dirname "$0")/../..")
WORK=$(realpath -m "${TABLEKEEP_WINE:-$ROOT/build/wine}")
DEBIAN=$WORK/debian

fail() {
    echo "$1" >&2
    exit 2
}

# Mounts and processes made in here end with the command, however it ends.
apart() { unshare --mount --pid --fork --kill-child "$@"; }

provide_wine() {
    [ -e "$DEBIAN/ready" ] && return
    rm -rf --one-file-system "$DEBIAN"
    apart debootstrap --variant=minbase trixie "$DEBIAN"
    # NSIS makes 32-bit installers, even for a 64-bit program.
    apart chroot "$DEBIAN" sh -ec '
        dpkg --add-architecture i386
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            wine wine64 wine32:i386 fonts-dejavu-core libfontconfig1 libfontconfig1:i386 \
            xvfb openbox xdotool imagemagick nsis osslsigncode openssl python3 procps unzip
        apt-get clean'
    touch "$DEBIAN/ready"
}

# A Windows Python with the checkout, and the locked packages of these dependency groups.
provide_python() {
    local python=$WORK/python-$1 locked
    shift
    local install=(
        uv pip install --quiet --no-deps --target "$python/Lib/site-packages"
        --python-platform x86_64-pc-windows-msvc --python-version 3.11
    )
    locked=$(uv export --quiet --project "$ROOT" --frozen --no-emit-project "$@")
    if [ ! -e "$python/locked.txt" ] || [ "$(cat "$python/locked.txt")" != "$locked" ]; then
        rm -rf "$python"
        micromamba create --yes --quiet --prefix "$python" --platform win-64 \
            --override-channels --channel conda-forge python=3.11
        rm -rf "${python:?}"/{bin,lib}  # Linux's layout: Wine would take `lib` for `Lib`
        "${install[@]}" --only-binary :all: --requirements - <<<"$locked"
        echo "$locked" >"$python/locked.txt"
    fi
    "${install[@]}" --reinstall-package tablekeep "$ROOT"
}

# Run a step of in_wine.sh in Debian 13, with no network.
enter() {
    local test_data=${TABLEKEEP_TEST_DATA:-$ROOT/../shared}
    mkdir -p "$DEBIAN"/{checkout,wine,shared}
    # shellcheck disable=SC2016  # the inner shell fills these in
    apart --net sh -ec '
        debian=$1 checkout=$2 work=$3 shared=$4
        shift 4
        mount -t proc proc "$debian/proc"
        mount --rbind /dev "$debian/dev"
        mount -t tmpfs tmpfs "$debian/tmp"
        mount --bind "$checkout" "$debian/checkout"
        mount --bind "$work" "$debian/wine"
        if [ -d "$shared" ]; then mount --bind -o ro "$shared" "$debian/shared"; fi
        exec chroot "$debian" env -i PATH=/usr/bin HOME=/tmp LANG=C.UTF-8 \
            WINDOWS_CERTIFICATE="$WINDOWS_CERTIFICATE" \
            WINDOWS_CERTIFICATE_PASSWORD="$WINDOWS_CERTIFICATE_PASSWORD" \
            WINDOWS_TIMESTAMP_URL="$WINDOWS_TIMESTAMP_URL" \
            bash /checkout/packaging/windows/in_wine.sh "$@"
    ' sh "$DEBIAN" "$ROOT" "$WORK" "$test_data" "$@"
}

step=${1:-all}
[[ $step =~ ^(all|build|try|test|run)$ ]] || fail "$(sed -n '2,11s/^# \?//p' "$0")"
[ "$(id -u)" = 0 ] || fail "This makes a Debian tree and enters it, so it must run as root."
for tool in debootstrap micromamba uv; do
    command -v $tool >/dev/null || fail "$tool is needed, and is not on the PATH."
done

mkdir -p "$WORK"
provide_wine
case $step in
    all | build) provide_python build --no-dev --group package ;;
    test) provide_python test --group package ;;
esac
if [ "$step" = all ]; then
    enter build
    enter try
else
    enter "$@"
fi
