"""What the sheets that lie over the map share: a frame, and sections about a faction."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.rules import (
    eruptions,
    questions,
    wheel,
)
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import WHEEL
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.faction_board import paint_faction_board
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tracks import track_lines
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, Look, look

Section = tuple[str, Sequence[ink.Line]]
_USUAL = QSizeF(910, 440)  # the room that its text wants
_HEAD, _BOARD = 76, 104
_SHEET = theme.role("#1d222b", "#fdf9f0")


def height(sections: Sequence[Section], room: float) -> float:
    return sum(26 + ink.paragraphs_height(lines, room) for _heading, lines in sections)


def paint_sections(painter: QPainter, box: QRectF, sections: Sequence[Section]) -> None:
    """A wordy faction's text is set smaller, so that it stays in its box."""
    scales = (1, 0.94, 0.88, 0.82, 0.76)
    scale = next(
        (s for s in scales if height(sections, box.width() / s) * s <= box.height() + 7), 0.7
    )
    painter.scale(scale, scale)
    y, room = 0.0, box.width() / scale
    for heading, lines in sections:
        ink.draw(painter, QRectF(0, y, room, 18), ink.text(heading, 11, theme.ACCENT, True))
        y += 19
        y += ink.draw_paragraphs(painter, QRectF(0, y, room, 0), lines) + 7


def prose(lines: Sequence[str], size: int = 12) -> list[ink.Line]:
    return [ink.text(line, size, theme.SOFT) for line in lines]


def power_sections(faction: Faction, stronghold_built: bool, size: int = 12) -> list[Section]:
    stronghold = _("With the stronghold (built)") if stronghold_built else _("With the stronghold")
    powers = descriptions.faction_powers(faction)
    sections = ((_("Powers"), powers), (stronghold, descriptions.stronghold_powers(faction)))
    return [(heading, prose(lines, size)) for heading, lines in sections if lines]


def wheel_sections(view: View, player: Player) -> list[Section]:
    """Each terrain, with what it takes before the player can build there."""
    abilities = player.abilities
    centre = player.home if player.home in WHEEL else player.start_terrain
    if centre not in WHEEL:
        return []
    ring = [WHEEL[(WHEEL.index(centre) + step) % len(WHEEL)] for step in range(-3, 4)]
    if abilities.keeps_spades:
        heading = _("Spades to reach home terrain")
        costs = {each: wheel.spades_for(player, each, player.home) or 0 for each in ring}
    elif abilities.eruption:
        in_tokens = abilities.eruption.price.tokens
        heading = _("Power tokens to erupt") if in_tokens else _("Cult levels to erupt")
        prices = {each: eruptions.price(view, player, each) for each in WHEEL}
        costs = {each: cost.tokens if in_tokens else cost.levels for each, cost in prices.items()}
    elif player.locked:
        heading = _("Coins to unlock")
        costs = {each: questions.unlock_cost(view, player, each).coins for each in player.locked}
    else:
        return []
    line = [symbols.terrain(each, 21) + ink.text(n, 12, bold=True) for each, n in costs.items()]
    return [(heading, [ink.join(line, 6)])]


def track_section(player: Player) -> Section:
    return (
        _("Shipping and digging") if player.abilities.keeps_spades else _("Shipping and land"),
        [ink.join([head, step], 10) for _spot, head, step in track_lines(player)],
    )


def magnified(layer: Layer, box: QRectF) -> tuple[Layer, QRectF]:
    """A sheet grows with its text, from the map's place out over the whole table."""
    large = Magnified(layer)
    if large.scale == 1:
        return layer, box
    whole = ink.inset(layer.root.scene().sceneRect(), 6)
    grown = QRectF(
        box.topLeft(), (_USUAL.expandedTo(box.size()) * large.scale).boundedTo(whole.size())
    )
    grown.moveCenter(whole.center())
    return large, large.small(grown)


def _paint_banner(painter: QPainter, box: QRectF, owner: symbols.Owner) -> None:
    symbols.paint_wash(painter, box, owner, 9)
    ink.plate(painter, box.adjusted(0, box.height() - 2, 0, 0), symbols.trim(owner), 0)


def put_frame(
    layer: Layer,
    box: QRectF,
    table: Table,
    player: Player,
    subtitle: ink.Line,
    emblem: Look,
    buttons: Sequence[Button],
) -> QRectF:
    """The heading and the faction board. Returns the room between them."""
    layer.put("sheet", box, look(ink.plate, _SHEET, 10, theme.LINE), SOLID, cached=False)
    inner, owner = ink.inset(box, 16, 10), symbols.owner_of(player.seat, player.faction)
    banner = QRectF(box.left() + 1, box.top() + 1, box.width() - 2, _HEAD + 2)
    layer.put("banner", banner, look(_paint_banner, owner))
    layer.put("emblem", QRectF(inner.left() - 2, inner.top() - 3, 66, 66), emblem)
    taken = put_row(layer, QRectF(inner.left(), inner.top() + 13, inner.width(), 34), buttons)
    title = QRectF(inner.left() + 76, inner.top() + 2, inner.width() - 88 - taken, 36)
    layer.put("title", title, look(ink.draw, ink.title(_(player.faction.name), 28)))
    layer.put("subtitle", title.adjusted(0, 34, 0, 18), look(ink.draw, subtitle))
    board = look(
        paint_faction_board, player.faction, table.view.rules.structures, player.built, owner
    )
    layer.put("board", inner.adjusted(0, inner.height() - _BOARD, 9, 0), board)
    return inner.adjusted(0, _HEAD, 0, -_BOARD - 4)
