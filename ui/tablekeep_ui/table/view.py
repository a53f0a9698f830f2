"""The widget that shows a table, scaled so that it fills the window."""

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import (
    QCursor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPixmapCache,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from tablekeep_ui.table import hinting, zoom
from tablekeep_ui.table.accessible import Tree
from tablekeep_ui.table.faults import reported
from tablekeep_ui.table.scene import SMALLEST, TableScene

_TABS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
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
        self._came_by = Qt.FocusReason.OtherFocusReason
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._arrive)
        self.tree = Tree(self)
        scene.keys.leave = self._leave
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
        stop = table.focus.stop
        is_on_card = stop is not None and stop.sprite.parentItem() is table.cards.root
        if (sprite := stop.sprite if stop and not is_on_card else table.attended()) is not None:
            stack = list(table.sprites_at(sprite.sceneBoundingRect().center()))
            depth = stack.index(sprite) if sprite in stack else len(stack)
            # What overlaps it, like the next card of a fan, is something else.
            above = [each for each in stack[:depth] if each.touch is None]
            sprites = [*above, *stack[depth:]] if sprite in stack else [sprite]
        elif self.viewport().underMouse():
            at = self.mapToScene(self.viewport().mapFromGlobal(QCursor.pos()))
            sprites = list(table.sprites_at(at))
        table.explanation_wanted.emit(sprites)

    def event(self, event: QEvent) -> bool:
        # The menu's shortcut would swallow the press, and could not tell how long it is held.
        # Nor may a page's shortcut take a letter out of a name that is being typed.
        if event.type() == QEvent.Type.ShortcutOverride and (
            _is_hint_key(event) or self._is_typed(event)
        ):
            event.accept()
            return True
        # Qt would take Tab to the next widget before the table saw it.
        is_press = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if isinstance(event, QKeyEvent) and is_press and event.key() in _TABS:
            return self.table.keys.press(event) or super().event(event)
        return super().event(event)

    def _is_typed(self, event: QEvent) -> bool:
        is_plain = isinstance(event, QKeyEvent) and event.text().isalnum()
        return is_plain and self.table.keys.seeking.typed is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = self.table
        if _is_hint_key(event) and table.keys.seeking.typed is None:
            if not event.isAutoRepeat():
                table.focus.wake()
                table.hinting.press_key(down=True)
        elif not table.keys.press(event):
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == hinting.KEY and not event.isAutoRepeat():  # whatever is pressed with it
            self.table.hinting.press_key(down=False)
        self.table.keys.release(event)
        super().keyReleaseEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.table.keys.seeking.end()
        self.table.focus.sleep()
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._came_by = event.reason()
        self.table.focus.changed.emit()

    def _arrive(self, old: QWidget | None, new: QWidget | None) -> None:
        """Qt also speaks of Tab when the widget that had the focus goes, after a mere click."""
        is_tabbed = new is self and self._came_by in _BY_TAB and self.table.is_laid
        if is_tabbed and old is not None and old.isVisible() and old.isEnabled():
            self.table.keys.enter(self._came_by == Qt.FocusReason.TabFocusReason)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        table = self.table
        table.hinting.lose_focus()
        table.keys.let_go()
        table.keys.seeking.end()
        table.focus.changed.emit()
        super().focusOutEvent(event)

    def _leave(self, onwards: bool) -> bool:
        """Give the keyboard to the next widget, if there is another."""
        QWidget.focusNextPrevChild(self.window(), onwards)
        return not self.hasFocus()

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
