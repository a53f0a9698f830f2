"""What the hard bot makes of a played turn, in positions where any player would agree."""

import pytest

from tablekeep.bots import levels
from tablekeep.bots.worker import BotWorker
from tablekeep.core.mind import Sight
from tablekeep.games.circadia.game import GAME as CIRCADIA
from tablekeep.games.circadia.moves import Reshuffle
from tablekeep.games.clans.game import GAME as CLANS
from tablekeep.games.terra_mystica.game import GAME as TERRA
from tablekeep.games.terra_mystica.moves import Pass
from tablekeep.review.turns import Mark, turns_of, worst
from tests.games.circadia import positions as circadia
from tests.games.clans import positions as clans
from tests.games.terra_mystica.positions import Table
from tests.processes import PATIENCE
from tests.review.games import finished, in_play
from tests.toy_game import TOY, toy_match


def weigh(game, state, *texts, is_late=lambda: False):
    after, moves = game.copy(state), []
    for text in texts:
        moves.append(game.read_move(after, text))
        assert game.refusal(after, moves[-1]) is None, text
        game.apply(after, moves[-1])
    sight = Sight(game.view(state, game.author(state, moves[0])))
    return levels.weigh(game, sight, moves, 0, is_late)


def marks_of(match, turns):
    weighed = (
        Mark(turn, levels.weigh(match.game, match.sight_at(*turn[:2]), turn.moves, turn.position))
        for turn in turns
    )
    return worst(mark for mark in weighed if mark.objection)


def one_upgrade_from_a_town():
    """In round 6, with nothing else to do, and two coins short unless power is converted."""
    table = Table(round=6, nomads="A5", witches="E9:TE E10:TE D7 D8")
    table.play("pass")
    return table.give("witches", coins=4, workers=2, priests=0, bowls=(0, 0, 2))


def test_passing_up_a_town_is_told_in_victory_points():
    objection = weigh(TERRA, one_upgrade_from_a_town().state, "witches pass")
    assert objection.played == "Pass"
    assert "trading house" in objection.better.summary
    assert "founds a town" in objection.better.reason
    assert objection.loss > 4
    assert objection.cost == f"Loses about {round(objection.loss)} VP by the end of the game"


def test_the_bots_own_turn_paid_for_in_another_way_is_no_disagreement():
    state = one_upgrade_from_a_town().state
    best = levels.advise(TERRA, Sight(state.copy()), 0)[0].moves
    paying = [TERRA.read_move(state, "witches convert 1 power to 1 coins")] * 2
    assert best[0] not in paying
    assert levels.weigh(TERRA, Sight(state.copy()), [*paying, *best[1:]], 0) is None


def test_a_turn_that_the_bot_would_never_plan_is_judged_by_where_it_leads():
    state = one_upgrade_from_a_town().state
    objection = weigh(TERRA, state, "witches convert 2 workers to 2 coins", "witches pass")
    assert "turn 2 workers into 2 coins" in objection.played


def test_a_search_that_ran_out_of_time_objects_to_nothing():
    state = one_upgrade_from_a_town().state
    assert weigh(TERRA, state, "witches pass", is_late=lambda: True) is None


def dear_power():
    table = Table(round=6, nomads="D7", witches="E9:SA E10:TP D8:TP", giants="A1")
    table.give("witches", coins=0, workers=0, priests=0, passed=True)
    table.play("upgrade D7 to trading-house", "end")
    return table


def test_an_answer_to_an_offer_of_power_is_weighed_too():
    state = dear_power().state
    assert weigh(TERRA, state, "witches decline 7 from nomads") is None
    objection = weigh(TERRA, state, "witches leech 7 from nomads")
    assert objection.better.summary == "Decline the power"


def test_a_ledgers_turn_is_weighed_although_another_seat_has_yet_to_answer():
    table = Table(round=6, nomads="D7", giants="A1", witches="E9")
    table.play("upgrade D7 to trading-house", "end")
    state = table.as_imported()
    assert (TERRA.decider(state), state.active) == (2, 1)
    objection = weigh(TERRA, state, "giants pass")
    assert {move.seat for move in objection.better.moves} == {1}


def test_giving_up_a_whole_last_round_is_the_first_mark():
    match = finished("terra-mystica")
    seat = max(range(4), key=match.game.scores(match.state).__getitem__)
    turns = turns_of(match, seat)
    first = next(
        turn
        for turn in turns
        if match.state_at(turn.position).round == 6
        and len(turn.moves) > 1
        and not match.state_at(turn.position).agenda
    )
    blunder = first._replace(moves=(Pass(seat, None),))
    assert marks_of(match, [turns[-2], blunder, turns[-1]])[0].turn == blunder


def test_founding_ones_own_village_on_hostile_terrain_is_told_in_points():
    state = clans.position({4: "rrr", 5: "rr", **clans.FAR_AWAY})  # a mountain and a forest
    assert weigh(CLANS, state, "move 4 5") is None
    objection = weigh(CLANS, state, "move 5 4")
    assert objection.played == "Move from forest 5 to mountain 4"
    assert objection.better.summary == "Move from mountain 4 to forest 5"
    assert "points" in objection.cost


def test_the_order_of_villages_is_part_of_the_turn():
    state = clans.position({2: "rrrr", 3: "g", 4: "bb", **clans.FAR_AWAY}, founded=3)
    move, first = levels.choose(CLANS, "hard", Sight(CLANS.view(state, 0)), 0)
    assert (
        weigh(CLANS, state, CLANS.write_move(state, move), CLANS.write_move(state, first)) is None
    )
    other = CLANS.write_move(state, type(first)(2))
    assert weigh(CLANS, state, CLANS.write_move(state, move), other).better.moves == (move, first)


def a_winning_claim():
    state = circadia.position(
        "B1 A1",
        ["B1 B1 B1 B1"],
        ["day 6/8", "night 3/4"],
        rival="B1 B1 G1 G1 G1",
        forest=["day 5/6"],
    )
    rival = state.table.players[1]
    rival.sets, rival.line = (circadia.cards("B1 B1 B1 B1"), (), ()), state.table.players[0].line
    return state


def test_leaving_the_winning_claim_to_a_rival_is_told_in_chances():
    objection = weigh(CIRCADIA, a_winning_claim(), "play A1 new", "done", "draw A1")
    assert "claim" in objection.better.summary
    assert objection.cost.startswith("The chance to win falls from")


def test_the_same_cards_in_another_order_are_no_disagreement():
    state = circadia.position("B2 G2", display="A1 A2 A3 A4 A5")
    sight = Sight(CIRCADIA.view(state, 0))
    *laid, done, one, two = levels.choose(CIRCADIA, "hard", sight, 0)
    assert levels.weigh(CIRCADIA, sight, [*reversed(laid), done, two, one], 0) is None


def test_the_bot_is_never_given_the_order_of_a_reshuffled_deck():
    match = circadia.play_on(circadia.dealt(5, 1))
    assert any(isinstance(move, Reshuffle) for move in match.playthrough().moves)
    moves = [move for seat in range(5) for turn in turns_of(match, seat) for move in turn.moves]
    assert not any(isinstance(move, Reshuffle) for move in moves)


@pytest.mark.parametrize("game_id", ["clans", "circadia"])
def test_a_turn_is_weighed_from_what_its_player_knew_then(game_id):
    match, then = finished(game_id), in_play(game_id)
    assert match.sight_at(then.position, then.decider) == then.sight()
    assert match.sight_at(then.position, then.decider).view != then.view(1 - then.decider)


def test_the_worker_gives_the_same_opinion_of_every_turn():
    match = clans.dealt(2)
    clans.play_at_random(match)
    turns, worker = turns_of(match, 1)[-6:], BotWorker()
    try:
        answers = [Mark(turn, worker.weigh(match, *turn).result(PATIENCE)) for turn in turns]
    finally:
        worker.close()
    assert worst(mark for mark in answers if mark.objection) == marks_of(match, turns) != []


def test_a_game_without_bots_of_its_own_is_judged_by_trial_games():
    state = toy_match(pile=3).state
    assert weigh(TOY, state, "take 1").better.moves == ("take 3",)
    assert weigh(TOY, state, "take 3", "keep") is None
