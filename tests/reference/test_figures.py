"""A figure that is changed in a game's data changes on the pages."""

import pytest

from tablekeep.core.yaml_files import convert, parse_yaml, read_resource
from tablekeep.games import find_game
from tablekeep.games.circadia import box as circadia_box
from tablekeep.games.terra_mystica.box import Content, pack, shipped_files
from tablekeep.games.terra_mystica.game import TerraMystica
from tablekeep.reference.book import book_of
from tests.reference.books import book, text_of


def edited(resource, old="", new=""):
    text = read_resource(resource).decode()
    assert old in text
    return parse_yaml(text.replace(old, new))


@pytest.mark.parametrize(
    ("file", "old", "new", "pages", "now"),
    [
        ("rules", "power: 7}", "power: 17}", "towns why-no-town aid", "power value of 17"),
        ("rules", "[18, 12, 6]", "[19, 13, 5]", "final-scoring aid", "19 / 13 / 5"),
        ("rules", "[18, 12, 6]", "[19, 13, 5]", "final-scoring", "16 / 16 / 5"),
        ("rules", "priests: 7", "priests: 11", "income why-no-priest setup", " 11"),
        ("rules", "{coins: 7}", "{coins: 23}", "power-actions action-ACT4", "23 coins"),
        ("tiles", "{coins: 6}}]", "{coins: 31}}]", "card-BON3", "31 coins"),
        ("tiles", "needed: 6", "needed: 5", "favor-FAV5", "only 5"),
        ("factions", "{power: 12}", "{power: 14}", "faction-alchemists", "14 power"),
        ("factions", "coins: 4}, vp", "coins: 9}, vp", "shipping aid faction-auren", "9 coins"),
    ],
)
def test_terra_mysticas_pages_follow_its_files(file, old, new, pages, now):
    changed = convert(edited(f"terra_mystica/{file}.yaml", old, new), Content)
    after = book_of(TerraMystica(pack(shipped_files(), [changed])), {}, 3)
    before = book("terra-mystica")
    for page in pages.split():
        assert now in text_of(after.entries[page])
        assert now not in text_of(before.entries[page])


def test_a_players_own_faction_gets_a_true_page():
    data = edited("examples/terra_mystica/beavers.yaml", "name: Beavers", 'name: "**Bo** {x}"')
    bound = book_of(find_game("terra-mystica").with_content(data), {"own-factions": True}, 2)
    page = text_of(bound.contents["factions"][-1])
    assert page.startswith("**Bo** {x}\n")
    assert "Dam action, once a round: pay 1 worker" in page
    assert "4 workers and 12 coins" in page
    assert "**Bo** {x}" in text_of(bound.entries["terrain-lakes"])


def test_the_variants_say_how_this_table_has_them():
    def state_of_errata(options):
        variants = book_of(find_game("terra-mystica"), options, 2).entries["variants"].blocks[0]
        return variants.head[-1], variants.rows[-1][-1].text

    assert state_of_errata({}) == ("By default", "On")
    assert state_of_errata({"cultist-errata": False}) == ("At this table", "Off")


def test_clans_pages_follow_a_players_own_chart():
    chart = {"epochs": [{"name": "Frost", "chips": 6, "bonus": 8, "favoured": ["steppe"]}]}
    bound = book_of(find_game("clans").with_content(chart, "Winter"), {"epochs": "winter"}, 3)
    assert [entry.title for entry in bound.contents["chart"]] == ["Epoch Frost"]
    assert "ends with village 6," in text_of(bound.entries["end"])
    assert "5 huts + 8 for steppe = 13 points" in text_of(bound.entries["scoring"])
    assert "its huts + 8" in text_of(bound.entries["terrain-steppe"])
    assert "Epoch Frost\n1–6\nsteppe\n+8" in text_of(bound.entries["aid"])


def test_circadias_pages_follow_its_rules_file(monkeypatch):
    figures = edited("circadia/rules.yaml", "goal: 15", "goal: 21")["circadia_rules"]
    monkeypatch.setattr(
        circadia_box, "standard_rules", lambda: convert(figures, circadia_box.Rules)
    )
    entries = book("circadia").entries
    for page in ("overview", "end", "aid", "why-game-goes-on"):
        assert "21 points" in text_of(entries[page])
        assert "15" not in text_of(entries[page])


def test_circadias_pages_follow_a_players_own_deck_and_call_only_ours_a_stand_in():
    data = edited("circadia/cards.yaml", "{needs: 3, points: 2}", "{needs: 6, points: 1}")
    data["stand_in"] = False
    data["creatures"]["bear"] = [{"value": 9, "copies": 30}]
    bound = book_of(find_game("circadia").with_content(data, "Mine"), {"deck": "mine"}, 2)
    assert "needs 6 cards, scores 1 point," in text_of(bound.entries["face-down"])
    assert "Bear 9\n30" in text_of(bound.entries["creature-bear"])
    for page in ("creature-cards", "creature-bear", "habitat-mists", "face-down"):
        assert "stand-in" in text_of(book("circadia").entries[page])
        assert "stand-in" not in text_of(bound.entries[page])
