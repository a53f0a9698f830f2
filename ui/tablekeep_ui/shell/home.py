"""The first screen: the games to play, and the games to come back to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.core.user_data import PLAIN_SHEET
from tablekeep.lessons.progress import Progress
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.shell.game_card import GameCard
from tablekeep_ui.shell.saved_list import SavedList
from tablekeep_ui.shell.widgets import (
    STRETCH,
    Emblem,
    button,
    centred,
    column,
    flow,
    frame,
    label,
    row,
    scrolling,
    title,
)

if TYPE_CHECKING:
    from tablekeep.core.saves import SavedGame
    from tablekeep_ui.shell.settings import Settings

# The shelf's share of the height: room for one row of saved games, a hint, or the invitation.
_SHELF_SHARE, _FIRST_SHELF_SHARE, _INVITED_SHELF_SHARE = 0.35, 0.55, 0.72
_ABOVE_SHELF = 170  # the header and the invitation


class HomePage(QWidget):
    play_wanted = Signal(str)  # a game's id
    score_wanted = Signal(str)  # a game's id, or the plain sheet's
    learn_wanted = Signal(str)  # a game's id, or "" for any
    rules_wanted = Signal(str)
    settings_wanted = Signal()
    history_wanted = Signal()
    open_wanted = Signal()
    paste_wanted = Signal()

    def __init__(self, has_saves: bool) -> None:
        super().__init__()
        self._has_saves = has_saves
        self.setAccessibleName(_("Home screen"))
        self.saved = SavedList()
        header = flow(
            Emblem("app/icon", 44),
            title("Tablekeep", 30),
            STRETCH,
            button(_("Score another game"), self._score_plainly, picture="sheet"),
            button(_("History"), self.history_wanted.emit, picture="history"),
            button(_("Open a file…"), self.open_wanted.emit, picture="folder"),
            button(_("Paste a game"), self.paste_wanted.emit, picture="clipboard"),
            button(_("Settings"), self.settings_wanted.emit, "icon", "settings"),
        )
        cards = [GameCard(face) for face in FACES.values()]
        for card in cards:
            card.play_wanted.connect(self.play_wanted)
            card.score_wanted.connect(self.score_wanted)
            card.learn_wanted.connect(self.learn_wanted)
            card.rules_wanted.connect(self.rules_wanted)
        self._progress: Progress | None = None
        self._invitation = self._invite()
        self._shelf = frame("clear", row(*cards, gap=16))
        page = column(header, self._invitation, self._shelf, self.saved, gap=14)
        page.setStretchFactor(self.saved, 1)
        page.addStretch(0)
        self.setLayout(column(scrolling(centred(frame("clear", page), 1640, (36, 12)))))

    def show_games(self, games: list[SavedGame]) -> None:
        self._has_saves = bool(games)
        self._show_invitation()
        self.saved.show_games(games)

    def follow_lessons(self, settings: Settings) -> None:
        """From now on, invite whoever has neither played a game nor opened a lesson."""
        self._progress = Progress(settings)
        self._show_invitation()

    def _invite(self) -> QWidget:
        words = column(
            label(_("New to these games?"), 16, "accent", bold=True),
            label(_("A coach teaches you each of them at the table, move by move."), wrap=True),
            gap=0,
        )
        line = row(
            Emblem("ui/learn", 34, theme.ACCENT),
            4,
            words,
            button(_("Take a lesson"), lambda: self.learn_wanted.emit(""), "primary"),
            button(_("No, thanks"), self._decline),
            margins=(16, 9),
        )
        line.setStretchFactor(words, 1)
        invitation = frame("lit", line)
        invitation.hide()
        return invitation

    def _decline(self) -> None:
        if self._progress is not None:
            self._progress.end_invitation()
        self.setFocus()
        self._show_invitation()

    def _show_invitation(self) -> None:
        is_new = self._progress is not None and self._progress.wants_invitation
        is_invited = is_new and not self._has_saves
        self._invitation.setVisible(is_invited)
        self.saved.setVisible(not is_invited)  # it is empty, and a small screen has no room
        self._size_shelf()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_shelf()

    def _score_plainly(self) -> None:
        self.score_wanted.emit(PLAIN_SHEET)

    def _size_shelf(self) -> None:
        share = _SHELF_SHARE if self._has_saves else _FIRST_SHELF_SHARE
        tallest = min(self.height(), 1100)
        height = tallest * share
        if not self._invitation.isHidden():
            height = min(tallest * _INVITED_SHELF_SHARE, self.height() - theme.grown(_ABOVE_SHELF))
        self._shelf.setFixedHeight(max(theme.grown(244), round(height)))
