title: Upgrades and income
about: What structures pay each round, and how they grow.
picture: terra_mystica/icon/income
minutes: 3
continues: digging
steps:
  - skip: [nomads pass BON4, witches pass BON5]
    say: >-
      You have both passed, so round 2 has begun. Every round begins with income, and you have
      just been paid {income}.
    point: [purse 1]

  - say: >-
      Each structure that leaves your faction board uncovers the income beneath it. Dwellings pay
      workers, trading houses coins and power, and temples priests.
    point: [board]

  - show: ["nomads upgrade I7 to trading-house, end"]
    say: >-
      Robin upgraded a dwelling to a trading house, for the full price. Yours would cost
      {trading_house_cost}, but next to a rival only {trading_house_neighbour_cost}.
    ask: E7 touches the Nomads. Click it, then “Upgrade to a trading house”.
    do: [upgrade E7 to trading-house]
    wrong:
      - move: [upgrade C3 *]
        say: No rival touches C3, so you would pay the full {trading_house_cost}.
      - move: [upgrade *]
        say: That one has a neighbour too, and is just as cheap. For this lesson, take E7.

  - show: [nomads leech 1 from witches]
    say: >-
      The dwelling went back onto your board and covers its worker again, while the trading house
      uncovers coins and power. Your income is now {income}.
    point: [board, purse 1]

  - say: >-
      A trading house becomes your one stronghold, or else a temple and later your one sanctuary.
      The purple numbers are their power values, which matter later.
    figure: upgrades
    point: [board]

  - show: ["nomads burn 2, action ACT2, end"]
    say: >-
      Robin fetched a priest. This round’s tile gives {round_vp} VP for a stronghold, so now is
      the time to build yours.
    ask: Click E7, then “Upgrade to a stronghold”.
    point: [move, round 2]
    do: [upgrade E7 to stronghold]
    wrong:
      - move: [upgrade E7 to temple]
        say: >-
          Temples come in a later chapter. This round’s tile rewards the stronghold, and a temple
          can never become one.

  - show:
      - nomads leech 1 from witches
      - nomads send priest to earth for 3, end
    say: >-
      Robin sent the priest to a cult. Your stronghold wakes the Witches’ own power, a special
      action: once a round, a free dwelling on any forest, however far away.
    ask: "Click I6, then “Witches' ride action: free dwelling”."
    point: [move, action ACTW]
    do: ["action ACTW, build I6"]
    wrong:
      - move: [build *]
        say: You could ride to any free forest. Take I6, where a neighbour makes upgrades cheap.

  - show: [nomads leech 2 from witches]
    say: >-
      Every faction has powers and prices of its own. Click a player’s panel at any time to read
      them.
    point: [player 2]
recap:
  - Each round begins with income, which your structures uncover on your board.
  - A dwelling becomes a trading house, more cheaply next to a rival.
  - A trading house becomes your stronghold, or a temple and then your sanctuary.
  - A special action can be taken once a round.
