# shellcheck shell=bash
# The part of try.sh that has no network. The screen and the mouse are outside the Debian tree.
set -euo pipefail
shopt -s nullglob

TREE=$WORK/tree
PICTURES=$WORK/pictures
GAMES="/home/zoe/Zoë’s Spiele & Übungen"
DATA=$TREE/home/zoe/.local/share/Tablekeep
export DISPLAY=:74 LC_ALL=C.UTF-8
# shellcheck source=packaging/checks.sh
source "$ROOT/packaging/checks.sh"

CLEAN=(env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8)
as_root() { chroot "$TREE" "${CLEAN[@]}" DEBIAN_FRONTEND=noninteractive "$@"; }
as_player() { chroot --userspec zoe:zoe "$TREE" "${CLEAN[@]}" HOME=/home/zoe DISPLAY=$DISPLAY "$@"; }
apt() { as_root apt-get --yes --no-install-recommends "$@" >>"$WORK/apt.log" 2>&1; }
quietly() { "$@" >/dev/null; }
prints() { "${@:2}" | quietly grep -F "$1"; }

windows() { xdotool search --onlyvisible --name "$1"; }
shows() { quietly windows "^$1\$"; }
is_running() { quietly pgrep --runstates D,R,S --exact tablekeep; }
close_window() {
    xdotool windowactivate --sync "$(windows 'Tablekeep$')" key alt+F4
    soon not is_running
}
picture() {
    sleep 2
    import -window root "$PICTURES/$1.png"
}

# Each screen's main buttons are gold. This points at the leftmost, wherever it is.
point_at_gold_button() {
    local x y
    read -r x y < <(
        convert x:root -fill black +opaque '#f0c25a' -fill white -opaque '#f0c25a' \
            -define connected-components:verbose=true -connected-components 4 null: |
            awk 'NR > 1 && $4 > 2000 && $5 !~ /\(0[,)]/ { sub(",", " ", $3); print $3 }' |
            sort -n | sed -n 1p
    ) && xdotool mousemove "${x%.*}" "${y%.*}"
}

has_moves() { prints '  - ' grep -A1 '^moves:' /dev/null "$DATA"/saves/*.tablekeep; }
user_files() { (cd "$DATA" && find . -type f -exec sha256sum {} + | sort); }
system_files() {
    (cd "$TREE" && find etc opt usr var -path var/cache -prune -o -path var/log -prune -o -print | sort)
}
is_as_before() { diff <(echo "$1") <("$2"); }

mkdir -p "$PICTURES" /tmp/.X11-unix "$TREE/tmp/.X11-unix"
mount -t tmpfs tmpfs /tmp/.X11-unix
mount --bind /tmp/.X11-unix "$TREE/tmp/.X11-unix"
mount -t proc proc "$TREE/proc"
mount -t tmpfs tmpfs "$TREE/dev/shm"
Xvfb $DISPLAY -screen 0 1366x768x24 -nolock 2>/dev/null &
soon quietly xdotool getmouselocation 2>/dev/null
openbox >/dev/null 2>&1 &

as_root useradd --create-home zoe
as_player mkdir "$GAMES"
cp "$ROOT"/tests/fixtures/format-1/*.tablekeep "$TREE$GAMES"
deb=/srv/dist/$(basename "$TREE"/srv/dist/*.deb)
tarball=/srv/dist/$(basename "$TREE"/srv/dist/*.tar.xz)

echo "== With only what the package depends on"
expect "the checksums match" as_player sh -c 'cd /srv/dist && sha256sum --quiet --check SHA256SUMS'
expect "the package installs" apt install "$deb"
expect "there is no Python" [ -z "$(find "$TREE/usr/bin" -name 'python*')" ]
libraries=$(as_root LD_LIBRARY_PATH=/usr/lib/tablekeep/_internal \
    find /usr/lib/tablekeep -name '*.so*' ! -name '*gtk*' -exec ldd {} + 2>/dev/null)
expect "every library is found, but for the optional GTK" not grep "not found" <<<"$libraries"
expect "the self-test passes on X11" as_player QT_QPA_PLATFORM=xcb tablekeep self-test
expect "and with no display" as_player DISPLAY= tablekeep self-test
expect "the menu entry is valid" desktop-file-validate "$TREE/usr/share/applications/tablekeep.desktop"
expect "the AppStream data is valid" appstreamcli validate --no-net "$TREE"/usr/share/metainfo/*
apt purge tablekeep
tar --extract --file "$TREE$tarball" --directory "$TREE$GAMES"
expect "the tarball passes the self-test, in a path with accents" \
    as_player "$GAMES/$(basename "$TREE$GAMES"/tablekeep-*)/tablekeep" self-test

echo "== On a desktop"
# shellcheck disable=SC2086  # a list of packages
apt install $DESKTOP
system=$(system_files)
apt install "$deb"
as_player gio launch /usr/share/applications/tablekeep.desktop
expect "the menu entry opens the home screen" soon shows Tablekeep
picture home
expect "the first game has a button to play" soon point_at_gold_button
xdotool click 1 sleep 2
expect "the next screen has a button to start" soon point_at_gold_button
# The list above that button names the start player, and its last seat is a bot's.
xdotool mousemove_relative -- 120 -58 click 1 sleep 1 key End Return sleep 1
picture new-game
point_at_gold_button
xdotool click 1
expect "a game starts" soon shows "Terra Mystica – Tablekeep"
expect "a bot moves, and the game is saved" soon has_moves
picture bots
expect "it thinks in a process of its own" quietly pgrep --full 'tablekeep --multiprocessing-fork'
expect "which opens no window" [ "$(windows '[Tt]ablekeep' | wc -l)" = 1 ]
expect "closing the window ends every process" close_window

as_player gio open "$GAMES/circadia.tablekeep"
expect "a double click opens a save, from a path with accents" soon shows "Circadia – Tablekeep"
picture double-click
close_window
printf 'date,game,player,score\n2025-03-01,Clans,Zoë,41\n' >"$TREE$GAMES/plays.csv"
expect "a play goes into the history" as_player tablekeep history import "$GAMES/plays.csv"
expect "no fault was logged" [ ! -e "$DATA/tablekeep.log" ]
data=$(user_files)

echo "== Upgrading"
as_root sh -ec "
    dpkg-deb --raw-extract $deb /tmp/later
    sed -i 's/^Version: .*/&+1/' /tmp/later/DEBIAN/control
    dpkg-deb -Znone --build /tmp/later /tmp/later.deb >/dev/null"
expect "a later version installs over it" apt install /tmp/later.deb
expect "and is in place" prints +1 as_root dpkg-query --show tablekeep
expect "the games and the history are untouched" is_as_before "$data" user_files
expect "it reads the history" prints Zoë as_player tablekeep history export --to csv
saves=("$DATA"/saves/*.tablekeep)
expect "and the saved game" quietly as_player tablekeep replay "${saves[0]#"$TREE"}"
data=$(user_files)

echo "== Removing"
expect "the package is removed" apt purge tablekeep
expect "the games and the history are untouched" is_as_before "$data" user_files
expect "the system has the files that it had before" is_as_before "$system" system_files
expect "and none of its lists names Tablekeep" not grep -rli tablekeep "$TREE"/{etc,usr/share}
