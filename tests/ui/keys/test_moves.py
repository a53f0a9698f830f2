"""Common moves in as few keys as docs/keyboard.md says, and secrets that stay secret."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from tablekeep.core.game import Seat
from tablekeep.games.clans.terms import MoveHuts
from tests.games.circadia import positions as circadia_positions
from tests.games.clans.positions import FAR_AWAY, dealt
from tests.ui.hand_worker import HandWorker
from tests.ui.terra_mystica import staging

ROW = {9: "k", 10: "r", 26: "b", 27: "g", 23: "y" * 7, **FAR_AWAY}
STRIFE = {3: "r", 5: "rbbgyk", **FAR_AWAY}


def number_of(keys, words):
    names = [keys.scene.voice.name(stop) for stop in keys.scene.focus.numbered()]
    number = next(n for n, name in enumerate(names, 1) if words in name)
    assert keys.shown(("cap", str(number))) is not None
    return number


# Terra Mystica


def test_building_takes_two_keys(terra):
    keys = terra()
    keys.press(f"{number_of(keys, 'E7')} Return")
    assert "witches build E7" in keys.played()


@pytest.mark.parametrize(
    ("presses", "move"),
    [("P 1", "pass"), ("U Return Return", "priest"), ("A Return Return", "action")],
)
def test_passing_a_priest_and_an_action(terra, presses, move):
    keys = terra()
    keys.press(presses)
    assert move in keys.played()[0]


def test_enter_twice_does_not_pass(terra):
    keys = terra()
    keys.press("P Return")
    assert keys.played() == []


def test_conversions_keep_their_card_and_the_focus(terra):
    keys = terra()
    keys.press("C")
    keys.go_to("1 power → 1 coin")
    keys.press("Return Return Return Escape")
    assert len(keys.played()) == 3
    assert keys.scene.picked is None


@pytest.mark.parametrize(("key", "gain"), [("Y", 2), ("Return", 2), ("D", 0)])
def test_an_offer_of_power_is_answered_by_one_key(terra, key, gain):
    keys = terra("witches", "F4", "E6 E8")
    keys.press("G E 7 Return Return")
    assert keys.on == "Take 2 power"
    keys.press(key)
    assert keys.match.state.players[1].bowl2 == gain + terra().match.state.players[1].bowl2


def test_the_focus_goes_to_the_favors_after_a_temple(terra):
    keys = terra()
    keys.press("G F 4 Return Return P 1 G F 4 Return")
    keys.go_to("temple")
    keys.press("Return")
    assert "favor" in keys.on
    keys.press("Return Return")
    assert len(keys.match.state.players[0].favors) == 1


def test_a_faction_is_read_put_back_and_chosen(sit):
    keys = sit(staging.dealt(2, factions="draft"))
    keys.press("G N O M Return")
    assert keys.on == "Play the Nomads"
    assert any("Sandstorm" in name for name in keys.names())
    keys.press("Escape")
    assert keys.on.startswith("Nomads, desert")
    keys.press("Return Return")
    assert keys.match.game.role(keys.match.state, 0) == "Nomads"


def test_a_hint_is_chosen_from_and_played(qtbot, sit):
    worker = HandWorker()
    keys = sit(staging.staged("witches", "F4"), worker=worker)
    keys.press("H")
    worker.suggest(*staging.TerraHand(keys.view).plans("witches pass BON1", "witches pass BON2"))
    qtbot.waitUntil(lambda: keys.on == "Plan 1")
    keys.press("Down")
    assert keys.on == "Plan 2"
    keys.press("Return")
    assert keys.played()[0] == "witches pass BON2"


def test_the_focus_lands_on_something_to_do_once_a_bot_has_moved(qtbot, sit):
    worker, match = HandWorker(), staging.staged("witches", "F4")
    match.set_seat(1, Seat("Bot", "easy"))
    keys = sit(match, worker=worker)
    keys.press("G E 7 Return Return O")
    assert keys.on.startswith("Player 1")
    worker.answers[-1].set_result(staging.TerraHand(keys.view).plans("nomads pass BON1")[0])
    qtbot.waitUntil(lambda: keys.session.can_act)
    assert "can be" in keys.on


# Clans


def test_huts_move_by_enter_and_a_number(clans):
    keys = clans(ROW)
    keys.press("G 1 0 Return")
    assert keys.on.endswith("picked up")
    keys.press(str(number_of(keys, " 26,")))
    assert keys.played() == ["move 10 26"]
    assert keys.on.endswith("can move")


def test_a_number_shows_a_village_before_it_is_founded(clans):
    keys = clans(STRIFE)
    keys.press("G 3 Return 1")
    assert keys.played() == []
    assert "This move founds 1 village" in keys.names()
    keys.press("Return")
    assert keys.played()[0] == "move 3 5"


def test_a_clan_shows_only_while_its_key_is_held(clans):
    keys = clans(ROW)
    clan = keys.match.state.clans[0]
    for let_go in (
        lambda: keys.up("V"),
        lambda: QApplication.sendEvent(keys.view, QFocusEvent(QEvent.Type.FocusOut)),
    ):
        keys.down("V")
        assert keys.scene.clan_face_up() is clan
        let_go()
        assert keys.scene.clan_face_up() is None
        assert keys.shown("secret") is None


def test_one_enter_too_many_does_not_turn_up_the_next_players_clan(sit):
    keys = sit(dealt(3))
    keys.press("V Return")
    keys.down("Return")
    assert keys.scene.pass_round.seat == 1
    assert keys.scene.clan_face_up() is None
    keys.up("Return")
    keys.go_to("Hold to see")
    keys.down("Space")
    assert keys.scene.clan_face_up() is keys.match.state.clans[1]


def test_a_secret_hint_leaves_no_trace_in_the_focus(qtbot, clans):
    worker = HandWorker()
    keys = clans(ROW, worker=worker)
    before = keys.on
    keys.down("H")
    worker.suggest([MoveHuts(10, 26)], [MoveHuts(9, 27)])
    qtbot.waitUntil(lambda: keys.on == "Plan 1")
    keys.up("H")
    assert keys.on == before
    assert "Plan 1" not in keys.names()


# Circadia


def test_a_whole_turn_in_eight_keys(circadia):
    keys = circadia("B2 G2 A5", ["B1 B1"])
    keys.press("1 Return")
    keys.press(f"{number_of(keys, 'Goose 2')} Return")
    assert "can be claimed" in keys.on
    keys.press(f"{number_of(keys, 'by night, 4 points')} Return 1 1")
    assert keys.played()[:3] == ["play B2 on 1", "play G2 new", "claim forest night 3/4 with 1"]
    assert keys.match.decider == 1


def test_a_set_is_discarded_without_a_drag_but_never_by_enter_twice(circadia):
    keys = circadia("B2", ["A1"])
    keys.press("G S E T Space 1 Return Return")
    assert keys.played() == []
    keys.go_to("Discard the set")
    keys.press("Return")
    assert keys.match.state.table.players[0].sets[0] == ()


def test_at_a_handover_enter_shows_no_hand_and_none_is_named(sit):
    keys = sit(circadia_positions.dealt(2, 1))
    keys.press("Return Space 1")
    assert keys.session.awaited is not None
    assert not any(name.split(",")[0].endswith("in hand") for name in keys.names())
    keys.press("V")
    assert "in hand, can be played" in keys.on
