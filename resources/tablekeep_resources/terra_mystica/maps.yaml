# Plains, Swamp, Lakes, Forest, Mountains, Wasteland, Desert, and ~ for river.
# Short rows sit half a cell to the right. Hex names and bridge sites are worked out.
maps:
  - id: base
    name: Base map
    rows:
      - "P M F L D W P S W F L W S"
      - " D ~ ~ P S ~ ~ D S ~ ~ D"
      - "~ ~ S ~ M ~ F ~ F ~ M ~ ~"
      - " F L D ~ ~ W L ~ W ~ W P"
      - "S P W L S P M D ~ ~ F S L"
      - " M F ~ ~ D F ~ ~ ~ P M P"
      - "~ ~ ~ M ~ W ~ F ~ D S L D"
      - " D L P ~ ~ ~ L S ~ M P M"
      - "W S M L W F D P M ~ L F W"
