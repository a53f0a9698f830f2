"""Three dots that say that a bot is thinking, and the tag that carries them on its seat."""

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, look

_BEAT_MS = 260
_DOTS = 3


def _paint_dots(painter: QPainter, box: QRectF, colour: str, beat: int) -> None:
    for index, cell in enumerate(ink.columns(box, _DOTS, 0)):
        side = cell.width() * (0.8 if index == beat % _DOTS else 0.5)
        ink.plate(painter, ink.around(cell.center(), side), colour, side / 2)


def _paint_tag(painter: QPainter, box: QRectF, words: ink.Line) -> None:
    ink.plate(painter, box, theme.ACCENT, box.height() / 2)
    ink.draw(painter, box.adjusted(9, 0, 0, 0), words)


class Thinking(QObject):
    """The dots beat by themselves, so that the table is not drawn again for them."""

    def __init__(self, parent: QObject, stage: QGraphicsItem) -> None:
        super().__init__(parent)
        self._layer = Layer(stage)
        self._colour, self._beat = "", 0
        self._clock = QTimer(self, interval=_BEAT_MS)
        self._clock.timeout.connect(self._tick)

    def put_dots(self, box: QRectF, colour: str) -> None:
        self._colour = colour
        self._layer.put("dots", box, look(_paint_dots, colour, self._beat))

    def put_tag(self, panel: QRectF) -> None:
        """On the panel's upper edge, where it crowds no name."""
        words = ink.text(_("thinking"), 11, theme.ON_ACCENT, True)
        tag = ink.around(panel.topLeft() + QPointF(96, 1), ink.width(words) + 42, 16)
        self._layer.put("tag", tag, look(_paint_tag, words))
        self.put_dots(tag.adjusted(tag.width() - 29, 1, -8, 0), theme.ON_ACCENT)

    def sweep(self, animated: bool) -> None:
        self._layer.sweep()
        if not animated or self._layer.get("dots") is None:
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()

    def _tick(self) -> None:
        self._beat += 1
        if dots := self._layer.get("dots"):
            dots.show_as(look(_paint_dots, self._colour, self._beat))
