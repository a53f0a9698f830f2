"""Keeping score of Clans, with mouse and keys."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListView

from tablekeep.games.clans import words
from tablekeep.games.clans.game import GAME
from tablekeep.games.clans.sheet import Reveal
from tablekeep.games.clans.terms import one_by_one
from tablekeep.scorekeeper.files import read_sheet, write_sheet
from tests.games.clans.positions import NAMES, dealt, play_at_random, village
from tests.ui.sheet.tapping import hit, sheet_of, shows, tap
from tests.ui.shell.player import LEFT

TWELVE = [village(letter, "forest") for letter in "rbgyk" * 2 + "rb"]


def test_a_village_is_previewed_and_then_moves_the_scores_and_the_chip(at_sheet):
    player = at_sheet("clans", NAMES[:2])
    colours = ["black"] * 4 + ["red"] * 3 + ["green", "yellow", "blue"]
    tap(player, "Steppe", *(f"One more {colour} hut" for colour in colours))
    tap(player, "One red hut fewer", "Jon")
    assert shows(player) == (
        "Jon takes chip 1 Strife: blue, green and yellow lose their huts. "
        "6 huts = 6 points for red and black."
    )
    assert (shows(player, "Red clan"), sheet_of(player).entries) == ("0 +6", ())
    player.click("Found the village")
    assert sheet_of(player).entries == (village("kkkkrrgyb", founder=1),)
    assert [shows(player, name) for name in ("Red clan", "Blue clan", "Jon")] == [
        "6",
        "0",
        "1 chip",
    ]
    assert shows(player, "One more black hut") == "0 huts"


def test_the_terrains_and_the_chart_follow_the_epoch(at_sheet):
    player = at_sheet("clans", NAMES[:2], TWELVE[:3])
    assert (shows(player, "Forest"), shows(player, "Mountain")) == ("favoured: +1", "hostile")
    hit(player, "M R 1")
    assert "Destroyed" in shows(player)
    hit(player, "Return")
    assert (shows(player, "Forest"), shows(player, "Mountain")) == ("", "favoured: +2")
    assert shows(player, "Epochs").startswith("Epoch II")


def test_a_whole_game_by_keyboard_alone(at_sheet):
    state = play_at_random(dealt(3)).state
    player = at_sheet("clans", NAMES[:3])
    for founded in state.villages:
        terrain = {"grassland": "L"}.get(founded.village.terrain, founded.village.terrain[0])
        huts = " ".join("RBGYK"[clan] for clan in one_by_one(founded.village.gathered))
        hit(player, f"{terrain} {huts} G Shift+G {founded.seat + 1} Return")
    hit(player, " ".join("RBGYK"[clan] for clan in state.clans) + " Return")
    sheet = sheet_of(player)
    assert (sheet.scores, sheet.winners) == (GAME.scores(state), GAME.winners(state))


def test_what_is_impossible_or_missing_is_said_and_the_taps_are_kept(at_sheet):
    player = at_sheet("clans", NAMES[:2], [village("r" * 11)])
    for keys, reason in (
        ("Return", "at least one hut"),
        ("R R Return", "1 of its 12 huts"),
        ("Shift+R Return", "Which terrain"),
        ("F Return", "Who founded"),
    ):
        hit(player, keys)
        assert reason in player.reads()
    hit(player, "2 Return")
    assert sheet_of(player).entries[1:] == (village("r", "forest", 1),)


def test_the_twelfth_village_calls_for_the_clans_and_a_thirteenth_is_refused(at_sheet):
    player = at_sheet("clans", NAMES[:2], TWELVE)
    assert shows(player).startswith("Mira, which clan is yours?")
    tap(player, "Back", "Forest", "One more green hut", "Mira", "Found the village")
    assert "only 12 chips" in player.reads()
    assert len(sheet_of(player).entries) == 12


def test_an_early_end_refuses_one_clan_for_two_players(at_sheet):
    player = at_sheet("clans", NAMES[:2], [village("rbb"), village("b")])
    player.click("End the game")
    assert "56 huts are in no village" in shows(player)
    tap(player, "Red clan", "Red clan", "Show the result")
    assert "Mira and Jon cannot share a clan" in player.reads()
    tap(player, "Mira", "Blue clan")
    assert shows(player).startswith("Mira wins")
    player.click("Show the result")
    assert (sheet_of(player).scores, sheet_of(player).winners) == ([6, 3], [0])


def test_the_layout_is_still_there_when_the_sheet_is_opened_again(at_sheet):
    player = at_sheet("clans", NAMES[:2])
    tap(player, "Deal the huts", "Deal again", "Region 2")
    hit(player, "N")
    assert [shows(player, f"Region {n}") == "placed" for n in (1, 2, 3)] == [True, True, False]
    saved = read_sheet(write_sheet(sheet_of(player)))
    assert len(saved.entries) == 1
    player.window.keep_score(saved)
    assert shows(player, "Region 12") == words.colours(saved.position.layout[11])
    tap(player, "On to the villages", "Show the layout", "On to the villages")
    assert sheet_of(player).entries == saved.entries


def correct(player, index):
    """Pick an entry from the list."""
    entries = player.all(QListView, "Entries")[0]
    place = entries.model().index(index)
    entries.scrollTo(place)
    QTest.mouseClick(entries.viewport(), LEFT, pos=entries.visualRect(place).center())
    player.click("Correct")


def test_the_first_village_is_corrected_after_the_end(at_sheet):
    player = at_sheet("clans", NAMES[:2], [*TWELVE, Reveal(("red", "green"))])
    assert sheet_of(player).scores == [16, 2]
    correct(player, 0)
    assert shows(player).startswith("Mira takes chip 1")
    hit(player, "Shift+R G G 2 Return")
    assert sheet_of(player).entries[:2] == (village("gg", "forest", 1), TWELVE[1])
    assert (sheet_of(player).scores, sheet_of(player).is_over) == ([13, 6], True)


def test_two_clans_are_swapped_after_the_end(at_sheet):
    player = at_sheet("clans", NAMES[:2], [village("bbb"), Reveal(("red", "blue"))])
    correct(player, 1)
    hit(player, "B 2 R Return")
    assert (sheet_of(player).scores, sheet_of(player).winners) == ([4, 0], [0])


def test_named_clans_stay_named_while_a_village_does_not_fit(at_sheet):
    player = at_sheet("clans", NAMES[:2], [*TWELVE, village("g")])
    hit(player, "R G Return")
    assert (shows(player, "Mira"), shows(player, "Jon")) == ("Red clan", "Green clan")
    assert "village 13 on steppe” does not fit There are only 12 chips" in shows(player)
    tap(player, "Jon", "Blue clan", "Show the result")
    assert sheet_of(player).entries[13:] == (Reveal(("red", "blue")),)
    tap(player, "Correct that entry")
    assert "Correcting “Mira founded village 13" in player.reads()
