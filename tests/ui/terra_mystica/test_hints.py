"""Hints that stay open, and what every game's hints have in common."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablekeep.core.game import Seat
from tests.ui.hand_worker import HandWorker
from tests.ui.terra_mystica.staging import dealt, staged

TEMPLE = "witches upgrade F4 to temple, witches favor FAV11, witches end"
BRIDGE = "witches action ACT1, witches bridge F4-G3, witches end"
PRIEST = "witches convert 1 power to 1 coin, witches advance shipping, witches end"


@pytest.fixture
def worker():
    return HandWorker()


@pytest.fixture
def advised(qtbot, sit, worker):
    """Asks for a hint, and gets these plans."""

    def advised(match, *texts, size=(1366, 672), **words):
        hand = sit(match, worker=worker, size=size)
        hand.click("Hint")
        assert "The hard bot is thinking" in hand.reads()
        with qtbot.waitSignal(hand.session.hints.changed):
            worker.suggest(*hand.plans(*texts), **words)
        return hand

    return advised


@pytest.fixture
def hand(advised):
    return advised(staged("witches", "F4:TP"), TEMPLE, BRIDGE, PRIEST)


def test_the_choice_is_lit_and_pointing_lights_an_alternative(hand):
    assert all(f"Plan {n} Reason {n}." in hand.reads() for n in (1, 2, 3))
    assert hand.hinted() == {"F4 forest", "Earth 1 favor"}
    hand.hover("Plan 2")
    assert "Bridge" in hand.hinted() and "F4 forest" not in hand.hinted()
    hand.hover("Plan 3")
    assert hand.hinted() == {"Convert…", "Shipping"}


def test_every_rival_stays_in_sight_under_a_hint(advised):
    hand = advised(dealt(5), "choose witches", "choose nomads", "choose giants")
    panels = [hand.scene.panels.get(("player", seat)).box for seat in range(5)]
    hint = next(sprite for sprite in hand.sprites() if sprite.key == "hint").box
    assert all(f"Player {seat + 1}" in hand.reads() for seat in range(5))
    assert all(one.bottom() < other.top() for one, other in pairwise([hint, *panels]))
    assert panels[-1].bottom() < hand.scene.panels.get("cards").box.top()


def test_one_click_plays_a_whole_turn_and_one_undo_takes_it_back(hand):
    hand.hover("Plan 2")
    hand.click("Plan 2")
    assert hand.played() == ["action ACT1", "bridge F4-G3", "end"]
    assert "Plan 1" not in hand.reads() and not hand.hinted()
    assert hand.match.undo_target() == 0


def test_the_keys_choose_and_play(hand):
    for key in (Qt.Key.Key_3, Qt.Key.Key_Down, Qt.Key.Key_Return):
        hand.press(key)
    assert hand.played() == ["upgrade F4 to temple", "favor FAV11", "end"]


def test_a_fingers_first_tap_lights_and_its_second_plays(hand):
    window, finger = hand.view.windowHandle(), QTest.createTouchDevice()
    for played in (0, 3):
        spot = hand.spot("Plan 2")
        QTest.touchEvent(window, finger).press(0, spot, window).commit()
        QTest.touchEvent(window, finger).release(0, spot, window).commit()
        assert hand.match.position == played


@pytest.mark.parametrize("way", ["Hint", "Close the hint", "Scores", Qt.Key.Key_Escape])
def test_a_closed_hint_plays_nothing_and_comes_back_without_thinking(hand, worker, way):
    hand.click(way) if isinstance(way, str) else hand.press(way)
    hand.press(Qt.Key.Key_Return)
    assert (hand.match.position, hand.hinted()) == (0, set())
    hand.press(Qt.Key.Key_H)
    assert ("Plan 1" in hand.names(), len(worker.answers)) == (True, 1)


def test_a_move_by_hand_or_an_undo_cancels_the_thinking(sit, worker):
    hand = sit(staged("witches", "F4:TP"), worker=worker)
    for change in ([hand.hex("F4"), "Upgrade to a temple"], ["Undo"]):
        hand.click("Hint", *change)
        assert worker.answers[-1].cancelled()
        assert "Hint for" not in hand.reads()


def test_a_failed_hint_says_so_and_can_be_asked_for_again(qtbot, sit, worker):
    hand = sit(staged("witches", "F4"), worker=worker)
    hand.click("Hint")
    with qtbot.waitSignal(hand.session.hints.changed):
        worker.answers[0].set_exception(RuntimeError("out of ideas"))
    assert "No hint could be found" in hand.reads()
    hand.click("Hint", "Hint")
    assert (len(worker.answers), hand.session.can_act) == (2, True)


def test_a_hint_brings_a_zoomed_map_back(sit, worker):
    hand = sit(staged("witches", "F4"), worker=worker)
    hand.click("Zoom in", "Hint")
    assert hand.scene.board.factor == 1


def test_a_faction_is_lit(advised):
    assert advised(dealt(5, factions="draft"), "choose nomads").hinted() == {"Nomads"}


def test_an_answer_lights_its_button(advised):
    match = staged("witches", "E6", rival="F3")
    for text in ("witches upgrade E6 to trading-house", "witches end"):
        match.play([match.game.read_move(match.state, text)])
    accept = next(move for move in match.game.moves(match.state) if move.accept)
    hand = advised(match, match.game.write_move(match.state, accept))
    assert hand.hinted() == {"Take 1 power"}


def test_long_reasons_leave_the_players_goods_and_the_cards_in_sight(advised):
    reason = "Reason {n} " + "goes on for a long while " * 10
    match = staged("witches", "F4:TP")
    hand = advised(match, TEMPLE, BRIDGE, PRIEST, reason=reason, size=(1100, 590))
    rows = [hand.find(f"Plan {n}").box for n in (1, 2, 3)]
    hand.hover("Plan 3")
    assert "Reason 3" in hand.reads()
    assert rows == [hand.find(f"Plan {n}").box for n in (1, 2, 3)]
    panel = hand.find("Player 1").box
    assert rows[0].top() > 0 and rows[2].bottom() < panel.top() and panel.height() >= 70
    assert not hand.is_covered(hand.find("Spade card"))


def test_a_thinking_bots_seat_says_so_and_gets_no_hint(sit, worker):
    match = staged("witches", "F4")
    match.seats[0] = Seat("Robo", "hard")
    hand = sit(match, worker=worker)
    hand.press(Qt.Key.Key_H)
    assert "Hint" not in hand.names() and not worker.answers
    assert "thinking" in hand.reads().split()
    hand.session.set_seats([Seat("Robo"), match.seats[1]])
    assert "thinking" not in hand.reads().split()


def test_pointing_at_the_button_warms_the_bots_of_a_table_of_people(sit, worker):
    hand = sit(staged("witches", "F4"), worker=worker)
    hand.hover("Hint")
    assert worker.warmings == 1
