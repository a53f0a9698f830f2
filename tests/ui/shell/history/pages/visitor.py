"""Someone at the history's page, and the plays that they find there."""

from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat, own_game
from tests.ui.shell.player import LEFT, Player

AZUL = Play(
    "azul",
    PlayedGame("Azul", 230802),
    datetime(2026, 3, 14, 19, 30, 15),
    (PlaySeat("Ann", 70, True, 1, "Blue", start_player=True), PlaySeat("Bob", 65, False, 2)),
    (PlayLine("Wall", (60, 50)), PlayLine("Bonus", (10, 15))),
    minutes=95,
    place="Kitchen",
    variant="Grey wall",
    note="<b>Close</b>\u00a0one",
)
CLANS = Play(
    "clans",
    own_game("clans"),
    datetime(2026, 2, 1),
    (PlaySeat("Annie", 40), PlaySeat("Robo", 44, True, bot=True)),
)
PANDEMIC = Play("pandemic", PlayedGame("Pandemic"), datetime(2025, 1, 1), cooperative=True)


class Visitor(Player):
    @property
    def page(self):
        return self.window.history_page

    def keys(self, *keys):
        """Press keys wherever the focus is. A word in a tuple is typed."""
        for key in keys:
            self.settle()
            with self.qtbot.waitActive(top := self.dialog or self.window):
                top.activateWindow()
            self.settle()  # offscreen, Qt 6.9 leaves the focus with a popup that has closed
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            if isinstance(key, tuple):
                for letter in key[0]:
                    QTest.keyClicks(QApplication.focusWidget(), letter)
            else:
                QTest.keySequence(target, key)
        self.settle()

    def tab_to(self, name):
        for _ in range(80):
            self.keys("Tab")
            if QApplication.focusWidget().accessibleName() == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    def fill(self, name, text, index=0):
        self.type(self.all(QLineEdit, name)[index], text)
        if popup := QApplication.activePopupWidget():  # of completions
            QTest.keyClick(popup, Qt.Key.Key_Escape)

    def rows(self):
        """What a screen reader says of each row of the list."""
        models = [view.model() for view in self.all(QTableView)]
        spoken = Qt.ItemDataRole.AccessibleTextRole
        return [m.index(row, 0).data(spoken) for m in models for row in range(m.rowCount())]

    def listed(self):
        return [row.partition(";")[0] for row in self.rows()]

    def tap_row(self, number):
        (view,) = self.all(QTableView)
        spot = view.visualRect(view.model().index(number, 0)).center()
        QTest.mouseClick(view.viewport(), LEFT, pos=spot)

    def drop_down(self, name, words):
        self.click(name)
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if words in each.text())
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def awaits(self, words):
        self.qtbot.waitUntil(lambda: words in self.reads())
