id: puzzles
title: Why is that?
lead: Answers to the questions that come up at every table.
picture: clans/icon/eye
entries:
  - id: why-not-move
    title: Why can’t these huts move?
    lead: They need a neighbour with huts, and from {large_group} huts on, one with at least as many.
    keywords: cannot stuck blocked illegal group
    picture: hut
    body:
      - figure: too-large
        caption: The large group cannot move onto the small one, but the small one could join it.
      - points:
          - "**Too many?** A group of {large_group} or more moves only onto one that is at least as large."
          - "**Nobody there?** Huts never move into an empty territory."
          - "**A lake between?** Those territories are not neighbours. A river is no obstacle."
          - "**A village already?** Its huts stay where they are."
      - figure: into-empty
        caption: An empty territory stays empty.
    see: [moving]

  - id: why-no-village
    title: Why is this not a village yet?
    lead: Some neighbouring territory still holds huts.
    keywords: isn’t no village
    picture: clans/icon/village
    body:
      - text: Look across the rivers too, since they do not part neighbours. Size makes no village, and neither does being unable to move.
    see: [villages, board]

  - id: why-no-points
    title: Why did my clan score nothing?
    lead: It had no hut in the village, lost its only one to strife, or the village was destroyed.
    keywords: no points zero colour
    picture: clans/icon/point
    body:
      - insert: strife-village
      - text: Founding a village earns you its chip. Its points go to the clans in it, whoever made the move.
    see: [strife, why-destroyed]

  - id: why-destroyed
    title: Why was the village destroyed?
    lead: It stood on the terrain that is hostile in the epoch of its chip.
    keywords: vanished removed burnt
    picture: clans/icon/destroyed
    body:
      - insert: hostile-village
      - text: An earlier village of the same move may have begun a new epoch. The founder keeps the chip all the same.
      - insert: chart
    see: [epochs]

  - id: why-huts-vanish
    title: Why did some huts disappear?
    lead: All {clans} clans met in a village, so strife removed every lone hut.
    keywords: vanished removed lost hut
    picture: clans/icon/strife
    body:
      - insert: strife-village
      - text: A second hut keeps a clan safe. Bringing the missing colour into a rival’s village is the way to start strife.
    see: [strife]

  - id: why-same-points
    title: Why does one hut score as much as many?
    lead: There are no majorities. Every clan that is present scores the whole village.
    keywords: majority most huts
    picture: clans/icon/point
    body:
      - insert: plain-village
      - text: So your clan does best when its huts are spread thinly over many villages, as long as it escapes strife.
    see: [scoring]

  - id: why-game-over
    title: Why did the game end with huts still to move?
    lead: The last of the {chips} chips was taken, and that ends the game at once.
    keywords: over early village not scored
    picture: clans/icon/chip
    body:
      - text: Huts that are in no village score nothing. If the last move cut off more villages than there were chips, the mover chose which of them scored.
    see: [end]

  - id: why-not-win
    title: Why did the leading clan not win?
    lead: Nobody owned it, or another player’s chips made up the difference.
    keywords: lost winner most points
    picture: clans/clan/back
    body:
      - text: There are always more clans than players. Each player adds their chips to their own clan’s points, and only those totals are compared.
    see: [end, secret-clans]
