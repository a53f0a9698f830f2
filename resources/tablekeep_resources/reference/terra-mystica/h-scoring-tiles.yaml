# The game makes this chapter's entries from its components. These add the fine points.
id: scoring-tiles
title: Scoring tiles
lead: One lies on each round.
picture: terra_mystica/icon/vp
entries:
  - id: scoring-SCORE1
    body:
      - note: Bought and free spades score alike, but not those of a cult bonus. A sandstorm or a volcano takes no spades, and so scores nothing.
    see: [building]
  - id: scoring-SCORE9
    body:
      - note: The bonus counts your priests on the spaces of all the tracks, but none that went back to your reserve.
    see: [cults]
