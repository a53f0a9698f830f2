import multiprocessing
import os
import sys
import time
from pathlib import Path
from random import Random
from threading import Event

import pytest

from tablekeep.bots.levels import advise, choose
from tablekeep.bots.processes import SPAWN
from tablekeep.bots.worker import BotStoppedError, BotWorker
from tablekeep.core.errors import InputError
from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tests.processes import PATIENCE, running_python
from tests.toy_game import TOY, Toy, find_toy, toy_match


def think_for_ever(is_late):
    print("thinking", flush=True)
    Event().wait()


def think_until_late(is_late):
    while not is_late():
        time.sleep(0.001)
    return "late"


def crash_once(is_late):
    note = Path(os.environ["TABLEKEEP_HOME"]) / "crashed"
    if not note.exists():
        note.touch()
        os._exit(1)
    return "recovered"


# Games whose bots answer with whatever these return in the worker's process.
STUNTS = {
    "pid": lambda is_late: os.getpid(),
    "modules": lambda is_late: list(sys.modules),
    "crash": lambda is_late: os._exit(1),
    "crash once": crash_once,
    "bug": lambda is_late: 1 / 0,
    "until late": think_until_late,
    "for ever": think_for_ever,
}


class Stunt(Toy):
    def __init__(self, game_id):
        self.id = game_id

    def mind(self):
        return self

    def choose(self, skill, sight, rng, is_late):
        return list(self.piles) if self.id == "piles" else STUNTS[self.id](is_late)


def find_stunt(game_id):
    return find_toy(game_id) if game_id == "toy" else Stunt(game_id)


def match_of(game, **options):
    return Match.deal(game, [Seat("Ann"), Seat("Bob")], options, Random(0))


def ask(worker, stunt):
    return worker.choose(match_of(Stunt(stunt)), "hard", 0)


def answer(worker, stunt):
    return ask(worker, stunt).result(PATIENCE)


def children():
    return {child.pid for child in multiprocessing.active_children()}


@pytest.fixture
def hire():
    workers = []

    def hire(**limits):
        workers.append(BotWorker(find_stunt, **limits))
        return workers[-1]

    yield hire
    for worker in workers:
        worker.close()


def test_answers_are_those_of_the_bot_itself_from_the_seats_sight(hire):
    worker, match = hire(), toy_match("take 1")
    futures = [worker.choose(match, "random", seed) for seed in range(8)]
    expected = [choose(TOY, "random", match.sight(), seed) for seed in range(8)]
    assert [future.result(PATIENCE) for future in futures] == expected
    assert worker.advise(match, 3).result(PATIENCE) == advise(TOY, match.sight(), 3)


def test_one_process_without_qt_lives_from_warming_until_closing(hire):
    others = children()
    worker = hire(thinking_seconds=10 * PATIENCE)
    assert children() <= others
    worker.warm(match_of(Stunt("until late")))  # which gives it no time
    pid = answer(worker, "pid")
    assert pid == answer(worker, "pid") != os.getpid()
    assert "PySide6" not in answer(worker, "modules")
    thinking = ask(worker, "for ever")
    worker.close()
    assert thinking.cancelled()
    assert pid not in children()


def test_the_process_has_the_players_own_content(hire):
    worker = hire()
    for name in ("cairn", "heap"):
        match = match_of(Stunt("piles").with_content({"stones": 5}, name), size=name)
        assert worker.choose(match, "hard", 0).result(PATIENCE) == [name]


def test_a_process_that_dies_is_replaced_and_asked_again_once(hire):
    worker = hire()
    assert answer(worker, "crash once") == "recovered"
    with pytest.raises(BotStoppedError):
        answer(worker, "crash")
    assert answer(worker, "pid") in children()


class Stillborn:
    """Ends the process that unpickles it, before that can serve."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_process_that_dies_while_starting_holds_nothing_up(monkeypatch):
    far_ends = []

    def pipe_as_on_windows():
        near, far = multiprocessing.Pipe()
        far_ends.append(far.close)
        far.close = lambda: None
        return near, far

    monkeypatch.setattr(SPAWN, "Pipe", pipe_as_on_windows)
    worker = BotWorker(Stillborn())
    more_than_a_pipe_holds = [bytes(2**22)]
    future = worker.weigh(toy_match("take 1"), 0, 0, more_than_a_pipe_holds)
    try:
        with pytest.raises(BotStoppedError, match="stopped before"):
            future.result(PATIENCE)
    finally:
        for close in far_ends:
            close()
        worker.close()


def test_errors_come_back_and_the_process_lives_on(hire):
    worker = hire()
    pid = answer(worker, "pid")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        answer(worker, "bug")
    with pytest.raises(InputError, match="no bot level"):
        worker.choose(toy_match(), "oracle", 0).result(PATIENCE)
    assert answer(worker, "pid") == pid


def test_a_bot_is_told_when_its_time_is_up(hire):
    assert answer(hire(thinking_seconds=0.05), "until late") == "late"


def test_a_bot_that_never_answers_is_given_up(hire):
    with pytest.raises(BotStoppedError, match="too long"):
        answer(hire(stuck_seconds=0.05), "for ever")


@pytest.mark.parametrize(("stunt", "is_kept"), [("until late", True), ("for ever", False)])
def test_a_cancelled_bot_stops_by_itself_or_loses_its_process(hire, stunt, is_kept):
    worker = hire(thinking_seconds=10 * PATIENCE)
    pid = answer(worker, "pid")
    thinking = ask(worker, stunt)
    with pytest.raises(TimeoutError):
        thinking.result(0.2)
    assert thinking.cancel()
    assert (answer(worker, "pid") == pid) == (pid in children()) == is_kept


def test_the_process_ends_when_its_parent_is_killed():
    code = """
        from tablekeep.bots.worker import BotWorker
        from tests.bots.test_worker import answer, find_stunt
        answer(BotWorker(find_stunt), "for ever")
    """
    with running_python(code) as parent:
        assert parent.stdout.readline() == "thinking\n"
        parent.kill()
        # The child shares the parent's output, which ends only when both are gone.
        assert parent.communicate(timeout=PATIENCE)[0] == ""
