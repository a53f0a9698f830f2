"""Handing the screen over, chance during play, and undo past what has been revealed."""

import pytest

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.core.options import settle
from tablekeep_ui.table.session import Session
from tests.toy_game import Toy


class Secretive(Toy):
    """Bonuses are hands, taking two reveals something, and chance answers for three."""

    def hides_hands(self, options):
        return True

    def reveals(self, events):
        return any(move == "take 2" for _seat, move in events)

    def chance_move(self, state, rng):
        return rng.choice(["keep", "share"]) if state.answering else None


def sit(*seats, reviewing=False):
    seats = [Seat(seat) if isinstance(seat, str) else seat for seat in seats]
    setup = {"pile": 12, "bonuses": list(range(len(seats)))}
    match = Match(Secretive(), seats, settle(Toy.options, {}), setup)
    return Session(match, reviewing=reviewing)


pytestmark = pytest.mark.usefixtures("qapp")


def test_no_hand_shows_until_its_owner_has_taken_the_screen():
    session = sit("Ann", "Bob")
    assert (session.awaited, session.viewer, session.can_act) == (0, None, False)
    with pytest.raises(IllegalMoveError):
        session.play(["take 1"])
    session.take_screen()
    assert (session.awaited, session.viewer, session.can_act) == (None, 0, True)
    session.play(["take 1"])
    assert (session.awaited, session.viewer) == (1, None)


def test_a_hand_is_put_away_while_a_bot_plays_between_two_people():
    session = sit("Ann", Seat("Robo", "random"), "Bob")
    session.take_screen()
    session.play(["take 1"])
    assert (session.awaited, session.viewer) == (None, None)


def test_undo_into_someone_elses_turn_hands_over_again():
    session = sit("Ann", "Bob")
    session.take_screen()
    session.play(["take 1"])
    session.take_screen()
    session.undo(agreed=True)
    assert (session.awaited, session.viewer) == (0, None)


def test_a_lone_person_gets_no_handovers():
    session = sit("Ann", Seat("Robo", "random"))
    session.play(["take 1"])
    assert (session.awaited, session.viewer) == (None, 0)


def test_a_bot_that_becomes_a_person_brings_handovers_in():
    session = sit("Ann", Seat("Robo", "random"))
    session.set_seats([Seat("Ann"), Seat("Robo")])
    assert (session.awaited, session.viewer) == (0, None)


def test_a_review_shows_no_hand_and_awaits_nobody():
    session = sit("Ann", "Bob", reviewing=True)
    session.take_screen()
    assert (session.awaited, session.viewer) == (None, None)


def test_chance_moves_by_itself_and_is_written_down():
    session = sit("Ann", Seat("Robo", "random"))
    session.play(["take 3"])
    assert session.match.notation() in (["take 3", "keep"], ["take 3", "share"])


def test_undo_asks_before_it_passes_something_revealed(qtbot):
    session = sit("Ann", Seat("Robo", "random"))
    session.play(["take 2"])
    with qtbot.waitSignal(session.consent_wanted):
        session.undo()
    assert session.match.position == 1
    session.undo(agreed=True)
    assert (session.match.position, session.match.takebacks) == (0, [0])


def test_making_the_other_person_a_bot_does_not_skip_the_handover():
    session = sit("Ann", "Bob")
    session.set_seats([Seat("Ann"), Seat("Bob", "random")])
    assert (session.awaited, session.viewer) == (0, None)
    session.take_screen()
    session.play(["take 1"])
    assert (session.awaited, session.viewer) == (None, 0)


def test_a_person_who_leaves_in_their_turn_is_not_shown_the_other_hand():
    session = sit("Ann", "Bob")
    session.take_screen()
    session.set_seats([Seat("Ann", "random"), Seat("Bob")])
    assert session.viewer is None
    session.match.play(["take 1"], chosen=False)
    assert (session.awaited, session.viewer) == (1, None)


def test_a_lone_person_who_changes_places_with_a_bot_is_asked_for_the_screen():
    session = sit(Seat("Robo", "random"), "Ann")
    session.set_seats([Seat("Robo"), Seat("Ann", "random")])
    assert (session.awaited, session.viewer) == (0, None)


def test_another_level_of_bot_needs_no_handover():
    session = sit("Ann", Seat("Robo", "random"))
    session.set_seats([Seat("Ann"), Seat("Robo", "hard")])
    assert (session.awaited, session.viewer) == (None, 0)
