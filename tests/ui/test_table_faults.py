"""An exception at the table is reported, wherever Qt happens to have called from."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games import GAME_IDS, find_game
from tablekeep_ui.games import FACES
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import look
from tablekeep_ui.table.view import TableView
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


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_shortcuts_do_nothing_to_a_table_that_is_not_laid_out_yet(qtbot, game_id):
    match = Match.deal(find_game(game_id), [Seat("Ann"), Seat("Bob")], {}, Random(0))
    scene = FACES[game_id].make_scene(Session(match))
    view = TableView(scene)
    qtbot.addWidget(view)
    view.zoom_in()
    qtbot.keyClick(view, Qt.Key.Key_Escape)
    assert Hand(view).names() == []
