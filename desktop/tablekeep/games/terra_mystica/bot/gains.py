"""What a plan plainly brings: facts that the value reads, and that a player can check."""

from collections.abc import Iterator
from itertools import chain, islice

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.bot import opening
from tablekeep.games.terra_mystica.bot.plans import Plan
from tablekeep.games.terra_mystica.bot.spades import distances
from tablekeep.games.terra_mystica.bot.survey.land import lands_by_cost
from tablekeep.games.terra_mystica.rules import actions, holdings, leech, reach, rounds
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import NOTHING, Goods, Resource

_MOST = 3  # clauses


def gains(state: State, plan: Plan) -> str:
    """A sentence, or nothing."""
    if opening.is_before_the_map(state):  # such a plan holds only a guess at a position
        return ""
    first = plan.moves[0]
    before, after = state.players[first.seat], plan.state.players[first.seat]
    if isinstance(first, m.Answer):
        clauses = _of_answer(before, first)
    else:
        parts = (_at_once, _in_cults, _to_come, _abilities, _dug, _on_the_map)
        clauses = chain.from_iterable(part(state, plan, before, after) for part in parts)
    told = join_words(list(islice(clauses, _MOST)))
    return _("It {gains}.").format(gains=told) if told else ""


def _of_answer(player: Player, answer: m.Answer) -> Iterator[str]:
    power = leech.gain_from(player, answer.amount)
    vp = leech.price_of(power)
    if not power:
        return
    if answer.accept:
        text = _("gains {power} power for {vp} VP") if vp else _("gains {power} power for nothing")
    elif vp:
        text = _("saves the {vp} VP that {power} power would cost")
    else:
        text = _("passes up {power} power that costs nothing")
    yield text.format(power=power, vp=vp)


def _at_once(state: State, plan: Plan, before: Player, after: Player) -> Iterator[str]:
    if after.vp > before.vp:
        yield _("scores {vp} VP now").format(vp=after.vp - before.vp)
    if len(plan.state.towns) > len(state.towns):
        yield _("founds a town")
    goods = NOTHING
    for move in plan.moves:
        if isinstance(move, m.UseAction):
            action = actions.find_action(state, before, move.action)
            goods += action.benefit.goods if action else NOTHING
        elif isinstance(move, m.Pass) and move.card:
            goods += Goods(coins=state.cards[move.card])
    if goods:
        yield _("gives you {goods} now").format(goods=words.goods(goods))


def _in_cults(state: State, plan: Plan, before: Player, after: Player) -> Iterator[str]:
    climbed = (move.cult for move in plan.moves if isinstance(move, m.SendPriest | m.PlaceSteps))
    for cult in dict.fromkeys(climbed):
        was, level = before.cults[cult], after.cults[cult]
        rivals = max(each.cults[cult] for each in state.players if each is not before)
        if was <= rivals < level:
            yield _("takes the lead in {cult}").format(cult=words.cult(cult))
        elif was < level:
            yield _("reaches level {level} in {cult}").format(level=level, cult=words.cult(cult))
    if not state.agenda and state.round < state.rules.rounds:
        bonus = state.setting.scoring_tiles[state.round - 1].bonus
        more = rounds.bonus_multiple(after, bonus) - rounds.bonus_multiple(before, bonus)
        if more > 0:
            reward = words.goods(bonus.goods * more)
            reward = words.spades(bonus.spades * more) if bonus.spades else reward
            yield _("earns {reward} as this round’s cult bonus").format(reward=reward)


def _to_come(state: State, plan: Plan, before: Player, after: Player) -> Iterator[str]:
    if state.round == state.rules.rounds or isinstance(plan.moves[0], m.PlaceDwelling):
        return
    old, new = holdings.income(before), holdings.income(after)
    more = Goods(**{each: max(0, new.amount(each) - old.amount(each)) for each in Resource})
    if before.card and after.card != before.card:
        if card := holdings.card_income(state.box, after.card):
            yield _("brings {goods} next round").format(goods=words.goods(card))
    elif more:
        yield _("adds {goods} to your income").format(goods=words.goods(more))


def _abilities(state: State, plan: Plan, before: Player, after: Player) -> Iterator[str]:
    lent = after.abilities.extra_shipping - before.abilities.extra_shipping
    if lent > 0 and after.faction.shipping is not None:
        yield _("raises your shipping by {levels} for a round").format(levels=lent)
    for action in after.abilities.actions.values():
        if action.id not in before.abilities.actions:
            yield _("opens the action “{name}”").format(name=_(action.name))


def _dug(state: State, plan: Plan, before: Player, after: Player) -> Iterator[str]:
    """Hexes that are transformed and left empty."""
    spades = distances(after)
    dug = (move.cell for move in plan.moves if isinstance(move, m.Transform | m.Erupt))
    for cell in dict.fromkeys(dug):
        was, now = state.terrain[cell], plan.state.terrain[cell]
        if cell in plan.state.structures:
            continue
        if now is after.home:
            yield _("readies {hex} for a dwelling").format(hex=state.board.names[cell])
        elif 0 < spades.get(now, 0) < spades.get(was, 0):
            text = _("leaves {hex} {spades} from your home terrain")
            yield text.format(hex=state.board.names[cell], spades=words.spades(spades[now]))


def _on_the_map(state: State, plan: Plan, before: Player, after: Player) -> Iterator[str]:
    if after.card != before.card:  # the shipping that a card lends is gone again in a round
        return
    if isinstance(move := plan.moves[0], m.PlaceDwelling):
        rivals = state.neighbours[move.cell] & state.occupied & ~before.structures
        if count := rivals.bit_count():
            yield ngettext(
                "has {n} rival dwelling next door, for power and a cheaper trading house",
                "has {n} rival dwellings next door, for power and a cheaper trading house",
                count,
            ).format(n=count)
    if state.round == state.rules.rounds:
        size = _network(plan.state, after)
        if size > _network(state, before):
            yield _("grows your largest network to {size}").format(size=size)
        return
    home, one_spade, *_dearer = lands_by_cost(plan.state, after)
    cheap = home if after.abilities.unlocking else home | one_spade
    opened = reach.near(plan.state, after) & ~reach.near(state, before) & cheap
    if count := opened.bit_count():
        yield ngettext(
            "brings {n} cheap hex within reach", "brings {n} cheap hexes within reach", count
        ).format(n=count)


def _network(state: State, player: Player) -> int:
    return max((cells.bit_count() for cells in reach.networks(state, player)), default=0)
