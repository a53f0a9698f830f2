title: Digging and building
about: Your home terrain, spades, and your first dwellings.
picture: terra_mystica/icon/spade
minutes: 2
table:
  learner: Apprentice
  rivals: [Robin]
  options: {factions: beginner}
  preferences: {leech: ask}
  wrong:
    - move: [pass, pass *]
      say: Passing would end your whole round, and there is more to do in it first.
    - move: [advance digging]
      say: That makes spades cheaper from now on, but you need the goods for this step.
    - move: [advance shipping]
      say: Shipping reaches across the river, but this step needs something else.
    - move: [send priest *]
      say: A priest is scarce, and this step has another use for your turn.
    - move: [action *]
      say: That action would use up your turn, and this step is about another one.
    - move: [upgrade *]
      say: That would upgrade a structure, which is a whole action. This step wants another.
    - move: [build *, transform *]
      say: You could dig or build there, but this step is about what the coach has marked.
    - move: [convert *, burn *]
      say: Converting is free on your turn, but it loses value, and you do not need it here.
steps:
  - skip: [nomads take BON3, witches take BON6]
    say: >-
      You lead the Witches, and Robin the Nomads. Whoever has the most victory points (VP) after
      {rounds} rounds wins, and most of them come from building.
    point: [player 1]

  - say: >-
      Every faction builds only on its home terrain, and yours is forest. Your first two dwellings
      stand there; in later games you place them yourself.
    point: [hex C3, hex F4]

  - say: >-
      You can reach the hexes next to your structures, and turn them into forest with spades. The
      number on each says how many spades it takes.
    point: [hex E7, hex E6, hex G2, hex D4, hex D5]

  - say: >-
      The seven terrains form a ring, and each step round it takes a spade. So the mountains need
      one spade, the wasteland two and the plains three.
    figure: wheel
    point: [hex E7, hex D4, hex E6]

  - say: >-
      You pay with workers, the cubes, and with coins. A spade costs {spade_cost}, and a dwelling
      {dwelling_cost}.
    point: [purse 1]

  - say: >-
      On your turn you take one action. Transforming a hex and building a dwelling on it count as
      one, and the mountains need just one spade.
    ask: Click E7, then “Dig and build”.
    do: ["dig 1, transform E7 to forest, build E7"]
    wrong:
      - move: [forgo, "transform E7 to [!f]*"]
        say: >-
          Digging alone is allowed, but the hex would stay empty, and anyone in reach could take
          it. Build on it in the same action.
      - move: ["dig [2-9]"]
        say: That takes several spades at {spade_cost} each. E7 needs only one.
      - move: [build D5]
        say: A good eye, as that needs one spade too. It comes next, so take E7 first.

  - say: >-
      That scored {round_vp} VP, because this round’s scoring tile rewards dwellings. Every round
      has its own tile, and all of them show from the start.
    point: [round 1, score 1]

  - show:
      - nomads leech 1 from witches
      - nomads dig 1, transform I8 to desert, build I8, end
    say: >-
      Robin did the same for the Nomads, and made desert of the plains on I8. Turns go round like
      this, one action each, until everyone has passed.
    point: [hex I8]

  - say: >-
      Structures that touch can grow into a town later. One hex would join all of yours, and it
      needs only one spade.
    ask: Find that hex among the marked ones, and choose “Dig and build” there.
    point: [hex D4, hex D5, hex E6, hex G2]
    do: ["dig 1, transform D5 to forest, build D5"]
    wrong:
      - move: [forgo, "transform D5 to [!f]*"]
        say: Digging alone would leave the hex empty. Build on it in the same action.
      - move: [transform *]
        say: Look for the hex that touches both C3 and E7, and shows a single spade.

  - show: [nomads leech 1 from witches]
    say: >-
      Spades eat workers quickly. As an action you can advance your digging, which makes every
      spade a worker cheaper and scores {digging_vp} VP.
    point: [digging]
recap:
  - You build only on your home terrain, next to your own structures.
  - Spades transform a hex. Digging and building on it are one action.
  - Take one action a turn, and look at what the round’s tile rewards.
