# The game makes this chapter's entries from its components. These add the fine points.
id: favor-tiles
title: Favor tiles
lead: The gifts of temples and sanctuaries.
picture: terra_mystica/icon/favor
entries:
  - id: favor-FAV5
    body:
      - note: Every group of yours that now qualifies becomes a town at once, and those keys count for this tile’s own steps. The number of structures that a town needs stays the same.
    see: [towns]
  - id: favor-FAV6
    body:
      - note: You may use the action in the round in which you take the tile. It takes your turn.
    see: [special-actions]
  - id: favor-FAV10
    body:
      - note: It counts what you build from now on, free structures included, and adds to the round’s scoring tile.
    see: [upgrading]
  - id: favor-FAV11
    body:
      - note: It counts what you build from now on, free structures included, and adds to the round’s scoring tile.
    see: [building]
  - id: favor-FAV12
    body:
      - note: It counts the trading houses that stand on the map each time that you pass, in the last round too.
    see: [passing]
