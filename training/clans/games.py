"""Games between any players, for the measurements that `tablekeep simulate` cannot make."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from tablekeep.core.mind import Sight, Skill, never_late
from tablekeep.games.clans.bot.hard import Thinker, style_for
from tablekeep.games.clans.events import Event
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.state import State
from tablekeep.games.clans.terms import Move
from tablekeep.games.clans.view import View

Bot = Callable[[Sight[View, Event], Random], Sequence[Move]]


def level(skill: Skill) -> Bot:
    return lambda sight, rng: GAME.mind().choose(skill, sight, rng, never_late)


def styled(changes: Mapping[str, Any]) -> Bot:
    """The hard bot, with these changes to its `Style`."""

    def choose(sight: Sight[View, Event], rng: Random) -> Sequence[Move]:
        thinker = Thinker(sight, style_for(len(sight.view.clans))._replace(**changes))
        return thinker.land.moves(thinker.position, thinker.choices(rng, never_late)[0].turn)

    return choose


def turns(bots: Sequence[Bot], deal: str) -> Iterator[tuple[State, list[Event]]]:
    """The game after each turn. The state and the history are the same objects throughout."""
    state = GAME.start(len(bots), {}, GAME.deal(len(bots), {}, Random(deal)))
    history: list[Event] = []
    rng = Random(f"{deal} play")
    while (seat := state.mover) is not None:
        for move in bots[seat](Sight(GAME.view(state, seat), history), rng):
            GAME.apply(state, move, history)
        yield state, history


def mean_and_error(samples: Sequence[float], scale: float = 1.0) -> str:
    return f"{scale * fmean(samples):.1f} ± {scale * stdev(samples) / sqrt(len(samples)):.1f}"
