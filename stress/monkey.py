"""Random mouse and key events. They go to a window, as the system's do, so Qt routes them."""

from collections import Counter, deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QMenu,
    QMenuBar,
    QWidget,
)

from tablekeep_ui.table.sprites import Sprite
from tablekeep_ui.table.view import TableView

_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_KEYS = (
    *["Tab", "Return", "Space", "Left", "Right", "Up", "Down"] * 6,
    *("Shift+Tab", "Esc", "Esc", "Backspace", "Del", "Home", "End", "PgUp", "PgDown", "Menu"),
    *("Shift+Right", "Shift+Down", "Ctrl+A", "Ctrl+C", "Ctrl+F", "Ctrl+Z", "Ctrl+Z", "F2", "F6"),
    *"ABCDEFGHHHIJKLMNOPQRSTUVWXYZ01234567890123456789-+.?",
    *("Ctrl+Shift+Z", "Ctrl+=", "Ctrl+-", "Ctrl+0", "Ctrl+E", "Ctrl+R", "Ctrl+S", "F1", "F5"),
)
_LEAVING_KEYS = ("Ctrl+N", "Ctrl+K", "Ctrl+L", "Ctrl+O", "Ctrl+V", "Ctrl+,", "Shift+F1", "F11")
_TEXTS = (
    *("Ann", "Bob", "Zoe\u0308", "名前", "🎲", "<b>x</b>", "a & b", "{name}", "no", "#1", " ", "/"),
    *("W" * 70, "0", "7", "12", "-3", "1,5", "9" * 12, "1/0", "²", "town", "2024-02-30"),
)
_SIZES = ((1366, 700), (1366, 700), (1100, 620), (1920, 1080), (1200, 1000))


class Target(NamedTuple):
    name: str
    box: QRect  # on the screen
    weight: float


class Monkey:
    def __init__(self, window: QWidget, rng: Random) -> None:
        self.trail: deque[str] = deque(maxlen=12)  # what it did last
        self._window, self._rng = window, rng
        self._aimed = ""
        # A right click on a spin box does not return until Qt's own menu has been closed.
        self._rescue = QTimer(interval=1000)
        self._rescue.timeout.connect(self._close_menu)
        self._exits: Counter[str] = Counter()  # how often each target has led to another page

    def front(self) -> QWidget:
        """The menu, dialog or window that someone would turn to.

        Keep it in a variable while its `windowHandle` is in use, or PySide may drop both.
        """
        held = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return held or QApplication.activeWindow() or self._window

    def note_exit(self) -> None:
        """The last event left the page. Without learning that, no page would be seen in depth."""
        self._exits[self._aimed] += bool(self._aimed)

    def act(self) -> None:
        front, self._aimed = self.front(), ""
        ways = {self._click: 60, self._press: 22, self._type: 4, self._hover: 4, self._drag: 4}
        ways |= {self._scroll: 3, self._click_oddly: 3, self._handle_window: 1}
        self._rescue.start()
        try:
            self._rng.choices(list(ways), list(ways.values()))[0](front)
        finally:
            self._rescue.stop()

    def _close_menu(self) -> None:
        if (menu := QApplication.activePopupWidget()) is not None:
            menu.close()

    def _click(self, front: QWidget) -> None:
        QTest.mouseClick(front.windowHandle(), _LEFT, _PLAIN, self._aim("click", front))

    def _click_oddly(self, front: QWidget) -> None:
        if self._rng.random() < 0.7:
            QTest.mouseDClick(front.windowHandle(), _LEFT, _PLAIN, self._aim("double", front))
        else:
            right = Qt.MouseButton.RightButton
            QTest.mouseClick(front.windowHandle(), right, _PLAIN, self._aim("right", front))

    def _hover(self, front: QWidget) -> None:
        QTest.mouseMove(front.windowHandle(), self._aim("hover", front))

    def _drag(self, front: QWidget) -> None:
        """Now and then a key is pressed on the way."""
        start, end = self._aim("drag", front), self._aim("to", front)
        QTest.mousePress(front.windowHandle(), _LEFT, _PLAIN, start)
        for spot in ((start + end) / 2, end):
            front = self.front()
            QTest.mouseMove(front.windowHandle(), spot)
        if self._rng.random() < 0.2:
            self._press(self.front())
        front = self.front()
        QTest.mouseRelease(front.windowHandle(), _LEFT, _PLAIN, end)

    def _scroll(self, front: QWidget) -> None:
        spot, turn = self._aim("scroll", front), QPoint(0, self._rng.choice((-360, -120, 120)))
        held = self._rng.choice((_PLAIN, _PLAIN, Qt.KeyboardModifier.ControlModifier))
        places = QPointF(spot), QPointF(front.mapToGlobal(spot))
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(*places, QPoint(), turn, Qt.MouseButton.NoButton, held, phase, False)
        QApplication.sendEvent(front.windowHandle(), event)

    def _press(self, front: QWidget) -> None:
        key = self._rng.choice(_LEAVING_KEYS if self._rng.random() < 0.02 else _KEYS)
        self.trail.append(f"press {key}")
        chord = QKeySequence(key)[0]  # type: ignore[index]  # the stubs lack it
        QTest.keyClick(front.windowHandle(), chord.key(), chord.keyboardModifiers())

    def _type(self, front: QWidget) -> None:
        text = self._rng.choice(_TEXTS)
        self.trail.append(f"type {text!r}")
        for letter in text:
            key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
            front = self.front()
            QTest.sendKeyEvent(QTest.KeyAction.Click, front.windowHandle(), key, letter, _PLAIN)

    def _handle_window(self, front: QWidget) -> None:
        """What a window's frame offers."""
        self.trail.append(f"close, leave or resize {type(front).__name__}")
        if front is self._window:
            front.resize(*self._rng.choice(_SIZES))
        elif front.isModal() or self._rng.random() < 0.5:
            front.close()
        else:
            self._window.activateWindow()

    def _aim(self, verb: str, front: QWidget) -> QPoint:
        rng, whole = self._rng, QRect(front.mapToGlobal(QPoint()), front.size())
        targets = [Target("anywhere", whole, 1), *_targets(front)]
        weights = [each.weight / (1 + 8 * self._exits[each.name]) for each in targets]
        name, box, _weight = rng.choices(targets, weights)[0]
        self._aimed = name
        part = QPoint(rng.randint(0, box.width()), rng.randint(0, box.height()))
        spot = front.mapFromGlobal(box.topLeft() + part)
        self.trail.append(f"{verb} {name[:50]!r} at {spot.x()}, {spot.y()}")
        return spot


def _targets(front: QWidget) -> Iterator[Target]:
    for widget in (front, *front.findChildren(QWidget)):
        if not widget.isVisible() or widget.window() is not front:
            continue
        for name, box, weight in _parts(widget):
            if not (shown := box & widget.visibleRegion().boundingRect()).isEmpty():
                yield Target(name, shown.translated(widget.mapToGlobal(QPoint())), weight)


def _parts(widget: QWidget) -> Iterator[Target]:
    """What is worth a click in one widget, in its own coordinates."""
    name, owner = widget.accessibleName() or type(widget).__name__, widget.parentWidget()
    if isinstance(widget, QMenu | QMenuBar):
        for action in widget.actions():
            weight = 0.1 if isinstance(widget, QMenuBar) else 3 * action.isEnabled()
            yield Target(action.text(), widget.actionGeometry(action), weight)
    elif isinstance(owner, TableView) and widget is owner.viewport():
        yield from _sprites(owner)
    elif isinstance(owner, QAbstractItemView) and widget is owner.viewport():
        yield Target(owner.accessibleName() or "a list", widget.rect(), 6)
    elif isinstance(widget, QAbstractButton):
        yield Target(name, widget.rect(), 2 if widget.isEnabled() else 0.1)
    elif widget.focusPolicy() != Qt.FocusPolicy.NoFocus or widget.hasMouseTracking():
        yield Target(name, widget.rect(), 1 + widget.width() * widget.height() / 100_000)
    elif isinstance(widget, QLabel):
        yield Target(name, widget.rect(), 0.05)


def _sprites(view: TableView) -> Iterator[Target]:
    """What is due and what an open card offers count for most, or a game would hardly move on."""
    scene = view.table
    due = scene.route.due()
    for item in scene.items():
        if isinstance(item, Sprite) and (touch := item.touch) and item.isVisible():
            box = view.mapFromScene(item.sceneBoundingRect()).boundingRect()
            inner = QRect(QPoint(), box.size() / 2)
            inner.moveCenter(box.center())
            weight = 0.3 if touch.click is None else 2
            if touch.click and item.parentItem() is scene.cards.root:
                weight = 150
            elif touch.subject in due or item.key in due:
                weight = 100 / len(due)
            yield Target(touch.name, inner, weight + 30 * touch.primary)
