"""The coach's finger on the table: outlines round what is meant, and shade over the rest."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from importlib import import_module
from typing import Any, Protocol

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from tablekeep.lessons.shapes import THE_MOVE
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.table import ink
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.sprites import Sprite, look

_SHADE = theme.role("#660c1016", "#4c2b2317")
_MARGIN = 14  # round an outline or an arrow, for the width of the pen
_HEAD = 15


class Pointing(Protocol):
    """The module `lesson`, beside a game's `scene`. A handle is a sprite's subject or its key."""

    IS_CARRIED: bool  # a move takes the first thing that it touches to the second

    def named(self, scene: Any, place: str) -> Sequence[Hashable]:
        """The handles of one of the game's `places`, which get one outline together."""

    def touched(self, scene: Any, moves: Sequence[Any]) -> Sequence[Hashable]:
        """What to pick next, with these moves left to make."""

    def outline(self, scene: Any, sprite: Sprite) -> QPainterPath | None:
        """In the sprite's own units, if it is no rectangle."""


class Spotlight(QObject):
    def __init__(self, scene: TableScene, *, shades: bool) -> None:
        super().__init__(scene)
        package = FACES[scene.session.match.game.id].module.rpartition(".")[0]
        self._pointing: Pointing = import_module(f"{package}.lesson")
        self._scene, self._shades = scene, shades
        self._places: Sequence[str] = ()
        self._moves: Sequence[Any] = ()
        self._boxes: list[QRectF] = []
        self.groups: list[list[Sprite]] = []  # each has an outline
        self.to_pick: list[Sprite] = []
        scene.redrawn.connect(self._find)
        scene.changed.connect(self._keep_up)

    def point(self, places: Sequence[str] = (), moves: Sequence[Any] = ()) -> None:
        self._places, self._moves = places, moves
        if self._scene.is_laid:
            self._find()

    def _find(self) -> None:
        scene, pointing = self._scene, self._pointing
        known: dict[Hashable, Sprite] = {}
        if self._places:
            sprites = [item for item in scene.items() if isinstance(item, Sprite)]
            known = {sprite.key: sprite for sprite in sprites}
            known |= {s.touch.subject: s for s in sprites if s.touch and s.touch.subject}

        def found(handles: Sequence[Hashable]) -> list[Sprite]:
            return [known[handle] for handle in handles if handle in known]

        is_due = THE_MOVE in self._places and bool(self._moves) and scene.session.can_act
        self.to_pick = found(pointing.touched(scene, self._moves)) if is_due else []
        named = (found(pointing.named(scene, each)) for each in self._places if each != THE_MOVE)
        self.groups = [[sprite] for sprite in self.to_pick] + [group for group in named if group]
        self._draw()
        wanted = self.to_pick or [sprite for group in self.groups for sprite in group]
        scene.focus.suggest([_handle(sprite) for sprite in wanted] if self._moves else [])

    def _keep_up(self) -> None:
        """A board is panned, and a card glides, without the table being drawn again."""
        if self._boxes != self._where():
            self._draw()

    def _where(self) -> list[QRectF]:
        return [sprite.sceneBoundingRect() for group in self.groups for sprite in group]

    def _draw(self) -> None:
        layer, bounds = self._scene.coaching, self._scene.sceneRect()
        self._boxes = self._where()
        outlines = [path for path in map(self._outline, self.groups) if not path.isEmpty()]
        if outlines and self._shades:
            shade = QPainterPath()
            shade.addRect(bounds)
            for path in (*outlines, *map(_frame, self._read_anyway())):
                shade = shade.subtracted(path)
            layer.put("shade", bounds, look(_paint_shade, shade), cached=False)
        for index, path in enumerate(outlines):
            box = ink.inset(path.boundingRect(), -_MARGIN)
            layer.put(
                ("outline", index), box, look(_paint_outline, path.translated(-box.topLeft()))
            )
        if self._pointing.IS_CARRIED and len(self.to_pick) == 2 <= len(outlines):
            self._put_arrow(outlines[0], outlines[1])
        layer.sweep()

    def _read_anyway(self) -> list[QRectF]:
        """Whatever lies open over the table, and the prompt while there is a move to make."""
        sprites = [*self._scene.sheet, self._scene.panels.get("prompt") if self._moves else None]
        return [sprite.sceneBoundingRect() for sprite in sprites if sprite]

    def _outline(self, group: Sequence[Sprite]) -> QPainterPath:
        first = group[0]
        own = self._pointing.outline(self._scene, first) if len(group) == 1 else None
        box = QRectF()
        for sprite in group:
            box = box.united(sprite.sceneBoundingRect())
        path = _frame(ink.inset(box, -3)) if own is None else first.mapToScene(own)
        item = first.parentItem()
        while item is not None:  # a zoomed board shows only a part of itself
            if item.flags() & item.GraphicsItemFlag.ItemClipsChildrenToShape:
                window = item.sceneBoundingRect()
                if not window.contains(box):
                    path = path.intersected(_frame(window))
            item = item.parentItem()
        return path

    def _put_arrow(self, start: QPainterPath, end: QPainterPath) -> None:
        """From edge to edge, so that it hides neither of them."""
        whole = QLineF(start.boundingRect().center(), end.boundingRect().center())
        shares = [step / 50 for step in range(51)]
        leaves = next((at for at in shares if not start.contains(whole.pointAt(at))), 0.5)
        enters = next((at for at in shares if end.contains(whole.pointAt(at))), 0.5)
        # Between neighbours there is no gap, so there it reaches a little way into both.
        overlap = max(0, _HEAD / max(1, whole.length()) - (enters - leaves) / 2)
        line = QLineF(whole.pointAt(leaves - overlap), whole.pointAt(enters + overlap))
        box = ink.inset(QRectF(line.p1(), line.p2()).normalized(), -_MARGIN - _HEAD)
        self._scene.coaching.put("arrow", box, look(_paint_arrow, line.translated(-box.topLeft())))


def _handle(sprite: Sprite) -> Hashable:
    return sprite.touch.subject if sprite.touch and sprite.touch.subject else sprite.key


def _frame(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, 10, 10)
    return path


def _pen(colour: str, width: float) -> QPen:
    round_cap, round_join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(theme.colour(colour), width, Qt.PenStyle.SolidLine, round_cap, round_join)


def _paint_shade(painter: QPainter, box: QRectF, shade: QPainterPath) -> None:
    painter.fillPath(shade, theme.colour(_SHADE))


@theme.on_dark()
def _paint_outline(painter: QPainter, box: QRectF, path: QPainterPath) -> None:
    """Light on dark, so that it shows on any terrain and to any eyes."""
    painter.strokePath(path, _pen(theme.ON_HINT, 7.5))
    painter.strokePath(path, _pen(theme.HINT, 4))


@theme.on_dark()
def _paint_arrow(painter: QPainter, box: QRectF, line: QLineF) -> None:
    unit = line.unitVector()
    along = QPointF(unit.dx(), unit.dy()) * _HEAD
    across, neck = QPointF(-along.y(), along.x()) * 0.62, line.p2() - along
    head = QPolygonF([line.p2(), neck + across, neck - across])
    for colour, edge in ((theme.ON_HINT, 4.0), (theme.HINT, 0.0)):
        painter.setPen(_pen(colour, 5 + edge))
        painter.drawLine(line.p1(), neck)
        painter.setPen(_pen(colour, 1 + edge))
        painter.setBrush(theme.colour(colour))
        painter.drawPolygon(head)
