"""What a player might mean by picking a hex."""

from collections.abc import Iterator, Sequence

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Action
from tablekeep.games.terra_mystica.guide.plans import Idea
from tablekeep.games.terra_mystica.rules import actions, building, homelands, reach, wheel
from tablekeep.games.terra_mystica.state import Digging, Player, RideDue, State, UpgradeDue
from tablekeep.games.terra_mystica.terms import (
    DWELLING,
    PERMANENT,
    TRADING_HOUSE,
    Deed,
    Structure,
    Terrain,
)


def open_actions(state: State, player: Player) -> list[Action]:
    """The special and power actions that are still open to a player, their own first."""
    closed, abilities = player.used + actions.closed_to(state, player), player.abilities
    return [
        action
        for action in (*abilities.actions.values(), *state.rules.power_actions)
        if action.id not in closed and not (action.benefit.spades and abilities.no_spades)
    ]


def worth_asking(state: State, player: Player) -> int:
    """The cells on which anything could be possible. It spares trying the whole map."""
    nearby = reach.near(state, player)
    cells = nearby | reach.far(state, player, nearby) | player.structures
    if state.task(RideDue) or any(each.benefit.ride for each in open_actions(state, player)):
        cells |= homelands.building_land(state, player)
    return cells


def spades_to_home(state: State, player: Player, cell: int) -> int:
    if not reach.empty_land(state) >> cell & 1 or not player.abilities.keeps_spades:
        return 0
    return wheel.spades_for(player, state.terrain[cell], player.home) or 0


def left_as(state: State, cell: int, moves: Sequence[m.Move]) -> tuple[Terrain, Structure | None]:
    """A hex's terrain and structure after a plan for it, whoever pays and however."""
    terrain, structure = state.terrain[cell], state.structures.get(cell)
    for move in moves:
        match move:
            case m.Transform():
                terrain = move.terrain
            case m.Erupt():
                terrain = state.players[move.seat].home
            case m.Build() | m.PlaceDwelling():
                structure = DWELLING
            case m.Upgrade():
                structure = move.structure
    return terrain, structure


def hex_ideas(state: State, player: Player, cell: int) -> Iterator[Idea]:
    """The likeliest first."""
    if state.terrain[cell] is Terrain.RIVER:
        if player.abilities.river_towns:
            yield Idea(_("Found a town across the river"), (m.Connect(player.seat, cell),))
    elif player.structures >> cell & 1:
        yield from _upgrades(state, player, cell)
    elif not state.occupied >> cell & 1:
        yield from _empty_land(state, player, cell)


def _empty_land(state: State, player: Player, cell: int) -> Iterator[Idea]:
    terrain, abilities = state.terrain[cell], player.abilities
    if state.task(RideDue):
        yield from _dwellings(state, player, cell)
        return
    digs = abilities.keeps_spades or any(a.benefit.sandstorm for a in abilities.actions.values())
    # For those who never transform, the refusal to build is what says why a hex is not lit.
    if terrain in homelands.building_terrains(player) or not (digs or abilities.eruption):
        yield from _dwellings(state, player, cell)
    if terrain in PERMANENT:
        return
    if abilities.eruption and terrain is not player.home:
        erupt, seat = m.Erupt(player.seat, cell), player.seat
        yield Idea(_("Erupt and build"), (erupt, m.Build(seat, cell)), sacrifices=True)
        yield Idea(_("Erupt only"), (erupt, m.Forgo(seat)), minor=True, sacrifices=True)
    if digs and terrain is not player.home:
        yield from _to_home(state, player, cell)
    if abilities.keeps_spades:
        yield from _other_terrains(state, player, cell)


def taking(label: str, action: Action, seat: int, *moves: m.Move, optional: bool = True) -> Idea:
    """Taking an action, and then making these moves."""
    moves = (m.UseAction(seat, action.id), *moves)
    return Idea(label, moves, optional=optional, sacrifices=action.sacrifice is not None)


def _by_action(label: str, action: Action, seat: int, *moves: m.Move) -> Idea:
    text = _("{action} action: {deed}").format(action=_(action.name), deed=label)
    return taking(text, action, seat, *moves)


def _upgrades(state: State, player: Player, cell: int) -> Iterator[Idea]:
    seat, old = player.seat, state.structures[cell]
    if old is DWELLING and not state.task(UpgradeDue):
        for action in open_actions(state, player):
            if action.benefit.free_upgrade:
                upgrade = m.Upgrade(seat, cell, TRADING_HOUSE)
                yield _by_action(_("free trading house"), action, seat, upgrade)
    for new in building.upgrades_of(state, old):
        label = _("Upgrade to a {structure}").format(structure=words.thing(new))
        yield Idea(label, (m.Upgrade(seat, cell, new),))


def _dwellings(state: State, player: Player, cell: int) -> Iterator[Idea]:
    build = m.Build(player.seat, cell)
    yield Idea(_("Build a dwelling"), (build,))
    for action in open_actions(state, player):
        if action.benefit.ride:
            yield _by_action(_("free dwelling"), action, player.seat, build)


def _transforming(
    seat: int, cell: int, terrain: Terrain, spades: int, task: Digging | None
) -> tuple[m.Move, ...]:
    transform = m.Transform(seat, cell, terrain)
    if task is not None and (task.sandstorm or task.dug or not task.may_buy):
        return (transform,)
    missing = spades - (task.spades if task else 0)
    return (m.Dig(seat, missing), transform) if missing > 0 else (transform,)


def _to_home(state: State, player: Player, cell: int) -> Iterator[Idea]:
    seat, home, task = player.seat, player.home, state.task(Digging)
    spades = spades_to_home(state, player, cell)
    dig = _transforming(seat, cell, home, spades, task)
    build = m.Build(seat, cell)
    if task is not None and task.cult_bonus:
        yield Idea(_("Turn into {terrain}").format(terrain=words.terrain(home)), dig)
        return
    if task is not None and task.may_split and (task.spades > spades or task.settled):
        # Building now would throw spades away, or settle which hex gets the dwelling.
        more = task.spades > spades
        yield Idea(_("Dig, and keep digging") if more else _("Dig, and choose where to build"), dig)
        yield Idea(_("Dig and build"), (*dig, build))
        return
    # A player's own free spades are the best bargain.
    free = [] if task else list(_with_free_spades(state, player, cell, spades))
    own = [idea for idea, action in free if action.id in player.abilities.actions]
    yield from own
    yield Idea(_("Dig and build"), (*dig, build))
    if any(goods.power for goods, _source in player.abilities.rewards.get(Deed.SPADE, ())):
        # The power that comes with the spades may be what pays for the dwelling.
        yield Idea(_("Dig, and then see about building"), dig, optional=True)
    yield from (idea for idea, _action in free if idea not in own)
    yield Idea(_("Dig only"), (*dig, m.Forgo(seat)), minor=task is None)


def _with_free_spades(
    state: State, player: Player, cell: int, spades: int
) -> Iterator[tuple[Idea, Action]]:
    seat = player.seat
    for action in open_actions(state, player):
        free = action.benefit.spades
        if action.benefit.sandstorm:
            task = Digging(0, sandstorm=True)
        elif free is not None and free.count <= spades:
            task = Digging(free.count, free.may_buy)
        else:
            continue
        dig = _transforming(seat, cell, player.home, spades, task)
        label = _("build") if task.sandstorm else _("dig and build")
        yield _by_action(label, action, seat, *dig, m.Build(seat, cell)), action


def _other_terrains(state: State, player: Player, cell: int) -> Iterator[Idea]:
    """Stopping short of home terrain, digging away from it, and the long way round."""
    start, task = state.terrain[cell], state.task(Digging)
    shortest = spades_to_home(state, player, cell)
    for end, spades in wheel.routes(player, start):
        if end is not player.home or spades != shortest:
            label = _("Turn into {terrain} with {spades}").format(
                terrain=words.terrain(end), spades=words.spades(spades)
            )
            dig = _transforming(player.seat, cell, end, spades, task)
            in_hand = (task.spades if task else 0) + sum(
                move.spades for move in dig if isinstance(move, m.Dig)
            )
            if wheel.spades_for(player, start, end, in_hand) == spades:
                yield Idea(label, dig, minor=True, optional=True, terrain=end)
