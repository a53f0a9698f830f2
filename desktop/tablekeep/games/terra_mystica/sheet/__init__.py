"""The score sheet for a game on cardboard. It follows what scores, and never the map."""
