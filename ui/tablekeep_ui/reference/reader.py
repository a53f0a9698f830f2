"""What the window holds: the games and the way back above, contents and search, and the page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QPushButton, QToolButton, QWidget

from tablekeep.core.i18n import _
from tablekeep.core.rulebook import Checklist, Picture
from tablekeep.reference.book import AID
from tablekeep.reference.reading import Reading
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit import widgets
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import STRETCH, button, column, frame, label, row
from tablekeep_ui.reference.contents import Contents
from tablekeep_ui.reference.drawings import Drawing, drawing_of
from tablekeep_ui.reference.elsewhere import Elsewhere
from tablekeep_ui.reference.page import Page
from tablekeep_ui.reference.printing import Printing

_LATER = Qt.ConnectionType.QueuedConnection  # these take away the page whose handler is running


class _SearchField(QLineEdit):
    stepped = Signal(int)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)


class Reader(QWidget):
    close_wanted = Signal()
    _seats_picked = Signal(int)

    def __init__(self, reading: Reading, games: Sequence[str], settings: Settings) -> None:
        super().__init__()
        self._reading, self._settings = reading, settings
        self.page: Page | None = None
        self._seat_buttons: dict[int, QPushButton] = {}
        self._seats_picked.connect(self._set_seats, _LATER)
        self._steps = {
            -1: button(_("Back"), partial(self.step, -1), "icon", "previous"),
            1: button(_("Forward"), partial(self.step, 1), "icon", "next"),
        }
        self._tabs = {each: button(FACES[each].title, kind="tab") for each in games}
        for game_id, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.clicked.connect(partial(self._change_game, game_id))
        close = button(_("Close"), self.close_wanted.emit, picture="close")
        top = row(*self._steps.values(), 10, *self._tabs.values(), STRETCH, close, gap=4)

        self.search = _SearchField(placeholderText=_("Search, or ask why…"), maxLength=200)
        self.search.setFont(theme.font(15))
        self.search.setAccessibleName(_("Search the rules"))
        self.search.addAction(
            widgets.icon("search", theme.DIM), QLineEdit.ActionPosition.LeadingPosition
        )
        self.search.setClearButtonEnabled(True)
        glass, clear = self.search.findChildren(QToolButton)
        glass.setAccessibleName(_("Search the rules"))
        clear.setAccessibleName(_("Clear the search"))
        self.contents = Contents(self._draw)
        self._nothing = label(_("Nothing found. Try fewer or other words."), 14, "dim", wrap=True)
        self._elsewhere = Elsewhere(games)
        side = frame("clear", column(self.search, self._nothing, self._elsewhere, self.contents))
        side.setFixedWidth(min(theme.grown(290), 370))

        self._scroller = widgets.scrolling(column())
        self._scroller.setProperty("kind", "reader")
        self._scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        paper = frame("panel", column(self._scroller, margins=(3, 3)))
        self.setLayout(column(top, row(side, paper, gap=12), margins=(14, 12)))

        # Letters that were typed while a page was being set are looked up together.
        self._typed = QTimer(self, singleShot=True, interval=0)
        self._typed.timeout.connect(self._look_up)
        self.search.textEdited.connect(lambda: self._typed.start())
        self._elsewhere.game_wanted.connect(self._search_in)
        self.search.returnPressed.connect(self.start_reading)
        self.search.stepped.connect(self._step_results)
        self.contents.browsed.connect(self._browse, _LATER)
        self.contents.chosen.connect(self.start_reading)
        self.contents.clicked.connect(self._settle, _LATER)

    # Going somewhere

    def open(self, game_id: str, entry_id: str) -> None:
        self.search.clear()
        self._go(game_id, entry_id)

    def step(self, by: int) -> None:
        self._note_scroll()
        self._reading.step(by)
        self.refresh()
        if not self._steps[by].hasFocus():
            self._scroller.setFocus()

    def start_reading(self) -> None:
        self._catch_up()
        self._settle()
        self._scroller.setFocus()

    def _settle(self) -> None:
        """The page that was glanced at is the one that was wanted."""
        self._reading.go(self._reading.place.game_id, self._reading.entry.id)

    def _go(self, game_id: str, entry_id: str, *, passing: bool = False) -> None:
        self._note_scroll()
        self._reading.go(game_id, entry_id, passing=passing)
        self.refresh()

    def _browse(self, entry_id: str) -> None:
        self._go(self._reading.place.game_id, entry_id, passing=True)

    def _follow(self, entry_id: str) -> None:
        self.open(self._reading.place.game_id, entry_id)
        self._scroller.setFocus()

    def _change_game(self, game_id: str) -> None:
        self._go(game_id, "")
        self._look_up()

    def _search_in(self, game_id: str) -> None:
        self.search.setFocus()
        self._change_game(game_id)

    def _step_results(self, by: int) -> None:
        self._catch_up()
        self.contents.step(by)

    def _catch_up(self) -> None:
        if self._typed.isActive():
            self._look_up()

    def _look_up(self) -> None:
        self._typed.stop()
        found = self._reading.find(self.search.text())
        if found and found[0] is not self._reading.entry:
            self._browse(found[0].id)
        else:
            self._list()

    def _note_scroll(self) -> None:
        if self.page is not None:
            self._reading.place.scrolled = self._scroller.verticalScrollBar().value()

    def _set_seats(self, seats: int) -> None:
        self._note_scroll()
        self._reading.use(self._reading.edition._replace(seats=seats))
        self.refresh()
        self._seat_buttons[seats].setFocus()

    # Showing where the reader is

    def refresh(self) -> None:
        reading = self._reading
        for by, step in self._steps.items():
            if step.hasFocus() and not reading.can_step(by):
                self._scroller.setFocus()
            step.setEnabled(reading.can_step(by))
        for game_id, tab in self._tabs.items():
            tab.setChecked(game_id == reading.place.game_id)
        self._list()
        self.page = Page(reading.book, reading.entry, self._draw, reading.ticked, self._controls())
        self.page.link_followed.connect(self._follow, _LATER)
        if (old := self._scroller.takeWidget()) is not None:
            widgets.discard(old)
        self._scroller.setWidget(
            frame("clear", widgets.centred(self.page, theme.grown(780), (28, 22)))
        )
        self._scroller.setAccessibleName(reading.entry.title)
        self._scroller.setAccessibleDescription(reading.entry.lead)
        if reading.place.scrolled:  # the page has its height only once it is laid out
            QTimer.singleShot(0, self.page, partial(self._scroll_to, reading.place.scrolled))

    def _scroll_to(self, scrolled: int) -> None:
        for _level in range(3):  # a shelf that finds its width asks for one more layout
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._scroller.verticalScrollBar().setValue(scrolled)

    def _list(self) -> None:
        reading, query = self._reading, self.search.text().strip()
        self._elsewhere.compare(query, reading.place.game_id)
        if query:
            self.contents.show_found(reading.find(query), reading.entry)
        else:
            self.contents.show_book(reading.book, reading.entry)
        self._nothing.setVisible(not self.contents.entries)

    def _draw(self, picture: Picture) -> Drawing:
        return drawing_of(self._reading.place.game_id, picture)

    def _controls(self) -> QLayout | None:
        reading = self._reading
        if reading.entry.id == AID:
            return column(Printing(reading.place.game_id, reading.book, self._settings))
        if not any(isinstance(block, Checklist) for block in reading.entry.blocks):
            return None
        self._seat_buttons = {}
        for seats in reading.edition.game.seat_counts:
            pick = button(str(seats), partial(self._seats_picked.emit, seats), "chip")
            pick.setAccessibleName(_("{n} players").format(n=seats))
            pick.setMinimumWidth(theme.grown(52))
            pick.setCheckable(True)
            pick.setChecked(seats == reading.edition.seats)
            self._seat_buttons[seats] = pick
        return row(label(_("Players"), 14, "dim"), *self._seat_buttons.values(), STRETCH, gap=8)
