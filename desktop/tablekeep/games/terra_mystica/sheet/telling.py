"""Entries and reminders in words."""

from tablekeep.core.i18n import _, join_words, signed
from tablekeep.core.options import describe_changes
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import ScoringTile
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.rules.goods import rewards_for
from tablekeep.games.terra_mystica.sheet import counting, deeds, explaining, final
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.opening import VARIANTS
from tablekeep.games.terra_mystica.sheet.position import SHIPPING, Player, Position
from tablekeep.games.terra_mystica.state import NOBODY
from tablekeep.games.terra_mystica.terms import NOTHING, Deed, Origin, Source

SEPARATOR = " · "


def headline(position: Position, entry: e.TerraEntry) -> str:
    """What an entry says, whether or not it is possible."""
    match entry:
        case e.Setup():
            return _("Setup")
        case e.Round():
            return _("Round {number}").format(number=entry.number)
        case e.Final():
            return _("Final scoring")
        case e.Count():
            return final.line_name(position, entry.line)
        case e.End():
            return _("Final scores")  # correcting any final number reopens this entry
    player = position.players[entry.seat] if 0 <= entry.seat < len(position.players) else None
    text, fields = _sentence(position, player, entry)
    return text.format(name=player.name if player else _("Somebody"), **fields)


def _sentence(
    position: Position, player: Player | None, entry: e.PlayerEntry | e.Bid | e.Leftovers
) -> tuple[str, dict[str, object]]:
    match entry:
        case e.Bid():
            faction = position.box.factions.get(entry.faction)
            named = _(faction.name) if faction else entry.faction[:40]
            return _("{name} bid {vp} VP for the {faction}"), {"vp": entry.vp, "faction": named}
        case e.Build():
            return _("{name} built a {structure}"), {"structure": words.thing(entry.structure)}
        case e.Spades():
            text = _("{name} bought {spades}") if entry.bought else _("{name} got {spades}")
            return text, {"spades": words.spades(entry.count)}
        case e.CultSpades():
            text = _("{name} got {spades} from the cult bonus")
            return text, {"spades": words.spades(entry.count)}
        case e.Town():
            return _("{name} founded a town"), {}
        case e.Advance():
            by_ship = entry.track == SHIPPING
            return _("{name} advanced shipping") if by_ship else _("{name} advanced digging"), {}
        case e.Leap():
            leap = position.abilities(player).leap if player and player.faction else None
            flies = leap is not None and leap.kind == "carpet"
            return _("{name} flew by carpet") if flies else _("{name} tunnelled"), {}
        case e.Eruption():
            return _("{name} made a volcano"), {}
        case e.Token():
            return _("{name} bought a power token"), {}
        case e.Bridge():
            return _("{name} joined two structures by a bridge"), {}
        case e.Trade():
            text = _("{name} sold {vp} VP") if entry.vp < 0 else _("{name} bought {vp} VP")
            return text, {"vp": abs(entry.vp)}
        case e.Leech():
            return _("{name} took {power} power"), {"power": entry.power}
        case e.Pass():
            return _("{name} passed"), {}
        case e.Adjust():
            text = _("{name} lost {vp} VP") if entry.vp < 0 else _("{name} gained {vp} VP")
            return text, {"vp": abs(entry.vp)}
        case e.Recount():
            return _("{name} recounted"), {}
        case e.Leftovers():
            return _("{name}’s leftover resources"), {}


def sources(position: Position, gains: deeds.Gains) -> list[str]:
    """Such as "+2 Earth 1 favor", once for each source."""
    summed: dict[Source, int] = {}
    for vp, source in gains:
        summed[source] = summed.get(source, 0) + vp
    return [f"{signed(vp)} {_source(position, source)}" for source, vp in summed.items()]


def _source(position: Position, source: Source) -> str:
    if source.origin is Origin.ROUND:
        return _("scoring tile")
    return words.source(position.box, source)


def taken(position: Position, entry: e.PlayerEntry) -> list[str]:
    """What an entry that was accepted changed, besides the points."""
    box = position.box
    match entry:
        case e.Build(favors=tiles) if tiles:
            names = join_words([words.favor(box.favors[tile]) for tile in tiles])
            return [_("took the {things}").format(things=names)]
        case e.Pass(takes=card) if card:
            return [_("took the {things}").format(things=_(box.cards[card].name))]
        case e.Recount():
            parts = [f"{counting.count_name(key)}: {count}" for key, count in entry.counts.items()]
            if entry.favors is not None:
                held = [words.favor(box.favors[tile]) for tile in entry.favors]
                parts += held or [_("no favor tiles")]
            return [*parts, _(box.cards[entry.card].name)] if entry.card else parts
    return []


def holdings(position: Position, player: Player) -> str:
    counts = {key: player.counts[key] for key in counting.limits(position, player)}
    return SEPARATOR.join(taken(position, e.Recount(0, counts, player.favors, player.card)))


def setup_detail(position: Position) -> str:
    parts = [f"{each.name}: {_(each.faction.name)}" for each in position.players if each.faction]
    if position.lots:
        line_up = join_words([_(position.box.factions[lot.faction].name) for lot in position.lots])
        parts.append(_("Up for auction: {factions}").format(factions=line_up))
    for id_, terrain in position.setup.terrains.items() if position.setup else ():
        text = _("The {faction} start on {terrain}")
        faction = _(position.box.factions[id_].name)
        parts.append(text.format(faction=faction, terrain=words.terrain(terrain)))
    if position.final_tile:
        parts.append(_("Extra tile: {tile}").format(tile=_(position.final_tile.name)))
    return SEPARATOR.join(filter(None, [*parts, describe_changes(VARIANTS, position.options)]))


def tile_scores(tile: ScoringTile) -> str:
    return _("{vp} VP for each {deeds}").format(
        vp=tile.vp, deeds=join_words([words.thing(deed) for deed in tile.deeds])
    )


def turn_order(position: Position, order: tuple[int, ...]) -> str:
    return _("Turn order: {names}.").format(names=position.names(order))


def spade_rewards(position: Position) -> list[str]:
    """Who gets something for each spade of a cult bonus, or in its place, or nothing."""
    found = []
    for player in position.players:
        if player.faction:
            abilities = position.abilities(player)
            given = rewards_for(Deed.SPADE, abilities, None, position.round)
            if abilities.no_spades:
                found.append(_("{name} gets none.").format(name=player.name))
            if abilities.spades_become:
                text = _("For {name}, each becomes {benefit}.")
                instead = descriptions.benefit(abilities.spades_become)
                found.append(text.format(name=player.name, benefit=instead))
            if goods := sum((goods for goods, _source in given), NOTHING):
                text = _("{name} gets {goods} for each.")
                found.append(text.format(name=player.name, goods=words.goods(goods)))
    return found


def cult_bonus_reminder(position: Position) -> str:
    tile = position.tile(position.round)
    if tile is None:
        return _("Pay out the cult bonus of this round’s scoring tile.")
    parts = [descriptions.cult_bonus(tile.bonus)]
    if tile.bonus.spades:
        parts += [_("No scoring tile counts these spades."), *spade_rewards(position)]
    return " ".join(parts)


def notice(position: Position) -> str:
    if position.over:
        return explaining.verdict(position)
    if position.bidder != NOBODY:
        return _("It is {name}’s turn to bid.").format(name=position.names([position.bidder]))
    if position.final:
        return explaining.doubt(position)
    if position.all_passed:
        if position.is_last_round:
            return _("Everyone has passed. The last round has no cult bonus: on to final scoring.")
        return cult_bonus_reminder(position)
    tile = position.tile(position.round)
    return _("This round: {scores}.").format(scores=tile_scores(tile)) if tile else ""
