"""Each component's entry by id, and its picture, for the entries and for the table alike."""

from enum import StrEnum

from tablekeep.core.i18n import _
from tablekeep.core.rulebook import ART, Cell, Picture
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.terms import Structure, Terrain


class Kind(StrEnum):
    ACTION = "action"
    CARD = "card"
    CULT = "cult"
    FACTION = "faction"
    FAVOR = "favor"
    FINAL = "final"
    MAP = "map"
    SCORING = "scoring"
    STRUCTURE = "structure"
    TERRAIN = "terrain"
    TOWN = "town"

    def entry(self, component: str) -> str:
        return f"{self}-{component}"


def art(name: str) -> Picture:
    return Picture(ART, f"terra_mystica/{name}")


def faction_cell(faction: Faction) -> Cell:
    return Cell(_(faction.name), Kind.FACTION.entry(faction.id), Picture(Kind.FACTION, faction))


def structure_cell(structure: Structure) -> Cell:
    name = words.capital(words.thing(structure))
    return Cell(name, Kind.STRUCTURE.entry(structure), Picture(Kind.STRUCTURE, structure))


def terrain_cell(terrain: Terrain) -> Cell:
    name = words.capital(words.terrain(terrain))
    if terrain is Terrain.VARIABLE:  # a faction board, which no hex ever shows
        return Cell(name, "expansion", art("folk/variable"))
    return Cell(name, Kind.TERRAIN.entry(terrain), Picture(Kind.TERRAIN, terrain))


def series(figures: tuple[int, ...]) -> str:
    return "\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}".join(map(str, figures))
