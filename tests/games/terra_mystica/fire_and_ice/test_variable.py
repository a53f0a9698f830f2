"""The Shapeshifters and the Riverwalkers.

E7 touches D4 (wasteland), D5 (lakes), E6 (plains), E8 (desert) and F4 (forest). Both factions
start on forest, and the opponents are the Giants, at home on wasteland, unless others are named.
"""

import pytest

from tests.games.terra_mystica.positions import Table


class TestShapeshifters:
    def built_beside_two(self, **given):
        table = Table(shapeshifters="E7", giants="F3", nomads="E6", **given)
        table.play("build F4", "end")
        return table

    def test_they_dig_towards_their_home_for_three_workers_a_spade(self):
        table = Table(shapeshifters="E7")
        change = table.play("dig 1", "transform D5 to forest", "build D5")
        assert change == {"workers": -4, "coins": -2}

    def test_when_neighbours_take_power_they_may_buy_one_token_for_bowl_three(self):
        table = self.built_beside_two()
        table.play("leech 1 from shapeshifters", "leech 1 from shapeshifters")
        assert table.offered() == {"buy reward", "decline reward"}
        assert table.play("buy reward") == {"vp": -1, "power": 2}
        assert (table.bowls("shapeshifters"), table.decider) == ((5, 7, 1), "giants")

    def test_without_a_point_to_pay_they_can_only_do_without(self):
        table = self.built_beside_two().give("shapeshifters", vp=0)
        table.play("leech 1 from shapeshifters", "decline 1 from shapeshifters")
        assert table.offered() == {"decline reward"}

    @pytest.mark.parametrize("errata", [True, False])
    def test_when_all_decline_they_gain_a_power(self, errata):
        table = self.built_beside_two(cultist_errata=errata)
        table.play("decline 1 from shapeshifters", "decline 1 from shapeshifters")
        assert (table.bowls("shapeshifters"), table.decider) == ((4, 8, 0), "giants")

    def test_when_nobody_has_room_they_get_nothing(self):
        table = Table(shapeshifters="E7", giants="F3").give("giants", bowls=(0, 0, 12))
        table.play("build F4", "end")
        assert (table.bowls("shapeshifters"), table.decider) == ((5, 7, 0), "giants")

    def test_shifting_needs_the_stronghold(self):
        assert "stronghold" in Table(shapeshifters="E7").refusal("action ACTH6")

    def test_they_shift_for_five_power_as_often_as_they_like_and_keep_their_structures(self):
        table = Table(shapeshifters="E7:SH A1").give("shapeshifters", bowls=(0, 0, 10))
        for terrain, name in (("lakes", "D5"), ("plains", "E6")):
            assert table.play("action ACTH5", f"shift to {terrain}") == {"power": -10}
            table.come_round()
            assert table.offered("build") == {name}
        assert table.terrain("E7") == "forest"
        assert not table.refusal("upgrade A1 to trading-house")

    def test_or_for_five_tokens(self):
        table = Table(shapeshifters="E7:SH").give("shapeshifters", bowls=(2, 2, 3))
        table.play("action ACTH6", "remove 2/2/1 tokens", "shift to lakes")
        table.come_round()
        assert "5 power tokens, and you have 2" in table.refusal("action ACTH6")

    def test_they_shift_to_any_other_terrain_that_is_no_opponents_home(self):
        table = Table(shapeshifters="E7:SH", giants="", yetis="").give(
            "yetis", start_terrain="lakes"
        )
        table.give("shapeshifters", bowls=(0, 0, 5)).play("action ACTH5")
        assert table.offered("shift to") == {"plains", "swamp", "lakes", "mountains", "desert"}
        assert "An opponent is at home" in table.refusal("shift to wasteland")
        assert "ordinary" in table.refusal("shift to ice")
        assert "name your new home" in table.refusal("end")


class TestRiverwalkers:
    """Across the river from C1 lie A3 and D1 (forest), A4 and D2 (lakes), and more."""

    def with_a_priest_due(self, **fields):
        table = Table(riverwalkers="C1").give("riverwalkers", bowls=(0, 0, 8), priests=0, **fields)
        table.play("action ACT2")
        return table

    def test_they_spread_only_along_the_river(self):
        table = Table(riverwalkers="E7").paint("forest", "E6")
        assert table.offered("build") == {"F4", "G3"}
        assert "only along the river" in table.refusal("build E6")

    def test_the_shipping_card_lets_them_cross_two_river_hexes(self):
        table = Table(riverwalkers="C1").paint("forest", "E4")
        assert table.refusal("build E4")
        assert not table.give("riverwalkers", card="BON4").refusal("build E4")

    def test_in_place_of_a_priest_they_may_unlock_a_terrain_and_build_on_it_as_it_is(self):
        table = self.with_a_priest_due()
        assert "First choose" in table.refusal("end")
        assert table.play("unlock lakes") == {"coins": -1}
        table.come_round()
        assert table.offered("build") == {"A3", "D1", "A4", "D2"}
        assert "have not unlocked" in table.refusal("build A2")
        table.play("build A4")
        assert table.terrain("A4") == "lakes"

    def test_an_opponents_home_terrain_costs_two_coins(self):
        assert self.with_a_priest_due().play("unlock wasteland") == {"coins": -2}

    def test_they_may_convert_to_pay_for_it(self):
        table = self.with_a_priest_due(coins=0)
        assert not table.offered("unlock")
        table.play("convert 1 workers to 1 coins", "unlock lakes")

    def test_each_terrain_is_unlocked_once_and_only_for_a_priest(self):
        assert "cannot be unlocked" in self.with_a_priest_due().refusal("unlock forest")
        assert "No priest is due" in Table(riverwalkers="C1").refusal("unlock lakes")

    @pytest.mark.parametrize(("unlocked", "priests"), [((), 1), (("lakes",), 2)])
    def test_they_have_one_priest_and_one_more_for_each_unlocked_terrain(self, unlocked, priests):
        table = self.with_a_priest_due(unlocked=unlocked)
        table.play("gain priest", "convert 5 power to 1 priests", "gain priest")
        assert table["riverwalkers"].priests == priests

    def test_the_incomes_coins_may_pay_for_unlocking(self):
        table = Table(riverwalkers="C1:TE A3:TP").give("riverwalkers", coins=0)
        table.pass_all()
        assert table.state.round == 2
        assert "First choose" in table.refusal("pass BON9")
        table.play("unlock wasteland")
        assert not table.refusal("pass BON9")

    def test_a_cult_bonus_priest_is_settled_before_the_income(self):
        table = Table(riverwalkers="C1", tile="SCORE3").give("riverwalkers", cults=(0, 4, 0, 0))
        table.pass_all()
        assert table.state.round == 1
        table.play("unlock lakes")
        assert table.state.round == 2

    @pytest.mark.parametrize("action", ["ACT5", "ACT6", "BON1"])
    def test_they_take_no_action_that_gives_spades(self, action):
        table = Table(riverwalkers="C1").give("riverwalkers", bowls=(0, 0, 9), card="BON1")
        assert "never have spades" in table.refusal(f"action {action}")

    def test_cult_spades_are_lost(self):
        table = Table(riverwalkers="C1", tile="SCORE6").give("riverwalkers", cults=(0, 8, 0, 0))
        table.pass_all()
        assert table.state.round == 2

    def test_their_shipping_stays_at_one(self):
        table = Table(riverwalkers="A1:TP A2:TP A3:TP A4").give("riverwalkers", card="BON10")
        assert table.play("upgrade A4 to trading-house", "town TW7")["vp"] == 4
        table.come_round()
        assert table.play("pass BON3") == {"vp": 3}

    def test_their_stronghold_builds_up_to_two_bridges(self):
        table = Table(riverwalkers="C1:TP")
        table.play("upgrade C1 to stronghold", "bridge A3-C1")
        assert table.offered("bridge") == {"B1-C1", "B2-C1"}
        table.play("forgo", "end")
        assert len(table["riverwalkers"].bridges) == 1
