# The epoch chart. Each village takes the next chip, and the game ends with the last one.
epochs:
  - {name: I, chips: 4, bonus: 1, favoured: [forest], hostile: [mountain]}
  - {name: II, chips: 3, bonus: 2, favoured: [mountain], hostile: [grassland]}
  - {name: III, chips: 2, bonus: 3, favoured: [steppe], hostile: [forest]}
  - {name: IV, chips: 2, bonus: 4, favoured: [grassland], hostile: [steppe]}
  - {name: V, chips: 1, bonus: 5, favoured: [forest, mountain, steppe, grassland], hostile: []}
