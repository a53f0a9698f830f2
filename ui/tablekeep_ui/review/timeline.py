"""The timeline: a slider whose groove is the chart of the scores."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.review.chart import Chart, Livery
from tablekeep_ui.review.session import ReviewSession
from tablekeep_ui.table import ink

_TURNS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}
_NOTCH = 120


class Timeline(QSlider):
    """Its value is the position, so that a screen reader can read it and set it."""

    def __init__(self, session: ReviewSession, seats: Sequence[Livery]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._session, self._seats = session, seats
        self.flags: Sequence[int] = ()  # the positions that the hard bot has marked, worst first
        self._drawn: tuple[object, Chart, QPixmap] | None = None
        self._by_lead = False
        self._wheeled = 0
        self.setAccessibleName(_("Timeline and scores"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setRange(0, session.course.length)
        self.setValue(session.match.position)
        self.valueChanged.connect(session.go_to)

    def sizeHint(self) -> QSize:
        return QSize(200, theme.grown(40))

    def show_flags(self, flags: Sequence[int]) -> None:
        if flags != self.flags:
            self.flags = flags
            self.update()

    def show_lead(self, by_lead: bool) -> None:
        self._by_lead = by_lead
        self.update()

    def x_of(self, position: int) -> int:
        return round(self._picture()[0].x_of(position) * theme.appearance().text_scale)

    def _picture(self) -> tuple[Chart, QPixmap]:
        """It is laid out at the usual size of text, and scaled as a whole."""
        ratio, scale = self.devicePixelRatioF(), theme.appearance().text_scale
        key = (self.size(), ratio, theme.appearance(), self._by_lead)
        if self._drawn is None or self._drawn[0] != key:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter, ink.exactly():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                with ink.scaled(painter, QRectF(self.rect()), scale) as box:
                    chart = Chart(self._session.course, self._seats, box, self._by_lead)
                    chart.paint(painter)
            self._drawn = key, chart, pixmap
        return self._drawn[1:]

    def paintEvent(self, event: QPaintEvent) -> None:
        chart, pixmap = self._picture()
        with QPainter(self) as painter, ink.exactly():
            painter.drawPixmap(0, 0, pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with ink.scaled(painter, QRectF(self.rect()), theme.appearance().text_scale):
                chart.paint_cursor(painter, self.value())
                chart.paint_flags(painter, self.flags)
                if self.hasFocus():
                    ink.plate(painter, chart.box, "", 10, theme.TEXT, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._scrub(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._scrub(event)

    def _scrub(self, event: QMouseEvent) -> None:
        chart, at = self._picture()[0], event.position() / theme.appearance().text_scale
        nearest = self._session.course.nearest_stop(chart.position_at(at.x()))
        flagged = (n for n, flag in chart.flag_boxes(self.flags).items() if flag.contains(at))
        self.setValue(next(flagged, nearest))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheeled -= event.angleDelta().y() + event.angleDelta().x()
        if turns := int(self._wheeled / _NOTCH):  # a touchpad sends parts of a notch
            self._wheeled -= turns * _NOTCH
            self._session.step(turns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        turns = _TURNS.get(Qt.Key(event.key()))
        if turns is None:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._session.step_move(turns > 0)
        else:
            self._session.step(turns)
