# The game makes this chapter's entries from its components.
id: final-tiles
title: Extra final scoring
lead: With Fire & Ice, one of these ranks the shape of your network.
picture: terra_mystica/final/distance
