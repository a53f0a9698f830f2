"""Each faction's powers, and their corner cases.

E7 touches D4 (wasteland), D5 (lakes), E6 (plains), E8 (desert) and F4 (forest). E5, F3 and C3 are
two hexes from it, and E4 is three.
"""

import pytest

from tests.games.terra_mystica.positions import Table

FULL = (0, 0, 12)
EMPTY = (12, 0, 0)
STRONGHOLD = "upgrade A1 to stronghold"


def cult_spades(faction, structures, earth):
    table = Table("SCORE2", **{faction: structures})
    table.give(faction, cults=(0, 0, earth, 0), bowls=EMPTY)
    return table, table.pass_all()[faction]


@pytest.mark.parametrize(
    ("faction", "action"),
    [
        ("auren", "ACTA"),
        ("chaosmagicians", "ACTC"),
        ("giants", "ACTG"),
        ("nomads", "ACTN"),
        ("swarmlings", "ACTS"),
        ("witches", "ACTW"),
    ],
)
def test_an_action_comes_with_the_stronghold(faction, action):
    table = Table(**{faction: "E7"})
    assert "comes with your stronghold" in table.refusal(f"action {action}")
    table.put(faction, "A1:SH")
    assert table.offered("action") == {action}
    assert "belongs to" in Table(dwarves="A1:SH").refusal(f"action {action}")


class TestAlchemists:
    def test_points_and_coins_convert_both_ways_but_not_below_zero(self):
        table = Table(alchemists="E7").give("alchemists", vp=1)
        assert table.play("convert 1 vp to 1 coin") == {"vp": -1, "coins": 1}
        assert "1 VP short" in table.refusal("convert 1 vp to 1 coin")
        assert table.play("convert 2 coins to 1 vp") == {"vp": 1, "coins": -2}

    def test_the_stronghold_gives_twelve_power(self):
        assert Table(alchemists="A1:TP").play(STRONGHOLD)["power"] == 12

    def test_only_then_does_each_spade_give_two_power(self):
        assert "power" not in Table(alchemists="E7").play("dig 2")
        assert Table(alchemists="E7:SH").play("dig 2")["power"] == 4
        assert cult_spades("alchemists", "E7:SH", earth=8)[1]["power"] == 4

    def test_that_power_can_pay_for_the_dwelling(self):
        table = Table(alchemists="E7:SH").give("alchemists", coins=0, bowls=(0, 2, 0))
        table.play("dig 1", "transform E6 to swamp", "convert 2 power to 2 coins")
        assert table.offered("build") == {"E6"}


class TestAuren:
    def test_the_stronghold_gives_a_favor_tile(self):
        assert Table(auren="A1:TP").play(STRONGHOLD, "favor FAV2")["water"] == 3

    def test_their_two_steps_go_on_one_track_and_need_a_key_for_ten(self):
        table = Table(auren="A1:SH").give("auren", cults=(8, 0, 0, 0))
        table.play("action ACTA")
        assert "cannot be split" in table.refusal("step 1 on air")
        assert table.play("step 2 on fire") == {"fire": 1}


class TestChaosMagicians:
    @pytest.mark.parametrize("upgrade", ["A1 to temple", "A3 to sanctuary"])
    def test_they_take_two_different_favor_tiles(self, upgrade):
        table = Table(chaosmagicians="A1:TP A3:TE")
        table.play(f"upgrade {upgrade}", "favor FAV11")
        assert "already have" in table.refusal("favor FAV11")
        table.play("favor FAV10")
        assert "No favor tile is due" in table.refusal("favor FAV9")

    def test_the_second_action_may_build_on_the_first(self):
        table = Table(chaosmagicians="E7:SH")
        table.play("action ACTC", "build D4", "burn 1")
        assert "still have an action" in table.refusal("end")
        table.play("upgrade D4 to trading-house")
        assert "have taken your action" in table.refusal("advance shipping")

    def test_passing_may_be_the_second_action(self):
        table = Table(chaosmagicians="E7:SH")
        table.play("action ACTC", "build D4", "pass BON1")
        assert table.decider == "auren"

    def test_passing_first_forfeits_the_second(self):
        table = Table(chaosmagicians="E7:SH")
        table.play("action ACTC", "pass BON1")
        assert "have passed" in table.refusal("chaosmagicians build D4")


class TestCultists:
    def answered(self, *verbs, full=(), **options):
        table = Table(cultists="E7", nomads="E8", giants="D4", **options)
        for faction in full:
            table.give(faction, bowls=FULL)
        table.play("upgrade E7 to trading-house", "end")
        for verb in verbs:
            table.play(f"{verb} 1 from cultists")
        return table

    @pytest.mark.parametrize("verbs", [("leech", "leech"), ("decline", "leech")])
    def test_one_step_however_many_accept_chosen_after_the_answers(self, verbs):
        table = self.answered(*verbs)
        assert table.play("cultists step 1 on air") == {"air": 1}
        assert (table.decider, table.bowls("cultists")) == ("nomads", (5, 7, 0))

    def test_one_power_when_all_with_room_decline(self):
        assert self.answered("decline", "decline").bowls("cultists") == (4, 8, 0)
        assert self.answered("decline", full=["nomads"]).bowls("cultists") == (4, 8, 0)

    def test_nothing_when_nobody_has_room(self):
        table = self.answered(full=["nomads", "giants"])
        assert (table.decider, table.bowls("cultists")) == ("nomads", (5, 7, 0))

    def test_no_power_without_the_errata(self):
        table = self.answered("decline", "decline", cultist_errata=False)
        assert table.bowls("cultists") == (5, 7, 0)

    def test_the_stronghold_scores_seven(self):
        assert Table(cultists="A1:TP").play(STRONGHOLD)["vp"] == 7


class TestDarklings:
    def test_a_spade_costs_a_priest_and_scores_two(self):
        assert Table(darklings="E7").play("dig 2") == {"priests": -2, "vp": 4}
        assert Table("SCORE1", darklings="E7").play("dig 1")["vp"] == 4
        assert "priest short" in Table(darklings="E7").give("darklings", priests=0).refusal("dig 1")

    def test_a_free_spade_scores_nothing_but_its_top_up_does(self):
        table = Table(darklings="E7").give("darklings", card="BON1")
        assert table.play("action BON1") == {}
        assert table.play("dig 1") == {"priests": -1, "vp": 2}

    def test_the_stronghold_turns_up_to_three_workers_into_priests(self):
        table = Table(darklings="A1:TP")
        table.play(STRONGHOLD)
        assert table.offered("exchange") == {"1", "2", "3"}
        assert table.play("exchange 3") == {"workers": -3, "priests": 3}

    def test_the_exchange_is_now_or_never(self):
        table = Table(darklings="A1:TP")
        table.play(STRONGHOLD, "forgo")
        table.come_round()
        assert "only in the turn" in table.refusal("exchange 1")

    def test_the_exchange_keeps_the_priest_limit(self):
        table = Table(darklings="A1:TP").give("darklings", priests=6)
        assert table.play(STRONGHOLD, "exchange 3")["priests"] == 1

    def test_the_exchange_may_use_workers_from_a_town_tile(self):
        table = Table(darklings="A1:TP A2:TP A3 A4").give("darklings", workers=4)
        assert table.play(STRONGHOLD, "town TW2", "exchange 2")["priests"] == 2


class TestDwarvesAndFakirs:
    @pytest.mark.parametrize(
        ("faction", "structure", "fare"),
        [
            ("dwarves", "E7", {"workers": -1 - 2}),
            ("dwarves", "E7:SH", {"workers": -1 - 1}),
            ("fakirs", "E7", {"workers": -1, "priests": -1}),
        ],
    )
    def test_a_leap_over_anything_is_paid_and_scores_four(self, faction, structure, fare):
        table = Table(**{faction: structure}, witches="E6")
        table.paint(table[faction].home, "E5")
        assert table.play("build E5") == {"vp": 4, "coins": -2} | fare

    def test_there_is_no_leap_to_a_hex_that_is_adjacent_anyway(self):
        assert "vp" not in Table(dwarves="E7 E4").paint("mountains", "E5").play("build E5")

    @pytest.mark.parametrize(
        ("faction", "structure", "extra", "furthest"),
        [
            ("dwarves", "A1:SH", 0, 3),
            ("fakirs", "A1", 0, 3),
            ("fakirs", "A1:SH", 0, 4),
            ("fakirs", "A1:SH", 2, 6),
        ],
    )
    def test_range(self, faction, structure, extra, furthest):
        table = Table(**{faction: structure}).give(faction, extra_range=extra)
        table.paint(table[faction].home, "A2 A3 A4 A5 A6 A7")
        assert table.refusal(f"build A{furthest}") == ""
        assert "out of reach, even by" in table.refusal(f"build A{furthest + 1}")

    @pytest.mark.parametrize(("faction", "extra"), [("fakirs", 1), ("dwarves", 0)])
    def test_the_shipping_town_tile_helps_only_the_carpet(self, faction, extra):
        table = Table(**{faction: "A1:TP A2:TP A3 A4"})
        assert table.play(STRONGHOLD, "town TW7")["vp"] == 4
        assert (table[faction].extra_range, table[faction].shipping) == (extra, 0)

    def test_one_payment_covers_transforming_and_building(self):
        change = Table(dwarves="E7").play("dig 1", "transform C3 to mountains", "build C3")
        assert (change["workers"], change["vp"]) == (-3 - 2 - 1, 4)

    def test_transforming_alone_is_enough_and_coming_back_pays_again(self):
        table = Table(dwarves="E7")
        assert table.play("dig 1", "transform C3 to mountains", "forgo")["vp"] == 4
        table.come_round()
        assert table.play("build C3")["vp"] == 4

    def test_one_leap_in_an_action(self):
        table = Table(dwarves="E7").give("dwarves", bowls=FULL)
        table.play("action ACT6", "transform C3 to mountains")
        assert "Only one hex" in table.refusal("transform G3 to mountains")
        assert table.play("transform F4 to mountains") == {}

    def test_the_shipping_cards_give_only_income(self):
        table = Table(dwarves="C1").give("dwarves", card="BON4")
        assert table.play("build C2")["vp"] == 4
        assert Table(fakirs="C1").give("fakirs", card="BON10").play("pass BON1") == {}

    def test_the_fare_for_bought_spades_cannot_be_converted_away(self):
        table = Table(dwarves="A1", witches="A2 B1").give("dwarves", workers=5)
        table.play("dig 1")
        assert "You need that" in table.refusal("convert 1 worker to 1 coin")


class TestEngineers:
    def test_they_build_up_to_three_bridges_for_two_workers_each(self):
        table = Table(engineers="C1 C2").give("engineers", bowls=FULL)
        for site in ("A3-C1", "B1-C1"):
            assert table.play("action ACTE", f"bridge {site}") == {"workers": -2}
            table.come_round()
        table.play("action ACT1", "bridge B2-C1")
        table.come_round()
        assert "no piece left" in table.refusal("action ACTE")

    @pytest.mark.parametrize(("kind", "change"), [("SH", {"vp": 3}), ("TP", {})])
    def test_the_stronghold_scores_bridges_between_their_own_structures(self, kind, change):
        table = Table(engineers=f"C1:{kind} A3", nomads="B1")
        for site in ("A3-C1", "B1-C1", "B2-C1"):
            table.play("action ACTE", f"bridge {site}")
            table.come_round()
        assert table.play("pass BON1") == change


class TestGiants:
    @pytest.mark.parametrize("name", ["E8", "E6", "D5"])
    def test_any_terrain_becomes_wasteland_for_two_spades(self, name):
        table = Table("SCORE1", giants="E7")
        assert table.offered("dig") == {"2"}
        assert table.play("dig 2", f"transform {name} to wasteland") == {"workers": -6, "vp": 4}

    def test_they_make_no_other_terrain(self):
        table = Table(giants="E7")
        table.play("dig 2")
        assert "only make wasteland" in table.refusal("transform E6 to lakes")

    def test_a_single_free_spade_must_be_topped_up(self):
        table = Table(giants="E7").give("giants", card="BON1", workers=2)
        assert "could not carry" in table.refusal("action BON1")
        table.give("giants", workers=3).play("action BON1")
        assert "takes 2 spades" in table.refusal("transform E8 to wasteland")
        assert "You need that" in table.refusal("convert 1 worker to 1 coin")
        assert table.offered("dig") == {"1"}

    def test_a_single_cult_spade_is_lost(self):
        assert cult_spades("giants", "E7", earth=4)[0].offered() == {"forgo"}

    def test_their_action_gives_two_spades_and_a_paid_dwelling(self):
        table = Table("SCORE1", giants="E7:SH")
        change = table.play("action ACTG", "transform D5 to wasteland", "build D5")
        assert change == {"vp": 4, "workers": -1, "coins": -2}


class TestHalflings:
    def test_every_spade_scores_one_on_top_of_the_scoring_tile(self):
        assert Table("SCORE1", halflings="E7").play("dig 2")["vp"] == 2 + 4
        assert cult_spades("halflings", "E7", earth=8)[1]["vp"] == 2

    def test_the_stronghold_gives_three_spades_and_one_paid_dwelling(self):
        table = Table(halflings="E7:TP").paint("swamp", "D4 D5")
        assert table.play("upgrade E7 to stronghold")["vp"] == 3
        assert "No spades can be bought" in table.refusal("dig 1")
        table.play(*(f"transform {name} to plains" for name in ("D4", "D5", "E8")))
        assert table.offered("build") == {"D4", "D5", "E8"}
        assert table.play("build D5", "end") == {"workers": -1, "coins": -2}

    def test_the_upgrade_and_the_dwelling_each_offer_power(self):
        table = Table(halflings="E7:TP", mermaids="D5")
        table.play("upgrade E7 to stronghold", "transform E8 to plains", "build E8", "end")
        assert [offer.amount for offer in table.state.offers] == [1, 1]


class TestMermaids:
    """The river hex r0 touches A2, A3, B1 and C1."""

    def test_the_stronghold_advances_shipping_with_its_points(self):
        table = Table(mermaids="A1:TP")
        assert (table.play(STRONGHOLD)["vp"], table["mermaids"].shipping) == (2, 2)

    def test_a_town_across_a_river_is_optional_and_uses_no_action(self):
        table = Table(mermaids="A2:SH A3:TP C1 D2")
        assert "r0" in table.offered("connect")
        assert table.refusal("pass BON1") == ""
        assert table.play("connect r0", "town TW8", "advance shipping")["vp"] == 11 + 2

    def test_the_link_must_found_a_town(self):
        assert "founds no town" in Table(mermaids="A2:TP A3:TP C1 D2").refusal("connect r0")
        assert "cannot found" in Table(witches="A2:SH A3:TP C1 D2").refusal("connect r0")

    def test_a_town_spans_only_one_river_hex(self):
        assert Table(mermaids="A2:SH C1 C2:TP D4").offered("connect") == set()

    def test_a_structure_built_later_beside_that_river_hex_joins_the_town(self):
        table = Table(mermaids="C2:SH D3:TP D2 E3").give("mermaids", shipping=3)
        table.play("connect r8", "town TW1")
        table.paint("lakes", "B2").play("build B2")
        assert table["mermaids"].town_cells >> table.cell("B2") & 1

    def test_the_link_gives_no_discount_and_no_power(self):
        table = Table(mermaids="A2:SH A3:TP C1 D2", nomads="B1")
        table.play("connect r0", "town TW1")
        assert table.play("upgrade C1 to trading-house", "end")["coins"] == -6
        assert table.state.offers == []


class TestNomads:
    def test_a_sandstorm_uses_no_spades_and_a_paid_dwelling_may_follow(self):
        table = Table("SCORE1", nomads="E7:SH")
        change = table.play("action ACTN", "transform F4 to desert", "build F4")
        assert change == {"workers": -1, "coins": -2}

    def test_a_sandstorm_needs_a_shared_edge(self):
        table = Table(nomads="C1:SH").give("nomads", shipping=1, bowls=FULL)
        table.play("action ACT1", "bridge A3-C1")
        table.come_round()
        table.play("action ACTN")
        assert table.offered("transform") == {"D2 to desert"}
        assert "shares an edge" in table.refusal("transform A3 to desert")


class TestSwarmlings:
    def test_a_town_gives_three_workers(self):
        table = Table(swarmlings="A1:TP A2:TP A3 A4")
        table.play(STRONGHOLD)
        assert table.play("town TW8") == {"vp": 11, "workers": 3}

    def test_the_free_trading_house_scores_and_offers_power(self):
        table = Table("SCORE6", swarmlings="A1:SH E7", nomads="E8")
        assert table.play("action ACTS", "upgrade E7 to trading-house", "end") == {"vp": 3}
        assert table.offered("leech") == {"1 from swarmlings"}

    def test_it_needs_a_trading_house_in_stock(self):
        table = Table(swarmlings="A1:SH A3 I1:TP I3:TP I5:TP I7:TP")
        assert "no piece left" in table.refusal("action ACTS")


class TestWitches:
    def test_a_town_scores_five(self):
        table = Table(witches="A1:TP A2:TP A3 A4")
        assert table.play(STRONGHOLD, "town TW8")["vp"] == 11 + 5

    def test_the_ride_is_free_goes_anywhere_scores_and_offers_power(self):
        table = Table("SCORE3", witches="A1:SH", nomads="I12")
        assert table.play("action ACTW", "build I11", "end") == {"vp": 2}
        assert table.offered("leech") == {"1 from witches"}

    def test_the_ride_needs_forest_printed_or_transformed(self):
        table = Table(witches="A1:SH").paint("forest", "I1")
        table.play("action ACTW")
        assert "only on forest" in table.refusal("build I2")
        assert table.refusal("build I1") == ""
