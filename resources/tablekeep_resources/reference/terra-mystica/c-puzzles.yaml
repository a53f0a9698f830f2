id: puzzles
title: Why is that?
lead: Answers to the questions that come up at every table.
picture: terra_mystica/icon/key
entries:
  - id: why-no-town
    title: Why is this not a town yet?
    lead: A town needs both {town_structures} linked structures and a power value of {town_power}.
    keywords: no town city isn’t doesn’t count didn’t get town tile
    picture: terra_mystica/icon/town
    body:
      - figure: no-town
        caption: The {example_group_size} ringed structures have a power value of {example_group_power}. The dwelling across the river does not count without a bridge.
      - points:
          - "**Too little power value?** Add it up from the table below. A temple is worth no more than the trading house that it replaced."
          - "**Too few structures?** {town_with_sanctuary} are enough only if the sanctuary is one of them."
          - "**Linked only by shipping, a tunnel or a carpet?** A town needs shared edges or bridges."
          - "**Touching a town of yours?** Then the group has joined that town, and can never found another."
          - "**No town tile left?** Then no more towns are founded."
      - insert: structures
    see: [towns, favor-FAV5, faction-mermaids]

  - id: why-cultists
    title: Why did the Cultists get nothing?
    lead: They are rewarded only if an opponent had a real choice about the power that they offered.
    keywords: no cult step
    picture: terra_mystica/faction/cultists
    body:
      - points:
          - "**No neighbour:** no opponent’s structure touches the hex, so nobody was offered anything."
          - "**No room:** an opponent whose tokens are all in bowl III neither accepts nor declines."
          - "**All declined:** that gives power in place of the step, but only with the [Cultist errata](variants), and only if the Cultists’ own bowls have room."
          - "**Several accepted:** the reward still comes only once for each building."
          - "**Not yet:** the step follows the answers, which come when the Cultists’ turn ends."
    see: [faction-cultists, leech]

  - id: why-not-build
    title: Why can’t I build here?
    lead: The hex must be empty, in reach and of your home terrain, and you must be able to pay for it all.
    keywords: cannot dig place dwelling hex unreachable
    picture: terra_mystica/terrain/plains
    body:
      - points:
          - "**Out of reach?** It must be a [neighbour](reach) of one of your structures, or lie within your shipping, tunnels or flights. A hex that you only transformed gives no reach."
          - "**Too dear?** You pay for the spades and then for the dwelling. [Conversions](conversions) may close the gap."
          - "**No dwelling left?** Upgrade one, and it returns to your board."
          - "**Ice or a volcano?** Nobody can transform those."
          - "**Spades from a cult bonus?** No dwelling may follow them."
    see: [building, faction-riverwalkers]

  - id: why-no-offer
    title: Why was I not offered power?
    lead: Only a new dwelling or an upgrade right beside your structures makes an offer.
    keywords: no leech didn’t get power neighbour built
    picture: terra_mystica/icon/power
    body:
      - points:
          - Shipping does not make neighbours. Across a river it takes a bridge.
          - Starting dwellings, digging and bridges offer nothing, and neither do your own buildings.
          - With all your tokens in bowl III you have no room, and are not asked.
          - Power that costs nothing is usually taken for you without a question. You can change that under Game › Players.
    see: [leech]

  - id: why-lost-points
    title: Why did I lose points?
    lead: Power from a neighbour costs a point for each power after the first.
    keywords: VP went down score dropped minus
    picture: terra_mystica/icon/vp
    body:
      - insert: leech
      - text: You may always decline, but you cannot take only a part. Otherwise only the [[faction-alchemists]] and the [[faction-shapeshifters]] ever spend points.
    see: [leech]

  - id: why-no-power
    title: Why can’t I spend my power?
    lead: Only the tokens in bowl III can be spent, and gains reach it only once bowl I is empty.
    keywords: cannot use power stuck bowl
    picture: terra_mystica/icon/burn
    body:
      - text: Gains empty bowl I first. To get at your power sooner, [burn](power) tokens of bowl II on your turn. That works whatever the other bowls hold.
    see: [power, power-actions]

  - id: why-action-closed
    title: Why can’t I take this action?
    lead: A power action closes for everyone once it is taken, and a special action closes for its owner.
    keywords: blocked closed crossed out used
    picture: terra_mystica/icon/lock
    body:
      - points:
          - All spaces open again in the next round. Only the [[faction-yetis]], with their stronghold, can take a closed power action.
          - You have one action a turn, and a special action is that action.
          - A special action needs a target, and the [[faction-riverwalkers]] can take no action that gives spades.
    see: [power-actions, special-actions]

  - id: why-house-dear
    title: Why does my trading house cost more?
    lead: The lower price needs an opponent’s structure as a neighbour.
    keywords: expensive discount double coins
    picture: house
    body:
      - text: Most factions pay {house_cost}. The opponent must share an edge with the hex, or a bridge. Shipping does not count, and neither do your own structures.
    see: [structure-trading-house]

  - id: why-income
    title: Why did my income go down?
    lead: An upgrade puts the old piece back on your board, where it covers its income again.
    keywords: fewer workers less coins
    picture: terra_mystica/icon/income
    body:
      - points:
          - A new trading house costs you a dwelling’s income, a temple or a stronghold a trading house’s, and the sanctuary a temple’s.
          - Some slots are blank. For most factions the last dwelling adds nothing.
          - The income of your old bonus card went back with it.
    see: [income]

  - id: why-no-priest
    title: Why did I not get my priest?
    lead: You own only {priests} priests, and those on the cult board never come back.
    keywords: limit maximum lost
    picture: terra_mystica/icon/priest
    body:
      - text: If your reserve is empty, a priest that you would gain is lost. Priests that you spend return to the reserve. The [[faction-riverwalkers]] must first free most of theirs.
    see: [cults]

  - id: why-cult-stops
    title: Why did my cult marker stop at {cult_below_top}?
    lead: The top level takes a key from a town, and has room for only one faction.
    keywords: stuck cannot reach {cult_top} top
    picture: terra_mystica/icon/key
    body:
      - points:
          - Each key opens one track. If yours are used up, found another town.
          - If another faction stands on the top, you cannot join it there.
          - Steps that you could not make are lost. A key from a later action does not bring them back.
    see: [cults, towns]

  - id: why-no-favor
    title: Why can’t I take this favor tile?
    lead: You hold one of its kind already, or none is left.
    keywords: favour twice second same
    picture: terra_mystica/icon/favor
    body:
      - text: The stock is small, and the tiles with the most steps are the rarest. Each tile’s entry says how many there are.
    see: [favors]

  - id: why-no-bonus
    title: Why did I get no cult bonus?
    lead: It takes the full number of levels on the tile’s own track, and the last round pays none.
    keywords: end of round reward missing
    picture: terra_mystica/icon/cult
    body:
      - text: Levels on other tracks do not count, and a remainder gives nothing. The bonus is always goods or spades, never points.
    see: [round-scoring, why-spades-lost]

  - id: why-spades-lost
    title: Why did my spades disappear?
    lead: Spades are never kept. They last only for the action or the cult bonus that gave them.
    keywords: save keep store lost spade
    picture: terra_mystica/icon/spade
    body:
      - points:
          - A spade is lost if no hex in reach can take it.
          - The [[faction-giants]] can do nothing with a single spade from a cult bonus.
          - Volcano factions get something else for each spade, and the [[faction-riverwalkers]] get nothing.
    see: [building]

  - id: why-no-bridge
    title: Why can’t I build a bridge here?
    lead: A bridge needs a free site, a structure of yours at one end, and one of your {bridges} pieces.
    picture: terra_mystica/icon/bridge
    body:
      - figure: bridge
        caption: A bridge lies along the edge between two river hexes. These two structures are now neighbours.
      - text: Hexes that face each other straight across the middle of one river hex are too far apart. Shipping reaches them, but no bridge does.
    see: [bridges]

  - id: why-not-keep-card
    title: Why can’t I keep my bonus card?
    lead: When you pass, you take the new card before you put back the old one.
    keywords: same card again
    picture: terra_mystica/icon/card
    body:
      - text: Whoever passes after you may take it at once. You can have it back a round later, if it is free then.
    see: [passing]

  - id: why-network
    title: Why is my network smaller than I thought?
    lead: Only your largest network counts, and a gap that your ships cannot cross splits it.
    keywords: area connected structures count
    picture: terra_mystica/icon/ship
    body:
      - points:
          - The [[card-BON4]] does not count at the end.
          - Every structure counts as one, whatever its power value.
          - Empty hexes and opponents’ structures link nothing, and neither does the Witches’ ride.
    see: [final-scoring, reach]

  - id: why-no-faction
    title: Why can’t I choose this faction?
    lead: Each board has a faction on either side, so only one of the two can be in a game.
    keywords: taken unavailable same colour
    picture: terra_mystica/folk/variable
    body:
      - text: A faction is also barred once its home terrain has been named as a starting terrain. If the boards were dealt, you choose only between the sides of yours. Factions of [Fire & Ice](expansion) must be switched on when the game is set up.
    see: [faction-boards]
