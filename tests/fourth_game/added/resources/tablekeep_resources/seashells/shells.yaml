# `most` goes, at the end, to everyone who has the most shells of that kind.
- {id: cockle, name: Cockle, copies: 5, points: 1, most: 4}
- {id: whelk, name: Whelk, copies: 4, points: 2, most: 2}
- {id: starfish, name: Starfish, copies: 3, points: 3}
