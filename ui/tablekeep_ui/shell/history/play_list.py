"""The list of plays, newest first, which reads only the rows that are on the screen."""

from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.history.plays import Play, PlaySeat
from tablekeep.history.store import Filter, History
from tablekeep.history.wording import game_name
from tablekeep_ui import art, theme
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.kit.widgets import LONGEST_NAME, shorten
from tablekeep_ui.shell.history.badges import draw_game
from tablekeep_ui.shell.history.rows import ROOT, Index, draw_line
from tablekeep_ui.shell.history.words import describe_score, name_of, standings, summarise

ROW_HEIGHT = 76
_PAGE = 40  # plays that are read at once
_PAGES_KEPT = 25
_BADGE, _TROPHY, _GAP = 52, 19, 16


class PlayModel(QAbstractListModel):
    # As `Keeper.failed`. Connect with a queue: it comes in the middle of a paint.
    failed = Signal(str, object)

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self.only = Filter()
        self._count = 0
        self._page = lru_cache(_PAGES_KEPT)(self._read_page)

    def load(self, only: Filter) -> None:
        count = self._history.count(only)
        self.beginResetModel()
        self.only, self._count = only, count
        self._page.cache_clear()
        self.endResetModel()

    def play(self, row: int) -> Play | None:
        """Nothing, if another window has deleted plays since they were counted."""
        number, place = divmod(row, _PAGE)
        plays = self._page(number) if row >= 0 else []
        return plays[place] if place < len(plays) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole and (play := self.play(index.row())):
            return summarise(play)
        return None

    def _read_page(self, number: int) -> list[Play]:
        try:
            return self._history.page(self.only, number * _PAGE, _PAGE)
        except TablekeepError as error:
            self.failed.emit("", error)
            return []

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        play = self.play(row)
        if play is None:
            return
        badge = QRectF(box.left(), box.center().y() - _BADGE / 2, _BADGE, _BADGE)
        draw_game(painter, badge, play.game)
        tall = theme.grown(24)
        upper = QRectF(
            badge.right() + 14, box.center().y() - tall - 1, box.width() - _BADGE - 14, tall
        )
        lower = upper.translated(0, tall + 2)
        place = shorten(
            play.place, int(box.width()) // theme.grown(40)
        )  # the game's name comes first
        when = " · ".join(filter(None, (place, describe_day(play.date))))
        corner = QRectF(upper)
        corner.setLeft(upper.right() - _width(when, 13) - 2)
        draw_line(painter, corner, when, 13, theme.DIM)
        upper.setRight(corner.left() - _GAP)
        flag = _("not counted") if play.ignored else _("cooperative") if play.cooperative else ""
        name = upper.adjusted(0, 0, -_width(flag, 12) - 12 if flag else 0, 0)
        taken = draw_line(painter, name, game_name(play.game), 16, theme.TEXT, bold=True)
        draw_line(painter, upper.adjusted(taken + 10, 1, 0, 1), flag, 12, theme.DIM)
        if play.seats:
            _draw_seats(painter, lower, standings(play))
        else:
            draw_line(painter, lower, _("No players were noted"), 14, theme.DIM)


def _width(text: str, size: int, bold: bool = False) -> int:
    return QFontMetrics(theme.font(size, bold)).horizontalAdvance(text)


def _draw_seats(painter: QPainter, line: QRectF, seats: list[PlaySeat]) -> None:
    """As many as fit, and then how many more there are."""
    rest = QRectF(line)
    for number, seat in enumerate(seats):
        name, score = shorten(name_of(seat), LONGEST_NAME), describe_score(seat.score)
        needed = _TROPHY * seat.winner + _width(name, 14, seat.winner) + 5 + _width(score, 14, True)
        if number and needed + (0 if number == len(seats) - 1 else theme.grown(44)) > rest.width():
            draw_line(painter, rest, f"+{len(seats) - number}", 14, theme.DIM)
            return
        if seat.winner:
            trophy = QRectF(rest.left(), rest.center().y() - 8, 16, 16)
            art.draw(painter, "ui/trophy", trophy, theme.ACCENT)
            rest.adjust(_TROPHY, 0, 0, 0)
        ink = theme.ACCENT if seat.winner else theme.DIM
        rest.adjust(draw_line(painter, rest, name, 14, ink, bold=seat.winner) + 5, 0, 0, 0)
        rest.adjust(draw_line(painter, rest, score, 14, theme.TEXT, bold=True) + _GAP, 0, 0, 0)
