"""One seat's name, and whether a person or a bot sits there."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeep.bots.levels import LEVELS
from tablekeep.core.game import Seat
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.avatars import Avatar
from tablekeep_ui.kit.controls import Picker, complete_from
from tablekeep_ui.kit.widgets import LONGEST_NAME, icon, row
from tablekeep_ui.sitters import sitter_help, sitter_name

_MOST_NUMBERED = 20


def default_name(index: int, *, bot: bool = False) -> str:
    return (_("Bot {number}") if bot else _("Player {number}")).format(number=index + 1)


def name_clash(seats: list[Seat]) -> str:
    """Why these seats could not be told apart at the table, or nothing if they can."""
    names = [seat.name.casefold() for seat in seats]
    twin = next((seat.name for seat in seats if names.count(seat.name.casefold()) > 1), None)
    return "" if twin is None else _("Two players are called “{name}”.").format(name=twin)


def _room_for(name: str) -> int:
    """A longer name that came in a file is kept whole unless someone edits it."""
    return max(LONGEST_NAME, len(name.encode("utf-16-le")) // 2)


class _NameField(QLineEdit):
    """The first click selects the whole name, since it is mostly replaced and seldom mended."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor


class SeatEditor(QWidget):
    def __init__(
        self,
        seat: Seat,
        fallback_name: str,
        known: Sequence[str] = (),
        *,
        people_only: bool = False,
    ) -> None:
        super().__init__()
        self._seat = seat
        self.name = _NameField(maxLength=_room_for(seat.name))
        self.name.setText(seat.name)
        self.name.setCursorPosition(0)
        self.name.setPlaceholderText(fallback_name)
        self.name.setAccessibleName(_("Name"))
        self.name.setFont(theme.font(15))
        if known:
            complete_from(self.name, known)
        self.sitter = Picker(_("Person or bot"))
        self.sitter.setIconSize(QSize(theme.grown(18), theme.grown(18)))
        for level in (None, *LEVELS):
            self.sitter.addItem(icon("bot" if level else "person"), sitter_name(level), level or "")
        self.sitter.explain([sitter_help(level) for level in (None, *LEVELS)])
        self.sitter.pick(seat.bot)
        self.sitter.setMinimumWidth(164)
        self._avatar = Avatar(seat.name, bool(seat.bot), 36)
        self.name.textChanged.connect(self._show_avatar)
        self.sitter.currentIndexChanged.connect(self._show_avatar)
        self.sitter.activated.connect(self._suit_name)
        self.setLayout(row(self._avatar, self.name, self.sitter, gap=8))
        self.sitter.setVisible(not people_only)

    def _show_avatar(self) -> None:
        seat = self.seat()
        self._avatar.show_player(seat.name, bool(seat.bot))

    def _suit_name(self) -> None:
        """“Player 2” becomes “Bot 2”, and back. A name that somebody has typed stays."""
        seat = self.seat()
        for index in range(_MOST_NUMBERED):
            if seat.name == default_name(index, bot=not seat.bot):
                self.name.setText(default_name(index, bot=bool(seat.bot)))

    def give_to(self, name: str) -> None:
        """Seat a person here, whose name may be longer than one that is typed."""
        self.name.setMaxLength(_room_for(name))
        self.sitter.pick("")
        self.name.setText(name)

    def seat(self) -> Seat:
        name = self.name.text().strip() or self.name.placeholderText()
        return Seat(name, self.sitter.currentData() or None, self._seat.preferences)
