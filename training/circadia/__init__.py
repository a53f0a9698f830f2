"""Tuning and measuring Circadia's bots."""
