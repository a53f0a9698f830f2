"""What the log says of the expansion's moves."""

import pytest

from tablekeep.games.terra_mystica.game import GAME
from tests.games.terra_mystica.positions import Table


@pytest.mark.parametrize(
    ("faction", "moves", "text", "detail"),
    [
        (
            "dragonlords",
            "erupt E6; remove 1/0/0 tokens; build E6",
            "Ann made E6 erupt and built on E6",
            "paid 1 worker and 2 coins · gave up 1 power token",
        ),
        ("acolytes", "erupt E6; pay 3 levels of air", "Ann made E6 erupt", "Air 3 → 0"),
        ("dragonlords", "action ACT6", "Ann took the action “Double spade”", "got 2 power tokens"),
        ("riverwalkers", "action ACT2; unlock lakes", "and unlocked lakes", "1 coin and 3 power"),
        ("shapeshifters", "action ACTH5; shift to lakes", "made lakes their home", "paid 5 power"),
    ],
)
def test_a_turn_is_told_with_its_price(faction, moves, text, detail):
    table = Table(**{faction: "E7:SH"}).give(faction, bowls=(1, 0, 6), cults=(0, 0, 0, 3))
    events = []
    for each in moves.split(";"):
        GAME.apply(table.state, GAME.read_move(table.state, each), events)
    (entry,) = GAME.narrate(events, ["Ann", "Bob"])
    assert text in entry.text
    assert detail in entry.detail.replace("\N{NBSP}", " ")
