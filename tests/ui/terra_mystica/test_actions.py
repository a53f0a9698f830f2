"""Every action and every faction's power, by mouse alone."""

import pytest

from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.terms import Cult
from tests.ui.terra_mystica.staging import staged

FIRE, AIR = Target(Spot.CULT, "fire"), Target(Spot.CULT, "air")


def action(name):
    return Target(Spot.ACTION, name)


def test_digging_and_building_takes_two_clicks(sit):
    hand = sit(staged("witches", "F4"))
    hand.click(hand.hex("E7"), "Dig and build")
    assert hand.played() == ["dig 1", "transform E7 to forest", "build E7", "end"]


def test_digging_alone(sit):
    hand = sit(staged("witches", "F4"))
    hand.click(hand.hex("E7"), "Dig only")
    assert hand.played() == ["dig 1", "transform E7 to forest", "forgo", "end"]


@pytest.mark.parametrize(
    ("offer", "moves"),
    [
        ("Turn into wasteland with 1 spade", ["dig 1", "transform E7 to wasteland"]),
        ("Turn into forest with 6 spades", ["dig 6", "transform E7 to forest"]),
    ],
)
def test_digging_the_other_way_round_the_wheel(sit, offer, moves):
    hand = sit(staged("witches", "F4", workers=18))
    hand.click(hand.hex("E7"), f"Consider: {offer}", offer)
    assert hand.played()[:2] == moves


def test_a_second_click_takes_a_sole_offer(sit):
    hand = sit(staged("witches", "F4"))
    hand.click(hand.hex("F4"))
    assert hand.played() == []
    hand.click(hand.hex("F4"))
    assert hand.played() == ["upgrade F4 to trading-house", "end"]


def test_a_temple_brings_up_the_favor_tiles(sit):
    hand = sit(staged("witches", "F4:TP"))
    hand.click(hand.hex("F4"), "Upgrade to a temple", "Earth 1 favor", "Take this tile")
    assert hand.played() == ["upgrade F4 to temple", "favor FAV11", "end"]


def test_a_town_and_a_favor_are_taken_in_either_order(sit):
    hand = sit(staged("witches", "F4:TE E6:TP E7:TP"))
    hand.click(hand.hex("F4"), "Upgrade to a sanctuary", "Towns", "9 VP town", "Take this tile")
    hand.click("Fire 3 favor", "Take this tile")
    assert hand.played() == ["upgrade F4 to sanctuary", "town TW3", "favor FAV1", "end"]


def test_choosing_the_track_that_gets_the_only_key(sit):
    levels = (9, 0, 0, 9)
    hand = sit(staged("witches", "F4 E6:TP E7:TP E5", cults=levels))
    hand.click(hand.hex("F4"), "Upgrade to a trading", "8 VP town", "Take this tile")
    hand.click(AIR, "Use your key here")
    assert (hand.me.cults[Cult.FIRE], hand.me.cults[Cult.AIR]) == (9, 10)


@pytest.mark.parametrize("track", ["shipping", "digging"])
def test_advancing(sit, track):
    hand = sit(staged("witches", "F4"))
    hand.click(track.capitalize(), f"Advance {track}")
    assert hand.played() == [f"advance {track}", "end"]


@pytest.mark.parametrize(
    ("offer", "steps"),
    [("Send a priest for good: 3", 3), ("Send a priest for good: 2", 2), ("Return a priest", 1)],
)
def test_sending_a_priest(sit, offer, steps):
    hand = sit(staged("witches", "F4"))
    hand.click(FIRE, offer)
    assert hand.me.cults[Cult.FIRE] == steps


@pytest.mark.parametrize("name", ["ACT2", "ACT3", "ACT4"])
def test_power_actions_for_goods(sit, name):
    hand = sit(staged("witches", "F4"))
    hand.click(action(name), "Take this action")
    assert hand.played() == [f"action {name}", "end"]


def test_a_bridge(sit):
    hand = sit(staged("witches", "F4"))
    hand.click(action("ACT1"), "Take this action", hand.site("F4", "G3"), "Build the bridge")
    assert hand.played() == ["action ACT1", "bridge F4-G3", "end"]


def test_a_power_action_taken_only_to_deny_it(sit):
    hand = sit(staged("witches", "F4"))
    hand.click(action("ACT5"), "Take this action", "Do without")
    assert hand.played() == ["action ACT5", "forgo", "end"]


def test_a_free_spade_is_topped_up(sit):
    hand = sit(staged("witches", "F4", card="BON1"))
    hand.click(hand.hex("E6"), "Free spade action: dig and build")
    assert hand.played() == ["action BON1", "dig 2", "transform E6 to forest", "build E6", "end"]


def test_two_spades_on_two_hexes_and_the_dwelling_on_the_first(sit):
    hand = sit(staged("witches", "F4 E3"))
    hand.click(action("ACT6"), "Take this action", hand.hex("E7"), "Dig, and keep digging")
    hand.click(hand.hex("E4"), "Dig, and choose", hand.hex("E7"), "Build a dwelling")
    assert hand.played()[1:4] == ["transform E7 to forest", "transform E4 to forest", "build E7"]


def test_a_cult_step_from_a_card(sit):
    hand = sit(staged("witches", "F4", card="BON2"))
    hand.click(FIRE, "Cult step action")
    assert hand.played() == ["action BON2", "step 1 on fire", "end"]


@pytest.mark.parametrize("way", [("Pass…", "Take the Power card"), ("Power card", "Pass, and")])
def test_passing(sit, way):
    hand = sit(staged("witches", "F4"))
    hand.click(*way)
    assert hand.played() == ["pass BON5"]


def test_converting_several_times_in_a_row(sit):
    hand = sit(staged("witches", "F4", bowl2=4))
    hand.click("Convert…", "1 power → 1 coin", "1 power → 1 coin", "Burn 1", "1 priest → 1 worker")
    assert (hand.me.coins, hand.me.workers, hand.me.bowl2, hand.me.bowl3) == (22, 13, 2, 7)


def test_cult_spades(sit):
    match = staged("witches", "F4", tile="SCORE2", cults=(4, 4, 4, 4))
    for text in ("pass BON1", "pass BON2"):
        match.play([match.game.read_move(match.state, text)])
    hand = sit(match)
    hand.click(hand.hex("E7"), "Turn into forest")
    assert (hand.played()[-1], match.state.round) == ("transform E7 to forest", 2)


# The factions


def test_alchemists_trade_points_and_coins(sit):
    hand = sit(staged("alchemists", "E5"))
    hand.click("Convert…", "1 VP → 1 coin", "2 coins → 1 VP", "2 coins → 1 VP")
    assert (hand.me.vp, hand.me.coins) == (21, 17)


def test_alchemists_pay_for_the_dwelling_with_the_power_of_its_spade(sit):
    purse = {"workers": 4, "coins": 0, "priests": 0, "vp": 0, "bowl1": 0, "bowl2": 1, "bowl3": 1}
    hand = sit(staged("alchemists", "E5:SH", **purse))
    hand.click(hand.hex("E6"), "Dig, and then see", hand.hex("E6"), "Build a dwelling")
    assert "build E6" in hand.played()


def test_auren_go_up_two_steps(sit):
    hand = sit(staged("auren", "F4:SH"))
    hand.click(action("ACTA"), "Take this action", FIRE, "Go up 2")
    assert hand.me.cults[Cult.FIRE] == 2


def test_chaos_magicians_act_twice_and_take_two_favors(sit):
    hand = sit(staged("chaosmagicians", "D4:SH D5"))
    hand.click(action("ACTC"), "Take this action", hand.hex("D5"), "Upgrade to a trading")
    hand.click(hand.hex("D5"), "Upgrade to a temple")
    hand.click("Fire 1 favor", "Take this tile", "Air 1 favor", "Take this tile")
    assert hand.me.favors == ("FAV9", "FAV12")


def test_cultists_get_a_step_when_their_power_is_taken(sit):
    hand = sit(staged("cultists", "E6", rival="F3"))
    hand.click(hand.hex("E6"), "Upgrade to a trading", "Take 1 power", AIR, "Go up 1")
    assert hand.me.cults[Cult.AIR] == 1


def test_darklings_ordain_workers(sit):
    hand = sit(staged("darklings", "E5:TP"))
    hand.click(hand.hex("E5"), "Upgrade to a stronghold", "Exchange 3")
    assert (hand.me.priests, hand.me.workers, hand.match.decider) == (5, 5, 1)


@pytest.mark.parametrize(
    ("faction", "home", "target", "word"),
    [("dwarves", "C3", "C2", "tunnel"), ("fakirs", "E5", "D3", "carpet flight")],
)
def test_tunnels_and_carpets(sit, faction, home, target, word):
    hand = sit(staged(faction, home))
    hand.click(hand.hex(target))
    assert f"Reached by {word}" in hand.reads()
    hand.click("Build a dwelling")
    assert hand.me.vp == 24


def test_engineers_build_a_bridge_with_workers(sit):
    hand = sit(staged("engineers", "C2"))
    hand.click(action("ACTE"), "Take this action", hand.site("C2", "D4"), "Build the bridge")
    assert (hand.me.workers, len(hand.me.bridges)) == (10, 1)


def test_giants_dig_with_their_stronghold(sit):
    hand = sit(staged("giants", "D4:SH"))
    hand.click(hand.hex("D5"), "Earthshaker action")
    assert hand.played() == ["action ACTG", "transform D5 to wasteland", "build D5", "end"]


def test_halflings_spread_three_spades(sit):
    hand = sit(staged("halflings", "E6:TP"))
    hand.click(hand.hex("E6"), "Upgrade to a stronghold", hand.hex("E5"), "Dig, and keep")
    hand.click(hand.hex("F3"), "Dig, and keep", hand.hex("D4"))
    hand.click("Consider: Turn into desert", "Turn into desert")
    hand.click(hand.hex("E5"), "Build a dwelling")
    assert hand.played()[3:] == ["transform D4 to desert", "build E5", "end"]


def test_mermaids_found_a_town_across_the_river(sit):
    hand = sit(staged("mermaids", "D2:TP D3:TP C1:TP C2"))
    hand.click(hand.hex("r8"), "Found a town", "11 VP town", "Take this tile")
    assert hand.played() == ["connect r8", "town TW8"]


@pytest.mark.parametrize(
    ("faction", "structures", "target", "offer", "moves"),
    [
        ("nomads", "F3:SH", "F4", "Sandstorm action", ["transform F4 to desert", "build F4"]),
        ("swarmlings", "D5:SH D2", "D2", "Swarm action", ["upgrade D2 to trading-house"]),
        ("witches", "F4:SH", "A10", "Witches' ride action", ["build A10"]),
    ],
)
def test_stronghold_actions_from_the_hex(sit, faction, structures, target, offer, moves):
    hand = sit(staged(faction, structures))
    hand.click(hand.hex(target), offer)
    assert hand.played()[1:-1] == moves


@pytest.mark.parametrize(
    ("faction", "structures", "name", "target"),
    [
        ("nomads", "F3:SH", "ACTN", "F4"),
        ("swarmlings", "D5:SH D2", "ACTS", "D2"),
        ("witches", "F4:SH", "ACTW", "A10"),
    ],
)
def test_stronghold_actions_from_the_action_space(sit, faction, structures, name, target):
    hand = sit(staged(faction, structures))
    hand.click(action(name), "Take this action", hand.hex(target))
    hand.click(hand.offers()[0])
    assert hand.me.structures >> hand.hex(target).number & 1
    assert hand.played()[-1] == "end"
