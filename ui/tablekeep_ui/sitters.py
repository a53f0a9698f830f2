"""What a person and each level of bot are called."""

from tablekeep.bots.levels import LEVELS
from tablekeep.core.i18n import _


def sitter_name(level: str | None) -> str:
    if level is None:
        return _("Person")
    return _("{level} bot").format(level=_(LEVELS[level].label) if level in LEVELS else level)


def sitter_help(level: str | None) -> str:
    return _(LEVELS[level].help) if level and level in LEVELS else _("Plays at this screen.")
