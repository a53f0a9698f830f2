"""A hint's words are true of its plan."""

import pytest

from tablekeep.games.terra_mystica.bot.advice import explained
from tablekeep.games.terra_mystica.bot.foresight import Foresight
from tablekeep.games.terra_mystica.bot.gains import gains
from tablekeep.games.terra_mystica.bot.network import SOURCES, trained_network
from tablekeep.games.terra_mystica.bot.phrases import instruction
from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.bot.search import Effort, Line, Search
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.rules import engine
from tablekeep.games.terra_mystica.terms import Origin
from tests.games.terra_mystica.positions import Game, Table


def plan(state, *texts, row=b""):
    after, moves = state.copy(), []
    for text in texts:
        moves.append(GAME.read_move(after, text))
        assert GAME.refusal(after, moves[-1]) is None, text
        engine.play(after, moves[-1])
    return Plan(tuple(moves), after, row=row)


def brings(table, *texts):
    return gains(table.state, plan(table.state, *texts))


def says(table, *texts):
    return instruction(table.state, plan(table.state, *texts))


class Forecaster:
    """It expects 5 points of the source that a plan's row names, and nothing of any other."""

    def forecast(self, row):
        return {source: 5.0 * (source.name.encode() == row) for source in SOURCES}


def advice(table, *plans):
    lines = [Line(each, {}, 0, worth=100 - 2 * place) for place, each in enumerate(plans)]
    return explained(Forecaster(), table.state, lines)


def test_an_action_and_its_use_are_one_deed():
    table = Table(witches="E9").give("witches", bowls=(0, 0, 12)).paint("lakes", "E10")
    moves = ("action ACT5", "transform E10 to forest", "build E10")
    assert says(table, *moves) == "use “Spade” to transform E10 and build there"


def test_an_action_that_is_yet_to_be_gained_is_named():
    table = Table(witches="E9:TP")
    built = plan(table.state, "upgrade E9 to stronghold").state
    table.play("upgrade E9 to stronghold")
    table.come_round()
    (action,) = built.players[0].abilities.actions.values()
    sequel = plan(table.state, f"action {action.id}")
    assert action.name in instruction(Table(witches="E9:TP").state, sequel, brief=True)
    assert f"opens the action “{action.name}”" in brings(
        Table(witches="E9:TP"), "upgrade E9 to stronghold"
    )


def test_either_answer_to_an_offer_says_what_is_at_stake():
    table = Table(nomads="D7", witches="E9:TP E10")
    table.play("upgrade D7 to trading-house", "end")
    assert brings(table, "leech 3 from nomads") == "It gains 3 power for 2 VP."
    assert brings(table, "decline 3 from nomads") == "It saves the 2 VP that 3 power would cost."


def test_a_cult_step_names_the_level_or_the_lead_and_the_rounds_bonus():
    table = Table("SCORE2", witches="E9", nomads="A5").give("nomads", cults=(3, 0, 3, 0))
    assert brings(table, "send priest to fire for 3") == "It reaches level 3 in Fire."
    table.give("witches", cults=(0, 0, 1, 0))
    assert brings(table, "send priest to earth for 3") == (
        "It takes the lead in Earth and earns 1 spade as this round’s cult bonus."
    )


def test_an_action_names_its_goods_and_a_spade_how_far_it_gets():
    table = Table(witches="E9").give("witches", bowls=(0, 0, 12)).paint("swamp", "E10")
    assert brings(table, "action ACT4") == "It gives you 7 coins now."
    halfway = brings(table, "action ACT5", "transform E10 to lakes")
    assert halfway == "It leaves E10 1 spade from your home terrain."
    assert (
        brings(table, "action ACT6", "transform E10 to forest") == "It readies E10 for a dwelling."
    )


@pytest.mark.parametrize(("faction", "sails"), [("witches", True), ("dwarves", False)])
def test_the_shipping_card_is_praised_only_to_those_who_sail(faction, sails):
    reason = brings(Table(**{faction: "E9"}), "pass BON4")
    assert ("raises your shipping by 1 for a round" in reason) == sails


def test_a_first_dwelling_counts_its_neighbours_and_the_cheap_land():
    game = Game(2)
    game.play("choose nomads")
    game.play("choose witches")
    game.play("place F3")
    assert brings(game, "place F4") == (  # of its other neighbours, E7 is mountains
        "It has 1 rival dwelling next door, for power and a cheaper trading house "
        "and brings 1 cheap hex within reach."
    )


@pytest.mark.parametrize(("number", "is_promised"), [(5, True), (6, False)])
def test_no_bonus_card_is_promised_in_the_last_round(number, is_promised):
    table = Table(round=number, witches="E9")
    one = plan(table.state, "send priest to fire for 3", row=Origin.CARD.name.encode())
    first, _other = advice(table, one, plan(table.state, "send priest to air for 3"))
    assert ("from bonus cards" in first.reason) == is_promised


@pytest.mark.parametrize(("tile", "is_promised"), [(None, True), ("SCORE4", False)])
def test_points_that_are_only_put_off_are_no_promise(tile, is_promised):
    table = Table(tile, witches="E9:TP")  # the tile gives 5 VP for a stronghold
    later = plan(table.state, "send priest to air for 3", row=Origin.ROUND.name.encode())
    _now, other = advice(table, plan(table.state, "upgrade E9 to stronghold"), later)
    assert ("from the scoring tiles, but is about 2 VP worse" in other.reason) == is_promised


def test_a_wasted_action_is_no_alternative_and_is_owned_up_to_as_the_choice():
    table = Table(witches="A1").give("witches", bowls=(0, 0, 12))
    wasted, useful = plan(table.state, "action ACT1", "forgo"), plan(table.state, "action ACT4")
    assert [each.moves for each in advice(table, useful, wasted)] == [useful.moves]
    summary = advice(table, wasted, useful)[0].summary
    assert summary == "Take the action “Bridge”, and leave it unused"


def test_the_next_turn_is_never_borrowed_from_a_plan_that_only_measures_the_same():
    state = (
        Table(round=2, witches="E9 E10", nomads="A5").give("witches", priests=0, workers=4).state
    )
    lines = Search(Foresight(trained_network(), state), 0, Effort(4, 99), lambda: False).lines(
        state
    )
    assert any(line.is_twin for line in lines)
    for line in lines:
        if (sequel := line.sequel()) is not None:
            built = {
                cell
                for cell, kind in line.plan.state.structures.items()
                if kind != state.structures.get(cell)
            }
            assert all(
                sequel.state.structures[cell] != state.structures.get(cell) for cell in built
            )
