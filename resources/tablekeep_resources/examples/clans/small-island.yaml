# A board for Clans. Change it, save it, and pick it under "Board" when you start a game.
# It is called after this file. To call it something else, add a line such as:
# name: Our island
#
# Sketch it first: a dot for each territory, and a straight line between each two neighbours.
# Lines must not cross. A gap with four or more dots round it becomes a lake.
#   number      1, 2, 3 and so on, in order, up to 150
#   region      five territories make a region, and rivers run between regions
#   terrain     forest, mountain, steppe or grassland
#   x, y        where its dot is, from 0 (left, top) to 100
#   neighbours  each of them must list this territory too
board:
  territories:
    - {number: 1, region: 1, terrain: forest, x: 10, y: 10, neighbours: [2, 3, 4]}
    - {number: 2, region: 1, terrain: steppe, x: 36, y: 8, neighbours: [1, 3, 5, 6]}
    - {number: 3, region: 1, terrain: mountain, x: 22, y: 24, neighbours: [1, 2, 4, 5]}
    - {number: 4, region: 1, terrain: grassland, x: 8, y: 40, neighbours: [1, 3, 5, 11]}
    - {number: 5, region: 1, terrain: forest, x: 36, y: 38, neighbours: [2, 3, 4, 9, 12]}

    - {number: 6, region: 2, terrain: grassland, x: 62, y: 8, neighbours: [2, 7, 8, 9]}
    - {number: 7, region: 2, terrain: mountain, x: 90, y: 10, neighbours: [6, 8, 10]}
    - {number: 8, region: 2, terrain: forest, x: 76, y: 24, neighbours: [6, 7, 9, 10]}
    - {number: 9, region: 2, terrain: steppe, x: 62, y: 38, neighbours: [5, 6, 8, 10, 16]}
    - {number: 10, region: 2, terrain: grassland, x: 92, y: 40, neighbours: [7, 8, 9, 16, 17]}

    - {number: 11, region: 3, terrain: steppe, x: 8, y: 62, neighbours: [4, 12, 13, 14]}
    - {number: 12, region: 3, terrain: mountain, x: 36, y: 62, neighbours: [5, 11, 13, 15, 16]}
    - {number: 13, region: 3, terrain: grassland, x: 22, y: 76, neighbours: [11, 12, 14, 15]}
    - {number: 14, region: 3, terrain: forest, x: 10, y: 92, neighbours: [11, 13, 15]}
    - {number: 15, region: 3, terrain: steppe, x: 38, y: 92, neighbours: [12, 13, 14, 16, 19]}

    - {number: 16, region: 4, terrain: forest, x: 62, y: 62, neighbours: [9, 10, 12, 15, 17, 18, 19]}
    - {number: 17, region: 4, terrain: mountain, x: 92, y: 62, neighbours: [10, 16, 18, 20]}
    - {number: 18, region: 4, terrain: steppe, x: 76, y: 76, neighbours: [16, 17, 19, 20]}
    - {number: 19, region: 4, terrain: mountain, x: 62, y: 92, neighbours: [15, 16, 18, 20]}
    - {number: 20, region: 4, terrain: grassland, x: 90, y: 92, neighbours: [17, 18, 19]}
