# The board. x and y place a territory's centre, in percent of the printed board.
# Rivers run between regions, and territories across a river are neighbours.
board:
  territories:
    - {number: 1, region: 1, terrain: steppe, x: 5, y: 5, neighbours: [2, 3, 4]}
    - {number: 2, region: 1, terrain: mountain, x: 17, y: 6, neighbours: [1, 3, 5, 6]}
    - {number: 3, region: 1, terrain: grassland, x: 10, y: 13, neighbours: [1, 2, 4, 5]}
    - {number: 4, region: 1, terrain: mountain, x: 5, y: 24, neighbours: [1, 3, 5, 16]}
    - {number: 5, region: 1, terrain: forest, x: 14, y: 22, neighbours: [2, 3, 4, 6, 16, 21]}

    - {number: 6, region: 2, terrain: grassland, x: 26, y: 10, neighbours: [2, 5, 7, 10, 21]}
    - {number: 7, region: 2, terrain: steppe, x: 36, y: 6, neighbours: [6, 8, 10]}
    - {number: 8, region: 2, terrain: grassland, x: 47, y: 7, neighbours: [7, 9, 10]}
    - {number: 9, region: 2, terrain: mountain, x: 57, y: 10, neighbours: [8, 10, 11, 14, 27]}
    - {number: 10, region: 2, terrain: forest, x: 45, y: 17, neighbours: [6, 7, 8, 9, 23, 26]}

    - {number: 11, region: 3, terrain: forest, x: 66, y: 5, neighbours: [9, 12, 13, 14]}
    - {number: 12, region: 3, terrain: grassland, x: 79, y: 6, neighbours: [11, 13, 15]}
    - {number: 13, region: 3, terrain: mountain, x: 73, y: 13, neighbours: [11, 12, 14, 15]}
    - {number: 14, region: 3, terrain: steppe, x: 69, y: 20, neighbours: [9, 11, 13, 15, 27, 31]}
    - {number: 15, region: 3, terrain: forest, x: 80, y: 22, neighbours: [12, 13, 14, 31]}

    - {number: 16, region: 4, terrain: grassland, x: 8, y: 34, neighbours: [4, 5, 17, 18, 21]}
    - {number: 17, region: 4, terrain: steppe, x: 5, y: 43, neighbours: [16, 18, 19]}
    - {number: 18, region: 4, terrain: mountain, x: 14, y: 48, neighbours: [16, 17, 19, 20, 24, 36]}
    - {number: 19, region: 4, terrain: forest, x: 4, y: 54, neighbours: [17, 18, 20]}
    - {number: 20, region: 4, terrain: steppe, x: 6, y: 63, neighbours: [18, 19, 38, 46, 47]}

    - {number: 21, region: 5, terrain: steppe, x: 23, y: 28, neighbours: [5, 6, 16, 22, 24]}
    - {number: 22, region: 5, terrain: forest, x: 31, y: 36, neighbours: [21, 23, 24, 25]}
    - {number: 23, region: 5, terrain: grassland, x: 38, y: 28, neighbours: [10, 22, 25, 26]}
    - {number: 24, region: 5, terrain: grassland, x: 24, y: 45, neighbours: [18, 21, 22, 25, 36]}
    - {number: 25, region: 5, terrain: mountain, x: 36, y: 43, neighbours: [22, 23, 24, 28, 37]}

    - {number: 26, region: 6, terrain: mountain, x: 49, y: 28, neighbours: [10, 23, 27, 28, 29]}
    - {number: 27, region: 6, terrain: grassland, x: 63, y: 26, neighbours: [9, 14, 26, 29, 30, 31]}
    - {number: 28, region: 6, terrain: forest, x: 47, y: 40, neighbours: [25, 26, 29, 37, 41]}
    - {number: 29, region: 6, terrain: steppe, x: 56, y: 35, neighbours: [26, 27, 28, 30]}
    - {number: 30, region: 6, terrain: mountain, x: 63, y: 44, neighbours: [27, 29, 32, 42]}

    - {number: 31, region: 7, terrain: mountain, x: 78, y: 33, neighbours: [14, 15, 27, 32, 33]}
    - {number: 32, region: 7, terrain: steppe, x: 71, y: 46, neighbours: [30, 31, 33, 34, 35, 42]}
    - {number: 33, region: 7, terrain: grassland, x: 80, y: 46, neighbours: [31, 32, 34]}
    - {number: 34, region: 7, terrain: mountain, x: 79, y: 56, neighbours: [32, 33, 35]}
    - {number: 35, region: 7, terrain: forest, x: 75, y: 65, neighbours: [32, 34, 45, 56, 57]}

    - {number: 36, region: 8, terrain: steppe, x: 25, y: 59, neighbours: [18, 24, 37, 38, 39]}
    - {number: 37, region: 8, terrain: grassland, x: 36, y: 55, neighbours: [25, 28, 36, 39, 40, 41]}
    - {number: 38, region: 8, terrain: forest, x: 21, y: 72, neighbours: [20, 36, 39, 40, 47, 52]}
    - {number: 39, region: 8, terrain: mountain, x: 29, y: 67, neighbours: [36, 37, 38, 40]}
    - {number: 40, region: 8, terrain: steppe, x: 37, y: 72, neighbours: [37, 38, 39, 44, 51]}

    - {number: 41, region: 9, terrain: steppe, x: 48, y: 55, neighbours: [28, 37, 42, 43, 44]}
    - {number: 42, region: 9, terrain: forest, x: 62, y: 55, neighbours: [30, 32, 41, 43, 45]}
    - {number: 43, region: 9, terrain: grassland, x: 54, y: 61, neighbours: [41, 42, 44, 45]}
    - {number: 44, region: 9, terrain: forest, x: 46, y: 68, neighbours: [40, 41, 43, 45, 51]}
    - {number: 45, region: 9, terrain: mountain, x: 60, y: 68, neighbours: [35, 42, 43, 44, 55, 56]}

    - {number: 46, region: 10, terrain: grassland, x: 4, y: 75, neighbours: [20, 47, 48, 49]}
    - {number: 47, region: 10, terrain: mountain, x: 14, y: 75, neighbours: [20, 38, 46, 48, 50, 52]}
    - {number: 48, region: 10, terrain: steppe, x: 9, y: 85, neighbours: [46, 47, 49, 50]}
    - {number: 49, region: 10, terrain: forest, x: 5, y: 94, neighbours: [46, 48, 50]}
    - {number: 50, region: 10, terrain: grassland, x: 16, y: 93, neighbours: [47, 48, 49, 52]}

    - {number: 51, region: 11, terrain: grassland, x: 43, y: 84, neighbours: [40, 44, 52, 53, 54, 55]}
    - {number: 52, region: 11, terrain: steppe, x: 25, y: 90, neighbours: [38, 47, 50, 51, 53]}
    - {number: 53, region: 11, terrain: forest, x: 36, y: 95, neighbours: [51, 52, 54]}
    - {number: 54, region: 11, terrain: mountain, x: 49, y: 95, neighbours: [51, 53, 55]}
    - {number: 55, region: 11, terrain: forest, x: 57, y: 88, neighbours: [45, 51, 54, 56, 59]}

    - {number: 56, region: 12, terrain: grassland, x: 64, y: 80, neighbours: [35, 45, 55, 57, 58, 59]}
    - {number: 57, region: 12, terrain: steppe, x: 78, y: 76, neighbours: [35, 56, 58, 60]}
    - {number: 58, region: 12, terrain: forest, x: 74, y: 86, neighbours: [56, 57, 59, 60]}
    - {number: 59, region: 12, terrain: steppe, x: 66, y: 94, neighbours: [55, 56, 58, 60]}
    - {number: 60, region: 12, terrain: mountain, x: 81, y: 94, neighbours: [57, 58, 59]}

  # Each lake, as the territories round its shore. Those across a lake are not neighbours.
  lakes:
    - [10, 26, 27, 9]
    - [6, 21, 22, 23, 10]
    - [23, 25, 28, 26]
    - [27, 30, 32, 31]
    - [16, 18, 24, 21]
    - [28, 41, 42, 30, 29]
    - [24, 36, 37, 25]
    - [32, 42, 45, 35]
    - [18, 20, 38, 36]
    - [37, 40, 44, 41]
    - [45, 44, 51, 55]
    - [38, 52, 51, 40]

  # The territories round the edge of the board, clockwise from the top left.
  edge: [1, 2, 6, 7, 8, 9, 11, 12, 15, 31, 33, 34, 35, 57,
         60, 59, 55, 54, 53, 52, 50, 49, 46, 20, 19, 17, 16, 4]
