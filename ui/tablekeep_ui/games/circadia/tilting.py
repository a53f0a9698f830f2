"""Cards in a fan. Qt keeps no picture of what is tilted, and would paint each at every frame."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsItem

from tablekeep_ui import theme
from tablekeep_ui.games.circadia.places import Pose, put_posed
from tablekeep_ui.table.sprites import Layer, Look, Touch, look


def put_tilted(
    layer: Layer, key: Hashable, pose: Pose, shown: Look, touch: Touch | None = None
) -> None:
    """The look's arguments must be told apart by their `repr`."""
    sprite = put_posed(layer, key, pose, look(_paint_kept, shown.paint, *shown.args), touch)
    sprite.setCacheMode(QGraphicsItem.CacheMode.NoCache)


def plain_look(shown: Look) -> Look:
    """What a sprite shows, for a double that will pass through many angles."""
    return look(shown.args[0], *shown.args[1:]) if shown.paint is _paint_kept else shown


def _paint_kept(
    painter: QPainter, box: QRectF, paint: Callable[..., object], *args: object
) -> None:
    device = painter.deviceTransform()
    tilt = QTransform(device.m11(), device.m12(), device.m21(), device.m22(), 0, 0)
    bounds = tilt.mapRect(box).toAlignedRect()
    key = f"{paint.__name__}{args}{box}{tilt}{theme.appearance()}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(bounds.size())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as own:
            own.setRenderHint(QPainter.RenderHint.Antialiasing)
            own.setTransform(tilt * QTransform.fromTranslate(-bounds.left(), -bounds.top()))
            paint(own, box, *args)
        QPixmapCache.insert(key, picture)
    painter.save()
    painter.setWorldTransform(device.inverted()[0] * painter.worldTransform())
    painter.drawPixmap(
        round(device.dx()) + bounds.left(), round(device.dy()) + bounds.top(), picture
    )
    painter.restore()
