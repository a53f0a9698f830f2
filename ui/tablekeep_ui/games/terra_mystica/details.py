"""The sheet that lies over the map: all about one player, or about a faction to choose."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.guide import descriptions, terrains
from tablekeep.games.terra_mystica.rules import (
    eruptions,
    holdings,
    homelands,
    opening,
    questions,
    scoring,
    towns,
    wheel,
)
from tablekeep.games.terra_mystica.state import Player
from tablekeep.games.terra_mystica.terms import STRONGHOLD, WHEEL, Goods
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.explain import SOFT
from tablekeep_ui.games.terra_mystica.faction_board import paint_faction_board
from tablekeep_ui.games.terra_mystica.supply import put_held_tiles
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tracks import track_lines
from tablekeep_ui.table import ink
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.cards import warning
from tablekeep_ui.table.magnified import Magnified
from tablekeep_ui.table.sprites import SOLID, Layer, Look, look

_Section = tuple[str, Sequence[ink.Line]]
_USUAL = QSizeF(910, 440)  # the room that its text wants
_HEAD, _BOARD = 66, 104
_SHEET = theme.role("#1d222b", "#fdf9f0")
_WORDY = 1.2  # powers that overflow their column by this much take room from the tiles


def _height(sections: Sequence[_Section], room: float) -> float:
    return sum(26 + ink.paragraphs_height(lines, room) for _heading, lines in sections)


def _paint_sections(painter: QPainter, box: QRectF, sections: Sequence[_Section]) -> None:
    """A wordy faction's text is set smaller, so that it stays in its box."""
    scales = (1, 0.94, 0.88, 0.82, 0.76)
    scale = next(
        (s for s in scales if _height(sections, box.width() / s) * s <= box.height() + 7), 0.7
    )
    painter.scale(scale, scale)
    y, room = 0.0, box.width() / scale
    for heading, lines in sections:
        ink.draw(painter, QRectF(0, y, room, 18), ink.text(heading, 11, theme.ACCENT, True))
        y += 19
        y += ink.draw_paragraphs(painter, QRectF(0, y, room, 0), lines) + 7


def _paint_points(painter: QPainter, box: QRectF, points: Sequence[tuple[str, int]]) -> None:
    ink.draw(
        painter,
        QRectF(0, 0, box.width(), 18),
        ink.text(_("Points by source"), 11, theme.ACCENT, True),
    )
    tall = min(19.0, (box.height() - 19) / len(points))
    for index, (label, vp) in enumerate(points):
        row = QRectF(0, 19 + index * tall, box.width(), tall)
        ink.draw(painter, row.adjusted(0, 0, -28, 0), ink.text(label, 12, SOFT))
        ink.draw(painter, row, ink.text(vp, 12, bold=True), ink.RIGHT)


def _prose(lines: Sequence[str], size: int = 12) -> list[ink.Line]:
    return [ink.text(line, size, SOFT) for line in lines]


def _powers(faction: Faction, stronghold_built: bool, size: int = 12) -> list[_Section]:
    stronghold = _("With the stronghold (built)") if stronghold_built else _("With the stronghold")
    powers = descriptions.faction_powers(faction)
    sections = ((_("Powers"), powers), (stronghold, descriptions.stronghold_powers(faction)))
    return [(heading, _prose(lines, size)) for heading, lines in sections if lines]


def _wheel(table: Table, player: Player) -> list[_Section]:
    """Each terrain, with what it takes before the player can build there."""
    view, abilities = table.view, player.abilities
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
    line = [symbols.terrain(each, 22) + ink.text(n, 12, bold=True) for each, n in costs.items()]
    return [(heading, [ink.join(line, 4)])]


def _tracks(player: Player) -> _Section:
    return (
        _("Shipping and digging") if player.abilities.keeps_spades else _("Shipping and land"),
        [ink.join([head, step], 10) for _spot, head, step in track_lines(player)],
    )


def _magnified(layer: Layer, box: QRectF) -> tuple[Layer, QRectF]:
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


def _put_frame(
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
    inner = ink.inset(box, 16, 10)
    layer.put("emblem", QRectF(inner.left(), inner.top(), 56, 56), emblem)
    taken = put_row(layer, QRectF(inner.left(), inner.top() + 8, inner.width(), 34), buttons)
    title = QRectF(inner.left() + 68, inner.top(), inner.width() - 80 - taken, 36)
    layer.put("title", title, look(ink.draw, ink.title(_(player.faction.name), 26)))
    layer.put("subtitle", title.adjusted(0, 34, 0, 18), look(ink.draw, subtitle))
    owner = symbols.owner_of(player.seat, player.faction)
    board = look(
        paint_faction_board, player.faction, table.view.rules.structures, player.built, owner
    )
    layer.put("board", inner.adjusted(0, inner.height() - _BOARD, 9, 0), board)
    return inner.adjusted(0, _HEAD, 0, -_BOARD - 4)


def put_faction_sheet(
    layer: Layer,
    box: QRectF,
    table: Table,
    faction: Faction,
    buttons: Sequence[Button],
    refusal: str,
) -> None:
    layer, box = _magnified(layer, box)
    home = terrains.home_text(faction)
    player = opening.new_player(table.view, table.decider or 0, faction)
    for lot in table.view.lots:
        if lot.faction == faction.id and lot.terrain is not None:
            homelands.start_on(player, lot.terrain)
            home = _("Starts on {terrain}").format(terrain=words.terrain(lot.terrain))
    subtitle = warning(refusal) if refusal else ink.text(home, 13, theme.DIM)
    emblem = look(symbols.paint_emblem, faction)
    area = _put_frame(layer, box, table, player, subtitle, emblem, buttons)
    left, right = ink.columns(area, 2, 28)
    layer.put("powers", left, look(_paint_sections, _powers(faction, False, 15)))
    cults = [symbols.counted(symbols.cult_icon(c, 17), n) for c, n in player.cults.items() if n]
    bowls = "/".join(map(str, faction.start.bowls))
    start = [
        symbols.goods(
            faction.start.goods + Goods(vp=0 if table.view.setting.auction else player.vp)
        ),
        symbols.counted(symbols.icon("power"), bowls),
        *cults,
    ]
    base = symbols.goods(faction.income) or ink.text(_("none"), 12, SOFT)
    sections = [
        (_("Starts with"), [ink.join(start)]),
        (_("Base income"), [base]),
        _tracks(player),
        *(_wheel(table, player) if player.abilities.keeps_spades else ()),
    ]
    layer.put("start", right, look(_paint_sections, sections))


def put_player_sheet(
    layer: Layer, box: QRectF, table: Table, player: Player, close: Callable[[], None]
) -> None:
    layer, box = _magnified(layer, box)
    view, seat = table.view, player.seat
    emblem = look(symbols.paint_emblem, player.faction, table.owner(seat))
    about = (table.seats[seat].name, terrains.standing_text(player))
    area = _put_frame(
        layer,
        box,
        table,
        player,
        ink.text(" · ".join(filter(None, about)), 13, theme.DIM),
        emblem,
        [Button(_("Close"), close)],
    )
    points = area.adjusted(area.width() - 178, 0, 0, 0)
    left, middle = ink.columns(area.adjusted(0, 0, -200, -72), 2, 22)
    powers = _powers(player.faction, player.built[STRONGHOLD] > 0) + _wheel(table, player)
    rack = QRectF(left.left() - 3, area.bottom() - 72, area.width() - 190, 72)
    if _height(powers, left.width()) > left.height() * _WORDY:
        left.setBottom(area.bottom())
        rack.setLeft(middle.left() - 3)
    layer.put("powers", left, look(_paint_sections, powers))
    layer.put("standing", middle, look(_paint_sections, _standing(table, player)))
    lines = scoring.lines_in_play(view) + (scoring.final_lines(view) if view.over else [])
    sources = [(line.label, line.points[seat]) for line in lines if line.points[seat]]
    layer.put("points", points, look(_paint_points, [*sources, (_("Total"), player.vp)]))
    put_held_tiles(layer, rack, table, player)


def _standing(table: Table, player: Player) -> list[_Section]:
    view = table.view
    loose = [group for group in towns.groups(view, player) if not group & player.town_cells]
    nearest = sorted((towns.progress(view, player, g) for g in loose), key=lambda p: -p.power)
    progress = [
        _("{hex}: value {power}/{power_needed}, {count}/{needed} structures").format(
            hex=view.board.names[cells_of(each.cells)[0]],
            power=each.power,
            power_needed=each.power_needed,
            count=each.structures,
            needed=each.structures_needed,
        )
        for each in nearest
        if each.structures > 1 or each is nearest[0]
    ]
    bridges = view.rules.bridges - len(player.bridges)
    spare = [
        symbols.counted(symbols.icon("key"), player.keys, 12),
        symbols.counted(symbols.icon("bridge"), bridges, 12),
    ]
    income = symbols.goods(holdings.income(player), 12) if view.round < view.rules.rounds else ()
    stock = [ink.text(_("Next income"), 11, theme.DIM), income] if income else []
    stock += [ink.text(_("Spare"), 11, theme.DIM), *spare]
    bowls = _("Power bowls {one} › {two} › {three}: only the last can be spent.").format(
        one=player.bowl1, two=player.bowl2, three=player.bowl3
    )
    sections: list[_Section] = [
        (_("Resources"), [ink.join(stock, 6), *_prose([bowls], 11)]),
        _tracks(player),
    ]
    return sections + ([(_("Towards a town"), _prose(progress))] if progress else [])
