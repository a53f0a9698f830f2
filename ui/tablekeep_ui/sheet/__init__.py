"""What all score sheets share on screen. Each game adds a `Pad`, where entries are made."""
