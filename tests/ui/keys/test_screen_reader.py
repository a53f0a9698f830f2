"""What assistive technology finds in the window, through Qt's own interfaces."""

import re
from itertools import chain

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from tablekeep.scorekeeper.kinds import find_sheet_rules
from tablekeep.scorekeeper.sheet import Sheet
from tablekeep_ui.table.sprites import Sprite
from tests.games.clans.positions import dealt, position, staged
from tests.ui.hand import Hand
from tests.ui.looks import positions, tour
from tests.ui.looks.flaws import nameless
from tests.ui.typist import Typist

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description
ID = re.compile(r"\b(BON|FAV|TW|ACT|SCORE)\w*\d|[a-z]/[a-z]|#[0-9a-f]{6}|[{}_]|\bNone\b")


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def items(view):
    regions = children(QAccessible.queryAccessibleInterface(view))
    return [item for region in regions for item in children(region)]


def item(view, start):
    return next(each for each in items(view) if each.text(NAME).startswith(start))


def words(view):
    return [f"{each.text(NAME)} {each.text(DESCRIPTION)}" for each in items(view)]


def test_every_control_of_every_page_and_dialog_has_a_name(open_window):
    player = open_window()
    found = {}
    for name, widget in tour.pages(player):
        player.settle()
        found[name] = nameless(widget)
    window = player.window
    window.play(positions.at("clans", 1))
    keys = Typist(window)
    keys.press("Shift+F1")
    assert "Hold to see your clan" in player.reads()
    found["keys"] = nameless(player.dialog)
    keys.press("Escape Ctrl+R")
    assert window.table.session.reviewing
    found["review"] = nameless(window)
    for name, widget in chain(tour.lessons(player), tour.rules(player)):
        player.settle()
        found[name] = nameless(widget.window())
    assert {name: some for name, some in found.items() if some} == {}


@pytest.mark.parametrize(
    ("game_id", "steps"),
    [
        ("terra-mystica", "1,Escape V,Escape N F9,Y,Escape R,Escape P,Escape F8,F9"),
        ("clans", "D,Return,F R B 1 Return F9,R B Return"),
        ("circadia", "G Q 4 Return,F9 Return"),
        ("plain", "1 Return,F9"),
    ],
)
def test_every_control_of_every_score_pad_has_a_name(open_window, game_id, steps):
    window = open_window().window
    window.keep_score(Sheet(find_sheet_rules(game_id), ["Ann", "Bo"], ()))
    keys = Typist(window)
    for step in ("", *steps.split(",")):
        keys.press(step)
        assert nameless(window) == [], step


def test_everything_on_every_table_has_a_name_in_words(table_for):
    for name, view in tour.tables(table_for):
        scene = view.table
        assert all(
            region.text(NAME) for region in children(QAccessible.queryAccessibleInterface(view))
        )
        assert all(each.text(NAME) and not each.rect().isEmpty() for each in items(view)), name
        if scene.picked is None and not name.endswith(("key", "scores", "factions")):
            assert [said for said in words(view) if ID.search(said)] == [], name
        # Whatever the mouse can pick is among them.
        known, hand = {stop.sprite for stop in scene.focus.stops.all}, Hand(view)
        for sprite in (each for each in scene.items() if isinstance(each, Sprite) and each.touch):
            touch = sprite.touch
            if (touch.click or touch.hold or touch.subject) and sprite not in known:
                assert sprite.key == "veil" or hand.is_covered(sprite), (name, sprite.key)


def test_names_say_what_a_sighted_player_sees(terra):
    view = terra().view
    house = item(view, "F4")
    assert house.text(NAME) == "F4, forest, Player 1’s dwelling, can be upgraded"
    assert "Upgrade to a trading house. Pay 2 workers 6 coins." in house.text(DESCRIPTION)
    assert house.role() == QAccessible.Role.Button
    assert house.parent().text(NAME) == "Map"
    centre = house.rect().center()
    assert house.parent().childAt(centre.x(), centre.y()).text(NAME) == house.text(NAME)
    assert "12 workers, 20 coins and 2 priests" in item(view, "Player 1, Witches").text(NAME)
    assert item(view, "Bridge").text(NAME).startswith("Bridge, costs 3 power")
    assert item(view, "Redo").state().disabled


def test_a_screen_reader_presses_things_and_follows_the_focus(terra):
    keys = terra()
    item(keys.view, "E7").doAction("Press")
    table = QAccessible.queryAccessibleInterface(keys.view)
    offer = table.focusChild()
    assert (offer.text(NAME), offer.state().focused) == ("Dig and build", True)
    offer.doAction("Press")
    assert "witches build E7" in keys.played()
    assert (offer.text(NAME), offer.actionNames()) == ("", [])  # its sprite has gone
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert item(keys.view, "E7").text(NAME).startswith("E7, forest, Player 1’s dwelling")


def test_the_words_of_a_clans_table_are_the_same_whoever_owns_which_clan(sit):
    said = []
    for clans in (["red", "blue"], ["black", "green"]):
        state = position({3: "r", 5: "rbbgyk"}, clans=clans)
        keys = sit(staged(state))
        during = words(keys.view)
        keys.press("V Return V Return G 3 Return Tab")
        said.append((during, words(keys.view)))
    assert said[0] == said[1]


def test_a_move_and_the_next_prompt_are_announced_once(heard, terra):
    keys = terra()
    heard.clear()
    keys.press("G E 7 Return Return Right Left")
    told = [message for message in heard if not message.startswith(("Go to", "Nothing"))]
    assert len(told) == 2
    assert "built on E7" in told[0]
    assert told[1].startswith("Player 2, choose an action")


def test_a_refusal_is_announced(heard, terra):
    terra().press("G A 1 Return")
    assert "reach" in heard[-1]


def test_a_clan_is_spoken_only_while_its_key_is_held(heard, sit):
    keys = sit(dealt(2))
    clan = f"{keys.match.state.clans[0].name.capitalize()} clan"
    assert clan not in heard
    keys.press("V")
    assert heard.count(clan) == 1


def test_a_sheet_announces_each_entry_and_the_scores(heard, open_window):
    window = open_window().window
    window.keep_score(Sheet(find_sheet_rules("circadia"), ["Ann", "Bo"], ()))
    Typist(window).press("G Q 4 Return")
    assert any(message.endswith("Ann +4") for message in heard)
    assert "Ann 4, Bo 0" in heard


def test_without_a_screen_reader_or_keys_the_table_is_never_surveyed(table_for, monkeypatch):
    monkeypatch.setattr("tablekeep_ui.table.focus.Stops", None)
    hand = Hand(table_for(dealt(2)))
    hand.click("Pass it on", "Begin the game")
    assert hand.scene.pass_round.seat is None
