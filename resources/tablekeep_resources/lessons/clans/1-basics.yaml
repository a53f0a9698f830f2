title: How to play Clans
about: Move huts, found villages and keep your clan secret. These are all the rules.
picture: clans/icon/village
minutes: 5
table:
  learner: Apprentice
  rivals: [Robin]
  setup:
    huts: [bykrg, rygbk, bkgry, rbgyk, rbykg, kbygr, bkryg, gybrk, krgyb, rbgky, gkbyr, gyrbk]
    clans: [red, blue]
steps:
  - skip: [move 22 23, move 29 28]
    say: >-
      Five clans live here, and each player secretly owns one. Only your own clan’s points count
      for you, so let nobody guess which it is.
    ask: Hold the button beside your name to see your clan, then go on.
    point: [secret]

  - say: >-
      On your turn you move all the huts of one territory onto a neighbour that has huts. You may
      move any clan’s huts, and you cannot pass.
    ask: Your clan is red. Drag its hut from 46 to 49, or click the two in turn.
    do: [move 46 49]
    wrong:
      - move: [move 49 46]
        say: >-
          That is the other way round. Start from 46, so that the huts end up in the forest: you
          will soon see why.
      - move: [move 46 *]
        say: That is the right hut, and a legal move. But take it to the forest, 49.

  - show: [move 48 50]
    say: >-
      Robin moved the hut of 48 onto 50. Territory 48 is empty now, and stays so: huts never move
      onto empty land.
    point: [territory 48, territory 50]

  - say: >-
      Huts cross rivers freely, as between 10 and 26. They never cross a lake, so 10 and 27 are
      not neighbours.
    point: [territory 10, territory 26, territory 27]

  - say: >-
      Huts that have only empty neighbours become a village, which scores at once. The huts on 49
      have one neighbour left.
    ask: Found a village by moving the huts from 50 onto 49.
    do: [move 50 49]
    wrong:
      - move: [move 50 *]
        say: >-
          That would cut 49 off too, but as a village of only two huts. Bring the huts into
          it, and it is worth more.
      - move: [move 49 50]
        say: >-
          On 50 the huts would still have neighbours, on 47 and 52, so no village would be
          founded. Move the other way.

  - say: >-
      Every clan in a village scores its whole size, even with a single hut: here {huts}, plus
      {bonus} for the forest. So red has {points}.
    point: [territory 49, track]

  - say: >-
      Whoever founds a village takes the next chip, worth a point at the end. The chip’s epoch
      favours one terrain with a bonus, and destroys villages on a hostile one.
    point: [epochs, player 1]

  - skip:
      - move 23 25, move 28 25, move 7 6, move 51 55, move 6 21, move 59 55, move 16 21
      - move 21 5, move 4 5, move 5 3, move 55 54, move 38 39, move 2 3
    say: >-
      A few turns later, a crowd has gathered on 3. A group of {large} or more huts moves only
      onto one that is at least as large, so this one is stuck.
    point: [territory 3]

  - say: >-
      When all five clans meet in a village there is strife, and each clan with just one hut there
      loses it. Only blue is missing on 3.
    ask: Found that village by moving the blue hut from 1 onto 3.
    do: [move 1 3]

  - say: >-
      Blue, green and black lost their lone huts. Only red and yellow scored, {value} each for the
      {huts} that were left.
    point: [territory 3, track]

  - skip:
      - move 19 17, move 14 31, move 11 9, move 10 8, move 58 60, move 35 45, move 45 56
      - move 36 37, move 15 12, move 27 9, move 18 24
    say: >-
      Later, in epoch II, grassland is hostile: a village there is destroyed and scores nothing.
      Its founder still takes the chip.
    ask: There is no red hut on 9 or 8. Spoil them by moving from 9 onto the grassland, 8.
    point: [move, epoch 2]
    do: [move 9 8]
    wrong:
      - move: [move 8 9]
        say: >-
          Mountains are favoured now, so three other clans would score well there, and yours not
          at all. Move the other way.

  - say: Those huts are gone without a point, and the chip is yours.
    point: [territory 8, player 1]

  - skip:
      - move 42 32, move 32 30, move 40 44, move 24 25, move 20 47, move 44 43, move 54 53
    say: >-
      One move can found several villages, since it may leave several groups without a neighbour.
      Only 52 still links 47 and 53.
    ask: Move the hut from 52 onto 47.
    do: [move 52 47]
    wrong:
      - move: [move 52 53]
        say: >-
          That would bring all five clans together on 53, and your lone red hut would fall in the
          strife. Take the black hut to 47.
      - move: [move 47 52, move 53 52]
        say: That gathers huts on 52, which still has a neighbour. Empty 52 instead.

  - say: >-
      You choose their order, and here it matters: epoch II has one chip left. In epoch III the
      forest is hostile.
    ask: Click 53 first, the forest village with your red hut.
    point: [move, epoch 2, epoch 3]
    do: [found 53]
    wrong:
      - move: [found 47]
        say: >-
          Then 53 would take the first chip of epoch III, and be destroyed with your hut in it.

  - say: Your forest village scored in time, and then 47 followed. You took a chip for each.
    point: [territory 53, territory 47]

  - skip: [move 37 41, found 25, move 13 12, move 34 33]
    say: >-
      The game ends with village number {villages}, or when no move is left. In the last epoch
      every terrain is favoured.
    ask: Found the last village by moving from 33 onto 31.
    point: [move, epoch 5]
    do: [move 33 31]
    wrong:
      - move: [move 31 33]
        say: That would score just the same. For this lesson, go from 33 onto 31.

  - say: >-
      The clans are revealed, and each player adds their chips to their clan’s points. Nobody
      owned yellow, the leading clan, so you win with {points} and {chips}.
recap:
  - Move all the huts of one territory onto a neighbour that has huts.
  - A group of {large} or more moves only onto one at least as large.
  - Huts without neighbours become a village. Every clan in it scores its size.
  - If all five clans meet there, lone huts are lost. The terrain may add a bonus, or destroy all.
  - After {villages} villages, your clan’s points and your chips are your score.
