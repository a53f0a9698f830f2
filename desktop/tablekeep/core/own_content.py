"""What every game needs to take players' own content: its sections, its name and its choice."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.options import Choice, Option

LONGEST_NAME = 40
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of emoji


class NameTakenError(InputError):
    """Sound content, under a name that other content has."""


def sections_of(data: object) -> set[str]:
    """A file's top-level keys, in lower case and with underscores."""
    from tablekeep.core.respelling import loosely  # a game without content never needs it

    return {loosely(key)[:60] for key in data} if isinstance(data, dict) else set()


def has_section(data: object, sections: Iterable[str]) -> bool:
    """Whether a file is meant to have one of these. If it is misspelt, `convert` says so."""
    found = sections_of(data)
    return any(get_close_matches(section, found, 1, 0.85) for section in sections)


def tidy_name(name: str) -> str:
    """On one line, of printable letters, and the same however a system spells its accents."""
    letters = unicodedata.normalize("NFC", " ".join(name.split()))
    return "".join(each for each in letters if each.isprintable() or each in _JOINERS)[
        :LONGEST_NAME
    ].strip()


def id_of(name: str) -> str:
    """How records and the command line spell a name: `Ann’s box` is `ann-s-box`."""
    return re.sub(r"[\W_]+", "-", tidy_name(name).lower()).strip("-") or "own"


def offering(
    options: Sequence[Option], key: str, name: str, about: Callable[[], str]
) -> tuple[Option, ...]:
    """`options` with one more choice of `key`, whose value is `id_of(name)`."""
    choice = Choice(id_of(name), tidy_name(name), "", own=True, describe=about)
    if not choice.label:
        raise InputError(_("This needs a name. Add a line such as “name: Our own”."), "name")
    option = next(option for option in options if option.key == key)
    if any(other.value == choice.value for other in option.choices):
        cause = _("The name “{name}” is taken. Give this one another name.")
        raise NameTakenError(cause.format(name=choice.label), "name")
    grown = replace(option, choices=(*option.choices, choice), offered=True)
    return tuple(grown if each is option else each for each in options)
