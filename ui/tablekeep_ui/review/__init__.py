"""Looking back at a game: the timeline, the scores, and what the hard bot makes of it."""
