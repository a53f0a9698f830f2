"""The table's picture language: owners' colours and marks, goods, benefits and powers."""

import math
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from tablekeep.games.terra_mystica import powers as p
from tablekeep.games.terra_mystica.benefits import Benefit, Sacrifice
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.terms import Goods, Resource, Structure, Terrain
from tablekeep_ui import art, theme
from tablekeep_ui.table import ink

INK = "#1d1a16"
CREAM = "#fff7e0"
LIT = theme.role("#f0c25a", "#e09a12")  # round a dark tile that can be picked
POWER = theme.role("#bf9dff", "#5f33bb")

_COLOURS = {
    Terrain.PLAINS: ("#9c6834", CREAM),
    Terrain.SWAMP: ("#3b3547", CREAM),
    Terrain.LAKES: ("#58a6f5", INK),
    Terrain.FOREST: ("#3fb65a", INK),
    Terrain.MOUNTAINS: ("#c3cad4", INK),
    Terrain.WASTELAND: ("#d03a2c", CREAM),
    Terrain.DESERT: ("#f5d03b", INK),
    Terrain.ICE: ("#7df3f0", INK),
    Terrain.VOLCANO: ("#ff8c1a", INK),
    # These two stand on any terrain, so they have hues that no terrain has.
    Terrain.VARIABLE: ("#f26bd0", INK),
    None: ("#5a6478", CREAM),
}
_RIM = theme.role(CREAM, "#3d3324")
_UNLOCKING = ("#8a4df0", CREAM)
_GOODS = {
    Resource.WORKERS: "worker",
    Resource.COINS: "coin",
    Resource.PRIESTS: "priest",
    Resource.POWER: "power",
    Resource.VP: "vp",
}
_THINGS = {"spade": "spade", "town": "town", "shipping": "ship", "joining-bridge": "bridge"}
# Structures that are nobody's differ in tone too, since their shapes are small on a tile.
_TONES = dict(zip(Structure, ("#f0e2bd", "#e0a95a", "#9fd6dd", "#c9c3bb", "#d9b3e8"), strict=True))


class Owner(NamedTuple):
    seat: int
    colour: str
    contrast: str


def owner_of(seat: int, faction: Faction | None) -> Owner:
    """The colour is that of the faction's board, so it stays when its home terrain shifts."""
    home = faction.home if faction else None
    powers = faction.powers if faction and home is Terrain.VARIABLE else ()
    unlocks = any(isinstance(each, p.Unlocking) for each in powers)
    return Owner(seat, *(_UNLOCKING if unlocks else _COLOURS[home]))


def _toned(owner: Owner, lightness: float, strength: float) -> QColor:
    colour = QColor(owner.colour)
    return QColor.fromHslF(
        colour.hslHueF(), min(strength, colour.hsvSaturationF() * 1.1), lightness
    )


@cache
def wash(owner: Owner) -> str:
    """An owner's hue, as dark or as pale as a panel, so that text can stand on it."""
    is_grey = QColor(owner.colour).hsvSaturationF() < 0.1  # and so would be lost on a panel
    return theme.role(
        _toned(owner, 0.28 if is_grey else 0.215, 0.46).name(), _toned(owner, 0.85, 0.5).name()
    )


@cache
def trim(owner: Owner) -> str:
    """An owner's hue as a line that shows on a panel, which swamp's own colour would not."""
    return theme.role(_toned(owner, 0.56, 0.6).name(), _toned(owner, 0.45, 0.6).name())


def paint_wash(painter: QPainter, box: QRectF, owner: Owner, radius: float) -> None:
    """An owner's hue, fading away from the portrait at the left."""
    strong = theme.colour(wash(owner))
    gone = QColor(strong.red(), strong.green(), strong.blue(), 30)
    fade = QLinearGradient(box.topLeft(), box.topRight())
    fade.setColorAt(0.15, strong)
    fade.setColorAt(1, gone)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fade)
    painter.drawRoundedRect(box, radius, radius)


@cache
def _portrayed() -> frozenset[str]:
    folder = files("tablekeep_resources").joinpath("art/terra_mystica/faction")
    return frozenset(each.name.removesuffix(".svg") for each in folder.iterdir())


def portrait(faction: Faction) -> str:
    """The name of its art. A player's own faction gets a champion of its home terrain."""
    if faction.id in _portrayed():
        return f"terra_mystica/faction/{faction.id}"
    return f"terra_mystica/folk/{faction.home}"


def polygon(centre: QPointF, radius: float, corners: int, turn: float = 0) -> QPolygonF:
    """A regular polygon with a corner at the top, turned by `turn` of one side."""
    angles = (2 * math.pi * (n + turn) / corners for n in range(corners))
    return QPolygonF([centre + QPointF(math.sin(a), -math.cos(a)) * radius for a in angles])


def paint_shape(painter: QPainter, centre: QPointF, radius: float, owner: Owner) -> None:
    """Each seat has a shape, so that owners are never told by colour alone."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(owner.contrast))
    match owner.seat:
        case 0:
            ring = QPainterPath()
            for size in (1.15, 0.68):
                ring.addEllipse(centre, radius * size, radius * size)
            painter.drawPath(ring)
        case 1:
            painter.drawPolygon(polygon(centre + QPointF(0, radius * 0.1), radius * 1.2, 3))
        case 2:
            painter.drawRect(ink.around(centre, radius * 1.75))
        case 3:
            for side in (-1, 1):
                bar = centre + QPointF(side * radius * 0.62, 0)
                painter.drawRect(ink.around(bar, radius * 0.58, radius * 1.8))
        case _:
            painter.drawRect(ink.around(centre, radius * 2.3, radius * 0.56))
            painter.drawRect(ink.around(centre, radius * 0.56, radius * 2.3))


def paint_disc(painter: QPainter, box: QRectF, owner: Owner) -> None:
    radius = min(box.width(), box.height()) / 2
    painter.setBrush(theme.colour(owner.colour))
    painter.setPen(QPen(theme.colour(_RIM), max(1.0, radius / 9)))
    painter.drawEllipse(box.center(), radius * 0.92, radius * 0.92)
    paint_shape(painter, box.center(), radius * 0.56, owner)


def paint_piece(painter: QPainter, box: QRectF, structure: Structure, owner: Owner) -> None:
    art.draw(painter, f"terra_mystica/structure/{structure}", box, owner.colour)
    side = min(box.width(), box.height())
    paint_shape(painter, box.center() + QPointF(0, side * 0.2), side * 0.125, owner)


def paint_emblem(
    painter: QPainter, box: QRectF, faction: Faction, owner: Owner | None = None
) -> None:
    art.draw(painter, portrait(faction), box)
    if owner is not None:
        side = box.width() * 0.42
        paint_disc(painter, QRectF(box.right() - side, box.bottom() - side, side, side), owner)


def icon(name: str, size: int = 16) -> ink.Line:
    return ink.icon(f"terra_mystica/icon/{name}", size)


def cult_icon(cult: str, size: int = 16) -> ink.Line:
    return ink.icon(f"terra_mystica/cult/{cult}", size)


def terrain(kind: Terrain, size: int = 16) -> ink.Line:
    return ink.icon(f"terra_mystica/terrain/{kind}", size)


def thing(name: str, size: int = 16) -> ink.Line:
    """A structure, a deed, or something else that powers count."""
    if name in _THINGS:
        return icon(_THINGS[name], size)
    return ink.icon(f"terra_mystica/structure/{name}", size + 3, _TONES[Structure(name)])


def counted(picture: ink.Line, count: object, size: int = 13, colour: str = theme.TEXT) -> ink.Line:
    return picture + ink.gap(2) + ink.text(count, size, colour, True)


@lru_cache(maxsize=1024)
def amount(resource: Resource, count: object, size: int = 13, colour: str = theme.TEXT) -> ink.Line:
    return counted(icon(_GOODS[resource], size + 3), count, size, colour)


def amounts(some: Goods, size: int = 13, colour: str = theme.TEXT) -> list[ink.Line]:
    return [amount(resource, count, size, colour) for resource, count in some.items()]


@cache
def goods(some: Goods, size: int = 13, colour: str = theme.TEXT) -> ink.Line:
    return ink.join(amounts(some, size, colour), 6)


def sacrifice(price: Sacrifice, size: int = 13, colour: str = theme.TEXT) -> ink.Line:
    parts = (
        ("token-removed", price.tokens, price.tokens),
        ("cult", price.levels, f"−{price.levels}"),
    )
    return ink.join(
        [counted(icon(name, size + 3), shown, size, colour) for name, n, shown in parts if n], 4
    )


def benefit(given: Benefit, size: int = 14, colour: str = theme.TEXT) -> ink.Line:
    big = size + 8

    def some(name: str, count: int) -> ink.Line:
        if count > 1:
            return counted(icon(name, size + 4), count, size, colour)
        return icon(name, big) if count else ()

    return ink.join(
        [
            goods(given.goods, size, colour),
            some("spade", given.spades.count if given.spades else 0),
            some("bridge", given.bridges),
            some("cult", given.cult_steps),
            some("favor", given.favors),
            some("ship", given.shipping),
            some("double", given.actions > 0),
            some("token-gained", given.tokens.count if given.tokens else 0),
            some("shift", given.shift),
            some("ride", given.ride),
            some("sandstorm", given.sandstorm),
            thing(Structure.TRADING_HOUSE, big) if given.free_upgrade else (),
        ],
        4,
    )


def power(given: p.Power, size: int = 12, colour: str = theme.TEXT) -> ink.Line:
    """A tile's power as a few symbols. Its card says it in words."""
    picture = size + 3
    colon = ink.text(":", size, colour) + ink.gap(2)
    match given:
        case p.Income():
            return icon("income", picture) + ink.gap(3) + goods(given.goods, size, colour)
        case p.Reward():
            return thing(given.deed, picture) + colon + goods(given.goods, size, colour)
        case p.PassPoints():
            points = given.vp or f"{given.by_count[1]}–{given.by_count[-1]}"
            vp = amount(Resource.VP, points, size, colour)
            return (
                icon("pass", picture)
                + thing(given.per, picture)
                + ink.gap(1 if given.vp else 5)
                + vp
            )
        case p.SpecialAction():
            return (
                ink.icon("terra_mystica/icon/action", picture)
                + ink.gap(2)
                + benefit(given.action.benefit, size - 2, colour)
            )
        case p.ExtraShipping():
            return counted(icon("ship", picture + 2), f"+{given.levels}", size, colour)
        case p.TownPower():
            return icon("town", picture + 2) + colon + ink.text(given.needed, size, colour, True)
    return ()
