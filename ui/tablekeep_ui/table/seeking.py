"""Going to something on the table by typing its name."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tablekeep.core.i18n import _
from tablekeep_ui.table.stops import Stop

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

_LONGEST = 24


class Seeking:
    KEY = "G"

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.typed: str | None = None  # None unless a name is being typed
        self.is_found = True

    def begin(self) -> None:
        self._scene.close_card()
        self._show("")
        self._scene.announce(_("Go to: type a name"))

    def end(self) -> None:
        if self.typed is not None:
            self._show(None)

    def takes(self, event: QKeyEvent) -> bool:
        """Any key but a letter ends the search, and then does what it always does."""
        key, text = event.key(), event.text()
        if self.typed is None or key in (Qt.Key.Key_Shift, Qt.Key.Key_AltGr):
            return False
        if key == Qt.Key.Key_Backspace:
            self._show(self.typed[:-1])
        elif text and text.isprintable():
            self._show((self.typed + text)[:_LONGEST])
        else:
            was_found = self.is_found
            self.end()
            # After a name that is not there, Enter must not pick whatever has the focus.
            is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            return key == Qt.Key.Key_Escape or (is_enter and not was_found)
        return True

    def _show(self, typed: str | None) -> None:
        focus, self.typed = self._scene.focus, typed
        best = self._best(_words(typed)) if typed and _words(typed) else None
        self.is_found = best is not None or not typed
        if best is not None:
            focus.go(best)
        elif typed:
            self._scene.announce(_("Nothing here is called “{name}”.").format(name=typed))
        focus.changed.emit()

    def _best(self, wanted: list[str]) -> Stop | None:
        """A whole word beats the start of one, an earlier word a later, and then what is due."""
        focus, phrase = self._scene.focus, " " + " ".join(wanted)
        due, ranked = {stop.sprite for stop in focus.round()}, []
        for index, stop in enumerate(stops := focus.stops.focusable):
            name = " " + " ".join(_words(stop.touch.name)) + " "
            if phrase in name and stop.sprite.key != "sentence":
                whole = phrase + " " in name
                words_before = name[: name.index(phrase + " " * whole)].count(" ")
                rank = (not stop.acts, not whole, words_before, stop.sprite not in due)
                ranked.append((*rank, index))
        return stops[min(ranked)[-1]] if ranked else None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
