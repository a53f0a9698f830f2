"""What lies open to view on a table, region by region, for the keys and for a screen reader."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.core.i18n import _
from tablekeep_ui.table.sprites import SOLID, Sprite, Touch

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene


class Region(NamedTuple):
    name: str
    box: QRectF
    hotkey: str = ""


class Stop(NamedTuple):
    sprite: Sprite
    touch: Touch
    box: QRectF  # in the scene; on a zoomed board it may lie out of sight
    region: str
    on_board: bool

    @property
    def acts(self) -> bool:
        touch = self.touch
        return bool(touch.click or touch.hold) or touch.subject is not None

    @property
    def is_button(self) -> bool:
        return self.acts and isinstance(key := self.sprite.key, tuple) and key[0] == "button"


class Stops:
    """A survey of one drawing. It leaves out whatever a sheet, a card or a veil covers."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._overlays: dict[object, str] = {layer.root: name for layer, name in scene.overlays()}
        found: list[Stop] = []
        covers: list[tuple[object, QRectF]] = []
        for sprite in _topmost_first(scene.stage):
            if not (stop := self._stop(sprite)):
                continue
            layer, centre = sprite.parentItem(), self._in_sight(stop)
            # A card lies on the table only for a moment, and hides nothing from the keys.
            if not any(other is not layer and box.contains(centre) for other, box in covers):
                found.append(stop)
            if sprite.touch and layer in self._overlays and layer is not scene.cards.root:
                covers.append((layer, stop.box))
        order = [*self._overlays.values(), *(region.name for region in scene.regions)]
        found = [stop for stop in reversed(found) if scene.voice.has_words(stop)]
        used = {stop.region for stop in found}
        self.regions = [name for name in dict.fromkeys([*order, _("Table")]) if name in used]
        self.all = sorted(found, key=lambda stop: self.regions.index(stop.region))
        self.focusable = [stop for stop in self.all if not stop.touch.off]
        self._by_sprite = {stop.sprite: stop for stop in self.all}
        self._by_handle: dict[Hashable, Stop] = {stop.sprite.key: stop for stop in self.focusable}
        self._by_handle |= {stop.touch.subject: stop for stop in self.focusable}
        self._by_handle |= {stop.sprite: stop for stop in self.focusable}
        self._by_handle.pop(None, None)

    def of(self, sprite: Sprite | None) -> Stop | None:
        return None if sprite is None else self._by_sprite.get(sprite)

    def find(self, handles: Iterable[Hashable]) -> list[Stop]:
        """By sprite, subject or key, in the order given. What is not in view is left out."""
        return [self._by_handle[each] for each in handles if each in self._by_handle]

    def within(self, region: str) -> list[Stop]:
        return [stop for stop in self.focusable if stop.region == region]

    def _stop(self, sprite: Sprite) -> Stop | None:
        scene, layer, touch = self._scene, sprite.parentItem(), sprite.touch
        overlay = self._overlays.get(layer)
        if layer is scene.cards.root and scene.picked is None:
            return None  # a glance belongs to the thing that it is about
        if (touch is None and overlay is None) or layer is scene.backdrop.root:
            return None
        # Where it will come to rest, since it may be gliding there now.
        box = sprite.sceneBoundingRect()
        box.translate(layer.mapToScene(sprite.box.topLeft()) - layer.mapToScene(sprite.pos()))
        stop = Stop(sprite, touch or SOLID, box, "", scene.board.holds(sprite))
        return stop._replace(region=overlay or self._region_at(self._in_sight(stop)))

    def _in_sight(self, stop: Stop) -> QPointF:
        centre = stop.box.center()
        if not stop.on_board:
            return centre
        frame = self._scene.board.box.adjusted(1, 1, -1, -1)
        x = max(frame.left(), min(centre.x(), frame.right()))
        return QPointF(x, max(frame.top(), min(centre.y(), frame.bottom())))

    def _region_at(self, at: QPointF) -> str:
        around = [region for region in self._scene.regions if region.box.contains(at)]
        return min(around, key=_area).name if around else _("Table")


def _topmost_first(item: QGraphicsItem) -> Iterator[Sprite]:
    """The scene's own lists are unsorted, or leave out what a zoomed board has clipped."""
    for child in reversed(item.childItems()):
        if isinstance(child, Sprite):
            yield child
        elif child.isVisible():
            yield from _topmost_first(child)


def _area(region: Region) -> float:
    return region.box.width() * region.box.height()
