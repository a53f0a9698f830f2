id: structures
title: Structures
lead: What you build, from the dwelling to the sanctuary.
picture: piece
entries:
  - id: structure-dwelling
    lead: The only structure that is built on an empty hex. Dwellings bring workers.
    keywords: house
  - id: structure-trading-house
    lead: It brings coins and power, and is cheaper beside an opponent.
    keywords: trading post
  - id: structure-temple
    lead: It brings a favor tile at once, and usually priests as income.
    see: [favors]
  - id: structure-stronghold
    lead: It gives your faction a power of its own, and cannot be upgraded.
    keywords: fortress castle
    see: [faction-boards]
  - id: structure-sanctuary
    lead: It brings a favor tile, and a town with it needs only {town_with_sanctuary} structures.
    see: [favors, towns]
