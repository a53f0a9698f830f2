id: playing
title: How to play
lead: The whole game, in the order in which you meet it.
picture: hut
entries:
  - id: overview
    title: Clans at a glance
    lead: Gather huts into villages that score for your clan, without showing which clan that is.
    keywords: aim goal win introduction summary
    picture: clans/icon/village
    body:
      - figure: huts
        caption: All {clans} clans are on the board in every game, and anyone may move any of them.
      - steps:
          - On your turn, [move all the huts of one territory](moving) onto a neighbour’s.
          - Huts that have only empty neighbours [become a village](villages), and you take a chip for it.
          - Every clan in the village [scores its size](scoring). [Strife](strife) and the [epoch](epochs) may change that.
          - After village {chips}, [the clans are revealed](end). Your clan’s points and your chips are your score.
      - text: Clans is a game by Leo Colovini for {fewest_players} to {most_players} players.
    see: [secret-clans, setup, aid]

  - id: secret-clans
    title: Your secret clan
    lead: Each player owns one clan, and nobody else knows which until the end.
    keywords: colour card hidden bluff owner
    picture: clans/clan/back
    body:
      - figure: cards
        caption: "The clans are {colours}."
      - points:
          - You may look at your own card at any time. The cards that were not dealt stay hidden too.
          - Points go to clans, not to players. A clan that nobody owns scores like any other, but cannot win.
          - Whoever favours one colour too plainly invites the others to ruin it. Let other clans share your villages, but not always the same ones.
    see: [end, why-no-points]

  - id: board
    title: The board
    lead: "{territories} territories in {regions} regions, parted by rivers and lakes."
    keywords: map neighbour adjacent border river lake region
    picture: clans/terrain/grassland
    body:
      - figure: island
      - points:
          - Territories that share a border are **neighbours**, even if a river runs along it.
          - Territories that face each other across a **lake** are not.
          - Regions matter only in the [setup](setup). Terrain matters only when a village [scores](scoring).

  - id: moving
    title: Moving huts
    lead: Move all the huts of one territory into a neighbouring territory that holds huts too.
    keywords: turn move group pass
    picture: hut
    body:
      - figure: move
        caption: The whole group moves, whatever its colours.
      - points:
          - You cannot split a group, and you cannot pass.
          - Nothing ever moves into an empty territory, so one that is left stays empty for good.
          - Huts cross rivers, but not lakes.
      - heading: Large groups
      - text: From {large_group} huts on, a group can join only one of its own size or more. So with equal sizes the move works both ways, and a smaller group can always come to a large one.
      - figure: too-large
        caption: The large group cannot move onto the small one, but the small one could join it.
    see: [why-not-move, villages]

  - id: villages
    title: Founding villages
    lead: Huts whose neighbouring territories are all empty become a village at once.
    keywords: isolated cut off found chip order
    picture: clans/icon/village
    body:
      - figure: cut-off
        caption: This move empties the middle. If they have no other neighbours with huts, both ends become villages.
      - points:
          - A single hut is enough, and the village need not be where you moved to.
          - You take the next **chip** from the epoch chart for each village, even for one that is then destroyed. Each chip is worth a point to you at the end.
          - If your move founds several, you choose their order. That matters when an [epoch](epochs) ends between them.
          - A village scores once, and its huts never move again.
    see: [scoring, why-no-village]

  - id: scoring
    title: Scoring a village
    lead: Every clan in a village scores its whole value, however many huts it has there.
    keywords: points value worth track
    picture: clans/icon/point
    body:
      - steps:
          - The founder takes the next chip. That chip’s [epoch](epochs) applies.
          - If every clan is present, [strife](strife) removes the lone huts.
          - On the epoch’s **hostile** terrain the village is destroyed. Its huts are removed, and nobody scores.
          - Otherwise count its huts, and add the bonus on **favoured** terrain. Each clan that is still there scores that much.
      - insert: plain-village
      - insert: favoured-village
      - insert: hostile-village
    see: [why-no-points, why-same-points]

  - id: strife
    title: Strife
    lead: In a village with all {clans} clans, each clan that has exactly one hut loses it.
    keywords: conflict fight quarrel lone single
    picture: clans/icon/strife
    body:
      - insert: strife-village
      - points:
          - Strife comes before the counting, so the lost huts add nothing to the value.
          - It strikes only when the village is founded. Until then, any colours may stand together.
          - If even one clan is missing, there is no strife.
      - insert: empty-village
    see: [scoring]

  - id: epochs
    title: Epochs
    lead: As the chips are taken, the terrain that helps a village and the terrain that destroys it change.
    keywords: chart era age favoured hostile bonus
    picture: clans/icon/chip
    body:
      - insert: chart
      - text: A village belongs to the epoch of the chip that is taken for it. So the villages of one move can fall into different epochs.
    see: [scoring, why-destroyed]

  - id: end
    title: The end of the game
    lead: The game ends with village {chips}, or when no move is left.
    keywords: winner tie final score reveal
    picture: clans/icon/eye
    body:
      - steps:
          - Stop at once. Further villages of the last move do not score.
          - Everyone shows their clan card.
          - Your score is your clan’s points, and one more for each chip that you took.
          - The highest score wins, and a tie is shared.
    see: [why-not-win]
