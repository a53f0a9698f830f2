"""What a player would work out from the measures: what can be afforded, and what it would score.

A network learns products and minimums slowly, so they are made for it, for many rows at once.
"""

import numpy as np
from numpy.typing import NDArray

from tablekeep.games.terra_mystica.bot.survey.features import FLAG, Feature, family, up_to
from tablekeep.games.terra_mystica.bot.survey.surveyor import COLUMNS
from tablekeep.games.terra_mystica.bot.survey.table import FACTIONS, STAGES
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.terms import Structure

Floats = NDArray[np.float32]

_LASTING = {  # each is multiplied by the incomes to come. The knot is about the most that gives.
    "worker income": 24,
    "coin income": 24,
    "priest income": 10,
    "power income": 24,
    "points for a dwelling": 8,
    "points for a trading house": 12,
    "lasting points on passing": 16,
    "favor that scores on passing": 5,
    "lasting cult action": 5,
    "shipping": 8,
    "digging": 5,
    "tokens": 50,
    "power on offer": 70,
    "easier towns": 5,
}
_SLACK = (-4, -2, -1, 0, 1, 3)

RECKONINGS = (
    *(
        Feature(f"{name} to come", (0, most // 2, most, 2 * most))
        for name, most in _LASTING.items()
    ),
    *family("stronghold's rounds", FACTIONS, (0, 5)),
    *family("workers to spare after", list(Structure)[2:], _SLACK),
    Feature("dwellings affordable", up_to(4, 6)),
    Feature("trading houses affordable", up_to(4)),
    Feature("spades affordable", up_to(4, 7)),
    Feature("dwellings could score", (0, 4, 8, 20)),
    Feature("trading houses could score", (0, 6, 12, 24)),
    Feature("a temple could score", FLAG),
    Feature("a great structure could score", up_to(2)),
    Feature("spades could score", (0, 2, 6)),
    Feature("a town could score", FLAG),
    Feature("cheapest town", (0, 8, 14, 22, 32, 45, 60)),
    Feature("second cheapest town", (8, 20, 32, 45, 60)),
    Feature("means to spare after a town", (-30, -12, -4, 0, 6, 20)),
    Feature("lifetime means after a town", (-20, 0, 20, 60)),
    Feature("lifetime means after two towns", (-20, 0, 20, 60)),
    Feature("lifetime workers", (0, 8, 16, 28, 50)),
    Feature("lifetime coins", (0, 12, 24, 40, 80)),
    Feature("lifetime coins beyond workers", (-50, -24, -10, 0, 16)),
)


def _span(first: str, count: int) -> slice:
    return slice(COLUMNS[first], COLUMNS[first] + count)


_LASTING_COLUMNS = np.array([COLUMNS[name] for name in _LASTING])
_FACTIONS = _span(f"faction:{FACTIONS[0]}", len(FACTIONS))
_BUILT = _span("dwellings", len(Structure))
_WORKER_PRICES = _span("workers for:dwelling", len(Structure))
_COIN_PRICES = _span("coins for:dwelling", len(Structure))
_PIECES = np.array([[each.count] for each in standard_box().rules.structures.values()], np.float32)
_GROUPS = {
    name: np.array([COLUMNS[f"group {rank}: {name}"] for rank in range(3)])
    for name in ("structures short", "power short", "home beside", "1 spade beside", "land beside")
}
_JOINS = {
    name: np.array([COLUMNS[f"joined by a {way}: {name}"] for way in ("hex", "bridge")])
    for name in ("structures short", "power short")
}
# Rough prices in coins, with a worker at two.
_DWELLING, _SPADE, _UPGRADE, _BRIDGE, _WALLED_IN = 4, 5, 7, 6, 25


def reckon(measures: Floats) -> Floats:
    """`measures` and the result both have a line for each feature, and a column for each row."""

    def of(name: str) -> Floats:
        return measures[COLUMNS[name]]  # type: ignore[no-any-return]

    workers, coins, means = of("workers"), of("coins in all"), of("means")
    incomes = np.maximum(STAGES - 1 - of("stage"), 0)
    lasting = measures[_LASTING_COLUMNS] * incomes
    all_workers, all_coins = workers + lasting[0], coins + lasting[1] + lasting[3] / 2
    all_means = all_coins + 2 * all_workers + 4 * (of("priests") + lasting[2])

    built = measures[_BUILT]
    stock = _PIECES - built
    prices = np.stack((measures[_WORKER_PRICES], measures[_COIN_PRICES]))
    prices[1] += prices[0]  # a worker can stand in for a coin
    prices[:, 2:4] += prices[:, 1:2] * (built[1] == 0)
    prices[:, 4] += prices[:, 2] * (built[2] == 0)
    purse = np.stack((workers, workers + coins))[:, None]
    spare = purse - prices[:, 2:]
    slack = np.where(stock[2:] > 0, np.minimum(spare[0], spare[1] / 2), _SLACK[0])
    affordable = slack >= 0
    counts = np.minimum((purse // np.maximum(prices[:, :2], 1)).min(axis=0), stock[:2])

    free_spades = of("spades to take") + of("spades due")
    spade_price = of("workers for a spade")
    bought = np.where(spade_price > 0, workers // np.maximum(spade_price, 1), 0)
    spades = free_spades + bought + of("priests") * of("digs with priests")
    sites = of("in reach: home") + np.minimum(of("in reach: 1 spade"), (free_spades + spades) / 2)
    dwellings, houses = np.minimum(counts[0], sites), np.minimum(counts[1], built[0])

    cheapest, second = _town_prices(measures)
    return np.vstack(
        (
            lasting,
            measures[_FACTIONS] * (of("stronghold") * (STAGES - of("stage"))),
            slack,
            np.array(
                (
                    dwellings,
                    houses,
                    spades,
                    dwellings
                    * (2 * of("scores this round:dwelling") + of("points for a dwelling")),
                    houses
                    * (
                        3 * of("scores this round:trading-house") + of("points for a trading house")
                    ),
                    affordable[0] * of("scores this round:temple"),
                    affordable[1:].sum(axis=0) * of("scores this round:stronghold"),
                    spades * of("scores this round:spade"),
                    (means >= cheapest) * of("scores this round:town"),
                    cheapest,
                    second,
                    means - cheapest,
                    all_means - cheapest,
                    all_means - cheapest - second,
                    all_workers,
                    all_coins,
                    all_coins - 2 * all_workers,
                ),
                np.float32,
            ),
        ),
        dtype=np.float32,
    )


def _town_prices(measures: Floats) -> tuple[Floats, Floats]:
    """Roughly what the two nearest towns would still cost."""
    short, weak, home, one_spade, land = (measures[columns] for columns in _GROUPS.values())
    digs = np.maximum(short - home, 0) + np.maximum(short - home - one_spade, 0)
    prices = _DWELLING * short + _SPADE * digs + _UPGRADE * np.maximum(weak - short, 0)
    prices += _WALLED_IN * ((land == 0) & (short > 0))
    prices.sort(axis=0)
    short, weak = (measures[columns] for columns in _JOINS.values())
    joined = (_DWELLING + _SPADE) * short + _UPGRADE * np.maximum(weak - short, 0)
    joined[0] += _DWELLING + _SPADE * (3 - measures[COLUMNS["joined by a hex: cheapness"]])
    joined[1] += _BRIDGE + (_DWELLING + 2) * (
        1 - measures[COLUMNS["joined by a bridge: both built"]]
    )
    return np.minimum(prices[0], joined.min(axis=0)), prices[1]
