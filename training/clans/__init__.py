"""Fitting and measuring the Clans bots."""
