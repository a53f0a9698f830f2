"""What chance decides before the first move, and the first position."""

from collections.abc import Collection, Sequence
from random import Random

from tablekeep.core.errors import InputError
from tablekeep.core.game import Setup
from tablekeep.core.i18n import _
from tablekeep.core.options import Options
from tablekeep.games.terra_mystica.board import board_of
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import BonusCard, FinalTile, ScoringTile, TownTile
from tablekeep.games.terra_mystica.options import AUCTIONS
from tablekeep.games.terra_mystica.rules import opening, placement
from tablekeep.games.terra_mystica.state import NOBODY, Chore, Duty, Setting, State
from tablekeep.games.terra_mystica.terms import CULTS, Terrain

_DEALT_FACTIONS = ("random", "auction")
_EXTRA_SCORING = "extra-final-scoring"


def in_play(
    tiles: dict[str, BonusCard] | dict[str, ScoringTile] | dict[str, TownTile], options: Options
) -> list[str]:
    """The ids of the tiles that these options draw from."""
    return [id_ for id_, tile in tiles.items() if not tile.promo or options[tile.promo]]


def deal(box: Box, seats: int, options: Options, rng: Random) -> Setup:
    mode = options["factions"]
    if mode == "beginner":
        return {}
    box = box.for_options(options)
    pool = in_play(box.scoring_tiles, options)
    tiles: list[str] = []
    for number in range(box.rules.rounds, 0, -1):
        fitting = [t for t in pool if t not in tiles and box.scoring_tiles[t].last_round >= number]
        tiles.insert(0, rng.choice(fitting))
    cards = rng.sample(in_play(box.cards, options), seats + box.rules.spare_cards)
    setup: dict[str, object] = {
        "scoring-tiles": tiles,
        "bonus-cards": [card for card in box.cards if card in cards],
    }
    if options.get(_EXTRA_SCORING):
        setup["final-tile"] = rng.choice(list(box.final_tiles))
    boards = rng.sample(box.boards, seats)
    if mode == "boards":
        setup["boards"] = [str(home) for home in boards]
    elif mode in _DEALT_FACTIONS:
        sides = [[f.id for f in box.factions.values() if f.home is home] for home in boards]
        setup["factions"] = [rng.choice(factions) for factions in sides]
    return setup


def _ids(
    setup: Setup, key: str, known: Collection[str], count: int, or_more: bool = False
) -> list[str]:
    """The list under `key`, in any letter case: `count` different ids out of `known`."""
    place, given = f"setup.{key}", setup.get(key)
    if not isinstance(given, list | tuple) or (
        len(given) < count if or_more else len(given) != count
    ):
        cause = _("A list of {count} is needed here, out of: {known}.")
        raise InputError(cause.format(count=count, known=", ".join(known)), place)
    by_word = {id_.lower(): id_ for id_ in known}
    ids: list[str] = []
    for entry in given:
        id_ = by_word.get(str(entry).strip().lower())
        if id_ is None:
            cause = _("“{id}” is not in a game with these options. Use: {known}.")
            raise InputError(cause.format(id=str(entry)[:40], known=", ".join(known)), place)
        if id_ in ids:
            raise InputError(_("“{id}” is listed twice.").format(id=id_), place)
        ids.append(id_)
    return ids


def _scoring_tiles(box: Box, options: Options, setup: Setup) -> tuple[ScoringTile, ...]:
    ids = _ids(setup, "scoring-tiles", in_play(box.scoring_tiles, options), box.rules.rounds)
    tiles = tuple(box.scoring_tiles[id_] for id_ in ids)
    for number, tile in enumerate(tiles, 1):
        if number > tile.last_round:
            cause = _("{id} is never used after round {last}.")
            raise InputError(cause.format(id=tile.id, last=tile.last_round), "setup.scoring-tiles")
    return tiles


def _final_tile(box: Box, setup: Setup) -> FinalTile:
    tile = box.final_tiles.get(str(setup.get("final-tile")).strip().lower())
    if tile is None:
        cause = _("Extra final scoring needs one of these tiles: {known}.")
        raise InputError(cause.format(known=", ".join(box.final_tiles)), "setup.final-tile")
    return tile


def _setting(box: Box, seats: int, options: Options, setup: Setup) -> Setting:
    mode, imported = options["factions"], bool(options["imported"])
    count = seats + box.rules.spare_cards
    # A player who left an imported game before choosing a faction leaves a spare card behind.
    cards = _ids(setup, "bonus-cards", in_play(box.cards, options), count, or_more=imported)
    boards = _ids(setup, "boards", box.boards, seats) if mode == "boards" else []
    table = box.vp_tables.get(str(options["starting-vp"]))
    return Setting(
        seats=seats,
        scoring_tiles=_scoring_tiles(box, options, setup),
        cards=tuple(card for card in box.cards if card in cards),
        town_tiles=tuple(in_play(box.towns, options)),
        boards=tuple(Terrain(home) for home in boards),
        starting_vp=table.vp if table else {},
        auction=mode in AUCTIONS,
        variable_order=bool(options["variable-turn-order"]),
        errata=bool(options["cultist-errata"]),
        tolerant=imported,
        final_tile=_final_tile(box, setup) if options[_EXTRA_SCORING] else None,
    )


def _check_keys(setup: Setup, expected: Sequence[str]) -> None:
    for key in setup:
        if key not in expected:
            cause = _("With these options the setup holds only: {keys}.")
            raise InputError(cause.format(keys=", ".join(expected) or _("nothing")), f"setup.{key}")


def start(box: Box, seats: int, options: Options, given: Setup) -> State:
    setup = {str(key).strip().lower(): value for key, value in given.items()}
    box, mode = box.for_options(options), options["factions"]
    if mode == "beginner":
        _check_keys(setup, ())
        fixed = box.beginner_setups[seats]
        setup = {"scoring-tiles": fixed.scoring_tiles, "bonus-cards": fixed.bonus_cards}
        state = _empty_table(box, options, _setting(box, seats, options, setup))
        _add_factions(state, list(fixed.dwellings))
        placement.place_fixed_dwellings(state, list(fixed.dwellings.values()))
        return state
    dealt = ["factions"] if mode in _DEALT_FACTIONS else ["boards"] if mode == "boards" else []
    dealt += ["final-tile"] if options[_EXTRA_SCORING] else []
    _check_keys(setup, ["scoring-tiles", "bonus-cards", *dealt])
    state = _empty_table(box, options, _setting(box, seats, options, setup))
    if mode in _DEALT_FACTIONS:
        _add_factions(state, _ids(setup, "factions", box.factions, seats))
    return state


def _add_factions(state: State, ids: list[str]) -> None:
    factions = [state.box.factions[id_] for id_ in ids]
    if len({faction.home for faction in factions}) < len(factions):
        raise InputError(_("Two of these factions share one board."), "setup.factions")
    for faction in factions:
        opening.add_faction(state, faction)


def _empty_table(box: Box, options: Options, setting: Setting) -> State:
    board = board_of(box.maps[str(options["map"])])
    lands = dict.fromkeys(Terrain, 0)
    for cell, terrain in enumerate(board.terrain):
        lands[terrain] |= 1 << cell
    seats = tuple(range(setting.seats))
    return State(
        box=box,
        rules=box.rules,
        board=board,
        setting=setting,
        terrain=list(board.terrain),
        lands=lands,
        neighbours=board.touching,
        priest_spaces=dict.fromkeys(CULTS, (NOBODY,) * len(box.rules.cults.priest_spaces)),
        cards=dict.fromkeys(setting.cards, 0),
        seating=seats,
        order=seats,
        agenda=[Duty(Chore.FACTION, seat) for seat in seats],
    )
