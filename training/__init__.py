"""Seeded scripts that fit the bots' weights. They are no part of the installed program."""
