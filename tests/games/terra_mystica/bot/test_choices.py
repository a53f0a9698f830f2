"""Positions in which any player would see what to do."""

from random import Random

import pytest

from tablekeep.bots.levels import LEVELS
from tablekeep.core.mind import Sight, Skill
from tablekeep.games.terra_mystica.bot.foresight import Foresight
from tablekeep.games.terra_mystica.bot.network import trained_network
from tablekeep.games.terra_mystica.bot.paying import Purse
from tablekeep.games.terra_mystica.game import GAME
from tablekeep.games.terra_mystica.moves import SendPriest
from tablekeep.games.terra_mystica.terms import Goods
from tests.games.terra_mystica.bot.asking import choice, hints, take
from tests.games.terra_mystica.positions import Game, Table

sound = pytest.mark.parametrize("level", ["medium", "hard"])


def last_turns(**purse):
    """The Witches are one upgrade from a town in round 6, and the Nomads have finished."""
    table = Table(round=6, nomads="A5", witches="E9:TE E10:TE D7 D8")
    table.play("pass")
    return table.give("witches", **{"coins": 0, "workers": 0, "priests": 0} | purse)


@sound
def test_it_converts_only_to_pay_for_the_action(level):
    table = last_turns(workers=2, coins=4, bowls=(0, 0, 2))
    paying, upgrading, founding, ending = take(table.state, choice(table.state, level))
    assert paying == "convert 2 power to 2 coins"
    assert upgrading.endswith("trading-house")
    assert (founding.split()[0], ending) == ("town", "end")


@sound
def test_it_passes_when_it_has_nothing_left(level):
    table = last_turns(bowls=(2, 0, 0))
    assert take(table.state, choice(table.state, level)) == ["pass"]


def test_hard_sees_that_the_coins_will_pay_for_a_town():
    table = last_turns(workers=2, bowls=(0, 0, 4))
    assert take(table.state, choice(table.state, "hard")) == ["action ACT4", "end"]


@sound
@pytest.mark.parametrize(("number", "answer"), [(1, "leech 1"), (6, "decline 7")])
def test_it_takes_free_power_and_refuses_dear_power_at_the_end(level, number, answer):
    theirs = "E9" if number == 1 else "E9:SA E10:TP D8:TP"
    table = Table(round=number, nomads="D7", witches=theirs).give("witches", coins=0, workers=0)
    table.play("upgrade D7 to trading-house", "end")
    assert take(table.state, choice(table.state, level))[0].startswith(answer)


@sound
def test_it_outbids_only_while_a_faction_is_worth_it(level):
    game = Game(2, {"factions": ["darklings", "fakirs"]}, factions="auction")
    game.play("bid 2 for darklings")
    assert choice(game.state, level)[0].faction == "fakirs"
    assert choice(game.state, level)[0].vp == 40


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_choice(level):
    state = Table(witches="E9 F4", nomads="F3 D3").give("witches", coins=9, workers=4).state
    assert choice(state, level, 5) == choice(state, level, 5)


def test_out_of_time_hard_still_answers():
    state = Table(witches="E9 F4", nomads="F3 D3").state
    take(state, GAME.mind().choose(Skill.HARD, Sight(state.copy()), Random(0), lambda: True))


def test_burning_is_for_power_actions_until_the_last_round():
    def ways(number, cost):
        table = Table(round=number, witches="E9")
        table.give("witches", coins=0, workers=0, priests=0, bowls=(0, 12, 0))
        return Purse(table.state, table["witches"], thorough=True).ways(cost)

    assert ways(5, Goods(power=6))
    assert not ways(5, Goods(workers=1, coins=2))
    assert ways(6, Goods(workers=1, coins=2))


@pytest.mark.parametrize("faction", ["witches", "darklings", "fakirs"])
@pytest.mark.parametrize("placed", [6, 7])
def test_no_plan_counts_on_a_priest_beyond_the_supply(faction, placed):
    table = Table(round=6, **{faction: "E9"})
    table.give(faction, priests=0, priests_placed=placed, bowls=(0, 0, 12))
    plans = Foresight(trained_network(), table.state).plans(table.state, thorough=True)
    for plan in plans:
        take(table.state.copy(), plan.moves)  # which refuses an illegal move
    sends = any(isinstance(move, SendPriest) for plan in plans for move in plan.moves)
    assert sends == (placed < 7)


def test_a_hint_gives_hards_choice_and_two_others_with_reasons():
    table = last_turns(workers=2, coins=6, priests=1)
    advice = hints(table.state)
    assert advice[0].moves == tuple(choice(table.state, "hard"))
    assert len({each.summary for each in advice}) == 3
    assert [each.worth for each in advice] == sorted((each.worth for each in advice), reverse=True)
    founding = next(each for each in advice if each.summary.startswith("Upgrade"))
    assert "town tile" in founding.summary
    assert "founds a town" in founding.reason
    assert "expect to finish on about" in advice[0].reason
