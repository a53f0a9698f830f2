"""A game's lessons, in order, and what the game gives them to talk about."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from string import Formatter
from typing import Any, Protocol

from tablekeep.core.errors import InputError
from tablekeep.core.game import AnyGame, Seat
from tablekeep.core.i18n import _
from tablekeep.core.options import settle
from tablekeep.core.rulebook import Picture
from tablekeep.core.text_files import decode, naming
from tablekeep.core.validation import mend
from tablekeep.core.yaml_files import convert, parse_yaml
from tablekeep.games import LISTINGS, find_game
from tablekeep.lessons.shapes import Lesson, Table

LEARNER = 0  # the seat
_RIVALS_LEVEL = "easy"


class Teaching(Protocol):
    """The module `teaching`, beside a game's `game`."""

    def figures(self, state: Any, seat: int) -> Mapping[str, object]:
        """What a lesson's text may name in braces."""

    def places(self, state: Any) -> Collection[str]:
        """What a lesson may point at."""

    def moments(self, state: Any, events: Sequence[Any], seat: int) -> Mapping[str, bool]:
        """Whatever a tip may wait for, and whether it has come. `events` are the latest."""


@dataclass(frozen=True, eq=False)
class Course:
    game_id: str
    lessons: Mapping[str, Lesson]  # by id, in order
    file_names: Mapping[str, str]

    @classmethod
    def read(cls, game_id: str, texts: Mapping[str, str]) -> Course:
        """From the files' texts, by names such as `2-upgrades.yaml`. Only shapes are checked."""
        lessons: dict[str, Lesson] = {}
        names = {}
        for name in sorted(texts):
            with naming(name):
                lesson = convert(parse_yaml(texts[name]), Lesson)
                scripted = [key for key, earlier in lessons.items() if earlier.steps]
                if lesson.continues:
                    require(lesson.continues, scripted, "continues")
            lesson_id = name.removesuffix(".yaml").lstrip("0123456789-")
            lessons[lesson_id], names[lesson_id] = lesson, name
        return cls(game_id, lessons, names)

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def teaching(self) -> Teaching:
        package = LISTINGS[self.game_id].module.rpartition(".")[0]
        found: Teaching = import_module(f"{package}.teaching")
        return found

    @cached_property
    def pictures(self) -> Mapping[str, Picture]:
        """Those of the rules reference, for a step's `figure`."""
        facts = self.game.rule_facts({}, self.game.seat_counts[0])
        return facts.pictures if facts else {}

    def after(self, lesson_id: str) -> str | None:
        order = list(self.lessons)
        return next(iter(order[order.index(lesson_id) + 1 :]), None)

    def table(self, lesson_id: str) -> Table:
        lesson = self.lessons[lesson_id]
        return lesson.table or self.table(lesson.continues)

    def seats(self, lesson_id: str, name: str = "") -> list[Seat]:
        table = self.table(lesson_id)
        settled = settle(self.game.preferences, table.preferences)
        preferences = {key: settled[key.lower()] for key in table.preferences}
        learner = Seat(name or _(table.learner), None, preferences)
        taken = learner.name.casefold()
        rivals = (f"{each} II" if each.casefold() == taken else each for each in table.rivals)
        return [learner, *(Seat(rival, _RIVALS_LEVEL) for rival in rivals)]

    def say(self, text: str, state: Any) -> str:
        """In the player's language, with the figures of this position."""
        return _(text).format_map(self.teaching.figures(state, LEARNER))

    def check_text(self, text: str, state: Any, place: str) -> None:
        try:
            named = [name for _words, name, *_rest in Formatter().parse(text) if name is not None]
        except ValueError:
            raise InputError(_("A brace in this text has no partner."), place) from None
        figures = self.teaching.figures(state, LEARNER)
        for name in named:
            require(name, figures, place)
        try:
            text.format_map(figures)
        except (ValueError, LookupError):
            raise InputError(_("Braces may hold only the name of a figure."), place) from None


def require(word: str, known: Collection[str], place: str) -> None:
    if word not in known:
        cause = _("“{word}” is not known here.").format(word=word[:40])
        raise InputError(f"{cause} {mend(word, list(known))[:300]}".strip(), place)


@cache
def course_of(game_id: str) -> Course:
    """The lessons that come with the app. A game may have none."""
    folder = files("tablekeep_resources") / "lessons" / game_id
    sources = folder.iterdir() if folder.is_dir() else ()
    texts = {}
    for source in sources:
        if source.name.endswith(".yaml"):
            with naming(source.name):
                texts[source.name] = decode(source.read_bytes())
    return Course.read(game_id, texts)
