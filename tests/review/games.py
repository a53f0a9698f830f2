"""Games to look back at, made quickly."""

from functools import cache
from pathlib import Path
from random import Random

from tablekeep.bots import levels
from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games import find_game
from tablekeep.loading import read_game

LEDGER = Path(__file__).parents[1] / "games" / "terra_mystica" / "fixtures" / "four-players.txt"


@cache
def _played(game_id):
    if game_id == "terra-mystica":
        return read_game(LEDGER.read_text(encoding="utf-8"))
    game, rng = find_game(game_id), Random(1)
    match = Match.deal(game, [Seat("Ann"), Seat("Bob")], {}, rng)
    while not match.is_over:
        chance = game.chance_move(match.state, rng)
        match.play([chance] if chance else levels.choose(game, "medium", match.sight(), 0))
    return match.playthrough()


def finished(game_id):
    return Match.of(_played(game_id))


def in_play(game_id):
    """Half played, and between two turns."""
    match = finished(game_id)
    stops = match.turn_starts()
    match.seek(stops[len(stops) // 2])
    match.forget_undone()
    return match
