"""Offers of power in a ledger, where answers may come late, and factions that drop out."""

import pytest

from tablekeep.core.errors import FigureMismatchError, IllegalMoveError
from tests.games.terra_mystica.positions import Table

ACCEPTED = "cultists: [opponent accepted power]"


def offered(builder="witches", **options):
    """The builder has offered 3 power to the Nomads and 1 to the Giants, who move in that order."""
    table = Table(imported=True, **{builder: "E7"}, nomads="E8:SH", giants="D4", **options)
    table.rows(f"{builder}: upgrade E7 to TP")
    return table


def offered_twice(builder="witches"):
    table = Table(imported=True, nomads="E8:SH", **{builder: "E7"})
    table.rows("nomads: pass BON1", f"{builder}: upgrade E7 to TP")
    table.put("nomads", "D5")
    table.rows(f"{builder}: upgrade E7 to TE. +FAV11")
    return table


def test_an_answer_may_come_after_others_have_acted():
    table = offered()
    table.rows("nomads: advance ship")
    assert table.rows("giants: leech 1 from witches") == {"power": 1}


def test_opponents_answer_in_any_order_and_need_not_name_the_builder():
    table = offered()
    table.rows("giants: leech 1", "nomads: decline")
    assert (table.state.offers, table.bowls("giants")) == ([], (4, 8, 0))


def test_starting_an_action_declines_every_open_offer():
    with pytest.raises(IllegalMoveError, match="No offer of 3"):
        offered().rows("nomads: advance ship", "nomads: leech 3 from witches")


def test_the_gain_is_worked_out_at_the_answer():
    table = offered().give("nomads", bowls=(0, 4, 8))
    assert table.rows("nomads: burn 1. leech 3 from witches") == {"power": 2, "vp": -1}


def test_the_answer_may_name_the_gain():
    table = offered().give("nomads", bowls=(0, 2, 10))
    assert table.rows("nomads: leech 2 from witches") == {"power": 2, "vp": -1}


def test_there_is_no_burning_out_of_turn_and_no_converting_before_accepting():
    with pytest.raises(IllegalMoveError, match="not your turn"):
        offered().rows("giants: burn 1. leech 1 from witches")
    with pytest.raises(IllegalMoveError, match="before you convert"):
        offered().rows("nomads: convert 1W to 1C. leech 3 from witches")


def test_accepting_a_later_offer_leaves_earlier_ones_only_to_decline():
    with pytest.raises(IllegalMoveError, match="lapsed"):
        offered_twice().rows("nomads: leech 4 from witches", "nomads: leech 3 from witches")
    table = offered_twice()
    table.rows("nomads: leech 4 from witches", "nomads: decline 3 from witches")
    assert table.state.offers == []


def test_a_faction_with_no_room_is_asked_and_pays_nothing():
    table = Table(imported=True, witches="E7", nomads="E8:SH").give("nomads", bowls=(0, 0, 12))
    table.rows("witches: upgrade E7 to TP")
    assert table.rows("nomads: leech 3 from witches") == {}


def test_the_round_waits_for_every_offer():
    table = offered_twice()
    with pytest.raises(IllegalMoveError, match="not due now"):
        table.rows("witches: pass BON2", "nomads: cult_income_for_faction")


def test_an_offer_that_is_worth_nothing_need_not_be_answered():
    table = offered_twice().give("nomads", bowls=(0, 0, 12))
    table.rows("witches: pass BON2", "nomads: advance ship")
    assert table.state.round == 2


@pytest.mark.parametrize("note", [[ACCEPTED], []])
def test_the_cultists_are_owed_a_step_from_the_first_acceptance(note):
    table = offered("cultists")
    table.rows(*note, "giants: leech 1 from cultists", "nomads: leech 3 from cultists")
    assert table["cultists"].steps == (1,)


def test_several_steps_can_be_owed_and_placed_together():
    table = offered_twice("cultists")
    table.rows("nomads: leech 3 from cultists", "nomads: leech 4 from cultists")
    assert table.rows("cultists: +2AIR") == {"air": 2}


def test_an_action_that_declines_the_last_offer_gives_the_cultists_their_power():
    table = offered("cultists")
    note = "cultists 20 VP 27 C 18 W 3 P +1 4/8/0 PW 0/0/0/0 [all opponents declined power]"
    table.rows("giants: decline 1 from cultists", note, "nomads: advance ship")
    assert table.bowls("cultists") == (4, 8, 0)


def test_a_notes_figures_are_checked_on_its_own_line():
    note = "cultists 20 VP 27 C 18 W 3 P 5/7/0 PW +2 0/0/0/0 [opponent accepted power]"
    with pytest.raises(FigureMismatchError, match=r"line 1: .*\+2 for the change in cult levels"):
        offered("cultists").rows(note, "giants: leech 1 from cultists")


def test_a_note_that_no_answer_earns_is_refused():
    with pytest.raises(IllegalMoveError, match="line 1: No answer"):
        offered("cultists").rows(ACCEPTED, "giants: decline 1 from cultists")


def test_an_offer_stops_counting_for_the_cultists_when_the_room_is_gone():
    table = offered_twice("cultists").give("nomads", bowls=(0, 3, 9))
    table.rows("nomads: leech 3 from cultists", "nomads: leech 4 from cultists")
    assert table["cultists"].steps == (1,)


# Dropping out


def test_a_dropped_faction_loses_its_turn_its_offers_and_its_card():
    table = offered().give("nomads", card="BON9")
    table.rows("nomads dropped from the game", "giants: pass BON9")
    assert (table["nomads"].vp, table.state.offers, table.decider) == (20, [], "witches")


def test_its_structures_still_count_as_neighbours_but_it_is_offered_nothing():
    table = Table(imported=True, witches="E7", nomads="E8:SH")
    row = "witches 20 VP -3 27 C -2 18 W 3 P 5/7/0 PW 0/0/0/0 3 upgrade E7 to TP"
    table.rows("nomads dropped from the game", row)
    assert table.state.offers == []


def test_it_collects_income_in_rows_with_no_command_and_its_cult_spades_lapse():
    table = Table("SCORE2", imported=True, witches="E7", nomads="A1")
    table.give("nomads", cults=(0, 0, 4, 0))
    table.rows(
        "nomads dropped from the game",
        "witches: pass BON1",
        "nomads 20 VP 30 C 20 W 3 P 5/7/0 PW 0/0/4/0",
        "nomads 20 VP 30 C +2 22 W 3 P 5/7/0 PW 0/0/4/0",
    )
    assert (table.state.round, table.decider) == (2, "witches")


def test_in_an_old_game_one_such_row_holds_its_cult_bonus_and_its_income():
    table = Table("SCORE1", imported=True, witches="E7", nomads="A1")
    table.give("witches", cults=(0, 0, 1, 0)).give("nomads", cults=(0, 0, 4, 0))
    table.rows(
        "nomads dropped from the game",
        "witches: pass BON1",
        "witches 20 VP +3 33 C +2 22 W 3 P 5/7/0 PW 0/0/1/0 income_for_faction",
        "nomads 20 VP +4 34 C +2 22 W 3 P 5/7/0 PW 0/0/4/0",
    )
    assert table.state.round == 2


@pytest.mark.parametrize("note_first", [True, False])
def test_for_the_cultists_it_counts_as_having_no_room(note_first):
    rows = ["cultists: [all opponents declined power]", "nomads dropped from the game"]
    table = offered("cultists")
    table.rows("giants: decline", *(rows if note_first else reversed(rows)))
    assert table.bowls("cultists") == (4, 8, 0)


def test_the_order_stays_clockwise_from_the_first_to_pass_even_if_it_drops():
    table = Table(imported=True, variable_turn_order=False, witches="", nomads="", giants="")
    table.rows("witches: pass BON1", "nomads: advance ship", "giants: pass BON2")
    table.rows("witches dropped from the game", "nomads: pass BON3")
    assert table.decider == "nomads"


def test_it_is_still_ranked_at_the_end():
    table = Table(round=6, imported=True, witches="E7", nomads="A1 A2")
    table.rows("nomads dropped from the game", "witches: pass")
    assert (table.state.over, table["nomads"].vp) == (True, 20 + 18 + 56 // 3)
