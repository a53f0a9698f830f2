"""Everything in the box, loaded from the YAML files and checked against each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Protocol, TypeVar

from msgspec import Struct, field, structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.mistakes import raise_all
from tablekeep.core.options import Options
from tablekeep.core.yaml_files import load_resource
from tablekeep.games.terra_mystica.benefits import Action
from tablekeep.games.terra_mystica.board import BASE_MAP, Map, board_of
from tablekeep.games.terra_mystica.components import (
    BeginnerSetup,
    BonusCard,
    Faction,
    FavorTile,
    FinalTile,
    Rules,
    ScoringTile,
    StartingVpTable,
    TownTile,
)
from tablekeep.games.terra_mystica.options import MODULES, OWN_FACTIONS, PROMOS
from tablekeep.games.terra_mystica.terms import Printed, Terrain

_FILES = ("rules", "maps", "factions", "tiles", "fire_and_ice", "setups")


class Content(Printed, frozen=True):
    """One content file, which may hold any of these sections."""

    rules: Rules | None = None
    maps: tuple[Map, ...] = ()
    factions: tuple[Faction, ...] = ()
    bonus_cards: tuple[BonusCard, ...] = ()
    favor_tiles: tuple[FavorTile, ...] = ()
    scoring_tiles: tuple[ScoringTile, ...] = ()
    town_tiles: tuple[TownTile, ...] = ()
    final_tiles: tuple[FinalTile, ...] = ()
    starting_vp_tables: tuple[StartingVpTable, ...] = ()
    beginner_setups: tuple[BeginnerSetup, ...] = ()


class Box(Struct, frozen=True):
    rules: Rules
    maps: dict[str, Map]
    factions: dict[str, Faction]
    cards: dict[str, BonusCard]
    favors: dict[str, FavorTile]
    scoring_tiles: dict[str, ScoringTile]
    towns: dict[str, TownTile]
    power_actions: dict[str, Action]
    vp_tables: dict[str, StartingVpTable]
    beginner_setups: dict[int, BeginnerSetup]  # by the number of players
    final_tiles: dict[str, FinalTile] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # the names of factions, by id

    def for_options(self, options: Options) -> Box:
        """The box without the factions whose modules are not switched on."""
        factions = self.factions.values()
        kept = {each.id: each for each in factions if not each.module or options.get(each.module)}
        left_out = {each.id: each.name for each in factions if each.id not in kept}
        return structs.replace(self, factions=kept, left_out=self.left_out | left_out)

    @property
    def boards(self) -> tuple[Terrain, ...]:
        """The faction boards. A game takes at most one faction from each."""
        homes = {faction.home for faction in self.factions.values()}
        return tuple(home for home in Terrain if home in homes)


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


_T = TypeVar("_T", bound=_Identified)


def _by_id(things: Iterable[_T], section: str) -> dict[str, _T]:
    found: dict[str, _T] = {}
    for index, thing in enumerate(things):
        if thing.id in found:
            cause = _("The id “{id}” is used twice. Change one of them.").format(id=thing.id)
            raise InputError(cause, f"{section}[{index}].id")
        found[thing.id] = thing
    return found


def pack(sound: Sequence[Content], new: Sequence[Content] = ()) -> Box:
    """Put files together, and check the `new`. Later components replace those with their id."""
    files = [*sound, *new]
    rules = [file.rules for file in files if file.rules][-1]
    box = Box(rules, {}, {}, {}, {}, {}, {}, _by_id(rules.power_actions, "power_actions"), {}, {})
    for file in files:
        box.maps.update(_by_id(file.maps, "maps"))
        box.factions.update(_by_id(file.factions, "factions"))
        box.cards.update(_by_id(file.bonus_cards, "bonus_cards"))
        box.favors.update(_by_id(file.favor_tiles, "favor_tiles"))
        box.scoring_tiles.update(_by_id(file.scoring_tiles, "scoring_tiles"))
        box.towns.update(_by_id(file.town_tiles, "town_tiles"))
        box.final_tiles.update(_by_id(file.final_tiles, "final_tiles"))
        box.vp_tables.update(_by_id(file.starting_vp_tables, "starting_vp_tables"))
        box.beginner_setups.update({len(each.dwellings): each for each in file.beginner_setups})
    for file in new:
        raise_all(_check_slots(file, rules))
        _check_references(file, box)
    return box


def _check_slots(file: Content, rules: Rules) -> Iterator[InputError]:
    for index, faction in enumerate(file.factions):
        for structure, row in faction.structures.items():
            count = rules.structures[structure].count
            for resource, slots in structs.asdict(row.income).items():
                if len(slots) not in (0, count):
                    yield InputError(
                        _("Give {count} figures, one for each slot.").format(count=count),
                        f"factions[{index}].structures.{structure}.income.{resource}",
                    )


def _require_known(names: Iterable[str], known: Iterable[str], place: str) -> None:
    unknown = sorted(set(names) - set(known))
    if unknown:
        raise InputError(_("There is no “{name}”.").format(name=unknown[0]), place)


def _require_different(names: Sequence[str], count: int, place: str) -> None:
    if not len(names) == len(set(names)) == count:
        raise InputError(_("Give {count} different ones.").format(count=count), place)


def _check_references(file: Content, box: Box) -> None:
    for section in ("bonus_cards", "scoring_tiles", "town_tiles"):
        for index, tile in enumerate(getattr(file, section)):
            _require_known([tile.promo], ("", *PROMOS), f"{section}[{index}].promo")
    for index, faction in enumerate(file.factions):
        _require_known([faction.module], ("", OWN_FACTIONS, *MODULES), f"factions[{index}].module")
    for index, table in enumerate(file.starting_vp_tables):
        _require_known(table.vp, box.factions, f"starting_vp_tables[{index}].vp")
        _require_known(table.maps, box.maps, f"starting_vp_tables[{index}].maps")
    for index, setup in enumerate(file.beginner_setups):
        _check_beginner_setup(setup, box, f"beginner_setups[{index}]")


def _check_beginner_setup(setup: BeginnerSetup, box: Box, place: str) -> None:
    _require_known(setup.dwellings, box.factions, f"{place}.dwellings")
    _require_known(setup.bonus_cards, box.cards, f"{place}.bonus_cards")
    _require_known(setup.scoring_tiles, box.scoring_tiles, f"{place}.scoring_tiles")
    cards = len(setup.dwellings) + box.rules.spare_cards
    _require_different(setup.bonus_cards, cards, f"{place}.bonus_cards")
    _require_different(setup.scoring_tiles, box.rules.rounds, f"{place}.scoring_tiles")
    if len({box.factions[faction].home for faction in setup.dwellings}) < len(setup.dwellings):
        raise InputError(_("Two of these factions share one board."), f"{place}.dwellings")
    board = board_of(box.maps[BASE_MAP])
    for id_, names in setup.dwellings.items():
        faction, at = box.factions[id_], f"{place}.dwellings.{id_}"
        _require_different(names, faction.start.dwellings, at)
        for name in names:
            if name not in board.names or board.terrain[board.names.index(name)] != faction.home:
                cause = _("{hex} is not a hex of {terrain}.")
                raise InputError(cause.format(hex=name[:40], terrain=faction.home), at)


@cache
def shipped_files() -> tuple[Content, ...]:
    return tuple(load_resource(f"terra_mystica/{name}.yaml", Content) for name in _FILES)


@cache
def standard_box() -> Box:
    return pack((), shipped_files())
