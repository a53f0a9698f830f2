"""What all tables share. Nothing here names a game."""
