"""The levels of bot that a seat can have. A bot is given what its seat has seen, and no more."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tablekeep.core.errors import InputError
from tablekeep.core.game import E, Game, M, S, V
from tablekeep.core.i18n import N_, _
from tablekeep.core.mind import Advice, IsLate, Mind, Objection, Sight, Skill, never_late


@dataclass(frozen=True)
class Level:
    """`label` and `help` are untranslated: show them with `_`."""

    label: str
    help: str
    skill: Skill | None  # without one, it plays any legal move


LEVELS: Mapping[str, Level] = {
    "easy": Level(N_("Easy"), N_("Plays like a beginner, and makes mistakes."), Skill.EASY),
    "medium": Level(N_("Medium"), N_("Looks one turn ahead, and plays soundly."), Skill.MEDIUM),
    "hard": Level(N_("Hard"), N_("Plans several turns ahead, and plays to win."), Skill.HARD),
    "random": Level(N_("Random"), N_("Plays any legal move, with no plan."), None),
}

STAND_IN = "easy"  # for a new seat, and one whose record names a level that this version lacks


def find_level(level: str) -> Level:
    if level not in LEVELS:
        raise InputError(
            _("There is no bot level “{level}”. The levels are: {known}.").format(
                level=level[:40], known=", ".join(LEVELS)
            )
        )
    return LEVELS[level]


def bot_name(level: str) -> str:
    """Also of a level that this version lacks."""
    return _("{level} bot").format(level=_(LEVELS[level].label) if level in LEVELS else level)


def choose(
    game: Game[S, M, V, E], level: str, sight: Sight[V, E], seed: int, is_late: IsLate = never_late
) -> Sequence[M]:
    """The next moves of the seat that has this sight. The same seed gives the same moves."""
    skill, rng = find_level(level).skill, Random(seed)
    if skill is None:
        return [rng.choice(game.moves(game.imagine(sight.view, rng)))]
    return _mind_of(game).choose(skill, sight, rng, is_late)


def advise(
    game: Game[S, M, V, E], sight: Sight[V, E], seed: int, is_late: IsLate = never_late
) -> Sequence[Advice[M]]:
    """What the hard bot would do with this sight, and then its alternatives."""
    return _mind_of(game).advise(sight, Random(seed), is_late)


def weigh(
    game: Game[S, M, V, E],
    sight: Sight[V, E],
    played: Sequence[M],
    seed: int,
    is_late: IsLate = never_late,
) -> Objection[M] | None:
    """What the hard bot has against the turn that was played with this sight, if anything."""
    return _mind_of(game).weigh(sight, played, Random(seed), is_late)


def _mind_of(game: Game[Any, M, V, E]) -> Mind[M, V, E]:
    # Read when NumPy loads. Its threads only slow sums as small as the bots', and take memory.
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    if mind := game.mind():
        return mind
    from tablekeep.bots.playouts import Playouts

    return Playouts(game)
