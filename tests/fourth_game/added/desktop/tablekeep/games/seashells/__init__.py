"""Seashells: take a shell from either end of a row, and collect the most of a kind."""
