"""Cards in a fan. Qt keeps no picture of what is tilted, and would paint each at every frame."""

from collections import deque
from collections.abc import Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsItem

from tablekeep.games.circadia.cards import Card
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.games.circadia.places import Pose, put_posed
from tablekeep_ui.table.sprites import Layer, Look, Touch, look

_MOST = 64  # pictures, of about a quarter of a megabyte each at 1920 × 1080
_kept: deque[str] = deque()  # their keys, the oldest first


def put_tilted(
    layer: Layer,
    key: Hashable,
    pose: Pose,
    card: Card | None,
    light: Light = Light.PLAIN,
    touch: Touch | None = None,
) -> None:
    """Without a card, it lies face down."""
    sprite = put_posed(layer, key, pose, look(_paint_tilted, card, light), touch)
    sprite.setCacheMode(QGraphicsItem.CacheMode.NoCache)


def plain_look(shown: Look) -> Look:
    """What a sprite shows, for a double that will pass through many angles."""
    return _face(*shown.args) if shown.paint is _paint_tilted else shown


def forget(keep: int = 0) -> None:
    """Free the pictures, which Qt would hold on to after the table has closed."""
    while len(_kept) > keep:
        QPixmapCache.remove(_kept.popleft())


def _face(card: Card | None, light: Light = Light.PLAIN) -> Look:
    return look(faces.paint_back) if card is None else look(faces.paint_creature, card, light)


def _paint_tilted(painter: QPainter, box: QRectF, card: Card | None, light: Light) -> None:
    """The light has a picture of its own, since one play changes that of the whole hand."""
    _stamp(painter, box, _face(card))
    if light is not Light.PLAIN:
        _stamp(painter, box, look(faces.paint_light, light))


def _stamp(painter: QPainter, box: QRectF, shown: Look) -> None:
    device = painter.deviceTransform()
    tilt = QTransform(device.m11(), device.m12(), device.m21(), device.m22(), 0, 0)
    bounds = tilt.mapRect(box).toAlignedRect()
    key = f"{shown.paint.__name__}{shown.args}{box}{tilt}{theme.appearance()}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(bounds.size())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as own:
            own.setRenderHint(QPainter.RenderHint.Antialiasing)
            own.setTransform(tilt * QTransform.fromTranslate(-bounds.left(), -bounds.top()))
            shown(own, box)
        QPixmapCache.insert(key, picture)
        _kept.append(key)
        forget(keep=_MOST)
    painter.save()
    painter.setWorldTransform(device.inverted()[0] * painter.worldTransform())
    painter.drawPixmap(bounds.translated(round(device.dx()), round(device.dy())), picture)
    painter.restore()
