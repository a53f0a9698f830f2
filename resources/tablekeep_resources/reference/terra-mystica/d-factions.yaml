id: factions
title: Factions
lead: Each has its own home terrain, prices, income and powers.
picture: terra_mystica/faction/giants
entries:
  - id: faction-boards
    title: The factions by terrain
    lead: The factions of one terrain share a board, so a game has at most one of them.
    keywords: races peoples list all
    picture: wheel
    body:
      - insert: factions
    see: [first-game, expansion]

  - id: faction-alchemists
    lead: They turn points into coins and back, and dig for power.
    body:
      - heading: How they play
      - text: "Coins are never short, since points can stand in for them. Build the stronghold early: its burst of power buys power actions, and from then on every spade feeds the next."
      - heading: Fine points
      - points:
          - The stronghold’s power comes with every spade, those of a cult bonus too. It arrives in time to help pay for the dwelling.
          - They cannot convert points that they do not have.

  - id: faction-auren
    lead: Quiet keepers of the forest, who rise in the cults.
    body:
      - heading: How they play
      - text: Their strength lies wholly in the stronghold, so build it early and use its action every round. Aim the steps at the coming cult bonuses, and found towns for the keys.
      - heading: Fine points
      - points:
          - The steps of their action cannot be split between tracks, and the top still takes a key.

  - id: faction-chaosmagicians
    lead: They start with a lone dwelling, and collect favors faster than anyone.
    body:
      - heading: How they play
      - text: You place last, so pick a spot with neighbours and room to grow. An early temple makes up for the slow start, and the double turn can seize a hex before anyone can answer.
      - heading: Fine points
      - points:
          - Favor tiles that they take together must differ.
          - They may convert between the actions of a double turn. Passing may be the last of them, and passing first forfeits the rest.

  - id: faction-cultists
    lead: They climb the cults whenever their neighbours take power.
    body:
      - heading: How they play
      - text: Settle where it is crowded, and upgrade often beside opponents. Small offers are seldom refused, and the steps add up to cult bonuses and a strong finish.
      - heading: Fine points
      - points:
          - They get the reward once for each building, however many accept, and choose the track after the answers.
          - If nobody had room for power, or nobody is a neighbour, they get nothing.
    see: [why-cultists]

  - id: faction-darklings
    lead: They dig with priests, and score for it.
    body:
      - heading: How they play
      - text: Priests are your spades, so temples come first. Workers are left free for building, and every spade that you buy adds to your score.
      - heading: Fine points
      - points:
          - Free spades do not score their reward, but those bought to top them up do.
          - The stronghold’s exchange is optional, and open only in the turn that builds it. Workers from a town tile of that turn may go into it, and the limit on priests applies.

  - id: faction-dwarves
    lead: They tunnel under whatever is in the way.
    body:
      - heading: How they play
      - text: Tunnels score and slip past any blockade, but they eat workers and do not link towns. Keep your worker income high, and fill the gaps later.
      - heading: Fine points
      - points:
          - A tunnel never leads to a neighbour of their structures. One payment covers digging and building on one hex, in one action.
          - An action skips to one hex at most. Going back to it in a later action costs and scores again.
          - Tunnels combine with the spades of actions, but not with those of a cult bonus. They link the final network for free.
      - figure: tunnel
        caption: The ringed hexes can be reached by skipping one hex, whether land or river.

  - id: faction-engineers
    lead: They build cheaply from a thin income, and score with bridges.
    body:
      - heading: How they play
      - text: Your structures are cheap, but workers are scarce and digging hurts. Settle on both banks of a river, and have the bridges and the stronghold ready for as many rounds as you can.
      - heading: Fine points
      - points:
          - Their own bridge action does not close the power action, and gives them no more pieces.

  - id: faction-fakirs
    lead: They fly over land and water, at a priest a flight.
    body:
      - heading: How they play
      - text: Flights score and reach desert that needs no digging. They all take priests, so build temples early, and plan one town on the ground.
      - heading: Fine points
      - points:
          - A flight never leads to a neighbour of their structures. One payment covers digging and building on one hex, in one action.
          - An action skips to one hex at most. Going back to it in a later action costs and scores again.
          - Flights combine with the spades of actions, but not with those of a cult bonus. They link the final network for free.
          - A town tile with a free shipping advance lengthens their flights instead.
      - figure: carpet
        caption: The ringed hexes can be reached by skipping one hex, whether land or river.

  - id: faction-giants
    lead: "All terrain is the same to them: never cheap, and never out of the question."
    body:
      - heading: How they play
      - text: Take the hexes that your neighbours find too dear. Bought spades are a heavy burden, so an early stronghold and its free digging carry your game.
      - heading: Fine points
      - points:
          - They can make no terrain but their own.
          - Too few free spades from an action must be topped up. Too few from a cult bonus are lost.

  - id: faction-halflings
    lead: Born diggers, who score with every spade.
    body:
      - heading: How they play
      - text: Your digging advances cheaply, so raise it early and spread wide. A round that rewards spades is your great moment, and the largest network is within your grasp.
      - heading: Fine points
      - points:
          - Spades from a cult bonus and from the stronghold score too.
          - No spades can be bought to go with the stronghold’s. Of the hexes that those change, all but one must become plains.
          - The stronghold and the dwelling that follows it each make an offer of power.

  - id: faction-mermaids
    lead: At home on the rivers, which even their towns can span.
    body:
      - heading: How they play
      - text: You sail from the first turn, so pick up lakes all over the map without digging. River towns come easily, and a long network follows by itself.
      - heading: Fine points
      - points:
          - A river town is their choice, on their turn, and takes no action. They name one river hex, which must complete a new town.
          - Structures built beside that river hex later join the town. The link gives no power and no cheaper trading house.
      - figure: river-town
        caption: One river hex touches both pairs, so together they can found a town.

  - id: faction-nomads
    lead: They start widely spread, and the desert follows them.
    body:
      - heading: How they play
      - text: The extra dwelling gives you more neighbours and more ways to grow. An early stronghold gains a hex in every round without a spade.
      - heading: Fine points
      - points:
          - The sandstorm crosses neither bridges nor rivers. A paid dwelling may follow it.
          - It uses no spades, so nothing that rewards spades pays for it.

  - id: faction-swarmlings
    lead: Every structure costs them more, but they start rich and earn more.
    body:
      - heading: How they play
      - text: You start rich, and do best by growing upwards on few hexes. The stronghold’s free upgrade saves a fortune, and each town pays for the next steps.
      - heading: Fine points
      - points:
          - The free trading house must be on their board. It scores and offers power as usual.

  - id: faction-witches
    lead: They fly to any forest, and score extra for towns.
    body:
      - heading: How they play
      - text: The ride puts a free dwelling on the map in every round, so the stronghold pays best when built early. Ride to where a town can grow, and link up by shipping later.
      - heading: Fine points
      - points:
          - The ride needs a hex that is forest already. Its dwelling scores and offers power as usual.

  - id: faction-icemaidens
    lead: They begin with a favor, and are paid for their temples.
    body:
      - heading: How they play
      - text: Your first favor tile sets your course before anyone has moved. Temples and the stronghold together score in every round, so leave the temples standing.
      - heading: Fine points
      - points:
          - Their first favor tile gives its steps at once, and its income in the first round. It scores nothing for the starting dwellings.
          - The sanctuary does not count as a temple.
          - With too few spades for [ice](expansion), they may still move a hex round the wheel.

  - id: faction-yetis
    lead: Masters of power, who get every power action cheaper.
    body:
      - heading: How they play
      - text: Keep your power moving, and spend it on actions in every round. With the stronghold nobody can take one away from you, and your great structures make towns easy.
      - heading: Fine points
      - points:
          - Conversions are not cheaper for them.
          - The higher power values count for towns, and for the power that they are offered.
          - With too few spades for [ice](expansion), they may still move a hex round the wheel.
          - When they are the first to take a power action, the others lose it as usual.

  - id: faction-acolytes
    lead: They give up their standing in the cults to raise volcanoes.
    body:
      - heading: How they play
      - text: Cult levels are your spades, so keep priests and favor tiles coming. Terrain hardly matters to you, but workers are scarce.
      - heading: Fine points
      - points:
          - A single track pays for a volcano, and must stand high enough. Going down costs no power, and reaching a mark again gives its power again.
          - Leaving the top of a track frees it, and returns the key.
          - The steps from several spades may go on different tracks.
          - After the setup, their starting terrain costs as much as any other.

  - id: faction-dragonlords
    lead: They give up power tokens to raise volcanoes.
    body:
      - heading: How they play
      - text: You can spread very fast, but each volcano thins your bowls. Win tokens back with free spades and the stronghold before your power runs dry.
      - heading: Fine points
      - points:
          - The tokens may come from any bowls.
          - After the setup, their starting terrain costs as much as any other.
          - Raising a volcano uses no spades, so nothing that rewards spades pays for it.

  - id: faction-shapeshifters
    lead: They gain tokens from their neighbours, and change their home terrain.
    body:
      - heading: How they play
      - text: Build beside opponents, and buy tokens while they are useful. Your spades never get cheaper, so shift to whichever terrain lies ready around you.
      - heading: Fine points
      - points:
          - They decide on their token once all offers are answered, once for each building. If nobody had room, they get nothing.
          - After a shift, their structures stay theirs and the land under them stays as it is.
          - A shift takes their turn, and tokens for it may come from any bowls. They may shift to another faction’s starting terrain, as long as it is [nobody’s home](expansion).

  - id: faction-riverwalkers
    lead: They never dig, and settle along the rivers on terrain after terrain.
    body:
      - heading: How they play
      - text: Each early priest opens a new terrain, so look for priests from the start. You spread cheaply along the banks, but towns take planning and bridges.
      - heading: Fine points
      - points:
          - A new hex must touch a river hex that one of their structures touches. The [[card-BON4]] lengthens that voyage.
          - Towns, offers of power and the final network count their neighbours as usual.
          - They choose for each priest that they would gain. With income, they choose after the coins have come in.
          - They cannot take an action that gives spades, but may hold the [[card-BON1]] for its coins.
          - The stronghold’s bridges are free and optional, and come out of their own {bridges}.
