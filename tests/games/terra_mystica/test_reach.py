"""Shipping and bridges."""

from tests.games.terra_mystica.positions import Table


def forests(**fields):
    """The Witches on C1, with forest at one, two and three river hexes from there."""
    return Table(witches="C1").paint("forest", "C2 E5 D4").give("witches", **fields)


def test_each_shipping_level_crosses_one_more_river_hex():
    assert forests().offered("build") == set()
    assert forests(shipping=1).offered("build") == {"A3", "C2", "D1"}
    assert "needs shipping 2" in forests(shipping=1).refusal("build E5")
    assert forests(shipping=2).offered("build") == {"A3", "C2", "D1", "E5"}
    assert "D4" in forests(shipping=3).offered("build")


def test_every_kind_of_structure_gives_reach():
    assert Table(witches="E7:SA").offered("build") == {"F4"}


def test_the_shipping_card_adds_a_level_even_above_the_track():
    assert forests(card="BON4").offered("build") == {"A3", "C2", "D1"}
    assert "needs shipping 4" in forests(shipping=3).refusal("build C3")
    assert forests(shipping=3, card="BON4").refusal("build C3") == ""


def bridging(**factions):
    table = Table(**factions).give("witches", bowls=(0, 0, 12))
    table.play("action ACT1")
    return table


def test_a_bridge_needs_a_site_and_a_structure_at_one_end():
    table = bridging(witches="C1")
    assert table.offered("bridge") == {"A3-C1", "B1-C1", "B2-C1"}
    assert "No bridge fits" in table.refusal("bridge C1-C2")
    assert "one of your structures" in table.refusal("bridge A7-C3")


def test_a_bridge_gives_reach():
    table = bridging(witches="C1")
    table.play("bridge C1-A3")
    table.come_round()
    assert table.offered("build") == {"A3"}


def test_a_bridge_joins_its_ends_for_everyone():
    table = bridging(witches="C1", nomads="B1")
    table.play("bridge B1-C1", "end")
    assert table.decider == "nomads"  # the bridge itself offers no power
    assert table.play("upgrade B1 to trading-house", "end")["coins"] == -3
    assert table.offered() == {"leech 1 from nomads", "decline 1 from nomads"}


def test_a_site_takes_one_bridge():
    table = bridging(witches="E4", engineers="G1")
    table.play("bridge E4-G1", "end", "action ACTE")
    assert "stands there already" in table.refusal("bridge E4-G1")
