title: Cults and favors
about: Temples, favor tiles, priests and the four cult tracks.
picture: terra_mystica/icon/priest
minutes: 3
continues: power
steps:
  - say: >-
      These are the cults of Fire, Water, Earth and Air. Climbing them brings power and bonuses
      now, and points at the end.
    point: [cults]

  - say: >-
      A temple costs {temple_cost}. It pays a priest every round, and brings a favor tile at once,
      as the sanctuary does.
    ask: Click your trading house on I6, then “Upgrade to a temple”.
    do: [upgrade I6 to temple]
    wrong:
      - move: [upgrade *]
        say: Only a trading house can become a temple, and yours stands on I6.

  - say: >-
      A favor tile gives steps in one of the cults, and most add a gift for the rest of the game.
      You may own only one of each kind.
    ask: The marked one rewards trading houses. Click it, then “Take this tile”.
    do: [favor FAV10]
    wrong:
      - move: ["favor FAV[1-4]"]
        say: That one gives more steps, but no lasting gift. Take the marked tile.
      - move: [favor *]
        say: A fine tile as well, but your next upgrade will score with the marked one.

  - say: You went up one step in Water, and the tile now lies in your panel.
    point: [cult water, player 1]

  - skip:
      - nomads leech 2 from witches
      - nomads action BON1, transform G2 to desert, build G2, end
      - witches leech 1 from nomads
      - witches action ACTW, build C4, end
      - nomads pass BON4
      - witches pass BON6
      - nomads pass BON5
    say: >-
      In round 4 your temple has paid a priest. Left with a cult for good, it takes you up
      {first_space} steps if it is the first there, or else {other_space}; returned to your
      reserve, only {returned_priest}.
    ask: "Click the Water track, then “Send a priest for good: 3 cult steps”."
    do: [send priest to water for 3]
    wrong:
      - move: [send priest to water for 2]
        say: That space keeps the priest too, and gives a step less. The best one is still free.
      - move: [send priest to water for 1]
        say: >-
          You have only {priests} priests in all, so that can be wise. But the best space is still
          free.
      - move: [send priest *]
        say: Any cult will take a priest, but this round’s tile has a bonus for Water.

  - say: >-
      You gained power on the way, as you do at levels {power_levels}. Level {cult_top} holds only
      one player, who needs the key of a town to enter.
    point: [cult water, purse 1]
recap:
  - Temples and the sanctuary each bring a favor tile, and pay priests.
  - Sending a priest to a cult is an action.
  - Cult levels give power. Only one player reaches level {cult_top}, with a town’s key.
