"""The bots: whole turns as candidates, a learned value for each, and a search over several."""
