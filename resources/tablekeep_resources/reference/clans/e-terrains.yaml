# The game makes this chapter's entries from its board.
id: terrains
title: Terrains
lead: How a village fares on each, epoch by epoch.
picture: clans/terrain/forest
