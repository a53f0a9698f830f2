"""A window onto a board, which can be zoomed and panned."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.core.i18n import _
from tablekeep_ui.table.buttons import Button, put_button
from tablekeep_ui.table.sprites import Layer

STEP = 1.25
_CLOSEST = 3.0
_MARGIN = 60


class ZoomArea:
    def __init__(self, parent: QGraphicsItem, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._frame = Layer(parent)
        self._content = Layer(self._frame.root)
        self._box = self._extent = QRectF(0, 0, 1, 1)
        self._centre: QPointF | None = None  # the point of the board in the middle of the window
        self.factor = 1.0

    def new_layer(self) -> Layer:
        """A layer in the board's own units, above those made before."""
        return Layer(self._content.root)

    @property
    def box(self) -> QRectF:
        """The window, in the scene."""
        return self._box

    def holds(self, item: QGraphicsItem) -> bool:
        return self._content.root.isAncestorOf(item)

    def reveal(self, box: QRectF) -> bool:
        """Pan as little as shows `box` of the scene, and some of its neighbours. Says if it did."""
        window, before = self._box, self._content.root.pos()
        across, down = min(box.width() / 2, _MARGIN), min(box.height() / 2, _MARGIN)
        wanted = box.adjusted(-across, -down, across, down)
        x = max(0, window.left() - wanted.left()) + min(0, window.right() - wanted.right())
        y = max(0, window.top() - wanted.top()) + min(0, window.bottom() - wanted.bottom())
        self.pan(QPointF(x, y))
        return self._content.root.pos() != before

    def place(self, box: QRectF, extent: QRectF) -> None:
        """Show the board, which covers `extent` in its own units, in `box`."""
        if (box, extent) != (self._box, self._extent):
            self._box, self._extent = box, extent
            self._frame.clip_to(box)
            self._apply()

    def zoom(self, by: float, at: QPointF | None = None) -> None:
        """Keep the point `at` of the scene where it is."""
        offset = QPointF() if at is None else at - self._box.center()
        fixed = self._middle() + offset / self._scale()
        self.factor = max(1.0, min(_CLOSEST, self.factor * by))
        self._centre = fixed - offset / self._scale()
        self._apply()
        self._changed()

    def fit(self) -> None:
        self.zoom(1 / _CLOSEST)

    def pan(self, step: QPointF) -> None:
        self._centre = self._middle() - step / self._scale()
        self._apply()

    def put_buttons(self, layer: Layer, corner: QPointF) -> None:
        """A column of buttons, upwards from its bottom left corner."""
        buttons = [Button(_("Zoom in"), lambda: self.zoom(STEP), "ui/plus")]
        if self.factor > 1:
            buttons.append(Button(_("Zoom out"), lambda: self.zoom(1 / STEP), "ui/minus"))
            buttons.append(Button(_("Show the whole board"), self.fit, "ui/fit"))
        for index, button in enumerate(buttons):
            box = QRectF(corner.x(), corner.y() - 26 - 30 * index, 26, 26)
            put_button(layer, box, button._replace(worded=False))

    def _middle(self) -> QPointF:
        return self._extent.center() if self._centre is None else self._centre

    def _scale(self) -> float:
        box, extent = self._box, self._extent
        return self.factor * min(box.width() / extent.width(), box.height() / extent.height())

    def _apply(self) -> None:
        scale, middle = self._scale(), self._extent.center()
        slack_x = max(0.0, self._extent.width() - self._box.width() / scale) / 2
        slack_y = max(0.0, self._extent.height() - self._box.height() / scale) / 2
        off = self._middle() - middle
        self._centre = middle + QPointF(
            max(-slack_x, min(slack_x, off.x())), max(-slack_y, min(slack_y, off.y()))
        )
        self._content.root.setScale(scale)
        self._content.root.setPos(self._box.center() - self._centre * scale)
