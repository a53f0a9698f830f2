"""`tablekeep check`: validate a content file, or a game."""

from pathlib import Path

from tablekeep import games
from tablekeep.commands import console
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.text_files import read_text
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.loading import looks_like_game, read_game


def check(file: str) -> None:
    text = read_text(Path(file))
    holds = _as_content(text) or _as_game(text)
    console.say(_("{file}: valid: {holds}").format(file=file, holds=holds))


def _as_content(text: str) -> str | None:
    try:
        data = parse_yaml(text)
    except InputError:
        if looks_like_game(text):  # a foreign format need not be YAML
            return None
        raise
    verdicts = (games.find_game(game_id).check_content(data) for game_id in games.GAME_IDS)
    return next(filter(None, verdicts), None)


def _as_game(text: str) -> str:
    if text.strip() and not looks_like_game(text):
        raise InputError(_("This is neither a game nor any game’s content file."))
    played = read_game(text)
    count = len(played.moves)
    return ngettext(
        "a game of {game} with {count} move", "a game of {game} with {count} moves", count
    ).format(game=played.game.title, count=count)
