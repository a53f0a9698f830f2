"""What a person and each level of bot are called."""

from tablekeep.bots.levels import LEVELS, bot_name
from tablekeep.core.i18n import _


def sitter_name(level: str | None) -> str:
    return _("Person") if level is None else bot_name(level)


def sitter_help(level: str | None) -> str:
    return _(LEVELS[level].help) if level and level in LEVELS else _("Plays at this screen.")
