"""Clans, by Leo Colovini: five clans gather into villages, and nobody knows whose is whose."""
