"""Players' own content: the YAML files in one folder, and the games that they add to."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from importlib import resources
from itertools import count
from pathlib import Path

from tablekeep import games
from tablekeep.core.errors import InputError, at_line
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _, join_words
from tablekeep.core.mistakes import all_of
from tablekeep.core.options import Choice
from tablekeep.core.own_content import LONGEST_NAME, id_of, sections_of, tidy_name
from tablekeep.core.text_files import naming, read_text, write_atomically, writing
from tablekeep.core.yaml_tree import parse_tree
from tablekeep.core.yaml_writing import inline

MOST_FILES = 500
MOST_BYTES = 1_000_000
_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds the ".txt" unasked
_UNSAFE = re.compile(r'[<>:"/\\|?*.~]')  # in a file's name, on one system or another
_DEVICES = re.compile("(?i)con|prn|aux|nul|com[0-9]|lpt[0-9]")  # Windows keeps these names


@dataclass(frozen=True)
class Source:
    """A file that is at least YAML."""

    path: Path
    text: str
    data: object

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Put this file, and the line of the field, on any error from this block."""
        try:
            yield
        except InputError as error:
            from tablekeep.core.validation import line_of

            root, lines = parse_tree(self.text), self.text.split("\n")
            for each in all_of(error):
                each.file = each.file or str(self.path)
                if line := line_of(each, root, lines):
                    each.place = ", ".join(filter(None, (at_line(line), each.place)))
            raise

    def lost_in(self, data: object) -> str:
        """What writing `data` over this file would drop, in words. Empty if nothing."""
        kept = sections_of(data) | {"name"}
        lost = [f"“{section}”" for section in sorted(sections_of(self.data) - kept)]
        has_comments = self.text.count("#") > inline(self.data).count("#")
        return join_words([_("its comments")] * has_comments + lost)


@dataclass(frozen=True)
class ContentFile:
    path: Path
    game_id: str = ""  # empty if it is too broken to tell
    holds: str = ""
    problem: InputError | None = None  # the first mistake, which carries the others
    sections: frozenset[str] = frozenset()
    choices: Mapping[str, Choice] = field(default_factory=dict)  # what it offers, by option
    extras: Mapping[str, str] = field(default_factory=dict)  # the names of what else, by id

    @property
    def name(self) -> str:
        labels = (choice.label for choice in self.choices.values())
        return next(labels, join_words(list(self.extras.values())) or name_of(self.path))


@dataclass(frozen=True)
class Stocked:
    """A game with all the sound content that there is for it, and what became of each file."""

    game: AnyGame
    files: list[ContentFile]

    @property
    def problems(self) -> list[InputError]:
        return [file.problem for file in self.files if file.problem]


# The folder


def is_named_like_content(path: Path) -> bool:
    return path.name.lower().endswith(_SUFFIXES)


def name_of(path: Path) -> str:
    """What content is called where the file itself does not say."""
    ending = next((s for s in reversed(_SUFFIXES) if path.name.lower().endswith(s)), path.suffix)
    return path.name[: len(path.name) - len(ending)]


def content_paths(folder: Path) -> list[Path]:
    """In subfolders too, but not what is hidden, such as an editor's lock files."""
    found: list[Path] = []
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(root, name) for name in names if name[0] not in ".~")
        # "Box" comes before "Box copy", and so keeps the name that both files give.
        found += sorted((p for p in paths if is_named_like_content(p) and _is_file(p)), key=name_of)
        if len(found) > MOST_FILES:
            break
    return found[: MOST_FILES + 1]


def _is_file(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file()
    return True  # reading it will name the cause


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return one == other


def add_file(folder: Path, name: str, text: str) -> Path:
    """Write a new file, called after `name` as far as every system allows, over no other."""
    stem = " ".join(_UNSAFE.sub(" ", tidy_name(name)).split()) or "content"
    stem = f"My {stem}" if _DEVICES.fullmatch(stem) else stem
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        taken = {id_of(name_of(path)) for path in folder.iterdir()}
    short = stem[: LONGEST_NAME - 5].strip()  # the number must not be cut off the name
    stems = (f"{short} {number}" if number > 1 else stem for number in count(1))
    path = folder / f"{next(each for each in stems if id_of(each) not in taken)}.yaml"
    write_atomically(path, text)
    return path


def add_example(folder: Path, name: str, example: str) -> Path:
    """Copy one of the shipped examples, such as "clans/seasons", as `add_file` would."""
    shipped = resources.files("tablekeep_resources") / f"examples/{example}.yaml"
    return add_file(folder, name, shipped.read_text("utf-8"))


# Reading it


def read_source(path: Path) -> Source:
    text = read_text(path, MOST_BYTES)
    with naming(path):
        return Source(path, text, parse_tree(text).data())


def stock(game: AnyGame, folder: Path, without: Path | None = None) -> Stocked:
    """Never fails: a broken file is reported and left out. Other games' files are passed over."""
    sources, unreadable = _read(path for path in content_paths(folder) if path != without)
    stocked = _add(game, sources)
    return Stocked(stocked.game, [*stocked.files, *unreadable])


def survey(folder: Path) -> list[ContentFile]:
    """Every file in the folder, whichever game it is for. This imports all the rules."""
    sources, files = _read(content_paths(folder))
    for game_id in games.GAME_IDS if sources else ():
        claimed = _add(games.find_game(game_id), sources).files
        files += claimed
        sources = [each for each in sources if all(each.path != file.path for file in claimed)]
    files += [ContentFile(source.path, problem=_nobodys(source)) for source in sources]
    return sorted(files, key=lambda file: (file.path.parent, name_of(file.path)))


def judge(source: Source, folder: Path, beside: Sequence[Path] = ()) -> ContentFile | None:
    """What one file holds, or None if it is no game's. It may need any of the others."""
    in_folder = content_paths(folder)
    is_inside = any(_is_same(path, source.path) for path in in_folder)
    for game in map(games.find_game, games.GAME_IDS):
        alone = _alone(game, source)
        if alone is None:
            continue
        if not (is_inside or alone.problem):
            return alone
        # In the folder, its place among the others decides which of two namesakes is left out.
        paths = [*in_folder, *beside] if is_inside else [*beside, *in_folder, source.path]
        others = [source if _is_same(p, source.path) else p for p in paths]
        sources = {each.path: each for each in _read(others)[0]}
        return next(f for f in _add(game, list(sources.values())).files if f.path == source.path)
    return None


def _nobodys(source: Source) -> InputError:
    if source.data is None:
        return InputError(_("This file is empty. Fill it in or delete it."), file=str(source.path))
    cause = _("This is no game’s content. Compare its headings with those of an example.")
    return InputError(cause, file=str(source.path))


def _read(files: Iterable[Path | Source]) -> tuple[list[Source], list[ContentFile]]:
    sources, unreadable = [], []
    for number, file in enumerate(files):
        if isinstance(file, Source):
            sources.append(file)
        elif number >= MOST_FILES:
            cause = _("Only {most} content files are read. Move some out of the folder.")
            problem = InputError(cause.format(most=MOST_FILES), file=str(file))
            unreadable.append(ContentFile(file, problem=problem))
        else:
            try:
                sources.append(read_source(file))
            except InputError as error:
                unreadable.append(ContentFile(file, problem=error))
    return sources, unreadable


def own_choices(before: AnyGame, after: AnyGame) -> dict[str, Choice]:
    """By option, the first choice that content has added."""
    known = {(option.key, choice.value) for option in before.options for choice in option.choices}
    return {
        option.key: choice
        for option in after.options
        for choice in reversed(option.choices)
        if (option.key, choice.value) not in known
    }


def _sound(source: Source, holds: str, before: AnyGame, after: AnyGame) -> ContentFile:
    known = before.own_extras()
    extras = {id_: name for id_, name in after.own_extras().items() if id_ not in known}
    sections = frozenset(sections_of(source.data))
    choices = own_choices(before, after)
    return ContentFile(source.path, before.id, holds, None, sections, choices, extras)


def _alone(game: AnyGame, source: Source) -> ContentFile | None:
    """Outside the folder, a file's name can clash only with what is shipped."""
    holds = None
    try:
        with source.locating():
            if (holds := game.check_content(source.data)) is None:
                return None
            return _sound(source, holds, game, game.with_content(source.data, name_of(source.path)))
    except InputError as error:
        if holds and _is_shipped(game, source):
            return ContentFile(source.path, game.id, holds)
        return ContentFile(source.path, game.id, problem=error)


def _is_shipped(game: AnyGame, source: Source) -> bool:
    """A game's own data file is valid, although it could not be added a second time."""
    folder = resources.files("tablekeep_resources") / game.id.replace("-", "_")
    return folder.is_dir() and any(
        parse_tree(file.read_text(encoding="utf-8")).data() == source.data
        for file in folder.iterdir()
        if file.name.endswith(".yaml")
    )


def _add(game: AnyGame, waiting: Sequence[Source]) -> Stocked:
    """A file may need another, as a table of points needs its faction, so refusals are retried."""
    sound: list[ContentFile] = []
    while True:
        refused, before = {}, len(sound)
        for source in waiting:
            path, sections = source.path, frozenset(sections_of(source.data))
            try:
                with source.locating():
                    if (holds := game.check_content(source.data)) is None:
                        continue
                    grown = game.with_content(source.data, name_of(path))
            except InputError as error:
                refused[path] = ContentFile(path, game.id, "", error, sections)
                continue
            sound.append(_sound(source, holds, game, grown))
            game = grown
        if len(sound) == before or not refused:
            return Stocked(game, [*sound, *refused.values()])
        waiting = [source for source in waiting if source.path in refused]
