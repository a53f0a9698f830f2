"""Powers and tiles in plain words, made from their figures so that the two cannot disagree."""

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import powers as p
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Action, Benefit
from tablekeep.games.terra_mystica.components import (
    CultBonus,
    Faction,
    FavorTile,
    FinalTile,
    ScoringTile,
    TownTile,
)
from tablekeep.games.terra_mystica.terms import PERMANENT, TRADING_HOUSE, WHEEL, Deed, Goods


def benefit(given: Benefit) -> str:
    parts = [words.goods(given.goods)] if given.goods else []
    if spades := given.spades:
        if spades.may_split:
            text = _("{spades} for one or more hexes, then one paid dwelling if you wish")
        else:
            text = _("{spades} for one hex, then a paid dwelling there if you wish")
        parts.append(text.format(spades=words.spades(spades.count)))
    if given.bridges:
        parts.append(
            ngettext(
                "a bridge, which makes two hexes across a river neighbours",
                "{n} bridges",
                given.bridges,
            ).format(n=given.bridges)
        )
    if given.cult_steps:
        parts.append(_("{steps} on one track").format(steps=words.steps(given.cult_steps)))
    if given.favors:
        parts.append(
            ngettext("a favor tile", "{n} favor tiles", given.favors).format(n=given.favors)
        )
    if given.shipping:
        parts.append(_("a free shipping advance, with its points"))
    if given.actions:
        parts.append(_("{n} actions in a row").format(n=given.actions))
    if given.ride:
        parts.append(_("a free dwelling on any empty hex of your home terrain, in reach or not"))
    if given.free_upgrade:
        parts.append(_("a free upgrade from dwelling to trading house"))
    if given.sandstorm:
        parts.append(
            _("a hex that shares an edge with your structures becomes your home terrain, for free")
        )
    if tokens := given.tokens:
        if tokens.per_player:
            text = _("{tokens} for each player, new in bowl {bowl}")
        else:
            text = _("{tokens}, new in bowl {bowl}")
        parts.append(text.format(tokens=words.tokens(tokens.count), bowl="I" * tokens.bowl))
    if given.shift:
        parts.append(_("a new home terrain, which no opponent is at home on"))
    if trade := given.exchange:
        parts.append(
            _("turn {paid} into {got}, up to {times} times").format(
                paid=words.amount(trade.rate.give, trade.rate.pay),
                got=words.amount(trade.rate.take, trade.rate.get),
                times=trade.limit,
            )
        )
    return join_words(parts)


def action(given: Action) -> str:
    if given.repeatable:
        text = _("“{name}” action, as often as you like: pay {cost} for {benefit}.")
    elif given.cost or given.sacrifice:
        text = _("{name} action, once a round: pay {cost} for {benefit}.")
    else:
        text = _("{name} action, once a round: {benefit}.")
    prices = [words.goods(given.cost)] if given.cost or not given.sacrifice else []
    prices += [words.sacrifice(given.sacrifice)] if given.sacrifice else []
    return text.format(name=_(given.name), cost=join_words(prices), benefit=benefit(given.benefit))


def _each(goods: Goods, deed: str) -> str:
    if deed == Deed.SPADE:
        text = _("{goods} for each {deed} that you get.")
    elif deed == Deed.TOWN:
        text = _("{goods} for each {deed} that you found.")
    else:
        text = _("{goods} for each {deed} that you build.")
    return text.format(goods=words.goods(goods), deed=words.thing(deed))


def power(given: p.Power) -> str:
    match given:
        case p.Income():
            return _("Income: {goods}.").format(goods=words.goods(given.goods))
        case p.Reward():
            return _each(given.goods, given.deed)
        case p.PassPoints(vp=0):
            if given.per == TRADING_HOUSE:
                text = _("On passing: {points} VP for {counts} trading houses.")
            else:  # a player's own faction may count anything
                text = _(
                    "On passing: {points} VP, by how many of these you have: {thing} ({counts})."
                )
            return text.format(
                points="/".join(map(str, given.by_count[1:])),
                counts="/".join(map(str, range(1, len(given.by_count)))),
                thing=words.thing(given.per),
            )
        case p.PassPoints():
            text = _("On passing: {vp} VP for each {thing}.")
            return text.format(vp=given.vp, thing=words.thing(given.per))
        case p.SpecialAction():
            return action(given.action)
        case p.ExtraShipping():
            return _("Your shipping reaches {n} further on your turns.").format(n=given.levels)
        case p.TownPower():
            return _("Your towns need a power value of only {n}.").format(n=given.needed)
        case p.FavorsPerTemple():
            return _("Each temple and sanctuary gives {n} favor tiles.").format(n=given.favors)
        case p.ExtraConversion(conversion=rate):
            return _("On your turn, convert {paid} into {got}.").format(
                paid=words.amount(rate.give, rate.pay), got=words.amount(rate.take, rate.get)
            )
        case p.FinalExchange():
            return _("At the end, every {n} coins make 1 VP.").format(n=given.coins_per_vp)
        case p.FixedSpades():
            text = _("Any terrain becomes your home terrain for exactly {spades}.")
            return text.format(spades=words.spades(given.spades))
        case p.Leap():
            return ngettext(
                "Skip {n} hex of any kind by {leap}: pay {cost}, and score {vp} VP.",
                "Skip up to {n} hexes of any kind by {leap}: pay {cost}, and score {vp} VP.",
                given.range,
            ).format(
                n=given.range,
                leap=words.thing(given.kind),
                cost=words.goods(given.cost),
                vp=given.vp,
            )
        case p.RiverTowns():
            return _("A town of yours may span one river hex.")
        case p.LeechReward():
            return _leech_reward(given)
        case p.PowerValue():
            text = _("Your {structure} has a power value of {n}.")
            return text.format(structure=words.thing(given.structure), n=given.value)
        case p.ActionDiscount():
            return _("Power actions cost you {n} power less.").format(n=given.less)
        case p.ReuseActions():
            return _("You may take power actions that have been taken already, again and again.")
        case p.PriestSteps():
            text = _("Each priest that you send to a cult makes {steps} more.")
            return text.format(steps=words.steps(given.extra))
        case p.Eruption():
            return _(
                "Turn a hex in reach into your home terrain for {price}, or for {dear} if an "
                "opponent is at home on it. A paid dwelling may follow."
            ).format(price=words.sacrifice(given.price), dear=words.sacrifice(given.opponent_price))
        case p.SpadesBecome():
            return _("Each free spade becomes {benefit}.").format(benefit=benefit(given.benefit))
        case p.NoSpades():
            return _("You never have spades.")
        case p.RiverReach():
            return _("You spread only by shipping, never over land or bridges.")
        case p.Unlocking():
            return _(
                "The other terrains are locked, each holding one of your priests. In place of "
                "gaining a priest, unlock one for {cost}, or for {dear} if an opponent is at home "
                "on it. You can then build there as it is, and its priest joins your reserve."
            ).format(cost=words.goods(given.cost), dear=words.goods(given.opponent_cost))


def _leech_reward(given: p.LeechReward) -> str:
    if given.price:
        first = _("When a neighbour takes power from your building, you may pay {price} for {got}.")
    else:
        first = _("When a neighbour takes power from your building, you get {got}.")
    if given.errata:
        second = _("If all decline, you get {got} (with the errata).")
    else:
        second = _("If all decline, you get {got}.")
    accepted = first.format(price=words.goods(given.price), got=benefit(given.accepted))
    return f"{accepted} {second.format(got=benefit(given.declined))}"


def _home(faction: Faction) -> list[str]:
    if faction.home in WHEEL:
        return []
    if faction.home not in PERMANENT:
        return [_("You name a free terrain to start on.")]
    text = _(
        "You name a free terrain to start on, and build only on {home}, "
        "which nobody can ever transform."
    )
    lines = [text.format(home=words.terrain(faction.home))]
    if faction.digging.spade:
        text = _(
            "Making {home} takes a spade for each step between the hex’s terrain "
            "and your starting terrain, and at least 1."
        )
        lines.append(text.format(home=words.terrain(faction.home)))
    return lines


def faction_powers(faction: Faction) -> list[str]:
    """What sets a faction apart from the start."""
    lines = _home(faction) + [power(each) for each in faction.powers]
    start, digging = faction.start, faction.digging
    if start.places_last or start.dwellings > 2:
        text = ngettext(
            "You start with {n} dwelling.", "You start with {n} dwellings.", start.dwellings
        )
        lines.append(text.format(n=start.dwellings))
    if start.favors:
        text = ngettext(
            "You start with a favor tile.", "You start with {n} favor tiles.", start.favors
        )
        lines.append(text.format(n=start.favors))
    if digging.spade_vp:
        lines.append(
            _("Each spade that you buy costs {cost} and scores {vp} VP.").format(
                cost=words.goods(digging.spade[0]), vp=digging.spade_vp
            )
        )
    if faction.shipping is None:
        lines.append(_("You have no shipping."))
    elif not faction.shipping.vp:
        lines.append(_("Your shipping stays at level {n}.").format(n=faction.shipping.start))
    elif faction.shipping.start:
        text = _("Your shipping runs from level {start} to {top}.")
        lines.append(text.format(start=faction.shipping.start, top=faction.shipping.top))
    return lines


def stronghold_powers(faction: Faction) -> list[str]:
    once = benefit(faction.stronghold.once)
    lines = [_("At once: {benefit}.").format(benefit=once)] if once else []
    return lines + [power(each) for each in faction.stronghold.powers]


def favor(tile: FavorTile) -> list[str]:
    steps = _("At once: {steps} on {cult}.").format(
        steps=words.steps(tile.steps), cult=words.cult(tile.cult)
    )
    return [steps, *map(power, tile.powers)]


def town(tile: TownTile) -> list[str]:
    lines = [words.capital(words.goods(tile.goods)) + "."]
    if tile.steps:
        lines.append(_("{steps} on every track.").format(steps=words.steps(tile.steps)))
    if tile.shipping:
        lines.append(_("A free shipping advance with its points, or a longer carpet flight."))
    keys = ngettext(
        "{n} key, which opens the top of one cult track.",
        "{n} keys, each of which opens the top of one cult track.",
        tile.keys,
    )
    return [*lines, keys.format(n=tile.keys)]


def scoring(tile: ScoringTile) -> list[str]:
    return [_each(Goods(vp=tile.vp), deed) for deed in tile.deeds]


def final_tile(tile: FinalTile) -> list[str]:
    match tile.measure:
        case "distance":
            what = _("The greatest distance, in hexes, between two structures of one network.")
        case "stronghold-to-sanctuary":
            what = _("The distance from stronghold to sanctuary, if one network links them.")
        case "border":
            what = _("The structures of one network that stand on the border of the map.")
        case "groups":
            what = _("The separate groups in one network. A lone structure is a group too.")
    awards = _(
        "At the end the best score {awards} VP. "
        "A network is linked by shared edges, bridges, shipping, tunnels or carpets."
    )
    return [what, awards.format(awards="/".join(map(str, tile.awards)))]


def removal(way: m.RemoveTokens) -> str:
    counts = enumerate((way.bowl1, way.bowl2, way.bowl3), 1)
    parts = [_("{n} from bowl {bowl}").format(n=n, bowl="I" * bowl) for bowl, n in counts if n]
    return _("remove {tokens}").format(tokens=join_words(parts))


def cult_reward(bonus: CultBonus, times: int = 1) -> str:
    spades = bonus.spades * times
    return words.spades(spades) if spades else words.goods(bonus.goods * times)


def cult_bonus(bonus: CultBonus) -> str:
    if bonus.cult is None:
        text = _("At the round’s end: {reward} for each of your priests on the cult board.")
        return text.format(reward=cult_reward(bonus))
    return ngettext(
        "At the round’s end: {reward} for each level on {cult}.",
        "At the round’s end: {reward} for every {n} levels on {cult}.",
        bonus.every,
    ).format(reward=cult_reward(bonus), n=bonus.every, cult=words.cult(bonus.cult))
