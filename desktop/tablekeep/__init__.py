"""Tablekeep without its window: rules, records, bots and commands.

Scripts may rely on the command line, the record format and these three names. Every module of
the package is private, and may change in any release.

- `__version__`
- `load_game(path)` checks and replays a record or a ledger. Of its result `played`, use
  `played.seats[n].name`, `played.game.scores(played.state)` and
  `played.game.winners(played.state)`.
- `TablekeepError` is what `load_game` raises. Its text names the file, the line and the cause.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["TablekeepError", "__version__", "load_game"]

if TYPE_CHECKING:
    from tablekeep.core.errors import TablekeepError
    from tablekeep.loading import load_game
else:
    # Imported when first used, because every launch passes through this module.
    _HOMES = {"TablekeepError": "tablekeep.core.errors", "load_game": "tablekeep.loading"}

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
