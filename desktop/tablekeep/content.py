"""Players' own content: the YAML files in one folder, and the games that they add to."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tablekeep import games
from tablekeep.core.errors import InputError, TablekeepError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _
from tablekeep.core.text_files import naming, read_text
from tablekeep.core.yaml_files import parse_yaml

FOLDER = "content"  # in the data folder
MOST_FILES = 500
_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds the ".txt" unasked


@dataclass(frozen=True)
class ContentFile:
    path: Path
    game_id: str = ""  # empty if it is too broken to tell
    holds: str = ""
    problem: TablekeepError | None = None


@dataclass(frozen=True)
class Stocked:
    """A game with all the sound content that there is for it, and what became of each file."""

    game: AnyGame
    files: list[ContentFile]

    @property
    def problems(self) -> list[TablekeepError]:
        return [file.problem for file in self.files if file.problem]


def name_of(path: Path) -> str:
    """What content is called where the file itself does not say."""
    ending = next((s for s in reversed(_SUFFIXES) if path.name.lower().endswith(s)), path.suffix)
    return path.name[: len(path.name) - len(ending)]


def content_paths(folder: Path) -> list[Path]:
    """In subfolders too, but not what is hidden, such as an editor's lock files."""
    found: list[Path] = []
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = (n for n in sorted(names) if n.lower().endswith(_SUFFIXES) and n[0] not in ".~")
        found += [path for name in wanted if (path := Path(root, name)).is_file()]
        if len(found) > MOST_FILES:
            break
    return found


def stock(game: AnyGame, folder: Path) -> Stocked:
    """Never fails: a broken file is reported and left out. Other games' files are passed over."""
    parsed, unreadable = _parse(content_paths(folder))
    stocked = _add(game, parsed)
    return Stocked(stocked.game, [*stocked.files, *unreadable])


def survey(folder: Path) -> list[ContentFile]:
    """Every file in the folder, whichever game it is for. This imports all the rules."""
    parsed, files = _parse(content_paths(folder))
    for game_id in games.GAME_IDS:
        claimed = _add(games.find_game(game_id), parsed).files
        files += claimed
        for file in claimed:
            del parsed[file.path]
    for path in parsed:
        cause = _("This is no game’s content. Check the spelling of its first word.")
        files.append(ContentFile(path, problem=InputError(cause, file=str(path))))
    return sorted(files, key=lambda file: file.path)


def _parse(paths: Iterable[Path]) -> tuple[dict[Path, object], list[ContentFile]]:
    parsed, unreadable = {}, []
    for number, path in enumerate(paths):
        try:
            with naming(path):
                if number >= MOST_FILES:
                    cause = _("Only {most} content files are read. Move some out of the folder.")
                    raise InputError(cause.format(most=MOST_FILES))
                parsed[path] = parse_yaml(read_text(path))
        except InputError as error:
            unreadable.append(ContentFile(path, problem=error))
    return parsed, unreadable


def _add(game: AnyGame, parsed: dict[Path, object]) -> Stocked:
    """A file may need another, as a table of points needs its faction, so refusals are retried."""
    sound: list[ContentFile] = []
    waiting = list(parsed)
    while True:
        refused = []
        count = len(sound)
        for path in waiting:
            try:
                with naming(path):
                    holds = game.check_content(parsed[path])
                    if holds is not None:
                        game = game.with_content(parsed[path], name_of(path))
                        sound.append(ContentFile(path, game.id, holds))
            except InputError as error:
                refused.append(ContentFile(path, game.id, problem=error))
        if len(sound) == count or not refused:
            return Stocked(game, [*sound, *refused])
        waiting = [file.path for file in refused]
