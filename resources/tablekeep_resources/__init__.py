"""Definitions, art and fonts. Read them with `importlib.resources`."""
