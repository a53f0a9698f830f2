"""A faulty lesson is refused with its file, its field and its cause."""

import pytest

from tablekeep.core.errors import TablekeepError
from tablekeep.lessons.course import Course
from tablekeep.lessons.tips import deal
from tablekeep.lessons.walk import Walk

SOUND = """\
title: Moving
about: One move.
picture: clans/hut
minutes: 1
table:
  learner: Ann
  rivals: [Bob]
  setup:
    huts: [bykrg, rygbk, bkgry, rbgyk, rbykg, kbygr, bkryg, gybrk, krgyb, rbgky, gkbyr, gyrbk]
    clans: [red, blue]
steps:
  - say: A group of {large} is large.
    point: [territory 3]
    ask: Move.
    do: [move 1 2]
  - say: Bob moved.
    show: [move 7 8]
"""


def walk_of(text):
    return Walk(Course.read("clans", {"1-moving.yaml": text}), "moving")


def test_a_sound_lesson_quotes_the_games_own_figures():
    assert walk_of(SOUND).words(0) == ("A group of 7 is large.", "Move.")


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("move 1 2", "move 1 60", "steps[0].do, “move 1 60”", "are not neighbours"),
        ("move 7 8", "hop 7 8", "steps[1].show", "is not a move of Clans"),
        ("[move 1 2]", "[move 1 2, move 4 5]", "steps[0].do", "not the learner’s"),
        ("{large}", "{lage}", "steps[0].say", "Did you mean “large”?"),
        ("{large}", "{large", "steps[0].say", "no partner"),
        ("{large}", "{large.real}", "steps[0].say", "is not known"),
        ("{large}", "{large:s}", "steps[0].say", "only the name of a figure"),
        ("territory 3", "territory 99", "steps[0].point", "is not known"),
        ("point: [territory 3]", "figure: wheel", "steps[0].figure", "is not known"),
        ("    ask: Move.\n", "", "steps[0]", "needs “ask”"),
        ("point:", "piont:", "steps[0]", "Did you mean “point”?"),
        ("show:", "skip:", "", "Nobody would see"),
        ("minutes: 1", "minutes: soon", "minutes", "whole number"),
        ("[red, blue]", "[red, red]", "table", "clan"),
        ("[Bob]", "[Bob, Cy, Di, Ed]", "table", "2 to 4 players"),
        ("minutes: 1", "minutes: 1\ncontinues: other", "", "either “table” or “continues”"),
    ],
)
def test_a_fault_is_named(old, new, place, cause):
    with pytest.raises(TablekeepError) as caught:
        walk_of(SOUND.replace(old, new))
    assert caught.value.file == "1-moving.yaml"
    assert caught.value.place.startswith(place)
    assert cause in caught.value.cause


def test_a_lesson_continues_only_an_earlier_one():
    later = SOUND[: SOUND.index("table:")] + "continues: movng\nsteps: [{say: Hello}]"
    with pytest.raises(TablekeepError, match=r"2-more.yaml: continues: .*Did you mean “moving”"):
        Course.read("clans", {"1-moving.yaml": SOUND, "2-more.yaml": later})


def test_a_tip_must_wait_for_a_moment_that_the_game_knows():
    text = SOUND[: SOUND.index("  setup:")] + "  options: {factions: beginner}\n"
    course = Course.read("terra-mystica", {"game.yaml": text + "tips: [{when: twon, say: Hi}]"})
    with pytest.raises(TablekeepError, match=r"tips\[0\].when: .*Did you mean “town”"):
        deal(course, "game")
