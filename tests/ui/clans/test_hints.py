"""A hint would give a clan away, so it shows only while it is held."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablekeep.core.game import Seat
from tablekeep.games.clans.terms import MoveHuts
from tablekeep_ui.kit.settings import APP
from tests.games.clans.positions import dealt, play_at_random
from tests.ui.clans.staging import ClansHand
from tests.ui.hand import LEFT
from tests.ui.hand_worker import HandWorker

BUTTON, H = "Hold for a hint", Qt.Key.Key_H


@pytest.fixture
def worker():
    return HandWorker()


@pytest.fixture
def hand(qtbot, sit, worker):
    """The hint has been thought of already, while nobody was holding."""
    hand = sit(dealt(2), worker=worker).pass_round()
    hand.click(BUTTON)
    worker.suggest([MoveHuts(10, 9)], [MoveHuts(1, 2)])
    qtbot.wait(20)
    return hand


def lit(hand):
    return {int(name.split()[1].rstrip(",")) for name in hand.hinted()}


def test_the_hint_is_from_the_movers_view_and_leaves_no_trace(hand, worker):
    assert [clan is None for clan in worker.views[0].clans] == [False, True]
    before = hand.view.grab().toImage()
    assert "Plan 1" not in hand.reads()
    with hand.holding(hand.spot(BUTTON)):
        assert "Plan 1" in hand.reads()
        assert lit(hand) == {10, 9}
    assert hand.view.grab().toImage() == before
    assert hand.played() == []


def test_the_button_waits_dimmed_while_a_bot_thinks(qtbot, sit, worker):
    match = dealt(2)
    match.seats[1] = Seat("Bob", "easy")
    hand = sit(match, worker=worker).pass_round()
    spot = hand.spot(BUTTON)
    hand.scene.session.play([MoveHuts(1, 2)])
    assert "Bob is thinking" in hand.reads()
    assert hand.scene.sprite_at(hand.view.mapToScene(spot)).touch.off == BUTTON
    with qtbot.assertNotEmitted(hand.scene.explanation_wanted), hand.holding(spot):
        qtbot.wait(700)


def test_sliding_from_the_button_lights_a_plan_and_letting_go_plays_it(hand):
    viewport = hand.view.viewport()
    QTest.mousePress(viewport, LEFT, pos=hand.spot(BUTTON))
    spot = hand.spot("Plan 2")
    QTest.mouseMove(viewport, spot)
    assert lit(hand) == {1, 2}
    QTest.mouseRelease(viewport, LEFT, pos=spot)
    assert hand.match.playthrough().moves == [MoveHuts(1, 2)]
    assert not lit(hand)


def test_a_held_key_frees_the_mouse_and_shows_nothing_of_the_next_player(hand, worker):
    QTest.keyPress(hand.view, H)
    hand.hover("Plan 2")
    hand.click("Plan 2")
    repeat = QKeyEvent(QEvent.Type.KeyPress, H, Qt.KeyboardModifier.NoModifier, "h", True)
    QApplication.sendEvent(hand.view, repeat)
    assert (hand.match.position, len(worker.answers)) == (1, 1)
    assert "Hint for" not in hand.reads()


@pytest.mark.parametrize("end", ["release", "focus"])
def test_it_goes_with_the_key_or_the_focus(hand, end):
    QTest.keyPress(hand.view, H)
    assert lit(hand)
    if end == "release":
        QTest.keyRelease(hand.view, H)
    else:
        QApplication.sendEvent(hand.view, QFocusEvent(QEvent.Type.FocusOut))
    assert not lit(hand) and "Plan 1" not in hand.reads()


def test_among_several_people_a_slip_shows_nothing(hand):
    hand.session.animation_ms = 60_000
    with hand.holding(hand.spot(BUTTON)):
        assert "Keep holding" in hand.reads()
        assert not lit(hand) and "Plan 1" not in hand.reads()


def test_no_hint_comes_while_the_screen_goes_round(sit, worker):
    hand = sit(dealt(2), worker=worker)
    QTest.keyPress(hand.view, H)
    assert BUTTON not in hand.names() and not worker.answers


def test_someone_who_takes_a_bots_seat_first_looks_at_its_clan(sit, worker):
    match = play_at_random(dealt(2), 4)
    match.seats[1] = Seat("Robo", "easy")
    hand = sit(match, worker=worker)
    hand.session.set_seats([match.seats[0], Seat("Jon")])
    assert "Pass the screen to Jon. The others, look away." in hand.names()
    hand.click("Play on")
    assert BUTTON in hand.names()


def test_in_the_window_the_menu_shows_no_secret_and_the_key_does(qtbot, open_window):
    player = open_window()
    player.window.settings.put(APP, animation_ms=0)
    player.window.play(play_at_random(dealt(2), 30))
    player.choose("Game", "Hint")
    hand = ClansHand(player.window.table.view)
    assert "hold its button or H" in hand.reads()
    with qtbot.waitActive(player.window):
        player.window.activateWindow()
    QTest.keyPress(player.window.windowHandle(), H)
    qtbot.waitUntil(lambda: bool(lit(hand)), timeout=60_000)
    QTest.keyClick(player.window.windowHandle(), Qt.Key.Key_Return)
    QTest.keyRelease(player.window.windowHandle(), H)
    assert hand.match.position > 30
