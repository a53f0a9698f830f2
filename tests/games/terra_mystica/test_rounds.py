"""Clean-up, income, turn order and final scoring."""

import pytest

from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules.scoring import final_lines, share_awards
from tests.games.terra_mystica.positions import BOX, Table


def test_income_is_the_board_the_new_card_and_the_favor_tiles():
    table = Table(witches="A1 A3:TP A5:TE").give("witches", favors=("FAV9",), card="BON8")
    table.play("pass BON3")
    change = table.pass_all()["witches"]
    assert change == {"workers": 1 + 1, "coins": 2 + 6 + 3, "priests": 1, "power": 1}


def test_upgrading_loses_the_income_of_the_old_structure():
    table = Table(witches="A1")
    table.play("upgrade A1 to trading-house", "end", "pass BON1", "pass BON8")
    assert table["witches"].workers == 20 - 2 + 1


def test_coins_pile_up_on_the_cards_that_nobody_holds():
    table = Table(witches="A1")
    table.play("pass BON1", "pass BON2", "pass BON3", "pass BON1")
    assert (table.state.cards["BON2"], table.state.cards["BON4"]) == (1, 2)


@pytest.mark.parametrize(
    ("variable", "order"),
    [(True, ["nomads", "witches", "giants"]), (False, ["nomads", "giants", "witches"])],
)
def test_the_first_to_pass_starts_and_the_rest_follow_by_passing_or_clockwise(variable, order):
    table = Table(witches="A1", nomads="A5", giants="A9", variable_turn_order=variable)
    table.play("advance shipping", "end", "pass BON1", "advance shipping", "end")
    table.pass_all()
    assert [table.state.players[seat].faction.id for seat in table.state.order] == order


def test_neighbours_answer_in_the_order_of_this_round():
    table = Table(witches="E7", nomads="E6", giants="D4")
    table.play("pass BON1", "advance shipping", "end", "pass BON2", "pass BON3")
    table.play("witches upgrade E7 to trading-house", "end")
    assert table.decider == "giants"


@pytest.mark.parametrize(
    ("values", "cult", "network"),
    [
        ([9, 7, 5, 3], [8, 4, 2, 0], [18, 12, 6, 0]),
        ([9, 9, 5], [6, 6, 2], [15, 15, 6]),
        ([9, 9, 9, 5], [4, 4, 4, 0], [12, 12, 12, 0]),
        ([9] * 4, [3] * 4, [9] * 4),
        ([9] * 5, [2] * 5, [7] * 5),
        ([9, 5, 5], [8, 3, 3], [18, 9, 9]),
        ([9, 5, 5, 5], [8, 2, 2, 2], [18, 6, 6, 6]),
        ([9, 5, 5, 5, 5], [8, 1, 1, 1, 1], [18, 4, 4, 4, 4]),
        ([9, 7, 5, 5], [8, 4, 1, 1], [18, 12, 3, 3]),
        ([9, 7, 5, 5, 5], [8, 4, 0, 0, 0], [18, 12, 2, 2, 2]),
        ([1, 0, 0], [8, 0, 0], [18, 0, 0]),
    ],
)
def test_ties_pool_their_places_and_round_down(values, cult, network):
    assert share_awards(values, BOX.rules.final.cult) == cult
    assert share_awards(values, BOX.rules.final.network) == network


def final_line(table, label):
    table.pass_all()
    assert table.state.over
    return next(line for line in GAME.score_lines(table.state) if line.label == label)


def test_level_zero_scores_nothing():
    table = Table(round=6, witches="A1").give("witches", cults=(1, 0, 0, 0))
    assert final_line(table, "Fire cult").points == (8, 0)
    assert final_line(table, "Air cult").points == (0, 0)


@pytest.mark.parametrize(
    ("faction", "structures", "fields", "size"),
    [
        ("witches", "A1:SH A2 A4 A5 A6", {}, 3),
        ("witches", "C1 C2 A3", {"shipping": 1}, 3),
        ("witches", "C1 C2 A3", {"card": "BON4"}, 1),
        ("dwarves", "A1 A3 A5 A8", {"workers": 0}, 3),
        ("fakirs", "A1 A3 A6", {}, 2),
        ("fakirs", "A1:SH A3 A6 A10", {}, 3),
        ("fakirs", "A1:SH A3 A6 A10", {"extra_range": 1}, 4),
    ],
)
def test_a_network_is_linked_by_edges_shipping_tunnels_or_carpets(
    faction, structures, fields, size
):
    table = Table(round=6, **{faction: structures}).give(faction, **fields)
    assert final_line(table, "Largest network").notes[0] == f"{size} linked"


@pytest.mark.parametrize(("faction", "vp"), [("witches", 4), ("alchemists", 7)])
def test_leftovers_become_coins_and_then_points(faction, vp):
    table = Table(round=6, **{faction: "A1"})
    table.give(faction, coins=4, workers=3, priests=2, bowls=(4, 5, 3))
    assert final_line(table, "Leftover resources").points[0] == vp


def test_the_last_rounds_cult_bonus_is_never_paid():
    table = Table("SCORE7", round=6, witches="A1").give("witches", cults=(0, 0, 0, 9))
    assert final_line(table, "Leftover resources").notes == ("56 coins", "56 coins")


def test_a_tie_shares_the_victory():
    table = Table(round=6, witches="A1", nomads="A5")
    table.pass_all()
    assert GAME.winners(table.state) == [0, 1]
    assert table.refusal("witches pass") == "The game is over."


def test_the_shipping_card_links_no_network_in_the_standings_either():
    table = Table(witches="C1 C2 A3").give("witches", card="BON4")
    standings = {line.label: line.notes for line in final_lines(table.state)}
    assert standings["Largest network"][0] == "1 linked"
