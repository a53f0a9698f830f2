# The game makes this chapter's entries from its components. These add the fine points.
id: town-tiles
title: Town tiles
lead: One for each town that you found.
picture: terra_mystica/icon/town
entries:
  - id: town-TW5
    body:
      - note: Its own key counts for its steps. If more tracks could reach the top than you have keys, you choose which do.
    see: [why-cult-stops]
  - id: town-TW6
    body:
      - note: Its own keys count for its steps. If more tracks could reach the top than you have keys, you choose which do.
    see: [why-cult-stops]
  - id: town-TW7
    body:
      - note: At the top of your track the advance is lost. The [[faction-fakirs]] fly further instead, and the [[faction-dwarves]] and [[faction-riverwalkers]] get no advance.
    see: [shipping]
