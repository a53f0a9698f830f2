"""The rules in a window of their own, so that the game behind it stays as it is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games import find_game
from tablekeep.reference.reading import Edition, Reading
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.widgets import column, discard
from tablekeep_ui.reference.drawings import entry_among
from tablekeep_ui.reference.reader import Reader

if TYPE_CHECKING:
    from tablekeep.core.match import AnyMatch
    from tablekeep_ui.kit.settings import Settings
    from tablekeep_ui.table.sprites import Sprite

_Key = QKeySequence.StandardKey
_STEPS = {Qt.MouseButton.BackButton: -1, Qt.MouseButton.ForwardButton: 1}


class RulesWindow(QWidget):
    def __init__(self, main: QWidget, settings: Settings) -> None:
        super().__init__(main, Qt.WindowType.Window)
        self._main, self._settings = main, settings
        games = [face.id for face in FACES.values() if face.reference_module]
        self.reading = Reading(find_game, games[0])
        self._games = games
        self._reader: Reader | None = None
        self._column = column()
        self.setLayout(self._column)
        wanted = QSize(theme.grown(1120), theme.grown(820))
        self.resize(wanted.boundedTo(main.screen().availableSize() - QSize(60, 50)))
        keys = {
            self.close: [QKeySequence("Esc"), QKeySequence("Ctrl+W")],
            self._go_back: QKeySequence.keyBindings(_Key.Back),
            self._go_forward: QKeySequence.keyBindings(_Key.Forward),
            self._start_search: [*QKeySequence.keyBindings(_Key.Find), QKeySequence("F1")],
        }
        for act, spellings in keys.items():
            shortcut = QShortcut(self)
            shortcut.setKeys(spellings)
            shortcut.activated.connect(act)

    @property
    def reader(self) -> Reader:
        if self._reader is None:
            self._reader = Reader(self.reading, self._games, self._settings)
            self._reader.close_wanted.connect(self.close)
            self._column.addWidget(self._reader)
            self.setWindowTitle(_("Rules reference"))
        return self._reader

    def open_game(self, game_id: str = "") -> None:
        """At the page last read, unless that is of another game than the one named."""
        place = self.reading.place
        game_id = game_id if game_id in self._games else place.game_id
        self.reading.leave_table(game_id)
        self._open(game_id, place.entry_id if game_id == place.game_id else "")
        self._start_search()

    def explain(self, match: AnyMatch, sprites: Sequence[Sprite]) -> None:
        """Open at whatever the sprites show, with the components of that table."""
        game = match.game
        if game.id not in self._games:
            self.open_game()
            return
        self.reading.use(Edition(game, match.options, len(match.seats)))
        # The window and its way back outlast a turn, so it is told only what everyone may know.
        entry_id = entry_among(game.id, match.view(None), sprites)
        self._open(game.id, entry_id)
        if entry_id:
            self.reader.start_reading()
        else:
            self._start_search()

    def restyle(self, is_stale: bool = True) -> None:
        if is_stale and self._reader is not None:
            discard(self._reader)
            self._column.removeWidget(self._reader)
            self._reader = None
            if self.isVisible():
                self.reader.refresh()

    def _open(self, game_id: str, entry_id: str) -> None:
        self.reader.open(game_id, entry_id)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _go_back(self) -> None:
        self.reader.step(-1)

    def _go_forward(self) -> None:
        self.reader.step(1)

    def _start_search(self) -> None:
        self.reader.search.setFocus()
        self.reader.search.selectAll()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in _STEPS:
            self.reader.step(_STEPS[event.button()])

    def closeEvent(self, event: QCloseEvent) -> None:
        self._main.activateWindow()
