"""Finding what a faction could do for ever, so that a round would never have to end.

Whatever can be repeated is a recipe: what it adds to each stock, less what it takes. A loop is a
mix of recipes that lowers no stock. The simplex method finds one if there is any.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, join_words
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Action, Benefit, Sacrifice
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.own.maps import MOST_PLAYERS
from tablekeep.games.terra_mystica.powers import (
    Abilities,
    ExtraConversion,
    Power,
    ReuseActions,
    SpecialAction,
)
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.terms import NOTHING, Deed, Goods, Resource

_STOCKS = (*Resource, "tokens", "levels")
_Net = Counter[str]


class _Recipe(NamedTuple):
    name: str
    net: _Net
    place: str = ""  # empty for what every faction can do


def check_loops(
    box: Box, faction: Faction, place: str, powers: Sequence[tuple[str, Power]], stronghold: bool
) -> None:
    loop = _find_loop(list(_recipes(box, faction, place, powers, stronghold)))
    if not loop:
        return
    if len(loop) == 1:
        cause = _("This could go on for ever at no loss: {steps}. Give it a higher price.")
    else:
        cause = _("These could go round for ever at no loss: {steps}. Make one of them dearer.")
    at = next((recipe.place for recipe in reversed(loop) if recipe.place), place)
    raise InputError(cause.format(steps=join_words([recipe.name for recipe in loop])), at)


def _find_loop(recipes: Sequence[_Recipe]) -> list[_Recipe]:
    """Maximise the recipes' shares, which add up to 1 at most, while no stock falls."""
    count = len(recipes)
    limits = [[-each.net[stock] for each in recipes] for stock in _STOCKS] + [[1] * count]
    # A row has the recipes, a slack for each limit, and last its bound.
    rows = [
        [Fraction(n) for n in (*limit, *(k == at for k in range(len(limits))), at == len(_STOCKS))]
        for at, limit in enumerate(limits)
    ]
    goal = [Fraction(-(n < count)) for n in range(len(rows[0]))]
    basis = list(range(count, count + len(rows)))
    # Always taking the lowest index (Bland's rule) keeps the search from going in circles.
    while (column := next((n for n, rate in enumerate(goal[:-1]) if rate < 0), None)) is not None:
        bounding = ((at, row) for at, row in enumerate(rows) if row[column] > 0)
        *_order, leaving = min((row[-1] / row[column], basis[at], at) for at, row in bounding)
        pivot = [value / rows[leaving][column] for value in rows[leaving]]
        for row in (*rows, goal):
            if factor := row[column]:
                row[:] = [value - factor * step for value, step in zip(row, pivot, strict=True)]
        rows[leaving], basis[leaving] = pivot, column
    used = (n for n, row in zip(basis, rows, strict=True) if n < count and row[-1])
    return [recipes[n] for n in sorted(used)]


def _net(cost: Goods, gain: Goods) -> _Net:
    """Power is counted in steps between bowls, and a token takes two to be spent once."""
    net = _Net({each: gain.amount(each) - cost.amount(each) for each in Resource})
    net[Resource.POWER] -= cost.power
    return net


def _recipes(
    box: Box, faction: Faction, place: str, powers: Sequence[tuple[str, Power]], stronghold: bool
) -> Iterator[_Recipe]:
    abilities = abilities_of(box, faction, stronghold)
    steps = box.rules.cults.returned_priest + abilities.extra_priest_steps
    yield _Recipe(_("sending a priest"), _Net(priests=-1, levels=steps))
    for level, price in enumerate(() if abilities.no_spades else faction.digging.spade):
        net = _net(price, _spade_reward(box, abilities) + Goods(vp=faction.digging.spade_vp))
        name = _("a spade for {price}").format(price=words.goods(price))
        yield _Recipe(name, net, f"{place}.digging.spade[{level}]")
    places = {it.conversion: at for at, it in powers if isinstance(it, ExtraConversion)}
    for rate in abilities.conversions:
        paid, got = Goods.of(rate.give, rate.pay), Goods.of(rate.take, rate.get)
        name = _("{paid} into {got}").format(paid=words.goods(paid), got=words.goods(got))
        yield _Recipe(name, _net(paid, got), places.get(rate, ""))
    for at, power in powers:
        if isinstance(power, SpecialAction) and power.action.repeatable:
            yield _action_recipe(box, abilities, power.action, 0, f"{at}.action")
    reusing = next((at for at, power in powers if isinstance(power, ReuseActions)), "")
    for action in box.rules.power_actions if reusing else ():
        if not (action.benefit.spades and abilities.no_spades):
            yield _action_recipe(box, abilities, action, abilities.action_discount, reusing)


def _spade_reward(box: Box, abilities: Abilities) -> Goods:
    """The most that one spade can earn."""
    tile = max(each.vp for each in box.scoring_tiles.values() if Deed.SPADE in each.deeds)
    rewards = sum((goods for goods, _source in abilities.rewards.get(Deed.SPADE, ())), NOTHING)
    return rewards + Goods(vp=tile + (abilities.leap.vp if abilities.leap else 0))


def _action_recipe(
    box: Box, abilities: Abilities, action: Action, discount: int, place: str
) -> _Recipe:
    price, track = action.sacrifice or Sacrifice(), box.rules.cults.power.values()
    # Levels that were given up earn their power again on the way back.
    regained = min(sum(track), price.levels * max(track))
    net = _net(action.cost, Goods(power=regained + 2 * min(discount, action.cost.power)))
    net.subtract({"tokens": price.tokens, "levels": price.levels})
    net.update(_gains(action.benefit))
    for _spade in range(action.benefit.spades.count if action.benefit.spades else 0):
        net.update(_net(NOTHING, _spade_reward(box, abilities)))
        net.update(_gains(abilities.spades_become or Benefit()))
    return _Recipe(_("the action “{name}”").format(name=_(action.name)), net, place)


def _gains(benefit: Benefit) -> _Net:
    net = _net(NOTHING, benefit.goods)
    net["levels"] = benefit.cult_steps
    if tokens := benefit.tokens:
        count = tokens.count * (MOST_PLAYERS if tokens.per_player else 1)
        net.update(tokens=count, power=count * (tokens.bowl - 1))
    return net
