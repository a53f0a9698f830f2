"""Small made-up corners of a map, which show a rule at work."""

import re
from typing import NamedTuple

from tablekeep.games.terra_mystica.board import LETTERS
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.terms import Structure, Terrain

Place = tuple[int, int]  # x in half hexes, and the row

_PIECES = dict(zip("dhtsa", Structure, strict=True))
# A map's letter, then perhaps a piece, a star to ring the hex, and the shipping that it takes.
_HEX = re.compile(r"(?P<terrain>.)(?P<piece>[dhtsa]?)(?P<ring>\*?)(?P<shipping>\d?)")


class Hex(NamedTuple):
    place: Place
    terrain: Terrain
    structure: Structure | None = None
    owner: Faction | None = None
    ringed: bool = False
    shipping: int = 0  # the level that it takes to get there
    power: int = 0  # shown only where the sketch is about power values


class Sketch(NamedTuple):
    hexes: tuple[Hex, ...]
    bridge: tuple[Place, Place] | None = None

    @property
    def ringed(self) -> list[Hex]:
        return [each for each in self.hexes if each.ringed]


def _hexes(box: Box, *rows: str, valued: bool = False) -> tuple[Hex, ...]:
    """Every other row sits half a hex to the right."""
    hexes = []
    for y, row in enumerate(rows):
        for column, cell in enumerate(_HEX.finditer(row.replace(" ", ""))):
            terrain, piece = LETTERS[cell["terrain"]], _PIECES.get(cell["piece"])
            owner = next((f for f in box.factions.values() if piece and f.home is terrain), None)
            ringed, shipping = bool(cell["ring"]), int(cell["shipping"] or 0)
            power = box.rules.structures[piece].power if piece and valued and ringed else 0
            hexes.append(
                Hex((2 * column + y % 2, y), terrain, piece, owner, ringed, shipping, power)
            )
    return tuple(hexes)


def sketches(box: Box) -> dict[str, Sketch]:
    return {
        "reach": Sketch(_hexes(box, "W M* ~ D1 S", "P* Fd ~ L1", "D S* W* ~ M2")),
        "bridge": Sketch(_hexes(box, "P Fd M W", "~ ~ ~", "S Fh D L"), ((2, 0), (2, 2))),
        "leech": Sketch(_hexes(box, "P Dh* Dd* Dt", "M Fd S", valued=True)),
        "town": Sketch(_hexes(box, "M Fh* Fh* W", "Fd* Ft* S", valued=True)),
        "no-town": Sketch(_hexes(box, "Fd* Fh* ~ Fd D", "Ft* Fd* ~ M", valued=True)),
        "tunnel": Sketch(_hexes(box, "P S D* W", "Md ~ L*")),
        "carpet": Sketch(_hexes(box, "P S M* W", "Dd ~ L*")),
        "river-town": Sketch(_hexes(box, "Ld* Lh* ~ D M", "P ~ Lt* Lh*", valued=True)),
    }
