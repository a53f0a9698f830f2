#!/usr/bin/env bash
# The steps of wine.sh, which starts this in Debian 13 with /checkout, /wine and /shared mounted.
set -euo pipefail
cd /checkout

export DISPLAY=:75 WINEDEBUG=-all WINEPREFIX=/wine/prefix
# Wine would offer to download Mono and Gecko, and would copy our shortcuts to Linux's menus.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"

start_screen() {
    Xvfb $DISPLAY -screen 0 1366x768x24 -nolisten tcp 2>/dev/null &
    until xdotool getmouselocation >/dev/null 2>&1; do sleep 0.1; done
    openbox >/dev/null 2>&1 &
}

start_wine() {
    mkdir -p "$WINEPREFIX"
    wineboot >/dev/null 2>&1
    wineserver --wait
    # NumPy calls crealf, which Wine's C runtime lacks. Every Windows has Microsoft's.
    local runtimes=(/wine/python-*/ucrtbase.dll)
    cp --remove-destination "${runtimes[0]}" "$WINEPREFIX/drive_c/windows/system32/"
    wineserver --persistent
    wineboot >/dev/null 2>&1
}

# Windows Python takes no Linux file for a standard stream, so each is a pipe.
windows_python() {
    local home="Z:\\wine\\python-$1"
    shift
    true | WINEPATH="$home;$home\\Library\\bin" wine "$home\\python.exe" "$@" 2>&1 | cat
}

version() { PYTHONPATH=desktop python3 -c 'import tablekeep; print(tablekeep.__version__)'; }

# Takes the arguments of `installer.make`, which runs outside Wine since Debian's NSIS does.
make_installers() {
    PYTHONPATH=packaging python3 -c 'import sys, pathlib, windows.installer
windows.installer.make(*map(pathlib.Path, sys.argv[1:3]), sys.argv[3])' "$@"
}

step=$1
shift
start_screen
trap 'wineserver --kill || true' EXIT  # which writes the registry out
case $step in
    build)
        start_wine
        windows_python build packaging/build.py --freeze-only
        rm -rf dist
        mkdir dist
        make_installers build/frozen/Tablekeep dist "$(version)"
        (cd dist && sha256sum -- Tablekeep-* | tee SHA256SUMS)
        ;;
    try)
        # shellcheck source=packaging/windows/try_installer.sh
        source packaging/windows/try_installer.sh
        ;;
    test)
        start_wine
        if [ -n "$(ls /shared)" ]; then export TABLEKEEP_TEST_DATA='Z:\shared'; fi
        windows_python test -m pytest -p no:cacheprovider "$@"
        ;;
    run)
        start_wine
        "$@"
        ;;
esac
