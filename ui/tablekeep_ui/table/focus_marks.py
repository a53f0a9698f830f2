"""What shows once keys are used: the focus ring, the keys that do something, and a search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, look
from tablekeep_ui.table.stops import Stop

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

# White between black, in any theme: one of the two stands out from every ground there is.
_STROKES = ((Qt.GlobalColor.black, 9.0), (Qt.GlobalColor.white, 4.6))
_CAP = 17


def paint_ring(painter: QPainter, box: QRectF, path: QPainterPath) -> None:
    for colour, weight in _STROKES:
        pen = QPen(colour, weight)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def _paint_cap(painter: QPainter, box: QRectF, letter: str) -> None:
    ink.plate(painter, box, theme.TEXT, 4, theme.BACKGROUND, 1.5)
    ink.draw(painter, box, ink.text(letter, 11, theme.BACKGROUND, True), ink.CENTRE)


def _paint_search(painter: QPainter, box: QRectF, line: ink.Line, edge: str) -> None:
    ink.plate(painter, box, theme.PANEL, 10, edge, 2)
    ink.draw(painter, ink.inset(box, 14, 0), line)


class FocusMarks:
    def __init__(self, scene: TableScene, layer: Layer) -> None:
        self._scene, self.layer = scene, layer
        scene.focus.changed.connect(self.draw)

    def draw(self) -> None:
        scene = self._scene
        if scene.focus.is_on and any(view.hasFocus() for view in scene.views()):
            if stop := scene.focus.stop:
                self._put_ring(stop)
            if scene.keys.seeking.typed is None:
                self._put_caps()
            else:
                self._put_search(scene.keys.seeking.typed)
        self.layer.sweep()

    def _put_ring(self, stop: Stop) -> None:
        sprite = stop.sprite
        path = self._scene.route.outline(sprite)
        if path is None:
            path = QPainterPath()
            path.addRoundedRect(ink.inset(sprite.rect(), -2.5), 10, 10)
        path = sprite.sceneTransform().map(path)
        path.translate(_drift(stop))
        box = ink.inset(path.boundingRect(), -6)
        self.layer.put("ring", box, look(paint_ring, path.translated(-box.topLeft())), cached=False)

    def _put_caps(self) -> None:
        scene, focus = self._scene, self._scene.focus
        stops = {str(number): stop for number, stop in enumerate(focus.numbered(), 1)}
        for letter, stop in (focus.hotkeys() | stops).items():
            is_on_card = stop.sprite.parentItem() is scene.cards.root
            centre = self._corner(stop)
            if is_on_card or not stop.on_board or scene.board.box.contains(centre):
                self._put_cap(letter, centre, is_on_card)
        for region in scene.regions:
            if region.hotkey and focus.stops.within(region.name):
                self._put_cap(region.hotkey, region.box.topLeft() + QPointF(3, 3), False)

    def _corner(self, stop: Stop) -> QPointF:
        spot = stop.sprite.mapToScene(self._scene.route.cap_spot(stop.sprite))
        return spot + _drift(stop)

    def _put_cap(self, letter: str, centre: QPointF, is_on_card: bool) -> None:
        card, box = self._scene.cards.get("card"), ink.around(centre, _CAP)
        if is_on_card or card is None or not card.box.intersects(box):
            self.layer.put(("cap", letter), box, look(_paint_cap, letter))

    def _put_search(self, typed: str) -> None:
        is_found = self._scene.keys.seeking.is_found
        colour = theme.ACCENT if is_found else theme.WARNING
        words = ink.text(typed, 15, bold=True) if typed else ()
        note = _("Go to: type a name") if not typed else "" if is_found else _("not here")
        line = ink.join([ink.icon("ui/search", 17, colour), words, ink.text(note, 13, theme.DIM)])
        middle = QPointF(self._scene.sceneRect().center().x(), 26)
        box = ink.around(middle, max(240, ink.width(line) + 32), 38)
        self.layer.put("search", box, look(_paint_search, line, colour))


def _drift(stop: Stop) -> QPointF:
    """From where a gliding sprite is to where it will rest."""
    return stop.box.center() - stop.sprite.sceneBoundingRect().center()
