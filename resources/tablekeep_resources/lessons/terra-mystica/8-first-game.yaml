title: Your first game
about: A whole game against two easy bots, with the coach beside you.
picture: terra_mystica/faction/witches
minutes: 45
table:
  learner: Apprentice
  rivals: [Robin, Kim]
  options: {factions: beginner}
  preferences: {leech: ask}
# Of the tips whose moment has come, the coach gives the first that it has not given yet.
tips:
  - when: setup
    say: >-
      You play the Witches, and your dwellings are placed. Take a bonus card: workers or coins
      make a good start. Hint suggests a move whenever you like, and Undo takes one back.
    point: [cards]
  - when: free-offer
    say: A rival has built next to you. A single power costs nothing, so take it.
    point: [replies]
  - when: costly-offer
    say: >-
      Every power but the first costs 1 VP. Two or three power are nearly always worth it early,
      and seldom in the last round.
    point: [replies]
  - when: favor
    say: >-
      Choose a favor tile. Those with one cult step have the best lasting gifts, and points for
      each dwelling add up over a whole game.
    point: [favors]
  - when: town
    say: >-
      A town! Take the tile whose gift you can use at once. Its key opens level {cult_top} of one
      cult.
    point: [towns]
  - when: bridge
    say: Put the bridge where it joins your own structures, so that they count towards one town.
  - when: cult-spades
    say: >-
      The cult bonus gave you a spade. Use it now on a hex in reach, and build there next round,
      before a rival does.
  - when: end
    say: >-
      That was a whole game, and you scored {vp} VP. Review shows where the points came from. Next
      time, try another faction.
  - when: round-1
    say: >-
      This round every dwelling scores {round_vp} VP. Look for lit hexes that need one spade or
      none, and keep in mind that round 2 rewards the stronghold.
    point: [round 1, round 2]
  - when: round-2
    say: >-
      This round a stronghold or sanctuary scores {round_vp} VP. Your stronghold gives a free
      dwelling every round, so the sooner the better.
    point: [round 2]
  - when: round-3
    say: >-
      This round every spade scores {round_vp} VP, even a free one. The power actions with spades
      will go quickly.
    point: [round 3, action ACT5, action ACT6]
  - when: round-4
    say: >-
      This round every trading house scores {round_vp} VP. Each also raises a group’s power value,
      which may found a town.
    point: [round 4]
  - when: round-5
    say: >-
      Two rounds are left. Scores shows the final scoring as it would stand now: see which cults
      are close, and whether shipping would link your structures.
    point: [scores]
  - when: round-6
    say: >-
      This is the last round, and no income follows. Spend everything, since {coins_per_vp} coins
      left over score only 1 VP.
    point: [purse 1]
  - when: dwelling
    say: Each dwelling but the last adds a worker to your income, which is now {income}.
    point: [board]
  - when: trading-house
    say: >-
      A trading house can become a temple, for priests and a favor tile, or your stronghold. Keep
      some dwellings, though, or you will run out of workers.
    point: [board]
  - when: stronghold
    say: Your stronghold has a special action. It is free, so take it in every round.
    point: [actions]
  - when: special-action
    say: You have a special action. It costs a turn, and is lost if you pass without taking it.
    point: [actions]
  - when: waste
    say: >-
      Your bowls were full, so some power was lost. Spend or convert from bowl III before more
      comes.
    point: [purse 1, convert]
  - when: power-action
    say: >-
      You have enough in bowl III for a power action. Each can be taken only once a round, so do
      not wait too long.
    point: [actions]
  - when: burning
    say: >-
      By burning tokens you could afford a power action now. Burning a few does little harm, since
      fewer tokens go round faster.
    point: [actions, purse 1]
  - when: priest
    say: >-
      You have a priest. Send it to a cult, best one that a coming tile rewards, or spend it on
      shipping or digging.
    point: [cults, shipping, digging]
  - when: cult-step
    say: Cult levels {power_levels} give power, and each cult scores {cult_awards} VP at the end.
    point: [cults]
  - when: needs-a-key
    say: You are one level from the top of a cult. Only the key of a town lets you in.
    point: [cults]
  - when: nearly-a-town
    say: >-
      One of your groups is close to a town, which needs {town_structures} structures with a power
      value of {town_power}. The Witches score extra for each.
  - when: action-taken
    say: A crossed-out power action has been taken, and opens again next round.
    point: [actions]
  - when: no-workers
    say: >-
      You have no workers left. Unless power or a priest can do something, it is time to pass:
      pick the card that suits your next round.
    point: [cards, pass]
  - when: rival-passed
    say: >-
      A rival has passed, and whoever passes first starts the next round. You may play on for as
      long as you like.
    point: [cards]
