id: cardboard
title: At the cardboard table
lead: A checklist for setting up the real box, and a page to print for each player.
picture: circadia/card/back
entries:
  - id: setup
    title: Setup checklist
    lead: From the box to the first move, for {players} players.
    keywords: set up prepare begin start
    picture: circadia/head/bear
    body:
      - ticks:
          - Sort the habitat cards by habitat. Shuffle each kind, day and night together, into a face-down deck.
          - Turn up {row} cards of each deck as its row.
          - Shuffle all the creature cards.
          - Turn up {display} of them as the display.
          - Deal {first_hand} cards to each of the **{players} players**, face down.
          - Leave the rest as the deck, with room beside it for the discards.
          - The youngest player starts.

  - id: aid
    title: Player aid
    lead: The rules on one page, to print or to save as a PDF.
    keywords: cheat sheet quick reference summary paper
    picture: circadia/icon/either
    body:
      - heading: Play
      - text: Play one or more cards from your hand, all of the same value.
      - points:
          - A set holds one kind of creature, and each card on it is equal to or higher than the one before.
          - You hold at most {sets} sets, and may discard any of them on your turn.
      - heading: Claim, if you wish
      - text: Trade a set that grew in this turn for a habitat of its creature.
      - points:
          - The set must have at least the cards that the habitat needs. All of it is discarded.
          - The habitats in your line must alternate between day and night.
          - The top card of a habitat deck may be claimed face down, as day or night.
          - Refill the rows after your last claim.
      - insert: pairs
      - heading: Draw
      - text: The value that you played is the number of cards that you take from the display.
      - points:
          - Then refill the display to {display} cards.
          - If you hold more than {hand_limit} cards, discard down to {hand_limit}.
      - heading: The end of the game
      - text: When someone reaches {goal} points, they finish their turn and everyone else takes one more.
      - points:
          - The most points win, which need not be whoever reached {goal} first.
          - Tied players compare their highest habitats, then their next highest, and so on.
