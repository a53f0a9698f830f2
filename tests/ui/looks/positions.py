"""Crowded positions of every game."""

from functools import cache
from pathlib import Path
from random import Random

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games import find_game
from tablekeep.loading import open_match_file

NAMES = ("Ann", "Bartholomew", "Cleo", "Dmitri", "Émilie")
_LEDGER = Path(__file__).parents[2] / "games/terra_mystica/fixtures/five-players.txt"
_IDLE = ("Pass", "Convert", "Burn")


def dealt(game_id, seed=1, **options):
    game = find_game(game_id)
    seats = [Seat(name) for name in NAMES[: game.seat_counts[-1]]]
    return Match.deal(game, seats, options, Random(seed))


def busy_moves(match):
    moves = match.game.moves(match.state)
    busy = [move for move in moves if type(move).__name__ not in _IDLE]
    return busy or [move for move in moves if type(move).__name__ == "Pass"] or moves


def _play(match, enough, seed=1):
    """At random, but busily."""
    rng, game = Random(seed), match.game
    while not match.is_over and not enough(match):
        if (chance := game.chance_move(match.state, rng)) is not None:
            match.play([chance])
            continue
        match.play([rng.choice(busy_moves(match))])
    return match


def _until(whole, position):
    whole.seek(max(stop for stop in whole.turn_starts() if stop <= position))
    return Match.of(whole.playthrough(), whole.seat_changes)


@cache
def finished(name):
    if name == "terra-mystica":
        return open_match_file(_LEDGER).match
    if name == "fire-and-ice":
        match = dealt("terra-mystica", expansion="fire-and-ice")
        for faction in ("yetis", "dragonlords", "riverwalkers", "darklings", "shapeshifters"):
            _play(match, lambda match: hasattr(match.game.moves(match.state)[0], "faction"))
            moves = match.game.moves(match.state)
            match.play([next((move for move in moves if move.faction == faction), moves[0])])
    else:
        match = dealt(name)
    return _play(match, lambda match: match.position > 900)


def at(name, share):
    """A match of its own, this far into the game."""
    whole = finished(name)
    return _until(whole, whole.length * share)
