"""Why a move is illegal, in a player's words."""

from tablekeep.core.i18n import _
from tablekeep.games.circadia import words
from tablekeep.games.circadia.cards import Card, creature_of, follows, value_of
from tablekeep.games.circadia.moves import (
    Claim,
    Discard,
    DiscardSet,
    Done,
    Draw,
    Move,
    Play,
    Reshuffle,
)
from tablekeep.games.circadia.state import Player, State, Step, Table


def refusal(state: State, move: Move) -> str | None:
    table = state.table
    if reason := _out_of_step(state, move):
        return reason
    player = table.players[table.seat]
    match move:
        case Play(card, slot):
            return _not_held(state, card) or _cannot_play(table, player, card, slot)
        case DiscardSet(slot):
            return _no_set(player, slot)
        case Claim():
            return _not_offered(state, move) or _cannot_pay(player, move)
        case Draw(card, place) if (place, card) not in enumerate(table.display):
            lacking = (
                _("The {card} lies at another place of the display.")
                if card in table.display
                else _("There is no {card} in the display.")
            )
            return lacking.format(card=words.card(card))
        case Discard(card):
            return _not_held(state, card)
        case Reshuffle(deck) if sorted(deck) != sorted(table.discards):
            return _("The new deck must be exactly the discards: {count}.").format(
                count=words.count_cards(len(table.discards))
            )
    return None


def _out_of_step(state: State, move: Move) -> str | None:
    table, step = state.table, state.table.step
    if step is Step.OVER:
        return _("The game is over.")
    if isinstance(move, Reshuffle):
        return None if step is Step.RESHUFFLE else _("No reshuffle is due.")
    if step is Step.RESHUFFLE:
        return _("The deck has run out, so the discards must be reshuffled first.")
    if isinstance(move, DiscardSet):
        return None
    limit = table.rules.hand_limit
    if step is Step.DISCARD:
        over = _("Discard down to {limit} cards first.").format(limit=limit)
        return None if isinstance(move, Discard) else over
    if isinstance(move, Discard):
        return _("Cards are discarded only after drawing, down to {limit}.").format(limit=limit)
    if step is Step.DRAW:
        due = _("Playing and claiming are over: draw {count} from the display.")
        return None if isinstance(move, Draw) else due.format(count=words.count_cards(table.draws))
    if step is Step.PLAY and not table.value and isinstance(move, Claim | Done | Draw):
        return _("Play at least one card first.")
    if isinstance(move, Draw):
        return _("Drawing comes last. Say that you are done playing and claiming.")
    if step is Step.CLAIM and isinstance(move, Play) and state.hands[table.seat]:
        return _("No more cards can be played after a claim.")
    return None


def _not_held(state: State, card: Card) -> str | None:
    if card in state.hands[state.table.seat]:
        return None
    return _("There is no {card} in your hand.").format(card=words.card(card))


def _no_set(player: Player, slot: int) -> str | None:
    if 0 <= slot < len(player.sets) and player.sets[slot]:
        return None
    return _("You have no set {number}.").format(number=slot + 1)


def _cannot_play(table: Table, player: Player, card: Card, slot: int) -> str | None:
    if table.value and value_of(card) != table.value:
        return _("All cards of a turn have the same value, and you played a {value}.").format(
            value=table.value
        )
    if slot == player.free_slot:
        return None
    if slot < 0 and player.free_slot is None:
        return _("You hold {count} sets. Discard one before starting another.").format(
            count=len(player.sets)
        )
    if reason := _no_set(player, slot):
        return reason
    last = player.sets[slot][-1]
    if follows(card, last):
        return None
    if creature_of(card) is not creature_of(last):
        return _("A set holds one creature, and this one is of the {creature}.").format(
            creature=words.creature(creature_of(last))
        )
    return _("This set ends in a {value}, so it takes a {value} or higher.").format(
        value=value_of(last)
    )


def _not_offered(state: State, claim: Claim) -> str | None:
    card, table = claim.card, state.table
    habitat = words.habitat(card.habitat)
    if card.face_down:
        if not state.habitat_decks[card.habitat]:
            return _("The deck of the {habitat} is empty.").format(habitat=habitat)
    elif (claim.place, card) not in enumerate(table.rows[card.habitat]):
        lacking = (
            _("That card lies at another place in the row of the {habitat}.")
            if card in table.rows[card.habitat]
            else _("There is no such card in the row of the {habitat}.")
        )
        return lacking.format(habitat=habitat)
    due = table.players[table.seat].times_due
    if card.time not in due:
        return _("Day and night alternate: your next habitat must be {time}.").format(
            time=words.time(due[0])
        )
    return None


def _cannot_pay(player: Player, claim: Claim) -> str | None:
    if reason := _no_set(player, claim.slot):
        return reason
    cards, creature = player.sets[claim.slot], claim.card.habitat.creature
    if creature_of(cards[0]) is not creature or len(cards) < claim.card.needs:
        return _("It needs a set of {needed}, not {held}.").format(
            needed=words.count_creatures(creature, claim.card.needs), held=words.whole_set(cards)
        )
    if not player.has_grown(claim.slot):
        return _("Only a set that gained a card this turn can claim.")
    return None
