"""Picking a terrain to start on, shift to or unlock, and what each terrain is to whom."""

from collections.abc import Iterator

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.guide.plans import Idea
from tablekeep.games.terra_mystica.rules import engine, homelands, questions
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.state import (
    Chore,
    FavorDue,
    KeyDue,
    LevelsDue,
    Player,
    Question,
    ShiftDue,
    State,
    TokensDue,
    TownDue,
)
from tablekeep.games.terra_mystica.terms import PERMANENT, WHEEL, Terrain

# One decision at a time: these come first, and nothing is lost by settling them first.
_FIRST = (KeyDue, TokensDue, LevelsDue, FavorDue, TownDue)


def others_come_first(state: State) -> bool:
    return any(isinstance(task, _FIRST) for task in state.tasks)


def is_naming(state: State) -> bool:
    return bool(state.agenda) and state.agenda[0].chore is Chore.TERRAIN


def is_due(state: State, seat: int) -> bool:
    """Whether the deciding seat is being asked about terrains, affordable or not."""
    if is_naming(state):
        return True
    if others_come_first(state):
        return False
    if state.offers and not engine.is_mid_turn(state):
        return False
    return bool(state.task(ShiftDue)) or Question.PRIEST in questions.open_to(state, seat)


def terrain_ideas(state: State, seat: int, terrain: Terrain) -> Iterator[Idea]:
    move: m.Move
    if is_naming(state):
        label, move = _("Start on {terrain}"), m.ChooseTerrain(seat, terrain)
    elif state.task(ShiftDue):
        label, move = _("Make {terrain} your home"), m.Shift(seat, terrain)
    elif terrain in state.players[seat].locked:
        label, move = _("Unlock {terrain}"), m.Unlock(seat, terrain)
    else:
        return
    yield Idea(label.format(terrain=words.terrain(terrain)), (move,))


def open_land(state: State, seat: int, terrain: Terrain) -> int:
    """The empty hexes of a terrain that the deciding seat could ever come to build on."""
    if is_naming(state):
        abilities = abilities_of(state.box, homelands.naming_for(state, seat))
    else:
        abilities = state.players[seat].abilities
    return homelands.starting_land(state, abilities, terrain)


def residents(state: State, terrain: Terrain) -> list[Faction]:
    """The factions that start on a terrain or, once play has begun, are at home on it."""
    if not state.round:
        claim = homelands.claims(state).get(terrain)
        return [claim] if claim else []
    settled = (each for each in state.players if each.abilities.unlocking is None)
    return [each.faction for each in settled if each.home is terrain]


def about_terrain(state: State, seat: int, terrain: Terrain) -> list[str]:
    count = open_land(state, seat, terrain).bit_count()
    text = ngettext("{n} hex is open to you.", "{n} hexes are open to you.", count)
    lines = [text.format(n=count)]
    if names := [_(each.name) for each in residents(state, terrain)]:
        lines.append(_("Home of the {factions}.").format(factions=join_words(names)))
    return lines


def home_text(faction: Faction) -> str:
    if faction.home is Terrain.VARIABLE:
        return _("At home on a terrain of your choice")
    return _("At home on {terrain}").format(terrain=words.terrain(faction.home))


def standing_text(player: Player) -> str:
    """Where a faction that is not tied to a terrain of the wheel has got to. Otherwise empty."""
    if player.faction.home in WHEEL or player.start_terrain not in WHEEL:
        return ""
    if player.abilities.unlocking:
        names = [words.terrain(each) for each in homelands.building_terrains(player)]
        return _("They build on {terrains}.").format(terrains=join_words(names))
    if player.home in PERMANENT:
        return _("They started on {terrain}.").format(terrain=words.terrain(player.start_terrain))
    return _("They are now at home on {terrain}.").format(terrain=words.terrain(player.home))


def unlocking_text(state: State, player: Player, terrain: Terrain) -> str:
    """How to open a terrain that is locked for this player. Otherwise empty."""
    if not state.round or terrain not in player.locked:
        return ""
    text = _("In place of gaining a priest, the {faction} may pay {cost} to unlock {terrain}.")
    cost = words.goods(questions.unlock_cost(state, player, terrain))
    return text.format(faction=_(player.faction.name), cost=cost, terrain=words.terrain(terrain))
