"""One player's row: their score, and their habitats as cards that can be tapped."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tablekeep.core.i18n import _
from tablekeep.games.circadia import words
from tablekeep.games.circadia.box import standard_rules
from tablekeep.games.circadia.cards import HabitatCard, Time
from tablekeep.games.circadia.sheet import Claimed, Line, Position, claim_in_words, flag, standing
from tablekeep_ui import art, theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.kit.widgets import discard, row
from tablekeep_ui.sheet.painted import PaintedKey, shares
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, Look, look

_SEAT_KEYS = "GHJKL"  # the digits are for points
_GAP = 4
_LEGIBLE = 140  # on a narrower card, the points are enlarged to be read across a table


class LineRow(QWidget):
    def __init__(
        self, seat: int, on_pick: Callable[[], None], on_card: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._seat = seat
        self._player = PaintedKey("", on_pick, _SEAT_KEYS[seat], (240, 42))
        self._shelf = _Shelf(on_card, on_pick)
        self.setLayout(shares(row(gap=6), (self._player, 29), (self._shelf, 71)))

    def present(
        self, position: Position, is_picked: bool, corrected: int | None, coming: Claimed | None
    ) -> None:
        """`corrected` is the place of a card, and `coming` a claim that is not entered yet."""
        seat, line, name = self._seat, position.lines[self._seat], position.names[self._seat]
        note, breaks = standing(position, seat), line.breaks
        colour = theme.WARNING if breaks else theme.GOOD if seat in position.waiting else theme.DIM
        gain = coming.points if coming else 0
        shown = look(_paint_player, seat, name, line.points, gain, ink.text(note, 13, colour))
        self._player.say(name)
        self._player.show_as(shown, f"{words.count_points(line.points)}, {note}", picked=is_picked)
        cards = []
        for place, claim in enumerate(line.claims):
            title = _("{name}, habitat {number}").format(name=name, number=place + 1)
            said = f"{claim_in_words(claim)}, {words.count_points(claim.points)}"
            said += f". {flag(position, seat, place)}" if place in breaks else ""
            cards.append((_card_look(line, place, place == corrected), title, said))
        if coming is not None:
            following = _card_look(line.with_claim(coming), len(cards), is_lit=True)
        else:
            following = look(_paint_place, line.times_due)
        self._shelf.show_cards(cards, following)


class _Card(QAbstractButton):
    def __init__(self, shelf: QWidget, on_press: Callable[[], None]) -> None:
        super().__init__(shelf)
        self.look = BLANK
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: on_press())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.look(painter, QRectF(self.rect()))
            if self.hasFocus():
                ink.plate(painter, QRectF(self.rect()), "", 6, theme.TEXT, 3)


class _Shelf(QWidget):
    """The cards, as large as they can be, and after them the place for the next."""

    def __init__(self, on_card: Callable[[int], None], on_place: Callable[[], None]) -> None:
        super().__init__()
        self._on_card, self._on_place = on_card, on_place
        self._cards: list[_Card] = []
        self._following = BLANK

    def show_cards(self, cards: list[tuple[Look, str, str]], following: Look) -> None:
        while len(self._cards) > len(cards):
            discard(self._cards.pop())
        while len(self._cards) < len(cards):
            self._cards.append(_Card(self, partial(self._on_card, len(self._cards))))
        for card, (shown, name, in_words) in zip(self._cards, cards, strict=True):
            card.look = shown
            card.setAccessibleName(name)
            card.setAccessibleDescription(in_words)
        self._following = following
        self._arrange()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Beside the cards, it is as good as the player's own key."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._on_place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink.plate(painter, QRectF(self.rect()), theme.PANEL, 10)
            self._following(painter, self._places()[-1])

    def _arrange(self) -> None:
        for card, place in zip(self._cards, self._places(), strict=False):
            card.setGeometry(place.toRect())

    def _places(self) -> list[QRectF]:
        count, room = len(self._cards) + 1, ink.inset(QRectF(self.rect()), 3, 0)
        aspect = faces.LAND.width() / faces.LAND.height()

        def size(rows: int) -> QSizeF:
            tall = room.height() / rows - _GAP
            wide = min(room.width() / ceil(count / rows) - _GAP, tall * aspect)
            # A card too narrow for its picture is a token, which keeps a finger's height.
            return QSizeF(wide, wide / aspect if wide >= faces.SMALL_LAND else min(tall, 48))

        rows = max(range(1, 4), key=lambda rows: size(rows).width())
        across, step = ceil(count / rows), size(rows) + QSizeF(_GAP, _GAP)
        first = QPointF(room.left(), room.center().y() - (step.height() * rows - _GAP) / 2)
        return [
            QRectF(
                first + QPointF(n % across * step.width(), n // across * step.height()), size(rows)
            )
            for n in range(count)
        ]


def _card_look(line: Line, place: int, is_lit: bool) -> Look:
    return look(_paint_card, line.cards[place], line.is_open, place in line.breaks, is_lit)


def _paint_card(
    painter: QPainter, box: QRectF, card: HabitatCard, is_open: bool, breaks: bool, is_lit: bool
) -> None:
    if is_open:
        faces.paint_habitat_deck(painter, box, card.habitat, card.needs, card.points)
    else:
        faces.paint_habitat(painter, box, card)
    if faces.SMALL_LAND <= box.width() < _LEGIBLE:
        side = min(34.0, box.height() * 0.66)
        faces.paint_points(
            painter, QRectF(box.right() - side - 2, box.top() + 2, side, side), card.points
        )
    if is_lit or breaks:
        faces.paint_ring(painter, box, Light.LIT if is_lit else Light.COSTLY, box.width() / 15)
    if breaks:
        side = min(box.width(), box.height()) * 0.42
        sign = QRectF(box.left(), box.bottom() - side, side, side)
        ink.plate(painter, sign, theme.WARNING, side / 4)
        art.draw(painter, "ui/warning", ink.inset(sign, side / 8), theme.ON_ACCENT)


def _paint_place(painter: QPainter, box: QRectF, due: tuple[Time, ...]) -> None:
    painter.setOpacity(0.6)
    faces.paint_hollow(painter, box, (faces.time_icon(due, max(8, round(box.height() * 0.4))),))


def _paint_player(
    painter: QPainter, box: QRectF, seat: int, name: str, points: int, gain: int, note: ink.Line
) -> None:
    is_tall, title = box.height() > 76, ink.text(name, 17, bold=True)
    beside = ink.text(f"/{standard_rules().goal}", 13, theme.DIM)
    if gain:
        beside = ink.text(f"+{gain}", 17, theme.GOOD, True)
    score = ink.text(points, 52 if is_tall else 36, bold=True) + ink.gap(2) + beside
    box = ink.around(box.center(), box.width(), 76 if is_tall else 42).adjusted(0, 0, -14, 0)
    faces.paint_mark(painter, QRectF(0, box.top() + (0 if is_tall else 7), 28, 28), seat)
    taken = min(96, ink.width(score))
    figures = box.adjusted(box.width() - taken, 26 if is_tall else 0, 0, 0)
    ink.draw(painter, figures, score, ink.RIGHT)
    narrow = box.width() - 41 - taken
    if is_tall:  # the name has a line to itself
        ink.draw(painter, QRectF(35, box.top(), box.width() - 35, 28), title)
        ink.draw(painter, QRectF(2, box.top() + 40, narrow + 33, 24), note)
    else:
        ink.draw(painter, QRectF(35, box.top(), narrow, 23), title)
        ink.draw(painter, QRectF(35, box.top() + 23, narrow, 19), note)
