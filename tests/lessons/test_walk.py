from random import Random

import pytest

from tablekeep.games import GAME_IDS
from tablekeep.lessons.course import LEARNER, course_of
from tablekeep.lessons.progress import Progress, Standing
from tablekeep.lessons.script import reached
from tablekeep.lessons.tips import deal, next_tip
from tablekeep.lessons.walk import Walk, fits

SCRIPTED = [
    (game, key)
    for game in GAME_IDS
    for key, lesson in course_of(game).lessons.items()
    if lesson.steps
]


def walk_to(game, lesson, words):
    walk = Walk(course_of(game), lesson)
    walk.go_to(next(n for n in range(walk.length) if words in " ".join(walk.words(n))))
    return walk


def attempt(walk, text):
    game, moves = walk.match.game, []
    for each in text.split(", "):
        moves.append(game.read_move(reached(game, walk.match.state, moves), each))
    return walk.attempt(moves)


def spellings(game, state, depth):
    """How the learner's legal moves are written, and those that may follow in the same turn."""
    for move in game.moves(state):
        yield game.write_move(state, move)
        if depth > 1 and not fits(game.write_move(state, move), "convert *"):
            after = reached(game, state, [move])
            if game.decider(after) == LEARNER and not game.between_turns(after):
                yield from spellings(game, after, depth - 1)


@pytest.mark.parametrize(("game", "lesson"), SCRIPTED)
def test_every_mistake_that_a_step_expects_can_be_made(game, lesson):
    walk = Walk(course_of(game), lesson)
    while not walk.is_finished:
        for mistake in walk.stage.step.wrong:
            assert any(
                fits(text, pattern)
                for depth in range(1, 5)
                for waypoint in walk.stage.waypoints
                if waypoint.left
                for text in spellings(walk.match.game, waypoint.state, depth)
                for pattern in mistake.move
            ), mistake
        walk.go_on()
    assert walk.recap()


@pytest.mark.parametrize(
    ("move", "answer"),
    [
        ("dig 1, transform E7 to forest, forgo", "the hex would stay empty"),
        ("dig 2, transform G2 to forest, build G2", "several spades at 3 workers each"),
        ("pass BON1", "Passing would end your whole round"),
        ("build A3", "reach"),
    ],
)
def test_a_wrong_move_is_explained_and_not_played(move, answer):
    walk = walk_to("terra-mystica", "digging", "Click E7")
    before = walk.number, walk.match.notation()
    assert answer in attempt(walk, move)
    assert (walk.number, walk.match.notation()) == before


def test_a_move_that_nobody_expected_is_named():
    walk = walk_to("clans", "basics", "from 46 to 49")
    assert "“Apprentice moved 1 hut”" in attempt(walk, "move 1 2")


def test_a_step_is_made_in_one_click_or_in_several():
    for clicks in (["burn 3, action ACT1"], ["burn 3", "action ACT1"]):
        walk = walk_to("terra-mystica", "towns", "Click the bridge action")
        number = walk.number
        assert [attempt(walk, click) for click in clicks] == [None] * len(clicks)
        assert walk.number == number + 1


def test_burning_a_token_at_a_time_is_on_the_way():
    walk = walk_to("terra-mystica", "towns", "Click the bridge action")
    number = walk.number
    assert attempt(walk, "burn 1") is None
    assert attempt(walk, "burn 2, action ACT1") is None
    assert walk.number == number + 1


def test_some_moves_may_come_in_any_order():
    walk = walk_to("circadia", "basics", "Click the two Goose 3s")
    first, second = walk.left
    assert walk.attempt([second]) is None
    assert list(walk.left) == [first]


def test_going_back_lays_the_table_as_it_was():
    walk = walk_to("circadia", "basics", "Play both Goose 3s")
    number, moves = walk.number, walk.match.notation()
    walk.go_to(walk.length)
    assert walk.match.is_over
    walk.go_to(number)
    assert walk.match.notation() == moves


@pytest.mark.parametrize("game", [game for game in GAME_IDS if course_of(game).lessons])
def test_the_learner_wins_the_game_that_the_lessons_play(game):
    walk = Walk(course_of(game), [key for each, key in SCRIPTED if each == game][-1], step=99)
    assert walk.match.game.winners(walk.match.state) == [LEARNER]


def test_the_coach_gives_each_tip_once_and_only_when_the_learner_decides():
    course, rng, heard = course_of("terra-mystica"), Random(1), set()
    for _ in range(3):
        match, told = deal(course, "first-game"), []
        while True:
            while tip := next_tip(course, "first-game", match, told):
                assert match.decider in (LEARNER, None)
                assert "{" not in course.say(tip.say, match.state)
                told.append(tip.when)
            if match.is_over:
                break
            moves = match.game.moves(match.state)
            match.play([rng.choice(moves)], chosen=match.decider == LEARNER)
        rounds = [each for each in told if each.startswith("round-")]
        assert rounds == [f"round-{number}" for number in range(1, 7)]
        assert (told[0], told[-1], len(told)) == ("setup", "end", len(set(told)))
        heard |= set(told)
    assert {"free-offer", "rival-passed", "no-workers"} <= heard


def test_a_learner_may_have_a_rivals_name():
    assert deal(course_of("terra-mystica"), "first-game", "robin").names[:2] == [
        "robin",
        "Robin II",
    ]


def test_damaged_progress_counts_as_none():
    class Store:
        def get(self, section, key, default):
            return {"step": "three", "finished": 1, "save": 4, "told": "all"}

    assert Progress(Store()).of("clans", "basics") == Standing()
