"""Points and the tie-break, from the players' lines alone, however those were come by."""

from collections.abc import Sequence

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _, ngettext
from tablekeep.games.circadia import words
from tablekeep.games.circadia.cards import Habitat, HabitatCard

Line = Sequence[HabitatCard]


def points(line: Line) -> int:
    return sum(card.points for card in line)


def rank(line: Line) -> tuple[int, list[int], list[int]]:
    """Higher is better: the total, each card's points from the highest, then what each needs."""
    cards = sorted(line, key=lambda card: (card.points, card.needs), reverse=True)
    return points(line), [card.points for card in cards], [card.needs for card in cards]


def winners(lines: Sequence[Line]) -> list[int]:
    ranks = [rank(line) for line in lines]
    return [seat for seat, each in enumerate(ranks) if each == max(ranks)]


def labels() -> list[str]:
    return [*map(words.habitat, Habitat), _("Tie-break: highest cards")]


def score_lines(lines: Sequence[Line], final: bool) -> list[ScoreLine]:
    """A line for each habitat and, where it decides the game, one for the tie-break."""
    scored = []
    for habitat in Habitat:
        held = [[card for card in line if card.habitat is habitat] for line in lines]
        notes = tuple(words.count_cards(len(cards)) if cards else "" for cards in held)
        scored.append(ScoreLine(words.habitat(habitat), tuple(map(points, held)), final, notes))
    totals, best = [points(line) for line in lines], winners(lines)
    if final and totals.count(max(totals)) > len(best):
        won = ngettext("wins it", "shares it", len(best))
        notes = tuple(won if seat in best else "" for seat in range(len(lines)))
        scored.append(ScoreLine(labels()[-1], (0,) * len(lines), True, notes))
    return scored
