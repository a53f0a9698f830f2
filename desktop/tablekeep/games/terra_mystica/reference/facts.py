"""The figures, tables and pictures that the prose asks for by name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _, join_words
from tablekeep.core.options import Option, Options
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import BeginnerSetup
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.reference import names
from tablekeep.games.terra_mystica.reference.factions import (
    faction_entry,
    faction_figures,
    faction_overview,
    price,
)
from tablekeep.games.terra_mystica.reference.land import board_entries, distances, usual_row
from tablekeep.games.terra_mystica.reference.names import Kind, series
from tablekeep.games.terra_mystica.reference.sketches import Sketch, sketches
from tablekeep.games.terra_mystica.reference.tiles import bonus_table, tile_entries
from tablekeep.games.terra_mystica.rules import leech, scoring
from tablekeep.games.terra_mystica.terms import CULTS, WHEEL, Resource, Structure, Terrain


def facts_of(box: Box, known: Sequence[Option], options: Options, seats: int) -> r.Facts:
    drawn = sketches(box)
    pictures = {name: r.Picture("sketch", sketch) for name, sketch in drawn.items()} | {
        "wheel": r.Picture("wheel", distances(Terrain.FOREST)),
        "upgrades": r.Picture("upgrades", box.rules.structures),
        "bowls": r.Picture("bowls", _usual_bowls(box)),
        "track": r.Picture("track", (CULTS[0], box.rules.cults)),
        "board": r.Picture("faction-board", (box.factions["witches"], box.rules.structures)),
        "piece": r.Picture(Kind.STRUCTURE, Structure.TEMPLE),
        "house": r.Picture(Kind.STRUCTURE, Structure.TRADING_HOUSE),
    }
    entries = [faction_entry(box, faction) for faction in box.factions.values()]
    entries += [*tile_entries(box, known), *board_entries(box)]
    inserts: dict[str, Sequence[r.Block]] = {
        "factions": list(faction_overview(box)),
        "structures": [_structures(box)],
        "conversions": [r.table((_("Give"), _("Get")), _conversions(box))],
        "power-actions": [_power_actions(box)],
        "leech": [_leech(box)],
        "ties": [_ties(box)],
        "variants": [_variants(known, options)],
        "first-game": list(_first_game(box, box.beginner_setups[seats])),
    }
    for chapter in {entry.chapter for entry in entries}:
        inserts[chapter + "-gallery"] = [
            r.Gallery(tuple(entry.id for entry in entries if entry.chapter == chapter))
        ]
    appendices: dict[str, Sequence[r.Block]] = {
        Kind.FACTION.entry(each.id): faction_figures(box, each) for each in box.factions.values()
    }
    for tile in box.scoring_tiles.values():
        appendices[Kind.SCORING.entry(tile.id)] = [bonus_table(box, tile.bonus)]
    return r.Facts(_figures(box, seats) | _examples(drawn), inserts, pictures, entries, appendices)


def _usual_bowls(box: Box) -> tuple[int, int, int]:
    return Counter(each.start.bowls for each in box.factions.values()).most_common(1)[0][0]


def _figures(box: Box, seats: int) -> dict[str, object]:
    rules, factions = box.rules, box.factions.values()
    cults, final = rules.cults, rules.final
    ship = Counter(each.shipping for each in factions if each.shipping).most_common(1)[0][0]
    dig = Counter(each.digging for each in factions).most_common(1)[0][0]
    return {
        "players": seats,
        "rounds": rules.rounds,
        "starting_vp": rules.starting_vp,
        "auction_vp": rules.auction_vp,
        "spare_cards": rules.spare_cards,
        "cards_drawn": seats + rules.spare_cards,
        "card_coins": words.amount(Resource.COINS, rules.card_coins),
        "priests": rules.priests,
        "bridges": rules.bridges,
        "tokens": sum(_usual_bowls(box)),
        "terrains": len(WHEEL),
        "wheel": " – ".join(words.terrain(each) for each in (*WHEEL, WHEEL[0])),
        "town_structures": rules.town.structures,
        "town_with_sanctuary": rules.town.structures_with_sanctuary,
        "town_power": rules.town.power,
        "cults": join_words([words.cult(each) for each in CULTS]),
        "cult_top": cults.top,
        "cult_below_top": cults.top - 1,
        "cult_marks": series(tuple(cults.power)),
        "cult_power": series(tuple(cults.power.values())),
        "priest_spaces": series(cults.priest_spaces),
        "returned_priest": words.steps(cults.returned_priest),
        "cult_awards": series(final.cult),
        "network_awards": series(final.network),
        "coins_per_vp": final.coins_per_vp,
        "spade_last_round": min(tile.last_round for tile in box.scoring_tiles.values()),
        "spade_prices": " → ".join(map(words.goods, dig.spade)),
        "digging_cost": words.goods(dig.cost),
        "digging_vp": dig.vp,
        "shipping_cost": words.goods(ship.cost),
        "shipping_vp": series(ship.vp),
        "dwelling_cost": price(usual_row(box, Structure.DWELLING)),
        "house_cost": price(usual_row(box, Structure.TRADING_HOUSE)),
        "conversions": _run_on(f"{give} → {get}" for give, get in _conversions(box)),
        "power_actions": _run_on(
            f"{_(each.name)} {each.cost.power}" for each in box.power_actions.values()
        ),
    }


def _run_on(items: Iterable[str]) -> str:
    """A list within a line, which breaks only between its items."""
    return ", ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in items)


def _examples(drawn: dict[str, Sketch]) -> dict[str, object]:
    worth = {name: sum(each.power for each in sketch.ringed) for name, sketch in drawn.items()}
    return {
        "example_offer": worth["leech"],
        "example_offer_vp": leech.price_of(worth["leech"]),
        "example_town_size": len(drawn["town"].ringed),
        "example_town_power": worth["town"],
        "example_group_size": len(drawn["no-town"].ringed),
        "example_group_power": worth["no-town"],
    }


def _structures(box: Box) -> r.Table:
    return r.table(
        (_("Structure"), _("Usual price"), _("Power value")),
        (
            (names.structure_cell(kind), price(usual_row(box, kind)), piece.power)
            for kind, piece in box.rules.structures.items()
        ),
    )


def _conversions(box: Box) -> list[tuple[str, str]]:
    rates = box.rules.conversions
    return [
        (words.amount(each.give, each.pay), words.amount(each.take, each.get)) for each in rates
    ]


def _power_actions(box: Box) -> r.Table:
    return r.table(
        (_("Power action"), _("Price"), _("Get")),
        (
            (
                r.Cell(_(each.name), Kind.ACTION.entry(each.id)),
                words.goods(each.cost),
                descriptions.benefit(each.benefit),
            )
            for each in box.power_actions.values()
        ),
    )


def _leech(box: Box) -> r.Table:
    gains = range(1, 2 * max(piece.power for piece in box.rules.structures.values()) + 1)
    prices = (_("VP paid"), *map(leech.price_of, gains))
    return r.table((_("Power gained"), *map(str, gains)), [prices])


def _ties(box: Box) -> r.Table:
    """Worked out by the game's own scoring, from ranks in place of levels."""
    cases = {
        _("No tie"): (4, 3, 2, 1),
        _("Two tie for first"): (4, 4, 2, 1),
        _("Three tie for first"): (4, 4, 4, 1),
        _("Two tie for second"): (4, 3, 3, 1),
        _("Two tie for third"): (4, 3, 2, 2),
    }
    awards = (box.rules.final.cult, box.rules.final.network)
    return r.table(
        (_("Among four players"), _("A cult track"), _("Largest network")),
        (
            (case, *(series(tuple(scoring.share_awards(ranks, each))) for each in awards))
            for case, ranks in cases.items()
        ),
    )


def _variants(known: Sequence[Option], options: Options) -> r.Table:
    rows = []
    for option in known:
        if option.offered and not option.choices:
            is_on = options.get(option.key, option.default)
            rows.append((_(option.label), _(option.help), _("On") if is_on else _("Off")))
    return r.table((_("Option"), "", _("At this table") if options else _("By default")), rows)


def _first_game(box: Box, setup: BeginnerSetup) -> Iterator[r.Block]:
    seated = [(box.factions[id_], hexes) for id_, hexes in setup.dwellings.items()]
    yield r.Heading(_("Factions, from the start player clockwise"))
    yield r.table((), ((names.faction_cell(each), join_words([*hexes])) for each, hexes in seated))
    yield r.Figure(r.Picture("layout", (box.maps["base"], seated)))
    yield r.Heading(_("Scoring tiles, from the first round to the last"))
    yield r.Gallery(tuple(map(Kind.SCORING.entry, setup.scoring_tiles)))
    yield r.Heading(_("Bonus cards"))
    yield r.Gallery(tuple(map(Kind.CARD.entry, setup.bonus_cards)))
