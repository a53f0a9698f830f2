"""Players' own content: the list of files, and what the games' editors share."""
