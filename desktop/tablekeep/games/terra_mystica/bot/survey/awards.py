"""What a place in a final ranking is likely to be worth, while everyone can still move."""

from functools import lru_cache
from math import exp

from tablekeep.games.terra_mystica.bot.survey.features import TENTHS
from tablekeep.games.terra_mystica.rules.scoring import share_awards

_LAST_PUSH = 0.4  # what a rival who still has turns adds, once the seat itself has finished


def blur(rounds_left: int) -> float:
    """How far a lead may still shift. `rounds_left` counts the round being played."""
    return 0.15 + 0.4 * rounds_left


@lru_cache(maxsize=50_000)
def expected_award(
    value: float,
    rivals: tuple[tuple[float, bool], ...],
    awards: tuple[int, ...],
    rounds_left: int,
    top: float = float("inf"),
) -> int:
    """In tenths. Each rival comes with whether it can still move. Only one reaches `top`."""
    if not rounds_left and not (value and any(moving for _rival, moving in rivals)):
        return TENTHS * share_awards([int(value), *(int(v) for v, _moving in rivals)], awards)[0]
    ahead = [1.0]  # the chance that so many rivals end ahead
    for rival, moving in rivals:
        if value >= top or rival >= top:
            chance = float(rival >= top)
        elif rounds_left or moving:
            lead = rival - value + (0.0 if rounds_left else _LAST_PUSH)
            chance = 1 / (1 + exp(max(-30.0, min(30.0, -lead / blur(rounds_left or 1)))))
        else:
            chance = 0.5 if rival == value else float(rival > value)
        ahead = [
            stays * (1 - chance) + slips * chance
            for stays, slips in zip([*ahead, 0.0], [0.0, *ahead], strict=True)
        ]
    return round(TENTHS * sum(c * award for c, award in zip(ahead, awards, strict=False)))
