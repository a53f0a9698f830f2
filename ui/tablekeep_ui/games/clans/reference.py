"""Clans in the rules reference: its pictures, and the entry for each thing on the table."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.rulebook import Picture
from tablekeep.games.clans.board import Map
from tablekeep.games.clans.reference import Sketch, epoch_entry, terrain_entry
from tablekeep.games.clans.terms import CLANS, LARGE_GROUP, Clan, Huts, Terrain, one_by_one
from tablekeep.games.clans.view import View
from tablekeep.games.clans.villages import Epoch, Village
from tablekeep_ui import theme
from tablekeep_ui.games.clans import scenery, symbols
from tablekeep_ui.games.clans.table import Ground
from tablekeep_ui.reference.drawings import ONWARD, Drawing, paint_arrow, side_by_side
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Layer, Sprite, look

_WIDE, _TALL, _HUT = 196, 148, 40


def drawing(picture: Picture) -> Drawing:
    subject = picture.subject
    match picture.kind:
        case "hut":
            return _hut(subject)
        case "huts":
            return side_by_side(map(_hut, CLANS), 24)
        case "cards":
            return side_by_side(Drawing(105, 150, look(symbols.paint_card, c)) for c in CLANS)
        case "epoch":
            return Drawing(80, 80, look(_paint_epoch, subject))
        case "sketch":
            return Drawing(_WIDE * len(subject.grounds), _TALL, look(_paint_sketch, subject))
        case "village":
            return _village(subject)
    return _island(subject)


def _hut(clan: Clan) -> Drawing:
    return Drawing(72, 72, look(symbols.paint_hut, clan))


def _paint_epoch(painter: QPainter, box: QRectF, epoch: Epoch) -> None:
    ink.plate(painter, box, theme.PROMPT, box.width() / 2, theme.ACCENT, 3)
    ink.draw(painter, ink.inset(box, 10), ink.title(epoch.name, 36, theme.ACCENT), ink.CENTRE)


def _paint_plot(
    painter: QPainter, box: QRectF, terrain: Terrain, huts: Huts, lost: Huts | None = None
) -> None:
    """`lost` are among the `huts`, and are shown struck out."""
    symbols.paint_picture(painter, ink.inset(box, 2), f"terrain/{terrain}")
    clans = one_by_one(huts)
    across = math.ceil(math.sqrt(len(clans))) or 1
    rows = [clans[at : at + across] for at in range(0, len(clans), across)]
    for y, row in enumerate(rows):
        for x, clan in enumerate(row):
            offset = QPointF(x - (len(row) - 1) / 2, y - (len(rows) - 1) / 2) * _HUT
            paint = symbols.paint_lost_hut if lost and lost[clan] else symbols.paint_hut
            paint(painter, ink.around(box.center() + offset, _HUT), clan)


def _paint_sketch(painter: QPainter, box: QRectF, sketch: Sketch) -> None:
    plots = ink.columns(box, len(sketch.grounds), 0)
    for place, ground in zip(plots, sketch.grounds, strict=True):
        _paint_plot(painter, place, *ground)
    border = (plots[sketch.move[0]].center() + plots[sketch.move[1]].center()) / 2
    colour = theme.GOOD if sketch.allowed else theme.WARNING
    ink.plate(painter, ink.around(border, 42), theme.CARD, 21, colour, 2.5)
    if sketch.allowed:
        paint_arrow(painter, border - QPointF(11, 0), border + QPointF(14, 0), colour)
    else:
        ink.draw(painter, ink.around(border, 30), ink.icon("ui/close", 26, colour), ink.CENTRE)


def _village(village: Village) -> Drawing:
    lost = tuple(had - kept for had, kept in zip(village.gathered, village.huts, strict=True))
    plot = Drawing(_WIDE, _TALL, look(_paint_plot, village.terrain, village.gathered, lost))
    return side_by_side([plot, ONWARD, Drawing(110, _TALL, look(_paint_worth, village))], 22)


def _paint_worth(painter: QPainter, box: QRectF, village: Village) -> None:
    if not village.scorers:
        symbols.paint_picture(
            painter, ink.inset(box, 14), "icon/destroyed" if village.destroyed else "icon/strife"
        )
    for index, clan in enumerate(village.scorers):
        middle = box.center().y() + (index - (len(village.scorers) - 1) / 2) * 42
        symbols.paint_hut(painter, QRectF(box.left(), middle - 19, 38, 38), clan)
        points = ink.text(f"+{village.value}", 22, bold=True)
        ink.draw(painter, QRectF(box.left() + 48, middle - 19, 60, 38), points)


def _island(printed: Map) -> Drawing:
    land = Layer()
    extent = ink.inset(scenery.put_scenery(land, printed), -24)
    return Drawing(extent.width(), extent.height(), look(_paint_island, land, extent))


def _paint_island(painter: QPainter, box: QRectF, land: Layer, extent: QRectF) -> None:
    scenery.paint_sea(painter, box)
    for sprite in land:
        with ink.scaled(painter, sprite.box.translated(-extent.topLeft()), 1) as own:
            sprite.look(painter, own)


# By a sprite's key, or its key's first word. All that could show a player's clan has one entry.
_RULES = {
    "card": "secret-clans",
    "secret": "secret-clans",
    "sheet": "secret-clans",
    "hold": "secret-clans",
    "player": "secret-clans",
    "chips": "villages",
    "chip": "villages",
    "total": "end",
    "track": "scoring",
    "sea": "board",
}


def entry_of(view: View, sprite: Sprite) -> str:
    key, subject = sprite.key, sprite.touch.subject if sprite.touch else None
    if isinstance(subject, Epoch):
        return epoch_entry(view.box.epochs.index(subject))
    if not isinstance(subject, Ground):
        name = key[0] if type(key) is tuple else key
        return _RULES.get(name, "") if isinstance(name, str) else ""
    if any(each.territory == subject.number for each in view.villages):
        return "scoring"
    if sum(view.huts[subject.number]) >= LARGE_GROUP:
        return "why-not-move"
    return terrain_entry(view.box.board.terrain[subject.number])
