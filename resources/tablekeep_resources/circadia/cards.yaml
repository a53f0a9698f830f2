# A STAND-IN DECK: the published card list could not be found. If you own the box, enter its
# cards in Tablekeep, under File › Your content.
stand_in: true

# The reported counts of the same designer's Goat 'n' Goat, which has a similar turn.
creatures:
  bear:
    - {value: 1, copies: 10}
    - {value: 2, copies: 8}
    - {value: 3, copies: 5}
    - {value: 4, copies: 3}
    - {value: 5, copies: 2}
  axolotl:
    - {value: 1, copies: 10}
    - {value: 2, copies: 8}
    - {value: 3, copies: 5}
    - {value: 4, copies: 3}
    - {value: 5, copies: 2}
  goose:
    - {value: 1, copies: 10}
    - {value: 2, copies: 8}
    - {value: 3, copies: 5}
    - {value: 4, copies: 3}
    - {value: 5, copies: 2}

# Invented. `needs` counts the cards of a set, and `points` are balance points.
habitats:
  forest:
    - {time: day, needs: 3, points: 3}
    - {time: day, needs: 4, points: 4, copies: 2}
    - {time: day, needs: 5, points: 5}
    - {time: day, needs: 6, points: 6}
    - {time: day, needs: 7, points: 7}
    - {time: night, needs: 3, points: 3}
    - {time: night, needs: 4, points: 4, copies: 2}
    - {time: night, needs: 5, points: 5}
    - {time: night, needs: 6, points: 6}
    - {time: night, needs: 7, points: 7}
  water:
    - {time: day, needs: 3, points: 3}
    - {time: day, needs: 4, points: 4, copies: 2}
    - {time: day, needs: 5, points: 5}
    - {time: day, needs: 6, points: 6}
    - {time: day, needs: 7, points: 7}
    - {time: night, needs: 3, points: 3}
    - {time: night, needs: 4, points: 4, copies: 2}
    - {time: night, needs: 5, points: 5}
    - {time: night, needs: 6, points: 6}
    - {time: night, needs: 7, points: 7}
  mists:
    - {time: day, needs: 3, points: 3}
    - {time: day, needs: 4, points: 4, copies: 2}
    - {time: day, needs: 5, points: 5}
    - {time: day, needs: 6, points: 6}
    - {time: day, needs: 7, points: 7}
    - {time: night, needs: 3, points: 3}
    - {time: night, needs: 4, points: 4, copies: 2}
    - {time: night, needs: 5, points: 5}
    - {time: night, needs: 6, points: 6}
    - {time: night, needs: 7, points: 7}

# Invented: what the back of any habitat card shows.
face_down: {needs: 3, points: 2}
