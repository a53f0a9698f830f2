"""Whole games and whole score sheets in the real window, from the home screen, by keys alone."""

from random import Random

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from tablekeep.games.clans.game import GAME as CLANS
from tablekeep.games.clans.terms import one_by_one
from tablekeep.loading import load_game
from tests.games.clans.positions import dealt, play_at_random
from tests.ui.typist import TableTypist, Typist
from tests.whole_games.by_mouse import OFFSCREEN

pytestmark = OFFSCREEN


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """So that a game is as long on one run as on the next."""
    for module in (
        "tablekeep.core.match",
        "tablekeep_ui.shell.new_game",
        "tablekeep_ui.games.terra_mystica.pad.clerk",
    ):
        monkeypatch.setattr(f"{module}.Random", lambda: Random(1))


def sit_down(player, title):
    """Two people play, so that the screen has to be handed over."""
    keys = Typist(player.window)
    keys.choose(f"Play {title}")
    while len(player.all(QLineEdit, "Name")) > 2:
        keys.choose("Remove this player")
    for picker in player.all(QComboBox):
        if "bot" in picker.currentText():
            while not picker.hasFocus():
                keys.press("Tab")
            keys.press("Home")
    keys.choose("Start game")
    at_table = TableTypist(player.window.table.view)
    assert len(at_table.session.people) == len(at_table.match.seats) > 1
    at_table.session.least_guard_ms = 0  # these fingers are quicker than any slip
    at_table.press("Tab")
    return at_table


def play_to_the_end(player, keys, decide):
    rng = Random(1)
    for _ in range(2000):
        if keys.match.is_over:
            break
        assert keys.on
        decide(keys, rng)
    assert keys.on.endswith(("wins!", "share the win!"))
    keys.press("Return")  # one too many does nothing
    keys.go_to("Total: ", "Down")
    totals = zip(keys.match.names, keys.match.game.scores(keys.match.state), strict=True)
    assert keys.on == "Total: " + ", ".join(f"{name} {score}" for name, score in totals)
    assert load_game(player.window.table.save_path).state == keys.match.state
    keys.go_to("Home")
    keys.press("Return")
    assert player.window.table is None


def terra_mystica(keys, rng):
    position = keys.match.position
    if keys.scene.focus.stop.is_button and not keys.scene.focus.stop.touch.subject:
        keys.press("Return")
    elif "Pass…" in keys.names() and rng.random() < 0.4:
        keys.press("P 1")
    else:
        keys.press(" ".join(["Tab"] * rng.randrange(2)))
        if keys.scene.focus.stop.is_button or keys.on in ("Favors", "Towns"):
            keys.press("Shift+Tab")
        keys.press("Return")
        if keys.match.position == position and keys.scene.card is None:  # a faction's sheet
            keys.press("Return")
        while keys.scene.card is not None and keys.match.position == position:
            if not keys.scene.focus.numbered():  # the terrain to dig to comes first
                keys.press("Tab Return")
            keys.press("1")


def test_a_game_of_terra_mystica(player):
    play_to_the_end(player, sit_down(player, "Terra Mystica"), terra_mystica)


def clans(keys, rng):
    if not keys.match.state.waiting:
        keys.press("Return")
        keys.go_to("here")
    keys.press("Return")


def test_a_game_of_clans(player):
    keys = sit_down(player, "Clans")
    for clan in keys.match.state.clans:
        keys.down("V")
        assert f"{clan.name.capitalize()} clan." in keys.names()
        keys.up("V")
        keys.press("Return")
    play_to_the_end(player, keys, clans)


def circadia(keys, rng):
    """Claim if it can, else add to a set, and give one up only if it must."""

    def rank(stop):
        said = f"{keys.scene.voice.name(stop)} {keys.scene.voice.description(stop)}"
        wishes = ("can be claimed", "It can then claim", "Add to set")
        return "giving up" in said, [wish not in said for wish in wishes], rng.random()

    if keys.session.awaited is not None:
        keys.press("V")
        return
    ranks = [rank(stop) for stop in keys.scene.focus.numbered()]
    if all(is_costly for is_costly, *_ in ranks) and "D" in keys.scene.focus.hotkeys():
        keys.press("D")
        return
    keys.press(str(ranks.index(min(ranks)) + 1))
    if keys.scene.card is not None:
        offers = [stop.touch.name for stop in keys.scene.focus.numbered()]
        keys.press(str(next((n for n, name in enumerate(offers, 1) if "Add" in name), 1)))


def test_a_game_of_circadia(player):
    keys = sit_down(player, "Circadia")
    # The first handover began before the pause against slips was taken away.
    player.qtbot.waitUntil(lambda: keys.press("V") or keys.session.awaited is None)
    play_to_the_end(player, keys, circadia)


def begin_sheet(player, way_in):
    keys = Typist(player.window)
    keys.choose(way_in)
    keys.choose("Start scoring")
    return keys, player.window.sheet_page.sheet


def go_home(player, keys):
    assert player.window.sheet_page.sheet.is_over
    keys.choose("Home")
    assert player.window.sheet_page is None


def test_a_sheet_of_terra_mystica(player):
    keys, sheet = begin_sheet(player, "Keep score for Terra Mystica")
    seats = len(sheet.names)
    keys.press("N")  # draw everything
    keys.press("F9")
    for _round in range(6):
        for _seat in range(seats):
            keys.press("+ P")
            while "Which bonus card" in player.reads():
                keys.press("A")
        keys.press("F9")
    for _line in range(5):
        keys.press("3 Return " + "Return " * (seats - 1))
    keys.press("F9")
    assert sheet.winners == [0]
    assert sheet.scores[0] >= 20 + 6 + 4 * 8 + 18
    go_home(player, keys)


def test_a_sheet_of_clans(player):
    keys, sheet = begin_sheet(player, "Keep score for Clans")
    state = play_at_random(dealt(len(sheet.names))).state
    for founded in state.villages:
        terrain = {"grassland": "L"}.get(founded.village.terrain, founded.village.terrain[0])
        huts = " ".join("RBGYK"[clan] for clan in one_by_one(founded.village.gathered))
        keys.press(f"{terrain} {huts} {founded.seat + 1} Return")
    keys.press(" ".join("RBGYK"[clan] for clan in state.clans) + " Return")
    assert sheet.scores == CLANS.scores(state)
    go_home(player, keys)


def test_a_sheet_of_circadia(player):
    keys, sheet = begin_sheet(player, "Keep score for Circadia")
    keys.press("G Q 4 Return  H X 2 Return  G D 5 Return  G W 6 Return  F9 Return")
    assert sheet.scores[:2] == [15, 2]
    go_home(player, keys)


def test_a_plain_sheet_with_a_tie(player):
    keys, sheet = begin_sheet(player, "Score another game")
    keys.tab_to("Score sheet")
    keys.press("1 2 + 7 Return 1 9 Return F9")
    keys.choose(f"{sheet.names[1]} wins it")
    assert (sheet.scores[:2], sheet.winners) == ([19, 19], [1])
    go_home(player, keys)
