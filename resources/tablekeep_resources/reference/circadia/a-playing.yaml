id: playing
title: How to play
lead: The whole game, in the order in which you meet it.
picture: circadia/head/bear
entries:
  - id: overview
    title: Circadia at a glance
    lead: Collect spirit creatures in sets, trade the sets for habitats, and score the most balance points.
    keywords: aim goal win introduction summary turn
    picture: circadia/creature/axolotl
    body:
      - figure: line
        caption: Your habitats lie in a line, in which day and night take turns.
      - heading: Your turn
      - steps:
          - "[Play](playing-cards) one or more cards of the same value onto your [sets](sets)."
          - "[Claim](claiming) habitats with sets that have just grown, if you can and wish to."
          - "[Draw](drawing) as many cards as the value that you played."
      - text: Low cards build long sets but draw little. High cards fill your hand, but leave a set little room to grow. Once someone has {goal} points, [the game nears its end](end).
      - insert: pairs
      - insert: stand-in
      - text: Circadia is a game by Hisashi Hayashi.
    see: [setup, aid, rulings]

  - id: playing-cards
    title: Playing cards
    lead: Play one or more cards from your hand, all of the same value.
    keywords: hand number
    picture: circadia/head/goose
    body:
      - figure: same-value
        caption: Cards of value {example_value} may be played together, whatever their creatures.
      - points:
          - Add each card to a [set](sets), or begin a new set with it. They need not all go to the same one.
          - You must play at least one card if you have any. You need not play all that you hold of that value.
          - Your hand is secret, unless the table plays with open hands. Sets, habitats and discards are open to all.
    see: [why-not-play, drawing]

  - id: sets
    title: Sets
    lead: A set holds one kind of creature, and each card on it is equal to or higher than the one before.
    keywords: column stack pile ascending discard
    picture: circadia/head/axolotl
    body:
      - figure: set
        caption: Values may repeat or leap, but never fall.
      - points:
          - Any card can start a set.
          - There is room for {sets} sets in front of you, and they need not be of different creatures.
          - At any time in your turn you may discard whole sets. With {sets}, you must discard one before you start another.
          - Only the number of cards in a set counts for a claim, not their values.
    see: [claiming, why-set-gone]

  - id: claiming
    title: Claiming habitats
    lead: Trade a set that grew in this turn for a habitat of its creature.
    keywords: take buy score row
    picture: circadia/habitat/forest-day
    body:
      - figure: claim
        caption: This habitat needs {example_needs}, and scores {example_points}.
      - text: "Take a card from a row, or the top of a habitat deck [face down](face-down). You need a set that:"
      - points:
          - is of that habitat’s creature,
          - is no shorter than the habitat needs,
          - and gained a card in this turn.
      - text: Discard the whole set, spare cards included, and put the habitat at the end of your [line](day-and-night). You may claim several times in a turn, with one set each. The rows are refilled only after your last claim.
      - insert: pairs
      - insert: stand-in
    see: [why-not-claim]

  - id: day-and-night
    title: Day and night
    lead: The habitats in your line must alternate between day and night.
    keywords: line order sun moon
    picture: circadia/icon/either
    body:
      - figure: line
        caption: Your habitats lie in a line, in which day and night take turns.
      - points:
          - Your first habitat may be either. Each later one goes at the end, and the line is never rearranged.
          - The rule holds between the claims of one turn too.
          - Which habitats they are does not matter.
      - insert: stand-in
    see: [face-down]

  - id: face-down
    title: Face-down habitats
    lead: The top card of a habitat deck needs {back_needs}, scores {back_points}, and counts as day or night.
    keywords: back wild joker blind
    picture: circadia/habitat/mists-back
    body:
      - figure: backs
      - points:
          - It takes a set of that habitat’s creature, like any other claim.
          - It stays face down, and nobody sees its face.
          - As your first habitat, it is whichever time you choose. Later it is whichever continues your line.
      - insert: stand-in
    see: [claiming, day-and-night]

  - id: drawing
    title: Drawing cards
    lead: The value that you played is the number of cards that you take from the display.
    keywords: display market hand limit deck discards refill
    picture: circadia/card/back
    body:
      - figure: same-value
        caption: One of these or all of them, you draw {example_draw}.
      - steps:
          - Choose your cards from the display. You never draw from the deck.
          - Once you have them all, bring the display back to {display} cards. An empty deck is replaced by the shuffled discards.
          - If you hold more than {hand_limit} cards, discard down to {hand_limit}.
    see: [why-few-cards]

  - id: end
    title: The end of the game
    lead: When someone reaches {goal} points, they finish their turn and everyone else takes one more.
    keywords: winner tie final score last round
    picture: circadia/icon/point
    body:
      - points:
          - Your score is the points on your habitats. Sets and cards in hand count for nothing.
          - The most points win, which need not be whoever reached {goal} first.
          - Tied players compare their highest habitats, then their next highest, and so on.
    see: [rulings, why-lost-tie]

  - id: rulings
    title: House rulings
    lead: The rules leave these cases open, so this is how Tablekeep plays them.
    keywords: empty runs out stalemate edge cases
    picture: circadia/icon/discard
    body:
      - points:
          - "**No card is left to refill the display.** Draw as many as it still offers. Its gaps are filled in a later turn, once there are discards again."
          - "**You start a turn with no cards.** Play and claim nothing, and draw one card if the display has one."
          - "**A habitat deck runs out.** Gaps in that row stay open, and that habitat can no longer be claimed face down."
          - "**None of the remaining habitats could continue anyone’s line.** Stop, and count the points."
          - "**Nobody can play or draw for a whole round.** All sets are discarded, and the display is refilled."
          - "**Nobody has claimed for {quiet_rounds} rounds.** Stop, and count the points."
          - "**Someone else gets to {goal} during the last turns.** That does not make the game any longer."
          - "**A tie.** Sort each player’s habitats by points, and compare them from the top. If no pair differs, go through them again by the cards that they need. The first higher figure wins, and without one the players win together."
