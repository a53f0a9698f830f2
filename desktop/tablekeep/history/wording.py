"""The history keeps Tablekeep's own words in English. This gives them in the player's language.

Only the phrases of a play's own game are translated, and each only in its own field, so that
whatever people have typed or imported stays as it is.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from tablekeep.bots.levels import LEVELS, bot_name
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import ENGLISH, _, language, speaking
from tablekeep.games import GAME_IDS, find_game
from tablekeep.history.plays import Play, PlayedGame, is_scored_here, own_game_id
from tablekeep.history.roster import fold

_NUMBER = re.compile(r"-?\d+")
_Reword = Callable[[str], str]


class _Phrases:
    """Pairs of phrases, in which any number stands for every number."""

    def __init__(self, given: Iterable[str], wanted: Iterable[str]) -> None:
        pairs = zip(given, wanted, strict=True)
        self.pairs = {_NUMBER.sub("{}", one): _NUMBER.sub("{}", other) for one, other in pairs}

    def __call__(self, text: str) -> str:
        found = None if "{" in text else self.pairs.get(_NUMBER.sub("{}", text))
        return text if found is None else found.format(*_NUMBER.findall(text))


class _Fields(NamedTuple):
    game: _Phrases
    role: _Phrases
    line: _Phrases
    change: _Phrases  # one part of a variant

    def variant(self, text: str) -> str:
        return ", ".join(map(self._change, text.split(", ")))

    def _change(self, text: str) -> str:
        option, colon, own_choice = text.partition(": ")
        whole = self.change(text)
        return whole if whole != text else self.change(option) + colon + own_choice


def _changes(game: AnyGame) -> Iterator[str]:
    for option in game.options:
        settings = [choice.shown_label for choice in option.choices] or [_("on"), _("off")]
        yield _(option.label)
        for setting in settings:
            yield _("{option}: {value}").format(option=_(option.label), value=setting)
    if rules := game.sheet_rules():
        yield from rules.variant_words()


def _vocabulary(game_id: str | None, code: str) -> list[list[str]]:
    with speaking(code):
        if game_id is None:  # what the plain sheet says where nothing was typed
            return [[_("Another game")], [], [], []]
        game = find_game(game_id)
        return [[], game.all_roles(), game.all_score_labels(), list(_changes(game))]


@cache
def _fields(game_id: str | None, source: str, target: str) -> _Fields:
    if source == target:  # and no game's rules need be loaded
        return _Fields(*(_Phrases((), ()) for _field in _Fields._fields))
    return _Fields(*map(_Phrases, _vocabulary(game_id, source), _vocabulary(game_id, target)))


@cache
def _bots(source: str, target: str) -> _Phrases:
    """The names under which Tablekeep's own bots are kept: "Hard bot", and "Hard bot 2"."""

    def names(code: str) -> list[str]:
        with speaking(code):
            return [bot_name(level) + number for level in LEVELS for number in ("", " 2")]

    return _Phrases(names(source), names(target))


def player_name(name: str, bot: bool) -> str:
    return _bots(ENGLISH, language())(name) if bot else name


def _showing(game: PlayedGame) -> _Fields:
    return _fields(own_game_id(game), ENGLISH, language())


def game_name(game: PlayedGame) -> str:
    return _fields(None, ENGLISH, language()).game(game.name)


def role_name(game: PlayedGame, role: str) -> str:
    return _showing(game).role(role)


def _reworded(play: Play, bot: _Reword, role: _Reword, line: _Reword, variant: str) -> Play:
    return replace(
        play,
        seats=tuple(
            replace(seat, name=bot(seat.name) if seat.bot else seat.name, role=role(seat.role))
            for seat in play.seats
        ),
        lines=tuple(replace(each, label=line(each.label)) for each in play.lines),
        variant=variant,
    )


def shown(play: Play) -> Play:
    """`play` with its bots, roles, score lines and variant in the player's language."""
    fields = _showing(play.game)
    rounds = _unnamed_rows(play)
    return _reworded(
        play,
        _bots(ENGLISH, language()),
        fields.role,
        lambda label: rounds.get(label) or fields.line(label),
        fields.variant(play.variant),
    )


def _unnamed_rows(play: Play) -> dict[str, str]:
    """The plain sheet calls them by their numbers."""
    if own_game_id(play.game) or not is_scored_here(play):
        return {}
    words = _("Round {number}")
    return {
        line.label: words.format(number=number)
        for number, line in enumerate(play.lines, 1)
        if line.label == f"Round {number}"
    }


def stored(edited: Play, original: Play) -> Play:
    """What to keep of a play that was edited as `shown(original)`.

    Words that were left alone get their stored form back. A newly typed "Hexen" is kept as
    "Witches", and so counts with the others.
    """
    before, back = shown(original), _fields(own_game_id(edited.game), language(), ENGLISH)
    roles = {new.role: old.role for new, old in zip(before.seats, original.seats, strict=True)}
    lines = {new.label: old.label for new, old in zip(before.lines, original.lines, strict=True)}
    return _reworded(
        edited,
        _bots(language(), ENGLISH),
        lambda role: roles.get(role, back.role(role)),
        lambda label: lines.get(label, back.line(label)),
        original.variant if edited.variant == before.variant else back.variant(edited.variant),
    )


def stored_forms(word: str) -> list[str]:
    """For a search: the stored phrases that are shown with this word in them. All are folded."""
    found = set()
    for game_id in (None, *GAME_IDS):
        fields = _fields(game_id, ENGLISH, language())
        for phrases in (fields.game, fields.role, fields.change):
            found |= {fold(kept) for kept, told in phrases.pairs.items() if word in fold(told)}
    return sorted(found)
