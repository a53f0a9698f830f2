"""Terra Mystica setups with the factions already chosen, for the option `factions=random`."""

import os
from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from tablekeep.core.errors import TablekeepError
from tablekeep.core.game import Setup
from tablekeep.core.options import Options
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import load_game

SEATS = 4


class Prepared(NamedTuple):
    setups: Sequence[Setup]  # one for each game
    remark: str = ""


def league(options: Options, count: int, rng: Random) -> Prepared:
    """The league games' tiles, cards and factions in seat order, but not their dwellings."""
    data = os.environ.get("TABLEKEEP_TEST_DATA") or Path(__file__).parents[2] / "shared"
    folder = Path(data, "games", "terra-mystica", "league")
    played = [load_game(path) for path in sorted(folder.glob("*.txt"))[:count]]
    if not played:
        cause = "There are no league ledgers here. Name their folder in TABLEKEEP_TEST_DATA."
        raise TablekeepError(cause, file=str(folder))
    setups = [
        {**game.setup, "factions": [player.faction.id for player in game.state.players]}
        for game in played
    ]
    players = [player for game in played for player in game.state.players]
    stayed = [player.vp for player in players if not player.dropped]
    remark = f"League players on these {len(played)} setups: {fmean(p.vp for p in players):.1f} VP"
    if left := len(players) - len(stayed):
        remark += f", or {fmean(stayed):.1f} without the {left} who left their game"
    return Prepared(setups, remark)


def forced(options: Options, count: int, rng: Random) -> Prepared:
    """Every faction in turn: those of the expansion if it is on, with others to fill the table."""
    factions = list(GAME.box.for_options(options).factions.values())
    games: Counter[str] = Counter()
    sat: Counter[tuple[int, str]] = Counter()
    setups = []
    for _game in range(count):
        rng.shuffle(factions)
        orders = permutations(_next_table(factions, games))
        line_up = min(orders, key=lambda order: sum(sat[place] for place in enumerate(order)))
        games.update(line_up)
        sat.update(enumerate(line_up))
        setups.append({**GAME.deal(SEATS, options, rng), "factions": list(line_up)})
    return Prepared(setups)


def _next_table(factions: Sequence[Faction], games: Counter[str]) -> list[str]:
    """A board's two factions cannot meet, so take the least played side of the least played."""
    by_board = Counter(faction.home for faction in factions for _game in range(games[faction.id]))
    table: dict[str, str] = {}
    for faction in sorted(factions, key=lambda f: (not f.module, by_board[f.home], games[f.id])):
        table.setdefault(faction.home, faction.id)
    return list(table.values())[:SEATS]
