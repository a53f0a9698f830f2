"""Playing a row's moves, and those that a ledger never writes: keys, tokens and a turn's end."""

from collections.abc import Collection
from itertools import takewhile

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.ledger.figures import Figures
from tablekeep.games.terra_mystica.rules import engine, questions, sacrifices, tasks
from tablekeep.games.terra_mystica.state import (
    Digging,
    KeyDue,
    Player,
    Question,
    State,
    Task,
    TokensDue,
    TradeDue,
)
from tablekeep.games.terra_mystica.terms import Cult, Resource


def play_checked(state: State, move: m.Move, played: list[m.Move]) -> None:
    reason = engine.refusal(state, move)
    if reason is not None:
        raise IllegalMoveError(reason)
    engine.play(state, move)
    played.append(move)


def _lapses(task: Task) -> bool:
    """Whether a task may be left undone without a command that says so."""
    if isinstance(task, Digging):
        return task.optional and bool(task.dug or not task.may_buy)
    return isinstance(task, TradeDue)


class Hand:
    """Moves one faction's pieces for the length of a row."""

    def __init__(
        self,
        state: State,
        player: Player,
        played: list[m.Move],
        shown: Figures | None,
        tops: Collection[Cult],
    ) -> None:
        """`shown` and `tops` serve only to choose among the cult tracks when keys are short."""
        self._state = state
        self._player = player
        self.played = played
        self._shown = shown
        self._tops = tops

    def play(self, move: m.Move) -> None:
        state = self._state
        play_checked(state, move, self.played)
        task = state.tasks[0] if state.tasks else None
        if type(task) is KeyDue:
            tops = self._shown.cults_at(state.rules.cults.top) if self._shown else self._tops
            chosen = next((cult for cult in task.cults if cult in tops), task.cults[0])
            self.play(m.UseKey(move.seat, chosen))
        elif type(task) is TokensDue:
            self.play(sacrifices.ways_to_remove(self._player, task.count)[0])

    def let_tasks_lapse(self) -> bool:
        """Forgo all that is open, or nothing if some of it cannot lapse."""
        open_tasks = self._state.tasks
        if not open_tasks or not all(map(_lapses, open_tasks)):
            return False
        while self._state.tasks:
            self.play(m.Forgo(self._player.seat))
        return True

    def finish(self, keep_turn: bool) -> None:
        """A row ends its turn, if it held the action."""
        state, seat = self._state, self._player.seat
        if state.active != seat or state.agenda or not engine.is_mid_turn(state):
            return
        priests = questions.open_to(state, seat).count(Question.PRIEST) if state.asked else 0
        if priests and priests > self._priests_of_next_turn():
            raise IllegalMoveError(questions.unanswered_reason(Question.PRIEST))
        if state.tasks and not self.let_tasks_lapse():
            unfinished = next(task for task in state.tasks if not _lapses(task))
            raise IllegalMoveError(tasks.unfinished_reason(unfinished))
        if self._player.steps and max(self._player.steps) > 1:  # only a single step can wait
            raise IllegalMoveError(_("The action is not finished: choose a cult for its steps."))
        if not keep_turn:
            self.play(m.EndTurn(seat))

    def _priests_of_next_turn(self) -> int:
        """The last faction in a round has its next turn's conversions at the end of this row."""
        if not all(each.passed for each in self._state.players if each is not self._player):
            return 0
        last = takewhile(lambda move: isinstance(move, m.Burn | m.Convert), reversed(self.played))
        conversions = (move for move in last if isinstance(move, m.Convert))
        return sum(move.get for move in conversions if move.take is Resource.PRIESTS)
