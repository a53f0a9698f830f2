"""The three levels, and the hints."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.i18n import _
from tablekeep.core.mind import HINTS, Advice, IsLate, Mind, Sight, Skill
from tablekeep.games.circadia import notation, turn
from tablekeep.games.circadia.bot.deck import deck_of
from tablekeep.games.circadia.bot.evaluation import evaluation_of
from tablekeep.games.circadia.bot.features import HandFeatures, PrizeFeatures, SetFeatures, Weights
from tablekeep.games.circadia.bot.learned import WEIGHTS
from tablekeep.games.circadia.bot.plans import Planner
from tablekeep.games.circadia.bot.search import search
from tablekeep.games.circadia.events import Event, shows_a_card
from tablekeep.games.circadia.moves import Move
from tablekeep.games.circadia.state import State, Step
from tablekeep.games.circadia.view import View, imagine

# A beginner counts cards and takes points as soon as they can be had. They do not see that a high
# card closes a set, nor that cards of one value are played together.
BEGINNER = Weights(
    SetFeatures(laid=0.5, spare=0.3, fitting=0.1),
    PrizeFeatures(),
    HandFeatures(ones=0.2, twos=0.21, threes=0.22, fours=0.23, fives=0.24),
)


class CircadiaMind(Mind[Move, View, Event]):
    """It needs no history: a view keeps the cards that each player was seen to draw."""

    def choose(
        self, skill: Skill, sight: Sight[View, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Move]:
        view = sight.view
        evaluation = evaluation_of(deck_of(view), BEGINNER if skill is Skill.EASY else WEIGHTS)
        state = imagine(view, rng)
        if skill is Skill.HARD:
            return _until_shown(state, search(evaluation, view, rng, is_late)[0].moves)
        planner = Planner(evaluation, state)
        return _until_shown(state, planner.moves(planner.plans()[0]))

    def advise(
        self, sight: Sight[View, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Advice[Move]]:
        view = sight.view
        state = imagine(view, rng)
        found = []
        for each in search(evaluation_of(deck_of(view), WEIGHTS), view, rng, is_late)[:HINTS]:
            moves = _until_shown(state, each.moves)
            reason = _("It won {share:.0%} of trial games.").format(share=each.chance)
            summary = notation.write_move(view.table, moves[0])
            found.append(Advice(moves, summary, reason, each.chance))
        return found


def _until_shown(state: State, moves: Sequence[Move]) -> tuple[Move, ...]:
    """As far as a card is turned up or chance decides: the rest is planned again after that."""
    state = state.copy()
    for count, move in enumerate(moves, 1):
        events: list[Event] = []
        turn.apply(state, move, events)
        if any(map(shows_a_card, events)) or state.table.step in (Step.RESHUFFLE, Step.OVER):
            return tuple(moves[:count])
    return tuple(moves)
