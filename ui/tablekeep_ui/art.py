"""The SVG art, drawn sharp at any scale and cached by pixel size."""

from functools import lru_cache
from importlib.resources import files
from math import ceil, hypot

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tablekeep_ui import theme

# Art that takes an owner's colour is drawn in these stand-ins: body, highlight and shade.
_BODY, _LIGHT, _SHADE = "#ff00ff", "#ff80ff", "#800080"


@lru_cache(maxsize=256)
def _renderer(name: str, tint: str) -> QSvgRenderer:
    source = files("tablekeep_resources").joinpath(f"art/{name}.svg").read_text("utf-8")
    if tint:
        colour = QColor(tint)
        source = source.replace(_BODY, colour.name())
        source = source.replace(_LIGHT, colour.lighter(135).name())
        source = source.replace(_SHADE, colour.darker(150).name())
    renderer = QSvgRenderer(source.encode())
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def pixmap(name: str, width: int, height: int, tint: str = "") -> QPixmap:
    """The picture `art/<name>.svg`, fitted into a box of device pixels."""
    return _pixmap(name, width, height, theme.resolve(tint))


@lru_cache(maxsize=400)
def _pixmap(name: str, width: int, height: int, tint: str) -> QPixmap:
    made = QPixmap(width, height)
    made.fill(Qt.GlobalColor.transparent)
    painter = QPainter(made)
    _renderer(name, tint).render(painter, QRectF(0, 0, width, height))
    painter.end()
    return made


def forget() -> None:
    """Free what has been drawn, since the next game has other art."""
    _pixmap.cache_clear()
    _renderer.cache_clear()


def draw(painter: QPainter, name: str, box: QRectF, tint: str = "") -> None:
    """Draw a picture into `box`, at the resolution that the painter ends up with."""
    transform = painter.deviceTransform()
    size = transform.mapRect(box).size()
    if transform.isRotating():
        # More pixels than are shown keep it sharp, and rounding lets all angles share them.
        size = box.size() * (ceil(hypot(transform.m11(), transform.m12()) * 6) / 4)
    width, height = max(1, round(size.width())), max(1, round(size.height()))
    if width * height > 300_000:  # too large to be worth keeping
        _renderer(name, theme.resolve(tint)).render(painter, box)
        return
    picture = pixmap(name, width, height, tint)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(box, picture, QRectF(picture.rect()))
