"""The window of the rules reference. Each game paints its own pictures for it."""
