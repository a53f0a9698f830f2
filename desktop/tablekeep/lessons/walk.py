"""A learner's way through one lesson: on, back, and whether a move is the one that was asked."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.lessons.course import LEARNER, Course
from tablekeep.lessons.script import Stage, answer_standing, played_through, reached

_QUOTED = re.compile("[“„]([^”“]*)[”“]")


class Walk:
    """It moves `match`, which nothing else may do.

    A step begins with its `skip` played. Its `show` waits for `show`, so that a table can first
    finish animating the learner's move.
    """

    def __init__(self, course: Course, lesson_id: str, step: int = 0) -> None:
        self.course, self.lesson_id = course, lesson_id
        self.lesson = course.lessons[lesson_id]
        self.match, self._began, self._stages = played_through(course, lesson_id)
        self.number = 0  # of the step, from 0; past the last one, the lesson is finished
        self.is_show_due = False
        self.left: Sequence[Any] = ()  # the learner's moves that this step still wants
        self.go_to(step)

    @property
    def length(self) -> int:
        return len(self._stages)

    @property
    def is_finished(self) -> bool:
        return self.number == self.length

    @property
    def stage(self) -> Stage:
        """Of this step or, once the lesson is finished, of the last."""
        return self._stages[min(self.number, self.length - 1)]

    @property
    def is_begun(self) -> bool:
        """Whether the learner has made some of this step's moves, but not all."""
        return 0 < len(self.left) < len(self.stage.start.left)

    def words(self, number: int) -> tuple[str, str]:
        """What a step says, and what it asks."""
        stage = self._stages[number]
        say, ask = stage.step.say, stage.step.ask
        state = stage.start.state
        return self.course.say(say, state), self.course.say(ask, state) if ask else ""

    def quoted(self) -> list[str]:
        """The offers and buttons that this step's instruction names."""
        return [] if self.is_finished else _QUOTED.findall(self.words(self.number)[1])

    def objections(self, number: int) -> list[str]:
        """What a step has ready for the likely mistakes."""
        stage = self._stages[number]
        return [self.course.say(each.say, stage.start.state) for each in stage.step.wrong]

    def recap(self) -> list[str]:
        state = self._stages[-1].start.state
        return [self.course.say(text, state) for text in self.lesson.recap]

    # Going on and back

    def go_to(self, number: int) -> None:
        """Lay the table as it is when that step's moves have been shown."""
        self.match.seek(self._began)
        self.match.forget_undone()
        self._enter(0)
        while self.number < min(number, self.length):
            self.go_on()
        self.show()

    def go_on(self) -> None:
        """To the next step, making whatever moves this one has left."""
        if self.is_finished:
            return
        self.show()
        if self.stage.step.do:
            self.match.play(self.left, chosen=False)
            answer_standing(self.match)
        self._enter(self.number + 1)

    def show(self) -> None:
        if self.is_show_due:
            self.is_show_due = False
            self.match.play(self.stage.shown, chosen=False)

    def _enter(self, number: int) -> None:
        self.number, self.left, self.is_show_due = number, (), False
        if not self.is_finished:
            self.match.play(self.stage.skipped, chosen=False)
            self.left, self.is_show_due = self.stage.start.left, bool(self.stage.shown)

    # The learner's moves

    def attempt(self, moves: Sequence[Any]) -> str | None:
        """Play a click's moves if they lead where the step does. Otherwise say why not.

        Positions are compared, not moves, since a click may join or split them in its own way.
        """
        self.show()
        try:
            state = reached(self.match.game, self.match.state, moves)
        except IllegalMoveError as error:
            return error.cause
        if self.is_finished:
            return _("This lesson is over, so the table stays as it is.")
        if not self.left:
            return _("There is no move to make just yet. Read on with Next.")
        ahead = (each for each in self.stage.waypoints if len(each.left) < len(self.left))
        waypoint = next((each for each in ahead if each.state == state), None)
        if waypoint is None:
            return self._explain(moves)
        self.match.play(moves)
        self.left = waypoint.left
        if not self.left:
            self.go_on()
        return None

    def _explain(self, moves: Sequence[Any]) -> str:
        game, state = self.match.game, self.match.game.copy(self.match.state)
        written: list[str] = []
        events: list[Any] = []
        for move in moves:
            written.append(game.write_move(state, move))
            game.apply(state, move, events)
        for mistake in (*self.stage.step.wrong, *self.course.table(self.lesson_id).wrong):
            if any(fits(text, pattern) for pattern in mistake.move for text in written):
                return self.course.say(mistake.say, self.stage.start.state)
        told = game.narrate(game.events_for(events, LEARNER), self.match.names)
        deed = next((entry.text for entry in told if entry.seat == LEARNER), "")
        if not deed:
            return _("The rules allow that, but this step is about another move.")
        other = _("The rules allow that (“{deed}”), but this step is about another move.")
        return other.format(deed=deed)


def fits(written: str, pattern: str) -> bool:
    """A pattern may leave out the first words of a move, such as who makes it."""
    written, pattern = written.lower(), pattern.lower()
    return fnmatchcase(written, pattern) or fnmatchcase(written, f"* {pattern}")
