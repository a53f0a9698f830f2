"""The history's screen: its plays, its statistics and its players."""
