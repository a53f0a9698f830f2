"""Positions on the real board, written as a player would point them out."""

from random import Random

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep.games.clans.events import Founded
from tablekeep.games.clans.game import GAME, Clans
from tablekeep.games.clans.sheet import Founding, Gathered
from tablekeep.games.clans.state import masks_for
from tablekeep.games.clans.terms import NO_HUTS, Terrain
from tablekeep.games.clans.villages import score_village

NAMES = ["Mira", "Jon", "Sam", "Zoë"]
OWNERS = ["red", "blue", "green", "yellow"]
FAR_AWAY = {59: "r", 60: "b"}  # keeps a move open, so that the game goes on
_OUT_OF_THE_WAY = (49, 53, 55, 47, 40, 43, 35, 33, 30, 15, 11)


def huts(letters):
    """`rrk` is two red huts and a black one."""
    return tuple(letters.count(letter) for letter in "rbgyk")


def village(letters, terrain="steppe", founder=0):
    """An entry for the score sheet."""
    return Founding(founder, Terrain(terrain), Gathered(*huts(letters)))


def position(groups, founded=0, seats=2, clans=OWNERS):
    """Only these huts are on the board, and the last seat has taken `founded` chips."""
    state = GAME.start(seats, {}, {"huts": ["rbgyk"] * 12, "clans": clans[:seats]})
    state.huts = [huts(groups.get(number, "")) for number in range(61)]
    state.roaming, state.large = masks_for(state.box, state.huts)
    state.villages = tuple(
        Founded(seats - 1, territory, n + 1, score_village(NO_HUTS, Terrain.FOREST, epoch))
        for n, (territory, epoch) in enumerate(zip(_OUT_OF_THE_WAY, state.box.chips, strict=False))
    )[:founded]
    return state


def play(state, *moves):
    events = []
    for text in moves:
        move = GAME.read_move(state, text)
        assert GAME.refusal(state, move) is None
        GAME.apply(state, move, events)
    return events


def refusal(state, text):
    return GAME.refusal(state, GAME.read_move(state, text))


def people(count):
    return [Seat(name) for name in NAMES[:count]]


def dealt(count, seed=0):
    return Match.deal(GAME, people(count), {}, Random(seed))


def staged(state):
    class Staged(Clans):
        def start(self, seats, options, setup):
            return state.copy()

    return Match(Staged(), people(len(state.clans)), {}, {})


def play_at_random(match, moves=999, seed=0):
    rng = Random(seed)
    while not match.is_over and match.position < moves:
        match.play([rng.choice(GAME.moves(match.state))])
    return match
