"""The tie-break for cards on cardboard, where what a card needs may not have been entered."""

from collections.abc import Sequence
from itertools import zip_longest

from tablekeep.core.i18n import _, join_words
from tablekeep.games.circadia import scoring, words
from tablekeep.games.circadia.scoring import Line

UNKNOWN = 0  # in place of what a card needs


def undecided(lines: Sequence[Line], seat: int) -> list[int]:
    """The seats that only their cards' needs could tell from `seat`, if some are unknown."""
    merits = [scoring.rank(line)[:2] for line in lines]
    alike = [other for other, merit in enumerate(merits) if merit == merits[seat]]
    is_unknown = any(card.needs == UNKNOWN for other in alike for card in lines[other])
    return alike if len(alike) > 1 and is_unknown else []


def comparable(lines: Sequence[Line]) -> list[Line]:
    """The lines to rank, such that nobody wins just by having typed in more."""
    return [
        [card._replace(needs=UNKNOWN) for card in line] if undecided(lines, seat) else line
        for seat, line in enumerate(lines)
    ]


def explain(names: Sequence[str], lines: Sequence[Line]) -> str:
    """How a tie for first place falls. Empty if there is none."""
    ranks = [scoring.rank(line) for line in comparable(lines)]
    best = max(ranks)
    level = [seat for seat, rank in enumerate(ranks) if rank[0] == best[0]]
    if len(level) < 2:
        return ""
    winners = [seat for seat in level if ranks[seat] == best]
    runner_up = max((ranks[seat] for seat in level if seat not in winners), default=best)
    ours = theirs = ""
    if undecided(lines, winners[0]):
        how = _("{winners} hold equal cards, and share the win until you enter what each needs.")
    elif len(winners) > 1:
        how = _("{winners} hold cards that score and need the same, so they share the win.")
    elif best[1] != runner_up[1]:
        how = _("{winners} wins on the highest cards: {ours} against {theirs}.")
        ours, theirs = _up_to_the_difference(best[1], runner_up[1])
    else:
        how = _(
            "Their cards score alike, so {winners} wins on cards needed: {ours} against {theirs}."
        )
        ours, theirs = _up_to_the_difference(best[2], runner_up[2])
    tie = _("{players} have {points} each.").format(
        players=join_words([names[seat] for seat in level]), points=words.count_points(best[0])
    )
    named = join_words([names[seat] for seat in winners])
    return f"{tie} {how.format(winners=named, ours=ours, theirs=theirs)}"


def _up_to_the_difference(ours: Sequence[int], theirs: Sequence[int]) -> tuple[str, str]:
    same = next(n for n, (one, other) in enumerate(zip_longest(ours, theirs)) if one != other)
    one, other = (", ".join(map(str, each[: same + 1])) or _("none") for each in (ours, theirs))
    return one, other
