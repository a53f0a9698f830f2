"""The end of a sheet: who won and why, and what can be done next."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.scorekeeper.sheet import AnySheet
from tablekeep_ui import theme
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.widgets import column, row
from tablekeep_ui.sheet import boards
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.table import ink

_PICTURE = QSize(1920, 1080)


class _Board(QWidget):
    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        self._sheet = sheet

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._sheet.is_over:
            return
        scale = min(self.width() / 900, self.height() / max(540, boards.result_height(self._sheet)))
        box = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            ink.plate(painter, box, theme.PANEL, 14 / scale)
            boards.paint_result(painter, ink.inset(box, 20, 14), self._sheet, with_chart=False)


class Result(QWidget):
    picture_wanted = Signal()
    history_wanted = Signal()
    rematch_wanted = Signal()

    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        self._sheet, self._board = sheet, _Board(sheet)
        keys = (
            Key(_("Save picture…"), self.picture_wanted.emit, "ui/picture", "S"),
            Key(_("Copy picture"), self._copy_picture, "ui/clipboard", "C"),
            Key(_("Show in history"), self.history_wanted.emit, "ui/history", "H"),
            Key(_("Rematch"), self.rematch_wanted.emit, "ui/redo", "N", primary=True),
        )
        for key in keys:
            key.setFixedHeight(theme.grown(54))
        layout = column(self._board, row(*keys), gap=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName(_("Result"))

    def present(self) -> None:
        sheet = self._sheet
        scores = (f"{name} {score}" for name, score in zip(sheet.names, sheet.scores, strict=True))
        self._board.setAccessibleName(boards.headline(sheet))
        self._board.setAccessibleDescription(", ".join(scores))
        self.setAccessibleDescription(
            f"{self._board.accessibleName()}: {self._board.accessibleDescription()}"
        )
        self._board.update()

    def picture(self) -> QImage:
        return boards.render(self._sheet, _PICTURE)

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self.picture())
        Toast(self.window(), _("The picture is on the clipboard"))
