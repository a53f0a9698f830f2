# An epoch chart for Clans. Change it, save it, and pick it under "Epochs" when you start a game.
# It is called after this file. To call it something else, add a line such as:
# name: Our year
#
# Each village takes the next chip, and the game ends with the last one. List 1 to 8 epochs.
#   name      up to 12 letters, different for each epoch
#   chips     how many villages are founded in it, 1 to 20
#   bonus     what a village on favoured terrain scores on top, 0 to 99
#   favoured  any of forest, mountain, steppe and grassland
#   hostile   the terrains on which a village is destroyed
epochs:
  - {name: Spring, chips: 3, bonus: 2, favoured: [grassland], hostile: [mountain]}
  - {name: Summer, chips: 2, bonus: 3, favoured: [mountain, forest], hostile: [steppe]}
  - {name: Autumn, chips: 2, bonus: 4, favoured: [steppe], hostile: []}
  - {name: Winter, chips: 1, bonus: 6, favoured: [forest], hostile: [mountain, grassland]}
