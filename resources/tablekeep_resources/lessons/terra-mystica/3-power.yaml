title: Power and neighbours
about: The three bowls, power from your rivals, and what it buys.
picture: terra_mystica/icon/power
minutes: 3
continues: upgrades
steps:
  - say: >-
      Power is tokens in three bowls: the picture shows a game’s start, and your purple numbers
      show yours now. Gaining power moves tokens from bowl I to II and, once I is empty, from II
      to III.
    figure: bowls
    point: [purse 1]

  - show: ["nomads upgrade F3 to trading-house, end"]
    say: >-
      Robin upgraded F3, next to your dwelling on F4. Whenever a rival builds or upgrades beside
      you, you are offered power, and a single one is free.
    ask: Take the power, with the button under the map.
    point: [hex F3, hex F4, move, purse 1]
    do: [leech 1 from nomads]
    wrong:
      - move: [decline *]
        say: You may always decline, but this power costs nothing. Take it.

  - say: >-
      Only the tokens in bowl III can be spent, and you have none there yet. You may burn power:
      one token of bowl II leaves the game, and another moves on to III.
    ask: Click “Convert…”, then “Burn 1 power”.
    point: [move, purse 1]
    do: [burn 1]
    wrong:
      - move: [action *]
        say: The table would burn what that needs for you. This once, burn a token yourself.
      - move: [convert *]
        say: That is a conversion. Burning is the first offer on the card.

  - say: >-
      Burning and converting do not use up your action. {power_for_coins} power makes a coin,
      {power_for_workers} a worker and {power_for_priests} a priest; a priest makes a worker, and a
      worker a coin.
    ask: On the same card, choose “1 power → 1 coin”.
    point: [move, purse 1]
    do: [convert 1 power to 1 coins]
    wrong:
      - move: [convert *, burn *]
        say: Convert only the one token that you have in bowl III, into a coin.

  - say: >-
      The token that you spent went back to bowl I, to go round again. The one that you burnt is
      gone for good.
    point: [purse 1]

  - skip:
      - witches pass BON3
      - nomads pass BON1
      - witches upgrade I6 to trading-house, end
      - nomads leech 2 from witches
    show: ["nomads upgrade E8 to trading-house, end"]
    say: >-
      In round 3, Robin upgrades E8. You are offered the power values of all your structures beside
      it: {stronghold_value} for the stronghold and {dwelling_value} for the dwelling.
    ask: It is all or nothing, and every power but the first costs 1 VP. Take it.
    point: [hex E8, hex E7, hex D5, move]
    do: [leech 4 from nomads]
    wrong:
      - move: [decline *]
        say: Late in a game the points may matter more. Now the power will buy you a lot.

  - say: >-
      You have {bowl3} tokens in bowl III. The power actions buy much more than converting does,
      and the tokens that you spend return to bowl I.
    ask: Pay {act4_cost} for {act4_gives}. Click that action, then “Take this action”.
    point: [move, purse 1]
    do: [action ACT4]
    wrong:
      - move: [action ACT*]
        say: That is a good action too, but your next upgrade needs coins.
      - move: [convert *]
        say: Converting gives one coin for each power. The action gives {act4_gives}.

  - show: ["nomads burn 1, action ACT3, end"]
    say: >-
      Robin took the workers. Each power action can be taken once a round by the whole table, so
      these two are closed until the next.
    point: [action ACT3, action ACT4]

  - say: >-
      These two give free spades, to dig and build with at once. If the hex needs more, you buy
      the rest with workers.
    point: [action ACT5, action ACT6]
recap:
  - Power moves from bowl I to II to III, and is spent from III.
  - When a rival builds beside you, take power for one VP less than you gain, or decline.
  - Burning and converting are free on your turn.
  - Each power action can be taken by one player a round.
