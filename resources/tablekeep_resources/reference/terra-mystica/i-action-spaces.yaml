# The game makes this chapter's entries from its components. These add the fine points.
id: action-spaces
title: Power action spaces
lead: The spaces that all players share.
picture: terra_mystica/icon/action
entries:
  - id: action-ACT1
    body:
      - note: One end must hold a structure of yours. If the bridge completes a town, you found it at once.
    see: [bridges]
  - id: action-ACT2
    body:
      - note: If your reserve is empty, the priest is lost.
    see: [why-no-priest]
  - id: action-ACT5
    body:
      - note: You may buy more spades for the same hex. The action takes your turn.
    see: [building]
  - id: action-ACT6
    body:
      - note: You may buy more spades if all go on one hex. Or, once a hex has become your home terrain, put the spare spade on another. Only one dwelling may follow.
    see: [building]
