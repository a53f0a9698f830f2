id: cards
title: The cards
lead: The creatures, and the habitats that they claim.
picture: circadia/creature/goose
entries:
  - id: creature-cards
    title: Creature cards
    lead: Each of the {creature_cards} cards shows a creature and a value.
    keywords: deck distribution list stand-in
    picture: circadia/card/back
    body:
      - text: The creature says which [sets](sets) a card can join. The value says where it fits in a set, and how many cards you [draw](drawing). The table counts the copies of each.
      - insert: values
      - insert: stand-in
      - text: To play with the cards of your own box, enter them under File › Your content.
    see: [playing-cards, creature-bear, creature-axolotl, creature-goose]
