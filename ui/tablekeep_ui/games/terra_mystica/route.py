"""The keyboard's way round the Terra Mystica table."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.choices import Light
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.dock import Dock
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.table.route import Route
from tablekeep_ui.table.sprites import Sprite

# What must be answered comes before what may be done. The other spots are the prompt's buttons.
_ORDER = (
    *(Spot.FACTION, Spot.TERRAIN, Spot.FAVOR, Spot.TOWN, Spot.BRIDGE, Spot.HEX),
    *(Spot.ACTION, Spot.CULT, Spot.SHIPPING, Spot.DIGGING, Spot.CARD),
)


class TerraRoute(Route):
    listed = (
        ("M A U", N_("Go through the map, the actions or the cults")),
        ("F O", N_("Go through the faction board and tiles, or the players")),
        ("C P T", N_("Convert, pass, or remove tokens")),
        ("Y D", N_("Accept or decline an offer")),
        ("E", N_("End turn")),
    )

    def __init__(self, table: Callable[[], Table], dock: Dock) -> None:
        self._table, self._dock = table, dock

    def _lit(self) -> list[Target]:
        lit = self._table().lit
        return sorted(
            (target for target in lit if target.spot in _ORDER),
            key=lambda t: (_ORDER.index(t.spot), lit[t] is Light.FAINT, t.number),
        )

    def due(self) -> Sequence[Hashable]:
        """With the way to whatever is lit on another page of the strip under the map."""
        lit = self._lit()
        return [*lit, *self._dock.ways_to(lit), *([("button", _("More factions"))] if lit else [])]

    def numbered(self) -> Sequence[Hashable]:
        """The first kind of thing to pick, if its numbers would be of use."""
        lit = self._lit()
        first = [target for target in lit if target.spot is lit[0].spot]
        return first if first and first[0].spot is not Spot.FACTION else ()

    def landing(self) -> Sequence[Hashable]:
        table = self._table()
        replies = prompts.replies(table.view) if table.choices else []
        return [("button", reply.label) for reply in replies if reply.primary]

    def outline(self, sprite: Sprite) -> QPainterPath | None:
        subject, box = sprite.touch.subject if sprite.touch else None, sprite.rect()
        if not isinstance(subject, Target) or subject.spot not in (Spot.HEX, Spot.BRIDGE):
            return None
        path = QPainterPath()
        if subject.spot is Spot.HEX:
            path.addPolygon(symbols.polygon(box.center(), box.height() / 2 + 4, 6))
            path.closeSubpath()
        else:
            path.addEllipse(box)
        return path

    def cap_spot(self, sprite: Sprite) -> QPointF:
        """A hex's corner is its neighbours' too, so the key goes well inside."""
        if self.outline(sprite) is None:
            return super().cap_spot(sprite)
        return QPointF(sprite.box.width() * 0.28, sprite.box.height() * 0.25)
