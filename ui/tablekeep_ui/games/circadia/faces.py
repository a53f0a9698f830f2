"""How cards and seats look. A card is painted in the units of its art, at any size."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from tablekeep.games.circadia.cards import (
    Card,
    Creature,
    Habitat,
    HabitatCard,
    Time,
    creature_of,
    value_of,
)
from tablekeep_ui import art, theme
from tablekeep_ui.table import ink


class Light(Enum):
    PLAIN = auto()
    LIT = auto()
    COSTLY = auto()  # possible, at the price of a set
    HINTED = auto()
    FRESH = auto()  # played in its owner's latest turn
    DIM = auto()


CARD, LAND = QSizeF(140, 200), QSizeF(200, 130)

_CORNER = 13
_SMALL_CARD, SMALL_LAND = 62, 62  # narrower than this, a card shows less and shows it larger
_DARK = "#12151b"
SEAT_COLOURS = ("#e0704f", "#3fb3a5", "#e3c25c", "#d873ad", "#8fa8e8")
_SEAT_SIGNS = ("flame", "leaf", "star", "blossom", "waves")  # no sun or moon: those tell the time
_GROUNDS = ("#1c5e30", "#3a9ad8", "#e2d6ff")  # dark, middling and pale
_HOLLOW, _HOLLOW_EDGE = theme.role("#30000000", "#12604010"), theme.role("#38ffffff", "#70705a30")
_RINGS = {
    Light.HINTED: theme.HINT,
    Light.LIT: theme.ACCENT,
    Light.COSTLY: theme.WARNING,
    Light.FRESH: theme.TEXT,
}


def head(creature: Creature, size: int) -> ink.Line:
    return ink.icon(f"circadia/head/{creature.name.lower()}", size)


def time_icon(times: tuple[Time, ...], size: int) -> ink.Line:
    return ink.icon(f"circadia/icon/{times[0].name.lower() if len(times) == 1 else 'either'}", size)


def _whole(size: QSizeF) -> QRectF:
    return QRectF(QPointF(), size)


@contextmanager
def _card(painter: QPainter, box: QRectF, size: QSizeF, name: str, light: Light) -> Iterator[None]:
    """The background, then whatever the block paints in the art's units, then edge and light."""
    scale = box.width() / size.width()
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, box.height() / size.height())
    art.draw(painter, f"circadia/{name}", _whole(size))
    if size == LAND and light is Light.DIM:  # its figures stay bright, since people plan with them
        ink.plate(painter, _whole(size), "#7812151b", _CORNER)
        light = Light.PLAIN
    yield
    painter.restore()
    ink.plate(painter, box, "", _CORNER * scale, "#b00b0d12")
    paint_light(painter, box, light, size)


def paint_light(painter: QPainter, box: QRectF, light: Light, size: QSizeF = CARD) -> None:
    """Over a card whose art has this size."""
    radius = _CORNER * box.width() / size.width()
    if light is Light.DIM:
        ink.plate(painter, box, "#6012151b", radius)
    elif light in _RINGS:
        paint_ring(painter, box, light, radius)


@theme.on_dark()
def paint_ring(painter: QPainter, box: QRectF, light: Light, radius: float = 8) -> None:
    if light is Light.FRESH:
        ink.plate(painter, box, "", radius, _RINGS[light], 1.5)
    elif light in _RINGS:
        ink.plate(painter, ink.inset(box, 3), "", max(1, radius - 3), "#90000000", 1.5)
        ink.plate(painter, box, "", radius, _RINGS[light], 4.5 if light is Light.HINTED else 3.6)
        ink.plate(painter, box, "", radius, "#90000000", 0.7)  # against a pale table


def _figure(painter: QPainter, box: QRectF, figure: object, size: int, align: float) -> None:
    ink.draw(
        painter, box.translated(0, size / 18), ink.text(figure, size, "#90000000", True), align
    )
    ink.draw(painter, box, ink.text(figure, size, theme.TEXT, True), align)


@theme.on_dark()
def paint_creature(painter: QPainter, box: QRectF, card: Card, light: Light = Light.PLAIN) -> None:
    creature, value = creature_of(card), value_of(card)
    name = creature.name.lower()
    with _card(painter, box, CARD, f"card/{name}", light):
        if box.width() < _SMALL_CARD:
            art.draw(painter, f"circadia/head/{name}", QRectF(18, 88, 104, 104))
            corner = QRectF(3, 3, ink.width(ink.text(value, 76, bold=True)) + 18, 84)
            ink.plate(painter, corner, "#7012151b", _CORNER)
            _figure(painter, corner, value, 76, ink.CENTRE)
        else:
            art.draw(painter, f"circadia/creature/{name}", QRectF(6, 58, 128, 128))
            _figure(painter, QRectF(9, 8, 30, 34), value, 36, ink.CENTRE)
            art.draw(painter, f"circadia/head/{name}", QRectF(11, 43, 26, 26))


def paint_back(painter: QPainter, box: QRectF) -> None:
    with _card(painter, box, CARD, "card/back", Light.PLAIN):
        pass


@theme.on_dark()
def paint_points(painter: QPainter, box: QRectF, points: int) -> None:
    ink.plate(painter, box, _DARK, box.width() / 2, theme.ACCENT, box.width() / 15)
    size = round(box.width() * (0.58 if box.width() > 26 else 0.68))
    figure = ink.text(points, size, theme.ACCENT, True)
    ink.draw(painter, ink.inset(box, box.width() / 8), figure, ink.CENTRE)


def _paint_price(
    painter: QPainter, habitat: Habitat, needs: int, held: int | None, light: Light
) -> None:
    """`held` is the length of the near player's longest set that could pay."""
    price = head(habitat.creature, 30)
    if needs:  # a score sheet may not have been told
        price += ink.text(f" × {needs}", 23, theme.TEXT, True)
    row = QRectF(12, 96, 176, 32)
    ink.draw(painter, row, price, ink.CENTRE if held is None else ink.LEFT)
    if held is not None:
        is_enough = light is Light.LIT  # green means that it can be claimed now
        pill = QRectF(122, 99, 68, 25)
        ink.plate(painter, pill, theme.GOOD if is_enough else "#a012151b", 12)
        count = ink.text(f"{held}/{needs}", 18, _DARK if is_enough else theme.TEXT, True)
        ink.draw(painter, ink.inset(pill, 4, 0), count, ink.CENTRE)


@theme.on_dark()
def paint_habitat(
    painter: QPainter,
    box: QRectF,
    card: HabitatCard,
    light: Light = Light.PLAIN,
    held: int | None = None,
) -> None:
    if box.width() < SMALL_LAND:
        _paint_token(painter, box, card)
        return
    side = "back" if card.face_down else card.time.name.lower()
    with _card(painter, box, LAND, f"habitat/{card.habitat.name.lower()}-{side}", light):
        if card.face_down:
            _paint_time(painter, (card.time,))
        paint_points(painter, QRectF(146, 8, 46, 46), card.points)
        _paint_price(painter, card.habitat, card.needs, held, light)


def _paint_token(painter: QPainter, box: QRectF, card: HabitatCard) -> None:
    """Too small for its price. It shows the time that it counts as, even if it lies face down."""
    name = f"circadia/habitat/{card.habitat.name.lower()}-{card.time.name.lower()}"
    whole = LAND.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    frame = QPainterPath()
    frame.addRoundedRect(ink.inset(box, 0.5), 4, 4)
    painter.save()
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    art.draw(painter, name, QRectF(box.topLeft(), whole))
    ground = box.adjusted(0, box.height() * 0.78, 0, 0)
    painter.fillRect(ground, theme.colour(_GROUNDS[card.habitat]))
    painter.restore()
    ink.plate(painter, box, "", 4, "#b00b0d12", 1.4)
    side = min(box.height() * 0.76, box.width() - 2, 27)
    disc = QRectF(box.right() - side - 1.5, box.top() + 1.5, side, side)
    if box.width() < side + 12:  # it would hide the sun or the moon
        disc.moveCenter(QPointF(box.center().x(), box.bottom() - side / 2 - 1))
    paint_points(painter, disc, card.points)


@theme.on_dark()
def paint_kind(
    painter: QPainter, box: QRectF, habitat: Habitat, time: Time | None, caption: str, light: Light
) -> None:
    """A habitat without its figures. One with no time is face down."""
    side = "back" if time is None else time.name.lower()
    with _card(painter, box, LAND, f"habitat/{habitat.name.lower()}-{side}", light):
        if time is None:
            _paint_time(painter, tuple(Time))
        words = ink.text(caption, 24, theme.TEXT, True)
        ink.draw(painter, QRectF(8, 96, 184, 32), words, ink.CENTRE)


def _paint_time(painter: QPainter, times: tuple[Time, ...]) -> None:
    disc = QRectF(8, 8, 46, 46)
    ink.plate(painter, disc, "#b012151b", 23)
    ink.draw(painter, disc, time_icon(times, 36), ink.CENTRE)


@theme.on_dark()
def paint_habitat_deck(
    painter: QPainter,
    box: QRectF,
    habitat: Habitat,
    needs: int,
    points: int,
    light: Light = Light.PLAIN,
    held: int | None = None,
) -> None:
    with _card(painter, box, LAND, f"habitat/{habitat.name.lower()}-back", light):
        _paint_time(painter, tuple(Time))
        paint_points(painter, QRectF(146, 8, 46, 46), points)
        _paint_price(painter, habitat, needs, held, light)


def paint_hollow(painter: QPainter, box: QRectF, lines: tuple[ink.Line, ...] = ()) -> None:
    """Where a card is missing."""
    radius = min(9.0, box.height() / 6)
    painter.setBrush(theme.colour(_HOLLOW))
    painter.setPen(QPen(theme.colour(_HOLLOW_EDGE), 1, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(ink.inset(box, 0.5), radius, radius)
    ink.draw_stack(painter, ink.inset(box, 3), lines)


@theme.on_dark()
def paint_tag(painter: QPainter, box: QRectF, line: ink.Line, fill: str = "#e012151b") -> None:
    """Dark in both themes, since it lies on cards."""
    paint_sign(painter, box, line, fill)


def paint_sign(painter: QPainter, box: QRectF, line: ink.Line, fill: str) -> None:
    ink.plate(painter, box, fill, box.height() / 2)
    ink.draw(painter, ink.inset(box, 3, 0), line, ink.CENTRE)


def paint_mark(painter: QPainter, box: QRectF, seat: int) -> None:
    """Each seat has a sign, so that owners are never told by colour alone."""
    side = min(box.width(), box.height())
    medal = ink.around(box.center(), side)
    art.draw(painter, f"circadia/seat/{_SEAT_SIGNS[seat]}", medal, SEAT_COLOURS[seat])
