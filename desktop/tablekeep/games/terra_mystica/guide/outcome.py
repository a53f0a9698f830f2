"""What a plan would do, to be shown before it is chosen."""

from msgspec import Struct

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.events import Event, Transformed
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.guide.hexes import open_actions
from tablekeep.games.terra_mystica.guide.plans import Plan, try_moves
from tablekeep.games.terra_mystica.narration import Tally
from tablekeep.games.terra_mystica.rules import holdings, leech, questions, tasks, towns
from tablekeep.games.terra_mystica.rules.goods import priest_limit
from tablekeep.games.terra_mystica.state import FavorDue, Player, Question, ShiftDue, State
from tablekeep.games.terra_mystica.terms import NOTHING, PERMANENT, STRONGHOLD, Goods, Resource


class Outcome(Struct, frozen=True):
    paid: Goods = NOTHING
    gained: Goods = NOTHING
    income: tuple[tuple[Resource, int], ...] = ()  # how it changes
    payment: str = ""  # the conversions that come first
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    new_tokens: int = 0
    removed_tokens: int = 0
    levels_paid: tuple[m.PayLevels, ...] = ()


def outcome(state: State, plan: Plan, payment: int = 0, sacrifice: int = 0) -> Outcome:
    first = plan.payment(payment).moves
    moves = plan.moves(payment, sacrifice)[len(first) :]
    ready = try_moves(state, first)[0]
    after, events, _reason = try_moves(ready, moves)
    seat = moves[0].seat
    if seat >= len(state.players):
        return Outcome()
    tally = Tally(seat)
    for event in events:
        tally.add(event)
    before, player = state.players[seat], after.players[seat]
    old, new = holdings.income(before), holdings.income(player)
    changes = [(each, new.amount(each) - old.amount(each)) for each in Resource]
    # A bonus card shows its own income, and none follows the last round.
    is_moot = isinstance(moves[-1], m.Pass) or state.round == state.rules.rounds
    return Outcome(
        tally.paid,
        tally.gained,
        () if is_moot else tuple((each, change) for each, change in changes if change),
        _payment_text(first),
        (*_lasting(events), *_notes(after, tally, moves[-1]), *_next_steps(after, player)),
        (*_warnings(ready, after, player, tally, moves[-1]), *_unspent(moves)),
        tally.new_tokens,
        tally.removed_tokens,
        tuple(move for move in moves if isinstance(move, m.PayLevels)),
    )


def _payment_text(moves: tuple[m.Move, ...]) -> str:
    steps = []
    for move in moves:
        if isinstance(move, m.Burn):
            text = ngettext(
                "burn {n} power (a token is lost for good)",
                "burn {n} power ({n} tokens are lost for good)",
                move.power,
            )
            steps.append(text.format(n=move.power))
        elif isinstance(move, m.Convert):
            paid, got = words.amount(move.give, move.pay), words.amount(move.take, move.get)
            steps.append(_("turn {paid} into {got}").format(paid=paid, got=got))
    return _("First {steps}").format(steps=join_words(steps)) if steps else ""


def _notes(after: State, tally: Tally, last: m.Move) -> list[str]:
    notes = [tally.points_text(after.box), tally.levels_text()]
    if tally.removed_tokens:
        left = words.tokens(after.players[tally.seat].tokens)
        notes.append(_("Leaves you {tokens}").format(tokens=left))
    if tally.leap:
        notes.append(_("Reached by {leap}").format(leap=words.thing(tally.leap)))
    if tally.towns:
        notes.append(_("Founds a town!") if tally.towns == 1 else _("Founds several towns!"))
    if after.task(FavorDue) and isinstance(last, m.Upgrade):
        notes.append(_("You then choose a favor tile"))
    if isinstance(last, m.Upgrade) and last.structure is STRONGHOLD:
        notes += descriptions.stronghold_powers(after.players[last.seat].faction)
    neighbours = [(after.players[offer.seat], offer.amount) for offer in tally.offers]
    offers = [f"{_(each.faction.name)} {leech.gain_from(each, n)}" for each, n in neighbours]
    if offers:
        notes.append(_("Offers power: {offers}").format(offers=", ".join(offers)))
    return [note for note in notes if note]


def _lasting(events: list[Event]) -> list[str]:
    return [
        _("The hex becomes {terrain} for good").format(terrain=words.terrain(event.after))
        for event in events
        if isinstance(event, Transformed) and event.after in PERMANENT
    ]


def _next_steps(after: State, player: Player) -> list[str]:
    notes = []
    if player.steps:
        notes.append(_("You then place {steps}").format(steps=words.steps(sum(player.steps))))
    if Question.PRIEST in questions.open_to(after, player.seat) and player.locked:
        notes.append(_("You then take a priest, or unlock a terrain"))
    if after.task(ShiftDue):
        notes.append(_("You then pick your new home terrain"))
    return notes


def _unspent(moves: tuple[m.Move, ...]) -> list[str]:
    return [
        _("Gives up {power} that you could convert first").format(
            power=words.amount(Resource.POWER, move.bowl3)
        )
        for move in moves
        if isinstance(move, m.RemoveTokens) and move.bowl3
    ]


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
        priests -= len(player.locked)  # each can unlock a terrain instead
        lost = Goods(priests=max(0, priests), power=max(0, income.power - player.room))
        if lost:
            warnings.append(_("Your next income would waste {lost}").format(lost=words.goods(lost)))
    return warnings
