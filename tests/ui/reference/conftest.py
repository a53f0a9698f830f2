import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tablekeep_ui.reference.window import RulesWindow
from tests.ui.shell.player import Player


class Student(Player):
    """A player who has the rules open."""

    @property
    def title(self):
        self.settle()
        return self.window.reader.page.entry.title

    def reads(self):
        return "\n".join(label.accessibleName() or label.text() for label in self.all(QLabel))

    def key(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget(), key, modifiers)
        self.settle()

    def look_up(self, words):
        self.press("Ctrl+F")
        self.type(QApplication.focusWidget(), words)
        self.key(Qt.Key.Key_Return)

    def tab_to(self, name, key=Qt.Key.Key_Tab):
        for _ in range(60):
            self.key(key)
            if QApplication.focusWidget().accessibleName().startswith(name):
                return
        raise AssertionError(f"Tab never reaches {name!r}")


@pytest.fixture
def rules_of(qtbot):
    """The rules that a player at the main window has just opened."""

    def rules_of(player):
        rules = player.window.findChild(RulesWindow)
        qtbot.waitUntil(rules.isActiveWindow)
        return Student(qtbot, rules)

    return rules_of


@pytest.fixture
def student(open_window, rules_of):
    player = open_window()
    player.press("F1")
    return rules_of(player)
