from concurrent.futures import Future

import pytest

from tablekeep.bots import worker
from tablekeep.core.mind import Advice, Objection
from tablekeep_ui.kit.settings import APP
from tests.ui.hand import Hand
from tests.ui.hand_worker import HandWorker


class Critic(HandWorker):
    """A worker whose opinion of each turn the test gives by hand."""

    def __init__(self):
        super().__init__()
        self.positions = []

    def weigh(self, match, position, seat, played):
        self.positions.append(position)
        self.played = played
        self.answers.append(Future())
        return self.answers[-1]

    def object(self, loss):
        """The move that it would rather have made is the one that was played."""
        better = Advice(self.played, f"Better {loss}", f"Reason {loss}.", 0)
        objection = Objection(f"Played {loss}", better, loss, f"Cost {loss}")
        self.answers[-1].set_result(objection if loss else None)

    def use_language(self, language):
        self.language = language

    def close(self):
        self.is_closed = True


@pytest.fixture
def critic(monkeypatch):
    critic = Critic()
    monkeypatch.setattr(worker, "BotWorker", lambda **given: critic)
    return critic


@pytest.fixture
def player(critic, open_window):
    player = open_window()
    player.window.resize(1366, 700)
    player.window.settings.put(APP, animation_ms=0)
    return player


@pytest.fixture
def review(player):
    """Puts a match on the table and opens its review, and gives a hand at that."""

    def review(match):
        player.window.show_table(match)
        player.press("Ctrl+R")
        return Hand(player.window.table.view)

    return review
