"""The faction board, the bonus card and the favor tiles."""

from typing import NamedTuple

from tablekeep.games.terra_mystica.bot.survey.features import FLAG, Feature, Part, family, up_to
from tablekeep.games.terra_mystica.rules import digging, holdings
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import DWELLING, TRADING_HOUSE, Goods, Origin

_COUNTED = ("dwelling", "trading-house", "stronghold", "shipping")

PART = Part(
    Feature("dwellings", up_to(8)),
    Feature("trading houses", up_to(4)),
    Feature("temples", up_to(3)),
    Feature("stronghold", FLAG),
    Feature("sanctuary", FLAG),
    Feature("worker income", (0, 2, 3, 4, 5, 6, 8, 12)),
    Feature("coin income", (0, 2, 4, 7, 11, 20)),
    Feature("priest income", up_to(3, 5)),
    Feature("power income", (0, 2, 4, 7, 14)),
    Feature("shipping", up_to(3, 5)),
    Feature("extra shipping", FLAG),
    Feature("digging", up_to(2)),
    Feature("workers for a spade", up_to(3)),
    Feature("favors", (0, 2, 4, 8)),
    Feature("points for a dwelling", (0, 2)),
    Feature("points for a trading house", (0, 3)),
    Feature("easier towns", FLAG),
    Feature("favor that scores on passing", FLAG),
    Feature("lasting points on passing", (0, 4, 12)),
    Feature("card's points on passing", (0, 4, 8, 15)),
    *family("card scores", _COUNTED),
    Feature("lasting cult action", FLAG),
    Feature("cult steps to take", up_to(2, 4)),
    Feature("spades to take", up_to(3)),
    Feature("other actions to take", FLAG),
    Feature("terrains locked", up_to(6)),
    Feature("bridges", up_to(3)),
)


class Estate(NamedTuple):
    packed: bytes
    income: Goods


def measure(state: State, player: Player, used: tuple[str, ...]) -> Estate:
    abilities, income = player.abilities, holdings.income(player)
    card = holdings.card_income(state.box, player.card)
    passing = [(vp, source.origin is Origin.CARD) for vp, source in holdings.pass_points(player)]
    counted = [power.per for power, source in abilities.pass_points if source.origin is Origin.CARD]
    lasting = [each for each in abilities.actions.values() if each.id != player.card]
    unused = [
        each.benefit
        for each in abilities.actions.values()
        if each.id not in used and not each.repeatable
    ]
    packed = PART.pack(
        *player.built.values(),
        income.workers - card.workers,
        income.coins - card.coins,
        income.priests - card.priests,
        income.power - card.power,
        player.shipping + player.extra_range,
        abilities.extra_shipping,
        player.digging,
        digging.spade_price(player).workers,
        len(player.favors),
        sum(goods.vp for goods, _source in abilities.rewards.get(DWELLING, ())),
        sum(goods.vp for goods, _source in abilities.rewards.get(TRADING_HOUSE, ())),
        state.rules.town.power - abilities.town_power,
        any(source.origin is Origin.FAVOR for _power, source in abilities.pass_points),
        sum(vp for vp, from_card in passing if not from_card),
        sum(vp for vp, from_card in passing if from_card),
        *(each in counted for each in _COUNTED),
        any(each.benefit.cult_steps == 1 for each in lasting),
        sum(each.cult_steps for each in unused),
        sum(each.spades.count for each in unused if each.spades),
        sum(not (each.cult_steps or each.spades) for each in unused),
        len(player.locked),
        len(player.bridges),
    )
    return Estate(packed, income)
