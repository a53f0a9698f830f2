"""Real games of Terra Mystica, and turns that their referee refused."""

import json
from collections import Counter

import pytest
from msgspec.structs import replace

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.text_files import naming, read_text
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.state import LevelsDue
from tablekeep.loading import read_game
from tests.games.terra_mystica.whole_play import (
    LEDGER,
    is_by_referee,
    is_row,
    on_the_table,
    read_lines,
    through_record,
    typed,
)

COUNTS = {
    "league/*.txt": 50,
    "pasted/*.txt": 3,
    "generated/base_*.txt": 40,
    "generated/fire_and_ice_*.txt": 32,
}


@pytest.fixture(scope="module")
def folder(shared_data):
    return shared_data / "games" / "terra-mystica"


@pytest.fixture(scope="module")
def ledgers(folder):
    """The lines of each ledger, by its path in the folder."""
    found = {}
    for pattern, count in COUNTS.items():
        paths = sorted(folder.glob(pattern))
        assert len(paths) >= count, f"ledgers are missing from {folder / pattern}"
        found |= {
            path.relative_to(folder).as_posix(): read_text(path).split("\n") for path in paths
        }
    return found


@pytest.fixture(scope="module")
def games(ledgers):
    played = {}
    for name, lines in ledgers.items():
        with naming(name):
            played[name] = read_game("\n".join(lines))
    return played


def test_every_ledger_replays_to_the_scores_of_its_last_rows(ledgers, games):
    for name, played in games.items():
        rows = [line.split("\t") for line in ledgers[name] if is_row(line)]
        last = {row[0]: int(row[2].split()[0]) for row in rows}
        assert played.state.over, name
        assert GAME.scores(played.state) == list(last.values()), name


def test_the_figures_and_the_referees_rows_tell_the_game_nothing(ledgers, games):
    for name, lines in ledgers.items():
        bare = read_lines(typed(line) for line in lines if not is_by_referee(line))
        assert bare.state == games[name].state, name


def test_every_ledger_becomes_a_record_of_the_same_game(games):
    for name, played in games.items():
        assert through_record(played).state == played.state, name


def test_every_ledger_is_exported_with_the_referees_own_rows_and_headings(ledgers, games):
    def by_referee(lines):
        rows = (line.split("\t") for line in lines if is_by_referee(line) or "_for_faction" in line)
        return [[field.strip() for field in row[:13]] for row in rows]

    def headings(lines):
        texts = (line.split("\t")[0].strip() for line in lines)
        return Counter(text for text in texts if text.startswith(("Round", "Scoring", "Convert")))

    for name, played in games.items():
        exported = LEDGER.write(played).split("\n")
        assert on_the_table(read_lines(exported).state) == on_the_table(played.state), name
        assert by_referee(exported) == by_referee(ledgers[name]), name
        # The referee leaves one out after a drop, and when a turn is spread over several rows.
        ours, theirs = headings(exported), headings(ledgers[name])
        assert theirs <= ours, name
        assert (ours - theirs).total() <= 2, name


def test_every_illegal_turn_is_refused_on_its_line_and_its_control_is_accepted(folder, ledgers):
    cases = list(map(json.loads, read_text(folder / "illegal.jsonl").splitlines()))
    assert len(cases) >= 336
    for case in cases:
        head = ledgers[case["ledger"]][: case["keep_lines"]]
        with pytest.raises(IllegalMoveError) as caught:
            read_lines([*head, f"{case['faction']}: {case['command']}"])
        assert caught.value.place == f"line {len(head) + 1}", case
        read_lines([*head, f"{case['control_faction']}: {case['control']}"])


# Every turn can be put together from the moves that are on offer at the table.

# The only tolerances that these ledgers need, besides late answers, cult steps and payments.
TOLERATED = ("drop out", "step down 1 on water")


def in_units(move):
    """A burn or a conversion of several units is the same click several times."""
    if isinstance(move, m.Burn):
        return [m.Burn(move.seat, 1)] * move.power
    if isinstance(move, m.Convert):
        return [replace(move, pay=move.pay // move.get, get=1)] * move.get
    return [move]


def at_the_table(state, move):
    """The position with no tolerances, and none of the offers or steps that are settled later."""
    table = state.copy()
    table.setting = replace(state.setting, tolerant=False)
    table.offers = []
    if isinstance(move, m.Answer):
        answered = (move.seat, move.builder, move.amount)
        offers = [o for o in state.offers if (o.seat, o.builder, o.amount) == answered]
        table.offers = sorted(offers, key=lambda offer: offer.stale)
    for player in table.players:
        if not (isinstance(move, m.PlaceSteps) and player.seat == move.seat):
            player.steps = ()
    answers = isinstance(move, m.BuyReward | m.DeclineReward | m.TakePriest | m.Unlock)
    table.asked = tuple(each for each in state.asked if answers and each.seat == move.seat)
    if not isinstance(move, m.PayLevels):
        table.tasks = [task for task in table.tasks if not isinstance(task, LevelsDue)]
    if isinstance(move, m.PlaceSteps) and state.agenda:  # while others have cult spades
        table.tasks = []
    return table


def test_every_turn_can_be_put_together_from_the_moves_on_offer(games):
    not_offered = set()
    for name, played in games.items():
        state = GAME.start(len(played.seats), played.options, played.setup)
        for move in (unit for whole in played.moves for unit in in_units(whole)):
            if move not in GAME.moves(at_the_table(state, move)):
                not_offered.add((name, GAME.write_move(state, move)))
            GAME.apply(state, move)
        assert state == played.state, name
    assert {each for each in not_offered if each[1].split(" ", 1)[1] not in TOLERATED} == set()
