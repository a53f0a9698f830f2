"""The three levels, and the hints."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.mind import Advice, IsLate, Mind, Objection, Sight, Skill
from tablekeep.games.circadia.bot.advice import advice_for
from tablekeep.games.circadia.bot.deck import deck_of
from tablekeep.games.circadia.bot.evaluation import evaluation_of
from tablekeep.games.circadia.bot.features import HandFeatures, PrizeFeatures, SetFeatures, Weights
from tablekeep.games.circadia.bot.hindsight import objection
from tablekeep.games.circadia.bot.learned import WEIGHTS
from tablekeep.games.circadia.bot.plans import Planner, until_shown
from tablekeep.games.circadia.bot.search import Search
from tablekeep.games.circadia.events import Event
from tablekeep.games.circadia.moves import Move
from tablekeep.games.circadia.view import View, imagine

# A beginner lays down all that they can, and takes points as soon as they can be had. They do not
# see that a high card closes a set, nor draw cards of one value to play together.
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
        if skill is Skill.HARD:
            search = _search(view, rng, is_late)
            return until_shown(search.state, search.ranked()[0].moves)
        evaluation = evaluation_of(deck_of(view), BEGINNER if skill is Skill.EASY else WEIGHTS)
        state = imagine(view, rng)
        planner = Planner(evaluation, state)
        return until_shown(state, planner.moves(planner.plans()[0]))

    def advise(
        self, sight: Sight[View, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Advice[Move]]:
        return advice_for(_search(sight.view, rng, is_late))

    def weigh(
        self, sight: Sight[View, Event], played: Sequence[Move], rng: Random, is_late: IsLate
    ) -> Objection[Move] | None:
        return objection(_search(sight.view, rng, is_late), played, rng)


def _search(view: View, rng: Random, is_late: IsLate) -> Search:
    return Search(evaluation_of(deck_of(view), WEIGHTS), view, rng, is_late)
