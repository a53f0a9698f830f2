"""The part of the score sheet's page that each game makes its own."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Generic

from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.core.sheet_rules import N, P
from tablekeep_ui.games import FACES
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.marks import Mark, initial_mark


class BasePad(QWidget, Generic[P, N]):
    """Shows `desk.position` and makes entries. It holds no rule: `desk.preview` has the points."""

    def __init__(self, desk: Desk[P, N]) -> None:
        super().__init__()
        self.desk = desk
        self.setAccessibleName(_("Score pad"))

    def present(self) -> None:
        """Show `desk.position`. Called at first and whenever it may have changed.

        It may run inside the click of one of the pad's own buttons, so `discard` old widgets.
        """
        raise NotImplementedError

    def correct(self, index: int) -> None:
        """Someone wants to change that row."""
        self.desk.correct(index)
        self.fill_in(self.desk.sheet.entries[index])

    def insert(self, index: int) -> None:
        """Someone forgot an entry, just before that row."""
        self.desk.insert(index)

    def fill_in(self, entry: N) -> None:
        """Set the controls to an entry that is being corrected. It may be an impossible one."""

    def offer_games(self, known: Callable[[], Sequence[str]]) -> None:
        """For a pad that asks which game this is: `known` gives those in the history."""

    @staticmethod
    def mark(key: str, name: str, index: int) -> Mark:
        """The mark of a `Track` or a seat with this key, which may be empty."""
        return initial_mark(name, index)


def pad_class(game_id: str) -> type[BasePad[Any, Any]]:
    module = FACES[game_id].pad_module if game_id in FACES else "tablekeep_ui.sheet.plain_pad"
    found: type[BasePad[Any, Any]] = import_module(module).Pad
    return found
