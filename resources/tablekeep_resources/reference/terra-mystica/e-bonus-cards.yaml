# The game makes this chapter's entries from its components. These add the fine points.
id: bonus-cards
title: Bonus cards
lead: You hold one in every round, and give it up when you pass.
picture: terra_mystica/icon/card
entries:
  - id: card-BON1
    body:
      - note: You may buy more spades for the same hex. The action takes your turn.
    see: [building]
  - id: card-BON2
    body:
      - note: The step may go on any track. The action takes your turn.
    see: [cults]
  - id: card-BON4
    body:
      - note: It works even beyond the top of your track, but not for the spades of a cult bonus or in final scoring. A faction without shipping gets only the income.
    see: [shipping]
  - id: card-BON10
    body:
      - note: Only the level on your track counts. A faction without shipping gets only the income.
    see: [shipping]
