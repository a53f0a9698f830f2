"""Keeping players' own names out of translation: a faction called "Forest" is not "Wald"."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from tablekeep.core.i18n import Verbatim
from tablekeep.games.terra_mystica.box import Content, standard_box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.powers import Power, SpecialAction


@cache
def _shipped_actions() -> set[tuple[str, str]]:
    """A faction that is `like` a shipped one has its actions, and their names are still ours."""
    return {
        (power.action.id, power.action.name)
        for faction in standard_box().factions.values()
        for power in (*faction.powers, *faction.stronghold.powers)
        if isinstance(power, SpecialAction)
    }


def _power(power: Power) -> Power:
    if isinstance(power, SpecialAction):
        action = power.action
        if (action.id, action.name) not in _shipped_actions():
            return replace(power, action=replace(action, name=Verbatim(action.name)))
    return power


def _powers(powers: Iterable[Power]) -> tuple[Power, ...]:
    return tuple(map(_power, powers))


def _faction(faction: Faction) -> Faction:
    stronghold = replace(faction.stronghold, powers=_powers(faction.stronghold.powers))
    name, powers = Verbatim(faction.name), _powers(faction.powers)
    return replace(faction, name=name, powers=powers, stronghold=stronghold)


def verbatim(file: Content) -> Content:
    return replace(
        file,
        factions=tuple(map(_faction, file.factions)),
        maps=tuple(replace(each, name=Verbatim(each.name)) for each in file.maps),
    )
