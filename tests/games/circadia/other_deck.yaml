# Nothing like the stand-in: uneven creatures, values beyond the display's size, points that
# differ from needs, a short row, and more nights than days.
creatures:
  bear: [{value: 2, copies: 12}, {value: 4, copies: 6}, {value: 7, copies: 3}]
  axolotl: [{value: 1, copies: 4}, {value: 3, copies: 9}, {value: 12, copies: 2}]
  goose: [{value: 2, copies: 5}, {value: 3, copies: 5}, {value: 6, copies: 4}]
habitats:
  forest:
    - {time: day, needs: 1, points: 0, copies: 2}
    - {time: night, needs: 2, points: 1, copies: 6}
    - {time: day, needs: 2, points: 1, copies: 4}
    - {time: night, needs: 11, points: 20}
  water:
    - {time: night, needs: 3, points: 1, copies: 5}
    - {time: day, needs: 2, points: 3, copies: 3}
    - {time: day, needs: 5, points: 2}
  mists:
    - {time: night, needs: 2, points: 4}
    - {time: night, needs: 10, points: 12}
face_down: {needs: 2, points: 1}
