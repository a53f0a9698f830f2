# The game makes this chapter's entries from its components.
id: cult-tracks
title: Cult tracks
lead: They work alike, but different tiles reward them.
picture: terra_mystica/cult/fire
