"""Names and amounts, as a player reads them."""

from tablekeep.core.i18n import N_, _, join_words, ngettext
from tablekeep.games.terra_mystica.benefits import Sacrifice
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import FavorTile, TownTile
from tablekeep.games.terra_mystica.terms import Cult, Goods, Origin, Resource, Source, Terrain

_TERRAINS = {
    Terrain.PLAINS: N_("plains"),
    Terrain.SWAMP: N_("swamp"),
    Terrain.LAKES: N_("lakes"),
    Terrain.FOREST: N_("forest"),
    Terrain.MOUNTAINS: N_("mountains"),
    Terrain.WASTELAND: N_("wasteland"),
    Terrain.DESERT: N_("desert"),
    Terrain.RIVER: N_("river"),
    Terrain.ICE: N_("ice"),
    Terrain.VOLCANO: N_("volcano"),
    Terrain.VARIABLE: N_("variable terrain"),
}
_CULTS = {
    Cult.FIRE: N_("Fire"),
    Cult.WATER: N_("Water"),
    Cult.EARTH: N_("Earth"),
    Cult.AIR: N_("Air"),
}
_THINGS = {
    "dwelling": N_("dwelling"),
    "trading-house": N_("trading house"),
    "temple": N_("temple"),
    "stronghold": N_("stronghold"),
    "sanctuary": N_("sanctuary"),
    "spade": N_("spade"),
    "town": N_("town"),
    "shipping": N_("shipping level"),
    "joining-bridge": N_("bridge between two of your structures"),
    "tunnel": N_("tunnel"),
    "carpet": N_("carpet flight"),
}
_ORIGINS = {
    Origin.START: N_("Starting points"),
    Origin.ROUND: N_("Scoring tiles"),
    Origin.FAVOR: N_("Favor tiles"),
    Origin.CARD: N_("Bonus cards"),
    Origin.TOWN: N_("Town tiles"),
    Origin.SHIPPING: N_("Shipping"),
    Origin.DIGGING: N_("Digging"),
    Origin.FACTION: N_("Faction powers"),
    Origin.LEECH: N_("Power from neighbours"),
    Origin.CONVERSION: N_("Conversions"),
    Origin.ACTION: N_("Action"),
    Origin.INCOME: N_("Income"),
    Origin.CULT_TRACK: N_("Cult track"),
    Origin.CULT_BONUS: N_("Cult bonus"),
    Origin.BY_HAND: N_("Entered by hand"),
    Origin.FINAL_TILE: N_("Extra final scoring"),
    Origin.FINAL_CULT: N_("Cults"),
    Origin.NETWORK: N_("Largest network"),
    Origin.RESOURCES: N_("Leftover resources"),
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def terrain(kind: Terrain) -> str:
    return _(_TERRAINS[kind])


def cult(track: Cult) -> str:
    return _(_CULTS[track])


def thing(name: str) -> str:
    """A structure, a deed, or something else that powers count."""
    return _(_THINGS[name])


def origin(kind: Origin) -> str:
    return _(_ORIGINS[kind])


def amount(resource: Resource, count: int) -> str:
    match resource:
        case Resource.WORKERS:
            text = ngettext("{n} worker", "{n} workers", count)
        case Resource.COINS:
            text = ngettext("{n} coin", "{n} coins", count)
        case Resource.PRIESTS:
            text = ngettext("{n} priest", "{n} priests", count)
        case Resource.POWER:
            text = _("{n} power")
        case Resource.VP:
            text = _("{n} VP")
    return text.format(n=count)


def goods(some: Goods) -> str:
    return join_words([amount(*item) for item in some.items()]) or _("nothing")


def spades(count: int) -> str:
    return ngettext("{n} spade", "{n} spades", count).format(n=count)


def steps(count: int) -> str:
    return ngettext("{n} cult step", "{n} cult steps", count).format(n=count)


def tokens(count: int) -> str:
    return ngettext("{n} power token", "{n} power tokens", count).format(n=count)


def levels(count: int) -> str:
    return ngettext("{n} cult level", "{n} cult levels", count).format(n=count)


def sacrifice(price: Sacrifice) -> str:
    parts = [tokens(price.tokens)] if price.tokens else []
    return join_words([*parts, levels(price.levels)] if price.levels else parts) or _("nothing")


def favor(tile: FavorTile) -> str:
    return _("{cult} {steps} favor").format(cult=cult(tile.cult), steps=tile.steps)


def town(tile: TownTile) -> str:
    return _("{vp} VP town tile").format(vp=tile.goods.vp)


def score_labels(box: Box) -> list[str]:
    """Every label that a score line can have, at the table or on a sheet."""
    finals = [Source(Origin.FINAL_CULT, each) for each in _CULTS]
    finals += [Source(Origin.FINAL_TILE, each) for each in box.final_tiles]
    named = [source(box, each) for each in finals]
    return [*map(origin, _ORIGINS), *named, _("Points before final scoring")]


def source(box: Box, of: Source) -> str:
    match of.origin:
        case Origin.ROUND:
            return _("round {number}").format(number=of.id)
        case Origin.FAVOR:
            return favor(box.favors[of.id])
        case Origin.CARD:
            return _(box.cards[of.id].name)
        case Origin.TOWN:
            return _("town tile")
        case Origin.FACTION:
            return _(box.factions[of.id].name)
        case Origin.FINAL_TILE:
            return _(box.final_tiles[of.id].name)
        case Origin.FINAL_CULT:
            return _("{cult} cult").format(cult=cult(Cult(of.id)))
    return origin(of.origin)
