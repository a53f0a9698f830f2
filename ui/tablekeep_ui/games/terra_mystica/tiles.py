"""Scoring tiles, bonus cards, favor tiles, town tiles and action spaces."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Action
from tablekeep.games.terra_mystica.components import BonusCard, FavorTile, ScoringTile, TownTile
from tablekeep.games.terra_mystica.terms import Goods, Resource
from tablekeep_ui import art, theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.symbols import INK
from tablekeep_ui.table import ink

_FADED = 0.38


_HALO = theme.role("#00000000", "#f7cf6a")


def _gradient(box: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, theme.colour(top))
    gradient.setColorAt(1, theme.colour(bottom))
    return gradient


def _rim() -> str:
    """The ring of a lit tile lies on the panel, so it follows the theme while the tile does not."""
    return theme.shade(theme.ACCENT, theme.appearance().light)


def _face(
    painter: QPainter, box: QRectF, colours: tuple[str, str], radius: float, lit: bool
) -> QRectF:
    """A tile's card stock, with a ring round it if it can be picked. Returns the printed area."""
    if lit:
        ink.plate(painter, box, theme.shade(_HALO, theme.appearance().light), radius + 3, _rim(), 2)
    body = ink.inset(box, 3.5)
    painter.setBrush(_gradient(body, *colours))
    painter.setPen(QPen(QColor("#50000000"), 1))
    painter.drawRoundedRect(body, radius, radius)
    return ink.inset(body, 2)


def _corner_count(painter: QPainter, box: QRectF, count: int, fill: str) -> None:
    spot = QRectF(box.right() - 20, box.top(), 20, 20)
    ink.plate(painter, spot, fill, 10, INK)
    colour = INK if fill == theme.ACCENT else theme.TEXT
    ink.draw(painter, spot, ink.text(count, 11, colour, True), ink.CENTRE)


def paint_scoring_tile(
    painter: QPainter, box: QRectF, tile: ScoringTile, number: int, now: int, last: bool
) -> None:
    current = number == now
    fill = theme.PROMPT if current else "" if number < now else theme.PANEL
    edge = theme.ACCENT if current else theme.LINE * (number < now)
    ink.plate(painter, box, fill, 8, edge, 2 if current else 1)
    figure = ink.title(str(number), 22, theme.ACCENT if current else theme.DIM)
    ink.draw(painter, QRectF(4, 0, 24, box.height()), figure, ink.CENTRE)
    deeds = ink.join([symbols.thing(deed, 15) for deed in tile.deeds], 0)
    if len(tile.deeds) == 1:
        deeds = ink.text(words.capital(words.thing(tile.deeds[0])), 11, bold=True)
    arrow = ink.text("→", 11, theme.DIM)
    scoring = ink.join([deeds, symbols.amount(Resource.VP, tile.vp, 12)], 4)
    bonus = tile.bonus
    if last:
        reward = ink.text(_("final scoring"), 11, theme.DIM)
    else:
        needs = symbols.cult_icon(bonus.cult, 14) if bonus.cult else symbols.icon("priest", 14)
        spades = symbols.counted(symbols.icon("spade", 14), bonus.spades, 11)
        gives = spades if bonus.spades else symbols.goods(bonus.goods, 11)
        reward = ink.join([symbols.counted(needs, bonus.every, 11), arrow, gives], 4)
    lines = [scoring, reward]
    if number < now:  # it steps back, but can still be read
        lines = [
            tuple(r._replace(colour=theme.DIM) if r.text else r for r in each) for each in lines
        ]
    ink.draw_stack(painter, box.adjusted(26, 0, -7, 0), lines, -1)


@theme.on_dark()
def paint_card(painter: QPainter, box: QRectF, card: BonusCard, coins: int, lit: bool) -> None:
    area = _face(painter, box, ("#6a5a38", "#4a3d26"), 6, lit)
    lines = [
        row
        for power in reversed(card.powers)
        for row in ink.wrap(symbols.power(power, 13), area.width())
    ]
    ink.plate(painter, ink.inset(area, 0.5), "", 4, "#70e8d29a")
    ink.draw_stack(painter, area.adjusted(3, 11 if coins else 2, -3, -2), lines, 3)
    if coins:
        _corner_count(painter, box, coins, theme.ACCENT)


@theme.on_dark()
def paint_favor(
    painter: QPainter, box: QRectF, tile: FavorTile, left: int | None, lit: bool, due: bool = False
) -> None:
    """`left` is None for a tile that a player holds."""
    painter.setOpacity(_FADED if left == 0 or (due and not lit) else 1)
    area = _face(painter, box, ("#356b70", "#22454c"), 18, lit)
    ink.plate(painter, ink.inset(area, 0.5), "", 16, "#40ffe9a8")
    steps = symbols.counted(symbols.cult_icon(tile.cult, 26), f"+{tile.steps}", 15)
    powers = [
        row for each in tile.powers for row in ink.wrap(symbols.power(each, 13), area.width())
    ]
    ink.draw_stack(painter, ink.inset(area, 2, 4), [steps, *powers], 3)
    if left is not None:
        _corner_count(painter, box, left, theme.RAISED)


@theme.on_dark()
def paint_town(painter: QPainter, box: QRectF, tile: TownTile, left: int | None, lit: bool) -> None:
    painter.setOpacity(_FADED if left == 0 else 1)
    area = _face(painter, box, ("#7d4a36", "#553022"), 9, lit)
    ink.plate(painter, ink.inset(area, 0.5), "", 7, "#40ffe9a8")
    painter.setOpacity(painter.opacity() * 0.13)
    art.draw(painter, "terra_mystica/icon/town", ink.inset(area, 6))
    painter.setOpacity(_FADED if left == 0 else 1)
    goods = tile.goods
    rest = [
        symbols.goods(Goods(goods.workers, goods.coins, goods.priests, goods.power), 15),
        symbols.counted(symbols.icon("cult", 18), _("+{n} each").format(n=tile.steps), 13)
        if tile.steps
        else (),
        symbols.counted(symbols.icon("ship", 20), f"+{tile.shipping}", 15) if tile.shipping else (),
    ]
    lines = [
        symbols.amount(Resource.VP, goods.vp, 20),
        ink.join(rest),
        symbols.icon("key", 17) * tile.keys,
    ]
    ink.draw_stack(painter, area, lines, 1)
    if left is not None:
        _corner_count(painter, box, left, theme.RAISED)


def paint_action(
    painter: QPainter, box: QRectF, action: Action, taken: bool, closed: bool, lit: bool
) -> None:
    """An octagon, with its price underneath. One that is taken but not closed has a small cross."""
    radius = min(box.width(), box.height() - 14) / 2
    centre = QPointF(box.center().x(), box.top() + radius)
    painter.setOpacity(_FADED if closed else 1)
    painter.setBrush(_gradient(box, *(("#a05820", "#6d3b17") if lit else ("#5b3f2a", "#40301f"))))
    painter.setPen(QPen(theme.colour(symbols.LIT if lit else "#8a6440"), 2.2 if lit else 1.2))
    painter.drawPolygon(symbols.polygon(centre, radius, 8, 0.5))
    face = ink.around(centre, radius * 1.7)
    with theme.on_dark(), ink.exactly():
        ink.draw(painter, face, symbols.benefit(action.benefit, 15), ink.CENTRE)
    given_up = symbols.sacrifice(action.sacrifice, 12) if action.sacrifice else ()
    price = ink.join([symbols.goods(action.cost, 12), given_up], 4)
    price = price or ink.text(_("free"), 11, theme.DIM)
    ink.draw(painter, QRectF(0, 2 * radius - 2, box.width(), 16), price, ink.CENTRE)
    if taken:
        painter.setOpacity(0.85)
        cross = ink.around(centre, radius * 0.95)
        if not closed:
            cross = QRectF(box.right() - 13, box.top() + 5, 8, 8)
            ink.plate(painter, ink.inset(cross, -5), INK, 9)
        painter.setPen(QPen(QColor("#d9584a"), 3.5 if closed else 2.2, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())


def paint_picture(painter: QPainter, box: QRectF, name: str) -> None:
    art.draw(painter, f"terra_mystica/{name}", box)
