# The game makes this chapter's entries from its components.
id: scoring-tiles
title: Scoring tiles
lead: One lies on each round.
picture: terra_mystica/icon/vp
