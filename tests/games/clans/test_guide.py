from tablekeep.core.match import Match
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.guide import Guide, sure_points
from tablekeep.games.clans.terms import Found, MoveHuts
from tests.games.clans.positions import FAR_AWAY, dealt, play, play_at_random, position, staged

FORK = {1: "gg", 3: "r", 5: "b", **FAR_AWAY}


def guide(state):
    return Guide(GAME.view(state, None))


def test_a_preview_gives_each_epoch_that_the_order_could_bring():
    steppe, forest = prospects = guide(position(FORK, founded=3)).prospects(MoveHuts(3, 5))
    assert steppe.is_certain
    assert [(village.epoch.name, village.value) for village in forest.outcomes] == [
        ("I", 3),
        ("II", 2),
    ]
    assert sure_points(prospects) == [2, 2, 2, 0, 0]


def test_nothing_is_sure_when_the_chips_will_run_out():
    prospects = guide(position(FORK, founded=11)).prospects(MoveHuts(3, 5))
    assert [prospect.may_miss for prospect in prospects] == [True, True]
    assert sure_points(prospects) == [0] * 5


def test_villages_are_founded_unasked_only_when_their_order_makes_no_difference():
    for founded, first in ((0, Found(1)), (3, None), (11, None)):
        state = position(FORK, founded)
        play(state, "move 3 5")
        assert GAME.automatic_move(state, {}) == first


def test_what_is_founded_was_foreseen():
    for seed in range(10):
        match = play_at_random(dealt(3, seed), seed=seed)
        moves = match.playthrough().moves
        for start, end in zip(match.turn_starts(), match.turn_starts()[1:], strict=False):
            match.seek(start)
            before = len(match.state.villages)
            foreseen = {p.territory: p.outcomes for p in guide(match.state).prospects(moves[start])}
            match.seek(end)
            founded = match.state.villages[before:]
            assert all(each.village in foreseen[each.territory] for each in founded)
            assert len(founded) == len(foreseen) or match.is_over


def test_a_record_that_names_the_last_village_has_no_empty_step():
    played = staged(position(FORK, founded=3))
    played.play([MoveHuts(3, 5), Found(1), Found(5)])
    match = Match.of(played.playthrough())
    assert (match.undo_target(), match.turn_starts()) == (0, [0, 3])
