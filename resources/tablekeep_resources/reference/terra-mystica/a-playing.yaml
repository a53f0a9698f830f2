id: playing
title: How to play
lead: The whole game, in the order in which you meet it.
picture: terra_mystica/icon/spade
entries:
  - id: overview
    title: Terra Mystica at a glance
    lead: Reshape the land, build on it, and have the most victory points (VP) after {rounds} rounds.
    keywords: aim goal win introduction summary
    picture: terra_mystica/faction/witches
    body:
      - text: You lead a [faction](faction-boards) that can live on only one terrain. To spread, you [dig other land into your own](building) and build dwellings there. [Upgrades](upgrading) change your [income](income), and structures that stand together become [towns](towns).
      - figure: wheel
        caption: The terrain wheel, as a forest faction sees it. Each step costs one spade.
      - text: Neighbours take your room, but you need them. They make your trading houses cheaper, and whenever they build beside you, you are [offered power](leech).
      - heading: Where points come from
      - points:
          - "**Each round:** its [scoring tile](round-scoring) rewards one kind of deed."
          - "**As you go:** [towns](towns), [shipping](shipping), [digging](digging), some [favor tiles](favors), and some bonus cards when you [pass](passing)."
          - "**At the end:** the [cult tracks](cults), the largest network and your leftovers. See [[final-scoring]]."
      - note: Nothing is hidden, and after the setup nothing is left to chance.
    see: [round, turn, setup, aid]

  - id: round
    title: A round
    lead: Collect income, take turns until everyone has passed, and clean up.
    keywords: phases sequence turn order clean-up
    picture: terra_mystica/icon/double
    body:
      - steps:
          - "**Income.** Everyone collects [what their board, bonus card and favor tiles show](income)."
          - "**Actions.** In turn order, each takes [one action](turn), again and again, until all have [passed](passing). The last one left plays on alone."
          - "**Clean-up.** Everyone gets the scoring tile’s [cult bonus](round-scoring). All action spaces open again, and each bonus card that nobody holds gains {card_coins}."
      - text: The last round has no clean-up. [[final-scoring]] follows its actions at once.
      - heading: Turn order
      - text: Whoever passed first begins the next round. With [variable turn order](variants) the others follow in the order in which they passed, and otherwise clockwise.
    see: [turn, income, passing]

  - id: income
    title: Income and goods
    lead: Every structure that leaves your faction board uncovers income for the rounds to come.
    keywords: resources workers coins money priests supply
    picture: terra_mystica/icon/income
    body:
      - text: At the start of each round, the first included, you collect your faction’s base income, every uncovered slot of your board, and the income of your bonus card and favor tiles.
      - figure: board
        caption: A faction board. Under each piece lies the income that building it uncovers, and under each row stands its price.
      - text: Pieces leave a row from the left, and an upgraded piece returns to cover its slot again. So income depends only on how many of each kind stand on the map.
      - heading: The goods
      - points:
          - "**Workers** pay for spades and structures, and **coins** for structures and advances. You may hold any number."
          - "**Priests** climb the cults and pay for advances. You own {priests}, counting those on the cult board. Any that you would gain beyond that are lost."
          - "**Power** circles through [your bowls](power)."
          - "**Spades** cannot be kept. Use them at once, or lose them."
    see: [why-income, why-no-priest, conversions]

  - id: turn
    title: Your turn
    lead: Take exactly one action, and make as many free conversions as you like.
    keywords: actions options what can I do
    picture: terra_mystica/icon/action
    body:
      - steps:
          - "[[building]]: make a hex your home terrain, and put a dwelling on it."
          - "[[shipping]]: reach further along the rivers."
          - "[[digging]]: make your spades cheaper."
          - "[[upgrading]]: replace a structure with a greater one."
          - "[Send a priest to a cult](cults): climb one of its tracks."
          - "[[power-actions]]: spend power on a space that all share."
          - "[[special-actions]]: use a space of your own."
          - "[[passing]]: end your round, and change your bonus card."
      - text: "[Conversions](conversions) may come before the action, after it, or between its steps."
      - note: You must be able to pay each price when it falls due. An action’s reward cannot pay for that action.

  - id: building
    title: Transform and build
    lead: Pick an empty hex in reach. Dig it towards your home terrain, build a dwelling there, or do both.
    keywords: terraform terraforming dig spades terrain wheel settle
    picture: terra_mystica/terrain/forest
    body:
      - steps:
          - Pick a hex of land that is [in reach](reach) and has no structure.
          - Buy spades. Each moves the hex one step round the wheel. As you [advance your digging](digging), a spade usually costs {spade_prices}.
          - If the hex is now your home terrain, you may build a dwelling on it, usually for {dwelling_cost}. Your neighbours are [offered power](leech).
      - figure: wheel
        caption: The terrain wheel, as a forest faction sees it. Each step costs one spade.
      - points:
          - You may stop short of your home terrain. An empty hex is nobody’s, so anyone may dig it or settle it later.
          - The long way round the wheel is allowed too, but digging never goes past your home terrain.
          - Buy only as many spades as one hex takes. None may be left over.
          - Land under a structure never changes, and no structure is ever removed.
      - heading: Free spades
      - points:
          - If the free spades of a power action or a bonus card are too few, you may buy more for the same hex.
          - With [[action-ACT6]], a spare spade may go on a second hex, provided that the first became your home terrain and you bought none.
          - At most one dwelling follows, at its usual price, on a hex that the action made your home terrain. It comes after all the digging, so it gives no reach for it.
          - Rewards for spades are paid when you get the spade, even if you then do without it.
    see: [reach, why-not-build, why-spades-lost]

  - id: reach
    title: Neighbours and reach
    lead: You can dig and build beside any of your structures, and across rivers as far as your shipping goes.
    keywords: adjacent adjacency direct indirect range river
    picture: reach
    body:
      - text: Two hexes are **neighbours** if they share an edge or a [bridge](bridges) joins them. Only neighbours count for [towns](towns), for [offers of power](leech) and for the cheaper trading house.
      - text: A hex is **in reach** if it is a neighbour of one of your structures, or if a chain of river hexes no longer than your [shipping level](shipping) leads there. Nothing blocks a river, not even a bridge.
      - figure: reach
        caption: The ringed hexes are the dwelling’s neighbours. A ship shows the shipping level that a hex needs.
      - points:
          - Every structure gives reach. An empty hex gives none, even if you transformed it.
          - The [[faction-dwarves]] and [[faction-fakirs]] have no ships, and pay to skip hexes instead.
    see: [why-not-build, final-scoring]

  - id: shipping
    title: Advance shipping
    lead: Each level lets you cross one more river hex.
    keywords: ship boat sail navigation
    picture: terra_mystica/icon/ship
    body:
      - text: Pay the price on your board, usually {shipping_cost}, and go up one level. The advances usually score {shipping_vp} VP.
      - points:
          - Shipping gives [reach](reach) and links your network at the end. It never links a town.
          - A free advance scores its points too. At the top of your track it is lost.
          - The [[card-BON4]] adds to your level on your turns, even beyond the top. It does not count for the spades of a cult bonus, or in final scoring.

  - id: digging
    title: Advance digging
    lead: Each level makes the spades that you buy cheaper.
    keywords: exchange rate spade track shovel
    picture: terra_mystica/icon/spade
    body:
      - text: Pay the price on your board, usually {digging_cost}, go up one level and score {digging_vp} VP. From level to level, a spade usually costs {spade_prices}.
      - text: Some factions have a shorter track, or none. Each [faction’s page](faction-boards) gives its own.
    see: [building]

  - id: upgrading
    title: Upgrade a structure
    lead: Pay for the greater structure, and put the one that it replaces back on your board.
    keywords: buildings improve costs prices
    picture: piece
    body:
      - figure: upgrades
        caption: Upgrades go one step at a time. The figures are power values.
      - insert: structures
      - points:
          - A trading house is cheaper if an opponent’s structure is its [neighbour](reach).
          - A temple or a sanctuary brings a [favor tile](favors).
          - Your stronghold gives your faction a power of its own.
          - You cannot build a kind of which no piece is left on your board.
      - text: After paying, score the round’s tile and your favor tiles, take any new favor tile, found any [town](towns), and [offer power](leech) to your neighbours. You choose the order of favor and town tiles that come together.
    see: [why-income, why-house-dear]

  - id: power
    title: Power and the bowls
    lead: Power tokens circle from bowl I through II to III, and only those in bowl III can be spent.
    keywords: mana magic burn sacrifice gain spend tokens
    picture: terra_mystica/icon/power
    body:
      - figure: bowls
        caption: Most factions start with {tokens} tokens. This is the commonest way to lay them out.
      - points:
          - "**Gain:** for each power, move a token from bowl I to II. Only when bowl I is empty, move one from II to III. With both empty, the rest is lost."
          - "**Spend:** move tokens from bowl III back to I."
          - "**Burn:** on your turn, take one token of bowl II out of the game for good, to move another from II to III. You may do so as often as bowl II holds a pair."
      - text: Power comes from [income](income), from [neighbours who build](leech) and from the [cult tracks](cults). It buys [power actions](power-actions) and [conversions](conversions).
    see: [why-no-power]

  - id: conversions
    title: Conversions
    lead: On your own turn you may trade goods as often as you like. It is not an action.
    keywords: convert exchange trade free swap
    picture: terra_mystica/icon/burn
    body:
      - insert: conversions
      - points:
          - "[Burning power](power) is free in the same way."
          - You cannot convert after passing, on another’s turn or during the clean-up.
          - Coins turn into points only in [final scoring](final-scoring), except for the [[faction-alchemists]].

  - id: leech
    title: Power from neighbours
    lead: When an opponent builds or upgrades beside you, you may gain power and pay for it in points.
    keywords: leech leeching offer accept decline charge
    picture: terra_mystica/icon/token-gained
    body:
      - text: Add up the power values of **your own** structures that are [neighbours](reach) of that hex. That is your offer. What the opponent built does not matter.
      - figure: leech
        caption: The dwelling in the forest is new. The ringed structures touch it, so their owner is offered {example_offer} power for {example_offer_vp} VP.
      - text: Take all of it or none. The first power is free, and each further one costs a point.
      - insert: leech
      - points:
          - You gain less only if your bowls have no room for more, or if your points would fall below zero. You pay only for what you gain.
          - Opponents answer in turn order after the builder, even those who have passed. Anyone with no room at all is not asked.
          - Every dwelling and upgrade makes an offer of its own, even a free one. Starting dwellings, digging and bridges make none.
    see: [why-no-offer, why-lost-points, why-cultists]

  - id: power-actions
    title: Power actions
    lead: Spend power from bowl III on a shared space. Each can be taken only once a round, by whoever comes first.
    picture: terra_mystica/icon/action
    body:
      - insert: power-actions
      - text: You may [burn power](power) first to afford one. You may also take one that you cannot use, only to keep it from the others.
    see: [why-action-closed, special-actions]

  - id: special-actions
    title: Special actions
    lead: Some bonus cards, favor tiles and strongholds give you an action space of your own.
    picture: terra_mystica/icon/ride
    body:
      - points:
          - It takes your turn, and works once a round unless it says otherwise.
          - You may use it in the round in which you gain the tile or build the stronghold.
          - You must carry out its benefit, so you cannot take one that has no target. A cult step counts as made even if your marker cannot move.
    see: [card-BON1, card-BON2, favor-FAV6]

  - id: bridges
    title: Bridges
    lead: A bridge makes two hexes on opposite banks neighbours, for everyone.
    picture: terra_mystica/icon/bridge
    body:
      - text: Most bridges come from [[action-ACT1]]. You own {bridges}, and they never move. One end must hold a structure of yours. The other may be empty, or an opponent’s.
      - figure: bridge
        caption: A bridge lies along the edge between two river hexes. These two structures are now neighbours.
      - points:
          - It counts for reach, towns and the network, and also for offers of power and the cheaper trading house.
          - Each site takes one bridge. At the rim of the map, one river hex beside it is enough.
    see: [why-no-bridge, faction-engineers]

  - id: cults
    title: Cults and priests
    lead: Climb the tracks of {cults} for power now, for bonuses each round and for points at the end.
    keywords: send priest order key level step
    picture: terra_mystica/icon/priest
    body:
      - figure: track
        caption: Reaching or passing level {cult_marks} gives {cult_power} power.
      - heading: Sending a priest
      - points:
          - Put a priest on a free space under a track, and climb as many steps as it shows ({priest_spaces}). That priest stays there for the rest of the game.
          - Or return a priest to your reserve for {returned_priest}. That is possible whether or not a space is free.
          - You may send a priest even if your marker cannot make all of the steps, or any.
      - heading: The top
      - points:
          - Only one faction can stand on level {cult_top} of a track. Entering it uses up a **key**, and keys come with [town tiles](towns).
          - Without a spare key, or if the top is taken, you stop at {cult_below_top} and the remaining steps are lost.
          - A key counts for the steps of the favor and town tiles of the same action. If more tracks could reach the top than you have keys, you choose which do.
      - insert: cult-tracks-gallery
    see: [why-cult-stops, round-scoring, final-scoring]

  - id: favors
    title: Taking a favor tile
    lead: Each temple and sanctuary brings a favor tile, with cult steps now and most with a lasting gift.
    keywords: favour
    picture: terra_mystica/icon/favor
    body:
      - points:
          - You must take one if you can. It must be in stock, and of a kind that you do not hold.
          - Its steps are made once, at once. Its gift starts at once too, but rewards no earlier deed.
      - insert: favor-tiles-gallery

  - id: towns
    title: Towns
    lead: A group of {town_structures} or more of your structures with a power value of {town_power} or more becomes a town.
    keywords: city found founding key
    picture: terra_mystica/icon/town
    body:
      - figure: town
        caption: "{example_town_size} linked structures with a power value of {example_town_power}."
      - points:
          - The structures must be linked as [neighbours](reach), by shared edges or bridges. Shipping, tunnels and carpets do not link a town. Only the [[faction-mermaids]] can span a river without a bridge.
          - With the sanctuary among them, {town_with_sanctuary} structures are enough.
          - The [[favor-FAV5]] lowers the power value that you need.
          - None of them may belong to a town already. Whatever becomes linked to a town joins it, and earns nothing. Towns that grow together keep their tiles.
      - text: A town is founded by itself, the moment that all this holds. Take any town tile that is left, with its points, its gift and its [key](cults). If no tile is left, there is no town.
      - insert: town-tiles-gallery
    see: [why-no-town]

  - id: round-scoring
    title: Scoring tiles and cult bonuses
    lead: Each round’s tile gives points for one kind of deed, and at the round’s end a bonus for one cult.
    keywords: round goal reward
    picture: terra_mystica/icon/cult
    body:
      - points:
          - "**During the actions,** score its points each time that you do the deed. Free structures count too."
          - "**In the clean-up,** get its bonus once for each full multiple of the levels that it asks for. You keep your levels. The last round pays no bonus."
      - heading: Spades from a cult bonus
      - text: They are used at once, by one player after another as the next round’s order has it. Spread them over any hexes in reach, or do without. You cannot buy more, build, tunnel or fly, and a scoring tile pays nothing for them.
      - insert: scoring-tiles-gallery
    see: [why-no-bonus]

  - id: passing
    title: Pass
    lead: Leave the round, score your bonus card and take another.
    keywords: passing end round start player
    picture: terra_mystica/icon/pass
    body:
      - steps:
          - Score whatever gives points on passing, among it the bonus card that you are giving up.
          - Take a bonus card that nobody holds, with the coins on it, and only then put back your old one. In the last round, take none.
          - If you are the first to pass, you begin the next round.
      - text: After passing you take no more turns in this round, but you are still [offered power](leech).
      - insert: bonus-cards-gallery
    see: [why-not-keep-card]

  - id: final-scoring
    title: Final scoring
    lead: After round {rounds}, score the cult tracks, the largest network and your leftovers.
    keywords: end game winner tie break area largest network connected
    picture: terra_mystica/icon/vp
    body:
      - steps:
          - "**Cults.** On each track, the highest score {cult_awards} VP. A marker at the very bottom scores nothing."
          - "**Network.** Count the structures of your largest network, each as one. Neighbours, your shipping level, and the range of tunnels and carpets link it, at no cost. The largest score {network_awards} VP."
          - "**Leftovers.** Burn all the power that you can, and turn everything into coins. Every {coins_per_vp} coins score a point. The [[faction-alchemists]] have a better rate."
      - text: With the expansion, an [extra tile](final-tiles) may be scored as well. The most points win, and a tied victory is shared.
      - heading: Ties for a place
      - text: Tied factions add up the points of the places that they fill, and share them equally, rounding down.
      - insert: ties
    see: [why-network]

  - id: expansion
    title: The Fire & Ice expansion
    lead: The expansion adds factions that are not bound to the wheel, and an extra tile for final scoring.
    keywords: expansion fire and ice starting terrain variable
    picture: terra_mystica/terrain/volcano
    body:
      - text: Each of these factions names a **starting terrain** on the wheel that is no other faction’s home or starting terrain. Its first dwellings go there.
      - points:
          - "**Ice:** the [[faction-icemaidens]] and [[faction-yetis]] build only on ice. To freeze a hex, they pay a spade for each step between it and their starting terrain, by the short way. The starting terrain itself takes one."
          - "**Volcano:** the [[faction-acolytes]] and [[faction-dragonlords]] build only on volcanoes, which they raise without spades. Their free spades turn into something else. Those from an action still score on the round’s tile, but no volcano or dwelling follows them."
          - "**Variable:** the [[faction-shapeshifters]] change their home terrain, and the [[faction-riverwalkers]] unlock one terrain after another."
      - note: Ice and volcanoes are for ever, even while they are empty. Nobody can transform them, and only their own faction builds there.
      - text: Some prices are higher for an **opponent’s home terrain**. That means the home of a faction of the base game, or the Shapeshifters’ present one. Other starting terrains do not count.
      - heading: Extra final scoring
      - text: One of these tiles is drawn in the setup. Ties are shared as usual, and a value of zero scores nothing.
      - insert: final-tiles-gallery
    see: [setup-expansion]

  - id: variants
    title: Variants and the auction
    lead: The switches of the new-game screen, and the ways to even out the factions.
    keywords: options promo errata bidding handicap
    picture: terra_mystica/icon/shift
    body:
      - insert: variants
      - heading: Starting points
      - text: Everyone starts with {starting_vp} VP, unless you use a table that gives weaker factions a head start. The publisher’s is meant for the base map, and each faction’s page shows its figure. Such a table is not used with an auction.
      - heading: The auction
      - steps:
          - Once the tiles and cards are known, line up one faction for each player, drawn or nominated, no two from one board.
          - In seat order, whoever holds no faction claims a free one at {auction_vp} VP or less, or takes a held one by bidding lower, down to zero.
          - When everyone holds one, each starts with the points bid. The line-up is the turn order and the seating.
