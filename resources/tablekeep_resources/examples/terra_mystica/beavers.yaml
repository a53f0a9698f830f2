# A faction for Terra Mystica. Switch on "Your factions" when you start a game.
# The manual's page on your own content lists every field and every power.
factions:
  - name: Beavers
    like: mermaids  # whatever is not given below is as on this faction's board
    home: lakes
    start:
      goods: {coins: 12, workers: 4}
      cults: {water: 1, earth: 1}
    shipping: {start: 0, vp: [2, 3, 4]}
    powers:
      - power: action
        action: {name: Dam, cost: {workers: 1}, benefit: {bridges: 1}}
      - {power: reward, deed: trading-house, goods: {workers: 1}}
    stronghold:
      once: {goods: {workers: 2}}
      powers:
        - {power: pass-points, per: joining-bridge, vp: 2}
