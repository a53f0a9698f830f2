"""For each game, a count of its pieces that no move may change."""

from tablekeep.games.terra_mystica.rules import favors, towns


def terra_mystica(state):
    held = [player.card for player in state.players if player.card]
    taken = [tile for player in state.players for tile in player.favors]
    founded = [town.tile for town in state.towns]
    on_boards = sum(sum(player.built.values()) for player in state.players)
    priests = sum(seat >= 0 for seats in state.priest_spaces.values() for seat in seats)
    return (
        sorted([*held, *state.cards]),
        [max(0, favors.tiles_left(state, tile)) + taken.count(tile) for tile in state.box.favors],
        [max(0, towns.tiles_left(state, tile)) + founded.count(tile) for tile in state.box.towns],
        on_boards - len(state.structures),
        sum(player.priests_placed for player in state.players) - priests,
    )


def clans(state):
    """By colour: the huts on the board, and those that strife or hostile terrain took."""
    villages = [founded.village for founded in state.villages]
    return [
        sum(huts[clan] for huts in state.huts)
        + sum(village.gathered[clan] - village.huts[clan] for village in villages)
        for clan in range(len(state.points))
    ]


def circadia(state):
    table = state.table
    sets = [cards for player in table.players for cards in player.sets]
    creatures = [state.deck, table.discards, table.display, *state.hands, *sets]
    habitats = [*state.habitat_decks, *state.buried, *table.rows, *(p.line for p in table.players)]
    return (
        sorted(card for pile in creatures for card in pile if card is not None),
        sorted(card for pile in habitats for card in pile if card and not card.face_down),
    )


PIECES = {
    "terra-mystica": terra_mystica,
    "clans": clans,
    "circadia": circadia,
}
