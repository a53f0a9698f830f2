"""Small sheets to try things on."""

import pytest

from tablekeep.core.errors import IllegalMoveError
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.rules import RULES
from tablekeep.scorekeeper.sheet import Sheet

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eli")
# Trading houses and a spade bonus; spades; dwellings; towns; temples; the large structures.
TILES = ("SCORE6", "SCORE1", "SCORE3", "SCORE2", "SCORE9", "SCORE4")


def empty(seats=2):
    return Sheet(RULES, NAMES[:seats])


def opening(*factions, round=1, cards=("BON1", "BON2", "BON3", "BON4", "BON5"), **options):
    given = {key.replace("_", "-"): value for key, value in options.items()}
    setup = e.Setup(given, TILES, factions=factions, first_cards=cards[: len(factions)])
    return [setup, e.Round(round)]


def playing(*factions, **how):
    return Sheet(RULES, NAMES[: len(factions)], opening(*factions, **how))


def scored(sheet, *entries):
    """The points of the last of these entries, and the words on where they came from."""
    sheet.add(*entries)
    row = sheet.rows[-1]
    return row.gains[entries[-1].seat], row.told.detail


def refusal(sheet, *entries):
    before = sheet.entries
    with pytest.raises(IllegalMoveError) as caught:
        sheet.add(*entries)
    assert sheet.entries == before
    return caught.value.cause


def objection(sheet, *entries):
    """Why the pad would not make the last of these entries: it is impossible, or it clashes."""
    sheet.add(*entries[:-1])
    row = sheet.preview(len(sheet.rows), entries[-1])
    return row.problem or row.clash


def clashes(sheet):
    return {index: row.clash for index, row in enumerate(sheet.rows) if row.clash}
