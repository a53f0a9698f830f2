"""What a legal move does, and all that follows by itself."""

from typing import TypeVar

from tablekeep.games.circadia import events as e
from tablekeep.games.circadia import scoring
from tablekeep.games.circadia.cards import Card, Cards, value_of, without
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
from tablekeep.games.circadia.state import Ending, Player, State, Step, Table

_T = TypeVar("_T")
Events = list[e.Event] | None  # search wants none


def apply(state: State, move: Move, events: Events) -> None:
    table = state.table
    table.begun = True
    match move:
        case Play():
            _play(state, move.card, move.slot, events)
        case Draw():
            _draw(state, move.card, move.place, events)
        case DiscardSet():
            _discard_set(table, table.seat, move.slot, events)
        case Done():
            _begin_drawing(state, events)
        case Claim():
            _claim(state, move, events)
        case Discard():
            _leave_hand(state, move.card)
            table.discards += (move.card,)
            if events is not None:
                events.append(e.Discarded(table.seat, move.card))
            if len(state.hands[table.seat]) <= table.rules.hand_limit:
                _end_turn(state, events)
        case Reshuffle():
            state.deck, table.discards = move.deck, ()
            if events is not None:
                events.append(e.Reshuffled(len(move.deck)))
            _finish_drawing(state, events)


def _with(things: tuple[_T, ...], index: int, thing: _T) -> tuple[_T, ...]:
    return (*things[:index], thing, *things[index + 1 :])


# Step 1: play


def _leave_hand(state: State, card: Card) -> None:
    seat = state.table.seat
    player = state.table.players[seat]
    state.hands[seat] = without(state.hands[seat], card)
    # Even if a second such card stays in the hand: onlookers cannot tell which one left.
    if card in player.known:
        player.known = without(player.known, card)


def _play(state: State, card: Card, slot: int, events: Events) -> None:
    table = state.table
    player = table.players[table.seat]
    _leave_hand(state, card)
    player.sets = _with(player.sets, slot, (*player.sets[slot], card))
    player.grown |= 1 << slot
    table.value = value_of(card)
    if events is not None:
        events.append(e.Played(table.seat, card, slot, len(player.sets[slot])))


def _give_up(table: Table, player: Player, slot: int) -> Cards:
    cards = player.sets[slot]
    player.sets = _with(player.sets, slot, ())
    player.grown &= ~(1 << slot)
    table.discards += cards
    return cards


def _discard_set(table: Table, seat: int, slot: int, events: Events) -> None:
    cards = _give_up(table, table.players[seat], slot)
    if events is not None:
        events.append(e.SetDiscarded(seat, slot, cards))


# Step 2: claim


def _claim(state: State, claim: Claim, events: Events) -> None:
    table, card, habitat = state.table, claim.card, claim.card.habitat
    player = table.players[table.seat]
    if card.face_down:
        deck = state.habitat_decks[habitat]
        state.habitat_decks = _with(state.habitat_decks, habitat, deck[1:])
        state.buried = _with(state.buried, habitat, (*state.buried[habitat], deck[0]))
    else:
        table.rows = _with(table.rows, habitat, _with(table.rows[habitat], claim.place, None))
    paid = _give_up(table, player, claim.slot)
    player.line += (card,)
    table.step = Step.CLAIM
    table.quiet_turns = -1  # the end of this turn makes it 0
    if events is not None:
        events.append(e.Claimed(table.seat, card, claim.place, claim.slot, paid, len(player.line)))
    points = scoring.points(player.line)
    if table.closer is None and points >= table.rules.goal:
        table.closer = table.seat
        if events is not None:
            events.append(e.GoalReached(table.seat, points))
    if not _any_habitat_fits(state):
        _end_game(table, Ending.NO_HABITAT_FITS, events)


def _any_habitat_fits(state: State) -> bool:
    if any(state.habitat_decks):  # a face-down card continues any line
        return True
    due = {time for player in state.table.players for time in player.times_due}
    return any(card and card.time in due for row in state.table.rows for card in row)


def _refill_rows(state: State, events: Events) -> None:
    table = state.table
    for habitat, row in enumerate(table.rows):
        for place, card in enumerate(row):
            if card is None and (deck := state.habitat_decks[habitat]):
                state.habitat_decks = _with(state.habitat_decks, habitat, deck[1:])
                table.rows = _with(table.rows, habitat, _with(table.rows[habitat], place, deck[0]))
                if events is not None:
                    events.append(e.HabitatTurnedUp(deck[0], place))


# Step 3: draw


def cards_due(table: Table, value: int) -> int:
    """How many cards a turn of this value draws. An empty-handed turn has none, and draws one."""
    return min(value or 1, table.on_display)


def _begin_drawing(state: State, events: Events) -> None:
    table = state.table
    if not table.value:
        if events is not None:
            events.append(e.EmptyHanded(table.seat))
    elif table.step is Step.CLAIM:
        _refill_rows(state, events)
    table.step, table.draws = Step.DRAW, cards_due(table, table.value)
    table.idle_turns = 0 if table.value or table.draws else table.idle_turns + 1
    if not table.draws:
        _finish_drawing(state, events)


def _draw(state: State, card: Card, place: int, events: Events) -> None:
    table, seat = state.table, state.table.seat
    table.display = _with(table.display, place, None)
    state.hands[seat] = tuple(sorted((*state.hands[seat], card)))
    table.players[seat].known += (card,)
    table.draws -= 1
    if events is not None:
        events.append(e.Drew(seat, card, place))
    if not table.draws:
        _finish_drawing(state, events)


def _finish_drawing(state: State, events: Events) -> None:
    """Refill the display. After a reshuffle this runs again, and goes on where it stopped."""
    table = state.table
    while state.deck and None in table.display:
        card, place = state.deck[0], table.display.index(None)
        state.deck, table.display = state.deck[1:], _with(table.display, place, card)
        if events is not None:
            events.append(e.CreatureTurnedUp(card, place))
    if table.discards and None in table.display:
        table.step = Step.RESHUFFLE
    elif len(state.hands[table.seat]) > table.rules.hand_limit:
        table.step = Step.DISCARD
    elif table.idle_turns == len(table.players):
        _discard_all_sets(table, events)
        _finish_drawing(state, events)
    else:
        _end_turn(state, events)


def _discard_all_sets(table: Table, events: Events) -> None:
    table.idle_turns = 0
    if events is not None:
        events.append(e.Stalled())
    for seat, player in enumerate(table.players):
        for slot, cards in enumerate(player.sets):
            if cards:
                _discard_set(table, seat, slot, events)


# Between turns


def _end_turn(state: State, events: Events) -> None:
    table, seats = state.table, len(state.hands)
    following = (table.seat + 1) % seats
    table.quiet_turns += 1
    if following == table.closer:
        _end_game(table, Ending.GOAL, events)
    elif table.quiet_turns == table.rules.quiet_rounds * seats:
        _end_game(table, Ending.NO_CLAIMS, events)
    else:
        table.turns += 1
        table.seat, table.begun, table.value = following, False, 0
        table.step = Step.PLAY if state.hands[following] else Step.CLAIM
        table.players[following].grown = 0
        if events is not None and following == 0 and table.closer is None:
            events.append(e.RoundBegan(table.round))


def _end_game(table: Table, ending: Ending, events: Events) -> None:
    table.step, table.ending, table.begun = Step.OVER, ending, False
    if events is not None:
        events.append(e.Ended(ending))
