"""A hand that knows the territories."""

from contextlib import contextmanager

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablekeep.games.clans.terms import Found
from tablekeep_ui.games.clans.table import Ground
from tests.ui.hand import LEFT, Hand


class ClansHand(Hand):
    def at(self, territory):
        land = self.scene.land
        return self.view.mapFromScene(land.in_scene(land.plots[territory].centre))

    def pass_round(self):
        while "Pass it on" in self.names():
            self.click("Pass it on")
        if "Begin the game" in self.names():
            self.click("Begin the game")
        return self

    def pick(self, *territories):
        """As a mouse does it, which is over a thing before it clicks."""
        for number in territories:
            self.hover(Ground(number))
            self.click(Ground(number))

    def carry(self, source, target):
        self.drag(self.at(source), self.at(target))

    @contextmanager
    def holding(self, spot):
        QTest.mousePress(self.view.viewport(), LEFT, pos=spot)
        QApplication.processEvents()
        yield
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=spot)
        QApplication.processEvents()

    def played(self):
        return self.match.notation()[: self.match.position]

    def play_something(self, rng):
        move = rng.choice(self.match.game.moves(self.match.state))
        if isinstance(move, Found):
            self.pick(move.territory)
        elif rng.random() < 0.5:
            self.pick(move.source, move.target)
        else:
            self.carry(move.source, move.target)
