"""The deck as two tables of cards: creatures by value, and habitats by day and by night."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _, ngettext
from tablekeep.games.circadia import words
from tablekeep.games.circadia.cards import (
    CREATURES,
    HABITATS,
    TIMES,
    Card,
    Habitat,
    HabitatCard,
    creature_card,
)
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.editor.draft import Draft, Pile
from tablekeep_ui.games.circadia.editor.entry import Count, Entry, FaceDown, NewCard, OldCard, Spot
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.kit.widgets import discard
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, Look, look

_GAP = 4
_LEAST_CARD = faces.SMALL_LAND + 4  # narrower, a habitat card would not show what it needs


class Placed(NamedTuple):
    spot: Spot | None  # None for what is only painted
    box: QRectF
    shown: Look
    name: str = ""


class Cell(Key):
    """The editor keeps the keyboard, and its arrow keys go from cell to cell."""

    def __init__(self, on_press: Callable[[], object]) -> None:
        super().__init__("", on_press)
        self._look = BLANK
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_as(self, shown: Look, name: str, picked: bool) -> None:
        self.setChecked(picked)
        if (shown, name) != (self._look, self.name):
            self._look = shown
            self.say(name)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        self._look(painter, ink.inset(QRectF(self.rect()), 3))


class CardTable(QWidget):
    """Lays its cells out afresh for each draft and size, and grows where they need more room."""

    def __init__(
        self,
        place: Callable[[Draft, Entry, QSizeF], Iterator[Placed]],
        draft: Callable[[], Draft],
        entry: Entry,
        on_pick: Callable[[Spot], None],
    ) -> None:
        super().__init__()
        self._place, self._draft, self._entry, self._on_pick = place, draft, entry, on_pick
        self.cells: dict[Spot, Cell] = {}
        self._painted: list[Placed] = []

    def present(self) -> None:
        def placed(height: int) -> list[Placed]:
            return list(self._place(self._draft(), self._entry, QSizeF(self.width(), height)))

        self.setMinimumHeight(int(max(each.box.bottom() for each in placed(0))))
        old, self.cells = self.cells, {}
        parts = placed(self.height())
        self._painted = [part for part in parts if part.spot is None]
        self.update()
        for spot, box, shown, name in parts:
            if spot is None:
                continue
            cell = self.cells[spot] = old.pop(spot) if spot in old else self._new_cell(spot)
            cell.setGeometry(box.toRect())
            cell.show_as(shown, name, spot == self._entry.spot)
        for cell in old.values():
            discard(cell)

    def _new_cell(self, spot: Spot) -> Cell:
        cell = Cell(partial(self._on_pick, spot))
        cell.setParent(self)
        cell.show()
        return cell

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part in self._painted:
                part.shown(painter, part.box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.present()


# Creatures


def place_creatures(draft: Draft, entry: Entry, room: QSizeF) -> Iterator[Placed]:
    tall = max(theme.grown(24) + 28, min(150, (room.height() + _GAP) // len(entry.values)))
    for line, value in enumerate(entry.values):
        boxes = ink.columns(QRectF(0, line * tall, room.width(), tall - _GAP), len(CREATURES), _GAP)
        for creature, box in zip(CREATURES, boxes, strict=True):
            card = creature_card(creature, value)
            copies = draft.counts.get(card, 0)
            yield Placed(Count(card), box, look(_paint_count, card, copies), _many(card, copies))


def _many(card: Card, copies: int) -> str:
    return _("{card}: {cards}").format(card=words.card(card), cards=words.count_cards(copies))


def _paint_count(painter: QPainter, box: QRectF, card: Card, copies: int) -> None:
    size = faces.CARD.scaled(
        box.width() * 0.5, box.height() - 2, Qt.AspectRatioMode.KeepAspectRatio
    )
    face = QRectF(box.left() + 2, box.center().y() - size.height() / 2, size.width(), size.height())
    faces.paint_creature(painter, face, card, Light.PLAIN if copies else Light.DIM)
    figure = round(max(20, box.height() * 0.28))
    count = ink.text(copies, figure, theme.TEXT if copies else theme.DIM, bool(copies))
    # In words, since on a habitat card “×” tells how many creatures it needs.
    unit = ink.text(ngettext("copy", "copies", copies), 12, theme.DIM)
    ink.draw_stack(painter, box.adjusted(size.width() + 4, 0, 0, 0), [count, unit], -3)


# Habitats


def place_habitats(draft: Draft, entry: Entry, room: QSizeF) -> Iterator[Placed]:
    """For each habitat, the card in hand, and beside it a line of days over a line of nights.

    The backs stand at the right, and are all alike.
    """
    piles = {
        (habitat, time): [
            (index, pile)
            for index, pile in enumerate(draft.piles)
            if (pile.card.habitat, pile.card.time) == (habitat, time)
        ]
        for habitat in HABITATS
        for time in TIMES
    }
    lead, backs = max(theme.grown(180), room.width() * 0.19), max(100, room.width() * 0.14)
    span, shape = room.width() - lead - backs - 2 * _GAP, faces.LAND.height() / faces.LAND.width()
    by_height = ((room.height() - 2 * _GAP) / len(piles) - 8 - _GAP) / shape + 8 + _GAP
    longest = max(1, *map(len, piles.values()))
    wide = int(max(_LEAST_CARD + 8, min(by_height, span / longest)))
    tall = max(52, int((wide - 8 - _GAP) * shape + 8 + _GAP), (room.height() - 2 * _GAP) // 6)
    wide = max(wide, int(min(span / longest, wide * 1.3)))  # to reach the backs
    across, y = max(1, int(span // wide)), 0.0
    for habitat in HABITATS:
        top = y
        for time in TIMES:
            for place, (index, pile) in enumerate(piles[habitat, time]):
                line, column = divmod(place, across)
                box = QRectF(lead + _GAP + column * wide, y + line * tall, wide - _GAP, tall - _GAP)
                yield Placed(OldCard(index), box, look(_paint_pile, pile), _describe(pile))
            if not piles[habitat, time]:
                empty = faces.time_icon((time,), 18) + ink.gap(8)
                empty += ink.text(words.habitat_kind(habitat, time), 13, theme.DIM)
                box = QRectF(lead + _GAP, y, span - _GAP, tall - _GAP)
                yield Placed(None, box, look(faces.paint_hollow, (empty,)))
            y += tall * max(1, -(-len(piles[habitat, time]) // across))
        name = _("New card of {habitat}").format(habitat=words.habitat(habitat))
        in_hand = entry.figures if entry.spot == NewCard(habitat) and entry.is_typing else None
        shown = look(_paint_new, habitat, _tally(draft.piles_of(habitat)), in_hand)
        yield Placed(NewCard(habitat), QRectF(0, top, lead, y - top - _GAP), shown, name)
        y += _GAP
    box = QRectF(room.width() - backs, 0, backs, y - 2 * _GAP)
    yield Placed(FaceDown(), box, look(_paint_backs, draft.back), _("Any habitat face down"))


def _describe(pile: Pile) -> str:
    return _("{card}, needs {needs}, {points}: {cards}").format(
        card=words.habitat_card(pile.card),
        needs=pile.card.needs,
        points=words.count_points(pile.card.points),
        cards=words.count_cards(pile.copies),
    )


def _tally(piles: list[Pile]) -> ink.Line:
    counts = (sum(copies for card, copies in piles if card.time is time) for time in TIMES)
    return ink.join(
        faces.time_icon((time,), 16) + ink.gap(3) + ink.text(count, 14, bold=True)
        for time, count in zip(TIMES, counts, strict=True)
    )


def _card_in(box: QRectF) -> QRectF:
    size = faces.LAND.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return ink.around(box.center(), size.width(), size.height())


def _paint_pile(painter: QPainter, box: QRectF, pile: Pile) -> None:
    face = _card_in(box)
    faces.paint_habitat(painter, face, pile.card)
    if pile.copies > 1:
        told = ngettext("{n} copy", "{n} copies", pile.copies).format(n=pile.copies)
        copies = ink.text(told, round(max(10, face.height() / 6.5)), bold=True)
        tag = QRectF(0, 0, ink.width(copies) + 10, ink.height(copies) + 2)
        tag.moveCenter(face.center())
        faces.paint_tag(painter, tag.translated(-face.width() / 12, -face.height() / 9), copies)


def _paint_new(
    painter: QPainter,
    box: QRectF,
    habitat: Habitat,
    tally: ink.Line,
    in_hand: tuple[int, int] | None,
) -> None:
    head = QRectF(box.left() + 6, box.top() + 2, box.width() - 12, 22)
    with ink.exactly():
        ink.draw(painter, head, tally, ink.RIGHT)
    name = ink.text(words.habitat(habitat), 13, bold=True)
    ink.draw(painter, head.adjusted(0, 0, -ink.width(tally) - 6, 0), name)
    face = _card_in(box.adjusted(4, 26, -4, -3))
    if in_hand is None:
        faces.paint_kind(painter, face, habitat, TIMES[0], _("+ Add a card"), Light.PLAIN)
    else:
        faces.paint_habitat(painter, face, HabitatCard(habitat, TIMES[0], *in_hand))


def _paint_backs(painter: QPainter, box: QRectF, back: tuple[int, int] | None) -> None:
    third = box.height() / len(HABITATS)
    for habitat in HABITATS:
        room = QRectF(box.left() + 2, box.top() + habitat * third, box.width() - 4, third)
        face = _card_in(room.adjusted(0, 22, 0, -4))
        label = QRectF(room.left(), face.top() - 22, room.width(), 20)
        ink.draw(painter, label, ink.text(_("face down"), 12, theme.DIM, True), ink.CENTRE)
        if back is None:
            faces.paint_kind(painter, face, habitat, None, "?", Light.PLAIN)
        else:
            faces.paint_habitat_deck(painter, face, habitat, *back)
