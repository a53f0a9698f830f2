"""A lesson played through by the rules, which turns its notation into moves or finds the fault."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from tablekeep.core.errors import IllegalMoveError, InputError, TablekeepError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch, Match
from tablekeep.core.options import settle
from tablekeep.core.text_files import naming
from tablekeep.lessons.course import LEARNER, Course, require
from tablekeep.lessons.shapes import THE_MOVE, Moves, Step, one_by_one


class Waypoint(NamedTuple):
    """A position on the way through a step, and the learner's moves that are left from there."""

    state: Any
    left: tuple[Any, ...]


@dataclass(frozen=True)
class Stage:
    """A step, with its moves as the rules read them."""

    step: Step
    skipped: Sequence[Any]
    shown: Sequence[Any]
    waypoints: Sequence[Waypoint]  # the first is where the learner begins

    @property
    def start(self) -> Waypoint:
        return self.waypoints[0]


def played_through(course: Course, lesson_id: str) -> tuple[AnyMatch, int, list[Stage]]:
    """The match at the lesson's end, the position at which the lesson began, and its stages.

    Raises a `TablekeepError` that names the file, the field and the cause.
    """
    lesson = course.lessons[lesson_id]
    with naming(course.file_names[lesson_id]):
        if lesson.continues:
            match = played_through(course, lesson.continues)[0]
        else:
            match = _first_position(course, lesson_id)
        began = match.position
        stages = [_stage(course, match, step, f"steps[{n}]") for n, step in enumerate(lesson.steps)]
        for number, text in enumerate(lesson.recap):
            course.check_text(text, match.state, f"recap[{number}]")
        for number, mistake in enumerate(course.table(lesson_id).wrong):
            for stage in stages[:1]:  # a figure that is there at the start stays
                course.check_text(mistake.say, stage.start.state, f"table.wrong[{number}].say")
    return match, began, stages


def answer_standing(match: AnyMatch) -> None:
    """Play the moves that need no click of the learner's, as the table does in any game."""
    while match.game.chance_move(match.state, Random()) is None:  # chance is scripted as well
        move = match.automatic_move()
        if move is None:
            return
        match.play([move], chosen=False)


def reached(game: AnyGame, state: Any, moves: Sequence[Any]) -> Any:
    """The state after `moves`, played on a copy. Raises `IllegalMoveError`."""
    state = game.copy(state)
    for move in moves:
        if (reason := game.refusal(state, move)) is not None:
            raise IllegalMoveError(reason)
        game.apply(state, move)
    return state


def _first_position(course: Course, lesson_id: str) -> AnyMatch:
    game, table = course.game, course.table(lesson_id)
    try:
        options = settle(game.options, table.options, game.fixed_options)
        return Match(game, course.seats(lesson_id), options, table.setup)
    except TablekeepError as error:
        error.place = f"table, {error.place}" if error.place else "table"
        raise


def _stage(course: Course, match: AnyMatch, step: Step, place: str) -> Stage:
    skipped = _play(match, step.skip, f"{place}.skip")
    shown = _play(match, step.show, f"{place}.show")
    state = match.state
    texts = {"say": step.say, "ask": step.ask}
    texts |= {f"wrong[{number}].say": each.say for number, each in enumerate(step.wrong)}
    for field, text in texts.items():
        course.check_text(text, state, f"{place}.{field}")
    for pointer in step.point:
        require(pointer, [*course.teaching.places(state), THE_MOVE], f"{place}.point")
    if step.figure:
        require(step.figure, course.pictures, f"{place}.figure")
    own = _play(match, step.do, f"{place}.do", by_learner=True)
    if own:
        answer_standing(match)
    return Stage(step, skipped, shown, _waypoints(match.game, state, own, step.any_order))


def _play(match: AnyMatch, texts: Moves, place: str, by_learner: bool = False) -> list[Any]:
    moves = []
    for text in one_by_one(texts):
        try:
            if match.is_over:
                raise IllegalMoveError(_("The game is already over."))
            if by_learner and match.decider != LEARNER:
                raise InputError(_("This move is not the learner’s to make."))
            moves.append(match.game.read_move(match.state, text))
            match.play(moves[-1:], chosen=False)
        except TablekeepError as error:
            error.place = f"{place}, “{text[:60]}”"
            raise
    return moves


def _waypoints(game: AnyGame, start: Any, moves: Sequence[Any], any_order: bool) -> list[Waypoint]:
    """An order that the rules refuse, or that ends elsewhere, is not one of the ways."""
    end, found = reached(game, start, moves), []
    for order in permutations(moves) if any_order else [tuple(moves)]:
        with suppress(IllegalMoveError):
            if reached(game, start, order) == end:
                made = range(len(order) + 1)
                found += [Waypoint(reached(game, start, order[:n]), order[n:]) for n in made]
    return found
