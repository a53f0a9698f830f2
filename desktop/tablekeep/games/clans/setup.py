"""Dealing the huts and the clan cards, and reading them back from a record."""

from collections.abc import Sequence
from random import Random

from tablekeep.core.errors import InputError
from tablekeep.core.game import Setup
from tablekeep.core.i18n import _
from tablekeep.games.clans.box import Box
from tablekeep.games.clans.state import State, masks_for
from tablekeep.games.clans.terms import CLANS, NO_HUTS, Clan

LETTERS = "rbgyk"  # by clan; k is black
_ONE_HUT = [tuple(int(other is clan) for other in CLANS) for clan in CLANS]
_BY_ID = {clan.id: clan for clan in CLANS}

Layout = tuple[tuple[Clan, ...], ...]  # by region, the one hut on each of its territories


def deal(box: Box, seats: int, rng: Random) -> Setup:
    return {"huts": deal_huts(box, rng), "clans": [clan.id for clan in rng.sample(CLANS, seats)]}


def deal_huts(box: Box, rng: Random) -> list[str]:
    return ["".join(rng.sample(LETTERS, len(region))) for region in box.board.regions]


def read_huts(box: Box, words: Sequence[str]) -> Layout:
    regions = box.board.regions
    if len(words) != len(regions):
        cause = _("Give {count} words, one for each region, not {given}.")
        raise InputError(cause.format(count=len(regions), given=len(words)), "huts")
    for index, word in enumerate(words):
        if sorted(word) != sorted(LETTERS):
            cause = _("“{word}” must have each of the letters r, b, g, y and k once.")
            raise InputError(cause.format(word=word[:40]), f"huts[{index}]")
    return tuple(tuple(CLANS[LETTERS.index(letter)] for letter in word) for word in words)


def start(box: Box, seats: int, setup: Setup) -> State:
    huts = [NO_HUTS] * (len(box.board.territories) + 1)
    for region, clans in zip(box.board.regions, read_huts(box, _words(setup, "huts")), strict=True):
        for number, clan in zip(region, clans, strict=True):
            huts[number] = _ONE_HUT[clan]
    roaming, large = masks_for(box, huts)
    return State(box, _clans(_words(setup, "clans"), seats), huts, roaming, large, [0] * len(CLANS))


def _words(setup: Setup, key: str) -> list[str]:
    """A list, or the same words typed on one line without the brackets."""
    given = setup.get(key)
    if isinstance(given, str):
        given = given.replace(",", " ").split()
    if given is None:
        raise InputError(_("The setup has no “{key}”.").format(key=key))
    if not isinstance(given, list | tuple) or any(isinstance(w, list | dict) for w in given):
        raise InputError(_("A list of words belongs here."), key)
    return [str(word).strip().lower() for word in given]


def _clans(words: list[str], seats: int) -> tuple[Clan, ...]:
    if len(words) != seats:
        cause = _("There are {seats} seats, so give {seats} clans, not {given}.")
        raise InputError(cause.format(seats=seats, given=len(words)), "clans")
    for index, word in enumerate(words):
        if word not in _BY_ID:
            cause = _("There is no clan “{word}”. The clans are: {known}.")
        elif word in words[:index]:
            cause = _("Two seats cannot both have the {word} clan.")
        else:
            continue
        raise InputError(cause.format(word=word[:40], known=", ".join(_BY_ID)), f"clans[{index}]")
    return tuple(_BY_ID[word] for word in words)
