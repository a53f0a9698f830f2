"""Clans, terrains and villages in a player's words."""

from collections.abc import Iterable

from tablekeep.core.i18n import N_, _, join_words, ngettext
from tablekeep.games.clans.terms import Clan, Terrain
from tablekeep.games.clans.villages import Epoch, Village

_COLOURS = (N_("red"), N_("blue"), N_("green"), N_("yellow"), N_("black"))
_CLANS = (N_("Red clan"), N_("Blue clan"), N_("Green clan"), N_("Yellow clan"), N_("Black clan"))
_TERRAINS = {
    Terrain.FOREST: N_("forest"),
    Terrain.MOUNTAIN: N_("mountain"),
    Terrain.STEPPE: N_("steppe"),
    Terrain.GRASSLAND: N_("grassland"),
}


def clan(which: Clan) -> str:
    return _(_CLANS[which])


def colours(clans: Iterable[Clan]) -> str:
    return join_words([_(_COLOURS[each]) for each in clans])


def terrain(which: Terrain) -> str:
    return _(_TERRAINS[which])


def territory(number: int, ground: Terrain) -> str:
    return _("{terrain} {number}").format(terrain=terrain(ground), number=number)


def huts(count: int) -> str:
    return ngettext("{n} hut", "{n} huts", count).format(n=count)


def chips(count: int) -> str:
    return ngettext("{n} chip", "{n} chips", count).format(n=count)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def villages(founded: int, most: int) -> str:
    return _("{founded} of {chips} villages").format(founded=founded, chips=most)


def epoch(which: Epoch) -> str:
    if len(which.favoured) == len(Terrain):
        sentence = _("Epoch {epoch}: every terrain gives +{bonus}, and none is hostile.")
    else:
        sentence = _("Epoch {epoch}: {favoured} gives +{bonus}, and {hostile} is hostile.")
    return sentence.format(
        epoch=which.name,
        bonus=which.bonus,
        favoured=join_words([terrain(each) for each in which.favoured]),
        hostile=join_words([terrain(each) for each in which.hostile]),
    )


def outcome(village: Village) -> str:
    return f"{strife(village)} {worth(village)}".strip()


def strife(village: Village) -> str:
    """Empty if there is none."""
    if not village.fallen:
        return ""
    return ngettext(
        "Strife: {clans} loses its hut.", "Strife: {clans} lose their huts.", len(village.fallen)
    ).format(clans=colours(village.fallen))


def worth(village: Village) -> str:
    """Where the points come from, and who scores them."""
    if village.destroyed:
        sentence = _("Destroyed: {terrain} is hostile in epoch {epoch}.")
    elif not village.scorers:
        sentence = _("No hut is left, and no clan scores.")
    elif village.bonus:
        sentence = _("{huts} + {bonus} for {terrain} = {points} for {clans}.")
    else:
        sentence = _("{huts} = {points} for {clans}.")
    return sentence.format(
        terrain=terrain(village.terrain),
        epoch=village.epoch.name,
        huts=huts(sum(village.huts)),
        bonus=village.bonus,
        points=points(village.value),
        clans=colours(village.scorers),
    )
