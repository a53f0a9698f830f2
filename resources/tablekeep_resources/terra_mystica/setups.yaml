starting_vp_tables:
  - id: "2017"
    name: By faction
    about: The publisher's table of 2017 gives weaker factions a head start.
    maps: [base]
    vp:
      darklings: 15
      cultists: 16
      engineers: 16
      chaosmagicians: 19
      mermaids: 19
      nomads: 19
      witches: 19
      dwarves: 20
      halflings: 20
      swarmlings: 22
      giants: 25
      alchemists: 27
      auren: 27
      fakirs: 33
      icemaidens: 20
      riverwalkers: 21
      shapeshifters: 22
      yetis: 22
      acolytes: 23
      dragonlords: 24

# Factions stand in seat order, with their fixed dwellings.
beginner_setups:
  - dwellings: {witches: [C3, F4], nomads: [E8, F3, I7]}
    bonus_cards: [BON1, BON3, BON4, BON5, BON6]
    scoring_tiles: [SCORE5, SCORE7, SCORE1, SCORE6, SCORE4, SCORE8]
  - dwellings: {witches: [E9, F4], nomads: [F3, G4, I7], alchemists: [E5, G5]}
    bonus_cards: [BON1, BON3, BON4, BON5, BON6, BON8]
    scoring_tiles: [SCORE5, SCORE7, SCORE1, SCORE6, SCORE4, SCORE8]
  - dwellings: {witches: [E9, F4], nomads: [D3, E8, I7], halflings: [E6, F5], mermaids: [D5, E4]}
    bonus_cards: [BON1, BON2, BON3, BON4, BON5, BON6, BON8]
    scoring_tiles: [SCORE5, SCORE7, SCORE1, SCORE6, SCORE4, SCORE8]
  - dwellings:
      witches: [C3, E9]
      nomads: [A5, D3, I7]
      halflings: [E6, F5]
      mermaids: [E4, H4]
      giants: [D4, D7]
    bonus_cards: [BON1, BON2, BON3, BON4, BON5, BON6, BON7, BON8]
    scoring_tiles: [SCORE5, SCORE7, SCORE1, SCORE6, SCORE4, SCORE8]
