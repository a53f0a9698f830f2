"""Bots for every game: their levels, the process that they think in, and an arena."""
