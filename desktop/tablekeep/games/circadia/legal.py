"""Which moves are legal. `refusals` says the same in words, one move at a time."""

from tablekeep.games.circadia.cards import (
    HABITATS,
    Card,
    Habitat,
    HabitatCard,
    creature_of,
    follows,
    value_of,
)
from tablekeep.games.circadia.moves import (
    NOWHERE,
    Claim,
    Discard,
    DiscardSet,
    Done,
    Draw,
    Move,
    Play,
)
from tablekeep.games.circadia.state import Player, State, Step, Table

_DONE = Done()


def legal_moves(state: State) -> list[Move]:
    """A set may be discarded at any time, but that is listed only where it makes room for a card.

    Anywhere else it gains nothing, and would swamp a search and keep random play from claiming.
    """
    table = state.table
    step, player, hand = table.step, table.players[table.seat], state.hands[table.seat]
    if step is Step.PLAY:
        moves = _plays(player, playable(state))
        if table.value:
            moves += claims(state)
            moves.append(_DONE)
        return moves
    if step is Step.DRAW:
        return [Draw(card, place) for place, card in enumerate(table.display) if card is not None]
    if step is Step.CLAIM:
        return [*claims(state), _DONE]
    if step is Step.DISCARD:
        return [Discard(card) for card in dict.fromkeys(hand)]
    return []


def playable(state: State) -> list[Card]:
    """The different cards of the hand that the step and the turn's value allow."""
    table = state.table
    if table.step is not Step.PLAY:
        return []
    hand, value = dict.fromkeys(state.hands[table.seat]), table.value
    return [card for card in hand if value_of(card) == value] if value else list(hand)


def _plays(player: Player, hand: list[Card]) -> list[Move]:
    plays: list[Move] = []
    free = player.free_slot
    for card in hand:
        for slot, cards in enumerate(player.sets):
            if follows(card, cards[-1]) if cards else slot == free:
                plays.append(Play(card, slot))
    if hand and free is None:
        plays += map(DiscardSet, range(len(player.sets)))
    return plays


def claims(state: State) -> list[Claim]:
    table, found = state.table, []
    player = table.players[table.seat]
    for slot, cards in enumerate(player.sets):
        if player.has_grown(slot):
            habitat = HABITATS[creature_of(cards[0])]
            for place, card in on_offer(table, player, habitat, len(state.habitat_decks[habitat])):
                if card.needs <= len(cards):
                    found.append(Claim(card, place, slot))
    return found


def on_offer(
    table: Table, player: Player, habitat: Habitat, deck_size: int
) -> list[tuple[int, HabitatCard]]:
    """The cards of one habitat that would continue a player's line, with their places."""
    due = player.times_due
    offer = [(n, card) for n, card in enumerate(table.rows[habitat]) if card and card.time in due]
    if deck_size:
        needs, points = table.back.needs, table.back.points
        offer += [(NOWHERE, HabitatCard(habitat, time, needs, points, True)) for time in due]
    return offer


def forced_move(state: State) -> Move | None:
    """The move that ends a step with nothing left to decide, other than to throw sets away."""
    table = state.table
    if table.step is Step.DRAW:
        return legal_moves(state)[0] if table.draws == table.on_display else None
    if table.step not in (Step.PLAY, Step.CLAIM) or playable(state) or claims(state):
        return None
    return _DONE
