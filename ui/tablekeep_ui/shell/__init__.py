"""The window round the table: home, new game, menus, saving. Nothing here names a game.

The home screen is painted before any rules, YAML or worker process are imported, which is why
some imports in this package stand inside functions.
"""
