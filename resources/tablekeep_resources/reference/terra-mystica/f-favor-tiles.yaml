# The game makes this chapter's entries from its components.
id: favor-tiles
title: Favor tiles
lead: The gifts of temples and sanctuaries.
picture: terra_mystica/icon/favor
