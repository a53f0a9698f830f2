"""What each ledger command does, and what is tolerated only in imported games.

E7 touches D4 (wasteland), D5 (lakes), E6 (plains), E8 (desert) and F4 (forest).
"""

import pytest

from tablekeep.core.errors import IllegalMoveError, InputError
from tests.games.terra_mystica.positions import Table

FULL = (0, 0, 12)
NEARLY_A_TOWN = "A1:SH A2:TP A3 A4"


def imported(tile=None, **factions):
    """The first faction has twelve power to spend."""
    return Table(tile, imported=True, **factions).give(next(iter(factions)), bowls=FULL)


def refusal(table, *rows):
    with pytest.raises(IllegalMoveError) as caught:
        table.rows(*rows)
    assert caught.value.place == f"line {len(rows)}"
    return caught.value.cause


def levels(table, faction="auren"):
    return tuple(table[faction].cults.values())


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("send p to FIRE", "SEND priest to fire for 3"),
        ("upgrade E7 to TP", "Upgrade e7 to trading post"),
        ("upgrade A1 to TE. +FAV9", "upgrade A1 to temple. +fav9."),
        ("advance ship", "wait. burn 0. advance shipping. done"),
        ("advance dig", "advance digging"),
        ("convert 3PW to 1W. pass BON1", "convert 3 power to worker. pass bon1"),
        ("convert 1P to 1C. build F4", "build F4. convert priest to coin"),
        ("dig 1. transform D4 to gray", "dig 1. transform D4 to grey"),
        ("dig 2. build D4", "dig 1. dig 1. transform D4 to gray. transform D4. build D4"),
        ("action ACT1. bridge C1:A3", "action act1. bridge a3 : c1"),
    ],
)
def test_spellings_that_mean_the_same(usual, other):
    one, two = (imported(witches="E7 A1:TP C1") for _each in range(2))
    assert one.rows(f"witches: {usual}") == two.rows(f"Witches : {other}")
    assert one.state == two.state


def test_an_unknown_command_is_unreadable_rather_than_illegal():
    with pytest.raises(InputError, match="“fly to e7” is not a ledger command"):
        imported(witches="E7").rows("witches: fly to E7")


@pytest.mark.parametrize(
    ("faction", "commands", "cause"),
    [
        ("witches", "dig 1", "must all be used"),
        ("witches", "dig 2. build D5", "must all be used"),
        ("witches", "action ACT5", "still to be transformed"),
        ("witches", "action ACT6. -SPADE", "still to be transformed"),
        ("witches", "action ACT1", "bridge is still to be placed"),
        ("witches", "action ACTW", "free dwelling"),
        ("witches", "upgrade I1 to TE", "favor tile"),
        ("witches", "upgrade A4 to TP", "town tile"),
        ("auren", "action ACTA", "choose a cult"),
        ("chaosmagicians", "action ACTC. advance ship", "still have an action"),
    ],
)
def test_a_row_may_not_leave_an_action_half_done(faction, commands, cause):
    table = imported(**{faction: f"E7 I1:TP {NEARLY_A_TOWN}"})
    assert cause in refusal(table, f"{faction}: {commands}")


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ("build D5", "only on forest"),  # spades are never bought implicitly
        ("+4W. pass BON1", "Nothing can simply be taken"),
        ("build Z9", "no hex Z9"),
        ("pass BON1. burn 1", "have passed"),
        ("-BRIDGE", "nothing to forgo"),
        ("other_income_for_faction", "not due now"),
        ("+8vp for FIRE", "Final scoring is not due"),
        ("setup", "has a faction already"),
    ],
)
def test_a_command_is_judged_as_written(commands, cause):
    assert cause in refusal(imported(witches="E7"), f"witches: {commands}")


@pytest.mark.parametrize(
    ("spades", "name", "terrain"),
    [(1, "D5", "forest"), (1, "E6", "swamp"), (2, "E8", "mountains"), (6, "D5", "forest")],
)
def test_with_no_colour_a_hex_goes_as_near_home_as_the_spades_allow(spades, name, terrain):
    table = imported(witches="E7")
    table.rows(f"witches: dig {spades}. transform {name}")
    assert table.terrain(name) == terrain


def test_the_long_way_round_takes_exactly_its_spades():
    assert imported(witches="E7").rows("witches: dig 5. build D4")["workers"] == -16
    assert imported(witches="E7").rows("witches: dig 6. transform F4 to blue") == {"workers": -18}
    assert "must all be used" in refusal(imported(witches="E7"), "witches: dig 4. build D4")


def test_a_hex_dug_in_stages_goes_one_way():
    row = "witches: dig 2. transform E6 to black. transform E6 to brown"
    assert "one direction" in refusal(imported(witches="E7"), row)


@pytest.mark.parametrize(
    ("faction", "commands"),
    [
        ("witches", "action ACT6. -2SPADE"),
        ("witches", "action ACT6. build D5"),
        ("witches", "action ACT6. build D5. -SPADE"),
        ("witches", "action ACT6. -SPADE. build D5"),
        ("witches", "action ACT6. transform E6 to black"),
        ("witches", "dig 2. build D5. -SPADE"),
        ("witches", "action ACT1. -BRIDGE"),
        ("witches", "action ACTW. -FREE_D"),
        ("swarmlings", "action ACTS. -FREE_TP"),
        ("nomads", "action ACTN. -FREE_TF"),
        ("giants", "action ACTG. -2SPADE"),
        ("engineers", "action ACTE. -BRIDGE"),
    ],
)
def test_a_benefit_may_be_forgone(faction, commands):
    table = imported(**{faction: "E7 A1:SH"})
    table.rows(f"{faction}: {commands}")
    assert (table.state.active, table.state.tasks) == (1, [])


@pytest.mark.parametrize(
    ("commands", "priests"),
    [("", 3), ("-3CONVERT_W_TO_P", 3), ("convert 2W to 2P. -CONVERT_W_TO_P", 5)],
)
def test_the_darklings_exchange_ends_with_its_row(commands, priests):
    table = imported(darklings="A1:TP")
    table.rows(f"darklings: upgrade A1 to SH. {commands}", "giants: pass BON1")
    assert table["darklings"].priests == priests
    assert "cannot convert" in refusal(table, "darklings: convert 1W to 1P")


@pytest.mark.parametrize(
    ("commands", "move", "change"),
    [
        ("convert 6C to 2VP", "convert 6 coins to 2 vp", {"coins": -6, "vp": 2}),
        ("-2W", "discard 2 workers", {"workers": -2}),
        ("-WATER", "step down 1 on water", {"water": -1}),
    ],
)
def test_some_things_are_tolerated_only_in_imported_games(commands, move, change):
    table = imported(witches="E7").give("witches", cults=(0, 4, 0, 0))
    assert table.rows(f"witches: {commands}") == change
    assert Table(witches="E7").give("witches", cults=(0, 4, 0, 0)).refusal(move)


def test_imported_giants_may_make_other_terrain_for_their_two_spades():
    table = imported(giants="E7")
    assert table.rows("giants: dig 2. transform E6 to black") == {"workers": -6}


def test_an_imported_benefit_that_cannot_be_carried_out_is_no_dead_end():
    table = imported(swarmlings="A1:SH")
    table.play("action ACTS")
    assert "forgo" in table.offered()


@pytest.mark.parametrize("place", ["r0", "A2:C1", "A2:A3:C1"])
def test_a_river_town_is_named_by_its_river_or_its_banks(place):
    table = imported(mermaids="A2:SH A3:TP C1 D2")
    table.rows(f"mermaids: connect {place}. +TW1. pass BON1")
    assert table["mermaids"].river_links == (table.cell("r0"),)


def test_banks_with_no_river_between_them_are_refused():
    assert "No river hex" in refusal(imported(mermaids="A2"), "mermaids: connect A2:I1")


def test_two_towns_may_take_two_copies_of_a_tile():
    table = imported(auren="A1:TP A2:TP A3 A4 I1:TP I2:TP I3 I4")
    assert table.rows("auren: upgrade A1 to TE. +FAV5. +2TW3")["vp"] == 18


@pytest.mark.parametrize(
    "commands",
    [
        "dig 1. build E8. dig 2. build E6",
        "action ACT6. transform E8 to red. build D4",
        "dig 1. transform E8 to red. dig 2. transform E6 to red. build E6",
        "action ACT6. build E8. pass BON1",
    ],
)
def test_a_double_turns_second_action_begins_where_the_first_cannot_go_on(commands):
    table = imported(chaosmagicians="E7:SH")
    table.rows(f"chaosmagicians: action ACTC. {commands}")
    assert table.decider == "auren"


# Keys


def key_row(cults):
    return f"auren +8 28 VP -6 24 C -2 18 W 3 P 0/0/12 PW +3 {cults} upgrade A4 to TP. +TW5"


@pytest.mark.parametrize("cults", ["10/9/1/1", "9/10/1/1"])
def test_the_figures_say_which_track_got_the_key(cults):
    table = imported(auren=NEARLY_A_TOWN).give("auren", cults=(9, 9, 0, 0))
    table.rows(key_row(cults))
    assert "/".join(map(str, levels(table))) == cults


@pytest.mark.parametrize(
    ("commands", "after"),
    [("+TW5", (10, 9, 9, 1)), ("-fire. +TW5", (9, 10, 9, 1)), ("+TW6", (10, 10, 9, 2))],
)
def test_a_typed_row_takes_the_tracks_in_order_unless_it_steps_down_first(commands, after):
    table = imported(auren=NEARLY_A_TOWN).give("auren", cults=(9, 9, 9, 0))
    table.rows(f"auren: upgrade A4 to TP. {commands}")
    assert levels(table) == after


def test_a_key_revives_a_step_from_earlier_in_the_turn():
    table = imported(chaosmagicians=NEARLY_A_TOWN).give("chaosmagicians", cults=(8, 0, 0, 0))
    table.rows("chaosmagicians: action ACTC. send p to FIRE. upgrade A4 to TP. +TW1")
    assert levels(table, "chaosmagicians")[0] == 10


def test_one_key_revives_neither_of_two_stopped_tracks():
    table = imported(chaosmagicians="A1:TE A2:TP A3:TP").give("chaosmagicians", cults=(8, 8, 0, 0))
    table.rows("chaosmagicians: upgrade A1 to SA. +FAV1. +FAV2. +TW1")
    assert (levels(table, "chaosmagicians"), table["chaosmagicians"].keys) == ((9, 9, 0, 0), 1)


def test_a_single_step_may_be_placed_in_a_later_row_but_within_the_round():
    table = imported(witches="E7").give("witches", card="BON2")
    table.rows("witches: action BON2", "giants: pass BON1", "witches: pass BON3")
    assert table.state.round == 1
    assert table.rows("witches: +AIR")["air"] == 1
    assert table.state.round == 2


# Cult spades


def with_cult_spades(faction="witches", earth=8):
    table = imported("SCORE2", **{faction: "E7"}, nomads="A1").give(faction, cults=(0, 0, earth, 0))
    return table, [f"{faction}: pass BON1", "nomads: pass BON2"]


def test_cult_spades_and_income_may_share_a_row():
    table, passes = with_cult_spades()
    figures = "witches 20 VP +2 32 C +2 22 W 3 P 0/0/12 PW 0/0/8/0"
    table.rows(*passes, f"{figures} transform D5 to green. other_income_for_faction")
    assert (table.terrain("D5"), table.state.round) == ("forest", 2)


@pytest.mark.parametrize("row", ["witches: transform D5", "witches: -2SPADE"])
def test_leftover_cult_spades_lapse_before_the_next_action(row):
    table, passes = with_cult_spades()
    table.rows(*passes, row, "witches: build F4")
    assert (table.state.round, table.decider) == (2, "nomads")


def test_a_useless_cult_spade_lapses_but_a_useful_one_is_waited_for():
    table, passes = with_cult_spades("giants", earth=4)
    table.rows(*passes, "giants: build D4")
    assert table.state.round == 2
    table, passes = with_cult_spades()
    assert "no dwelling follows" in refusal(table, *passes, "witches: build F4")
