"""The widget that shows a table, scaled so that it fills the window."""

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPainter, QPixmapCache, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from tablekeep_ui.table import zoom
from tablekeep_ui.table.faults import reported
from tablekeep_ui.table.scene import SMALLEST, TableScene

_SCREENFULS = 4  # of cached sprites, which overlap


def fit_scene(scene: TableScene, width: int, height: int) -> float:
    """Lay the scene out for a picture of this size, and return the scale to show it at."""
    scale = min(width / SMALLEST.width(), height / SMALLEST.height())
    scene.set_size(QSizeF(width / scale, height / scale))
    return scale


class TableView(QGraphicsView):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.table = scene
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)  # dropped files are the window's business
        self.setMouseTracking(True)

    def zoom_in(self) -> None:
        self.table.board.zoom(zoom.STEP)

    def zoom_out(self) -> None:
        self.table.board.zoom(1 / zoom.STEP)

    def zoom_to_fit(self) -> None:
        self.table.board.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = max(1, event.size().width()), max(1, event.size().height())
        kilobytes = width * height * self.devicePixelRatioF() ** 2 * 4 / 1024
        QPixmapCache.setCacheLimit(max(20_000, int(kilobytes * _SCREENFULS)))
        with reported():
            scale = fit_scene(self.table, width, height)
            self.setTransform(QTransform.fromScale(scale, scale))
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.table.point_at(None)
        elif isinstance(event, QNativeGestureEvent):  # a pinch on a touchpad
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                at = self.mapToScene(event.position().toPoint())
                self.table.board.zoom(1 + event.value(), at)
            return True
        return super().viewportEvent(event)
