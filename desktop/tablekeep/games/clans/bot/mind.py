"""The three levels and the hints, as the contract for bots sees them."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.mind import Advice, IsLate, Mind, Objection, Sight, Skill
from tablekeep.games.clans.bot import easy, hindsight, medium
from tablekeep.games.clans.bot.advice import advice
from tablekeep.games.clans.bot.hard import Thinker
from tablekeep.games.clans.bot.outlook import outlook_of
from tablekeep.games.clans.bot.position import land_of, position_of, seat_and_clan
from tablekeep.games.clans.events import Event
from tablekeep.games.clans.terms import Move
from tablekeep.games.clans.view import View


class ClansMind(Mind[Move, View, Event]):
    def choose(
        self, skill: Skill, sight: Sight[View, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Move]:
        land, position = land_of(sight.view.box), position_of(sight.view)
        if skill is Skill.HARD:
            return land.moves(position, Thinker(sight).choices(rng, is_late)[0].turn)
        choose = easy.choose if skill is Skill.EASY else medium.choose
        _seat, clan = seat_and_clan(sight.view)
        return land.moves(position, choose(outlook_of(land, position.taken), position, clan, rng))

    def advise(
        self, sight: Sight[View, Event], rng: Random, is_late: IsLate
    ) -> Sequence[Advice[Move]]:
        thinker = Thinker(sight)
        return advice(thinker, thinker.choices(rng, is_late))

    def weigh(
        self, sight: Sight[View, Event], played: Sequence[Move], rng: Random, is_late: IsLate
    ) -> Objection[Move] | None:
        return hindsight.objection(Thinker(sight), played, rng, is_late)
