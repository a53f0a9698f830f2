"""The rows that note a builder's reward for the neighbours' answers.

The referee prints each before the answer that earns it, so it is held until the rules pay it.
"""

from msgspec import Struct

from tablekeep.core.errors import IllegalMoveError, at_line
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.ledger import figures
from tablekeep.games.terra_mystica.ledger.figures import Figures
from tablekeep.games.terra_mystica.ledger.lines import Row
from tablekeep.games.terra_mystica.ledger.vocabulary import NOTES
from tablekeep.games.terra_mystica.rules import rounds
from tablekeep.games.terra_mystica.state import Player, State

_ACCEPTED = {note: accepted for accepted, note in NOTES.items()}


class Reward(Struct, frozen=True):
    builder: Player
    accepted: bool
    figures: Figures

    def is_noted_by(self, row: Row) -> bool:
        is_theirs = row.faction == self.builder.faction.id
        return is_theirs and row.commands in ("", NOTES[self.accepted])


def pay_reward(state: State) -> Reward:
    seat, accepted = state.reactions[0]
    builder = state.players[seat]
    before = figures.totals(builder)
    rounds.react(state)
    return Reward(builder, accepted, figures.since(before, builder))


def _is_awaited(state: State, builder: Player) -> bool:
    return any(offer.live and offer.builder == builder.seat for offer in state.offers)


class Notes:
    def __init__(self, state: State) -> None:
        self._state = state
        self._held: list[tuple[Row, Player]] = []
        self._unnoted: list[Reward] = []  # paid by the last row; its note may still follow
        self._last_row_was_one = False

    def take(self, row: Row, player: Player) -> bool:
        """Deal with the row if it is a note. A dropped faction's notes have no words."""
        self._last_row_was_one = row.commands in _ACCEPTED or (
            not row.commands and _is_awaited(self._state, player)
        )
        if not self._last_row_was_one:
            self._unnoted.clear()
            for note, builder in self._held:
                if builder is player:
                    raise _unearned(note)
            return False
        for reward in () if _is_awaited(self._state, player) else self._unnoted:
            if reward.is_noted_by(row):
                self._unnoted.remove(reward)
                row.check(reward.figures)
                return True
        self._held.append((row, player))
        return True

    def pay_rewards(self) -> None:
        while self._state.reactions:
            reward = pay_reward(self._state)
            held = next((each for each in self._held if reward.is_noted_by(each[0])), None)
            if held is None:
                self._unnoted.append(reward)
            else:
                self._held.remove(held)
                held[0].check(reward.figures)

    def finish(self) -> None:
        """A ledger may stop between a note and its answer. The reward is then checked, not paid."""
        trial = self._state.copy()
        for note, builder in self._held:
            if not (self._last_row_was_one and _is_awaited(trial, builder)):
                raise _unearned(note)
            if note.commands:
                trial.reactions = ((builder.seat, _ACCEPTED[note.commands]),)
                note.check(pay_reward(trial).figures)


def _unearned(note: Row) -> IllegalMoveError:
    cause = _("No answer from the neighbours earns this reward.")
    return IllegalMoveError(cause, at_line(note.line))
