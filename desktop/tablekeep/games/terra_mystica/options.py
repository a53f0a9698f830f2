"""The variants that a game can be played with, and each seat's standing answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablekeep.core.i18n import N_, _, join_words
from tablekeep.core.options import Choice, Fixed, Option, Options
from tablekeep.games.terra_mystica.board import BASE_MAP

if TYPE_CHECKING:
    from tablekeep.games.terra_mystica.box import Box

AUCTIONS = ("auction", "nominate")
PROMOS = ("promo-towns", "shipping-card", "temple-tile")
MODULES = ("ice-factions", "volcano-factions", "variable-factions", "extra-final-scoring")
OWN_FACTIONS = "own-factions"

_FACTIONS = Option(
    "factions",
    N_("Factions"),
    N_("How the players come by their factions. New to the game? Choose “First game”."),
    "draft",
    (
        Choice("draft", N_("Draft"), N_("Each picks any faction, in seat order.")),
        Choice(
            "beginner",
            N_("First game"),
            N_("The beginner setup: factions, dwellings and tiles are laid out for you."),
        ),
        Choice("random", N_("At random"), N_("Each is dealt a faction.")),
        Choice(
            "boards",
            N_("Random boards"),
            N_("Each is dealt a terrain, and picks one of its two factions."),
        ),
        Choice(
            "auction",
            N_("Auction"),
            N_("Factions are drawn at random, and won by giving up starting points."),
        ),
        Choice(
            "nominate",
            N_("Nominate and auction"),
            N_("Each puts up one faction, and then all are auctioned for starting points."),
        ),
    ),
)

_EXPANSION = (
    Option(
        "expansion",
        N_("Expansion"),
        N_("Sets the four switches below together. Each can then be changed by itself."),
        "none",
        (
            Choice("none", N_("Base game"), N_("Nothing from the expansion.")),
            Choice(
                "fire-and-ice",
                N_("Fire & Ice"),
                N_("Six more factions, and an extra tile for final scoring."),
                switches_on=MODULES,
            ),
        ),
        implied=True,
    ),
    Option(
        "ice-factions",
        N_("Ice factions"),
        N_("Adds the Ice Maidens and the Yetis, who freeze the land for good."),
        False,
        implied=True,
    ),
    Option(
        "volcano-factions",
        N_("Volcano factions"),
        N_("Adds the Acolytes and the Dragonlords, who raise volcanoes without spades."),
        False,
        implied=True,
    ),
    Option(
        "variable-factions",
        N_("Variable factions"),
        N_("Adds the Shapeshifters and the Riverwalkers, who are not tied to one terrain."),
        False,
        implied=True,
    ),
    Option(
        "extra-final-scoring",
        N_("Extra final scoring"),
        N_("One of four tiles is drawn, and scores the shape of your network at the end."),
        False,
        implied=True,
    ),
)

_VARIANTS = (
    Option(
        "variable-turn-order",
        N_("Variable turn order"),
        N_("Play each round in the order of passing. Otherwise clockwise from the first to pass."),
        True,
    ),
    Option(
        "promo-towns",
        N_("Promo town tiles"),
        N_("Adds three kinds of town tile: two keys, free shipping, and points alone."),
        True,
    ),
    Option(
        "shipping-card",
        N_("Shipping bonus card"),
        N_("Adds a bonus card that scores your shipping level when you pass."),
        True,
    ),
    Option(
        "temple-tile",
        N_("Temple scoring tile"),
        N_("Adds a scoring tile that rewards temples, and priests on the cult board."),
        True,
    ),
    Option(
        "cultist-errata",
        N_("Cultist errata"),
        N_("The official correction: the Cultists gain power when all neighbours decline theirs."),
        True,
    ),
    Option(
        "imported",
        N_("Imported from a ledger"),
        N_("Allows what the online referee tolerates, such as late answers to offers of power."),
        False,
        offered=False,
    ),
)

PREFERENCES = (
    Option(
        "leech",
        N_("Power from neighbours"),
        N_("Which offers of power to take without being asked."),
        "free",
        (
            Choice("ask", N_("Always ask"), N_("Ask about every offer.")),
            Choice(
                "free",
                N_("Take what is free"),
                N_("Take power that costs no points, but ask when the builder would profit."),
            ),
            Choice("1", N_("Pay up to 1 VP"), N_("Take it up to that cost; ask about the rest.")),
            Choice("2", N_("Pay up to 2 VP"), N_("Take it up to that cost; ask about the rest.")),
            Choice("3", N_("Pay up to 3 VP"), N_("Take it up to that cost; ask about the rest.")),
        ),
    ),
    Option(
        "end-turn",
        N_("End turns for me"),
        N_("End a turn by itself when nothing worthwhile is left to decide."),
        True,
    ),
)


def _own_factions(box: Box) -> Option:
    names = [each.name for each in box.factions.values() if each.module == OWN_FACTIONS]
    about = _("Adds the {factions}.").format(factions=join_words(names)) if names else ""
    return Option(OWN_FACTIONS, N_("Your factions"), about, False, (), bool(names), implied=True)


def options_for(box: Box) -> tuple[Option, ...]:
    """The options, with a choice for each map and each table of starting points in the box."""
    maps = tuple(Choice(each.id, each.name, each.about) for each in box.maps.values())
    equal = Choice("equal", N_("Equal"), N_("Everyone starts with the same points."))
    tables = [Choice(each.id, each.name or each.id, each.about) for each in box.vp_tables.values()]
    return (
        _FACTIONS,
        Option(
            "map", N_("Map"), N_("Any map goes with any factions."), BASE_MAP, maps, implied=True
        ),
        _own_factions(box),
        *_EXPANSION,
        Option(
            "starting-vp",
            N_("Starting points"),
            N_("What each faction starts with."),
            equal.value,
            (equal, *tables),
        ),
        *_VARIANTS,
    )


def fixed_options(box: Box, options: Options) -> dict[str, Fixed]:
    if options["factions"] == "beginner":
        reason = _("The first game is played with equal points and no promos.")
        plain = _("The first game is laid out for the base game and its map.")
        return {
            "starting-vp": Fixed("equal", reason),
            **dict.fromkeys(PROMOS, Fixed(False, reason)),
            "map": Fixed(BASE_MAP, plain),
            "expansion": Fixed("none", plain),
            **dict.fromkeys((*MODULES, OWN_FACTIONS), Fixed(False, plain)),
        }
    if options["factions"] in AUCTIONS:
        return {"starting-vp": Fixed("equal", _("The auction sets the starting points."))}
    suited = [table.id for table in box.vp_tables.values() if table.suits(str(options["map"]))]
    if not suited or options["starting-vp"] not in ("equal", *suited):
        reason = _("The starting points by faction were worked out for another map.")
        return {"starting-vp": Fixed("equal", reason)}
    return {}
