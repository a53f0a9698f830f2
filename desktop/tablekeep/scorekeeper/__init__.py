"""Score sheets for games that are played on cardboard."""
