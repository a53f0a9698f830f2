title: Towns, bridges and shipping
about: Found a town, and cross the river in two ways.
picture: terra_mystica/icon/town
minutes: 3
continues: cults
steps:
  - say: >-
      A town is at least {town_structures} structures that touch, or {town_with_sanctuary} with
      the sanctuary, whose power values add up to {town_power} or more. The value of these four is
      one short.
    point: [hex C3, hex D5, hex E7, hex F4]

  - say: >-
      A dwelling’s power value is {dwelling_value}, a trading house’s or temple’s
      {trading_house_value}, and a stronghold’s or sanctuary’s {stronghold_value}. So one upgrade
      will do.
    ask: Click F4, then “Upgrade to a trading house”.
    do: [upgrade F4 to trading-house]
    wrong:
      - move: [upgrade C4 *, upgrade I6 *]
        say: That structure does not touch the four, so it adds nothing to their town.
      - move: [upgrade *]
        say: That would found the town as well. For this lesson, take F4.

  - say: >-
      You have founded a town, for which the Witches score extra. Its tile gives points, a gift,
      and a key to the top of one cult.
    ask: Click the tile with the priest, then “Take this tile”.
    do: [town TW3]
    wrong:
      - move: [town *]
        say: Any tile is allowed, but you will need a priest for your ships in a moment.

  - show: [nomads leech 3 from witches]
    say: >-
      Robin has passed, so you take turn after turn. Each level of shipping reaches across one
      more river hex; advancing costs {shipping_cost}, and scores points.
    ask: Click Shipping, under the map, then “Advance shipping”.
    do: [advance shipping]
    wrong:
      - move: [send priest *]
        say: Keep that priest, since shipping costs one.

  - say: >-
      G3 lies one river hex from F4, so you reach it now. It is forest already, and needs no
      spade.
    ask: Click G3, then “Build a dwelling”.
    do: [build G3]
    wrong:
      - move: [action ACTW]
        say: The ride would work anywhere. This time go by ship, and pay for the dwelling.

  - say: >-
      Shipping gives reach, but G3 does not touch your town. A bridge makes two hexes true
      neighbours, for towns and for power, and you have {bridges} of them.
    ask: Click the bridge action, then “Take this action”. The table burns the power for you.
    do: [burn 1, burn 1, burn 1, action ACT1]  # so that burning by hand is on the way too

  - say: A bridge starts from one of your structures, and spans the river where it is narrow.
    ask: Click the crossing between F4 and G3, then “Build the bridge”.
    do: [bridge F4-G3]
    wrong:
      - move: [bridge *]
        say: That crossing is allowed too, but the marked one joins G3 to your town.
      - move: [forgo]
        say: You have paid for the bridge, so build it.

  - say: >-
      G3 now belongs to your town. A town that grows earns no second tile, so start your next one
      apart from it.
    point: [hex F4, hex G3]
recap:
  - A town needs {town_structures} touching structures with a power value of {town_power}.
  - Its tile gives points, a gift and a key.
  - Shipping lets you build across the river. Only a bridge makes the banks touch.
