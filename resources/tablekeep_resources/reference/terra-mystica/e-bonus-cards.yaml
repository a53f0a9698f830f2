# The game makes this chapter's entries from its components.
id: bonus-cards
title: Bonus cards
lead: You always hold one, and change it when you pass.
picture: terra_mystica/icon/card
