"""A turn that was played, weighed against the hard bot's own on the same imagined deals."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.i18n import _
from tablekeep.core.mind import Advice, Objection
from tablekeep.games.circadia.bot.advice import summary
from tablekeep.games.circadia.bot.evaluation import holding_of
from tablekeep.games.circadia.bot.merits import reasons
from tablekeep.games.circadia.bot.openings import Opening
from tablekeep.games.circadia.bot.plans import Plan
from tablekeep.games.circadia.bot.search import Candidate, Search, play
from tablekeep.games.circadia.moves import Move
from tablekeep.games.circadia.state import State

# For each seat. The worst turns of a whole game are picked by this, so luck must not lead.
_NODES = 320
_NOTICEABLE = 0.03  # in the chance to win


def objection(search: Search, played: Sequence[Move], rng: Random) -> Objection[Move] | None:
    state, evaluation, seat = search.state, search.evaluation, search.state.table.seat
    best = search.candidate(search.ranked()[0].plan)
    after = _after(state, played, rng)
    if _own_cards(after, seat) == _own_cards(_after(state, best.moves, rng), seat):
        return None
    holding = holding_of(evaluation.deck, after, seat)
    own = Candidate(Plan(0.0, Opening(0.0, 0, (), (), holding), (), (), holding), list(played))
    search.compare([best, own], _NODES)
    loss = best.chance - own.chance
    if loss < _NOTICEABLE:
        return None
    reason = reasons(evaluation, state, [best.plan, own.plan])[0]
    better = Advice(tuple(best.moves), summary(state, best.moves, whole=True), reason, best.chance)
    text = _("The chance to win falls from {best:.0%} to {own:.0%}")
    cost = text.format(best=best.chance, own=own.chance)
    return Objection(summary(state, played, whole=True), better, loss, cost)


def _after(state: State, moves: Sequence[Move], rng: Random) -> State:
    state = state.copy()
    play(state, list(moves), rng)
    return state


def _own_cards(state: State, seat: int) -> object:
    """What a turn comes to, whatever its order and whichever slots it used."""
    player = state.table.players[seat]
    return sorted(player.sets), player.line, state.hands[seat]
