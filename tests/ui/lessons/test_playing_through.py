"""Every lesson, from the home screen to its recap, in the real window."""

import pytest

from tablekeep.games import GAME_IDS
from tablekeep.lessons.course import course_of
from tablekeep.lessons.shapes import THE_MOVE
from tests.ui.typist import Typist


def check_the_pointing(learner):
    """All that the step names is marked and in sight, with the coach clear of the table."""
    page = learner.page
    light, pointers = page.spotlight, page.walk.stage.step.pointers
    assert len(light.groups) - len(light.to_pick) == len(set(pointers) - {THE_MOVE}), learner.hears
    assert light.to_pick or THE_MOVE not in pointers, learner.hears
    for sprite in (sprite for group in light.groups for sprite in group):
        assert page.view.viewport().rect().contains(learner.hand.spot(sprite))
    figure = learner.hand.scene.coaching.get("figure")
    assert bool(figure) == bool(page.walk.stage.step.figure)
    if figure:
        assert learner.hand.scene.sceneRect().contains(figure.box)
        marked = (sprite.sceneBoundingRect() for group in light.groups for sprite in group)
        assert not any(map(figure.box.intersects, marked)), learner.hears
    is_told_to_read = "Read what the coach says" in learner.hand.reads()
    assert is_told_to_read == (not page.walk.left and not page.match.is_over), learner.hears
    assert not page.coach.geometry().intersects(page.view.geometry())


@pytest.mark.parametrize("game_id", [game for game in GAME_IDS if course_of(game).lessons])
def test_every_lesson_is_played_through_with_the_mouse(learner, game_id, tablekeep_home):
    course, player = course_of(game_id), learner.player
    scripted = [lesson for lesson in course.lessons.values() if lesson.steps]
    player.click(f"Learn {course.game.title}")
    onward = "Start learning"
    for lesson, following in zip(scripted, [*scripted[1:], None], strict=True):
        player.click(onward)
        page, heights = learner.page, set()
        assert page.walk.lesson is lesson
        while not page.walk.is_finished:
            check_the_pointing(learner)
            heights.add(page.view.height())
            if page.walk.left:
                learner.click_the_move()
            else:
                player.click("Next")
        assert len(heights) == 1
        assert heights.pop() >= 580
        assert page.walk.recap()[0] in player.reads()
        onward = following and f"Next: {following.title}"
    player.click("All lessons", -1)
    assert f"{len(scripted)} of {len(course.lessons)} lesson" in player.reads()
    assert not learner.window.shelves.games()
    assert [each.name for each in tablekeep_home.iterdir() if each.is_file()] == ["settings.ini"]


@pytest.mark.parametrize(
    ("game", "lesson"),
    [
        ("Clans", "How to play Clans"),
        ("Circadia", "How to play Circadia"),
        ("Terra Mystica", "Power and neighbours"),
    ],
)
def test_a_lesson_is_played_with_the_keys_alone(learner, game, lesson):
    typist = Typist(learner.window)
    typist.choose(f"Learn {game}")
    typist.choose(f"Start “{lesson}”")
    walk = learner.page.walk
    while not walk.is_finished:
        if walk.left:
            learner.type_the_move(typist)
        else:
            number = walk.number
            typist.press("Enter")
            assert walk.number == number + 1, learner.hears
    typist.press("Enter")
    assert learner.window.new_game or learner.page.walk is not walk
