"""A large made-up history: a keeper who is at most tables, regulars, and a long tail of games."""

from datetime import datetime, timedelta
from itertools import accumulate
from random import Random
from uuid import UUID

from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat, own_game

_FIRST_NAMES = (
    "Ada Ben Cleo Dev Edda Finn Gus Hana Ivo Jun Kai Lena Mio Noor Otto Pia Rui Sol Tam Zoë"
)
_SURNAMES = "Adler Brook Costa Dahl Eze Frost Gray Holm Ito Jung Kova Lund Mora Nagy Okafor"
_ROLES = "Alchemists Auren Cultists Darklings Dwarves Engineers Giants Nomads Swarmlings Witches"
_LINES = ("Rounds", "Cults", "Network", "Resources")
_YEARS = 15


def made_up_plays(count: int, seed: int = 0) -> list[Play]:
    """Plays of 300 players and 500 games, oldest first, with four seats on average."""
    rng = Random(seed)
    names = [f"{first} {last}" for last in _SURNAMES.split() for first in _FIRST_NAMES.split()]
    skills = {name: rng.gauss(0, 8) for name in names}
    games = [own_game("terra-mystica"), own_game("clans"), own_game("circadia")]
    games += [PlayedGame(f"Game {n}", 900_000 + n, n % 10 == 0) for n in range(4, 501)]
    popularity = list(accumulate(1 / rank for rank in range(1, len(games) + 1)))
    step = timedelta(days=365 * _YEARS) / count
    plays = []
    for number in range(count):
        (game,) = rng.choices(games, cum_weights=popularity)
        table = rng.sample(names[1 : rng.choice((12, 60, 300))], rng.randint(3, 5))
        if rng.random() < 0.9:
            table[0] = names[0]
        scores = [float(round(rng.gauss(100 + skills[name], 20))) for name in table]
        best = min(scores) if game.lowest_wins else max(scores)
        roles = rng.sample(_ROLES.split(), len(table))
        seats = [
            PlaySeat(name, score, score == best, role=role)
            for name, score, role in zip(table, scores, roles, strict=True)
        ]
        if number % 10 == 5:
            seats[-1] = PlaySeat("Bot", scores[-1], scores[-1] == best, role=roles[-1], bot=True)
        quarters = tuple(score / len(_LINES) for score in scores)
        plays.append(
            Play(
                str(UUID(int=rng.getrandbits(128), version=4)),
                game,
                (datetime(2010, 1, 1) + step * number).replace(microsecond=0),
                tuple(seats),
                tuple(PlayLine(label, quarters) for label in _LINES) if number % 4 == 0 else (),
                minutes=rng.randint(20, 180),
                place=rng.choice(("Home", "The club", "Café Meeple")),
                note="Close until the last round." if number % 7 == 0 else "",
            )
        )
    return plays
