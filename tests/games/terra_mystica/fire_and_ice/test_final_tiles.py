"""The extra final-scoring tiles."""

import pytest
from msgspec.structs import replace

from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules import final_tiles
from tests.games.terra_mystica.positions import BOX, Table


def value(table, tile):
    return final_tiles.value(table.state, table.state.players[0], BOX.final_tiles[tile])


@pytest.mark.parametrize(
    ("tile", "structures", "shipping", "expected"),
    [
        ("connected-distance", "A1 A2 A3 I12", 0, 2),
        ("connected-distance", "A1 A2 A3 A4 E6 E7 F4 D4 F3", 0, 3),  # not the largest network
        ("connected-distance", "A1 A2 C1 D3", 1, 4),
        ("connected-distance", "E7", 0, 0),
        ("connected-sa-sh-distance", "A1 A2:SH A3 A4:SA A5", 0, 2),
        ("connected-sa-sh-distance", "A1:SH A2 A4:SA", 0, 0),
        ("connected-sa-sh-distance", "A1:SH A2 A3", 0, 0),
        ("building-on-edge", "A1 A2 B1 I1", 0, 3),
        ("building-on-edge", "D1 D2 C1", 0, 1),  # row C begins with river, and not with C1
        ("connected-clusters", "A1 A2 A4 C1 D2", 1, 3),
        ("connected-clusters", "A1 A2 A4 C1 D2", 0, 1),
    ],
)
def test_each_tile_measures_the_network_that_does_best(tile, structures, shipping, expected):
    table = Table(witches=structures).give("witches", shipping=shipping)
    assert value(table, tile) == expected


def test_a_bridge_or_a_river_town_makes_two_settlements_one():
    table = Table(witches="A3 C1").give("witches", shipping=1, bowls=(0, 0, 3))
    assert value(table, "connected-clusters") == 2
    table.play("action ACT1", "bridge A3-C1")
    assert value(table, "connected-clusters") == 1
    table = Table(mermaids="A2:TP A3:TP C1:TP D2")
    assert value(table, "connected-clusters") == 2
    table.play("connect r1")
    assert value(table, "connected-clusters") == 1


def test_it_is_scored_first_with_ties_shared_and_nothing_for_nothing():
    table = Table(witches="A1 A2", giants="I1 I2", nomads="E7", round=6)
    state = table.state
    state.setting = replace(state.setting, final_tile=BOX.final_tiles["building-on-edge"])
    table.pass_all()
    line = next(line for line in GAME.score_lines(state) if line.final)
    assert (line.label, line.points, line.notes[0]) == ("Outposts", (15, 15, 0), "2 on the border")
    assert GAME.scores(state) == [player.vp for player in state.players]
