"""Fire & Ice in ledgers: its commands, and whole games out and in again."""

from random import Random

import pytest

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.options import MODULES
from tests.games.terra_mystica.positions import BOX, Table
from tests.games.terra_mystica.whole_play import (
    LEDGER,
    is_by_referee,
    keen_move,
    on_the_table,
    play_on,
    read_lines,
    seeded_game,
    through_ledger,
    through_record,
    typed,
)

HEADER = LEDGER.write(seeded_game(0, 2, limit=0, expansion="fire-and-ice")).splitlines()


def imported(**given):
    return Table(imported=True, **given)


@pytest.mark.parametrize(
    "row",
    [
        "dig 1. build E6. -3FIRE",
        "dig 1. transform E6 to volcano. -3FIRE. build E6",
        "dig 1. transform E6. build E6. -3fire",
    ],
)
def test_dig_announces_a_volcano_which_is_paid_for_once_its_hex_is_named(row):
    table = imported(acolytes="E7").give("acolytes", cults=(3, 3, 0, 0))
    assert table.rows(f"acolytes: {row}") == {"fire": -3, "workers": -1, "coins": -2}


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("dig 1", "not finished"),
        ("dig 1. build E6", "cult track that pays"),
        ("dig 1. build E6. -2FIRE. -1WATER", "all from one track"),
        ("dig 1. transform E6 to black. -3FIRE", "only make volcano"),
        ("dig 2. build E6. -3FIRE", "cannot buy spades"),
        ("build E6. -3FIRE", "only on volcano"),
    ],
)
def test_a_volcano_that_is_half_made_or_wrongly_paid_is_refused(row, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        imported(acolytes="E7").give("acolytes", cults=(3, 3, 0, 0)).rows(f"acolytes: {row}")


def test_tokens_are_taken_in_the_referees_order():
    table = imported(dragonlords="E7").give("dragonlords", bowls=(1, 2, 3))
    table.rows("dragonlords: dig 1. build D4")
    assert table.bowls("dragonlords") == (0, 1, 3)


@pytest.mark.parametrize("later", [[], ["shapeshifters: burn 1"]])
def test_a_shift_ends_its_row_but_conversions_may_follow_in_the_next(later):
    table = imported(shapeshifters="E7:SH")
    table.rows("shapeshifters: action ACTH6. pick-color blue", *later, "giants: pass BON1")
    assert (table["shapeshifters"].home, table.decider) == ("lakes", "shapeshifters")


@pytest.mark.parametrize(("command", "vp"), [("gain P3 for VP", 19), ("-GAIN_P3_FOR_VP", 20)])
def test_the_shapeshifters_token_may_wait_until_their_next_turn(command, vp):
    table = imported(shapeshifters="E7", giants="F3")
    table.rows(
        "shapeshifters: build F4",
        "giants: leech 1 from shapeshifters",
        "giants: advance ship",
        f"shapeshifters: {command}. pass BON1",
    )
    assert table["shapeshifters"].vp == vp


def test_the_referee_rewards_the_shapeshifters_for_declined_power_only_with_the_errata():
    table = imported(shapeshifters="E7", giants="F3", cultist_errata=False)
    assert "power" not in table.rows("shapeshifters: build F4", "giants: decline")


def test_the_riverwalkers_choice_belongs_to_the_action_that_gave_the_priest():
    table = imported(riverwalkers="C1").give("riverwalkers", bowls=(0, 0, 3))
    with pytest.raises(IllegalMoveError, match="First choose"):
        table.rows("riverwalkers: action ACT2")


@pytest.mark.parametrize("rest", ["bridge A3:C1. -BRIDGE", "-BRIDGE. -BRIDGE", "-2BRIDGE"])
def test_the_riverwalkers_may_forgo_their_bridges(rest):
    table = imported(riverwalkers="C1:TP")
    table.rows(f"riverwalkers: upgrade C1 to SH. {rest}")
    assert table.decider == "giants"


@pytest.mark.parametrize("place", [0, 1])
def test_a_cult_bonus_priest_may_be_settled_before_or_after_the_income(place):
    table = imported(riverwalkers="C1", tile="SCORE3").give("riverwalkers", cults=(0, 4, 0, 0))
    rows = ["riverwalkers: other_income_for_faction"]
    rows.insert(place, "riverwalkers: unlock-terrain blue")
    table.rows("riverwalkers: pass BON1", "giants: pass BON2", *rows, "riverwalkers: build A4")
    assert table.decider == "giants"


@pytest.mark.parametrize(
    ("first", "command", "terrain"),
    [("acolytes", "pick-color brown", "plains"), ("halflings", "build A1", "plains")],
)
def test_the_command_after_the_ice_maidens_tile_is_whoevers_turn_it_is(first, command, terrain):
    rows = [f"{first}: setup", "icemaidens: setup", "icemaidens: pick-color green"]
    state = read_lines([*HEADER, *rows, f"icemaidens: +FAV2. {command}"]).state
    assert state.players[0].start_terrain == terrain
    assert state.players[0].structures == (command == "build A1")


def test_a_faction_whose_option_is_missing_is_refused_by_name():
    header = [line for line in HEADER if not line.endswith("/ice")]
    with pytest.raises(IllegalMoveError, match=r"Yetis .* switched off"):
        read_lines([*header, "yetis: setup"])


def game_of(factions, seed, **given):
    played = seeded_game(seed, len(factions), limit=0, expansion="fire-and-ice", **given)
    rng, state = Random(seed), played.state
    while len(state.players) < len(factions):
        wanted = GAME.read_move(state, f"choose {factions[len(state.players)]}")
        moves = GAME.moves(state)
        played.moves.append(wanted if wanted in moves else keen_move(state, rng))
        GAME.apply(state, played.moves[-1])
    return play_on(played, rng)


@pytest.mark.parametrize(("seed", "map_id"), list(enumerate(BOX.maps)))
@pytest.mark.parametrize(
    "factions", ["icemaidens acolytes riverwalkers", "dragonlords shapeshifters yetis"]
)
def test_a_game_comes_back_the_same_from_its_ledger(factions, seed, map_id):
    played = game_of(factions.split(), seed, map=map_id, cultist_errata=seed > 0)
    lines = LEDGER.write(played).splitlines()
    back = read_lines(lines)
    assert on_the_table(back.state) == on_the_table(played.state)
    assert read_lines(typed(line) for line in lines if not is_by_referee(line)).state == back.state
    assert through_record(back).state == back.state


@pytest.mark.parametrize("factions", ["random", "boards"])
@pytest.mark.parametrize("module", MODULES)
def test_so_does_a_dealt_game_with_one_module(module, factions):
    played = seeded_game(3, 5, factions=factions, **{module: True})
    back = through_ledger(played)
    assert on_the_table(back.state) == on_the_table(played.state)
    assert [each for each in MODULES if back.options[each]] == [module]


def test_tokens_from_other_bowls_than_the_referees_are_refused_by_name():
    played = seeded_game(0, 2, limit=0, volcano_factions=True)
    first, second, *_others = played.state.cards
    texts = "choose dragonlords; choose giants; start on forest; place F4; place A6; place A9"
    texts += f"; place A3; take {first}; take {second}; erupt E7; remove 0/1/0 tokens; forgo; end"
    for text in texts.split(";"):
        played.moves.append(GAME.read_move(played.state, text))
        GAME.apply(played.state, played.moves[-1])
    assert through_record(played).state == played.state
    with pytest.raises(InputError, match="which power tokens the Dragonlords gave up in round 1"):
        LEDGER.write(played)
