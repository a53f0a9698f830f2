"""What the mover can do and what would come of it, from public knowledge alone."""

from random import Random

from msgspec import Struct

from tablekeep.games.clans import refusals, rules
from tablekeep.games.clans.board import numbers_in
from tablekeep.games.clans.state import State
from tablekeep.games.clans.terms import CLANS, Found, Move, MoveHuts
from tablekeep.games.clans.view import View, imagine
from tablekeep.games.clans.villages import Village, score_village


class Prospect(Struct, frozen=True):
    """A village that is about to be founded."""

    territory: int
    outcomes: tuple[Village, ...]  # one for each epoch in which the mover could found it
    may_miss: bool = False  # the chips could run out before its turn

    @property
    def results(self) -> tuple[Village, ...]:
        """The outcomes, or only the first where all come to the same."""
        differ = len({(village.huts, village.value) for village in self.outcomes}) > 1
        return self.outcomes if differ else self.outcomes[:1]

    @property
    def is_certain(self) -> bool:
        """Whether it comes to the same in whichever order the villages are founded."""
        return len(self.results) == 1 and not self.may_miss


class Guide:
    def __init__(self, view: View) -> None:
        # Who owns which clan changes no move, so any deal will do.
        self._state = imagine(view, Random(0))
        self.targets: dict[int, list[int]] = {}  # for each group that can move
        for move in rules.legal_moves(self._state):
            if isinstance(move, MoveHuts):
                self.targets.setdefault(move.source, []).append(move.target)

    def refusal(self, move: Move) -> str | None:
        return refusals.refusal(self._state, move)

    def why_stuck(self, source: int) -> str | None:
        return refusals.why_stuck(self._state, source)

    def waiting(self) -> list[Prospect]:
        return _waiting(self._state)

    def prospects(self, move: Move) -> list[Prospect]:
        """The villages that a legal move founds, and then those that it leaves to be ordered."""
        after = self._state.copy()
        rules.play(after, move)
        founded = after.villages[len(self._state.villages) :]
        return [Prospect(each.territory, (each.village,)) for each in founded] + _waiting(after)


def foregone_founding(state: State) -> Found | None:
    """The first of the waiting villages, if their order makes no difference."""
    waiting = _waiting(state) if state.waiting else []
    if waiting and all(prospect.is_certain for prospect in waiting):
        return Found(waiting[0].territory)
    return None


def sure_points(prospects: list[Prospect]) -> list[int]:
    """What each clan gains from these villages at the least, whatever their order."""
    return [
        sum(
            min(village.value if village.huts[clan] else 0 for village in prospect.outcomes)
            for prospect in prospects
            if not prospect.may_miss
        )
        for clan in CLANS
    ]


def _waiting(state: State) -> list[Prospect]:
    count, terrain = state.waiting.bit_count(), state.box.board.terrain
    chips = state.box.chips[len(state.villages) :][:count]
    return [
        Prospect(
            number,
            tuple(
                score_village(state.huts[number], terrain[number], epoch)
                for epoch in dict.fromkeys(chips)
            ),
            may_miss=len(chips) < count,
        )
        for number in numbers_in(state.waiting)
    ]
