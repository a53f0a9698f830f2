"""What a lesson's file holds. Its text is English, and is translated where it is shown."""

from itertools import zip_longest
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablekeep.core.i18n import _

Text = Annotated[str, Meta(min_length=1, max_length=400)]
Moves = tuple[str, ...]  # in the record's notation; an entry may hold several, with commas between

THE_MOVE = "move"  # as a place to point at: whatever the learner must pick next

_MOST_IN_ANY_ORDER = 4  # every order is tried


def one_by_one(moves: Moves) -> list[str]:
    return [text.strip() for entry in moves for text in entry.split(",")]


class _Written(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab", kw_only=True):
    pass


class Mistake(_Written, frozen=True):
    move: Annotated[Moves, Meta(min_length=1)]  # patterns, in which * stands for anything
    say: Text


class Step(_Written, frozen=True):
    say: Text
    skip: Moves = ()  # played first, at once
    show: Moves = ()  # played next, while the learner watches
    point: tuple[str, ...] = ()
    figure: str = ""  # one of the rules reference's pictures, laid on the table
    ask: str = ""
    do: Moves = ()  # the learner's own
    any_order: bool = False
    wrong: tuple[Mistake, ...] = ()

    @property
    def pointers(self) -> tuple[str, ...]:
        return self.point or ((THE_MOVE,) if self.do else ())

    def __post_init__(self) -> None:
        if self.do and not self.ask:
            raise ValueError(_("A step with “do” needs “ask”, to say what to do."))
        if not self.do and (self.wrong or self.any_order):
            raise ValueError(_("“wrong” and “any-order” belong to a step with “do”."))
        if self.any_order and len(one_by_one(self.do)) > _MOST_IN_ANY_ORDER:
            cause = _("At most {most} moves can be made in any order.")
            raise ValueError(cause.format(most=_MOST_IN_ANY_ORDER))


class Tip(_Written, frozen=True):
    when: str  # one of the game's moments
    say: Text
    point: tuple[str, ...] = ()


class Table(_Written, frozen=True):
    """The learner has the first seat."""

    learner: Text
    rivals: Annotated[tuple[Text, ...], Meta(min_length=1)]
    options: dict[str, str | bool] = {}
    preferences: dict[str, str | bool] = {}
    setup: dict[str, Any] = {}
    wrong: tuple[Mistake, ...] = ()  # for every step at this table, after the step's own


class Lesson(_Written, frozen=True):
    """Scripted `steps`, or a whole game against bots with `tips`."""

    title: Text
    about: Text
    picture: str
    minutes: Annotated[int, Meta(ge=1, le=600)]
    table: Table | None = None
    continues: str = ""  # the lesson whose table and moves this one takes over
    steps: tuple[Step, ...] = ()
    recap: tuple[Text, ...] = ()
    tips: tuple[Tip, ...] = ()

    def __post_init__(self) -> None:
        if (self.table is None) == (not self.continues):
            raise ValueError(_("A lesson needs either “table” or “continues”."))
        if bool(self.steps) == bool(self.tips):
            raise ValueError(_("A lesson needs either “steps” or “tips”."))
        for number, (step, after) in enumerate(zip_longest(self.steps, self.steps[1:]), 1):
            if step.do and (after is None or after.skip):
                cause = _("Nobody would see what the move of step {number} does. Add a step.")
                raise ValueError(cause.format(number=number))
        if self.tips and self.table is None:
            raise ValueError(_("A game with “tips” needs a “table” of its own."))
