"""What each thing on the table is: the heading and the text of its card."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction, FinalTile
from tablekeep.games.terra_mystica.guide import descriptions, terrains
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import (
    actions,
    favors,
    final_tiles,
    holdings,
    rounds,
    scoring,
    towns,
)
from tablekeep.games.terra_mystica.state import NOBODY, Player
from tablekeep.games.terra_mystica.terms import Cult, Goods, Terrain
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tracks import digging_name, track_lines
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card


def _card(heading: str, lines: Iterable[str] = ()) -> Card:
    text = [ink.text(line, 12, theme.SOFT) for line in lines if line]
    return Card(ink.text(words.capital(heading), 14, theme.TEXT, True), text)


def explain(table: Table, target: Target) -> Card:
    view, box = table.view, table.view.box
    match target.spot:
        case Spot.HEX:
            return _hex(table, target.number)
        case Spot.BRIDGE:
            ends = " – ".join(view.board.names[end] for end in view.board.sites[target.number])
            return _card(ends, [_("A bridge makes its two ends neighbours, for everyone.")])
        case Spot.CULT:
            return _cult(table, Cult(target.id))
        case Spot.ACTION:
            return _action(table, target.id)
        case Spot.CARD:
            card = box.cards[target.id]
            coins = Goods(coins=view.cards.get(card.id, 0))
            lying = _("On it: {goods}.").format(goods=words.goods(coins)) if coins.coins else ""
            return _card(_(card.name), [*map(descriptions.power, card.powers), lying])
        case Spot.FAVOR:
            favor, left = box.favors[target.id], favors.tiles_left(view, target.id)
            return _card(words.favor(favor), [*descriptions.favor(favor), _supply(left)])
        case Spot.TOWN:
            town, left = box.towns[target.id], towns.tiles_left(view, target.id)
            return _card(words.town(town), [*descriptions.town(town), _supply(left)])
        case Spot.FACTION:
            return _faction(box.factions[target.id])
        case Spot.TERRAIN:
            terrain = Terrain(target.id)
            about = terrains.about_terrain(view, table.decider or 0, terrain)
            return _card(words.terrain(terrain), about)
        case Spot.FINAL_TILE:
            return _final_tile(table, box.final_tiles[target.id])
        case Spot.TOKENS:
            return _card(_("Power tokens"), [_("Those that you remove leave the game for good.")])
        case Spot.ROUND:
            return _round(table, target.number)
        case Spot.SHIPPING if (player := table.player(table.focus)) and player.abilities.leap:
            leap = player.abilities.leap
            now = replace(leap, range=leap.range + player.extra_range)
            how = _("It is used by itself when you pick a hex that needs it.")
            return _card(words.thing(leap.kind), [descriptions.power(now), how])
        case Spot.PURSE:
            return _purse(table, view.players[target.number])
        case Spot.SHIPPING:
            shipping = _card(
                _("Shipping"), [_("Each level lets you reach across one more river hex.")]
            )
            return _with_track(shipping, table, Spot.SHIPPING)
        case Spot.DIGGING:
            return _with_track(_digging(view.players[table.focus]), table, Spot.DIGGING)
        case Spot.CONVERT:
            burning = _("Burning moves a token from bowl II to III, and removes another for good.")
            return _card(_("Convert, as often as you like"), [burning])
        case Spot.PASS:
            return _card(_("Pass"), [_("You take no more turns this round.")])


def _supply(left: int) -> str:
    return ngettext("{n} is left in the supply.", "{n} are left in the supply.", left).format(
        n=left
    )


def _with_track(card: Card, table: Table, spot: Spot) -> Card:
    """The figures of its box on the table, which are small there."""
    player = table.player(table.focus)
    boxes = track_lines(player) if player else []
    figures = [ink.join([head, step], 10) for each, head, step in boxes if each is spot]
    return card._replace(lines=[*card.lines, *figures])


def _digging(player: Player) -> Card:
    powers = (player.abilities.eruption, player.abilities.unlocking)
    lines = [descriptions.power(power) for power in powers if power]
    if player.faction.digging.top:
        lines.insert(0, _("Each level makes spades cheaper."))
    return _card(digging_name(player), [*lines, terrains.standing_text(player)])


def _final_tile(table: Table, tile: FinalTile) -> Card:
    card, players = _card(_(tile.name), descriptions.final_tile(tile)), table.view.players
    values = [final_tiles.value(table.view, player, tile) for player in players]
    ranked = zip(players, values, scoring.share_awards(values, tile.awards), strict=True)
    standing = [
        _("{faction}: {value}, for {vp} VP").format(
            faction=_(player.faction.name), value=final_tiles.value_text(tile, value), vp=vp
        )
        for player, value, vp in sorted(ranked, key=lambda entry: -entry[1])
    ]
    heading = [ink.text(_("If the game ended now"), 11, theme.ACCENT, True)] if standing else []
    return card._replace(lines=[*card.lines, *heading, *(ink.text(each, 12) for each in standing)])


def _purse(table: Table, player: Player) -> Card:
    held = Goods(player.workers, player.coins, player.priests)
    income = holdings.income(player)
    is_due = table.view.round < table.view.rules.rounds and bool(income.items())
    box = table.view.box
    tiles = [_(box.cards[player.card].name)] if player.card else []
    tiles += [words.favor(box.favors[tile]) for tile in player.favors]
    bowls = _("Power: {one} in bowl I, {two} in bowl II, and {three} in bowl III, ready to spend.")
    lines = [
        words.capital(words.goods(held)) + ".",
        bowls.format(one=player.bowl1, two=player.bowl2, three=player.bowl3),
        _("Next income: {goods}.").format(goods=words.goods(income)) if is_due else "",
        _("Holds: {tiles}.").format(tiles=join_words(tiles)) if tiles else "",
        terrains.standing_text(player),
        _("Pick it for their board, tiles and points."),
    ]
    return _card(_(player.faction.name), lines)


def _hex(table: Table, cell: int) -> Card:
    view = table.view
    name, owner = view.board.names[cell], view.owner(cell)
    if view.board.river >> cell & 1:
        return _card(words.terrain(view.terrain[cell]))
    if owner is None:
        terrain, player = view.terrain[cell], table.player(table.focus)
        way_in = terrains.unlocking_text(view, player, terrain) if player else ""
        return _card(f"{name} · {words.capital(words.terrain(terrain))}", [way_in])
    heading = _("{hex} · {structure} of the {faction}").format(
        hex=name,
        structure=words.capital(words.thing(view.structures[cell])),
        faction=_(owner.faction.name),
    )
    if owner.town_cells >> cell & 1:
        tiles = [words.town(view.box.towns[town.tile]) for town in view.towns if town.cell == cell]
        founded = [_("The {tile} was taken here.").format(tile=tile) for tile in tiles]
        return _card(heading, [_("Part of a town."), *founded])
    group = next(group for group in towns.groups(view, owner) if group >> cell & 1)
    return _card(heading, [_town_progress(towns.progress(view, owner, group))])


def _town_progress(progress: towns.Progress) -> str:
    return _(
        "Towards a town: power value {power} of {power_needed}, and {count} of {needed} structures."
    ).format(
        power=progress.power,
        power_needed=progress.power_needed,
        count=progress.structures,
        needed=progress.structures_needed,
    )


def _cult(table: Table, cult: Cult) -> Card:
    view = table.view
    ranked = sorted(view.players, key=lambda player: -player.cults[cult])
    levels = ", ".join(f"{_(player.faction.name)} {player.cults[cult]}" for player in ranked)
    awards = _("At the end the highest score {awards} VP. Level {top} takes a town’s key.").format(
        awards="/".join(map(str, view.rules.final.cult)), top=view.rules.cults.top
    )
    board = view.rules.cults
    power = _("Levels {levels} give {power} power.").format(
        levels="/".join(map(str, board.power)), power="/".join(map(str, board.power.values()))
    )
    spaces = zip(board.priest_spaces, view.priest_spaces[cult], strict=True)
    free = "/".join(str(steps) for steps, seat in spaces if seat == NOBODY)
    priests = _("Steps on the free spaces for priests: {steps}.").format(steps=free) if free else ""
    return _card(_("{cult} cult").format(cult=words.cult(cult)), [levels, awards, power, priests])


def _action(table: Table, action_id: str) -> Card:
    view = table.view
    shared = view.box.power_actions.get(action_id)
    action = shared or actions.find_action(view, view.players[table.focus], action_id)
    assert action is not None
    gives, player = (
        words.capital(descriptions.benefit(action.benefit)) + ".",
        table.player(table.focus),
    )
    if player and action.benefit.spades and (instead := player.abilities.spades_become):
        gives = _("{spades}. For you, each becomes {benefit}.").format(
            spades=words.spades(action.benefit.spades.count), benefit=descriptions.benefit(instead)
        )
    if shared:
        cost = actions.cost_of(view, player, action) if player else action.cost
        if player and action.id in view.closed and player.abilities.reuses_actions:
            often = _("Costs {cost}. It has been taken this round, but stays open to you.")
        else:
            often = _("Costs {cost}. One player a round may take it.")
        often = often.format(cost=words.goods(cost))
    else:
        often = (
            _("It uses your turn.") if action.repeatable else _("Once a round. It uses your turn.")
        )
    return _card(_("{action} action").format(action=_(action.name)), [gives, often])


def _faction(faction: Faction) -> Card:
    stronghold = [
        _("Stronghold. {power}").format(power=line)
        for line in descriptions.stronghold_powers(faction)
    ]
    heading = f"{_(faction.name)} · {words.terrain(faction.home)}"
    return _card(heading, [*descriptions.faction_powers(faction), *stronghold])


def _round(table: Table, number: int) -> Card:
    view, player = table.view, table.player(table.focus)
    tile = view.setting.scoring_tiles[number - 1]
    lines = descriptions.scoring(tile)
    if number == view.rules.rounds:
        lines.append(_("Final scoring follows this round."))
    else:
        lines.append(descriptions.cult_bonus(tile.bonus))
        if player is not None and number >= view.round:
            reward = descriptions.cult_reward(tile.bonus, rounds.bonus_multiple(player, tile.bonus))
            text = _("As things stand, the {faction} would get {reward}.")
            lines.append(text.format(faction=_(player.faction.name), reward=reward))
    return _card(_("Round {number}").format(number=number), lines)
