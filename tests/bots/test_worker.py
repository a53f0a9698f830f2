import multiprocessing
import os
import sys
from concurrent.futures import wait
from threading import Event
from types import SimpleNamespace

import pytest

from tablekeep.bots.levels import choose
from tablekeep.bots.worker import BotStoppedError, BotWorker
from tablekeep.core.errors import InputError
from tests.processes import PATIENCE, running_python
from tests.toy_game import TOY, find_toy, toy_match

VIEW = toy_match().view(0)


def think_for_ever():
    print("thinking", flush=True)
    Event().wait()


# Games whose one move is whatever these return in the worker's process.
STUNTS = {
    "pid": os.getpid,
    "modules": lambda: list(sys.modules),
    "crash": lambda: os._exit(1),
    "bug": lambda: 1 / 0,
    "for ever": think_for_ever,
}


def find_stunt(game_id):
    if game_id not in STUNTS:
        return find_toy(game_id)
    return SimpleNamespace(imagine=lambda view, rng: view, moves=lambda state: [STUNTS[game_id]()])


@pytest.fixture
def worker():
    worker = BotWorker(find_stunt)
    yield worker
    worker.close()


def answer(worker, game_id, level="random"):
    return worker.ask(game_id, level, VIEW, 0).result(PATIENCE)


def children():
    return {child.pid for child in multiprocessing.active_children()}


def test_answers_are_those_of_the_bot_itself(worker):
    futures = [worker.ask("toy", "random", VIEW, seed) for seed in range(8)]
    expected = [choose(TOY, "random", VIEW, seed) for seed in range(8)]
    assert [future.result(PATIENCE) for future in futures] == expected


def test_one_process_without_qt_lives_from_the_first_question_until_closing():
    others = children()
    worker = BotWorker(find_stunt)
    assert children() <= others
    pid = answer(worker, "pid")
    assert pid == answer(worker, "pid") != os.getpid()
    assert "PySide6" not in answer(worker, "modules")
    worker.close()
    assert pid not in children()


def test_a_crash_fails_one_question_and_the_next_starts_afresh(worker):
    with pytest.raises(BotStoppedError):
        answer(worker, "crash")
    assert answer(worker, "toy") in TOY.moves(VIEW)


def test_errors_come_back_and_the_process_lives_on(worker):
    pid = answer(worker, "pid")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        answer(worker, "bug")
    with pytest.raises(InputError, match="no bot level"):
        answer(worker, "toy", level="oracle")
    assert answer(worker, "pid") == pid


def test_cancelling_stops_a_bot_that_is_still_thinking(worker):
    pid = answer(worker, "pid")
    thinking, waiting = (worker.ask("for ever", "random", VIEW, 0) for _ in range(2))
    assert not wait([thinking], timeout=0.2).done
    worker.cancel()
    assert thinking.cancelled() and waiting.cancelled()
    assert answer(worker, "toy") in TOY.moves(VIEW)
    assert pid not in children()


def test_the_process_ends_when_its_parent_is_killed():
    code = """
        from tablekeep.bots.worker import BotWorker
        from tests.bots.test_worker import find_stunt
        BotWorker(find_stunt).ask("for ever", "random", None, 0).result()
    """
    with running_python(code) as parent:
        assert parent.stdout.readline() == "thinking\n"
        parent.kill()
        # The child shares the parent's output, which ends only when both are gone.
        assert parent.communicate(timeout=PATIENCE)[0] == ""
