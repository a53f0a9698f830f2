"""The levels of bot that a seat can have. A bot is given its seat's view and nothing more."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tablekeep.core.errors import InputError
from tablekeep.core.game import AnyGame, Game, M, S, V
from tablekeep.core.i18n import N_, _


@dataclass(frozen=True)
class Level:
    """`label` and `help` are untranslated: show them with `_`."""

    label: str
    help: str
    think: Callable[[AnyGame, Any, Random], Any]  # from a view to a move
    # The same choice from the legal moves alone, which the view decides. It spares the arena
    # making a view and imagining a state, which would take longer than the move.
    pick: Callable[[Sequence[Any], Random], Any] | None = None


def _any_move(game: Game[S, M, V, Any], view: V, rng: Random) -> M:
    return _any_of(game.moves(game.imagine(view, rng)), rng)


def _any_of(moves: Sequence[M], rng: Random) -> M:
    return rng.choice(moves)


LEVELS: Mapping[str, Level] = {
    "random": Level(N_("Random"), N_("Plays any legal move, with no plan."), _any_move, _any_of),
}

STAND_IN = "random"  # takes a seat whose record names a level that this version lacks


def find_level(level: str) -> Level:
    if level not in LEVELS:
        raise InputError(
            _("There is no bot level “{level}”. The levels are: {known}.").format(
                level=level[:40], known=", ".join(LEVELS)
            )
        )
    return LEVELS[level]


def choose(game: Game[S, M, V, Any], level: str, view: V, seed: int) -> M:
    """The move of the seat that has this view. The same view and seed give the same move."""
    move: M = find_level(level).think(game, view, Random(seed))
    return move
