# The expansion's faction boards and final-scoring tiles. Its maps are in maps.yaml.
# `module` names the option that adds a faction. One whose home is ice, volcano or variable
# names a starting terrain.
factions:
  - id: icemaidens
    name: Ice Maidens
    module: ice-factions
    home: ice
    start:
      goods: {coins: 15, workers: 3}
      bowls: [6, 6, 0]
      cults: {water: 1, air: 1}
      dwellings: 2
      favors: 1
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 1]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [4]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 1, coins: 5, priests: 1}
      vp: 6
    stronghold:
      powers:
        - {power: pass-points, per: temple, vp: 3}

  - id: yetis
    name: Yetis
    module: ice-factions
    home: ice
    start:
      goods: {coins: 15, workers: 3}
      bowls: [0, 12, 0]
      cults: {earth: 1, air: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 1]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [2, 2, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [4]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 1, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: action-discount, less: 1}
      - {power: power-value, structure: stronghold, value: 4}
      - {power: power-value, structure: sanctuary, value: 4}
    stronghold:
      powers:
        - {power: reuse-actions}

  - id: acolytes
    name: Acolytes
    module: volcano-factions
    home: volcano
    start:
      goods: {coins: 15, workers: 3}
      bowls: [6, 6, 0]
      cults: {fire: 3, water: 3, earth: 3, air: 3}
      dwellings: 2
      names_terrain_last: true
    income: {workers: 0}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 0, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 8}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 8}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    powers:
      - {power: eruption, price: {levels: 3}, opponent_price: {levels: 4}}
      - {power: spades-become, benefit: {cult_steps: 1}}
    stronghold:
      powers:
        - {power: priest-steps, extra: 1}

  - id: dragonlords
    name: Dragonlords
    module: volcano-factions
    home: volcano
    start:
      goods: {coins: 15, workers: 3}
      bowls: [4, 4, 0]
      cults: {fire: 2}
      dwellings: 2
      names_terrain_last: true
    income: {workers: 0}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 0, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 8}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 8}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    powers:
      - {power: eruption, price: {tokens: 1}, opponent_price: {tokens: 2}}
      - {power: spades-become, benefit: {tokens: {count: 1}}}
    stronghold:
      once: {tokens: {count: 1, per_player: true}}

  - id: shapeshifters
    name: Shapeshifters
    module: variable-factions
    home: variable
    start:
      goods: {coins: 15, workers: 3}
      bowls: [4, 4, 0]
      cults: {fire: 1, water: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 3, coins: 6}, income: {power: [4]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging: {spade: [{workers: 3}]}
    powers:
      - power: leech-reward
        price: {vp: 1}
        accepted: {tokens: {count: 1, bowl: 3}}
        declined: {goods: {power: 1}}
    stronghold:
      powers:
        - power: action
          action:
            id: ACTH5
            name: Shift by power
            cost: {power: 5}
            benefit: {shift: true}
            repeatable: true
        - power: action
          action:
            id: ACTH6
            name: Shift by tokens
            sacrifice: {tokens: 5}
            benefit: {shift: true}
            repeatable: true

  - id: riverwalkers
    name: Riverwalkers
    module: variable-factions
    home: variable
    start:
      goods: {coins: 15, workers: 3}
      bowls: [10, 2, 0]
      cults: {fire: 1, air: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 0, 1, 1, 0, 1, 1]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 0, 1], power: [0, 5, 0]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 1}
    powers:
      - {power: no-spades}
      - {power: river-reach}
      - {power: unlocking, cost: {coins: 1}, opponent_cost: {coins: 2}}
    stronghold:
      once: {bridges: 2}

# Under the ids that ledgers use.
final_tiles:
  - {id: connected-distance, name: Greatest distance, measure: distance, awards: [18, 12, 6]}
  - id: connected-sa-sh-distance
    name: Stronghold and sanctuary
    measure: stronghold-to-sanctuary
    awards: [18, 12, 6]
  - {id: building-on-edge, name: Outposts, measure: border, awards: [18, 12, 6]}
  - {id: connected-clusters, name: Settlements, measure: groups, awards: [18, 12, 6]}
