# The game makes this chapter's entries from its components.
id: town-tiles
title: Town tiles
lead: One for each town that you found.
picture: terra_mystica/icon/town
