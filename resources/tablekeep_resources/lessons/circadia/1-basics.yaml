title: How to play Circadia
about: Play creatures, claim habitats by day and by night, and draw. These are all the rules.
picture: circadia/creature/bear
minutes: 5
table:
  learner: Apprentice
  rivals: [Robin]
  setup:
    stand-in: true
    face-down: {needs: 3, points: 2}
    creatures: [
      G2, A3, B4, G3, A4, B1, B1, G1, B2, A5, A2, A2, G1, B3, G4, B5, G3, A1, B2, A2, G4,
      B5, G1, A1, A1, A3, A1, A1, G4, A1, A2, G5, G2, B2, B2, G3, G1, B2, B3, A3, G1, A2,
      B2, G3, B4, G1, G2, A3, B1, B4, A2, G1, B3, B1, A3, A2, A2, G2, G5, G2, B1, A1, A1,
      A1, G2, G3, G2, B1, B3, G1, A1, A4, B1, G1, B1, B1, B1, B3, A4, B2, G2, G1, B2, A5]
    forest: [
      day 3/3, night 5/5, day 6/6, day 7/7, day 4/4, night 6/6,
      night 4/4, day 4/4, night 7/7, day 5/5, night 4/4, night 3/3]
    water: [
      night 3/3, day 4/4, night 6/6, night 5/5, day 4/4, day 5/5,
      day 6/6, day 3/3, night 4/4, day 7/7, night 7/7, night 4/4]
    mists: [
      day 3/3, night 5/5, night 4/4, night 4/4, day 5/5, day 7/7,
      day 6/6, night 6/6, night 3/3, day 4/4, day 4/4, night 7/7]
  wrong:
    - move: [done]
      say: That would end your playing and claiming for this turn, and there is more to do first.
    - move: [discard set *]
      say: You may throw a set away at any time in your turn, but its cards are lost. Keep it.
steps:
  - say: >-
      You collect sets of creatures and trade them for habitats, in a race to {goal} points. Bears
      claim the forest, axolotls the water, and geese the mists.
    point: [habitats]

  - say: >-
      A turn has three parts: play, claim, draw. First you play one or more cards from your hand,
      all of the same value.
    ask: Drag one Bear 1 to the new set, and the other onto it. Clicking a card works too.
    do: [play B1 new, play B1 on 1]
    wrong:
      - move: [play B2 *, play A5 *]
        say: That would make it your value for this turn, and your three 1s would have to wait.
      - move: [play G1 *]
        say: The goose comes next. Begin with the two bears.
      - move: [play B1 new]
        say: That would split the bears into two sets. Habitats need large sets, so pile them up.

  - say: >-
      A set holds one kind of creature, and you may have {sets} sets. Cards of the same value can
      go to different sets in one turn.
    ask: Play your Goose 1 as a new set.
    do: [play G1 new]

  - say: >-
      No set can claim anything yet, so you draw from the display. You draw as many cards as the
      value that you played: three 1s still draw only one.
    ask: Click the Goose 2.
    do: [draw G2]
    wrong:
      - move: [draw *]
        say: In a real game you may take any of them. Here take the Goose 2, which suits your sets.

  - show: ["play A2 new, play A2 on 1, done, draw A3, draw B4"]
    say: >-
      Robin has played, and it is your turn again. A card added to a set must be equal to its last
      card or higher, so high cards draw more but leave little that can follow.
    ask: Add your Bear 2 to the bears.
    do: [play B2 on 1]
    wrong:
      - move: [play B2 new]
        say: A new set would start from one card again. On the other bears it makes three.
      - move: [play G2 *]
        say: That is legal, but save the goose. One more bear will earn you a habitat.
      - move: [play A5 *]
        say: A 5 draws five cards, but only another 5 could follow it. Play the bear.

  - say: >-
      A habitat shows a sun or a moon, its points, and how many creatures it needs. It takes a
      whole set, which must have gained a card in this turn.
    ask: Claim the day forest that needs 3 by dragging your bears onto it.
    do: [claim forest day 3/3 with 1]
    wrong:
      - move: [claim * face-down *]
        say: Face down it would score only {back_points}. The face-up forest scores more.
      - move: [play *]
        say: You could go on playing 2s until you claim. For now, claim the forest.

  - say: You played a 2, so you draw two cards. Cards of one value are good to collect.
    ask: Click the two Goose 3s.
    do: [draw G3, draw G3]
    any-order: true
    wrong:
      - move: [draw *]
        say: Take the two Goose 3s. They have one value, so you can play both in one turn.

  - show: ["play A3 on 1, claim water night 3/3 with 1, done, draw A4, draw B5, draw A1"]
    say: Robin added a third axolotl, and claimed a night habitat. Now your geese can catch up.
    ask: Play both Goose 3s onto your goose.
    do: [play G3 on 2, play G3 on 2]
    wrong:
      - move: [play G3 new]
        say: Keep the geese together, since one set has to pay for the whole habitat.
      - move: [play G2 *]
        say: You have only one 2, and a turn has one value. The pair of 3s makes three geese.

  - say: >-
      Your habitats must alternate between day and night, so the day mists will not do. A face-down
      one counts as either: it needs {back_needs} and scores {back_points}.
    ask: Claim the top card of the mists’ deck with your geese.
    do: [claim mists face-down night with 2]

  - show: ["draw A2, draw G4, draw B2"]
    say: >-
      It counts as night, so day is due next. You played 3s, and three cards have been drawn for
      you.
    point: [line]

  - skip:
      - play A4 new, play G4 new, play B4 new, done, draw G1, draw A1, draw A3, draw B5
      - play B2 new, play A2 new, play G2 new, done, draw A1 at 5, draw A1
      - play B5 on 3, play B5 on 3, done, draw A1, draw G5, draw G4, draw A2, draw A1
      - discard G5, discard A2, discard A3
      - discard set 1, play G4 new, done, draw G1, draw G3, draw B2, draw B2
      - play G4 on 2, done, draw G2, draw G1, draw B3, draw B2, discard G1, discard B2, discard B3
      - discard set 2, play G3 new, done, draw B4, draw A2, draw G3, discard G1
      - discard set 2, play A1 new, play A1 on 2, play A1 on 2, play A1 on 2, discard set 1
      - play G1 new, play G1 on 1, claim water day 4/4 with 2, done, draw G2
    say: >-
      Some turns later, geese fill all {sets} of your places, and you want to start on axolotls.
      You may discard a set at any time in your turn.
    ask: Drag the set with the Goose 4 onto the discards, or click it and choose to discard it.
    do: [discard set 1]
    wrong:
      - move: [discard set *]
        say: Give up the Goose 4 instead. Few cards are high enough to follow it.
      - move: [play *]
        say: First make room, by discarding the Goose 4.

  - show: ["play A1 new, play A1 on 1, done, draw B2"]
    say: Your two Axolotl 1s have taken that place. The discarded goose is lost, and scores nothing.
    point: [sets]

  - skip:
      - play G2 on 1, play G2 on 1, claim mists night 4/4 with 1, done, draw B4, draw A3
      - discard set 2, play B2 new, play B2 on 2, play B2 on 2, play A2 on 1
    say: >-
      A turn later, your axolotls could claim a face-down habitat. But you never have to play or
      claim all that you can, and one more axolotl would earn a better one.
    ask: >-
      Keep your sets: click “Skip claiming”, and draw the two Goose 1s.
    point: [move, sets]
    do: [done, draw G1, draw G1]
    any-order: true
    wrong:
      - move: [claim *]
        say: That is allowed, but it would spend a whole set on {back_points}. Let it grow.
      - move: [draw *]
        say: Any card is allowed. Take the Goose 1s, which you can play together.

  - say: >-
      The display is refilled only now, after your last card. So you always choose among the cards
      that you can see.
    point: [display]

  - skip:
      - play B3 new, play A3 new, done, draw B3, draw A2, draw A3
      - play A5 on 1, claim water day 4/4 with 1, done, draw A3, draw A2, draw B1, draw B1, draw A2
    say: >-
      Later you have played a 5 and drawn five cards. At the end of your turn you may hold only
      {hand_limit}.
    ask: Drag a Bear 1 onto the discards, or click it and choose to discard it.
    do: [discard B1]
    wrong:
      - move: [discard *]
        say: You may discard any card. A Bear 1 is the least use, since it cannot follow your 2s.

  - show: ["play B4 on 1, done, draw G2, draw G5, draw G2, draw B1"]
    say: >-
      Robin played a 4 and drew four cards. Hands are secret, but everyone sees what is drawn, and
      each player’s sets and points.
    point: [player 2]

  - skip:
      - play A2 new, play A2 on 1, done, draw G2, draw G3
      - discard set 2, play G2 new, play G2 on 2, done, draw G2, draw B1
      - play A3 on 1, play G3 on 3, play G3 on 3
    say: >-
      You may claim several habitats in one turn, as long as day and night alternate. Your
      axolotls and your geese have both just grown, and night is due.
    ask: Claim the face-down water with the axolotls, and then the day mists with the geese.
    do: [claim water face-down night with 1, claim mists day 3/3 with 3]
    wrong:
      - move: [claim mists face-down *]
        say: Let the axolotls take the night. Then the geese can have the day mists, worth more.

  - show: ["draw A1, draw B3, draw G1"]
    say: Night, then day, and you have {points}. The rows are refilled only after your last claim.
    point: [line, score 1]

  - skip:
      - play G2 on 2, claim mists face-down day with 2, done, draw A1, draw A4
      - play G1 new, play G1 on 1, play G1 on 1
    say: >-
      You have {points}, and three new geese. Once someone has {goal}, they finish their turn and
      everyone else takes one more.
    ask: Claim the face-down mists with your geese.
    do: [claim mists face-down night with 1]

  - show: ["draw A1", "play A1 new, done, draw A1"]
    say: >-
      Robin’s last turn brought no habitat, so you win with {points}. In a tie, the highest
      habitat card would decide.
recap:
  - Play cards of one value. In a set, each card is equal to the last or higher.
  - Trade a set that has just grown for a habitat. Day and night must alternate.
  - A face-down habitat counts as day or night, and scores {back_points}.
  - Draw as many cards as the value played, and keep at most {hand_limit}.
  - At {goal} points the others get one more turn. Most points wins.
