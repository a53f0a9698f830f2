id: cardboard
title: At the cardboard table
lead: A checklist for setting up the real box, and a page to print for each player.
picture: clans/clan/back
entries:
  - id: setup
    title: Setup checklist
    lead: From the box to the first move, for {players} players.
    keywords: set up prepare begin start
    picture: hut
    body:
      - ticks:
          - Lay out the board.
          - Sort the huts into {regions} groups, each with one hut of every colour.
          - Spread one group at random over each region, so that each of the {territories} territories holds one hut.
          - Lay the {chips} chips on the epoch chart.
          - Put the markers of all {clans} clans at the start of the scoring track.
          - Shuffle the clan cards and deal **{players}**, one to each player, face down.
          - Put the remaining cards (**{unowned}**) back in the box, unseen.
          - Draw lots for the start player. Play goes clockwise.

  - id: aid
    title: Player aid
    lead: The rules on one page, to print or to save as a PDF.
    keywords: cheat sheet quick reference summary paper
    picture: clans/icon/village
    body:
      - heading: Your turn
      - text: Move all the huts of one territory into a neighbouring territory that holds huts too.
      - points:
          - You cannot split a group, and you cannot pass.
          - Huts cross rivers, but not lakes.
          - A group of {large_group} or more huts moves only onto a group that is at least as large.
      - heading: Villages
      - text: Huts whose neighbouring territories are all empty become a village at once.
      - text: "If there are several, the mover chooses their order. For each:"
      - steps:
          - "**Chip:** the mover takes the next one, whose epoch applies."
          - "**Strife:** if all {clans} clans are present, each clan with only one hut loses it."
          - "**Hostile terrain:** the village is destroyed, and nobody scores."
          - "**Points:** each clan present scores the number of huts, and the bonus on favoured terrain."
      - heading: Epochs
      - insert: chart
      - heading: The end of the game
      - text: The game ends with village {chips}, or when no move is left.
      - points:
          - Everyone shows their clan card.
          - Your score is your clan’s points, and one more for each chip that you took.
          - The highest score wins, and a tie is shared.
