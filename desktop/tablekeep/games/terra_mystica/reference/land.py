"""Entries for the structures, the terrains, the cult tracks and the maps."""

from collections import Counter
from collections.abc import Iterator

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _, join_words
from tablekeep.core.rulebook import Entry
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import Map, board_of
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Row
from tablekeep.games.terra_mystica.reference import names
from tablekeep.games.terra_mystica.reference.factions import price
from tablekeep.games.terra_mystica.reference.names import Kind
from tablekeep.games.terra_mystica.rules import wheel
from tablekeep.games.terra_mystica.terms import CULTS, WHEEL, Cult, Structure, Terrain


def board_entries(box: Box) -> Iterator[Entry]:
    yield from (_structure(box, each) for each in Structure)
    yield from (_terrain(box, each) for each in Terrain if each is not Terrain.VARIABLE)
    yield from (_cult(box, each) for each in CULTS)
    yield from map(_map, box.maps.values())


def usual_row(box: Box, structure: Structure) -> Row:
    """A row at the price that most factions pay."""
    rows = [faction.structures[structure] for faction in box.factions.values()]
    prices = Counter(map(price, rows))
    return max(rows, key=lambda row: prices[price(row)])


def _structure(box: Box, structure: Structure) -> Entry:
    piece, usual = box.rules.structures[structure], price(usual_row(box, structure))
    facts: list[tuple[object, object]] = [
        (_("Usual price"), usual),
        (_("Power value"), piece.power),
        (_("Pieces of each faction"), piece.count),
    ]
    if piece.replaces:
        facts.append((_("Upgraded from"), names.structure_cell(piece.replaces)))
    for higher, other in box.rules.structures.items():
        if other.replaces is structure:
            facts.append((_("Upgrades to"), names.structure_cell(higher)))
    others = [
        (names.faction_cell(faction), own)
        for faction in box.factions.values()
        if (own := price(faction.structures[structure])) != usual
    ]
    blocks: list[r.Block] = [r.table((), facts)]
    blocks += [r.Heading(_("Who pays another price")), r.table((), others)] if others else []
    cell = names.structure_cell(structure)
    rules = ("upgrading" if piece.replaces else "building", "income")
    return Entry(cell.link, "structures", cell.text, "", cell.picture, tuple(blocks), see=rules)


def _terrain(box: Box, terrain: Terrain) -> Entry:
    cell = names.terrain_cell(terrain)
    natives = [each for each in box.factions.values() if each.home is terrain]
    blocks: list[r.Block] = []
    lead = ""
    if natives:
        lead = _("The home terrain of: {factions}.")
        lead = lead.format(factions=join_words([_(each.name) for each in natives]))
        blocks.append(r.Gallery(tuple(Kind.FACTION.entry(each.id) for each in natives)))
    if terrain in WHEEL:
        caption = _("The spades between each terrain and this one, by the short way.")
        blocks.append(r.Figure(r.Picture("wheel", distances(terrain)), r.plain(caption)))
    return Entry(cell.link, "terrains", cell.text, lead, cell.picture, tuple(blocks), "", _DIGGING)


_DIGGING = ("building", "reach")


def distances(home: Terrain) -> tuple[int, ...]:
    """From each terrain of the wheel, in its order."""
    return tuple(wheel.short_way(terrain, home) for terrain in WHEEL)


def _cult(box: Box, cult: Cult) -> Entry:
    favors = [Kind.FAVOR.entry(each.id) for each in box.favors.values() if each.cult is cult]
    tiles = [Kind.SCORING.entry(t.id) for t in box.scoring_tiles.values() if t.bonus.cult is cult]
    blocks = (
        r.Figure(r.Picture("track", (cult, box.rules.cults))),
        r.Heading(_("Favor tiles that climb it")),
        r.Gallery(tuple(favors)),
        r.Heading(_("Scoring tiles that reward it")),
        r.Gallery(tuple(tiles)),
    )
    lead = _("At the end, those highest on this track score {awards} VP.")
    return Entry(
        Kind.CULT.entry(cult),
        "cult-tracks",
        _("{cult} cult").format(cult=words.cult(cult)),
        lead.format(awards=names.series(box.rules.final.cult)),
        names.art(f"cult/{cult}"),
        blocks,
        see=("cults", "why-cult-stops", "final-scoring"),
    )


def _map(printed: Map) -> Entry:
    board = board_of(printed)
    caption = _("Land hexes: {land}. River hexes: {river}. Bridge sites: {sites}.").format(
        land=board.land.bit_count(), river=board.river.bit_count(), sites=len(board.sites)
    )
    picture = r.Picture(Kind.MAP, board)
    return Entry(
        Kind.MAP.entry(printed.id),
        "maps",
        _(printed.name),
        _(printed.about) if printed.about else "",
        picture,
        (r.Figure(picture, r.plain(caption)),),
        see=("reach", "bridges"),
    )
