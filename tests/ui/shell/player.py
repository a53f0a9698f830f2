"""Someone at the window, who finds things by the words on them and uses mouse and keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu, QWidget

LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def match(self):
        return self.window.table.session.match

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def settle(self):
        """Let queued calls, layouts and deletions happen."""
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def all(self, kind=QWidget, name=None):
        """What is showing in the dialog, or else in the window."""
        self.settle()
        showing = [w for w in (self.dialog or self.window).findChildren(kind) if w.isVisible()]
        return [w for w in showing if name is None or w.accessibleName() == name]

    def reads(self):
        return "\n".join(label.text() for label in self.all(QLabel))

    def click(self, name, index=0):
        QTest.mouseClick(self.all(QAbstractButton, name)[index], LEFT)
        self.settle()

    def type(self, field, text):
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)

    def rename(self, index, name):
        self.type(self.all(QLineEdit, "Name")[index], name)

    def pick(self, name, entry, index=0):
        picker = self.all(name=name)[index]
        QTest.mouseClick(picker, LEFT)
        entries = picker.view()
        QTest.keyClick(entries, Qt.Key.Key_Home)
        for _ in range(picker.findText(entry)):
            QTest.keyClick(entries, Qt.Key.Key_Down)
        QTest.keyClick(entries, Qt.Key.Key_Return)
        assert picker.currentText() == entry

    def press(self, keys):
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()
        QTest.keySequence(self.window, keys)
        self.settle()

    def choose(self, *path):
        """Go down the menus by the entries' words."""
        menu = self.window.menuBar()
        for words in path:
            action = next(a for a in menu.actions() if a.iconText().startswith(words))
            assert action.isEnabled(), words
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
            if words != path[-1]:
                menu = next(m for m in menu.findChildren(QMenu) if m.menuAction() is action)
                self.qtbot.waitUntil(menu.isVisible)
        self.settle()

    def touch(self, *words):
        """Click things on the toy table."""
        for word in words:
            self.settle()
            view = self.window.table.view
            spot = view.scene().words[word].sceneBoundingRect().center()
            QTest.mouseClick(view.viewport(), LEFT, pos=view.mapFromScene(spot))
        self.settle()

    def name_file(self, path):
        """Answer the file picker that is open."""
        field = self.dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()
