id: terrains
title: Terrains
lead: The {terrains} terrains of the wheel, the river, and the expansion’s ice and volcanoes.
picture: terra_mystica/terrain/mountains
entries:
  - id: terrain-river
    lead: Nobody can dig or build on a river. Ships and bridges cross it.
    body:
      - figure: reach
        caption: The ringed hexes are the dwelling’s neighbours. A ship shows the shipping level that a hex needs.
    see: [shipping, bridges]
  - id: terrain-ice
    body:
      - note: Ice and volcanoes are for ever, even while they are empty. Nobody can transform them, and only their own faction builds there.
    see: [expansion]
  - id: terrain-volcano
    body:
      - note: Ice and volcanoes are for ever, even while they are empty. Nobody can transform them, and only their own faction builds there.
    see: [expansion]
