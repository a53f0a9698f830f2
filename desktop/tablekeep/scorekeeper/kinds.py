"""The kinds of sheet: one for each game that Tablekeep knows, and a plain one."""

from tablekeep import games
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.sheet_rules import AnySheetRules
from tablekeep.core.user_data import PLAIN_SHEET


def find_sheet_rules(game_id: str) -> AnySheetRules:
    if game_id.strip().lower() == PLAIN_SHEET:
        from tablekeep.scorekeeper.plain import RULES

        return RULES
    game = games.find_game(game_id)
    rules = game.sheet_rules()
    if rules is None:
        raise InputError(_("{game} has no score sheet of its own.").format(game=game.title))
    return rules
