"""The home screen's saved games, unfinished and finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import STRETCH, button, column, discard, frame, label, row
from tablekeep_ui.shell import thumbnails
from tablekeep_ui.shell.home.saved_card import SavedCard

if TYPE_CHECKING:
    from tablekeep.core.saves import SavedGame

_PAGE = 12  # cards shown before "Show more"
_CARD_WIDTH = 300  # the least
_PICTURE_GAP_MS = 150  # between two thumbnails, so that clicks get through


class SavedList(QWidget):
    open_wanted = Signal(object)  # the `SavedGame`
    delete_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._games: list[SavedGame] | None = None
        self._newest: SavedGame | None = None  # when the list was last shown
        self._cards: list[SavedCard] = []
        self._unpictured: list[SavedCard] = []
        self._limit = _PAGE
        self._picture_timer = QTimer(self, singleShot=True, interval=_PICTURE_GAP_MS)
        self._picture_timer.timeout.connect(self._make_next_picture)

        self._unfinished = button(_("In progress"), self._turn_page, "tab")
        self._finished = button(_("Finished"), self._turn_page, "tab")
        for tab in (self._unfinished, self._finished):
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
        self._unfinished.setChecked(True)

        self._grid = QGridLayout()
        self._grid.setSpacing(16)
        self._more = button(_("Show more"), self._show_more)
        self._nothing_words = label(size=15, kind="dim", wrap=True)
        self._nothing_words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._nothing = frame("panel", column(self._nothing_words, margins=(24, 48)))
        layout = column(
            row(self._unfinished, self._finished, STRETCH, gap=4),
            self._grid,
            self._nothing,
            row(STRETCH, self._more, STRETCH),
            gap=10,
        )
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._more.hide()
        self._nothing.hide()

    def show_games(self, games: list[SavedGame]) -> None:
        if games != self._games:
            if games and self._games is None:
                self._open_at_the_likely_tab(games)
            self._games, self._newest = games, next(iter(games), None)
            self._rebuild()

    def _open_at_the_likely_tab(self, games: list[SavedGame]) -> None:
        """One with something to show, or that of a game just left unfinished. Else the last one."""
        if all(saved.finished for saved in games):
            self._finished.setChecked(True)
        elif not any(saved.finished for saved in games) or (
            not games[0].finished and games[0] != self._newest
        ):
            self._unfinished.setChecked(True)

    def clear(self) -> None:
        self._games = None
        self._limit = _PAGE
        self._remove_cards()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _turn_page(self) -> None:
        self._limit = _PAGE
        self._rebuild()

    def _show_more(self) -> None:
        self._limit += _PAGE
        self._rebuild()

    def _remove_cards(self) -> None:
        for card in self._cards:
            self._grid.removeWidget(card)
            discard(card)
        self._cards, self._unpictured = [], []

    def _rebuild(self) -> None:
        games, finished = self._games or [], self._finished.isChecked()
        done = sum(saved.finished for saved in games)
        self._unfinished.setText(_("In progress ({count})").format(count=len(games) - done))
        self._finished.setText(_("Finished ({count})").format(count=done))
        listed = [saved for saved in games if saved.finished == finished]

        self._remove_cards()
        for saved in listed[: self._limit]:
            card = SavedCard(saved)
            card.open_wanted.connect(self.open_wanted)
            card.delete_wanted.connect(self.delete_wanted)
            self._cards.append(card)
        self._arrange()
        self._more.setVisible(len(listed) > self._limit)
        self._nothing.setVisible(not listed)
        self._nothing_words.setText(
            _("Games that you play to the end are kept here, to look back on.")
            if finished
            else _("No game is waiting. Every move is saved, so you can leave one at any time.")
        )
        self._unpictured = [card for card in self._cards if thumbnails.is_stale(card.saved)]
        self._picture_timer.start()

    def _arrange(self) -> None:
        columns = max(1, self.width() * 2 // (_CARD_WIDTH + theme.grown(_CARD_WIDTH)))
        for index in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(index, int(index < columns))
        for index, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, columns))

    def _make_next_picture(self) -> None:
        if not self._unpictured:
            return
        card = self._unpictured.pop(0)
        try:
            thumbnails.renew(card.saved)
        except TablekeepError as error:
            card.show_problem(error.cause)
        else:
            card.show_new_picture()
        finally:
            self._picture_timer.start()
