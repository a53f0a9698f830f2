"""The session, with the toy game and a worker whose answers the test gives by hand."""

import pytest

from tablekeep.bots.worker import BotWorker
from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import Seat
from tablekeep_ui.table.session import Session
from tests.toy_game import find_toy, toy_match
from tests.ui.hand_worker import HandWorker

BOT = Seat("Robo", "random")
KEEPER = Seat("Ann", preferences={"always-keep": True})


@pytest.fixture
def worker():
    return HandWorker()


@pytest.fixture
def changes():
    """The events that each `changed` carried."""
    return []


@pytest.fixture
def sit(qapp, worker, changes):
    sessions = []

    def sit(*clicks, seats=("Ann", BOT), worker=worker, reviewing=False):
        session = Session(toy_match(*clicks, seats=seats), worker, reviewing=reviewing)
        session.changed.connect(changes.append)
        session.start()
        sessions.append(session)
        return session

    yield sit
    for session in sessions:
        session.close()


def test_a_click_and_its_standing_answers_are_one_change(sit, changes):
    session = sit(seats=(KEEPER, "Bob"))
    session.play(["take 3"])
    assert changes == [[(0, "take 3"), (0, "keep")]]


def test_an_illegal_click_changes_nothing(sit, changes):
    session = sit()
    with pytest.raises(IllegalMoveError):
        session.play(["take 1", "share"])
    assert (session.match.length, changes) == (0, [])


def test_a_person_cannot_move_for_a_bot(sit):
    session = sit("take 1")
    assert not session.can_act
    with pytest.raises(IllegalMoveError):
        session.play(["take 1"])


def test_a_bot_is_shown_only_its_own_view(sit, worker):
    sit("take 1")
    assert [view.bonuses for view in worker.views] == [[None, 1]]


def test_a_bots_small_moves_are_shown_as_one_turn(qtbot, sit, worker, changes):
    session = sit("take 1")
    worker.answers[0].set_result(["take 3"])
    qtbot.waitUntil(lambda: len(worker.answers) == 2)
    with qtbot.waitSignal(session.changed):
        worker.answers[1].set_result(["keep"])
    assert changes == [[(1, "take 3"), (1, "keep")]]
    assert session.can_act


@pytest.mark.parametrize("setting", ["animation_ms", "pace_ms"])
def test_a_bot_waits_for_the_last_turn_to_be_watched(qtbot, sit, worker, setting):
    session = sit()
    setattr(session, setting, 600_000)
    session.play(["take 1"])
    worker.answers[0].set_result(["take 1"])
    with qtbot.assertNotEmitted(session.changed, wait=40):
        pass


def test_an_answer_that_comes_after_an_undo_is_dropped(qtbot, sit, worker):
    session = sit()
    session.play(["take 1"])
    worker.answers[0].set_result(["take 1"])  # it is on its way
    session.undo()
    session.play(["take 2"])  # the same position number, and another game
    with qtbot.waitSignal(session.changed):
        worker.answers[1].set_result(["take 2"])
    assert session.match.notation() == ["take 2", "take 2"]


@pytest.mark.parametrize("interrupt", [Session.undo, Session.close])
def test_thinking_is_cancelled(sit, worker, interrupt):
    session = sit()
    session.play(["take 1"])
    assert session.thinker == 1
    interrupt(session)
    assert worker.answers[0].cancelled()
    assert session.thinker is None


def test_a_plan_is_one_turn_that_undo_passes_whole(qtbot, sit, worker, changes):
    session = sit("take 1")
    with qtbot.waitSignal(session.changed):
        worker.answers[0].set_result(["take 3", "share"])
    assert changes == [[(1, "take 3"), (1, "share")]]
    session.undo()
    assert session.match.position == 0


def test_the_worker_is_warmed_only_for_a_game_with_a_bot(sit, worker):
    session = sit(seats=("Ann", "Bob"))
    sit(reviewing=True)
    assert worker.warmings == 0
    session.set_seats([Seat("Ann"), BOT])
    sit()
    assert worker.warmings == 2


def test_undo_skips_bots_and_redo_brings_their_moves_back(sit, worker, changes):
    session = sit("take 1", "take 2")
    session.undo()
    assert (session.match.position, session.can_undo, session.can_redo) == (0, False, True)
    session.redo()
    assert changes == [[], [(0, "take 1"), (1, "take 2")]]
    assert not worker.answers


def test_undoing_another_persons_move_asks_the_table(qtbot, sit):
    session = sit("take 1", "take 2", seats=("Ann", "Bob"))
    while not session.match.undo_needs_consent():
        session.undo()
    asked_at = session.match.position
    with qtbot.waitSignal(session.consent_wanted):
        session.undo()
    assert session.match.position == asked_at
    session.undo(agreed=True)
    assert session.match.position < asked_at


def test_bots_wait_while_undone_moves_lie_ahead(sit, worker):
    session = sit("take 1", "take 2")
    session.seek(1)
    assert session.is_paused
    assert not worker.answers
    session.resume()
    assert (session.is_paused, session.match.length, len(worker.answers)) == (False, 1, 1)


@pytest.mark.parametrize("fault", [None, ["share"], ["take 3", "take 1"], []])
def test_a_failed_bot_pauses_the_table_and_can_be_asked_again(qtbot, sit, worker, fault):
    session = sit("take 1")
    with qtbot.waitSignal(session.failed) as failure:
        if fault is None:
            worker.answers[0].set_exception(RuntimeError("out of ideas"))
        else:
            worker.answers[0].set_result(fault)
    assert "Robo" in failure.args[0]
    assert (session.is_paused, session.thinker, session.match.length) == (True, None, 1)
    session.resume()
    with qtbot.waitSignal(session.changed):
        worker.answers[1].set_result(["take 1"])
    assert session.can_act


def test_a_review_moves_by_whole_turns_and_nobody_plays(sit, worker, changes):
    session = sit("take 3", "keep", "take 1", "take 2", reviewing=True)
    visited = []
    for turns in (-1, -5, -1, 1, 2):
        session.step(turns)
        visited.append(session.match.position)
    assert visited == [3, 0, 0, 2, 4]
    assert changes == [[], [], [(0, "take 3"), (0, "keep")], []]
    assert (session.viewer, session.can_act, session.is_paused) == (None, False, False)
    assert not worker.answers


def test_the_table_keeps_the_eyes_of_the_last_person_while_a_bot_thinks(sit):
    session = sit(seats=("Ann", "Bob", BOT))
    viewers = [session.viewer]
    for _ in range(2):
        session.play(["take 1"])
        viewers.append(session.viewer)
    assert viewers == [0, 1, 1]


def test_bots_alone_are_watched_as_by_an_onlooker(sit):
    assert sit(seats=(BOT, BOT)).viewer is None


def test_a_person_can_take_over_from_a_thinking_bot(sit, worker):
    session = sit("take 1")
    session.set_seats([Seat("Ann"), Seat("Bob")])
    assert (session.can_act, session.viewer, worker.answers[0].cancelled()) == (True, 1, True)


def test_a_new_standing_answer_settles_the_open_question(sit):
    session = sit("take 3", seats=("Ann", "Bob"))
    session.set_seats([KEEPER, Seat("Bob")])
    assert session.match.notation() == ["take 3", "keep"]


def test_without_a_worker_nothing_moves_by_itself(sit, changes):
    session = sit("take 3", seats=(KEEPER, BOT), worker=None)
    assert (session.match.position, changes) == (1, [])


def test_bots_finish_a_game_in_the_real_worker_process(qtbot, sit):
    worker = BotWorker(find_toy)
    try:
        session = sit(seats=(BOT, BOT), worker=worker)
        qtbot.waitUntil(lambda: session.match.is_over, timeout=60_000)
    finally:
        worker.close()
    assert sum(session.match.state.taken) >= 12
