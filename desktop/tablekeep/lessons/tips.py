"""A whole game against bots, in which the coach says each thing once, when it first matters."""

from collections.abc import Collection
from random import Random

from tablekeep.core.match import AnyMatch, Match
from tablekeep.core.text_files import naming
from tablekeep.lessons.course import LEARNER, Course, require
from tablekeep.lessons.shapes import Tip


def deal(course: Course, lesson_id: str, name: str = "") -> AnyMatch:
    """Raises a `TablekeepError` for a fault in the lesson's table or tips."""
    with naming(course.file_names[lesson_id]):
        seats, options = course.seats(lesson_id, name), course.table(lesson_id).options
        match = Match.deal(course.game, seats, options, Random())
        state, teaching = match.state, course.teaching
        for number, tip in enumerate(course.lessons[lesson_id].tips):
            course.check_text(tip.say, state, f"tips[{number}].say")
            require(tip.when, teaching.moments(state, (), LEARNER), f"tips[{number}].when")
            for pointer in tip.point:
                require(pointer, teaching.places(state), f"tips[{number}].point")
    return match


def next_tip(course: Course, lesson_id: str, match: AnyMatch, told: Collection[str]) -> Tip | None:
    """The first tip whose moment has come and is not in `told`. None while a rival decides."""
    if match.decider not in (LEARNER, None):
        return None
    latest = match.events_since(match.undo_target() or 0, LEARNER)
    come = course.teaching.moments(match.state, latest, LEARNER)
    tips = course.lessons[lesson_id].tips
    return next((tip for tip in tips if come[tip.when] and tip.when not in told), None)
