"""Where every panel and every card lies. Drawing, dragging and animation all ask here."""

from collections.abc import Hashable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from tablekeep.games.circadia.box import Rules
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep_ui.games.circadia.faces import CARD, LAND
from tablekeep_ui.table import ink, log, prompt
from tablekeep_ui.table.sprites import Layer, Look, Sprite, Touch

GAP = 6
_TOP, _RIVALS, _LOG, _PROMPT = 50, 262, 212, 44
_TALLEST_HELD, _HINT = 216, 300
_TALL, _FLAT = CARD.height() / CARD.width(), LAND.height() / LAND.width()


class Pose(NamedTuple):
    box: QRectF
    angle: float = 0  # clockwise, about its middle


def put_posed(
    layer: Layer, key: Hashable, pose: Pose, shown: Look, touch: Touch | None = None
) -> Sprite:
    sprite = layer.put(key, pose.box, shown, touch)
    sprite.setTransformOriginPoint(sprite.rect().center())
    sprite.setRotation(pose.angle)
    return sprite


def _step(room: float, count: int, widest: float) -> float:
    return min(widest, room / max(1, count - 1))


class SeatPlaces:
    """A rival's panel."""

    is_near = False

    def __init__(self, panel: QRectF, rules: Rules, open_hand: bool) -> None:
        self.panel = panel
        inner = ink.inset(panel, 10, 6)
        left, wide = inner.left(), inner.width()
        self.head = QRectF(left, inner.top(), wide, 26)
        self.hand = QRectF(left, self.head.bottom() + 1, wide - 66, 30 if open_hand else 20)
        self.due = QRectF(self.hand.right(), self.hand.top(), 66, self.hand.height())
        rest = inner.adjusted(0, self.hand.bottom() + 4 - inner.top(), 0, -1)
        tall = rest.height() * 0.6 if rest.height() > 200 else min(rest.height() * 0.62, 74)
        self.slots = ink.columns(QRectF(left, rest.top(), wide, tall), rules.sets, 7)
        self.line = rest.adjusted(0, tall + 5, 0, 0)

    @property
    def has_columns(self) -> bool:
        """Whether a set's cards lie one below another, or else in a stack beside their count."""
        return self.is_near or self.slots[0].height() > self.slots[0].width() * 1.6

    def set_card(self, slot: int, index: int, count: int) -> Pose:
        box = self.slots[slot]
        if self.has_columns:
            wide = box.width()
            step = _step(box.height() - wide * _TALL, count, wide * 0.32)
            return Pose(QRectF(box.left(), box.top() + index * step, wide, wide * _TALL))
        # Only the last value shows, since two side by side would read as one number.
        wide = min((box.height() - 6) / _TALL, box.width() * 0.52)
        left = box.left() + 3 + index * _step(6, count, 2.5)
        return Pose(QRectF(left, box.center().y() - wide * _TALL / 2, wide, wide * _TALL))

    def set_box(self, slot: int, count: int) -> QRectF:
        if not self.has_columns:
            return self.slots[slot]
        return self.set_card(slot, 0, count).box | self.set_card(slot, max(0, count - 1), count).box

    def line_card(self, index: int, count: int) -> Pose:
        """In rows, as large as they can be; in a low panel, squeezed into one row."""
        box, space, widest = self.line, 5, 150 if self.is_near else 100

        def width(across: int) -> float:
            rows = ceil(count / across)
            fit = (box.height() - space * (rows - 1)) / rows / _FLAT
            return min(fit, (box.width() - space * (across - 1)) / across, widest)

        across = max(range(count, 0, -1), key=width)
        wide = width(across)
        if box.height() < 64:
            tall = min(box.height(), 40)
            wide = min(tall / _FLAT, (box.width() + 3) / count - 3)
            return Pose(QRectF(box.left() + index * (wide + 3), box.top(), wide, tall))
        row, column = divmod(index, across)
        x, y = column * (wide + space), row * (wide * _FLAT + space)
        return Pose(QRectF(box.left() + x, box.top() + y, wide, wide * _FLAT))

    def hand_card(self, index: int, count: int) -> Pose:
        box, wide = self.hand, self.hand.height() / _TALL
        is_open = box.height() > 20
        step = _step(
            box.width() - wide - (0 if is_open else 70), count, wide + 2 if is_open else 10
        )
        return Pose(QRectF(box.left() + index * step, box.top(), wide, box.height()))


class NearPlaces(SeatPlaces):
    """The panel at the near edge, whose owner holds the screen."""

    is_near = True

    def __init__(self, panel: QRectF, rules: Rules) -> None:
        self.panel, self._limit = panel, rules.hand_limit
        inner = ink.inset(panel, 14, 9)
        left = max(252, round(inner.width() * 0.24))
        self.head = QRectF(inner.left(), inner.top(), left, 30)
        self.due = QRectF(inner.left(), self.head.bottom(), left, 22)
        self.line = QRectF(inner.left(), self.due.bottom() + 3, left, inner.height() - 57)
        wide = min(inner.width() * 0.09, inner.height() * 0.44)
        sets = QRectF(self.head.right() + 24, inner.top() + 24, 0, inner.height() - 26)
        sets.setWidth(rules.sets * (wide + 12) - 12)
        self.slots = ink.columns(sets, rules.sets, 12)
        self.hand = inner.adjusted(sets.right() + 24 - inner.left(), 0, 0, 0)

    def hand_card(self, index: int, count: int) -> Pose:
        """A fan, in which every card shows the corner with its value and its creature."""
        box = self.hand
        tallest = min(box.height() - 48, _TALLEST_HELD)
        wide = min(tallest / _TALL, (box.width() - 26) / (1 + 0.34 * (max(self._limit, count) - 1)))
        tall = wide * _TALL
        step = _step(box.width() - wide - 26, count, wide * 0.86)
        off = index - (count - 1) / 2
        side = off / max(3, (count - 1) / 2)
        centre = QPointF(box.center().x() + off * step, box.bottom() - tall / 2 - 17 + 11 * side**2)
        # A steady size and few angles let most cards keep their pictures when one comes or goes.
        return Pose(ink.around(centre, wide, tall), 2 * int(3.5 * side))


class MarketPlaces:
    """The three rows of habitats, and beside them the display with its two piles."""

    def __init__(self, panel: QRectF, rules: Rules) -> None:
        self.panel = panel
        inner = ink.inset(panel, 12, 6)
        across = rules.row + 1
        self._wide = min(((inner.height() - 4) / 3 - 19) / _FLAT, inner.width() * 0.61 / across)
        rows = across * (self._wide + GAP) + 4
        self._columns = ceil((rules.display + 1) / 2)
        card = min(
            (inner.width() - rows - 22) / self._columns - 8, (inner.height() - 34) / 2 / _TALL
        )
        spare = (inner.width() - rows - self._columns * (card + 8) + 8) / 3
        margin = max(0.0, spare - 14)
        self._pitch = min(inner.height() / 3, self._wide * _FLAT + 32)
        top = inner.center().y() - self._pitch * 1.5
        self._rows = QRectF(inner.left() + margin, top, rows, self._pitch * 3)
        wide, tall = self._columns * (card + 8) - 8, 2 * card * _TALL + 8
        y = max(top + 19, inner.center().y() - tall / 2 + 7)
        self._card = QRectF(inner.right() - margin - wide, y, card, card * _TALL)
        self.display_label = QRectF(self._card.left(), y - 19, wide, 17)
        piles = self.display(rules.display).box
        flat = (piles.height() - 6) / 2
        half = min(flat, piles.width() / _TALL)
        self.deck, self.discards = (
            Pose(ink.around(QPointF(piles.center().x(), y), half, half * _TALL), -90)
            for y in (piles.top() + flat / 2, piles.bottom() - flat / 2)
        )

    def row_label(self, habitat: int) -> QRectF:
        first = self.habitat(habitat, NOWHERE).box
        return QRectF(first.left(), first.top() - 18, self._rows.width(), 17)

    def habitat(self, habitat: int, place: int) -> Pose:
        x = 0 if place == NOWHERE else (place + 1) * (self._wide + GAP) + 10
        tall = self._wide * _FLAT
        y = habitat * self._pitch + (self._pitch - tall + 15) / 2
        return Pose(QRectF(self._rows.left() + x, self._rows.top() + y, self._wide, tall))

    def display(self, place: int) -> Pose:
        row, column = divmod(place, self._columns)
        card = self._card
        return Pose(card.translated(column * (card.width() + 8), row * (card.height() + 8)))


class Places:
    def __init__(
        self, bounds: QRectF, rules: Rules, seats: int, focus: int, open_hands: bool
    ) -> None:
        page = bounds.adjusted(8, _TOP, -8, -GAP)
        low = round(min(340, 234 + (page.height() - 616) * 0.62))
        bar, column = prompt.height(_PROMPT), log.width(_LOG)
        low -= (bar - _PROMPT) // 3
        upper = page.adjusted(0, 0, 0, -low - bar - 2 * GAP)
        # Three or four rivals need the whole left side, and fewer leave its foot to the hand.
        is_crowded = seats > 3
        indent = (_RIVALS + GAP) * is_crowded
        near = page.adjusted(indent, page.height() - low, 0, 0)
        self.prompt = QRectF(near.left(), upper.bottom() + GAP, near.width(), bar)
        self.log = upper.adjusted(upper.width() - column, 0, 0, 0)
        self.market = MarketPlaces(upper.adjusted(_RIVALS + GAP, 0, -column - GAP, 0), rules)
        self.near = NearPlaces(near, rules)
        self.rivals = QRectF(
            page.left(), page.top(), _RIVALS, (page if is_crowded else upper).height()
        )
        self.seats: dict[int, SeatPlaces] = {focus: self.near}
        pitch = (self.rivals.height() + GAP) / (seats - 1)
        for n in range(seats - 1):
            panel = QRectF(page.left(), round(page.top() + n * pitch), _RIVALS, int(pitch) - GAP)
            self.seats[(focus + 1 + n) % seats] = SeatPlaces(panel, rules, open_hands)

    def for_card(self, anchor: QRectF, bounds: QRectF) -> tuple[QRectF, QRectF]:
        """What a card of offers stands beside, and its room, which ends above the prompt.

        That of something near lies over the log, where it hides no set or habitat.
        """
        if self.near.panel.contains(anchor.center()):
            anchor = QRectF(self.log.bottomRight(), anchor.size())
        if anchor.top() < self.prompt.top() or anchor.left() >= self.prompt.left():
            bounds = bounds.adjusted(0, 0, 0, self.prompt.top() + GAP - bounds.bottom())
        return anchor, bounds

    def hint(self) -> tuple[QRectF, QRectF]:
        """The most that a hint may take, and the least, which cuts no panel.

        It lies over the rivals, since any card in the middle or at the near edge may be lit.
        """
        room = self.rivals.adjusted(0, GAP - self.rivals.top(), 0, 0)
        ends = (places.panel.bottom() for places in self.seats.values())
        foot = min(end for end in ends if end > self.rivals.top() + _HINT)
        return room, room.adjusted(0, 0, 0, foot - room.bottom())
