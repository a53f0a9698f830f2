"""The three levels: legal everywhere, right where the move is plain, and in order."""

import re
from random import Random

import pytest

from tablekeep.bots.arena import Arena
from tablekeep.bots.levels import advise, choose
from tablekeep.core.mind import Sight, Skill
from tablekeep.games.clans.bot.hard import Thinker
from tablekeep.games.clans.bot.inference import suspicion
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.terms import Found, MoveHuts
from tests.games.clans.boards import TABLES, start
from tests.games.clans.positions import FAR_AWAY, dealt, play, play_at_random, position

SOUND = ["medium", "hard"]


def sight_of(state, history=()):
    return Sight(GAME.view(state, state.mover), history)


def late():
    return True


def played(state, levels, turns=999, is_late=late):
    """The history of so many turns. A late hard bot does not search, which keeps this quick."""
    history = []
    for turn in range(turns):
        if (seat := state.mover) is None:
            break
        for move in choose(GAME, levels[seat], sight_of(state, history), turn, is_late):
            assert (state.mover, GAME.refusal(state, move)) == (seat, None)
            GAME.apply(state, move, history)
        assert GAME.between_turns(state)
    return history


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_bots_play_whole_turns_legally_to_the_end(table, seats):
    state = start(table, seats, Random(seats))
    levels = ["hard", "easy", "medium", "easy"]
    glances = Random(0)
    played(state, levels, is_late=lambda: glances.random() < 0.01)  # stops searches anywhere
    assert state.mover is None


@pytest.mark.parametrize("level", SOUND)
def test_it_founds_its_own_village_on_the_favoured_terrain(level):
    state = position({4: "rr", 5: "rr", **FAR_AWAY})  # a mountain and a forest
    assert choose(GAME, level, sight_of(state), 0) == (MoveHuts(4, 5),)


@pytest.mark.parametrize("level", SOUND)
def test_it_sends_other_clans_to_hostile_terrain(level):
    state = position({4: "bbg", 5: "yk", **FAR_AWAY})
    assert choose(GAME, level, sight_of(state), 0) == (MoveHuts(5, 4),)


@pytest.mark.parametrize("level", SOUND)
def test_it_orders_villages_so_that_its_own_escapes_the_hostile_epoch(level):
    state = position({2: "rrrr", 3: "g", 4: "bb", **FAR_AWAY}, founded=3)  # two mountains
    assert choose(GAME, level, sight_of(state), 0)[1:] == (Found(4),)


@pytest.mark.parametrize("level", list(Skill))
def test_it_finishes_a_turn_that_a_person_began(level):
    state = position({2: "rrrr", 3: "g", 4: "bb", **FAR_AWAY}, founded=3)
    history = play(state, "move 3 2")
    (move,) = choose(GAME, level, sight_of(state, history), 0)
    assert move == Found(4) or (level == "easy" and move == Found(2))


def reds_lead_after(state, moves):
    """With perfect play from then on, by the real rules."""
    state = state.copy()
    for move in moves:
        GAME.apply(state, move)
    if state.mover is None:
        red, rival = GAME.scores(state)
        return red - rival
    best = max if state.mover == 0 else min
    return best(reds_lead_after(state, [move]) for move in GAME.moves(state))


@pytest.mark.parametrize("founded", [3, 6, 8, 10, 11])
def test_hard_wins_an_endgame_that_only_perfect_play_wins(founded):
    # Only red is left, so the best play does not depend on the rival's clan.
    state = position({1: "r", 2: "rr", 4: "rrr", 5: "r", 6: "rrrr", 7: "rr"}, founded)
    leads = [reds_lead_after(state, [move]) for move in GAME.moves(state)]
    state.points = [20] + [19 + max(leads)] * 4
    assert min(leads) < max(leads)
    assert reds_lead_after(state, choose(GAME, "hard", sight_of(state), 0)) == 1


def test_hard_reads_a_rivals_clan_from_its_moves_but_not_from_random_ones():
    def belief_in_the_truth(level, seed):
        state = start("standard", 2, Random(seed))
        history = played(state, ["medium", level], turns=12)
        return suspicion(Thinker(sight_of(state, history)).belief, 1)[state.clans[1]]

    assert all(belief_in_the_truth("medium", seed) > 0.8 for seed in range(5))
    assert all(0.1 < belief_in_the_truth("random", seed) < 0.5 for seed in range(5))


def test_hard_keeps_its_clan_to_itself_at_first():
    def found_out(level, seed):
        state = start("standard", 2, Random(seed))
        history = played(state, [level, "medium"], turns=7)
        return suspicion(Thinker(sight_of(state, history)).belief, 0)[state.clans[0]]

    assert all(found_out("hard", seed) < 0.5 < found_out("medium", seed) for seed in range(6))


def test_a_late_bot_stops_searching():
    sight = play_at_random(dealt(2), 20).sight()
    assert Thinker(sight).choices(Random(0), late)[0].depth == 0
    assert Thinker(sight).choices(Random(0), lambda: False)[0].depth >= 2


@pytest.mark.parametrize(
    ("better", "worse"), [("hard", "medium"), ("medium", "easy"), ("easy", "random")]
)
def test_the_levels_are_in_order(better, worse):
    games = list(
        Arena("clans", (better, worse), {}, seed=7).outcomes(4 if better == "hard" else 10)
    )
    wins = sum(game.winners == [game.levels.index(better)] for game in games)
    assert wins > len(games) / 2


@pytest.mark.parametrize(("seats", "moves"), [(2, 0), (2, 25), (3, 12), (3, 33), (4, 40)])
def test_a_hint_is_hards_choice_and_two_that_differ(seats, moves):
    match = play_at_random(dealt(seats, moves), moves)
    hints = advise(GAME, match.sight(), 3)
    assert hints[0].moves == choose(GAME, "hard", match.sight(), 3)
    assert [hint.worth for hint in hints] == sorted((hint.worth for hint in hints), reverse=True)
    assert len({hint.summary for hint in hints}) == len({hint.reason for hint in hints}) == 3
    for hint in hints:
        state = match.state.copy()
        play(state, *(GAME.write_move(state, move) for move in hint.moves))
        assert GAME.between_turns(state)


def test_hints_say_what_each_move_does():
    hints = advise(GAME, sight_of(position({4: "rr", 5: "rr", **FAR_AWAY})), 0)
    assert hints[0].summary == "Move from mountain 4 to forest 5"
    assert hints[0].reason.startswith("You take 1 chip and 5 points on forest 5, and no other clan")


def test_alternatives_are_told_in_the_figure_that_ranks_them():
    hints = advise(GAME, sight_of(position({4: "rr", 5: "rr", **FAR_AWAY})), 0)
    told = [re.search(r"win near (\d+)%, against (\d+)%", hint.reason) for hint in hints[1:]]
    (second, best), (third, same) = (map(int, each.groups()) for each in told)
    assert same == best > second >= third


def test_hints_put_waiting_villages_in_order():
    state = position({2: "rrrr", 3: "g", 4: "bb", **FAR_AWAY}, founded=3)
    hints = advise(GAME, sight_of(state, play(state, "move 3 2")), 0)
    assert [hint.summary for hint in hints] == ["Found mountain 4 first", "Found mountain 2 first"]
