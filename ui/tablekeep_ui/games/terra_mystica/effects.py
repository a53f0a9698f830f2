"""What moves when something happens."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import signed
from tablekeep.games.terra_mystica import events as e
from tablekeep.games.terra_mystica.moves import PlaceBridge
from tablekeep.games.terra_mystica.terms import CULTS, NOTHING, Goods, Resource
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.cult_board import marker_key
from tablekeep_ui.games.terra_mystica.land import paint_hex
from tablekeep_ui.games.terra_mystica.map_layers import MapLayers
from tablekeep_ui.games.terra_mystica.players import score_look
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.motion import Motion
from tablekeep_ui.table.sprites import Layer, Sprite, look


@theme.on_dark()
def _paint_remark(painter: QPainter, box: QRectF, line: ink.Line) -> None:
    ink.plate(painter, box, "#f012151b", box.height() / 2, theme.ACCENT)
    ink.draw(painter, ink.inset(box, 8, 0), line, ink.CENTRE)


def animate(
    motion: Motion, land: MapLayers, panels: Layer, table: Table, events: Sequence[e.Event]
) -> None:
    """Pieces travel from their owner's panel, terrain melts, markers climb and scores count up."""
    view = table.view
    homes = {
        seat: panel.box
        for seat in view.order
        if (panel := panels.get(("player", seat))) is not None
    }
    gained: dict[int, Goods] = defaultdict(lambda: NOTHING)
    change: dict[int, int] = defaultdict(int)
    tokens: dict[int, int] = defaultdict(int)
    flying: dict[object, int] = {}
    for event in events:
        match event:
            case e.Built():
                flying[event.cell] = event.seat
            case e.Played(move=PlaceBridge(site=site)):
                flying[site] = event.seat
            case e.Transformed() if ground := land.ground.get(event.cell):
                before = look(paint_hex, event.before, view.board.names[event.cell])
                motion.melt(ground, before)
            case e.Gained():
                gained[event.seat] += event.goods
                change[event.seat] += event.goods.vp
            case e.TokensChanged():
                tokens[event.seat] += event.change
            case e.Paid():
                change[event.seat] -= event.goods.vp
    for key, seat in flying.items():
        if piece := land.pieces.get(key):
            motion.fly(piece, homes[seat].center())
    for player in view.players:
        seat = player.seat
        for key in [(part, seat) for part in ("player", "head", "score", "purse")] + [
            marker_key(cult, seat) for cult in CULTS
        ]:
            if sprite := panels.get(key):
                motion.glide(sprite)
        for cult in CULTS:
            if (marker := panels.get(marker_key(cult, seat))) and _has_climbed(marker):
                motion.frame(marker)
        if change[seat] and (score := panels.get(("score", seat))):
            motion.count(score, player.vp - change[seat], player.vp, score_look)
        if (gained[seat] or tokens[seat]) and not view.over:
            _remark(motion, homes[seat], gained[seat], tokens[seat])


def _has_climbed(marker: Sprite) -> bool:
    """Markers also shuffle a little on their level, to make room for another."""
    return marker.came_from is not None and abs(marker.came_from.y() - marker.box.y()) > 10


def _remark(motion: Motion, panel: QRectF, goods: Goods, tokens: int) -> None:
    line = ink.join(
        symbols.amount(kind, f"+{count}", 13, theme.ACCENT if kind is Resource.VP else theme.TEXT)
        for kind, count in goods.items()
    )
    if tokens:
        picture = symbols.icon("token-gained" if tokens > 0 else "token-removed")
        line = ink.join([line, symbols.counted(picture, signed(tokens))])
    corner = QPointF(panel.right() + 4, panel.top() + 26)
    motion.remark(
        QRectF(corner.x(), corner.y(), ink.width(line) + 20, 26), look(_paint_remark, line)
    )
