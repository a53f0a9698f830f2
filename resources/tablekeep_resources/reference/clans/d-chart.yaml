# The game makes this chapter's entries from its epoch chart.
id: chart
title: The epoch chart
lead: What each epoch favours, and what it destroys.
picture: clans/icon/chip
