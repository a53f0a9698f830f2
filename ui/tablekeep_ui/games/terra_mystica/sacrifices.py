"""The chips that change where a price in power tokens or cult levels comes from."""

from collections.abc import Callable, Sequence
from functools import partial

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.moves import Move, PayLevels, RemoveTokens
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Chip, Offer

Way = tuple[Move, ...]

_MOST_CHIPS = 6


def other_ways(
    view: View, ways: Sequence[Way], chosen: Way, choose: Callable[[Way], None]
) -> list[Offer]:
    """A row of chips for each part of the price that leaves a choice."""
    rows = []
    for index, current in enumerate(chosen):
        clicks = {
            way[index]: partial(choose, (*chosen[:index], way[index], *chosen[index + 1 :]))
            for way in ways
        }
        if len(clicks) > 1 and isinstance(current, RemoveTokens):
            rows.append(_bowls(clicks, current))
        elif len(clicks) > 1:
            chips = [
                _track(view, move, click, move == current)
                for move, click in clicks.items()
                if isinstance(move, PayLevels)
            ]
            rows.append(Offer(_("The cult track that pays:"), chips=chips))
    return rows


def _track(view: View, move: PayLevels, click: Callable[[], None], chosen: bool) -> Chip:
    level = view.players[move.seat].cults[move.cult]
    face = symbols.counted(symbols.cult_icon(move.cult, 18), f"{level}→{level - move.steps}", 12)
    return Chip(_("Go down on {cult}").format(cult=words.cult(move.cult)), face, click, chosen)


def _counts(way: RemoveTokens) -> tuple[int, int, int]:
    return way.bowl1, way.bowl2, way.bowl3


def _bowls(clicks: dict[Move, partial[None]], current: RemoveTokens) -> Offer:
    ways = [way for way in clicks if isinstance(way, RemoveTokens)]
    chips = []
    if len(ways) <= _MOST_CHIPS:
        for way in ways:
            bowls = ["I" * bowl for bowl, n in enumerate(_counts(way), 1) for _token in range(n)]
            face = ink.text("+".join(bowls), 12, symbols.POWER, True)
            name = words.capital(descriptions.removal(way))
            chips.append(Chip(name, face, clicks[way], way == current))
        return Offer(_("The bowls that pay:"), chips=chips)
    now = _counts(current)
    for bowl, count in enumerate(now):
        # One more from this bowl, and so one fewer from the highest other that pays any.
        more = (
            way
            for way in ways
            if _counts(way)[bowl] == count + 1
            and sum(abs(a - b) for a, b in zip(_counts(way), now, strict=True)) == 2
        )
        numeral = "I" * (bowl + 1)
        name = _("One more from bowl {bowl}").format(bowl=numeral)
        face = ink.text(f"{numeral}: {count}", 12, symbols.POWER, True)
        chips.append(Chip(name, face, clicks[next(more, current)], count > 0))
    return Offer(_("Pick a bowl to take one more from it:"), chips=chips)
