# The game makes this chapter's entries from its components.
id: action-spaces
title: Power action spaces
lead: The spaces that all players share.
picture: terra_mystica/icon/action
