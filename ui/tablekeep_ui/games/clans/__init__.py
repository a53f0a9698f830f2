"""The Clans table."""
