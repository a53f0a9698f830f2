"""Each mistake in own content is named with its field and its mend."""

import pytest

from tablekeep.core.errors import InputError
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.games.terra_mystica.box import shipped_files, standard_box
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.own import maps
from tablekeep.games.terra_mystica.own.offer import plain
from tests.games.terra_mystica.own.making import ISLET, a_faction, a_map, with_all

BOX = standard_box()


def refusal(data):
    with pytest.raises(InputError) as caught:
        GAME.check_content(data)
    return f"{caught.value.place}: {caught.value.cause}"


def conversion(rate):
    pay, give, get, take = rate.split()
    return (
        f"{{power: conversion, conversion: {{pay: {pay}, give: {give}, get: {get}, take: {take}}}}}"
    )


def action(fields):
    return f"{{power: action, action: {{name: Do, {fields}}}}}"


@pytest.mark.parametrize("faction", BOX.factions)
def test_every_shipped_faction_would_pass_as_a_players_own(faction):
    own = with_all(a_faction(like=faction)).box.factions["elves"]
    assert own.stronghold == BOX.factions[faction].stronghold


@pytest.mark.parametrize("definition", BOX.maps.values(), ids=BOX.maps)
def test_no_shipped_map_draws_a_warning_or_advice(definition):
    board = maps.sketch_of(definition)
    assert [*maps.faults(board), *maps.advice(board)] == []


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        (["~~~", "~~"], "maps[0].rows: The map has no land. Paint some"),
        ([*ISLET[:3], "FFSPWL"], "Nomads start on 3 hexes of desert, and the map has 2. Paint 1"),
        ([ISLET[0], "DFSPWM", ISLET[2]], "Riverwalkers need 5 terrains with 2 hexes on a river"),
        ([*ISLET[:2], "PSL"], "rows[2]: Row 3 needs 7 hexes, and has 3"),
        ([*ISLET[:3], "DFSPWX"], "In row 4, “X” is no terrain. Use P S L"),
        (["P" * 21, "P" * 20], "up to 20 hexes"),
    ],
)
def test_an_unplayable_map_is_refused(rows, told):
    assert told in refusal(a_map(rows))


def test_advice_marks_land_that_nobody_can_reach():
    rows = [*ISLET, *["~" * 7, "~" * 6] * 2, "~~~P~~~"]
    board = maps.sketch_of(with_all(a_map(rows)).box.maps["islet"])
    advice = next(maps.advice(board))
    assert advice.cells == 1 << board.cells["i1"]
    assert "No ship or bridge reaches 1 hex" in advice.words


@pytest.mark.parametrize(
    ("powers", "told"),
    [
        ([action("repeatable: yes, benefit: {goods: {vp: 1}}")], "[0].action: This could go on"),
        ([conversion("1 coins 1 workers")], "1 worker into 1 coin and 1 coin into 1 worker. Make"),
        ([conversion("1 vp 3 coins"), conversion("2 coins 1 vp")], "powers[1]: These could go"),
        ([conversion("1 coins 2 power")], "go round for ever"),
        ([conversion("2 coins 1 coins")], "are the same. Change one"),
        (
            [
                action(
                    "repeatable: on, cost: {workers: 1, coins: 1}, benefit: {goods: {priests: 2}}"
                )
            ],
            "the action “Do”. Make one of them dearer",
        ),
        (["{power: reuse-actions}", "{power: action-discount, less: 3}"], "for ever at no loss"),
        (["{power: reward, deed: Spade, goods: {workers: 1}}"], "digging.spade[2]: This could go"),
        (["{power: no-spades}", "{power: fixed-spades, spades: 2}"], "contradict each other. Keep"),
        (["{power: town-power, needed: 5}"] * 2, "powers[1]: “town-power” is given twice"),
        (["{power: income, goods: {coins: 90}}"], "goods.coins: 90 is more than a game can bear"),
        ([action("id: act1, benefit: {ride: yes}")], "action.id: Another action has the id “ACT1”"),
        ([action("id: ACTW, benefit: {ride: yes}")], "stronghold.powers[0].action.id: Another"),
        ([action("benefit: {ride: yes, sandstorm: yes}")], "cannot be given together. Keep one"),
        ([action("benefit: {bridges: 2}")], "benefit.bridges: A second bridge might find no site"),
        ([action("benefit: {}")], "gives nothing. Add a benefit"),
        (["{power: no-spades}", action("benefit: {spades: {count: 1}}")], "could never be taken"),
    ],
)
def test_unplayable_powers_are_refused(powers, told):
    assert told in refusal(a_faction(powers=[parse_yaml(each) for each in powers]))


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ("like: wiches", "factions[0].like: There is no “wiches”. Did you mean “witches”?"),
        ("name: Chaos magicians", "factions[0].name: The name “Chaos magicians” is taken"),
        ("id: Witches", "factions[0].id: The id “witches” is taken"),
        ("name: Pass", "is taken"),
        ("start: {goods: {power: 3}}", "start.goods.power: Starting power is given by “bowls”"),
        ("{shipping: null, powers: [{power: river-reach}]}", "needs a “shipping” track. Add one"),
        ("structures: {trading-house: {cost: {coins: 1}}}", "neighbour_cost: This is more than"),
        ("digging: {spade: [{}]}", "a spade for nothing. Give it a higher price"),
    ],
)
def test_a_faulty_faction_board_is_refused(fields, told):
    assert told in refusal(a_faction(**parse_yaml(fields)))


def test_a_shipped_id_or_file_cannot_be_added():
    assert "The id “base” is taken" in refusal(a_map(id="base"))
    assert "is taken" in refusal({"starting_vp_tables": [{"name": "Equal", "vp": {"giants": 30}}]})
    for file in shipped_files():
        with pytest.raises(InputError, match=r"is taken|always played with the shipped"):
            GAME.with_content(plain(file))


def test_sections_that_no_game_would_use_are_refused():
    card = {"id": "BON11", "name": "Ours", "powers": []}
    assert "bonus_cards: Games are always played with" in refusal({"bonus_cards": [card]})


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (
            "Name: Islet\nMAPS:\n  Rows: |\n    pslfmwd\n    ~~~~~~\n    dwmflsp\n    d,f,spwl\n",
            a_map(),
        ),
        (
            "FACTIONS:\n- {NAME: Elves, Like: WITCHES, Home: Lakes, Start: {Cults: {FIRE: 1}}}",
            a_faction(home="lakes", start={"cults": {"fire": 1}}),
        ),
        (
            "Starting-VP-Tables: [{Name: Ours, Maps: Loon Lakes, VP: {Ice Maidens: 25}}]",
            {
                "starting_vp_tables": [
                    {"name": "Ours", "maps": ["loon-lakes"], "vp": {"icemaidens": 25}}
                ]
            },
        ),
    ],
)
def test_each_kind_reads_the_same_however_it_is_typed(typed, clean):
    assert with_all(parse_yaml(typed)).box == with_all(clean).box


def test_like_keeps_what_is_not_given_and_replaces_a_price_whole():
    elves = with_all(a_faction(structures={"temple": {"cost": {"coins": 9}}})).box.factions["elves"]
    temple, usual = elves.structures["temple"], BOX.factions["witches"].structures["temple"]
    assert (plain(temple.cost), temple.income) == ({"coins": 9}, usual.income)
