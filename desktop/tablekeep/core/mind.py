"""The contract between a game's bots and everything that asks them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Generic, TypeVar

M = TypeVar("M")  # a game's move, view and event
V = TypeVar("V")
E = TypeVar("E")

HINTS = 3  # the best plan and two alternatives

# Whether a slow computer has used up the time allowed. Budgets count nodes, so it is rarely true.
IsLate = Callable[[], bool]


def never_late() -> bool:
    return False


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Sight(Generic[V, E]):
    """All that a bot is given: the deciding seat's view, and the events that it has seen."""

    view: V
    history: Sequence[E] = ()


@dataclass(frozen=True)
class Advice(Generic[M]):
    moves: tuple[M, ...]  # as `Mind.choose` gives them
    summary: str  # what to do: "Build a temple on E7"
    reason: str  # why, in a sentence or two, drawn from the evaluation
    worth: float  # comparable within one position; more is better


@dataclass(frozen=True)
class Objection(Generic[M]):
    """What the hard bot has against a turn that was played."""

    played: str  # that turn, in the words of `Advice.summary`
    better: Advice[M]
    loss: float  # above 0, and comparable between the turns of one game
    cost: str  # the loss in the game's terms: "Loses about 6 VP by the end of the game"


class Mind(ABC, Generic[M, V, E]):
    """One game's bots. It remembers nothing, so the same sight and seed give the same answer."""

    @abstractmethod
    def choose(self, skill: Skill, sight: Sight[V, E], rng: Random, is_late: IsLate) -> Sequence[M]:
        """One or more moves of the deciding seat, played in a row.

        They stop where another seat or chance decides, or where something hidden is shown.
        """

    @abstractmethod
    def advise(self, sight: Sight[V, E], rng: Random, is_late: IsLate) -> Sequence[Advice[M]]:
        """The hard bot's choice, then the next best that really differ: `HINTS` at most."""

    @abstractmethod
    def weigh(
        self, sight: Sight[V, E], played: Sequence[M], rng: Random, is_late: IsLate
    ) -> Objection[M] | None:
        """Search a whole turn, which is the seat's own moves, just as deeply as the hard bot's.

        None if it is about as good, or comes to the same, or is not one that the bot judges.
        """
