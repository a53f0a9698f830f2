# The faction boards. An income list gives what each slot adds, first built first.
# Powers are named and explained in tablekeep/games/terra_mystica/powers.py.
factions:
  - id: alchemists
    name: Alchemists
    home: swamp
    start:
      goods: {coins: 15, workers: 3}
      bowls: [5, 7, 0]
      cults: {fire: 1, water: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 3, 4], power: [1, 1, 1, 1]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {coins: [6]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: conversion, conversion: {pay: 1, give: vp, get: 1, take: coins}}
      - {power: conversion, conversion: {pay: 2, give: coins, get: 1, take: vp}}
      - {power: final-exchange, coins_per_vp: 2}
    stronghold:
      once: {goods: {power: 12}}
      powers:
        - {power: reward, deed: spade, goods: {power: 2}}

  - id: auren
    name: Auren
    home: forest
    start:
      goods: {coins: 15, workers: 3}
      bowls: [5, 7, 0]
      cults: {water: 1, air: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 8}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    stronghold:
      once: {favors: 1}
      powers:
        - power: action
          action: {id: ACTA, name: Communion, benefit: {cult_steps: 2}}

  - id: chaosmagicians
    name: Chaos Magicians
    home: wasteland
    start:
      goods: {coins: 15, workers: 4}
      bowls: [5, 7, 0]
      cults: {fire: 2}
      dwellings: 1
      places_last: true
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 4}, income: {workers: [2]}}
      sanctuary: {cost: {workers: 4, coins: 8}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: favors-per-temple, favors: 2}
    stronghold:
      powers:
        - power: action
          action: {id: ACTC, name: Double turn, benefit: {actions: 2}}

  - id: cultists
    name: Cultists
    home: plains
    start:
      goods: {coins: 15, workers: 3}
      bowls: [5, 7, 0]
      cults: {fire: 1, earth: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 8}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 8}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - power: leech-reward
        accepted: {cult_steps: 1}
        declined: {goods: {power: 1}}
        errata: true
    stronghold:
      once: {goods: {vp: 7}}

  - id: darklings
    name: Darklings
    home: swamp
    start:
      goods: {coins: 15, workers: 1, priests: 1}
      bowls: [5, 7, 0]
      cults: {water: 1, earth: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 10}, income: {priests: [2]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{priests: 1}]
      spade_vp: 2
    stronghold:
      once: {exchange: {limit: 3, rate: {pay: 1, give: workers, get: 1, take: priests}}}

  - id: dwarves
    name: Dwarves
    home: mountains
    start:
      goods: {coins: 15, workers: 3}
      bowls: [5, 7, 0]
      cults: {earth: 2}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [3, 2, 2, 3], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: leap, kind: tunnel, cost: {workers: 2}, vp: 4, range: 1}
    stronghold:
      powers:
        - {power: leap, kind: tunnel, cost: {workers: 1}, vp: 4, range: 1}

  - id: engineers
    name: Engineers
    home: mountains
    start:
      goods: {coins: 10, workers: 2}
      bowls: [3, 9, 0]
      cults: {}
      dwellings: 2
    income: {workers: 0}
    structures:
      dwelling: {cost: {workers: 1, coins: 1}, income: {workers: [1, 1, 0, 1, 1, 0, 1, 1]}}
      trading-house:
        cost: {workers: 1, coins: 4}
        neighbour_cost: {workers: 1, coins: 2}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 1, coins: 4}, income: {priests: [1, 0, 1], power: [0, 5, 0]}}
      stronghold: {cost: {workers: 3, coins: 6}, income: {power: [2]}}
      sanctuary: {cost: {workers: 3, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - power: action
        action: {id: ACTE, name: Bridge works, cost: {workers: 2}, repeatable: true, benefit: {bridges: 1}}
    stronghold:
      powers:
        - {power: pass-points, per: joining-bridge, vp: 3}

  - id: fakirs
    name: Fakirs
    home: desert
    start:
      goods: {coins: 15, workers: 3}
      bowls: [7, 5, 0]
      cults: {fire: 1, air: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 10}, income: {priests: [1]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    digging:
      spade: [{workers: 3}, {workers: 2}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: leap, kind: carpet, cost: {priests: 1}, vp: 4, range: 1, grows: true}
    stronghold:
      powers:
        - {power: leap, kind: carpet, cost: {priests: 1}, vp: 4, range: 2, grows: true}

  - id: giants
    name: Giants
    home: wasteland
    start:
      goods: {coins: 15, workers: 3}
      bowls: [5, 7, 0]
      cults: {fire: 1, air: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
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
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: fixed-spades, spades: 2}
    stronghold:
      powers:
        - power: action
          action: {id: ACTG, name: Earthshaker, benefit: {spades: {count: 2}}}

  - id: halflings
    name: Halflings
    home: plains
    start:
      goods: {coins: 15, workers: 3}
      bowls: [3, 9, 0]
      cults: {earth: 1, air: 1}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 8}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 1, priests: 1}
      vp: 6
    powers:
      - {power: reward, deed: spade, goods: {vp: 1}}
    stronghold:
      once: {spades: {count: 3, may_split: true}}

  - id: mermaids
    name: Mermaids
    home: lakes
    start:
      goods: {coins: 15, workers: 3}
      bowls: [3, 9, 0]
      cults: {water: 2}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [4]}}
      sanctuary: {cost: {workers: 4, coins: 8}, income: {priests: [1]}}
    shipping: {start: 1, cost: {priests: 1, coins: 4}, vp: [2, 3, 4, 5]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: river-towns}
    stronghold:
      once: {shipping: 1}

  - id: nomads
    name: Nomads
    home: desert
    start:
      goods: {coins: 15, workers: 2}
      bowls: [5, 7, 0]
      cults: {fire: 1, earth: 1}
      dwellings: 3
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 3, 4], power: [1, 1, 1, 1]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 8}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    stronghold:
      powers:
        - power: action
          action: {id: ACTN, name: Sandstorm, benefit: {sandstorm: true}}

  - id: swarmlings
    name: Swarmlings
    home: lakes
    start:
      goods: {coins: 20, workers: 8}
      bowls: [3, 9, 0]
      cults: {fire: 1, water: 1, earth: 1, air: 1}
      dwellings: 2
    income: {workers: 2}
    structures:
      dwelling: {cost: {workers: 2, coins: 3}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 3, coins: 8}
        neighbour_cost: {workers: 3, coins: 4}
        income: {coins: [2, 2, 2, 3], power: [2, 2, 2, 2]}
      temple: {cost: {workers: 3, coins: 6}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 5, coins: 8}, income: {power: [4]}}
      sanctuary: {cost: {workers: 5, coins: 8}, income: {priests: [2]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: reward, deed: town, goods: {workers: 3}}
    stronghold:
      powers:
        - power: action
          action: {id: ACTS, name: Swarm, benefit: {free_upgrade: true}}

  - id: witches
    name: Witches
    home: forest
    start:
      goods: {coins: 15, workers: 3}
      bowls: [5, 7, 0]
      cults: {air: 2}
      dwellings: 2
    income: {workers: 1}
    structures:
      dwelling: {cost: {workers: 1, coins: 2}, income: {workers: [1, 1, 1, 1, 1, 1, 1, 0]}}
      trading-house:
        cost: {workers: 2, coins: 6}
        neighbour_cost: {workers: 2, coins: 3}
        income: {coins: [2, 2, 2, 2], power: [1, 1, 2, 2]}
      temple: {cost: {workers: 2, coins: 5}, income: {priests: [1, 1, 1]}}
      stronghold: {cost: {workers: 4, coins: 6}, income: {power: [2]}}
      sanctuary: {cost: {workers: 4, coins: 6}, income: {priests: [1]}}
    shipping: {start: 0, cost: {priests: 1, coins: 4}, vp: [2, 3, 4]}
    digging:
      spade: [{workers: 3}, {workers: 2}, {workers: 1}]
      cost: {workers: 2, coins: 5, priests: 1}
      vp: 6
    powers:
      - {power: reward, deed: town, goods: {vp: 5}}
    stronghold:
      powers:
        - power: action
          action: {id: ACTW, name: Witches' ride, benefit: {ride: true}}
