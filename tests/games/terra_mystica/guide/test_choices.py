"""What is lit is legal, and what is legal can be picked."""

from random import Random

import pytest

from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.guide import descriptions, prompts
from tablekeep.games.terra_mystica.guide.choices import Choices
from tablekeep.games.terra_mystica.guide.outcome import outcome
from tablekeep.games.terra_mystica.guide.payments import ways_to_pay
from tablekeep.games.terra_mystica.guide.plans import try_moves
from tablekeep.games.terra_mystica.guide.targets import hex_target
from tablekeep.games.terra_mystica.guide.terrains import is_naming, others_come_first
from tablekeep.games.terra_mystica.terms import Goods
from tests.games.terra_mystica.positions import BOX, Game, Table
from tests.games.terra_mystica.whole_play import keen_move

LINE_UPS = [
    ["alchemists", "auren", "chaosmagicians", "cultists", "dwarves"],
    ["darklings", "engineers", "fakirs", "giants", "mermaids"],
    ["halflings", "nomads", "swarmlings", "witches"],
    ["icemaidens", "acolytes", "riverwalkers", "cultists"],
    ["yetis", "dragonlords", "shapeshifters", "mermaids"],
]


@pytest.mark.parametrize("factions", LINE_UPS)
def test_every_legal_move_can_be_picked_and_every_plan_is_legal(factions):
    game = Game(len(factions), {"factions": factions}, factions="random", expansion="fire-and-ice")
    assert_the_guide_agrees_with_the_rules(game.state, Random(1))


def assert_the_guide_agrees_with_the_rules(state, rng):
    while not state.over:
        choices = Choices(state)
        pickable = {reply.move for reply in prompts.replies(state)}
        for target in choices.lit():
            plans = [plan for plan in choices.plans(target) if plan.payments]
            assert plans, target
            for plan in plans:
                pickable.add(plan.idea.moves[0])
                assert try_moves(state, plan.moves(-1, -1))[2] == ""
            assert outcome(state, plans[0]).paid == plans[0].cost
        # What can be forgone, exchanged or unlocked is asked about once the tiles have been taken.
        later = m.Forgo | m.Trade | m.TakePriest | m.Unlock if others_come_first(state) else ()
        later = m.TakeFavor if is_naming(state) else later
        assert {move for move in GAME.moves(state) if not isinstance(move, later)} <= pickable
        assert prompts.sentence(state, GAME.decider(state)).format(name="Ann").startswith("Ann, ")
        GAME.apply(state, keen_move(state, rng))


@pytest.mark.parametrize(("number", "promised"), [(5, True), (6, False)])
def test_income_is_promised_only_while_some_is_to_come(number, promised):
    state = Table(witches="F4").state
    state.round = number
    upgrade = Choices(state).plans(hex_target(state.board.cells["f4"]))[0]
    assert bool(outcome(state, upgrade).income) is promised


def test_nothing_is_lit_while_an_imported_game_waits_for_an_answer():
    table = Table(witches="F4", nomads="F3", imported=True)
    table.play("upgrade F4 to trading-house", "end")
    assert Choices(table.state).lit() == {}


def test_priests_pay_for_workers_when_the_power_is_needed_for_coins():
    table = Table(witches="F4").give("witches", workers=0, coins=0, priests=1, bowls=(0, 0, 3))
    (payment,) = ways_to_pay(table["witches"], Goods(workers=1, coins=2))
    written = [GAME.write_move(table.state, move) for move in payment.moves]
    assert written == [
        "witches convert 2 power to 2 coins",
        "witches convert 1 priests to 1 workers",
    ]


def test_power_is_burnt_only_as_far_as_bowl_three_falls_short():
    table = Table(witches="F4").give("witches", workers=0, coins=0, priests=0, bowls=(0, 8, 1))
    assert ways_to_pay(table["witches"], Goods(coins=3))[0].moves[0] == m.Burn(0, 2)
    assert ways_to_pay(table["witches"], Goods(coins=6)) == []


@pytest.mark.parametrize("faction", BOX.factions.values(), ids=lambda faction: faction.id)
def test_every_stronghold_is_described_without_ids(faction):
    text = " ".join(descriptions.faction_powers(faction) + descriptions.stronghold_powers(faction))
    assert descriptions.stronghold_powers(faction)
    assert "ACT" not in text
    assert "{" not in text
