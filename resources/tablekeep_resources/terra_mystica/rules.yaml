# The figures on the main board, the cult board and in the rulebook.
rules:
  rounds: 6
  starting_vp: 20
  auction_vp: 40
  spare_cards: 3
  priests: 7
  bridges: 3
  structures:
    dwelling: {count: 8, power: 1}
    trading-house: {count: 4, power: 2, replaces: dwelling}
    temple: {count: 3, power: 2, replaces: trading-house, favor: true}
    stronghold: {count: 1, power: 3, replaces: trading-house}
    sanctuary: {count: 1, power: 3, replaces: temple, favor: true}
  town: {structures: 4, structures_with_sanctuary: 3, power: 7}
  cults:
    top: 10
    priest_spaces: [3, 2, 2, 2]
    returned_priest: 1
    power: {3: 1, 5: 2, 7: 2, 10: 3}
  conversions:
    - {pay: 5, give: power, get: 1, take: priests}
    - {pay: 3, give: power, get: 1, take: workers}
    - {pay: 1, give: power, get: 1, take: coins}
    - {pay: 1, give: priests, get: 1, take: workers}
    - {pay: 1, give: priests, get: 1, take: coins}
    - {pay: 1, give: workers, get: 1, take: coins}
  power_actions:
    - {id: ACT1, name: Bridge, cost: {power: 3}, benefit: {bridges: 1}}
    - {id: ACT2, name: Priest, cost: {power: 3}, benefit: {goods: {priests: 1}}}
    - {id: ACT3, name: Workers, cost: {power: 4}, benefit: {goods: {workers: 2}}}
    - {id: ACT4, name: Coins, cost: {power: 4}, benefit: {goods: {coins: 7}}}
    - {id: ACT5, name: Spade, cost: {power: 4}, benefit: {spades: {count: 1, may_buy: true}}}
    - id: ACT6
      name: Double spade
      cost: {power: 6}
      benefit: {spades: {count: 2, may_buy: true, may_split: true}}
  card_coins: 1
  final: {cult: [8, 4, 2], network: [18, 12, 6], coins_per_vp: 3}
