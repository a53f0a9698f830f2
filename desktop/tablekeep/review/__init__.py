"""Looking back at a game, without Qt: its course, and the hard bot's opinion of its turns."""
