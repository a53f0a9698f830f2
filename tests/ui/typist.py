"""Someone with a keyboard and no mouse. Keys go to the window, as the system would send them."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


class Typist:
    def __init__(self, window):
        self.window = window
        self.presses = 0
        self._front()

    def _front(self):
        """Without a window manager, nothing gives a dialog the keyboard or takes it back."""
        front = QApplication.activeModalWidget() or self.window
        if not front.isActiveWindow():
            front.activateWindow()
            assert QTest.qWaitForWindowActive(front)
        return front.windowHandle()

    def _send(self, how, key):
        both = QKeySequence(key)[0]
        how(self._front(), both.key(), both.keyboardModifiers())
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, keys):
        for key in keys.split():
            self._send(QTest.keyClick, key)
            self.presses += 1

    def down(self, key):
        self._send(QTest.keyPress, key)

    def up(self, key):
        self._send(QTest.keyRelease, key)

    # Among widgets

    def tab_to(self, name, key="Tab"):
        passed = []
        for _ in range(80):
            self._front()
            widget = QApplication.focusWidget()
            passed.append(widget and widget.accessibleName())
            if passed[-1] == name:
                return widget
            self.press(key)
        raise AssertionError(f"Tab never comes to {name!r}, only to {dict.fromkeys(passed)}")

    def choose(self, name):
        self.tab_to(name)
        self.press("Space")


class TableTypist(Typist):
    def __init__(self, view):
        super().__init__(view.window())
        self.view, self.scene = view, view.scene()
        self.session, self.match = self.scene.session, self.scene.session.match

    @property
    def on(self):
        """What has the focus, as a screen reader says it. The ring must be round it."""
        stop, ring = self.scene.focus.stop, self.shown("ring")
        assert stop is not None, "nothing has the focus"
        assert ring is not None, "the focus does not show"
        assert ring.box.intersects(stop.box)
        return self.scene.voice.name(stop)

    def shown(self, key):
        return next((item for item in self.scene.items() if getattr(item, "key", 0) == key), None)

    def names(self):
        return [self.scene.voice.name(stop) for stop in self.scene.focus.stops.all]

    def go_to(self, words, key="Tab"):
        passed = []
        for _ in range(100):
            passed.append(self.on)
            if words in self.on:
                return
            self.press(key)
        raise AssertionError(f"{key} never comes to {words!r}, only to {dict.fromkeys(passed)}")

    def played(self):
        return self.match.notation()[: self.match.position]
