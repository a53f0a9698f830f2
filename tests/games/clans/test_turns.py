import pytest

from tablekeep.games.clans.events import Revealed
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.terms import Found, MoveHuts
from tests.games.clans.positions import FAR_AWAY, dealt, huts, play, position, refusal

# Moving 3 to 5 cuts off steppe 1 and forest 5.
FORK = {1: "gg", 3: "r", 5: "b"}


def test_the_first_move_can_cross_any_border_either_way():
    assert len(GAME.moves(dealt(2).state)) == 2 * 135


def test_all_the_huts_move_and_the_turn_passes():
    state = position({5: "rb", 6: "r", 7: "k"})
    play(state, "move 5 6")  # over a river
    assert (state.huts[5], state.huts[6], state.mover) == (huts(""), huts("rrb"), 1)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("move 10 27", "A lake lies between"),
        ("move 10 60", "are not neighbours"),
        ("move 10 8", "Territory 8 is empty"),
        ("move 8 10", "has no huts"),
        ("move 10 10", "another territory"),
        ("move 1 2", "is a village"),
        ("found 10", "No village is waiting"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    assert cause in refusal(position({1: "r", 10: "r", 26: "b", 27: "g", **FAR_AWAY}), move)


@pytest.mark.parametrize(
    ("size", "other", "may"),
    [(6, 1, True), (7, 6, False), (7, 7, True), (7, 8, True), (8, 7, False)],
)
def test_a_large_group_moves_only_onto_one_as_large(size, other, may):
    state = position({1: "r" * size, 2: "b" * other})
    assert (MoveHuts(1, 2) in GAME.moves(state)) is may
    assert (refusal(state, "move 1 2") is None) is may


def test_a_single_hut_that_is_cut_off_is_a_village_though_nothing_moved_to_it():
    state = position({1: "k", 2: "r", 6: "b", 7: "g"})
    play(state, "move 2 6")
    assert [founded.territory for founded in state.villages] == [1]
    assert (state.points, state.chips()) == ([0, 0, 0, 0, 1], (1, 0))


def test_a_destroyed_village_still_earns_its_chip():
    state = position({1: "k", 2: "r", **FAR_AWAY})
    play(state, "move 1 2")
    assert (state.huts[2], sum(state.points), GAME.scores(state)) == (huts(""), 0, [1, 0])


@pytest.mark.parametrize(("first", "red"), [(5, 3), (1, 2)])
def test_the_order_matters_when_an_epoch_ends(first, red):
    state = position(FORK | FAR_AWAY, founded=3)
    play(state, "move 3 5")
    assert (GAME.moves(state), GAME.between_turns(state)) == ([Found(1), Found(5)], False)
    assert "First choose" in refusal(state, "move 59 60")
    assert "1 and 5" in refusal(state, "found 59")
    play(state, f"found {first}")
    assert (state.points[0], state.chips(), state.mover) == (red, (2, 3), 1)


def test_the_last_village_may_be_named_once_and_only_at_once():
    state = position(FORK | FAR_AWAY | {57: "r", 58: "g"})
    play(state, "move 3 5", "found 1")
    moved_on = state.copy()
    assert play(state, "found 5") == []
    assert (state.points, state.mover) == (moved_on.points, 1)
    assert refusal(state, "found 5")
    play(moved_on, "move 57 58")
    assert refusal(moved_on, "found 5")


def test_the_twelfth_village_ends_the_game_and_others_do_not_count():
    state = position(FORK | FAR_AWAY, founded=11)
    events = play(state, "move 3 5", "found 1")
    assert events[-1] == Revealed(state.clans, out_of_moves=False)
    assert GAME.reveals(events)
    assert (state.points, GAME.moves(state)) == ([0, 0, 7, 0, 0], [])
    assert refusal(state, "found 5") == "The game is already over."


def test_the_game_ends_with_no_move_left_and_a_clan_without_an_owner_cannot_win():
    state = position({1: "kk", 3: "k"})
    assert play(state, "move 3 1")[-1].out_of_moves
    assert (state.points[4], GAME.scores(state), GAME.winners(state)) == (3, [1, 0], [0])
    assert refusal(state, "found 1") is None


def test_a_tie_is_shared():
    state = position({1: "r", 3: "b"}, founded=1)
    play(state, "move 3 1")
    assert (GAME.scores(state), GAME.winners(state)) == ([3, 3], [0, 1])


def test_the_log_says_where_points_come_from_and_when_an_epoch_begins():
    events = play(position({3: "r", 5: "b", **FAR_AWAY}, founded=3), "move 3 5")
    assert [(entry.text, entry.detail) for entry in GAME.narrate(events, ["Mira", "Jon"])] == [
        ("Mira moved 1 hut", "from grassland 3 to forest 5"),
        (
            "Mira founded a village on forest 5",
            "2 huts + 1 for forest = 3 points for red and blue.",
        ),
        ("Epoch II", ""),
    ]
