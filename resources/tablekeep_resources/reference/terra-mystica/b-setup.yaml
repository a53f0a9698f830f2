id: cardboard
title: At the cardboard table
lead: Checklists for setting up the real box, and a page to print for each player.
picture: terra_mystica/icon/card
entries:
  - id: setup
    title: Setup checklist
    lead: From the box to the first income, for {players} players.
    keywords: set up prepare begin start
    picture: terra_mystica/icon/worker
    body:
      - ticks:
          - Lay out the map and the cult board, with the workers, coins and action tokens beside them.
          - Deal {rounds} [scoring tiles](round-scoring), from the last round to the first. Keep the spade tile out of the pile until you reach round {spade_last_round}, and then shuffle it in.
          - Cover the cult bonus of the last round’s tile.
          - Draw **{cards_drawn} bonus cards** and lay them face up. Put the others away.
          - Stack the favor tiles and the town tiles by kind, face up.
          - Pick a start player. Clockwise, each takes a [faction](faction-boards), no two from one board.
          - Fill your board with its structures. Keep your {priests} priests and {bridges} bridges beside it as your reserve.
          - Take the goods, power tokens, cult levels and shipping level that your board shows, and {starting_vp} VP. Starting levels give no power.
          - In turn order, all but the Chaos Magicians place a dwelling on an empty hex of their home terrain. Then they place a second, in reverse order.
          - The [[faction-nomads]] now place their third dwelling, and last of all the [[faction-chaosmagicians]] their only one.
          - Choose your first bonus cards, from the last player back to the start player.
          - Put {card_coins} on each of the {spare_cards} cards that are left, and begin the first round with its [income](income).
    see: [first-game, setup-expansion, variants]

  - id: first-game
    title: Setup for a first game
    lead: A fixed layout for {players} players, so that nobody has to choose before they know the game.
    keywords: beginner introductory
    picture: terra_mystica/faction/nomads
    body:
      - ticks:
          - Lay out the base map, the cult board, the goods, and the favor and town tiles, without any promos.
          - Lay out the scoring tiles and the **{cards_drawn} bonus cards** that are shown below.
          - Hand out the factions below, and place their dwellings as on the map.
          - Fill your board with its structures. Keep your {priests} priests and {bridges} bridges beside it as your reserve.
          - Take the goods, power tokens, cult levels and shipping level that your board shows, and {starting_vp} VP. Starting levels give no power.
          - Choose your first bonus cards, from the last player back to the start player.
          - Put {card_coins} on each of the {spare_cards} cards that are left, and begin the first round with its [income](income).
      - insert: first-game

  - id: setup-expansion
    title: Setup with Fire & Ice
    lead: What the expansion adds to the setup for {players} players.
    picture: terra_mystica/terrain/ice
    body:
      - ticks:
          - With the scoring tiles and the **{cards_drawn} bonus cards**, draw one [extra tile for final scoring](final-tiles).
          - Whoever takes an ice or a variable faction names its starting terrain at once. Nobody may then take a faction of that terrain.
          - The [[faction-icemaidens]] take their favor tile.
          - A volcano faction waits until everyone has chosen, and then picks a free terrain to start on.
          - The [[faction-riverwalkers]] put a priest on each terrain but their starting one.
          - The first dwellings go on the starting terrain, in the usual order. Slide ice or a volcano under those of such a faction, at no cost. The Riverwalkers must start beside a river.
      - note: In an auction, ice and variable terrains are named before the bids. The favor tile and the volcano faction’s terrain follow them.
    see: [setup, expansion]

  - id: aid
    title: Player aid
    lead: The rules on one page, to print or to save as a PDF.
    keywords: cheat sheet quick reference summary paper
    picture: terra_mystica/icon/card
    body:
      - heading: Each of the {rounds} rounds
      - steps:
          - "**Income** from your board, bonus card and favor tiles."
          - "**Actions,** one a turn, until all have passed."
          - "**Clean-up,** but not in the last round: cult bonus, action spaces reopen, {card_coins} on each spare bonus card."
      - heading: One action a turn
      - steps:
          - "**Transform and build** on a hex in reach. A spade costs {spade_prices}."
          - "**Advance shipping** for {shipping_cost}: {shipping_vp} VP."
          - "**Advance digging** for {digging_cost}: {digging_vp} VP."
          - "**Upgrade** a dwelling to a trading house, that to a stronghold or a temple, and a temple to a sanctuary. Temples and the sanctuary bring a favor tile."
          - "**Send a priest** to a cult: {priest_spaces} steps for good, or {returned_priest} and back to the reserve."
          - "**Power action,** each once a round among all players. Prices in power: {power_actions}."
          - "**Special action** of your own, each once a round."
          - "**Pass:** score your bonus card and, except in the last round, swap it. Whoever passes first begins the next round."
      - heading: Structures
      - insert: structures
      - text: These are the usual prices. Your faction board has yours.
      - heading: The terrain wheel
      - text: "{wheel}. Each step takes one spade."
      - heading: Power
      - text: "**Gain** from bowl I to II and, once I is empty, from II to III. **Spend** from III to I. **Burn** a token of II to move another to III."
      - text: "**Free on your turn:** {conversions}."
      - heading: Power from neighbours
      - text: When an opponent builds or upgrades, you are offered the power value of your structures beside that hex. Take all or none.
      - insert: leech
      - heading: Towns
      - text: At least {town_structures} structures ({town_with_sanctuary} with the sanctuary) and a power value of {town_power}, linked by edges or bridges. Take a town tile and its key.
      - heading: Cults
      - text: Levels {cult_marks} give {cult_power} power. Level {cult_top} takes a key, and holds one faction.
      - heading: Final scoring
      - points:
          - "**Each cult track:** {cult_awards} VP."
          - "**Largest network,** shipping included: {network_awards} VP."
          - "**Leftovers,** turned into coins: a point for every {coins_per_vp}."
          - Ties share their places’ points, rounded down.
