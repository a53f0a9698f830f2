from functools import cache

import pytest

from tablekeep.reference.search import Index
from tests.reference.books import book, speaking

TERRA = "terra-mystica"


@cache
def index(game_id, language):
    with speaking(language):
        return Index(book(game_id).entries.values())


def found(game_id, query, language="en"):
    return [entry.id for entry in index(game_id, language).find(query)]


@pytest.mark.parametrize(
    ("game_id", "query", "best"),
    [
        (TERRA, "why is this not a town yet", "why-no-town"),
        (TERRA, "why isn't this a town?", "why-no-town"),
        (TERRA, "Why did the Cultists get nothing?", "why-cultists"),
        (TERRA, "cultists no step", "why-cultists"),
        (TERRA, "cant build", "why-not-build"),
        (TERRA, "stuck at 9", "why-cult-stops"),
        (TERRA, "trading house expensive", "why-house-dear"),
        (TERRA, "what does burning do", "power"),
        (TERRA, "how does shipping work", "shipping"),
        (TERRA, "cultists", "faction-cultists"),
        (TERRA, "towns", "towns"),
        (TERRA, "leech", "leech"),
        (TERRA, "terraform", "building"),
        (TERRA, "fav11", "favor-FAV11"),
        (TERRA, "MERM", "faction-mermaids"),
        (TERRA, "swarmlnigs", "faction-swarmlings"),
        (TERRA, "sánctuary", "structure-sanctuary"),
        (TERRA, "cheat sheet", "aid"),
        ("clans", "why can't these huts move", "why-not-move"),
        ("clans", "huts stuck", "why-not-move"),
        ("clans", "village destroyed", "why-destroyed"),
        ("clans", "strife", "strife"),
        ("circadia", "why can't I claim", "why-not-claim"),
        ("circadia", "tiebreaker", "why-lost-tie"),
        ("circadia", "goose", "creature-goose"),
    ],
)
def test_a_natural_search_puts_its_answer_first(game_id, query, best):
    assert found(game_id, query)[0] == best


@pytest.mark.parametrize(
    ("game_id", "query", "best"),
    [
        (TERRA, "Warum ist das noch keine Stadt?", "why-no-town"),
        (TERRA, "warum bekommen die kultisten nichts", "why-cultists"),
        (TERRA, "bruecken", "bridges"),
        (TERRA, "dusterlinge", "faction-darklings"),
        (TERRA, "darklings", "faction-darklings"),
        (TERRA, "flusslaufer", "faction-riverwalkers"),
        ("clans", "warum kann ich die hütten nicht bewegen", "why-not-move"),
        ("circadia", "tag und nacht", "day-and-night"),
    ],
)
def test_the_search_speaks_german_with_or_without_umlauts(game_id, query, best):
    assert found(game_id, query, "de")[0] == best


@pytest.mark.parametrize("game_id", ["clans", "circadia"])
def test_every_entry_is_found_first_by_its_title(game_id):
    entries = book(game_id).entries
    for entry in entries.values():
        assert entries[found(game_id, entry.title)[0]].title == entry.title


@pytest.mark.parametrize("query", ["", "   ", "?!*(", "qqqqzzzz", "🙂"])
def test_nonsense_finds_nothing(query):
    assert found("clans", query) == []
