"""Every run of text that a widget really draws, with the pixels that lie behind it.

The widget is rendered through a paint engine that passes everything on to a picture, and notes
the text as it goes by.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPainter,
    QPolygonF,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QWidget

import tablekeep_ui
from tablekeep.core.i18n import _
from tablekeep_ui.shell.preferences import language
from tests.ui.looks.vision import pixels

_Dirty = QPaintEngine.DirtyFlag


@dataclass(eq=False)
class Run:
    text: str
    box: QRectF  # of its letters, in pixels
    seen: QRectF  # what clipping leaves of that
    colour: QColor  # with the painter's opacity
    size: float  # in pixels
    bold: bool
    squeeze: float  # its width over the width that a font of its height would have
    behind: QImage
    drawn: QImage  # the same pixels with the letters on them
    may_scroll: bool = True  # and so lie partly above or below what is shown

    @property
    def is_cut_short(self):
        """By whatever drew it. A text that the product itself ends with an ellipsis is whole."""
        text = self.text.strip()
        return text.endswith("…") and not _whole_texts(language()).search(text)


@cache
def _whole_texts(tongue):
    """Matches the last word of every text that ends with an ellipsis."""
    sources = (path.read_text("utf-8") for path in Path(tablekeep_ui.__file__).parent.rglob("*.py"))
    texts = {text for source in sources for text in re.findall(r'_\(\s*"([^"]*…)"', source)}
    ends = {re.search(r"\S*\s?…$", _(text).replace("&", ""))[0] for text in texts}
    return re.compile("(^| )(" + "|".join(map(re.escape, ends)) + ")$")


class _Engine(QPaintEngine):
    def __init__(self, picture):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.picture, self.runs = picture, []

    def begin(self, device):
        self.out = QPainter(self.picture)
        return True

    def end(self):
        return self.out.end()

    def type(self):
        return QPaintEngine.Type.User

    def updateState(self, state):
        pass

    def _follow(self):
        source, out = self.painter(), self.out
        out.resetTransform()
        out.setClipping(False)
        if not (region := self.systemClip()).isEmpty():
            out.setClipRegion(region)
        out.setTransform(source.deviceTransform())
        if source.hasClipping():
            how = (
                Qt.ClipOperation.IntersectClip
                if out.hasClipping()
                else Qt.ClipOperation.ReplaceClip
            )
            out.setClipPath(source.clipPath(), how)
        out.setPen(source.pen())
        out.setBrush(source.brush())
        out.setBrushOrigin(source.brushOrigin())
        out.setOpacity(source.opacity())
        out.setRenderHint(QPainter.RenderHint.Antialiasing)
        return out

    def drawPath(self, path):
        self._follow().drawPath(path)

    def drawPolygon(self, points, mode):
        out, shape = self._follow(), QPolygonF(points)
        if mode == QPaintEngine.PolygonDrawMode.PolylineMode:
            out.drawPolyline(shape)
        else:
            out.drawPolygon(shape)

    def drawPixmap(self, box, pixmap, part):
        self._follow().drawPixmap(box, pixmap, part)

    def drawTextItem(self, at, item):
        text, font, out = item.text(), item.font(), self._follow()
        if not text.strip():
            return
        letters = QFontMetricsF(font).tightBoundingRect(text).translated(at)
        place = out.transform()
        box = place.mapRect(letters)
        seen = box & QRectF(self.picture.rect())
        if out.hasClipping():
            seen &= place.mapRect(out.clipBoundingRect())
        colour = out.pen().color()
        colour.setAlphaF(colour.alphaF() * out.opacity())
        across, down = (
            (place.m11() ** 2 + place.m12() ** 2) ** 0.5,
            (place.m21() ** 2 + place.m22() ** 2) ** 0.5,
        )
        if not seen.toRect().isEmpty():
            behind = self.picture.copy(seen.toRect())
            out.setFont(font)
            out.drawText(at, text)
            drawn = self.picture.copy(seen.toRect())
            is_bold = font.weight() >= QFont.Weight.DemiBold
            size = font.pixelSize() * down
            self.runs.append(
                Run(text, box, seen, colour, size, is_bold, across / down, behind, drawn)
            )


class _Device(QPaintDevice):
    def __init__(self, picture):
        super().__init__()
        self._picture, self.engine = picture, _Engine(picture)

    def paintEngine(self):
        return self.engine

    def metric(self, which):
        return self._picture.metric(which)


def read(widget):
    """The runs that nothing was painted over afterwards."""
    picture = QImage(widget.size(), QImage.Format.Format_RGB32)
    picture.fill(0)
    views = [widget] if isinstance(widget, QGraphicsView) else widget.findChildren(QGraphicsView)
    for view in views:
        for item in view.items():
            if item.cacheMode() != QGraphicsItem.CacheMode.NoCache:
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
                item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsToShape)  # as its cache did
    device = _Device(picture)
    with QPainter(device) as painter:
        QWidget.render(widget, painter, QPoint())
    runs = device.engine.runs
    for run in runs:
        run.may_scroll = views != [widget]
    # A shadow is the same text, drawn just before and a little apart.
    shadows = [one for one, other in pairwise(runs) if _is_shadow(one, other)]
    return [run for run in runs if run not in shadows and _is_uncovered(run, picture)]


def _is_shadow(one, other):
    return one.text == other.text and one.colour.alpha() < 255 and one.box.intersects(other.box)


def _is_uncovered(run, picture):
    now = picture.copy(run.seen.toRect())
    if now == run.drawn:
        return True
    drawn = pixels(run.drawn)
    letters = (drawn != pixels(run.behind)).any(axis=-1)
    return (pixels(now) == drawn).all(axis=-1)[letters].sum() > 0.97 * letters.sum()
