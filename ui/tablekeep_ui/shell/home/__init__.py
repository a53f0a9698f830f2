"""The first screen: the games to play, and the games to come back to."""
