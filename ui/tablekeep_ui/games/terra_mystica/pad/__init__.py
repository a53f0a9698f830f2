"""The score pad for a game on cardboard."""

from tablekeep_ui.games.terra_mystica.pad.stages import Pad

__all__ = ["Pad"]
