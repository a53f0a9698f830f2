"""The full licence of each work in an installed Tablekeep, which the installer's build gathers."""

from importlib.resources import files

from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.widgets import STRETCH, button, column, row, scroll_by_finger, title

FOLDER = files("tablekeep_resources") / "licences"
_FIRST = ("Tablekeep", "Qt", "Python")


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Licences"))
        names = {file.name.removesuffix(".txt") for file in FOLDER.iterdir()}
        works = QListWidget()
        works.setProperty("kind", "popup")
        works.ensurePolished()  # or the rows are laid out before the style makes them taller
        works.addItems([*_FIRST, *sorted(names.difference(_FIRST), key=str.lower)])
        works.setAccessibleName(_("Works"))
        works.setFixedWidth(theme.grown(190))
        works.currentTextChanged.connect(self._show)
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setFont(theme.font(14))
        self._text.setAccessibleName(_("Licence"))
        for area in (works, self._text):
            scroll_by_finger(area)
        close = button(_("Close"), self.accept, "primary")
        close.setDefault(True)
        heading = title(_("Licences"), 24)
        self.setLayout(
            column(heading, row(works, self._text), row(STRETCH, close), gap=12, margins=(28, 22))
        )
        self.resize_for_text(920, 580)
        works.setCurrentRow(0)

    def _show(self, work: str) -> None:
        self._text.setPlainText((FOLDER / f"{work}.txt").read_text("utf-8"))
