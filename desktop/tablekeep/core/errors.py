"""Errors that a player is meant to read: each names a cause, and a place where there is one."""

from tablekeep.core.i18n import _


def at_line(number: int) -> str:
    return _("line {number}").format(number=number)


class TablekeepError(Exception):
    """Something is wrong with what Tablekeep was given, not with Tablekeep.

    `cause` is a sentence for a player. `place` ("line 12", "move 40", a field) and `file` are
    filled in by whichever caller knows them, as the error travels up.
    """

    exit_status = 2

    def __init__(self, cause: str, place: str = "", file: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place
        self.file = file

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


class InputError(TablekeepError):
    """A file, an option or a call cannot be understood or used."""

    others: tuple["InputError", ...] = ()  # further mistakes that the same reading found


class StorageError(TablekeepError):
    """A file cannot be written, or another copy of the app has it."""


class IllegalMoveError(TablekeepError):
    """A move is readable, but the rules forbid it."""

    exit_status = 1


class FigureMismatchError(TablekeepError):
    """A figure written in an imported game is not what the rules give."""

    exit_status = 1
