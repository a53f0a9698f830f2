"""The names of people: those who have played before, and putting a wrong one right."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.shell.dialogs import Dialog
from tablekeep_ui.shell.seat_editor import SeatEditor, name_clash
from tablekeep_ui.shell.widgets import STRETCH, button, column, label, row, shorten, title


class KnownPlayers(QWidget):
    """A button for each of the latest players, which stays down while they have a seat."""

    tapped = Signal(str)

    def __init__(self, names: Sequence[str], columns: int, rows: int, longest: int) -> None:
        super().__init__()
        shown, grid = names[: columns * rows], QGridLayout()
        columns = max(1, int(columns / theme.appearance().text_scale))
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        self._buttons = {}
        for place, name in enumerate(shown):
            chip = button(shorten(name, longest), partial(self.tapped.emit, name), "chip")
            chip.setAccessibleName(name)
            chip.setCheckable(True)
            chip.setMinimumWidth(1)
            grid.addWidget(chip, *divmod(place, columns))
            self._buttons[name] = chip
        for place in range(columns):
            grid.setColumnStretch(place, 1)
        self.setLayout(grid)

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
