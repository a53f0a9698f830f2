"""A hint lights every card that its turn touches, and waits for the handover."""

from PySide6.QtCore import Qt

from tablekeep_ui.games.circadia.faces import Light
from tests.games.circadia.positions import dealt, position, staged
from tests.ui.hand_worker import HandWorker

TURN = "play B2 on 1, play B2 on 1, claim forest night 3/4 with 1, done, draw A3, draw A1"


def test_the_cards_of_a_whole_turn_are_lit_and_one_click_plays_it(qtbot, sit):
    worker = HandWorker()
    hand = sit(staged(position("B2 B2 A5", ["B1"])), worker=worker)
    hand.click("Hint")
    with qtbot.waitSignal(hand.session.hints.changed):
        worker.suggest(*hand.plans(TURN))
    lit = [sprite for sprite in hand.sprites() if any(a is Light.HINTED for a in sprite.look.args)]
    assert sorted(sprite.touch.name for sprite in lit) == [
        *("Axolotl 1 in the display", "Axolotl 3 in the display"),
        *("Bear 2 in hand", "Bear 2 in hand", "Set 1 of Ann", "Wild Forest by night, 4 points"),
    ]
    assert not any(map(hand.is_covered, lit))
    hand.click("Plan 1")
    assert hand.played() == TURN.split(", ")


def test_there_is_no_hint_until_the_screen_has_been_taken(sit):
    worker = HandWorker()
    hand = sit(dealt(2), worker=worker)
    hand.press(Qt.Key.Key_H)
    assert "Hint" not in hand.names() and not worker.answers
    hand.click("Show my hand", "Hint")
    assert [cards is None for cards in worker.views[0].hands] == [False, True]
