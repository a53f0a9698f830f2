"""An exception at the table is reported, wherever Qt happens to have called from."""

from random import Random

import pytest

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games import GAME_IDS, find_game
from tablekeep_ui.table.sprites import look
from tests.ui.hand import Hand


@pytest.fixture
def hand(table_for):
    seats = [Seat("Ann"), Seat("Bob")]
    return Hand(table_for(Match.deal(find_game(GAME_IDS[0]), seats, {}, Random(0))))


def fail(*arguments):
    raise ZeroDivisionError


@pytest.mark.qt_log_ignore("not accepted by receiving widget", extend=True)
@pytest.mark.parametrize(
    "provoke",
    [lambda hand: hand.view.resize(1500, 800), lambda hand: hand.click("Scores")],
    ids=["resize", "click"],
)
def test_a_fault_while_drawing_is_reported_and_play_goes_on(hand, qtbot, monkeypatch, provoke):
    with monkeypatch.context() as patch, qtbot.captureExceptions() as caught:
        patch.setattr(hand.scene, "draw", fail)
        try:
            provoke(hand)
        except ZeroDivisionError as error:  # PySide hands some back to whoever sent the event
            caught.append((type(error), error, None))
    assert [kind for kind, _error, _trace in caught] == [ZeroDivisionError]
    hand.click("Key")
    assert "Close" in hand.names()


def test_a_fault_while_painting_is_reported(hand, qtbot):
    with qtbot.captureExceptions() as caught:
        hand.find("Scores").show_as(look(fail))
        hand.view.grab()
    hand.scene.redraw()
    assert {kind for kind, _error, _trace in caught} == {ZeroDivisionError}
