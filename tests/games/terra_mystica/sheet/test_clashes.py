"""After a correction, an entry that clashes is flagged and still counts."""

import pytest

from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.terms import DWELLING, TEMPLE, TRADING_HOUSE
from tests.games.terra_mystica.sheet.sheets import clashes, playing


def two_rounds():
    sheet = playing("witches", "nomads", "giants", cards=("BON1", "BON9", "BON2"))
    sheet.add(e.Pass(0, "BON3"), e.Pass(1, "BON4"), e.Pass(2, "BON9"), e.Round(2))
    sheet.add(e.Pass(2, "BON1"), e.Pass(1, "BON9"), e.Pass(0, "BON2"), e.Round(3))
    return sheet


def test_a_pass_corrected_to_the_next_passers_card_flags_that_pass_and_changes_nothing_else():
    sheet, right = two_rounds(), two_rounds()
    sheet.correct(2, e.Pass(0, "BON4"))
    assert (sheet.problems, sheet.scores) == ([], right.scores)
    assert sheet.position.order == right.position.order == (2, 1, 0)
    assert clashes(sheet) == {3: "Ann holds the Shipping card."}
    sheet.correct(3, e.Pass(1, "BON3"))
    assert clashes(sheet) == {}


def test_a_removed_pass_leaves_the_players_next_one_counting():
    sheet = two_rounds()
    sheet.remove(2)
    assert (sheet.problems, sheet.position.order) == ([], (2, 1, 0))
    assert list(clashes(sheet).values()) == [
        "The sheet does not know which bonus card Ann gives back."
    ]


HOUSES = [e.Build(0, TRADING_HOUSE), e.Build(1, TRADING_HOUSE)]
VILLAGE = [e.Build(0, DWELLING)]


@pytest.mark.parametrize(
    ("number", "entries", "index", "instead", "clash", "points"),
    [
        (
            5,
            [*HOUSES, e.Build(0, TEMPLE, ("FAV2",)), e.Build(1, TEMPLE, ("FAV1",))],
            2,
            [e.Build(0, TEMPLE, ("FAV1",))],
            "No Fire 3 favor is left.",
            4,
        ),
        (5, [HOUSES[0], e.Build(0, TEMPLE)], 0, [], "Ann has no trading house to upgrade", 4),
        (3, [HOUSES[0], *VILLAGE * 7], 0, [], "Ann has no dwelling left", 2),
        (4, [*VILLAGE, e.Town(0, "TW1")], 0, [], "too few structures", 15),
        (
            4,
            [*VILLAGE, e.Town(0, "TW1"), e.Town(1, "TW8")],
            1,
            [e.Town(0, "TW8")],
            "No 11 VP town tile is left.",
            16,
        ),
        (3, [e.Pass(1), *VILLAGE], 0, [e.Pass(0)], "Ann has passed", 2),
    ],
)
def test_a_deed_that_a_correction_brings_into_a_clash_keeps_its_points(
    number, entries, index, instead, clash, points
):
    sheet = playing("witches", "nomads", round=number)
    sheet.add(*entries)
    assert clashes(sheet) == {}
    sheet.put(2 + index, 3 + index, instead)
    assert (sheet.problems, list(clashes(sheet))) == ([], [len(sheet.rows) - 1])
    assert clash in sheet.rows[-1].clash
    assert sum(sheet.rows[-1].gains) == points
