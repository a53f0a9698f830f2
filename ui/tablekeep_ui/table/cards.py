"""The card that opens beside whatever is pointed at: what it is, and what picking it would do."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _, ngettext
from tablekeep_ui import theme
from tablekeep_ui.table import ink
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, Touch, look

_WIDTH = 316
_PAD = 12
_CHIP = 30
_SHRINK = 0.95


class Chip(NamedTuple):
    """A small button that changes an offer without taking it."""

    name: str
    face: ink.Line
    click: Callable[[], object]
    chosen: bool = False


class Offer(NamedTuple):
    label: str
    lines: Sequence[ink.Line] = ()
    take: Callable[[], object] | None = None  # None if it is not possible now
    chips: Sequence[Chip] = ()
    primary: bool = False  # what picking this subject most likely means
    # What chips may put in place of `lines`. Room is kept, so that no chip moves between clicks.
    other_lines: Callable[[], Iterable[Sequence[ink.Line]]] = tuple
    minor: bool = False  # a lesser form of the primary offer, which is no reason to ask


class Card(NamedTuple):
    heading: ink.Line
    lines: Sequence[ink.Line] = ()
    offers: Sequence[Offer] = ()
    at_once: bool = (
        False  # the pick is owed, so a mouse that has shown the card need click but once
    )

    def only_offer(self) -> Callable[[], object] | None:
        """What a second click on the subject takes: a sole offer that is safe to suggest."""
        possible = [offer for offer in self.offers if offer.take and not offer.minor]
        return possible[0].take if len(possible) == 1 and possible[0].primary else None


def warning(words: str) -> ink.Line:
    return (
        ink.icon("ui/warning", 14, theme.WARNING) + ink.gap(4) + ink.text(words, 12, theme.WARNING)
    )


def _paint_card(painter: QPainter, box: QRectF, lines: Sequence[ink.Line]) -> None:
    for spread in range(6):
        ink.plate(painter, ink.inset(box, spread), theme.SHADOW, 16 - spread)
    body = ink.inset(box, 6)
    ink.plate(painter, body, theme.CARD, 10, theme.CARD_EDGE)
    ink.draw_paragraphs(painter, ink.inset(body, _PAD, _PAD - 2), lines)


def _paint_offer(painter: QPainter, box: QRectF, lines: Sequence[ink.Line], rank: int) -> None:
    """`rank` is 0 for an impossible offer, 1 for a possible one and 2 for the primary one."""
    fill, edge = [(theme.WELL, ""), (theme.RAISED, ""), (theme.PROMPT, theme.ACCENT)][rank]
    ink.plate(painter, box, fill, 8, edge, 1.5)
    ink.draw_paragraphs(painter, box.adjusted(10, 7, -24, 0), lines)
    if rank:
        arrow = ink.icon("ui/next", 16, theme.ACCENT if rank == 2 else theme.DIM)
        ink.draw(painter, box.adjusted(0, 0, -6, 0), arrow, ink.RIGHT)


def _paint_chip(painter: QPainter, box: QRectF, face: ink.Line, chosen: bool) -> None:
    ink.plate(painter, box, theme.PANEL, 8, theme.ACCENT if chosen else theme.LINE, 1.5)
    ink.draw(painter, ink.inset(box, 2, 0), face, ink.CENTRE)


def _offer_lines(offer: Offer) -> list[ink.Line]:
    colour = theme.DIM if offer.take is None else theme.ACCENT if offer.primary else theme.TEXT
    return [ink.text(offer.label, 13, colour, True), *offer.lines]


def _offer_height(offer: Offer, room: float) -> float:
    forms = (offer._replace(lines=lines) for lines in (offer.lines, *offer.other_lines()))
    return max(ink.paragraphs_height(_offer_lines(form), room - 34) for form in forms) + 12


def _how_to_take(card: Card, more: int, by_keys: bool) -> str:
    if by_keys:
        return _("Enter twice takes it, and once shows more") if more else _("Enter twice takes it")
    if card.at_once:
        return _("Click to take it")
    return _("Click twice to take it, or once to see more") if more else _("Click twice to take it")


def _glance(card: Card, by_keys: bool) -> tuple[list[ink.Line], Sequence[Offer]]:
    """Under the pointer a card shows one offer, so that it hides little of the table."""
    lines = [card.heading, *card.lines]
    possible = [offer for offer in card.offers if offer.take]
    first = card.offers[:1] if len(possible) < 3 else []
    likeliest = [offer for offer in possible if offer.primary] or first
    shown = [offer._replace(chips=(), other_lines=tuple) for offer in likeliest]
    more = len(possible) - sum(offer.take is not None for offer in shown)
    if card.only_offer():
        lines.append(ink.text(_how_to_take(card, more, by_keys), 11, theme.DIM))
    elif more:
        hint = ngettext("Click to see {n} more choice", "Click to see {n} more choices", more)
        words = hint.format(n=more) if shown else _("Click to see the choices")
        if by_keys:
            hint = ngettext("Enter shows {n} more choice", "Enter shows {n} more choices", more)
            words = hint.format(n=more) if shown else _("Enter shows the choices")
        lines.append(ink.text(words, 11, theme.DIM))
    return lines, shown


def put_card(
    layer: Layer, card: Card, anchor: QRectF, bounds: QRectF, pinned: bool, by_keys: bool = False
) -> None:
    """Only a pinned card takes clicks."""
    lines, offers = ([card.heading, *card.lines], card.offers) if pinned else _glance(card, by_keys)
    if pinned and card.only_offer() and not by_keys:
        lines.append(ink.text(_("Click it again, or here:"), 11, theme.DIM))
    room = _WIDTH - 2 * _PAD
    top = _PAD - 2 + ink.paragraphs_height(lines, room) + (4 if offers else 0)
    heights = [_offer_height(offer, room) for offer in offers]
    blocks = [h + 5 + (_CHIP + 4) * bool(o.chips) for h, o in zip(heights, offers, strict=True)]
    layer = Magnified(layer)
    places, size = _fit(layer, top, blocks, ink.inset(bounds, 8))
    body = size.translated(_beside(layer.small(anchor), size, layer.small(ink.inset(bounds, 8))))
    layer.put("card", ink.inset(body, -6), look(_paint_card, lines), SOLID if pinned else None)
    for index, offer in enumerate(offers):
        column, y = places[index]
        box = QRectF(
            body.left() + _PAD + column * (room + 6), body.top() + top + y, room, heights[index]
        )
        shown = look(_paint_offer, _offer_lines(offer), offer.primary + (offer.take is not None))
        touch = Touch(offer.label, offer.take) if pinned and offer.take else None
        layer.put(("offer", index), box, shown, touch)
        _put_chips(layer, index, QRectF(box.left(), box.bottom() + 4, room, _CHIP), offer.chips)


def _put_chips(layer: Layer, offer: int, row: QRectF, chips: Sequence[Chip]) -> None:
    boxes = ink.columns(row, len(chips), 4)
    for index, (chip, box) in enumerate(zip(chips, boxes, strict=True)):
        shown = look(_paint_chip, chip.face, chip.chosen)
        layer.put(("chip", offer, index), box, shown, Touch(chip.name, chip.click))


def _fit(
    layer: Magnified, top: float, blocks: Sequence[float], bounds: QRectF
) -> tuple[list[tuple[int, float]], QRectF]:
    """Offers that would run off the screen go on in more columns. Only then does a card shrink."""
    while True:
        room = layer.small(bounds)
        for count in (1, 2, 3):
            places, tallest = _arrange(blocks, count)
            wide = _WIDTH + (_WIDTH - 2 * _PAD + 6) * (count - 1)
            size = QRectF(0, 0, wide, top + tallest + _PAD - 4)
            if (size.height() <= room.height() and wide <= room.width()) or layer.scale < 0.5:
                return places, size
        layer.scale *= _SHRINK


def _arrange(blocks: Sequence[float], columns: int) -> tuple[list[tuple[int, float]], float]:
    places, column, y, tallest = [], 0, 0.0, 0.0
    for block in blocks:
        if column + 1 < columns and y + block / 2 > sum(blocks) / columns:
            column, y = column + 1, 0.0
        places.append((column, y))
        y += block
        tallest = max(tallest, y)
    return places, tallest


def _beside(anchor: QRectF, size: QRectF, bounds: QRectF) -> QPointF:
    """Above things near the bottom; otherwise at the side that has room."""
    wide, tall = size.width(), size.height()
    if anchor.top() > bounds.top() + bounds.height() * 0.72 and anchor.top() - tall > bounds.top():
        x, y = anchor.center().x() - wide / 2, anchor.top() - tall - 6
    elif anchor.bottom() < bounds.top() + 50:
        x, y = anchor.center().x() - wide / 2, anchor.bottom() + 6
    else:
        fits_right = anchor.right() + wide + 6 < bounds.right() - bounds.width() * 0.17
        x = anchor.right() + 6 if fits_right else anchor.left() - wide - 6
        y = anchor.center().y() - min(tall / 2, 60)
    x = max(bounds.left(), min(x, bounds.right() - wide))
    return QPointF(round(x), round(max(bounds.top(), min(y, bounds.bottom() - tall))))
