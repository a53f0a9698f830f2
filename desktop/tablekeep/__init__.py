"""Tablekeep without its window: rules, records, bots and commands."""

__version__ = "0.1.0"
