"""The editor's list of what must be mended on a map, and of what could be better."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.terra_mystica.own.maps import Finding
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import STRETCH, Emblem, column, discard, frame, label, row

_Note = tuple[str, str, str]  # a picture, its colour, and words


class Findings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._notes: list[_Note] = []
        self._list = QWidget()
        self._holder = column(self._list)
        self.setLayout(self._holder)

    def tell(self, sites: int, faults: Sequence[Finding], advice: Sequence[Finding]) -> None:
        notes = [("ui/warning", theme.WARNING, each.words) for each in faults]
        notes += [("ui/flag", theme.ACCENT, each.words) for each in advice]
        if not notes:
            words = _("The terrains are fairly even, and all the land can be reached.")
            notes.append(("ui/check", theme.GOOD, words))
        if sites:
            words = ngettext("{count} bridge site", "{count} bridge sites", sites)
            notes.append(("terra_mystica/structure/bridge", theme.TEXT, words.format(count=sites)))
        if notes != self._notes:
            made = frame("clear", column(*map(_line, notes), STRETCH))
            self._holder.replaceWidget(self._list, made)
            discard(self._list)
            self._notes, self._list = notes, made


def _line(note: _Note) -> QLayout:
    picture, colour, words = note
    line = row(column(Emblem(picture, 20, colour), STRETCH), label(words, 13, wrap=True), gap=8)
    line.setStretch(1, 1)
    return line
