"""Changing who sits at a table in the middle of a game."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.i18n import _
from tablekeep_ui.shell.dialogs import Dialog
from tablekeep_ui.shell.option_list import OptionList
from tablekeep_ui.shell.seat_editor import SeatEditor, default_name, name_clash
from tablekeep_ui.shell.widgets import (
    STRETCH,
    button,
    column,
    frame,
    icon,
    label,
    row,
    scrolling,
    title,
    without_mnemonics,
)
from tablekeep_ui.table.session import Session

_TABS_WIDTH = 260


class _SeatPage(QWidget):
    def __init__(self, game: AnyGame, index: int, seat: Seat, role: str) -> None:
        super().__init__()
        self._game = game
        self.editor = SeatEditor(seat, default_name(index))
        self._preferences = OptionList(game.preferences, seat.preferences)
        self.tab = button("", kind="tab")
        self.tab.setCheckable(True)
        self.tab.setStyleSheet("text-align: left; min-height: 44px; padding: 0 10px;")
        heading = title(role or _("Seat {number}").format(number=index + 1), 20)
        self.setLayout(column(heading, self.editor, self._preferences, STRETCH, margins=(20, 16)))

    def seat(self) -> Seat:
        values = self._preferences.values()
        usual = {option.key: option.default for option in self._game.preferences}
        unusual = {key: value for key, value in values.items() if value != usual[key]}
        return replace(self.editor.seat(), preferences=unusual)

    def refresh(self) -> None:
        seat = self.editor.seat()
        room = _TABS_WIDTH - 54  # less the icon and the padding
        name = self.tab.fontMetrics().elidedText(seat.name, Qt.TextElideMode.ElideRight, room)
        self.tab.setText(" " + without_mnemonics(name))
        self.tab.setAccessibleName(seat.name)
        self.tab.setIcon(icon("person" if seat.bot is None else "bot"))
        self._preferences.setEnabled(seat.bot is None)  # a bot makes up its own mind


class PlayersDialog(Dialog):
    """Each seat's name, its person or bot, and its standing answers. Applied on "Done"."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Players"))
        self._session = session
        match, game = session.match, session.match.game
        self._pages = [
            _SeatPage(game, index, seat, game.role(match.state, index))
            for index, seat in enumerate(match.seats)
        ]
        stack, tabs = QStackedWidget(), QButtonGroup(self)
        for index, page in enumerate(self._pages):
            stack.addWidget(scrolling(column(page)))
            tabs.addButton(page.tab, index)
            page.editor.name.textChanged.connect(self._refresh)
            page.editor.sitter.activated.connect(self._refresh)
        tabs.idClicked.connect(stack.setCurrentIndex)
        self._pages[session.viewer or 0].tab.click()

        self._clash = label(kind="warning")
        self._done = button(_("Done"), self._apply, "primary")
        self._done.setDefault(True)
        seats = frame("clear", column(*(page.tab for page in self._pages), STRETCH, gap=4))
        seats.setFixedWidth(_TABS_WIDTH)
        body = row(seats, frame("panel", column(stack)), gap=14)
        footer = row(self._clash, STRETCH, button(_("Cancel"), self.reject), self._done)
        self.setLayout(column(title(_("Players"), 26), body, footer, gap=14, margins=(24, 20)))
        self.resize(900, 480)
        self._refresh()

    def _refresh(self) -> None:
        for page in self._pages:
            page.refresh()
        seats = [page.seat() for page in self._pages]
        # A file may bring namesakes with it, which is no reason to refuse other changes.
        renamed = [seat.name for seat in seats] != self._session.match.names
        clash = name_clash(seats) if renamed else ""
        self._clash.setText(clash)
        self._done.setEnabled(not clash)

    def _apply(self) -> None:
        for index, page in enumerate(self._pages):
            if page.seat() != self._session.match.seats[index]:
                self._session.set_seat(index, page.seat())
        self.accept()
