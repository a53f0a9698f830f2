"""The editor's seats: who played, as what, and how they did."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep.core.i18n import _
from tablekeep.history.plays import PlaySeat
from tablekeep_ui import theme
from tablekeep_ui.kit.controls import Picker
from tablekeep_ui.kit.widgets import OneLine, button, row
from tablekeep_ui.shell.history.fields import Field, Refusal, ScoreField, toggle

_GAP = 6
_WIDTHS = (0, 0, 76, 40, 60, 100, 40, 40)  # of the columns; the name and the faction stretch
_LEAST = 110  # of those two


def _headings() -> tuple[str, ...]:
    return _("Name"), _("Faction or colour"), _("Score"), _("Won"), _("Team"), "", _("First"), ""


def _line_up(widgets: Sequence[QWidget], parent: QWidget) -> None:
    layout = row(*widgets, gap=_GAP)
    layout.setStretch(0, 4)
    layout.setStretch(1, 3)
    measure = QFontMetrics(theme.font(13)).horizontalAdvance
    for widget, width, heading in zip(widgets, _WIDTHS, _headings(), strict=True):
        widget.setMinimumWidth(max(theme.grown(width or _LEAST), measure(heading) + 2))
        if width:
            widget.setMaximumWidth(widget.minimumWidth())
    parent.setLayout(layout)


def seat_headings() -> QWidget:
    headings, made = [OneLine(name, 13, "dim") for name in _headings()], QWidget()
    for heading in headings[2:]:
        heading.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
    _line_up(headings, made)
    return made


class SeatRow(QWidget):
    remove_wanted = Signal(object)  # itself

    def __init__(self, seat: PlaySeat, known_names: Sequence[str]) -> None:
        super().__init__()
        self._seat = seat
        self.name = Field(_("Name"), seat.name, known_names)
        self.score = ScoreField(_("Score"), seat.score)
        self.winner = toggle(_("Winner"), "trophy", seat.winner)
        self._role = Field(_("Faction or colour"), seat.role)
        self._team = Field(_("Team"), seat.team)
        sitters = (("person", _("Person")), ("bot", _("Bot")), ("guest", _("Guest")))
        self._sitter = Picker(_("Person, bot or guest"), sitters)
        self._sitter.pick("bot" if seat.bot else "guest" if seat.anonymous else "person")
        self._first_sitter = self._sitter.currentData()
        self._starter = toggle(_("Start player"), "flag", seat.start_player)
        remove = button(_("Remove this player"), self._remove, "icon", "close")
        self.controls: list[QWidget] = [self.name, self._role, self.score, self.winner]
        self.controls += [self._team, self._sitter, self._starter, remove]
        _line_up(self.controls, self)

    def _remove(self) -> None:
        self.remove_wanted.emit(self)

    @property
    def is_blank(self) -> bool:
        typed = (field.text().strip() for field in (self.name, self._role, self.score, self._team))
        return not (any(typed) or self.winner.isChecked() or self._sitter.currentIndex())

    def seat(self) -> PlaySeat:
        seat, sitter = self._seat, self._sitter.currentData()
        if sitter != self._first_sitter:
            seat = replace(seat, bot=sitter == "bot", anonymous=sitter == "guest")
        if not self.name.words.strip() and not seat.anonymous:
            raise Refusal(self.name, _("This player needs a name, or else to be a guest."))
        return replace(
            seat,
            name=self.name.words,
            score=self.score.value(),
            winner=self.winner.isChecked(),
            role=self._role.words,
            team=self._team.words,
            start_player=self._starter.isChecked(),
        )
