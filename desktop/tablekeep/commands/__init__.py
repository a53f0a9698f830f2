"""The commands of the command line. Importing this costs nothing, as every launch does it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from pathlib import Path

    from tablekeep.core.match import AnyMatch

NAMES = frozenset(("replay", "simulate", "export", "picture", "check", "history", "self-test"))


class QtCommands(Protocol):
    """The work that needs Qt, which this package may not import. Failure is a `TablekeepError`."""

    def picture(self, match: AnyMatch, out: Path, width: int, height: int) -> None:
        """Draw the table at the match's cursor, as an onlooker sees it, into a PNG file."""

    def self_test(self) -> None:
        """Open each table, let a bot move, save and reload, in a temporary data folder."""


def run(argv: list[str], qt_commands: QtCommands) -> int:
    """Carry out a command line, without the program's name, and return its exit status."""
    from tablekeep.commands import console, parsing

    return console.session(lambda: parsing.dispatch(argv, qt_commands))
