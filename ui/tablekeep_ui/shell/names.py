"""The names of people: those who have played before, and putting a wrong one right."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.avatars import avatar_icon
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.seat_editor import SeatEditor, name_clash
from tablekeep_ui.kit.widgets import (
    LONGEST_NAME,
    STRETCH,
    button,
    column,
    flow,
    label,
    row,
    shorten,
    title,
)


class KnownPlayers(QWidget):
    """A button for each of the latest players, which stays down while they have a seat."""

    tapped = Signal(str)

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._buttons = {}
        side = theme.grown(26)
        for name in names:
            words = " " + shorten(name, LONGEST_NAME)
            chip = button(words, partial(self.tapped.emit, name), "name")
            chip.setAccessibleName(name)
            chip.setIcon(avatar_icon(name, side))
            chip.setIconSize(QSize(side, side))
            chip.setCheckable(True)
            self._buttons[name] = chip
        self.setLayout(flow(*self._buttons.values(), gap=6))

    @property
    def chips(self) -> list[QWidget]:
        return list(self._buttons.values())

    def show_seated(self, names: Sequence[str]) -> None:
        seated = {name.casefold() for name in names}
        for name, chip in self._buttons.items():
            chip.setChecked(name.casefold() in seated)


class NamesDialog(Dialog):
    def __init__(
        self, parent: QWidget, names: Sequence[str], rename: Callable[[list[str]], object]
    ) -> None:
        super().__init__(parent, _("Players"))
        self._rename = rename
        self._editors = [SeatEditor(Seat(name), name, people_only=True) for name in names]
        self._clash = label(" ", kind="warning")
        self._done = button(_("OK"), self._accept, "primary")
        self._done.setDefault(True)
        for editor in self._editors:
            editor.name.textChanged.connect(self._check)
        buttons = row(STRETCH, button(_("Cancel"), self.reject), self._done)
        fields = column(*self._editors, gap=8)
        self.setLayout(
            column(title(_("Players"), 24), fields, self._clash, buttons, margins=(28, 22))
        )
        self.setMinimumWidth(theme.grown(440))

    def _check(self) -> None:
        clash = name_clash([editor.seat() for editor in self._editors])
        self._clash.setText(clash or " ")
        self._done.setEnabled(not clash)

    def _accept(self) -> None:
        self.accept()
        self._rename([editor.seat().name for editor in self._editors])
