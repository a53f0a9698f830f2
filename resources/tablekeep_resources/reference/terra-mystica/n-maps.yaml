# The game makes this chapter's entries from its components.
id: maps
title: Maps
lead: Any map goes with any factions.
picture: terra_mystica/terrain/lakes
