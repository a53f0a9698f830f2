"""The Acolytes and the Dragonlords.

E7 touches D4 (wasteland), D5 (lakes), E6 (plains), E8 (desert) and F4 (forest). The opponents
are the Giants, at home on wasteland, unless others are named.
"""

import pytest

from tablekeep.core.options import settle
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules import sacrifices
from tests.games.terra_mystica.positions import Table


def acolytes(cults, structures="E7", **given):
    return Table(acolytes=structures, **given).give("acolytes", cults=cults)


def dragonlords(bowls, structures="E7", **given):
    return Table(dragonlords=structures, **given).give("dragonlords", bowls=bowls)


def test_the_acolytes_go_down_three_levels_of_one_track_and_may_then_build():
    table = acolytes((3, 2, 5, 0), tile="SCORE1")
    table.play("erupt E6")
    assert table.offered() == {"pay 3 levels of fire", "pay 3 levels of earth"}
    assert "all from one track" in table.refusal("pay 2 levels of water")
    assert "cult track that pays" in table.refusal("build E6")
    change = table.play("pay 3 levels of earth", "build E6")
    assert change == {"earth": -3, "workers": -1, "coins": -2}
    assert table.terrain("E6") == "volcano"


def test_an_opponents_home_terrain_costs_more():
    assert "4 cult levels" in acolytes((3, 3, 3, 3)).refusal("erupt D4")
    assert acolytes((4, 0, 0, 0)).play("erupt D4", "pay 4 levels of fire") == {"fire": -4}
    assert "2 power tokens" in dragonlords((1, 0, 0)).refusal("erupt D4")


@pytest.mark.parametrize(
    ("opponent", "is_dear"), [("shapeshifters", True), ("riverwalkers", False), ("yetis", False)]
)
def test_of_the_chosen_terrains_only_the_shapeshifters_counts_as_a_home(opponent, is_dear):
    table = dragonlords((1, 0, 0), start_on="forest", **{opponent: ""})
    assert bool(table.refusal("erupt F4")) == is_dear


def test_climbing_past_a_threshold_again_pays_its_power_again():
    table = acolytes((5, 0, 0, 0))
    assert table.play("erupt E6", "pay 3 levels of fire", "forgo") == {"fire": -3}
    table.come_round()
    assert table.play("send priest to fire for 3") == {"fire": 3, "priests": -1, "power": 3}


def test_leaving_level_ten_frees_the_space_and_returns_the_key():
    table = acolytes((10, 0, 0, 0)).give("giants", cults=(9, 0, 0, 0), keys=1)
    table.play("erupt E6", "pay 3 levels of fire", "forgo", "end")
    assert table["acolytes"].keys == 1
    assert table.play("send priest to fire for 1")["fire"] == 1


def test_they_erupt_only_empty_ordinary_land_in_reach():
    table = dragonlords((9, 0, 0), giants="E8").paint("ice", "D5").paint("volcano", "E6")
    assert table.offered("erupt") == {"D4", "F4"}
    assert "can never be transformed" in table.refusal("erupt D5")
    assert "volcano already" in table.refusal("erupt E6")
    assert "out of reach" in table.refusal("erupt A1")
    assert table.offered("build") == {"E6"}
    assert "cannot buy spades" in table.refusal("dig 1")
    assert "cannot make land erupt" in Table(witches="E7").refusal("erupt E6")


def test_the_acolytes_spades_become_steps_on_any_tracks_and_still_score():
    table = acolytes((0, 0, 0, 0), tile="SCORE1").give("acolytes", bowls=(0, 0, 6))
    change = table.play("action ACT6", "step 1 on fire", "step 1 on air")
    assert change == {"power": -12, "vp": 4, "fire": 1, "air": 1}
    assert "taken your action" in table.refusal("erupt E6")


def test_the_dragonlords_spades_become_tokens_in_bowl_one():
    table = dragonlords((6, 6, 0)).give("dragonlords", card="BON1")
    table.play("action BON1")
    assert table.bowls("dragonlords") == (7, 6, 0)
    assert not table.offered("transform")


def test_cult_spades_are_converted_too_before_the_next_income():
    table = acolytes((0, 8, 0, 0), tile="SCORE6")
    table.pass_all()
    table.play("step 1 on air")
    assert table.state.round == 1
    table.play("step 1 on air")
    assert (table.state.round, table["acolytes"].cults["air"]) == (2, 2)
    table = dragonlords((4, 4, 0), tile="SCORE6").give("dragonlords", cults=(0, 8, 0, 0))
    table.pass_all()
    assert (table.state.round, table["dragonlords"].tokens) == (2, 10)


@pytest.mark.parametrize("steps", [3, 2, 1])
def test_with_the_acolytes_stronghold_every_priest_goes_one_step_further(steps):
    table = acolytes((0, 0, 0, 0), "E7:SH")
    assert table.play(f"send priest to air for {steps}")["air"] == steps + 1


def test_the_dragonlords_stronghold_gives_a_token_for_each_player():
    table = dragonlords((4, 4, 0), "E7:TP", giants="", nomads="")
    table.play("upgrade E7 to stronghold")
    assert table.bowls("dragonlords") == (7, 4, 0)


def test_tokens_go_from_the_lowest_bowls_unless_the_player_chooses_otherwise():
    table = dragonlords((1, 1, 3))
    table.play("erupt D4")
    assert table.offered() == {"remove 1/1/0 tokens"}
    ways = sacrifices.ways_to_remove(table["dragonlords"], 2)
    assert [(w.bowl1, w.bowl2, w.bowl3) for w in ways] == [
        (1, 1, 0),
        (1, 0, 1),
        (0, 1, 1),
        (0, 0, 2),
    ]
    assert "exactly 2 power tokens" in table.refusal("remove 2/0/0 tokens")
    assert "tokens that pay" in table.refusal("convert 1 power to 1 coins")
    table.play("remove 0/0/2 tokens", "build D4")
    assert table.bowls("dragonlords") == (1, 1, 1)


@pytest.mark.parametrize(
    ("table", "automatic"),
    [
        (dragonlords((0, 3, 0)), "dragonlords remove 0/1/0 tokens"),
        (dragonlords((1, 3, 0)), None),
        (acolytes((0, 3, 0, 0)), "acolytes pay 3 levels of water"),
        (acolytes((3, 3, 0, 0)), None),
    ],
)
def test_nobody_is_asked_how_to_pay_when_there_is_only_one_way(table, automatic):
    table.play("erupt E6")
    move = GAME.automatic_move(table.state, settle(GAME.preferences, {}))
    assert (move and GAME.write_move(table.state, move)) == automatic


def test_among_five_players_the_dragonlords_stronghold_brings_five_tokens():
    table = Table(dragonlords="A1:TP", giants="", nomads="", dwarves="", mermaids="")
    table.play("upgrade A1 to stronghold")
    assert table.bowls("dragonlords") == (5 + 5, 7, 0)
