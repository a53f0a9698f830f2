title: Passing and rounds
about: Bonus cards, turn order, and what happens between rounds.
picture: terra_mystica/icon/pass
minutes: 2
continues: towns
steps:
  - say: >-
      Everyone holds one bonus card, chosen before the first round and changed on passing. It adds
      to your income, and some give an action, or points when you pass.
    point: [player 1, cards]

  - say: >-
      The lower line of a scoring tile is a cult bonus, paid when the round ends. This one gives a
      spade for every {bonus_every} levels of Water, and you have climbed that far.
    point: [round 4, cult water]

  - say: >-
      When you cannot or will not do more, pass: you are out for the round, and swap your card for
      one on offer. The card that you return scores for your stronghold.
    ask: Click the marked card, then “Pass, and take this card”. This once, let your ride go unused.
    do: [pass BON3]
    wrong:
      - move: [pass *]
        say: Any card on offer is allowed. You are short of coins, so take the marked one.

  - say: >-
      Everyone has passed, and the cult bonuses are paid. Their spades must be used at once, and
      no dwelling may follow.
    ask: Click H4, then “Turn into forest”.
    do: [transform H4 to forest]
    wrong:
      - move: [forgo]
        say: A spade cannot be kept for later, and this one is free. Use it.
      - move: [transform *]
        say: One spade is enough to make forest of H4, ready for a dwelling next round.

  - say: >-
      A new round begins with income. The power actions open again, and each card that nobody took
      gains a coin for whoever takes it.
    point: [actions, cards]

  - say: >-
      Robin passed first, and so starts this round. Passing early also gives the first pick of the
      cards.
    point: [player 2]
recap:
  - >-
    A turn is one of eight actions: dig and build, upgrade, send a priest, advance shipping,
    advance digging, a power action, a special action, or pass.
  - Passing ends your round, and swaps your bonus card.
  - Whoever passes first starts the next round.
  - Between rounds come the cult bonuses, and then income.
