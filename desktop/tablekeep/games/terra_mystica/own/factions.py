"""What keeps a well-formed faction from being played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec import Struct, structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, join_words
from tablekeep.core.mistakes import raise_all
from tablekeep.games.terra_mystica import powers as p
from tablekeep.games.terra_mystica.benefits import Action, Benefit, Conversion
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.own.loops import check_loops
from tablekeep.games.terra_mystica.rules.actions import actions_in
from tablekeep.games.terra_mystica.terms import WHEEL, Resource

_Placed = Sequence[tuple[str, p.Power]]  # each with its field's path

# By a field's name. Each is well above any printed figure, and keeps a game to a sane length.
_HIGHEST = {
    **dict.fromkeys(("actions", "bridges", "extra", "favors", "shipping"), 3),
    **dict.fromkeys(("cult_steps", "range", "start"), 5),
    **dict.fromkeys(("count", "less", "spades"), 6),
    **dict.fromkeys(("needed", "priests", "value"), 7),
    **dict.fromkeys(("coins_per_vp", "get", "levels", "limit", "pay", "spade_vp", "tokens"), 10),
    **dict.fromkeys(("bowls", "power", "workers"), 20),
    **dict.fromkeys(("by_count", "coins", "vp"), 40),
}
_LONGEST_LIST = 10
_MOST_ACTIONS = 4
_FOLLOW_UPS = ("spades", "bridges", "ride", "free_upgrade", "sandstorm", "exchange", "shift")
_CONTRADICTIONS = (
    {p.NoSpades, p.FixedSpades},
    {p.NoSpades, p.SpadesBecome},
    {p.SpadesBecome, p.FixedSpades},
    # Unlocking could spend what spades in hand still need for a leap or a top-up.
    {p.Unlocking, p.Leap},
    {p.Unlocking, p.FixedSpades},
)
# A second of these would silently replace the first. A stronghold's may: that is an upgrade.
_SINGLE = (
    *(p.TownPower, p.FavorsPerTemple, p.FinalExchange, p.FixedSpades, p.Leap),
    *(p.LeechReward, p.Eruption, p.SpadesBecome, p.Unlocking),
)


def check_faction(box: Box, faction: Faction, place: str) -> None:
    lasting, later = (
        [(f"{at}.powers[{index}]", power) for index, power in enumerate(powers)]
        for at, powers in (
            (place, faction.powers),
            (f"{place}.stronghold", faction.stronghold.powers),
        )
    )
    raise_all(_mistakes(box, faction, place, lasting, later))
    check_loops(box, faction, place, lasting, stronghold=False)
    check_loops(box, faction, place, lasting + later, stronghold=True)


def _mistakes(
    box: Box, faction: Faction, place: str, lasting: _Placed, later: _Placed
) -> Iterator[InputError]:
    for at, name, value in _parts(faction, place):
        yield from _check_figure(at, name, value)
        if isinstance(value, Benefit):
            yield from _check_benefit(at, value)
        elif isinstance(value, Conversion) and value.give is value.take:
            yield InputError(_("“give” and “take” are the same. Change one of them."), at)
    yield from _check_board(box, faction, place)
    if max(len(lasting), len(later)) <= _LONGEST_LIST:  # they are compared in pairs
        yield from _check_powers(faction, lasting, later)
        yield from _check_actions(box, [*lasting, *later])


def _parts(value: object, place: str, name: str = "") -> Iterator[tuple[str, str, object]]:
    """Everything on a faction board, with its path and the name of its field."""
    yield place, name, value
    if isinstance(value, Struct | dict):
        for key, part in (value if isinstance(value, dict) else structs.asdict(value)).items():
            yield from _parts(part, f"{place}.{key}", key)
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            yield from _parts(part, f"{place}[{index}]", name)


def _check_figure(place: str, name: str, value: object) -> Iterator[InputError]:
    if isinstance(value, int) and value > _HIGHEST.get(name, value):
        cause = _("{figure} is more than a game can bear. Make it {most} or less.")
        yield InputError(cause.format(figure=value, most=_HIGHEST[name]), place)
    if isinstance(value, tuple) and len(value) > _LONGEST_LIST:
        cause = _("This list has room for {most} entries. Remove some.")
        yield InputError(cause.format(most=_LONGEST_LIST), place)


def _check_benefit(place: str, benefit: Benefit) -> Iterator[InputError]:
    """One follow-up could use up the hexes, pieces or goods that another needs."""
    given = [f"“{name}”" for name in _FOLLOW_UPS if getattr(benefit, name)]
    if len(given) > 1:
        cause = _("{benefits} cannot be given together. Keep one of them.")
        yield InputError(cause.format(benefits=join_words(given)), place)


def _check_board(box: Box, faction: Faction, place: str) -> Iterator[InputError]:
    goods = faction.start.goods
    if goods.power:
        cause = _("Starting power is given by “bowls”. Move it there.")
        yield InputError(cause, f"{place}.start.goods.power")
    if goods.vp:
        cause = _("Starting points are given by a table in “starting_vp_tables”. Move them there.")
        yield InputError(cause, f"{place}.start.goods.vp")
    free = box.rules.priests - (len(WHEEL) - 1)
    if goods.priests > free and any(isinstance(each, p.Unlocking) for each in faction.powers):
        cause = _("With “unlocking”, all priests but {free} lie on terrains. Start with fewer.")
        yield InputError(cause.format(free=free), f"{place}.start.goods.priests")
    for structure, row in faction.structures.items():
        beside, at = row.neighbour_cost, f"{place}.structures.{structure}.neighbour_cost"
        if beside is not None and box.rules.structures[structure].replaces is None:
            yield InputError(_("Only an upgrade is cheaper beside an opponent. Remove this."), at)
        elif beside is not None and any(beside.amount(r) > row.cost.amount(r) for r in Resource):
            yield InputError(_("This is more than “cost”. Lower it, or raise that."), at)
        elif beside is not None and row.cost and not beside:
            yield InputError(_("This needs a price. Give one, or remove the field."), at)


def _tag(power: p.Power) -> object:
    return power.__struct_config__.tag


def _check_powers(faction: Faction, lasting: _Placed, later: _Placed) -> Iterator[InputError]:
    for (_at, one), (at, other) in combinations([*lasting, *later], 2):
        if {type(one), type(other)} in _CONTRADICTIONS:
            cause = _("“{one}” and “{other}” contradict each other. Keep one of them.")
            yield InputError(cause.format(one=_tag(one), other=_tag(other)), at)
    for powers in (lasting, later):
        for (_at, one), (at, other) in combinations(powers, 2):
            if type(one) is type(other) and isinstance(one, _SINGLE):
                cause = _("“{power}” is given twice. Keep one of them.")
                yield InputError(cause.format(power=_tag(one)), at)
    for at, power in later:
        if isinstance(power, p.Unlocking):
            cause = _("“unlocking” holds from the start. Move it to the faction’s own “powers”.")
            yield InputError(cause, at)
    never_digs = any(isinstance(power, p.NoSpades) for power in faction.powers)
    for at, power in [*lasting, *later]:
        if isinstance(power, p.RiverReach | p.ExtraShipping) and faction.shipping is None:
            cause = _("“{power}” needs a “shipping” track. Add one, or remove the power.")
            yield InputError(cause.format(power=_tag(power)), at)
        if isinstance(power, p.SpecialAction) and power.action.benefit.spades and never_digs:
            cause = _("With “no-spades” this action could never be taken. Keep one of them.")
            yield InputError(cause, at)


def _check_actions(box: Box, powers: _Placed) -> Iterator[InputError]:
    held = [each.powers for each in box.cards.values()]
    held += [each.powers for each in box.favors.values()]
    taken = {*box.power_actions, *(action.id for each in held for action in actions_in(each))}
    own = [(f"{at}.action", it.action) for at, it in powers if isinstance(it, p.SpecialAction)]
    if len(own) > _MOST_ACTIONS:
        cause = _("A faction has room for {most} actions. Remove some.")
        yield InputError(cause.format(most=_MOST_ACTIONS), own[_MOST_ACTIONS][0])
    for at, action in own:
        if action.id in taken:
            cause = _("Another action has the id “{id}”. Give this one another.")
            yield InputError(cause.format(id=action.id), f"{at}.id")
        taken.add(action.id)
        yield from _check_action(at, action)


def _check_action(place: str, action: Action) -> Iterator[InputError]:
    if not action.name:
        yield InputError(_("This action needs a name. Give it one."), f"{place}.name")
    if action.benefit == Benefit():
        cause = _("This action gives nothing. Add a benefit, such as “goods”.")
        yield InputError(cause, f"{place}.benefit")
    if action.benefit.exchange and action.repeatable:
        cause = _("An exchange without a limit is a “conversion”. Use that power instead.")
        yield InputError(cause, f"{place}.repeatable")
    if action.benefit.bridges > 1:
        cause = _("A second bridge might find no site. Give 1, and make the action “repeatable”.")
        yield InputError(cause, f"{place}.benefit.bridges")
