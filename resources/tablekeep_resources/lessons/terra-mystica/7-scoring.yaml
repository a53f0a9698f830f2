title: Final scoring
about: The cults, the largest network, and what is left over.
picture: terra_mystica/icon/vp
minutes: 2
continues: rounds
steps:
  - skip:
      - nomads action ACT6, transform E6 to desert, transform H5 to plains, build E6, end
      - witches decline 5 from nomads, upgrade I6 to sanctuary, favor FAV11, end
      - nomads decline 2 from witches, upgrade E8 to temple, favor FAV12, end
      - witches decline 4 from nomads, burn 4, action ACT4, end
      - nomads action ACT2, end
      - witches pass BON6
      - nomads send priest to fire for 3, end, upgrade E6 to trading-house, end
      - witches decline 5 from nomads
      - nomads upgrade E6 to temple, favor FAV11, end
      - witches decline 5 from nomads
      - nomads upgrade E6 to sanctuary, favor FAV5, town TW3, end
      - witches decline 5 from nomads
      - nomads pass BON1
      - witches send priest to earth for 2, end
      - nomads advance shipping, end
      - witches upgrade D5 to trading-house, end
      - nomads decline 2 from witches, action BON1, transform H5 to desert, build H5, end
      - witches leech 1 from nomads, upgrade D5 to temple, favor FAV12, end
      - nomads decline 2 from witches, build G4, end
      - witches upgrade G3 to trading-house, end
      - nomads leech 1 from witches, send priest to air for 3, end
      - witches build H4, end
      - nomads decline 4 from witches, burn 3, action ACT1, bridge G4-H5, end
      - witches upgrade H4 to trading-house, end
      - nomads decline 4 from witches, send priest to water for 2, end
    say: >-
      It is late in the last round. At the end each cult pays {cult_awards} VP to its three highest
      players, and nothing at level 0.
    ask: "Overtake Robin: click the Air track, then “Send a priest for good: 2 cult steps”."
    do: [send priest to air for 2]
    wrong:
      - move: [send priest to air *]
        say: One step would only draw level. You need no more priests, so send this one for good.
      - move: [send priest to water *]
        say: You lead in Water already, and a greater lead scores no more.
      - move: [send priest *]
        say: That would not make you first there. In Air, Robin is only one level ahead.

  - say: >-
      A turn usually ends by itself. Your bowls are full now, so the table waits in case you want
      to convert power first.
    ask: Keep it for a power action, and click “End turn”.
    do: [end]

  - show: ["nomads upgrade I8 to trading-house, town TW5, end"]
    say: >-
      Robin has drawn level in Air, with the tile of a new town. Tied players add up the points
      for their places, and share them.
    point: [cult air]

  - skip:
      - witches action ACT4, end
      - nomads burn 1, action ACT2, end
      - witches action ACTW, build A3, end
      - nomads advance shipping, end
    say: >-
      The largest networks score {network_awards} VP. A network is all the structures that you can
      link by touching, by bridges and by shipping.
    ask: Your ships reach C2. Click it, then “Dig and build”.
    do: ["dig 1, transform C2 to forest, build C2"]
    wrong:
      - move: [upgrade *]
        say: An upgrade adds no structure, and a network counts each one alike. Build a new one.
      - move: [forgo]
        say: An empty hex adds nothing to your network. Build on it in the same action.

  - show: ["nomads build D3, end"]
    say: >-
      Robin has kept up, with a dwelling on D3. Whatever you have left turns into coins by itself,
      and every {coins_per_vp} coins score 1 VP.
    ask: Click “Pass…”, then “Pass for the last time”.
    do: [pass]
    wrong:
      - move: [convert *, burn *]
        say: There is no need. The table converts for you at the end, as well as can be done.

  - show: [nomads pass]
    say: >-
      Robin has passed too, and you win with {vp} VP. During a game, the Scores button shows this
      table as it would stand.
recap:
  - Each cult scores {cult_awards} VP for the highest levels.
  - The largest networks score {network_awards} VP. Ties share their places.
  - Leftovers score 1 VP for every {coins_per_vp} coins.
