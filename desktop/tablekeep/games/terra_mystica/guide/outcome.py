"""What a plan would do, to be shown before it is chosen."""

from msgspec import Struct

from tablekeep.core.i18n import _, join_words
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.guide.hexes import open_actions
from tablekeep.games.terra_mystica.guide.plans import Plan, try_moves
from tablekeep.games.terra_mystica.narration import Tally
from tablekeep.games.terra_mystica.rules import holdings, leech, tasks, towns
from tablekeep.games.terra_mystica.rules.goods import priest_limit
from tablekeep.games.terra_mystica.state import FavorDue, Player, State
from tablekeep.games.terra_mystica.terms import NOTHING, STRONGHOLD, Goods, Resource


class Outcome(Struct, frozen=True):
    paid: Goods = NOTHING
    gained: Goods = NOTHING
    income: tuple[tuple[Resource, int], ...] = ()  # how it changes
    payment: str = ""  # the conversions that come first
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def outcome(state: State, plan: Plan, payment: int = 0) -> Outcome:
    moves = plan.moves(payment)
    first = moves[: len(moves) - len(plan.idea.moves)]
    ready = try_moves(state, first)[0]
    after, events, _reason = try_moves(ready, plan.idea.moves)
    seat = moves[0].seat
    if seat >= len(state.players):
        return Outcome()
    tally = Tally(seat)
    for event in events:
        tally.add(event)
    before, player = state.players[seat], after.players[seat]
    old, new = holdings.income(before), holdings.income(player)
    changes = [(each, new.amount(each) - old.amount(each)) for each in Resource]
    passing = isinstance(moves[-1], m.Pass)
    return Outcome(
        tally.paid,
        tally.gained,
        () if passing else tuple((each, change) for each, change in changes if change),
        _payment_text(first),
        tuple(_notes(after, tally, moves[-1])),
        tuple(_warnings(ready, after, player, tally, moves[-1])),
    )


def _payment_text(moves: tuple[m.Move, ...]) -> str:
    steps = []
    for move in moves:
        if isinstance(move, m.Burn):
            steps.append(
                _("burn {power} (losing as many tokens for good)").format(power=move.power)
            )
        elif isinstance(move, m.Convert):
            paid, got = words.amount(move.give, move.pay), words.amount(move.take, move.get)
            steps.append(_("turn {paid} into {got}").format(paid=paid, got=got))
    return _("First {steps}").format(steps=join_words(steps)) if steps else ""


def _notes(after: State, tally: Tally, last: m.Move) -> list[str]:
    notes = [tally.points_text(after.box), tally.levels_text()]
    if tally.leap:
        notes.append(_("Reached by {leap}").format(leap=words.thing(tally.leap)))
    if tally.towns:
        notes.append(_("Founds a town!") if tally.towns == 1 else _("Founds several towns!"))
    if after.task(FavorDue) and isinstance(last, m.Upgrade):
        notes.append(_("You then choose a favor tile"))
    if isinstance(last, m.Upgrade) and last.structure is STRONGHOLD:
        notes += descriptions.stronghold_powers(after.players[last.seat].faction)
    offers = [
        _("the {faction} {power}").format(
            faction=_(after.players[offer.seat].faction.name),
            power=leech.gain_from(after.players[offer.seat], offer.amount),
        )
        for offer in tally.offers
    ]
    if offers:
        notes.append(_("Offers power: {offers}").format(offers=", ".join(offers)))
    return [note for note in notes if note]


def _warnings(before: State, after: State, player: Player, tally: Tally, last: m.Move) -> list[str]:
    warnings = []
    if lost := tally.lost_text():
        warnings.append(_("Wastes {lost}").format(lost=lost))
    if isinstance(last, m.UseAction) and any(
        not tasks.moves_for(after, player, task) for task in after.tasks
    ):
        warnings.append(_("As things stand, you could not use what it gives"))
    if isinstance(last, m.Pass):
        warnings += _passing_warnings(before, after, player)
    return warnings


def _passing_warnings(before: State, after: State, player: Player) -> list[str]:
    was = before.players[player.seat]
    warnings = [
        _("Your {action} action is unused").format(action=_(action.name))
        for action in open_actions(before, was)
        if action.id in was.abilities.actions and not action.repeatable
    ]
    if before.actions_left > 1:
        warnings.append(_("Passing first forfeits your second action"))
    if towns.connect_moves(before, was):
        warnings.append(_("You could first found a town across the river"))
    if after.round < after.rules.rounds:
        income = holdings.income(player)
        priests = player.priests + income.priests - priest_limit(after, player)
        lost = Goods(priests=max(0, priests), power=max(0, income.power - player.room))
        if lost:
            warnings.append(_("Your next income would waste {lost}").format(lost=words.goods(lost)))
    return warnings
