"""Terra Mystica in the rules reference: its pictures, and the entry for each thing on the table."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.rulebook import Picture
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.reference.names import Kind
from tablekeep.games.terra_mystica.state import Town
from tablekeep.games.terra_mystica.terms import Structure, Terrain
from tablekeep_ui.games.terra_mystica import reference_diagrams as diagrams
from tablekeep_ui.games.terra_mystica import reference_maps as maps
from tablekeep_ui.games.terra_mystica import symbols, tiles
from tablekeep_ui.games.terra_mystica.dock import Tab
from tablekeep_ui.games.terra_mystica.faction_board import paint_faction_board
from tablekeep_ui.games.terra_mystica.final_tile import paint_final_tile
from tablekeep_ui.games.terra_mystica.supply import Held
from tablekeep_ui.reference.drawings import Drawing
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import Sprite, look


def drawing(picture: Picture) -> Drawing:
    subject = picture.subject
    match picture.kind:
        case Kind.CARD:
            return Drawing(84, 92, look(tiles.paint_card, subject, 0, False))
        case Kind.FAVOR:
            return Drawing(84, 84, look(tiles.paint_favor, subject, None, False))
        case Kind.TOWN:
            return Drawing(88, 88, look(tiles.paint_town, subject, None, False))
        case Kind.SCORING:
            return Drawing(104, 66, look(diagrams.paint_scoring_tile, subject))
        case Kind.ACTION:
            return Drawing(68, 78, look(tiles.paint_action, subject, False, False, False))
        case Kind.FINAL:
            return Drawing(80, 80, look(paint_final_tile, subject))
        case Kind.FACTION:
            return Drawing(80, 80, look(symbols.paint_emblem, subject))
        case Kind.STRUCTURE:
            return Drawing(60, 60, look(_paint_structure, subject))
        case Kind.TERRAIN:
            return Drawing(70, 80, look(maps.paint_hex, subject))
        case Kind.MAP:
            return maps.whole_map(subject, ())
        case "layout":
            return maps.first_game(*subject)
        case "sketch":
            return maps.sketch(subject)
        case "faction-board":
            faction, pieces = subject
            owner = symbols.owner_of(0, faction)
            return Drawing(740, 108, look(paint_faction_board, faction, pieces, {}, owner))
    return diagrams.DIAGRAMS[picture.kind](subject)


def _paint_structure(painter: QPainter, box: QRectF, structure: Structure) -> None:
    ink.draw(painter, box, symbols.thing(structure, round(box.width()) - 3), ink.CENTRE)


_KINDS = {
    Spot.CULT: Kind.CULT,
    Spot.CARD: Kind.CARD,
    Spot.FAVOR: Kind.FAVOR,
    Spot.TOWN: Kind.TOWN,
    Spot.FACTION: Kind.FACTION,
    Spot.TERRAIN: Kind.TERRAIN,
    Spot.FINAL_TILE: Kind.FINAL,
}
# What stands for a rule rather than for a component: by its spot, its key or its key's first word.
_RULES: dict[object, str] = {
    Spot.BRIDGE: "bridges",
    Spot.SHIPPING: "shipping",
    Spot.DIGGING: "digging",
    Spot.CONVERT: "conversions",
    Spot.TOKENS: "power",
    Spot.PASS: "passing",
    Tab.FAVORS: "favor-tiles",
    Tab.TOWNS: "town-tiles",
    "cults": "cults",
    "levels": "cults",
    "actions": "power-actions",
    "no actions": "special-actions",
    "cards": "bonus-cards",
    "progress": "why-no-town",
    "water": Kind.TERRAIN.entry(Terrain.RIVER),
}


def entry_of(view: View, sprite: Sprite) -> str:
    key, subject = sprite.key, sprite.touch.subject if sprite.touch else None
    if isinstance(subject, Held):
        subject = subject.target
    if isinstance(subject, Target):
        return _of_target(view, subject)
    if isinstance(key, Town):
        return Kind.TOWN.entry(key.tile)
    if key in view.board.sites:
        return "bridges"
    if key in ("board", "sheet"):
        return next((Kind.FACTION.entry(each.id) for each in _factions_beside(sprite)), "")
    return _RULES.get(key[0] if type(key) is tuple else key, "")


def _factions_beside(sprite: Sprite) -> Iterator[Faction]:
    """Whose faction board lies on the same layer, as it does on a player's sheet."""
    layer = sprite.parentItem()
    for other in layer.childItems() if layer else ():
        if isinstance(other, Sprite) and other.key == "board":
            yield from (each for each in other.look.args if isinstance(each, Faction))


def _of_target(view: View, target: Target) -> str:
    match target.spot:
        case Spot.HEX if target.number in view.structures:
            return Kind.STRUCTURE.entry(view.structures[target.number])
        case Spot.HEX:
            return Kind.TERRAIN.entry(view.terrain[target.number])
        case Spot.ROUND:
            return Kind.SCORING.entry(view.setting.scoring_tiles[target.number - 1].id)
        case Spot.PURSE:
            return Kind.FACTION.entry(view.players[target.number].faction.id)
        case Spot.ACTION:
            return _of_action(view, target.id)
    return _KINDS[target.spot].entry(target.id) if target.spot in _KINDS else _RULES[target.spot]


def _of_action(view: View, action: str) -> str:
    """A special action is explained where it is printed."""
    box = view.box
    printed = ((Kind.ACTION, box.power_actions), (Kind.CARD, box.cards), (Kind.FAVOR, box.favors))
    for kind, ids in printed:
        if action in ids:
            return kind.entry(action)
    owners = (each.faction.id for each in view.players if action in each.abilities.actions)
    return next(map(Kind.FACTION.entry, owners), "special-actions")
