"""A scene on which pointing at a thing, or picking it, opens its card."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, Qt, QTimer

from tablekeep_ui.table.cards import Card, put_card
from tablekeep_ui.table.pointer import PointerScene
from tablekeep_ui.table.sprites import Layer, Sprite

_HOVER_MS = 140


class CardScene(PointerScene):
    cards: Layer  # a subclass makes it, at its place among the other layers

    def __init__(self) -> None:
        super().__init__()
        self.picked: Hashable = None
        self.card: Card | None = None  # that of what is picked
        self._is_at_once = False  # of the card that was last shown for pointing alone
        self._pointed: Sprite | None = None
        self._glowing: list[Sprite] = []
        self._hover = QTimer(self, singleShot=True, interval=_HOVER_MS)
        self._hover.timeout.connect(self._glance)

    def card_for(self, subject: Hashable, pinned: bool) -> Card | None:
        raise NotImplementedError

    def card_place(self, anchor: Sprite) -> tuple[QRectF, QRectF]:
        """What a card stands beside, and the room that it stays within."""
        return anchor.sceneBoundingRect(), self.sceneRect()

    def redraw(self) -> None:
        """Draw everything, and last of all call `_draw_card`."""
        raise NotImplementedError

    @property
    def is_veiled(self) -> bool:
        """Whether something lies over the whole table, so that no card may open."""
        return False

    @property
    def by_keys(self) -> bool:
        """Whether words should speak of keys rather than of clicks."""
        return False

    def sprite_of(self, subject: Hashable) -> Sprite | None:
        for item in self.items():
            if isinstance(item, Sprite) and item.touch and item.touch.subject == subject:
                return item
        return None

    def attended(self) -> Sprite | None:
        """What the player has in mind: what is picked, or else under the pointer."""
        return self._pointed if self.picked is None else self.sprite_of(self.picked)

    def pick(self, subject: Hashable) -> None:
        """The first click shows the card. A second takes its offer, if it has just one."""
        if subject == self.picked:
            card = self.card_for(subject, pinned=True)
            if card is not None and (take := card.only_offer()):
                take()
                return
            subject = None
        self.picked = subject
        self.redraw()

    def close_card(self) -> None:
        self.picked = None
        self._pointed = None
        self.redraw()

    def point_at(self, sprite: Sprite | None) -> None:
        if sprite is self._pointed:
            return
        self._pointed = sprite
        self._show_glow()
        touch = sprite.touch if sprite else None
        for view in self.views():
            active = touch is not None and bool(touch.click or touch.subject or touch.hold)
            view.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor
            )
        if self.picked is None:
            self.cards.sweep()
            self._hover.start()

    def click(self, sprite: Sprite | None) -> None:
        touch = sprite.touch if sprite else None
        if touch is not None and sprite is self._pointed and self._is_as_good_as_picked():
            self.picked = touch.subject
        # A finger does not hover, and a card must not come back after its offer is taken.
        self._pointed = None
        if touch is not None and touch.click is not None:
            touch.click()
        elif touch is not None and touch.subject is not None:
            self.pick(touch.subject)
        elif sprite is None or sprite.parentItem() is not self.cards.root:
            self.close_card()

    def _is_as_good_as_picked(self) -> bool:
        """Whether the card under the pointer is on show, and says that one click takes it."""
        is_shown = self._is_at_once and self.cards.get("card") is not None
        return is_shown and not (self.by_finger or self.by_keys)

    def _show_glow(self) -> None:
        picked = None if self.picked is None else self.sprite_of(self.picked)
        wanted = [sprite for sprite in (self._pointed, picked) if sprite and sprite.touch]
        for sprite in self._glowing:
            sprite.set_glowing(sprite in wanted)
        for sprite in wanted:
            sprite.set_glowing(True)
        self._glowing = wanted

    def _glance(self) -> None:
        self._draw_card()

    def _draw_card(self) -> None:
        pinned, anchor = self.picked is not None, self.attended()
        self._show_glow()
        subject = anchor.touch.subject if anchor and anchor.touch else None
        card = None if subject is None or self.is_veiled else self.card_for(subject, pinned)
        if anchor is not None and card is not None:
            put_card(self.cards, card, *self.card_place(anchor), pinned, self.by_keys)
        else:
            self.picked = None
        self.card = None if self.picked is None else card
        self._is_at_once = bool(card and card.at_once and card.only_offer() and not pinned)
        self.cards.sweep()
