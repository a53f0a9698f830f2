"""Circadia's bots: `plans` lists whole turns, `evaluation` weighs them, `search` plays them on."""
