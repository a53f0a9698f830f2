"""A page for each faction, made from its board. Players' own factions get one too."""

from collections.abc import Iterator

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _, join_words
from tablekeep.core.rulebook import Entry
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction, Row
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.reference import names
from tablekeep.games.terra_mystica.reference.names import Kind
from tablekeep.games.terra_mystica.terms import Structure


def faction_entry(box: Box, faction: Faction) -> Entry:
    powers = descriptions.faction_powers(faction) or [_("None before the stronghold.")]
    stronghold = descriptions.stronghold_powers(faction) or [_("Its income alone.")]
    blocks = (
        r.Figure(r.Picture("faction-board", (faction, box.rules.structures))),
        r.Heading(_("Powers from the start")),
        r.points(powers),
        r.Heading(_("With the stronghold")),
        r.points(stronghold),
    )
    home = names.terrain_cell(faction.home)
    twins = [each for each in box.factions.values() if each.home is faction.home]
    return Entry(
        Kind.FACTION.entry(faction.id),
        "factions",
        _(faction.name),
        _("Home terrain: {terrain}.").format(terrain=words.terrain(faction.home)),
        r.Picture(Kind.FACTION, faction),
        blocks,
        faction.name,  # people who play in another language often know the English name
        (home.link, *(Kind.FACTION.entry(each.id) for each in twins if each is not faction)),
    )


def faction_figures(box: Box, faction: Faction) -> tuple[r.Block, ...]:
    return (
        r.Heading(_("At the start")),
        r.table((), _start(box, faction)),
        r.Heading(_("Prices and income")),
        r.table(
            (_("Structure"), _("Price"), _("Income that each adds")),
            (
                (names.structure_cell(kind), price(row), _income(box, kind, row))
                for kind, row in faction.structures.items()
            ),
        ),
        r.table((), _tracks(faction)),
    )


def price(row: Row) -> str:
    if row.neighbour_cost is None:
        return words.goods(row.cost)
    return _("{alone}; beside an opponent, {near}").format(
        alone=words.goods(row.cost), near=words.goods(row.neighbour_cost)
    )


def _income(box: Box, structure: Structure, row: Row) -> str:
    """Slots that give the same are named together, in the order of building."""
    count = box.rules.structures[structure].count
    slots = [row.income.between(index, index + 1) for index in range(count)]
    if len(set(slots)) == 1:
        return words.goods(slots[0])
    lines, first = [], 1
    for last, goods in enumerate(slots, 1):
        if last == count or slots[last] != goods:
            which = str(last) if first == last else f"{first}–{last}"
            lines.append(_("No. {which}: {goods}").format(which=which, goods=words.goods(goods)))
            first = last + 1
    return "\n".join(lines)


def _start(box: Box, faction: Faction) -> Iterator[tuple[object, object]]:
    start = faction.start
    levels = [f"{words.cult(cult)} {level}" for cult, level in start.cults.items() if level]
    yield _("Home terrain"), names.terrain_cell(faction.home)
    yield _("Goods"), words.goods(start.goods)
    yield _("Power in bowls I / II / III"), names.series(start.bowls)
    yield _("Cult levels"), join_words(levels) or "–"
    yield _("Dwellings"), start.dwellings
    yield _("Income without any structure"), words.goods(faction.income)
    for table in box.vp_tables.values():
        if faction.id in table.vp:
            label = _("Starting VP ({table})").format(table=_(table.name) or table.id)
            yield label, table.vp[faction.id]


def _tracks(faction: Faction) -> Iterator[tuple[r.Cell, str]]:
    ship, dig = faction.shipping, faction.digging
    if ship is not None and ship.vp:
        text = _("From level {start} to {top}. An advance costs {cost}, and they score {vp} VP.")
        yield (
            r.Cell(_("Shipping"), "shipping", names.art("icon/ship")),
            text.format(
                start=ship.start,
                top=ship.top,
                cost=words.goods(ship.cost),
                vp=names.series(ship.vp),
            ),
        )
    if dig.spade:
        text = _("A spade costs {prices}.").format(prices=" → ".join(map(words.goods, dig.spade)))
        if dig.top:
            advance = _("An advance costs {cost}, and scores {vp} VP.")
            text += " " + advance.format(cost=words.goods(dig.cost), vp=dig.vp)
        yield r.Cell(_("Digging"), "digging", names.art("icon/spade")), text


def faction_overview(box: Box) -> Iterator[r.Block]:
    for home in box.boards:
        yield r.Heading(words.capital(words.terrain(home)))
        natives = (each.id for each in box.factions.values() if each.home is home)
        yield r.Gallery(tuple(map(Kind.FACTION.entry, natives)))
