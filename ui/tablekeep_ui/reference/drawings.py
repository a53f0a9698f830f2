"""The reference's pictures: each has a size of its own, and is scaled to wherever it is shown."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep.core.rulebook import ART, Picture
from tablekeep_ui import art, theme
from tablekeep_ui.games import FACES
from tablekeep_ui.table import ink
from tablekeep_ui.table.faults import reported
from tablekeep_ui.table.sprites import Look, Sprite, look


class Drawing(NamedTuple):
    width: float
    height: float
    look: Look

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """As large as fits, in the middle of `box`."""
        scale = min(box.width() / self.width, box.height() / self.height)
        place = ink.around(box.center(), self.width * scale, self.height * scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with reported(), ink.exactly(), ink.scaled(painter, place, scale) as own:
            self.look(painter, own)


class Illustrator(Protocol):
    """The module that a `GameFace` names as its `reference_module`."""

    def drawing(self, picture: Picture) -> Drawing: ...

    def entry_of(self, view: Any, sprite: Sprite) -> str:
        """The id of the entry that explains a sprite, or nothing. `view` is an onlooker's."""


def illustrator_of(game_id: str) -> Illustrator:
    return cast("Illustrator", import_module(FACES[game_id].reference_module))


def drawing_of(game_id: str, picture: Picture) -> Drawing:
    if picture.kind == ART:
        return Drawing(100, 100, look(_paint_art, picture.subject))
    return illustrator_of(game_id).drawing(picture)


def entry_among(game_id: str, view: Any, sprites: Iterable[Sprite]) -> str:
    """Of the topmost sprite that has one, unless something that takes the pointer covers it."""
    for sprite in sprites:
        entry = illustrator_of(game_id).entry_of(view, sprite)
        if entry or sprite.touch is not None:
            return entry
    return ""


def _paint_art(painter: QPainter, box: QRectF, name: str) -> None:
    art.draw(painter, name, box)


def side_by_side(drawings: Iterable[Drawing], space: float = 14) -> Drawing:
    parts = tuple(drawings)
    wide = sum(each.width + space for each in parts) - space
    return Drawing(wide, max(each.height for each in parts), look(_paint_row, parts, space))


def _paint_row(painter: QPainter, box: QRectF, parts: tuple[Drawing, ...], space: float) -> None:
    x = box.left()
    for part in parts:
        part.paint(painter, QRectF(x, box.top(), part.width, box.height()))
        x += part.width + space


def paint_arrow(painter: QPainter, start: QPointF, end: QPointF, colour: str = theme.DIM) -> None:
    along = end - start
    along /= QPointF.dotProduct(along, along) ** 0.5
    neck, across = end - along * 11, QPointF(-along.y(), along.x()) * 6.5
    painter.setPen(QPen(theme.colour(colour), 3, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(start, neck)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour))
    painter.drawPolygon(QPolygonF([end, neck + across, neck - across]))


def _paint_onward(painter: QPainter, box: QRectF) -> None:
    middle = box.center().y()
    paint_arrow(painter, QPointF(box.left() + 2, middle), QPointF(box.right(), middle))


ONWARD = Drawing(44, 20, look(_paint_onward))


class Thumbnail(QWidget):
    """A drawing in a box of a fixed size."""

    def __init__(self, drawing: Drawing, width: int, height: int) -> None:
        super().__init__()
        self._drawing = drawing
        self.setFixedSize(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._drawing.paint(painter, QRectF(self.rect()))


class Illustration(QWidget):
    """A drawing at its own size, or smaller where the page is too narrow for that."""

    def __init__(self, drawing: Drawing, name: str) -> None:
        super().__init__()
        self._drawing = drawing
        self.setAccessibleName(name)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(theme.grown(self._drawing.width), theme.grown(self._drawing.height))

    def heightForWidth(self, width: int) -> int:
        natural = self.sizeHint()
        return round(natural.height() * min(1, width / natural.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._drawing.paint(painter, QRectF(self.rect()))
