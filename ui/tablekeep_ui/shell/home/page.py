"""The home page: its header, the shelf of games, and the invitation to a newcomer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.core.user_data import PLAIN_SHEET
from tablekeep.lessons.progress import Progress
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.widgets import (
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
from tablekeep_ui.shell.home.game_card import GameCard

if TYPE_CHECKING:
    from tablekeep.core.saves import SavedGame
    from tablekeep_ui.kit.settings import Settings
    from tablekeep_ui.shell.home.saved_list import SavedList

_ROUND_SHELF = 404  # the header, and one row of saved games
_LEAST_SHELF, _GREATEST_SHELF = 244, 820


class HomePage(QWidget):
    play_wanted = Signal(str)  # a game's id
    score_wanted = Signal(str)  # a game's id, or the plain sheet's
    learn_wanted = Signal(str)  # a game's id, or "" for any
    rules_wanted = Signal(str)
    settings_wanted = Signal()
    history_wanted = Signal()
    open_wanted = Signal()
    paste_wanted = Signal()
    resume_wanted = Signal(object)  # the `SavedGame`
    delete_wanted = Signal(object)

    def __init__(self, has_saves: bool) -> None:
        super().__init__()
        self._has_saves = has_saves
        self.setAccessibleName(_("Home screen"))
        self._saved: SavedList | None = None  # made once there is a game to list
        header = flow(
            Emblem("app/icon", 44),
            title("Tablekeep", 30),
            STRETCH,
            button(_("Open a file…"), self.open_wanted.emit, "quiet", "folder"),
            button(_("Paste a game"), self.paste_wanted.emit, "quiet", "clipboard"),
            button(_("Score another game"), self._score_plainly, picture="sheet"),
            button(_("History"), self.history_wanted.emit, picture="history"),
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
        words = _(
            "Every move is saved, and games that you leave wait for you here. "
            "To open a game from elsewhere, drop its file on this window."
        )
        self._no_saves = label(words, 14, "dim", wrap=True)
        self._no_saves.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = column(header, self._invitation, self._shelf, self._no_saves, gap=14)
        self._column.setStretchFactor(self._shelf, 1000)
        self._column.addStretch(1)
        self.setLayout(column(scrolling(centred(frame("clear", self._column), 1640, (36, 12)))))

    def show_games(self, games: list[SavedGame]) -> None:
        self._has_saves = bool(games)
        if games and self._saved is None:
            from tablekeep_ui.shell.home.saved_list import SavedList

            self._saved = SavedList()
            self._saved.open_wanted.connect(self.resume_wanted)
            self._saved.delete_wanted.connect(self.delete_wanted)
            self._column.insertWidget(self._column.count() - 1, self._saved)
        if self._saved is not None:
            self._saved.setVisible(self._has_saves)
            self._saved.show_games(games)
        self._show_invitation()

    def forget_games(self) -> None:
        """Free the cards and their pictures while another screen is up."""
        if self._saved is not None:
            self._saved.clear()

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
        self._no_saves.setVisible(not (is_invited or self._has_saves))
        self._size_shelf()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_shelf()

    def _score_plainly(self) -> None:
        self.score_wanted.emit(PLAIN_SHEET)

    def _size_shelf(self) -> None:
        """Without saved games, the covers take all the room that there is."""
        least = theme.grown(_LEAST_SHELF)
        if self._has_saves:
            spare = self.height() - theme.grown(_ROUND_SHELF) - max(0, self.height() - 680) // 6
            self._shelf.setFixedHeight(max(least, min(spare, _GREATEST_SHELF)))
        else:
            self._shelf.setMinimumHeight(least)
            self._shelf.setMaximumHeight(_GREATEST_SHELF)
