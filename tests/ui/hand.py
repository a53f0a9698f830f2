"""A hand on the mouse at a table. It finds things by name, and only ever sends real events."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablekeep_ui import theme
from tablekeep_ui.table import beacons, ink
from tablekeep_ui.table.sprites import Sprite

LEFT = Qt.MouseButton.LeftButton


class Hand:
    def __init__(self, view):
        self.view, self.scene = view, view.scene()
        self.session = self.scene.session
        self.match = self.session.match
        self.clicks = 0

    def sprites(self):
        return [item for item in self.scene.items() if isinstance(item, Sprite)]

    def names(self):
        return [sprite.touch.name for sprite in self.sprites() if sprite.touch]

    def find(self, what):
        """By the name that it goes by, the start of that name, or its subject."""
        touchable = [sprite for sprite in self.sprites() if sprite.touch]
        if isinstance(what, str):
            found = [s for s in touchable if s.touch.name == what]
            found = found or [s for s in touchable if s.touch.name.startswith(what)]
        else:
            found = [s for s in touchable if s.touch.subject == what]
        assert found, f"nothing on the table is called {what!r}"
        return min(found, key=self.is_covered)

    def spot(self, what):
        sprite = what if isinstance(what, Sprite) else self.find(what)
        return self.view.mapFromScene(sprite.sceneBoundingRect().center())

    def is_covered(self, sprite):
        return self.scene.sprite_at(self.view.mapToScene(self.spot(sprite))) is not sprite

    def click(self, *things):
        for what in things:
            sprite = what if isinstance(what, Sprite) else self.find(what)
            assert not self.is_covered(sprite), f"something lies over {sprite.touch.name!r}"
            QTest.mouseClick(self.view.viewport(), LEFT, pos=self.spot(sprite))
            self.clicks += 1
            QApplication.processEvents()

    def click_again(self, what):
        """The second half of a double click, wherever the first half was."""
        QTest.mouseDClick(self.view.viewport(), LEFT, pos=self.spot(what))
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=self.spot(what))

    def hover(self, what):
        QTest.mouseMove(self.view.viewport(), self.spot(what) + QPoint(1, 0))
        QTest.mouseMove(self.view.viewport(), self.spot(what))

    def drag(self, start, end):
        viewport = self.view.viewport()
        QTest.mousePress(viewport, LEFT, pos=start)
        for part in (0.3, 0.6, 1):
            QTest.mouseMove(viewport, start + (end - start) * part)
        QTest.mouseRelease(viewport, LEFT, pos=end)
        QApplication.processEvents()

    def press(self, key):
        QTest.keyClick(self.view, key)

    def offers(self):
        """What can be taken on the open card, from the top down."""
        on_card = [s for s in self.sprites() if s.parentItem() is self.scene.cards.root]
        return sorted((s for s in on_card if s.touch and s.touch.click), key=Sprite.zValue)

    def plans(self, *texts):
        """Each text's moves, as a record spells them, with commas between."""
        game, plans = self.match.game, []
        for text in texts:
            state = game.copy(self.match.state)
            plans.append([])
            for word in text.split(", "):
                plans[-1].append(game.read_move(state, word))
                game.apply(state, plans[-1][-1])
        return plans

    def hinted(self):
        """The names of whatever lies under a hint's marks. None of them may be covered."""
        marked = (s.sceneBoundingRect().center() for s in self.sprites() if _is_hint_mark(s.look))
        under = (self.scene.sprite_at(centre) for centre in marked)
        return {sprite.touch.name for sprite in under}

    def reads(self):
        """All the text that the sprites are drawn from."""
        return " ".join(word for sprite in self.sprites() for word in _words(sprite.look.args))


def _is_hint_mark(look):
    is_ring = look.paint.__name__ in ("paint_ring", "paint_light") and theme.HINT in look.args
    return is_ring or look.paint is beacons.paint_frame


def _words(value):
    if isinstance(value, ink.Run):
        yield value.text
    elif isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _words(part)
