"""Players' own maps, factions and tables of starting points."""
