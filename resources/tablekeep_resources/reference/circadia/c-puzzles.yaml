id: puzzles
title: Why is that?
lead: Answers to the questions that come up at every table.
picture: circadia/icon/either
entries:
  - id: why-not-claim
    title: Why can’t I claim this habitat?
    lead: The set must be of its creature, long enough and grown in this turn, and the time of day must fit.
    keywords: cannot take buy
    picture: circadia/habitat/water-night
    body:
      - points:
          - "**Did the set grow in this turn?** One that was long enough before still needs a new card."
          - "**Is it the wrong time?** After a day you need a night, and after a night a day. A [face-down card](face-down) always fits."
          - "**Is the set too short?** Count its cards, not their values. Sets cannot be added together."
          - "**Have you begun to draw?** Claims come before that."
      - insert: pairs
    see: [claiming]

  - id: why-not-play
    title: Why can’t I play this card?
    lead: All the cards of a turn must have the same value, and a set never goes down.
    keywords: cannot add put
    picture: circadia/head/goose
    body:
      - points:
          - "**Another value?** Your first card fixes the value for the whole turn."
          - "**Lower than the set’s last card, or another creature?** Start a new set with it."
          - "**Already {sets} sets?** Discard one to make room."
          - "**Have you claimed or drawn?** Then the playing is over for this turn."
    see: [playing-cards, sets]

  - id: why-few-cards
    title: Why did I draw so few cards?
    lead: You draw the value once, however many cards you played.
    keywords: only one less how many
    picture: circadia/card/back
    body:
      - text: The display is not refilled while you draw, so you can never take more than it holds.
    see: [drawing]

  - id: why-discard
    title: Why must I discard cards?
    lead: You may end your turn with at most {hand_limit} cards in hand.
    keywords: hand limit too many
    picture: circadia/icon/discard
    body:
      - text: Draw in full first, and then choose what to give up. The new cards may be among it.
    see: [drawing]

  - id: why-set-gone
    title: Why is my whole set gone?
    lead: A claim takes the whole set, even if the habitat needs fewer cards.
    keywords: spare extra change left over disappeared
    picture: circadia/head/axolotl
    body:
      - text: One set pays for one habitat, and there is no change. Starting a set when you hold {sets} also costs you one of them.
    see: [claiming, sets]

  - id: why-no-refill
    title: Why was the row not refilled?
    lead: Rows are refilled only after your last claim, and only while their deck lasts.
    keywords: gap empty missing habitat
    picture: circadia/habitat/forest-back
    body:
      - text: So a second claim in one turn must make do with the cards that were there already, or take one face down.
    see: [claiming, rulings]

  - id: why-game-goes-on
    title: Why does the game go on after {goal} points?
    lead: Everyone else gets one last turn, and may still overtake.
    keywords: not over didn’t win
    picture: circadia/icon/point
    body:
      - text: Nobody gets a further turn, even if they reach {goal} points too.
    see: [end]

  - id: why-lost-tie
    title: Why did I lose with the same points?
    lead: A tie goes to whoever has the highest single habitat.
    keywords: tie-break tiebreaker equal draw
    picture: circadia/icon/point
    body:
      - text: If those are equal, the next highest decide, and so on. The [house rulings](rulings) settle what is left.
    see: [end]
