"""The coach's finger: it finds what is meant on the table, and keeps its marks there."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Sequence
from importlib import import_module
from typing import Any, Protocol

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainterPath

from tablekeep.lessons.shapes import THE_MOVE
from tablekeep_ui.games import FACES
from tablekeep_ui.lessons import marks
from tablekeep_ui.reference.drawings import Drawing
from tablekeep_ui.table import ink
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.sprites import Layer, Sprite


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
        self._quoted: Collection[str] = ()
        self._figure: Drawing | None = None
        self._boxes: list[QRectF] = []
        self._on_card = Layer(scene.cards.root)  # a card lies over the coach's own layer
        self._on_card.root.setZValue(math.inf)
        self.groups: list[list[Sprite]] = []  # each has an outline
        self.to_pick: list[Sprite] = []
        self.offers: list[Sprite] = []  # those on the open card that the coach has quoted
        scene.redrawn.connect(self._find)
        scene.changed.connect(self._keep_up)

    def point(
        self,
        places: Sequence[str] = (),
        moves: Sequence[Any] = (),
        quoted: Collection[str] = (),
        figure: Drawing | None = None,
    ) -> None:
        self._places, self._moves, self._quoted, self._figure = places, moves, quoted, figure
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
        is_right_card = scene.picked in map(_handle, self.to_pick)
        on_card = scene.cards if is_right_card else ()
        self.offers = [each for each in on_card if each.touch and each.touch.name in self._quoted]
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
        if self._shades and (outlines or self._figure):
            marks.put_shade(layer, bounds, [*outlines, *map(marks.frame, self._read_anyway())])
        marks.put_outlines(layer, outlines)
        if self._pointing.IS_CARRIED and len(self.to_pick) == 2 <= len(outlines):
            marks.put_arrow(layer, outlines[0], outlines[1])
        if self._figure and not any(self._scene.sheet):
            marks.put_figure(layer, bounds, self._figure, [*self._boxes, *self._prompt()])
        layer.sweep()
        frames = (marks.frame(offer.sceneBoundingRect()) for offer in self.offers)
        marks.put_outlines(self._on_card, list(frames))
        self._on_card.sweep()

    def _prompt(self) -> list[QRectF]:
        prompt = self._scene.panels.get("prompt")
        return [prompt.sceneBoundingRect()] if prompt else []

    def _read_anyway(self) -> list[QRectF]:
        """Whatever lies open over the table, and the prompt while there is a move to make."""
        sheet = [sprite.sceneBoundingRect() for sprite in self._scene.sheet]
        return sheet + (self._prompt() if self._moves else [])

    def _outline(self, group: Sequence[Sprite]) -> QPainterPath:
        first = group[0]
        own = self._pointing.outline(self._scene, first) if len(group) == 1 else None
        box = QRectF()
        for sprite in group:
            box = box.united(sprite.sceneBoundingRect())
        path = marks.frame(ink.inset(box, -3)) if own is None else first.mapToScene(own)
        item = first.parentItem()
        while item is not None:  # a zoomed board shows only a part of itself
            if item.flags() & item.GraphicsItemFlag.ItemClipsChildrenToShape:
                window = item.sceneBoundingRect()
                if not window.contains(box):
                    path = path.intersected(marks.frame(window))
            item = item.parentItem()
        return path


def _handle(sprite: Sprite) -> Hashable:
    return sprite.touch.subject if sprite.touch and sprite.touch.subject else sprite.key
