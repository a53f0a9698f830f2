"""The matches by which the bots are judged, and the least that each must show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from benchmarks import line_ups
from tablekeep.bots.figures import Summary
from tablekeep.core.options import Options
from tablekeep.games.terra_mystica.game import GAME as TERRA_MYSTICA

Verdict = Callable[[Summary, str], str]  # given the level that is being judged


@dataclass(frozen=True)
class Row:
    game_id: str
    levels: tuple[str, ...]  # the first is the one that is judged
    games: int
    verdict: Verdict
    options: Mapping[str, object] = field(default_factory=dict)
    prepare: Callable[[Options, int, Random], line_ups.Prepared] | None = None


def _against(figure: float, least: float | None, unit: str = "") -> str:
    if least is None:
        return ""
    return f" (at least {least:g}{unit}: {'met' if figure >= least else 'MISSED'})"


def _scores(least: int) -> Verdict:
    def verdict(summary: Summary, level: str) -> str:
        bot = summary.bots[level]
        return f"{bot.mean_score:.1f} ± {bot.score_error:.1f} VP{_against(bot.mean_score, least)}"

    return verdict


def _wins(least: int | None) -> Verdict:
    def verdict(summary: Summary, level: str) -> str:
        if len(summary.bots) == 1:
            return "no other level to win against"
        bot = summary.bots[level]
        floor = _against(round(100 * bot.win_share, 6), least, "%")
        return f"wins {bot.win_share:.1%} ± {100 * bot.win_error:.1f}{floor}"

    return verdict


def _weakest_faction(least: int, of_expansion: bool) -> Verdict:
    def verdict(summary: Summary, level: str) -> str:
        factions = TERRA_MYSTICA.box.factions.values()
        judged = {faction.name for faction in factions if bool(faction.module) == of_expansion}
        name = [name for name in summary.factions if name in judged][-1]
        mean, error = summary.factions[name].mean_score, summary.factions[name].score_error
        return f"weakest: {name}, {mean:.1f} ± {error:.1f} VP{_against(mean, least)}"

    return verdict


def _one_against(level: str, rival: str, seats: int) -> tuple[str, ...]:
    return (level, *[rival] * (seats - 1))


# The defaults are the base map, the promos and variable turn order. Extra final scoring stays
# off with the expansion's factions, since its points would flatter them.
_TM, _HARD = TERRA_MYSTICA.id, ("hard",) * line_ups.SEATS
_DEALT = {"factions": "random"}
_EXPANSION = {**_DEALT, "expansion": "fire-and-ice", "extra-final-scoring": False}
_DUELS = {
    ("hard", "random"): 95,
    ("hard", "easy"): 75,
    ("hard", "medium"): 60,
    ("medium", "easy"): 60,
}

ROWS = {
    "tm-drafted": Row(_TM, _HARD, 30, _scores(112)),
    "tm-league": Row(_TM, _HARD, 50, _scores(112), _DEALT, line_ups.league),
    "tm-random": Row(_TM, _HARD, 30, _scores(103), _DEALT),
    # Ten games for each: 14 factions on four seats, and six of which only three can meet.
    "tm-base-factions": Row(_TM, _HARD, 35, _weakest_faction(90, False), _DEALT, line_ups.forced),
    "tm-expansion-factions": Row(
        _TM, _HARD, 20, _weakest_faction(85, True), _EXPANSION, line_ups.forced
    ),
    "tm-hard-medium": Row(_TM, _one_against("hard", "medium", line_ups.SEATS), 40, _wins(50)),
    "tm-medium-easy": Row(_TM, _one_against("medium", "easy", line_ups.SEATS), 40, _wins(None)),
    **{
        f"{game_id}-{seats}-{level}-{rival}": Row(
            game_id,
            _one_against(level, rival, seats),
            400 if seats == 2 else 120,
            _wins(least if seats == 2 else None),
        )
        for game_id in ("clans", "circadia")
        for seats in (2, 3, 4)
        for (level, rival), least in _DUELS.items()
    },
}
