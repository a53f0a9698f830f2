"""The rules reference: prose from YAML, bound with a game's own figures, and searched."""
