"""Changing who sits at a table in the middle of a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch
from tablekeep_ui import theme
from tablekeep_ui.kit.dialogs import Dialog, ask
from tablekeep_ui.kit.seat_editor import SeatEditor, default_name, name_clash
from tablekeep_ui.kit.widgets import (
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
from tablekeep_ui.shell.option_list import OptionList
from tablekeep_ui.sitters import sitter_help, sitter_name
from tablekeep_ui.table.session import Session

_TABS_WIDTH = 260


def _consequences(match: AnyMatch, seats: Sequence[Seat]) -> str:
    """What to ask the table about. Nothing, unless a seat changes hands."""
    changes, warnings = [], []
    for index, (was, now) in enumerate(zip(match.seats, seats, strict=True)):
        if was.bot == now.bot:
            continue
        change = _("{name}: {was} → {now}")
        changes.append(
            change.format(name=now.name, was=sitter_name(was.bot), now=sitter_name(now.bot))
        )
        if now.bot is None and match.view(index) != match.view(None):
            warning = _(
                "Whoever takes a bot’s seat sees its secrets, so give it to someone "
                "who is not playing another."
            )
            warnings = [warning]
    if not changes:
        return ""
    kept = _(
        "The log will say so, and undo will not change it back. "
        "The history credits each seat to whoever made most of its moves."
    )
    return "\n\n".join(["\n".join(changes), *warnings, kept])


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
        self._help = label(size=13, kind="dim", wrap=True)
        parts = (heading, self.editor, self._help, self._preferences, STRETCH)
        self.setLayout(column(*parts, margins=(20, 16)))

    def seat(self) -> Seat:
        values = self._preferences.values()
        usual = {option.key: option.default for option in self._game.preferences}
        unusual = {key: value for key, value in values.items() if value != usual[key]}
        return replace(self.editor.seat(), preferences=unusual)

    def refresh(self) -> None:
        seat = self.editor.seat()
        room = theme.grown(_TABS_WIDTH - 54)  # less the icon and the padding
        name = self.tab.fontMetrics().elidedText(seat.name, Qt.TextElideMode.ElideRight, room)
        self.tab.setText(" " + without_mnemonics(name))
        self.tab.setAccessibleName(seat.name)
        self.tab.setIcon(icon("person" if seat.bot is None else "bot"))
        self._help.setText(sitter_help(seat.bot))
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

        self._clash = label(kind="warning", wrap=True)
        self._done = button(_("Done"), self._apply, "primary")
        self._done.setDefault(True)
        seats = frame("clear", column(*(page.tab for page in self._pages), STRETCH, gap=4))
        seats.setFixedWidth(theme.grown(_TABS_WIDTH))
        body = row(seats, frame("panel", column(stack)), gap=14)
        footer = row(self._clash, button(_("Cancel"), self.reject), self._done)
        footer.setStretch(0, 1)
        self.setLayout(column(title(_("Players"), 26), body, footer, gap=14, margins=(24, 20)))
        self.resize_for_text(900, 480)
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
        seats = [page.seat() for page in self._pages]
        seat_them = partial(self._seat, seats)
        if words := _consequences(self._session.match, seats):
            ask(self, _("Change who plays?"), words, _("Go back"), {_("Change"): seat_them})
        else:
            seat_them()

    def _seat(self, seats: list[Seat]) -> None:
        if seats != self._session.match.seats:
            self._session.set_seats(seats)
        self.accept()
