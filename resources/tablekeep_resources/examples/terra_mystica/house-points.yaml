# Starting points for Terra Mystica. Choose them under "Starting points" when you start a game.
starting_vp_tables:
  - name: House points
    about: A head start for the factions that seldom win at our table.
    # maps: [base, fjords]  # without this line, it is for any map
    vp:  # a faction that is not listed starts with 20
      darklings: 16
      cultists: 17
      giants: 24
      auren: 25
      fakirs: 30
