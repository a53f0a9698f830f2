"""The hard bot's choices in a player's words."""

from tablekeep.core.i18n import _
from tablekeep.core.mind import HINTS, Advice
from tablekeep.games.clans.bot.hard import Choice, Thinker
from tablekeep.games.clans.terms import Move


def advice(thinker: Thinker, choices: list[Choice]) -> list[Advice[Move]]:
    return [
        Advice(
            thinker.land.moves(thinker.position, c.turn),
            _("Move from {source} to {target}").format(source=c.turn[0], target=c.turn[1])
            if c.turn[0]
            else _("Found {territory} first").format(territory=c.turn[2][0]),
            _("Your chance of winning is about {chance:.0%}.").format(chance=c.chance),
            c.worth,
        )
        for c in choices[:HINTS]
    ]
