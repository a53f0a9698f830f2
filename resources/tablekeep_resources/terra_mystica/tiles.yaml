# Cards and tiles, under the ids that ledgers use. `promo` names the option that adds one.
bonus_cards:
  - id: BON1
    name: Spade card
    powers:
      - {power: income, goods: {coins: 2}}
      - power: action
        action: {id: BON1, name: Free spade, benefit: {spades: {count: 1, may_buy: true}}}
  - id: BON2
    name: Cult card
    powers:
      - {power: income, goods: {coins: 4}}
      - {power: action, action: {id: BON2, name: Cult step, benefit: {cult_steps: 1}}}
  - id: BON3
    name: Coin card
    powers: [{power: income, goods: {coins: 6}}]
  - id: BON4
    name: Shipping card
    powers: [{power: income, goods: {power: 3}}, {power: extra-shipping, levels: 1}]
  - id: BON5
    name: Power card
    powers: [{power: income, goods: {workers: 1, power: 3}}]
  - id: BON6
    name: Stronghold card
    powers:
      - {power: income, goods: {workers: 2}}
      - {power: pass-points, per: stronghold, vp: 4}
      - {power: pass-points, per: sanctuary, vp: 4}
  - id: BON7
    name: Trading house card
    powers: [{power: income, goods: {workers: 1}}, {power: pass-points, per: trading-house, vp: 2}]
  - id: BON8
    name: Priest card
    powers: [{power: income, goods: {priests: 1}}]
  - id: BON9
    name: Dwelling card
    powers: [{power: income, goods: {coins: 2}}, {power: pass-points, per: dwelling, vp: 1}]
  - id: BON10
    name: Fleet card
    promo: shipping-card
    powers: [{power: income, goods: {power: 3}}, {power: pass-points, per: shipping, vp: 3}]

favor_tiles:
  - {id: FAV1, copies: 1, cult: fire, steps: 3}
  - {id: FAV2, copies: 1, cult: water, steps: 3}
  - {id: FAV3, copies: 1, cult: earth, steps: 3}
  - {id: FAV4, copies: 1, cult: air, steps: 3}
  - {id: FAV5, copies: 3, cult: fire, steps: 2, powers: [{power: town-power, needed: 6}]}
  - id: FAV6
    copies: 3
    cult: water
    steps: 2
    powers: [{power: action, action: {id: FAV6, name: Cult step, benefit: {cult_steps: 1}}}]
  - id: FAV7
    copies: 3
    cult: earth
    steps: 2
    powers: [{power: income, goods: {workers: 1, power: 1}}]
  - {id: FAV8, copies: 3, cult: air, steps: 2, powers: [{power: income, goods: {power: 4}}]}
  - {id: FAV9, copies: 3, cult: fire, steps: 1, powers: [{power: income, goods: {coins: 3}}]}
  - id: FAV10
    copies: 3
    cult: water
    steps: 1
    powers: [{power: reward, deed: trading-house, goods: {vp: 3}}]
  - id: FAV11
    copies: 3
    cult: earth
    steps: 1
    powers: [{power: reward, deed: dwelling, goods: {vp: 2}}]
  - id: FAV12
    copies: 3
    cult: air
    steps: 1
    powers: [{power: pass-points, per: trading-house, by_count: [0, 2, 3, 3, 4]}]

# A bonus without a `cult` counts the priests on the cult board.
scoring_tiles:
  - id: SCORE1
    deeds: [spade]
    vp: 2
    bonus: {cult: earth, every: 1, goods: {coins: 1}}
    last_round: 4
  - {id: SCORE2, deeds: [town], vp: 5, bonus: {cult: earth, every: 4, spades: 1}}
  - {id: SCORE3, deeds: [dwelling], vp: 2, bonus: {cult: water, every: 4, goods: {priests: 1}}}
  - id: SCORE4
    deeds: [stronghold, sanctuary]
    vp: 5
    bonus: {cult: fire, every: 2, goods: {workers: 1}}
  - {id: SCORE5, deeds: [dwelling], vp: 2, bonus: {cult: fire, every: 4, goods: {power: 4}}}
  - {id: SCORE6, deeds: [trading-house], vp: 3, bonus: {cult: water, every: 4, spades: 1}}
  - id: SCORE7
    deeds: [stronghold, sanctuary]
    vp: 5
    bonus: {cult: air, every: 2, goods: {workers: 1}}
  - {id: SCORE8, deeds: [trading-house], vp: 3, bonus: {cult: air, every: 4, spades: 1}}
  - {id: SCORE9, deeds: [temple], vp: 4, bonus: {every: 1, goods: {coins: 2}}, promo: temple-tile}

town_tiles:
  - {id: TW1, copies: 2, keys: 1, goods: {vp: 5, coins: 6}}
  - {id: TW2, copies: 2, keys: 1, goods: {vp: 7, workers: 2}}
  - {id: TW3, copies: 2, keys: 1, goods: {vp: 9, priests: 1}}
  - {id: TW4, copies: 2, keys: 1, goods: {vp: 6, power: 8}}
  - {id: TW5, copies: 2, keys: 1, goods: {vp: 8}, steps: 1}
  - {id: TW6, copies: 1, keys: 2, goods: {vp: 2}, steps: 2, promo: promo-towns}
  - {id: TW7, copies: 2, keys: 1, goods: {vp: 4}, shipping: 1, promo: promo-towns}
  - {id: TW8, copies: 1, keys: 1, goods: {vp: 11}, promo: promo-towns}
