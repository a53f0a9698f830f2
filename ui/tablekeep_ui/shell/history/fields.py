"""The fields of the play editor."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Generic, TypeVar

from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtGui import QIcon, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QLineEdit,
    QPushButton,
    QToolButton,
    QWidget,
)

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, pgettext
from tablekeep.history.editing import read_date, read_score
from tablekeep.history.exchange.values import write_points
from tablekeep_ui import art, theme
from tablekeep_ui.kit.controls import complete_from
from tablekeep_ui.kit.widgets import button, column, frame, icon

T = TypeVar("T")


def typed_score(score: float | None) -> str:
    return write_points(score).replace(".", pgettext("decimal mark", "."))


def _typed_day(day: date) -> str:
    words = pgettext("a date to type", "{year}-{month}-{day}")
    return words.format(year=day.year, month=f"{day:%m}", day=f"{day:%d}")


class Refusal(Exception):
    """Why the play cannot be saved, and the field in which to mend that."""

    def __init__(self, field: "Field", reason: str) -> None:
        super().__init__(reason)
        self.field = field


class Field(QLineEdit):
    """A line of text, with what has been typed there before as its completions."""

    def __init__(self, name: str, text: str = "", known: Iterable[str] = ()) -> None:
        super().__init__(text)
        self._given, self._shown = text, self.text()
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.textChanged.connect(lambda: self.mark(refused=False))
        if completions := list(known):
            complete_from(self, completions)

    @property
    def is_untouched(self) -> bool:
        return self.text() == self._shown

    @property
    def words(self) -> str:
        """What was typed or, if nothing was, the very text that the play had."""
        return self._given if self.is_untouched else " ".join(self.text().split())

    def mark(self, refused: bool) -> None:
        if bool(self.property("refused")) != refused:
            self.setProperty("refused", refused)
            self.style().polish(self)
            self.update()


class ValueField(Field, Generic[T]):
    """A figure. One that nobody has touched stays as it was, however it was rounded to show."""

    def __init__(self, name: str, value: T, text: str, read: Callable[[str], T]) -> None:
        super().__init__(name, text)
        self._value, self._read = value, read

    def value(self) -> T:
        try:
            return self._value if self.is_untouched else self._read(self.text())
        except InputError as error:
            raise Refusal(self, error.cause) from error


class ScoreField(ValueField[float | None]):
    def __init__(self, name: str, score: float | None) -> None:
        super().__init__(name, score, typed_score(score), read_score)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFont(theme.font(15, bold=True))

    def so_far(self) -> float | None:
        """The score, or none while what is typed is not one."""
        with suppress(Refusal):
            return self.value()
        return None


class DateField(ValueField[date]):
    """A date to type, or to pick from the calendar that `opener` shows."""

    def __init__(self, day: date) -> None:
        super().__init__(_("Date"), day, _typed_day(day), read_date)
        self.opener = button(_("Pick a date"), self._open_calendar, "icon", "calendar")

    def _open_calendar(self) -> None:
        calendar = _calendar()
        with suppress(Refusal):
            day = self.value()
            calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        popup = frame("popup", column(calendar, margins=(8, 8)))
        popup.setParent(self, Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for signal in (calendar.clicked, calendar.activated):
            signal.connect(self._take)
            signal.connect(popup.close)
        popup.move(self.mapToGlobal(QPoint(0, self.height() + 4)))
        popup.show()
        calendar.setFocus()

    def _take(self, day: QDate) -> None:
        self.setText(_typed_day(date(day.year(), day.month(), day.day())))


def _calendar() -> QCalendarWidget:
    calendar = QCalendarWidget()
    calendar.setAccessibleName(_("Calendar"))
    calendar.setMinimumSize(theme.grown(340), theme.grown(300))
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    weekend = QTextCharFormat()
    weekend.setForeground(theme.colour(theme.ACCENT))
    for weekday in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
        calendar.setWeekdayTextFormat(weekday, weekend)
    for name, picture in (("prevmonth", "previous"), ("nextmonth", "next")):
        if arrow := calendar.findChild(QToolButton, f"qt_calendar_{name}"):
            arrow.setIcon(icon(picture))
    return calendar


def toggle(name: str, picture: str, on: bool) -> QPushButton:
    """A picture that is a filled button while it is on."""
    made = button(name, kind="icon", picture=picture)
    made.setProperty("kind", "toggle")
    both = icon(picture, theme.DIM)
    both.addPixmap(art.pixmap(f"ui/{picture}", 54, 54, theme.ON_ACCENT), state=QIcon.State.On)
    made.setIcon(both)
    made.setCheckable(True)
    made.setChecked(on)
    return made


def chain_tabs(widgets: Iterable[QWidget]) -> None:
    """Have Tab go through `widgets` in order, whenever they were made."""
    earlier = None
    for widget in widgets:
        if earlier is not None:
            QWidget.setTabOrder(earlier, widget)
        earlier = widget
