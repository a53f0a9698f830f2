"""Terra Mystica: the rules by topic, and `game.GAME`, which keeps the contract."""
