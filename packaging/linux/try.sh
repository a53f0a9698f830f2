#!/usr/bin/env bash
# Tries the .deb and the tarball in dist/ as a player gets them: in a bare Debian with no Python
# and no network. Run it as root, after `python3 run.py package`.
#
#   try.sh [SUITE]    the Debian release to try; bookworm unless one is named
#
# The tree and the screenshots go to build/try/SUITE.
set -euo pipefail

ROOT=$(realpath "$(dirname "$0")/../..")
SUITE=${1:-bookworm}
export ROOT WORK=$ROOT/build/try/$SUITE
TOOLS=(debootstrap appstreamcli desktop-file-validate Xvfb openbox xdotool convert pgrep)
PACKAGES="debootstrap appstream desktop-file-utils xvfb openbox xdotool imagemagick procps"
# What every desktop has for turning a double click into a command.
export DESKTOP="desktop-file-utils libglib2.0-bin shared-mime-info"

stop() {
    echo "$1" >&2
    exit 2
}

((EUID == 0)) || stop "Only root can make a Debian tree and enter it."
hash "${TOOLS[@]}" || stop "Install them with: apt-get install $PACKAGES"
compgen -G "$ROOT/dist/*.deb" >/dev/null || stop "dist/ has no .deb. Run: python3 run.py package"

# Whatever is mounted or started in here ends with the command.
alone=(unshare --mount --pid --fork --kill-child --mount-proc)

mkdir -p "$WORK"
if [ ! -d "$WORK/bare" ]; then
    rm -rf --one-file-system "$WORK/tree"
    "${alone[@]}" debootstrap --variant=minbase "$SUITE" "$WORK/tree" >"$WORK/debootstrap.log"
    mv "$WORK/tree" "$WORK/bare"
fi
rm -rf --one-file-system "$WORK/tree" "$WORK/pictures"
cp -a "$WORK/bare" "$WORK/tree"
cp -r "$ROOT/dist" "$WORK/tree/srv/"

echo "== Fetching what the package depends on, while there is a network"
"${alone[@]}" chroot "$WORK/tree" sh -ec "
    apt-get update
    apt-get install --yes --no-install-recommends --download-only /srv/dist/*.deb $DESKTOP
" >"$WORK/apt.log" 2>&1 || stop "$(tail "$WORK/apt.log")"

"${alone[@]}" --net bash "$ROOT/packaging/linux/offline.sh"
echo "The screenshots are in $WORK/pictures."
