"""Whole games by seeded play, and their ways into and out of files."""

from pathlib import Path
from random import Random

from tablekeep.core.game import Playthrough, Seat
from tablekeep.core.match import Match
from tablekeep.core.record import write_record
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.loading import read_game
from tests.games.terra_mystica.positions import settled

LEDGER = GAME.formats[0]
FIXTURES = Path(__file__).parent / "fixtures"

# Even odds would pass at once and build nothing, so most rules would never come up.
_LIKING = {
    m.Build: 30,
    m.Upgrade: 15,
    m.Erupt: 8,
    m.UseAction: 20,
    m.Connect: 50,
    m.EndTurn: 10,
    m.Dig: 2,
    m.Forgo: 0.3,
    m.Burn: 0.3,
    m.Convert: 0.1,
    m.Pass: 0.1,
}


def _liking(state, move):
    if isinstance(move, m.Transform):
        return 30 if move.terrain is state.players[move.seat].home else 0.5
    if isinstance(move, m.Dig):
        return _LIKING[m.Dig] / move.spades**2
    return _LIKING.get(type(move), 3)


def keen_move(state, rng):
    """A random move by someone who likes building, and rarely passes."""
    moves = GAME.moves(state)
    return rng.choices(moves, [_liking(state, move) for move in moves])[0]


def play_on(played, rng, limit=10_000):
    """Play up to `limit` more moves."""
    for _move in range(limit):
        if played.state.over:
            break
        played.moves.append(keen_move(played.state, rng))
        GAME.apply(played.state, played.moves[-1])
    return played


def seeded_game(seed, seats, limit=10_000, **given):
    rng, options = Random(seed), settled(**given)
    setup = GAME.deal(seats, options, rng)
    names = [Seat(name) for name in ("Ann", "Bob", "Cy", "Dee", "Eli")[:seats]]
    start = Playthrough(GAME, names, options, setup, [], GAME.start(seats, options, setup))
    return play_on(start, rng, limit)


def through_record(played):
    return read_game(write_record(Match.of(played)))


def through_ledger(played):
    return read_game(LEDGER.write(played))


def on_the_table(state):
    """All that can be seen of a position, whichever way it came about."""
    return state.players, state.terrain, state.structures, state.towns, state.cards, state.over


def is_row(line):
    return line.count("\t") == 14


def is_by_referee(line):
    """Whether a row is one that the referee writes, and that a ledger may leave out."""
    command = line.rpartition("\t")[2].lower()
    starts = ("[", "other_income", "cult_income", "score_resources")
    return is_row(line) and (not command or command.startswith(starts) or "vp for" in command)


def typed(line):
    """A row without its figures."""
    fields = line.split("\t")
    return f"{fields[0]}: {fields[-1]}" if is_row(line) and fields[-1] else line


def fixture(name):
    """The lines of one of our own ledgers: "two", "three", "four" or "five" players."""
    return (FIXTURES / f"{name}-players.txt").read_text(encoding="utf-8").splitlines()


def read_lines(lines):
    return LEDGER.read("\n".join(lines))
