# The game makes this chapter's entries from its components. These add the fine points.
id: final-tiles
title: Extra final scoring
lead: With Fire & Ice, one of these ranks the shape of your network.
picture: terra_mystica/final/distance
entries:
  - id: final-connected-distance
    body:
      - note: Count the steps from hex to hex by the shortest way, over land and river alike. Hexes that share an edge are one step apart.
  - id: final-connected-sa-sh-distance
    body:
      - note: Count the steps from hex to hex by the shortest way, over land and river alike. Hexes that share an edge are one step apart.
  - id: final-building-on-edge
    body:
      - note: The border is the top row, the bottom row and both ends of every other row. Where a row ends in river, the land beside that is not on the border.
  - id: final-connected-clusters
    body:
      - note: Structures that are [neighbours](reach) form one group, so a bridge merges groups, and so does a river town of the [[faction-mermaids]].
