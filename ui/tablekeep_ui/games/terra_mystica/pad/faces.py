"""Keys that show the game's own tiles, cards and factions, at whatever size they are given."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.components import (
    BonusCard,
    Faction,
    FavorTile,
    FinalTile,
    ScoringTile,
    TownTile,
)
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.sheet import telling
from tablekeep.games.terra_mystica.sheet.position import Position
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols, tiles
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.marks import Mark, Paint, initial_mark
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, Look, look

Press = Callable[[], object]

_DARKEST = 110  # the lightness that a line needs, to show on a panel
_TILE = (80, 76)  # the size that cards, favor tiles and town tiles are drawn for
_FADED = 0.35
_SMALLEST_TYPE = 9


def mark(key: str, name: str, seat: int) -> Mark:
    faction = standard_box().factions.get(key)
    if faction is None:
        return initial_mark(name, seat)
    return Mark(colour_of(faction), partial(symbols.paint_emblem, faction=faction))


def colour_of(faction: Faction) -> str:
    colour = theme.colour(symbols.owner_of(0, faction).colour)
    return (colour.lighter(230) if colour.lightness() < _DARKEST else colour).name()


def magnified(
    painter: QPainter, box: QRectF, wide: float, tall: float
) -> AbstractContextManager[QRectF]:
    """`box` from the origin, in units of which it holds at least `wide` by `tall`."""
    return ink.scaled(painter, box, max(0.1, min(box.width() / wide, box.height() / tall)))


class Face(Key):
    """A key that is all picture. A faded one can still be pressed, to hear why it is refused."""

    def __init__(self, name: str, face: Look, on_press: Press | None = None, hotkey: str = ""):
        super().__init__(name, on_press, hotkey=hotkey)
        self.face, self.faded = face, False
        self._is_ticked_off = False
        self.bleeds = False  # the picture needs all of the key, margins too

    def fade(self, reason: str) -> None:
        self.faded = bool(reason)
        if reason:
            self.say(self.name, reason)

    def tick(self, ticked: bool) -> None:
        self._is_ticked_off = True
        self.setCheckable(True)
        self.setChecked(ticked)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        self.face(painter, ink.inset(QRectF(self.rect()), 2) if self.bleeds else box)
        painter.restore()
        if self.faded:  # a veil, since the tiles set an opacity of their own
            painter.setOpacity(1 - _FADED)
            ink.plate(painter, QRectF(self.rect()), theme.BACKGROUND, 12)
            painter.setOpacity(_FADED)
        elif self._is_ticked_off and self.isChecked():
            spot = QRectF(5, 5, 20, 20)
            ink.plate(painter, spot, theme.ACCENT, 10)
            ink.draw(painter, spot, ink.icon("ui/check", 14, theme.ON_ACCENT), ink.CENTRE)


def paint_captioned(
    painter: QPainter, box: QRectF, picture: Look | Paint, caption: str, note: str = ""
) -> None:
    """A tile above its name or, on a low key, beside it."""
    if box.width() > box.height() * 2:
        side = box.height() * _TILE[0] / _TILE[1]
        with magnified(painter, QRectF(box.topLeft(), QSizeF(side, box.height())), *_TILE) as area:
            picture(painter, area)
        words = [ink.text(caption, 13, bold=True), ink.text(note, 13, theme.ACCENT) if note else ()]
        rest = box.adjusted(side + 2, 8, 0, 0)  # the hotkey has the corner
        rows = [each for line in words for each in ink.wrap(line, rest.width())]
        ink.draw_stack(painter, rest, rows, 0)
        return
    name, remark = (
        ink.text(caption, 12, bold=True),
        ink.text(note, 12, theme.ACCENT) if note else (),
    )
    lines, foot = [name, remark], ink.height(name) + ink.height(remark)
    if box.height() / box.width() > (_TILE[1] + foot + 8) / (_TILE[0] + 8):  # room for another row
        lines, foot = [*ink.wrap(name, _TILE[0] + 2), remark], foot + ink.height(name)
    with magnified(painter, box, _TILE[0] + 8, _TILE[1] + foot) as area:
        area = ink.around(area.center(), area.width(), _TILE[1] + foot)
        ink.draw_stack(painter, area.adjusted(3, _TILE[1], -3, 0), lines, 0)
        picture(painter, QRectF(area.center().x() - _TILE[0] / 2, area.top(), *_TILE))


def paint_lines(
    painter: QPainter, box: QRectF, lines: list[ink.Line], wide: float, tall: float
) -> None:
    with magnified(painter, box, wide, tall) as area:
        ink.draw_stack(painter, area, lines, tall / 50)


def paint_paragraphs(painter: QPainter, box: QRectF, lines: list[ink.Line]) -> None:
    """In the middle of the height, and in smaller type if they would not fit."""
    lines = [tuple(run._replace(size=theme.grown(run.size)) for run in line) for line in lines]
    while (spare := box.height() - ink.paragraphs_height(lines, box.width())) < 0:
        if min(run.size for line in lines for run in line if run.text) <= _SMALLEST_TYPE:
            break
        lines = [tuple(run._replace(size=max(1, run.size - 1)) for run in line) for line in lines]
    ink.draw_paragraphs(painter, box.translated(0, max(0, spare) / 2), lines)


def paint_round(
    painter: QPainter, box: QRectF, tile: ScoringTile | None, number: int, now: int
) -> None:
    with magnified(painter, box, 146, 44) as area:
        if tile is None:
            colour = theme.ACCENT if number == now else theme.DIM
            line = ink.join(
                [ink.title(str(number), 26, colour), ink.text(_("Which tile?"), 15, colour)], 12
            )
            ink.draw(painter, area, line, ink.CENTRE)
            return
        last = number == standard_box().rules.rounds
        painter.translate(0, (area.height() - min(area.height(), 56)) / 2)
        area.setHeight(min(area.height(), 56))
        tiles.paint_scoring_tile(painter, area, tile, number, now, last)


def paint_deed(painter: QPainter, box: QRectF, picture: ink.Line, name: str, points: str) -> None:
    """A picture beside its points, above its name."""
    colour = {"+": theme.GOOD, "−": theme.WARNING}.get(points[:1], theme.DIM)
    top = ink.join([picture, ink.text(points, 26, colour, bold=True) if points else ()], 8)
    with magnified(painter, box, 118, 62) as area:
        ink.draw_stack(painter, area, [top, ink.text(name, 14, bold=True)], 0)


def _described(key: Face, lines: list[str]) -> Face:
    key.say(key.name, " ".join(lines))
    return key


def round_key(position: Position, number: int, on_press: Press, hotkey: str = "") -> Face:
    key = Face(_("Scoring tile of round {number}").format(number=number), BLANK, on_press, hotkey)
    show_round(key, position, number)
    return key


def show_round(key: Face, position: Position, number: int) -> None:
    tile = position.tile(number)
    key.face = look(paint_round, tile, number, position.round)
    key.bleeds = tile is not None and not key.hotkey
    key.say(key.name, telling.tile_scores(tile) if tile else _("not known yet"))


def scoring_key(tile: ScoringTile, number: int, on_press: Press) -> Face:
    name = f"{telling.tile_scores(tile)}. {descriptions.cult_bonus(tile.bonus)}"
    return Face(name, look(_paint_scoring_choice, tile, number), on_press)


def _paint_scoring_choice(painter: QPainter, box: QRectF, tile: ScoringTile, number: int) -> None:
    # Even for the last round the cult bonus shows, since two tiles differ in nothing else.
    with magnified(painter, ink.inset(box, 14, 10), 150, 46) as area:
        painter.translate(area.center().x() - 75, area.center().y() - 23)
        tiles.paint_scoring_tile(painter, QRectF(0, 0, 150, 46), tile, number, 0, False)


def card_face(card: BonusCard) -> Look:
    return look(paint_captioned, look(tiles.paint_card, card, 0, False), _(card.name))


def card_key(card: BonusCard, on_press: Press | None = None, hotkey: str = "") -> Face:
    key = Face(_(card.name), card_face(card), on_press, hotkey)
    return _described(key, [descriptions.power(power) for power in card.powers])


def favor_key(tile: FavorTile, on_press: Press | None = None) -> Face:
    picture, name = look(tiles.paint_favor, tile, None, False), words.favor(tile)
    key = Face(name, look(paint_captioned, picture, name), on_press)
    return _described(key, descriptions.favor(tile))


def town_key(tile: TownTile, left: int, points: str, on_press: Press) -> Face:
    picture, name = look(tiles.paint_town, tile, left, False), words.town(tile)
    key = Face(name, look(paint_captioned, picture, name, points), on_press)
    return _described(key, [points, *descriptions.town(tile)])


def faction_face(faction: Faction, note: str = "") -> Look:
    return look(paint_captioned, look(symbols.paint_emblem, faction), _(faction.name), note)


def paint_final_choice(painter: QPainter, box: QRectF, tile: FinalTile, words: str) -> None:
    lines = [ink.text(_(tile.name), 20, bold=True), ink.text(words, 15, theme.DIM)]
    with magnified(painter, box, 460, 170) as area:
        picture = QRectF(10, area.center().y() - 70, 140, 140)
        tiles.paint_picture(painter, picture, f"final/{tile.measure}")
        paint_paragraphs(painter, area.adjusted(168, 0, -10, 0), lines)


def final_picture(tile: FinalTile, size: int) -> ink.Line:
    return ink.icon(f"terra_mystica/final/{tile.measure}", size)


def final_key(position: Position, on_press: Press, hotkey: str) -> Face:
    key = Face(_("Extra tile"), BLANK, on_press, hotkey)
    show_final_tile(key, position)
    return key


def show_final_tile(key: Face, position: Position) -> None:
    if tile := position.final_tile:
        said = _(tile.name)
        key.face = look(_paint_final_tile, tile)
    else:
        said = _("Extra tile: ?") if position.lacks_final_tile else _("No extra tile")
        line = ink.text(said, 13, theme.ACCENT if position.lacks_final_tile else theme.DIM, True)
        key.face = look(paint_lines, [line], 110, 34)
    key.say(key.name, said)


def _paint_final_tile(painter: QPainter, box: QRectF, tile: FinalTile) -> None:
    with magnified(painter, box, 126, 34) as area:
        picture = QRectF(0, area.center().y() - 16, 32, 32)
        tiles.paint_picture(painter, picture, f"final/{tile.measure}")
        name = ink.text(_(tile.name), 12, bold=True)
        paint_paragraphs(painter, area.adjusted(38, 0, -6, 0), [name])


def paint_variant(
    painter: QPainter, box: QRectF, name: str, setting: str, words: str, is_on: bool
) -> None:
    state = ink.text(setting, 17, theme.ACCENT if is_on else theme.DIM, True)
    lines = [ink.join([ink.text(name, 17, bold=True), state], 12), ink.text(words, 14, theme.DIM)]
    with magnified(painter, box, 760, 70) as area:
        ink.draw_stack(painter, area, lines)
