"""The players' scores: chips for all to see, and each clan's points once its card is turned."""

from collections.abc import Sequence

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep.games.clans import words
from tablekeep.games.clans.terms import CLANS, Clan


def reveal_order(points: Sequence[int]) -> list[Clan]:
    """The leading clan comes last. The order says nothing of who owns which."""
    return sorted(CLANS, key=lambda clan: points[clan])


def chip_line(chips: Sequence[int]) -> ScoreLine:
    return ScoreLine(_("Village chips"), tuple(chips))


def clan_lines(points: Sequence[int], owners: Sequence[Clan]) -> list[ScoreLine]:
    """A line for every clan, since leaving out one that nobody owns would give that away."""
    return [
        ScoreLine(
            _("{clan}: {points}").format(clan=words.clan(clan), points=words.points(points[clan])),
            tuple(points[clan] if owned is clan else 0 for owned in owners),
            final=True,
        )
        for clan in reveal_order(points)
    ]
