"""A target's plans as the offers on its card: cost, gain, side effects and warnings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tablekeep.core.i18n import _, signed
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.benefits import Sacrifice
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.guide.outcome import Outcome, outcome
from tablekeep.games.terra_mystica.guide.plans import Idea, Plan
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.moves import Burn, Move, Pass, RemoveTokens
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.sacrifices import Way, other_ways
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Chip, Offer, warning

_BID_STEPS = (5, 1, -1, -5)


def _labelled(label: str, line: ink.Line) -> ink.Line:
    return ink.text(label, 11, theme.DIM) + ink.gap(4) + line if line else ()


def _lines(result: Outcome) -> list[ink.Line]:
    income = [
        symbols.amount(kind, signed(change), 11, theme.SOFT) for kind, change in result.income
    ]
    paid = [*symbols.amounts(result.paid), symbols.sacrifice(Sacrifice(result.removed_tokens))]
    paid += [symbols.counted(symbols.cult_icon(p.cult), f"−{p.steps}") for p in result.levels_paid]
    gained = symbols.amounts(result.gained)
    if result.new_tokens:
        gained.append(symbols.counted(symbols.icon("token-gained"), result.new_tokens))
    figures = [_labelled(_("Pay"), ink.join(paid, 4)), _labelled(_("Gain"), ink.join(gained, 4))]
    lines = [
        ink.text(result.payment, 12, symbols.POWER) if result.payment else (),
        ink.join(figures, 12),
        _labelled(_("Income"), ink.join(income, 4)),
        *(ink.text(note, 11, theme.SOFT) for note in result.notes),
        *map(warning, result.warnings),
    ]
    return [line for line in lines if line]


def _preview(
    view: View, target: Target, plan: Plan, payment: int, sacrifice: int
) -> list[ink.Line]:
    lines = _lines(outcome(view, plan, payment, sacrifice))
    if target.spot is not Spot.TOKENS:
        moves = plan.moves(payment, sacrifice)
        removals = [descriptions.removal(m) for m in moves if isinstance(m, RemoveTokens)]
        lines += [ink.text(words.capital(each), 11, symbols.POWER) for each in removals]
    move = plan.idea.moves[-1]
    if target.spot is Spot.PASS and isinstance(move, Pass) and move.card:
        powers = view.box.cards[move.card].powers
        pictured = ink.join([symbols.power(each) for each in powers], 14)
        lines[:0] = [pictured, ink.text(" ".join(map(descriptions.power, powers)), 11, theme.SOFT)]
    return lines


def _other_previews(
    view: View, target: Target, plan: Plan, shown: tuple[int, int]
) -> Iterator[list[ink.Line]]:
    """For each payment and sacrifice that a chip can put in place of those shown."""
    for payment, way in enumerate(plan.payments):
        for sacrifice in range(len(way.sacrifices)):
            if (payment, sacrifice) != shown:
                yield _preview(view, target, plan, payment, sacrifice)


class OfferMaker:
    """Remembers what was adjusted on the open card: a payment, a sacrifice, a terrain, a bid."""

    def __init__(
        self, play: Callable[[Sequence[Move], Target], None], redraw: Callable[[], None]
    ) -> None:
        self._play = play
        self._redraw = redraw
        self._target: Target | None = None
        self._payments: dict[str, int] = {}
        self._variant: int | None = None
        self._others: list[Plan] = []  # those for other terrains, among which `_variant` counts
        self._sacrifice: Way = ()

    def forget(self) -> None:
        self._target = None

    def considered(self, target: Target) -> Idea | None:
        """The other terrain that has been chosen on a hex's card."""
        is_chosen = target == self._target and self._variant is not None
        return self._others[self._variant or 0].idea if is_chosen else None

    def offers(self, view: View, target: Target, plans: Sequence[Plan]) -> list[Offer]:
        if target != self._target:
            self._target, self._payments, self._variant = target, {}, None
            self._sacrifice = ()
        if target.spot is Spot.FACTION and view.lots and len(plans) > 1:
            return [self._bid(view, target, plans)]
        if target.spot is Spot.CONVERT:
            return [self._conversion(view, target, plan) for plan in plans]
        usual = [plan for plan in plans if plan.idea.terrain is None]
        others = self._others = [plan for plan in plans if plan.idea.terrain is not None]
        possible = [plan for plan in usual if plan.payments]
        major = [plan for plan in possible if not plan.idea.minor]
        offers = [self._offer(view, target, plan) for plan in possible]
        if major and not isinstance(major[0].idea.moves[-1], Pass):
            offers[0] = offers[0]._replace(primary=True)
            offers[1:] = [
                offer._replace(minor=plan.idea.minor)
                for offer, plan in zip(offers[1:], possible[1:], strict=True)
            ]
        if giving := next((plan for plan in possible if plan.idea.sacrifices), None):
            payment = self._payments.get(giving.idea.label, 0)
            ways = giving.payment(payment).sacrifices
            chosen = ways[self._sacrifice_for(giving, payment)]
            offers += other_ways(view, ways, chosen, self._set_sacrifice)
        if others:
            offers.append(self._other_terrain(view, target, others))
        missed = [plan for plan in usual if plan.refusal and not (major and plan.idea.minor)]
        reasons = {plan.refusal: plan for plan in reversed(missed)}
        refused = [_refused(plan) for plan in reversed(reasons.values())]
        # Where only something minor is possible, why the rest is not comes first.
        return offers + refused if major else refused + offers

    def _offer(self, view: View, target: Target, plan: Plan) -> Offer:
        label, count = plan.idea.label, len(plan.payments)
        payment = self._payments.get(label, 0) % count
        sacrifice = self._sacrifice_for(plan, payment)
        chips = []
        if count > 1:
            face = _("Pay another way ({n} of {count})").format(n=payment + 1, count=count)
            change = partial(self._set_payment, label, payment + 1)
            chips.append(Chip(_("Pay another way"), ink.text(face, 12, symbols.POWER), change))
        take = partial(self._play, plan.moves(payment, sacrifice), target)
        lines = _preview(view, target, plan, payment, sacrifice)
        others = partial(_other_previews, view, target, plan, (payment, sacrifice))
        return Offer(label, lines, take, chips, other_lines=others)

    def _sacrifice_for(self, plan: Plan, payment: int) -> int:
        """The chosen way or, if this payment leaves the bowls otherwise, the proposed one."""
        ways = plan.payment(payment).sacrifices
        return ways.index(self._sacrifice) if self._sacrifice in ways else 0

    def _conversion(self, view: View, target: Target, plan: Plan) -> Offer:
        """One line each, so that none moves from under the pointer between two clicks."""
        first = plan.payment().moves if plan.payments else ()
        burns = [move for move in first if isinstance(move, Burn)]
        # Nobody means to buy a priest only to turn it into a coin.
        if not plan.payments or len(burns) < len(first):
            return Offer(plan.idea.label)
        remarks = [_("burns {n} first").format(n=move.power) for move in burns]
        label = " · ".join([plan.idea.label, *remarks, *outcome(view, plan).warnings])
        return Offer(label, take=partial(self._play, plan.moves(), target))

    def _other_terrain(self, view: View, target: Target, plans: list[Plan]) -> Offer:
        chosen = self._variant
        chips = [
            Chip(
                _("Consider: {offer}").format(offer=plan.idea.label),
                _swatch(plan, wide=len(plans) < 4),
                partial(self._set_variant, index),
                index == chosen,
            )
            for index, plan in enumerate(plans)
        ]
        if chosen is None:
            return Offer(_("Dig to another terrain:"), chips=chips)
        offer = self._offer(view, target, plans[chosen])
        return offer._replace(
            chips=[
                *chips,
                *(
                    chip._replace(face=ink.text(_("Pay…"), 11, symbols.POWER))
                    for chip in offer.chips
                ),
            ]
        )

    def _bid(self, view: View, target: Target, plans: Sequence[Plan]) -> Offer:
        """The plans run from the highest bid down."""
        chosen = self._variant or 0
        chips = []
        for step in _BID_STEPS:
            name, bid = signed(-step), max(0, min(len(plans) - 1, chosen + step))
            chips.append(Chip(name, ink.text(name, 13, bold=True), partial(self._set_variant, bid)))
        return self._offer(view, target, plans[chosen])._replace(chips=chips)

    def _set_payment(self, label: str, payment: int) -> None:
        self._payments[label] = payment
        self._redraw()

    def _set_sacrifice(self, way: Way) -> None:
        self._sacrifice = way
        self._redraw()

    def _set_variant(self, variant: int) -> None:
        self._variant = variant
        self._redraw()


def _refused(plan: Plan) -> Offer:
    cost = _labelled(_("Costs"), symbols.goods(plan.cost, 12, theme.DIM))
    reason = ink.text(words.capital(plan.refusal), 12, theme.WARNING)
    return Offer(plan.idea.label, [line for line in (cost, reason) if line])


def _swatch(plan: Plan, wide: bool) -> ink.Line:
    assert plan.idea.terrain is not None
    name = ink.text(words.terrain(plan.idea.terrain), 11) if wide else ()
    return ink.join([symbols.terrain(plan.idea.terrain, 24), name], 3)
