"""Several mistakes in one file. The first is raised, and carries the others."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import ParamSpec

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import ngettext

MOST_LISTED = 10
MOST_SOUGHT = 100

P = ParamSpec("P")


def all_of(error: InputError) -> list[InputError]:
    return [error, *error.others]


def raise_all(mistakes: Iterable[InputError]) -> None:
    """Does nothing if there are none. A generator is run no further than `MOST_SOUGHT`."""
    if found := list(islice(mistakes, MOST_SOUGHT)):
        found[0].others = tuple(found[1:])
        raise found[0]


def caught(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> list[InputError]:
    """What `check` raises, so that the search can go on."""
    try:
        check(*args, **kwargs)
    except InputError as error:
        return all_of(error)
    return []


def listed(error: InputError) -> list[InputError]:
    """The mistakes to show. The last entry counts the rest, if there are too many."""
    found = all_of(error)
    rest = len(found) - MOST_LISTED
    if rest <= 0:
        return found
    if len(found) < MOST_SOUGHT:
        cause = ngettext("And {count} more mistake.", "And {count} more mistakes.", rest)
    else:
        cause = ngettext(
            "And at least {count} more mistake.", "And at least {count} more mistakes.", rest
        )
    return [*found[:MOST_LISTED], InputError(cause.format(count=rest), file=error.file)]


class FieldsError(ValueError):
    """From a `__post_init__` that can tell which of its fields are wrong. Places start there."""

    def __init__(self, mistakes: list[InputError]) -> None:
        super().__init__(mistakes[0].cause)
        self.mistakes = mistakes
