"""One saved game on the home screen: its picture, its players and its date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy

from tablekeep.core.i18n import N_, _, join_words
from tablekeep_ui import art, theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.backdrop import Backdrop
from tablekeep_ui.kit.dates import describe_date
from tablekeep_ui.kit.widgets import (
    LONGEST_NAME,
    STRETCH,
    button,
    column,
    label,
    row,
    shorten,
)

if TYPE_CHECKING:
    from tablekeep.core.saves import SavedGame

_UNNAMED = N_("Another game")  # the title of a plain sheet whose game was not named


def describe_players(saved: SavedGame) -> str:
    names = [shorten(name, LONGEST_NAME) for name in saved.names[:8]]
    return join_words([name.replace(" ", "\N{NO-BREAK SPACE}") for name in names])


def _describe_game(saved: SavedGame) -> str:
    if saved.is_sheet and saved.title in (_UNNAMED, _(_UNNAMED)):
        return _("Score sheet")
    face = FACES.get(saved.game_id)
    game = face.title if face else shorten(saved.title or saved.path.name, 24)
    return _("{game} sheet").format(game=game) if saved.is_sheet else game


class _Thumbnail(QAbstractButton):
    """The table as it was left, or a sign where there is no picture."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self._path = saved.picture_path
        self._is_damaged = False
        self.setAccessibleName(_("Picture of the table"))
        self._backdrop = Backdrop(theme.WELL, corner_radius=9)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the button below it does the same
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def reload(self) -> None:
        self._backdrop.forget()
        self.update()

    def warn(self) -> None:
        self._is_damaged = True
        self.reload()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(self.width() * 9 // 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw)

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        image = QImage() if self._is_damaged else QImage(str(self._path))
        if image.isNull():
            sign = QRectF(0, 0, 44, 44)
            sign.moveCenter(box.center())
            if self._is_damaged:
                art.draw(painter, "ui/warning", sign, theme.WARNING)
            else:
                painter.setOpacity(0.3)
                art.draw(painter, "app/icon", sign)
        else:
            # Scaling the image first averages its pixels, where the painter would skip some.
            size = self.size() * self.devicePixelRatioF()
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(box, image.scaled(size, mode=smooth))


class SavedCard(QFrame):
    open_wanted = Signal(object)  # the `SavedGame`
    delete_wanted = Signal(object)

    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self.saved = saved
        self.setProperty("kind", "panel")
        self._thumbnail = _Thumbnail(saved)
        self._thumbnail.clicked.connect(self._open)
        self._players = label(describe_players(saved), 13, bold=True, wrap=True)
        self._problem = label(size=13, kind="warning", wrap=True)
        self._problem.hide()
        for words in (self._players, self._problem):
            words.setMinimumWidth(1)  # a long word must not widen its column
        again = _("View") if saved.is_sheet else _("Review")
        self._resume = button(again if saved.finished else _("Resume"), self._open)
        delete = button(_("Delete"), lambda: self.delete_wanted.emit(saved), "icon", "trash")
        told = (_describe_game(saved), describe_date(saved.modified))
        facts = column(
            *(label(each, 13, "dim", wrap=True) for each in told),
            gap=1,
        )
        footer = row(facts, delete, self._resume, gap=4)
        footer.setStretch(0, 1)
        words_below = column(self._players, self._problem, STRETCH, footer, gap=4, margins=(5, 2))
        self.setLayout(column(self._thumbnail, words_below, gap=8, margins=(8, 8)))
        if saved.problem is not None:
            self.show_problem(saved.problem)

    def show_new_picture(self) -> None:
        self._thumbnail.reload()

    def show_problem(self, cause: str) -> None:
        self._players.setText(self._players.text() or _("This save cannot be read"))
        self._problem.setText(shorten(cause, 160))
        self._problem.show()
        self._resume.setText(_("Details"))
        self._resume.setAccessibleName(_("Details"))
        self._thumbnail.warn()

    def _open(self) -> None:
        self.open_wanted.emit(self.saved)
