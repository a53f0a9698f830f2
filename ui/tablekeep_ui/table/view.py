"""The widget that shows a table, scaled so that it fills the window."""

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import (
    QCursor,
    QFocusEvent,
    QKeyEvent,
    QNativeGestureEvent,
    QPainter,
    QPixmapCache,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from tablekeep_ui.table import hinting, zoom
from tablekeep_ui.table.faults import reported
from tablekeep_ui.table.scene import SMALLEST, TableScene

_SCREENFULS = 4  # of cached sprites, which overlap


def fit_scene(scene: TableScene, width: int, height: int) -> float:
    """Lay the scene out for a picture of this size, and return the scale to show it at."""
    scale = min(width / SMALLEST.width(), height / SMALLEST.height())
    scene.set_size(QSizeF(width / scale, height / scale))
    return scale


def _is_hint_key(event: QEvent) -> bool:
    return (
        isinstance(event, QKeyEvent)
        and event.key() == hinting.KEY
        and event.modifiers() == Qt.KeyboardModifier.NoModifier
    )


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

    def switch_hint(self) -> None:
        self.setFocus()
        self.table.hinting.switch()

    def explain(self) -> None:
        """Ask about what has the focus, or else is picked, or else lies under the pointer."""
        table, sprites = self.table, []
        if (sprite := table.attended()) is not None:
            stack = list(table.sprites_at(sprite.sceneBoundingRect().center()))
            sprites = stack if sprite in stack else [sprite]
        elif self.viewport().underMouse():
            at = self.mapToScene(self.viewport().mapFromGlobal(QCursor.pos()))
            sprites = list(table.sprites_at(at))
        table.explanation_wanted.emit(sprites)

    def event(self, event: QEvent) -> bool:
        # The menu's shortcut would swallow the press, and could not tell how long it is held.
        if event.type() == QEvent.Type.ShortcutOverride and _is_hint_key(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _is_hint_key(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.table.hinting.press_key(down=True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == hinting.KEY and not event.isAutoRepeat():  # whatever is pressed with it
            self.table.hinting.press_key(down=False)
        super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.table.hinting.lose_focus()
        super().focusOutEvent(event)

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
