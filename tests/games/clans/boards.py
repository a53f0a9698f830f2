"""Boards as players might sketch them: dots, and straight borders that do not cross."""

from cmath import rect, tau
from itertools import combinations
from random import Random

from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.landscape.polygons import first_crossing
from tablekeep.games.clans.terms import Terrain


def sketch(across, down, seed=0, jitter=0.25, gaps=0.15):
    """Staggered rows of dots, joined to those near them. `gaps` of the borders are left out."""
    rng = Random(seed)

    def place(step, steps):
        return round(100 * (step + 0.5 + rng.uniform(-jitter, jitter)) / (steps + 0.5), 1)

    dots = [
        complex(place(column + row % 2 / 2, across), place(row, down))
        for row in range(down)
        for column in range(across)
    ]

    def distance(pair):
        way = dots[pair[0]] - dots[pair[1]]
        return abs(complex(way.real * across, way.imag * down)) / 100

    borders, lines = [], []
    for pair in sorted(combinations(range(len(dots)), 2), key=distance):
        line = (dots[pair[0]], dots[pair[1]])
        if distance(pair) > 1.45:
            break
        if not any(first_crossing([line, other]) for other in lines):
            borders.append(pair)
            lines.append(line)
    for pair in rng.sample(borders, round(gaps * len(borders))):
        if all(sum(end in border for border in borders) > 3 for end in pair):
            borders.remove(pair)
    territories = [
        {
            "number": index + 1,
            "region": index // 5 + 1,
            "terrain": rng.choice(list(Terrain)).value,
            "x": dot.real,
            "y": dot.imag,
            "neighbours": [sum(pair) - index + 1 for pair in borders if index in pair],
        }
        for index, dot in enumerate(dots)
    ]
    return {"board": {"territories": territories}}


def _wheel():
    """One move from its hub can cut off nine villages."""
    rim = [50 + 40 * rect(1, tau * spoke / 9) + 50j for spoke in range(9)]
    territories = [
        {
            "number": index + 1,
            "region": index // 5 + 1,
            "terrain": list(Terrain)[index % 4].value,
            "x": round(dot.real, 1),
            "y": round(dot.imag, 1),
            "neighbours": [1, (index - 2) % 9 + 2, index % 9 + 2] if index else [*range(2, 11)],
        }
        for index, dot in enumerate([50 + 50j, *rim])
    ]
    return {"board": {"territories": territories}}


def _chart(*chips):
    terrains = [terrain.value for terrain in Terrain]
    epochs = [
        {"name": f"E{n}", "chips": count, "bonus": 99 * (n % 2), "favoured": terrains[:2]}
        | {"hostile": terrains[2 + n % 2 :]}
        for n, count in enumerate(chips)
    ]
    return {"epochs": epochs}


# Players' own content at its extremes.
TABLES = {
    "standard": {},
    "wheel": _wheel() | _chart(1, 1, 1, 1, 1),
    "more chips than villages": sketch(5, 4) | _chart(2, 20),
    "one chip": _chart(1),
    "largest board": sketch(15, 10, gaps=0.1) | _chart(2, 2),
}


def start(table, seats, rng):
    game = GAME.with_content(TABLES[table], "own") if TABLES[table] else GAME
    options = dict.fromkeys(TABLES[table], "own")
    return game.start(seats, options, game.deal(seats, options, rng))
