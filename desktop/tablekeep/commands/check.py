"""`tablekeep check`: validate a content file, or a game."""

from collections.abc import Sequence
from pathlib import Path

from tablekeep.commands import console
from tablekeep.content import MOST_BYTES, Source, judge
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _, ngettext
from tablekeep.core.mistakes import listed
from tablekeep.core.text_files import check_size, read_text
from tablekeep.core.user_data import CONTENT_FOLDER, data_folder
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.loading import looks_like_game, read_game


def check(file: str, beside: Sequence[str] = ()) -> None:
    """Content may need a file `beside` it on the command line, or one in the content folder."""
    path = Path(file)
    text = read_text(path)
    holds = _as_content(path, text, beside) or _as_game(text)
    console.say(_("{file}: valid: {holds}").format(file=file, holds=holds))


def _as_content(path: Path, text: str, beside: Sequence[str]) -> str | None:
    try:
        source = Source(path, text, parse_yaml(text))
    except InputError:
        if looks_like_game(text):  # a foreign format need not be YAML
            return None
        raise
    # What is taken from a pipe cannot be read again.
    others = [other for other in map(Path, beside) if other.is_file()]
    found = judge(source, data_folder() / CONTENT_FOLDER, others)
    if found is None:
        return None
    check_size(path.stat().st_size or len(text), MOST_BYTES)
    if found.problem:
        *earlier, last = listed(found.problem)
        for mistake in earlier:
            console.complain(str(mistake))
        raise last
    ids = [f"{key}={choice.value}" for key, choice in found.choices.items()]
    ids += [_("id: {id}").format(id=id_) for id_ in found.extras]
    return f"{found.holds} ({', '.join(ids)})" if ids else found.holds


def _as_game(text: str) -> str:
    if text.strip() and not looks_like_game(text):
        raise InputError(_("This is neither a game nor any game’s content file."))
    played = read_game(text)
    count = len(played.moves)
    return ngettext(
        "a game of {game} with {count} move", "a game of {game} with {count} moves", count
    ).format(game=played.game.title, count=count)
