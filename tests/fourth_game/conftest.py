collect_ignore = ["added"]  # its tests run in a copy of the repository that has the game
