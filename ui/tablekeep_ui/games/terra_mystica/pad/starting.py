"""The questions on what some factions choose before round 1: a terrain, and a favor tile."""

from functools import partial

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.sheet import starts
from tablekeep.games.terra_mystica.terms import WHEEL
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.faces import Face, Press
from tablekeep_ui.games.terra_mystica.pad.questions import Choices, small_key
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look


def ask_choices(clerk: Clerk, seat: int) -> None:
    """Whatever the seat's faction chooses, which may be nothing."""
    faction = clerk.position.players[seat].faction
    if faction is None:
        return
    then = partial(ask_favor, clerk, faction) if faction.start.favors else None
    if starts.names_terrain(faction):
        ask_terrain(clerk, faction, then)
    elif then:
        then()


def ask_terrain(clerk: Clerk, faction: Faction, then: Press | None = None) -> None:
    others = {id_: kind for id_, kind in clerk.setup.terrains.items() if id_ != faction.id}
    keys = []
    for terrain in WHEEL:
        setup = replace(clerk.setup, terrains={**others, faction.id: terrain})
        name = words.capital(words.terrain(terrain))
        lines = [symbols.terrain(terrain, 110), ink.text(name, 17, bold=True)]
        press = partial(clerk.amend, setup, then)
        keys.append(Face(name, look(faces.paint_lines, lines, 150, 160), press))
        keys[-1].fade(clerk.problem(setup))
    leave = partial(clerk.amend, replace(clerk.setup, terrains=others), then)
    title = _("Which terrain do the {faction} start on?").format(faction=_(faction.name))
    clerk.ask(Choices(title, keys, 4, clerk.back, small_key(_("Leave open"), leave, "Del")))


def favor_question(faction: Faction) -> str:
    return _("Which favor tile do the {faction} start with?").format(faction=_(faction.name))


def favor_keys(clerk: Clerk, faction: Faction, taken: tuple[str, ...] = ()) -> list[Face]:
    keys = []
    for tile in clerk.position.box.favors.values():
        tiles = (*taken, tile.id)
        setup = replace(clerk.setup, first_favors={**clerk.setup.first_favors, faction.id: tiles})
        more = len(tiles) < faction.start.favors
        then = partial(ask_favor, clerk, faction, tiles) if more else None
        if tile.id not in taken:
            keys.append(faces.favor_key(tile, partial(clerk.amend, setup, then)))
    return keys


def ask_favor(clerk: Clerk, faction: Faction, taken: tuple[str, ...] = ()) -> None:
    others = {id_: tiles for id_, tiles in clerk.setup.first_favors.items() if id_ != faction.id}
    unknown = clerk.unknown(replace(clerk.setup, first_favors=others))
    keys = favor_keys(clerk, faction, taken)
    clerk.ask(Choices(favor_question(faction), keys, 6, clerk.back, unknown))
