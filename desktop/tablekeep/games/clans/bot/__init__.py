"""The bots of Clans. `mind` is the way in."""
