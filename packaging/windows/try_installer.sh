# shellcheck shell=bash
# A player's whole time with what is in dist/, on a Windows that has never seen Python.
# in_wine.sh reads this, and has the screen ready.

source packaging/checks.sh

export WINEPREFIX=/wine/fresh-prefix
PICTURES=/wine/pictures
C=$WINEPREFIX/drive_c
APP=$C/users/root/AppData/Local/Programs/Tablekeep
DATA=$C/users/root/AppData/Local/Tablekeep
SHORTCUT="$C/users/root/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tablekeep.lnk"
GAMES="$C/Zoë’s Spiele & Ćwiczenia"
VERSION=$(version)
SETUP=/checkout/dist/Tablekeep-$VERSION-windows-x64-setup.exe
PORTABLE=${SETUP%setup.exe}portable.zip

ends_with() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1))
}

cli() { true | wine "$1/tablekeep-cli.exe" "${@:2}" 2>&1 | cat; }
prints() { cli "$APP" "${@:2}" | grep -F "$1" >/dev/null; }
# NSIS takes the rest of the line for /D, and no quotes, which Wine would put round a space.
# shellcheck disable=SC2046
install_in() { wine "$SETUP" /S /D=$(winepath -w "$1"); }
uninstall_from() {
    wine "$1/Uninstall Tablekeep.exe" /S  # which starts a copy of itself, and returns at once
    soon not pgrep -f 'Un(_.)?\.exe' >/dev/null
}
double_click() { wine start "$(winepath -w "$1")"; }

windows() { xdotool search --onlyvisible --name "$1" 2>/dev/null; }
shows() { windows "^$1\$" >/dev/null; }
processes() { pgrep --count --ignore-case '^tablekeep'; }
close_window() {
    xdotool windowactivate --sync "$(windows 'Tablekeep$')" key alt+F4
    soon not processes >/dev/null
}
picture() {
    sleep 3  # the title comes before the first paint
    import -window root "$PICTURES/$1.png"
}

registry_names_us() { wine reg query 'HKCU\Software' /s | grep -ai tablekeep >/dev/null; }
is_listed_as() {
    wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablekeep' \
        /v DisplayVersion | grep -aF " $1" >/dev/null
}
contents() { (cd "$1" && find . -type f -exec sha256sum {} + | sort && find . -type d | sort); }
holds() { [ "$(contents "$1")" = "$2" ]; }
saved_moves() { cat "$DATA"/saves/clans-*.tablekeep 2>/dev/null | grep -c ' move ' || true; }
has_saved() { (($(saved_moves) >= $1)); }

rm -rf "$WINEPREFIX" "$PICTURES"
mkdir "$PICTURES"
start_wine
mkdir "$GAMES" /tmp/older
cp tests/fixtures/format-1/{*.tablekeep,plays.csv} "$GAMES"

echo "== Installing"
expect "the installer runs silently" wine "$SETUP" /S
expect "Installed apps has its version" is_listed_as "$VERSION"
expect "the Start menu has it" [ -f "$SHORTCUT" ]
for file in "$SETUP" "$PORTABLE"; do
    bytes=$(stat --format %s "$file")
    expect "${file##*/} is $bytes bytes, of 60 MB at most" [ "$bytes" -le 60000000 ]
done
mib=$(du --summarize --apparent-size -m "$APP" | cut -f1)
expect "it takes $mib MiB, of 180 at most" [ "$mib" -le 180 ]
fresh_app=$(contents "$APP")

echo "== Commands"
expect "the self-test passes" cli "$APP" self-test
expect "the windowed program passes it too, with nowhere to print" \
    wine start /wait "$(winepath -w "$APP/Tablekeep.exe")" self-test
expect "accents come through a pipe" prints "Zoë’s Spiele & Ćwiczenia" \
    replay "$(winepath -w "$GAMES")\\*.tablekeep"
expect "bots play in two processes" cli "$APP" simulate clans --seats random,random --games 2 \
    --jobs 2 --save-dir 'C:\simulated'
for game in terra-mystica clans circadia; do
    expect "$game is drawn as a picture" \
        cli "$APP" picture "$(winepath -w "$GAMES/$game.tablekeep")" 'C:\table.png'
done
expect "plays come into the history" cli "$APP" history import "$(winepath -w "$GAMES/plays.csv")"

echo "== The window"
# Windows merges a user's file types into the machine's. Wine does not, so we copy them over.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
double_click "$SHORTCUT"
expect "the Start menu opens the home screen" soon shows Tablekeep
picture home
close_window
for title in "Terra Mystica" Clans Circadia; do
    game=$(tr 'A-Z ' a-z- <<<"$title")
    double_click "$GAMES/$game.tablekeep"
    expect "a double click opens $title" soon shows "$title – Tablekeep"
    picture "$game"
    close_window
done

# A game between bots, cut back to its first move.
sed -e '/^finished:/d' -e '/^moves:/{n;q}' "$C"/simulated/*1.tablekeep >"$GAMES/bots.tablekeep"
moves=$(saved_moves)
double_click "$GAMES/bots.tablekeep"
expect "bots move, and the game is saved" soon has_saved $((moves + 4))
expect "they think in a second process" [ "$(processes)" = 2 ]
expect "which opens no second window" [ "$(windows '[Tt]ablekeep' | wc -l)" = 1 ]

echo "== While it runs"
expect "the installer stops with status 3" ends_with 3 wine "$SETUP" /S
uninstall_from "$APP"
expect "neither it nor the uninstaller has touched a file" holds "$APP" "$fresh_app"
expect "closing the window ends the bots' process" close_window
expect "no fault was logged" [ ! -e "$DATA/tablekeep.log" ]
data=$(contents "$DATA")

echo "== Upgrading"
mkdir -p /tmp/older/app/_internal/{tablekeep_resources,gone}
cp "$APP"/[Tt]ablekeep*.exe /tmp/older/app
touch /tmp/older/app/_internal/{gone/stale.dll,tablekeep_resources/stale.yaml}
make_installers /tmp/older/app /tmp/older 0.0.1
wine /tmp/older/*-setup.exe /S
expect "an older version is in place" is_listed_as 0.0.1
expect "with a file that this one lacks" [ -f "$APP/_internal/gone/stale.dll" ]
expect "the installer runs over it" wine "$SETUP" /S
expect "the files are those of a fresh installation" holds "$APP" "$fresh_app"
expect "Installed apps has the new version" is_listed_as "$VERSION"
expect "the history still has its plays" prints "Café; upstairs" history export --to csv

echo "== Uninstalling"
expect "the uninstaller runs silently" uninstall_from "$APP"
expect "the program is gone" [ ! -e "$APP" ]
expect "the Start menu entry is gone" [ ! -e "$SHORTCUT" ]
expect "the registry is clean" not registry_names_us
expect "the games and the history are as they were" holds "$DATA" "$data"

echo "== Other folders"
for folder in "$DATA" "$DATA/saves" "${DATA%/*}"; do
    expect "${folder#"$C/"} is refused with status 4" ends_with 4 install_in "$folder"
done
mkdir -p "$C/Other/_internal"
touch "$C/Other/_internal/base_library.zip"
expect "so is another program's folder" ends_with 4 install_in "$C/Other"
expect "so is too long a path" ends_with 4 install_in "$C/$(printf 'x%.0s' {1..230})"
mkdir "$GAMES/_internal"
echo mine >"$GAMES/_internal/notes.txt"
games=$(contents "$GAMES")
expect "it installs among other files, in a path with accents" install_in "$GAMES"
expect "the self-test passes there" cli "$GAMES" self-test
uninstall_from "$GAMES"
expect "uninstalling leaves just those files" holds "$GAMES" "$games"
unzip -q "$PORTABLE" -d "$GAMES"
expect "the portable zip passes the self-test" cli "$GAMES/Tablekeep" self-test
expect "the games and the history are still as they were" holds "$DATA" "$data"
