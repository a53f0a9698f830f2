import re

import pytest

from tablekeep.core import rulebook
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import LANGUAGES, _
from tablekeep.core.yaml_files import convert
from tablekeep.games import find_game
from tablekeep.reference.book import Book
from tablekeep.reference.markup import bare_digits, spans_of
from tablekeep.reference.source import Chapter, chapters_of
from tests.reference.books import WITH_BOOKS, book, speaking, text_of


def prose_of(game_id):
    """Every text of a game's chapters, untranslated."""
    for chapter in chapters_of(game_id):
        yield from chapter.texts()
        for article in chapter.entries:
            yield from article.texts()
            for part in article.body:
                yield from part.texts()


def links_of(entry):
    galleries = [block for block in entry.blocks if isinstance(block, rulebook.Gallery)]
    yield from (span.link for words in entry.passages() for span in words if span.link)
    yield from (id_ for gallery in galleries for id_ in gallery.entries)
    yield from entry.see


def chapter(**entry):
    written = {"id": "one", "title": "One", **entry}
    opening = {"id": "all", "title": "All", "lead": "It.", "picture": "ui/check"}
    return convert({**opening, "entries": [written]}, Chapter)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_every_link_leads_somewhere_and_no_mark_is_left_showing(game_id, language):
    for seats in find_game(game_id).seat_counts:
        with speaking(language):
            entries = book(game_id, seats).entries
        for entry in entries.values():
            assert set(links_of(entry)) <= set(entries), entry.id
            assert not re.search(r"[{}\[\]*]", text_of(entry)), entry.id
            assert entry.lead, entry.id
            assert entry.picture, entry.id


@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_no_entry_is_lost_or_shares_its_id_or_title(game_id):
    made = find_game(game_id).rule_facts({}, 3).entries
    bound = book(game_id)
    listed = [entry for entries in bound.contents.values() for entry in entries]
    assert {entry.id for entry in made} <= set(bound.entries)
    assert len(bound.entries) == len(listed) + len(chapters_of(game_id))
    assert len({entry.title for entry in listed}) == len(listed)


def test_terra_mystica_has_an_entry_for_everything_in_its_box():
    box, entries = find_game("terra-mystica").box, book("terra-mystica").entries
    components = {
        "faction": box.factions,
        "card": box.cards,
        "favor": box.favors,
        "town": box.towns,
        "scoring": box.scoring_tiles,
        "final": box.final_tiles,
        "action": box.power_actions,
        "structure": box.rules.structures,
        "map": box.maps,
    }
    assert {f"{kind}-{id_}" for kind, ids in components.items() for id_ in ids} <= set(entries)
    assert len(box.factions) == 20
    assert all("How they play" in text_of(entries[f"faction-{id_}"]) for id_ in box.factions)


def test_a_factions_page_gives_its_prices_income_and_powers():
    page = text_of(book("terra-mystica").entries["faction-engineers"])
    assert "1 worker and 4 coins; beside an opponent, 1 worker and 2 coins" in page
    assert "No. 1: 1 priest\nNo. 2: 5 power\nNo. 3: 1 priest" in page
    assert "On passing: 3 VP for each bridge" in page


def test_checklists_follow_the_number_of_players():
    assert "Draw 5 bonus cards" in text_of(book("terra-mystica", 2).entries["setup"])
    assert "Draw 8 bonus cards" in text_of(book("terra-mystica", 5).entries["setup"])
    assert "Giants\nD4 and D7" in text_of(book("terra-mystica", 5).entries["first-game"])
    assert "Giants" not in text_of(book("terra-mystica", 4).entries["first-game"])
    assert "remaining cards (1)" in text_of(book("clans", 4).entries["setup"])
    assert "each of the 2 players" in text_of(book("circadia", 2).entries["setup"])


@pytest.mark.parametrize(
    "entry", [{"lead": "It takes 7 power."}, {"body": [{"points": ["Pay [4 coins](one)."]}]}]
)
def test_a_number_typed_into_the_prose_is_refused(entry):
    with pytest.raises(InputError, match="could drift"):
        chapter(**entry)


@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_the_prose_spells_out_no_figure_either(game_id):
    spelt = re.compile(
        r"\b(three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)\b", re.I
    )
    assert [text for text in prose_of(game_id) if spelt.search(text)] == []


@pytest.mark.parametrize("game_id", WITH_BOOKS)
def test_the_german_keeps_every_link_and_figure_and_types_none(game_id):
    def marks(text):
        links = sorted(span.link for span in spans_of(text) if span.link)
        return links, set(re.findall(r"\{\w+\}", text))

    with speaking("de"):
        for english in prose_of(game_id):
            assert marks(_(english)) == marks(english)
            assert not bare_digits(_(english))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"lead": "Pay {nonsense}."}, "{nonsense}"),
        ({"body": [{"insert": "nonsense"}]}, "nonsense"),
        ({"body": [{"text": "See [[nonsense]]."}]}, "nonsense"),
        ({"body": [{"text": "Both.", "note": "At once."}]}, "exactly one"),
    ],
)
def test_a_slip_in_a_chapter_is_named(entry, cause):
    with pytest.raises(InputError, match=cause):
        Book("Toy", [chapter(**entry)], rulebook.Facts({}))


def test_a_figure_is_never_read_as_markup():
    facts = rulebook.Facts({"name": "**[x](one)** {name}"})
    bound = Book("Toy", [chapter(body=[{"text": "Play {name}."}])], facts)
    assert list(bound.first.passages()) == [rulebook.plain("Play **[x](one)** {name}.")]
