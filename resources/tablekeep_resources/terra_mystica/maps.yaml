# Plains, Swamp, Lakes, Forest, Mountains, Wasteland, Desert, and ~ for river.
# Short rows sit half a cell to the right. Hex names and bridge sites are worked out.
# Ledgers letter the rows from B where the top row is a short one, and so does `first_row`.
maps:
  - id: base
    name: Base map
    about: The map of the base game.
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

  - id: fire-and-ice
    name: Fire & Ice
    about: The new map of the expansion.
    first_row: B
    rows:
      - " P ~ P S D ~ M F W L D L"
      - "W D ~ L M W ~ ~ ~ D P S M"
      - " F S ~ ~ ~ P F D ~ ~ ~ ~"
      - "D M F D S ~ L W P ~ F L F"
      - " ~ ~ P ~ ~ W S F M ~ P S"
      - "F W ~ ~ F ~ ~ ~ P L ~ M W"
      - " M ~ D M L W F ~ W M ~ S"
      - "S L ~ S P M L ~ D S ~ W L"
      - " M F ~ W D S D ~ L P ~ P"

  - id: revised-base
    name: Revised base map
    about: The back of the expansion’s board, with the rivers of the base map and other terrains.
    rows:
      - "P M F L P W P S W L F W S"
      - " D ~ ~ D S ~ ~ D F ~ ~ D"
      - "~ ~ S ~ M ~ F ~ S ~ W ~ ~"
      - " F L D ~ ~ W L ~ W ~ M P"
      - "S P W L D P F D ~ ~ F S W"
      - " M F ~ ~ S M ~ ~ ~ P M D"
      - "~ ~ ~ M ~ W ~ F ~ D S L P"
      - " D L P ~ ~ ~ L S ~ M P W"
      - "L S M L W F D P M ~ L F M"

  - id: loon-lakes
    name: Loon Lakes
    about: Small lakes in place of long rivers.
    first_row: B
    rows:
      - " M L W P D L D W ~ ~ F L"
      - "D S F ~ ~ S P ~ F M ~ P S"
      - " P ~ ~ F W M ~ S L W ~ D"
      - "L W M ~ D P F ~ ~ D ~ S W"
      - " F D ~ S L ~ ~ W ~ M F P"
      - "M ~ P M ~ D ~ M ~ P S L W"
      - " W ~ ~ ~ W F P S D ~ ~ M"
      - "D L S ~ L M L ~ ~ M F ~ L"
      - " S P ~ F ~ ~ ~ F W P D S"

  - id: fjords
    name: Fjords
    about: Long, branching inlets.
    rows:
      - "F S ~ P D M S M D W S L D"
      - " L P ~ L F W ~ ~ ~ ~ ~ P"
      - "M F W ~ ~ P ~ S M P D ~ M"
      - " ~ ~ ~ M ~ ~ F W L F W ~"
      - "W M D ~ L W ~ P D M P ~ S"
      - " S P ~ F D F ~ M L F ~ M"
      - "D L ~ S M S L ~ P S ~ F W"
      - " F ~ P W P D W ~ ~ ~ W L"
      - "S ~ ~ F L M L ~ F D S P D"
