"""What is stored is the same in every language, and people's own words are never translated."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from tablekeep import commands
from tablekeep.core.game import Seat
from tablekeep.core.i18n import ENGLISH, _, speaking, use_language
from tablekeep.core.match import Match
from tablekeep.core.record import write_record
from tablekeep.core.yaml_files import parse_yaml
from tablekeep.games import find_game
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.history import statistics, wording
from tablekeep.history.exchange.bgstats_writer import write_bgstats
from tablekeep.history.exchange.csv_writer import write_csv
from tablekeep.history.plays import PlayLine, own_game
from tablekeep.history.roster import is_placeholder
from tablekeep.history.store import Filter, History
from tablekeep.loading import load_game, open_match, open_match_file
from tablekeep.scorekeeper.files import open_sheet_file, write_sheet
from tablekeep.scorekeeper.results import play_id, play_of
from tests.history.sample_plays import play, seat

TESTS = Path(__file__).parents[1]
FIXTURES = TESTS / "fixtures/format-1"
LEDGER = TESTS / "games/terra_mystica/fixtures/two-players.txt"
SAVES = sorted([*FIXTURES.glob("*.tablekeep"), *FIXTURES.glob("*.sheet")])
TERRA = own_game("terra-mystica")


def opened(path):
    if path.suffix == ".sheet":
        return open_sheet_file(path)
    match = open_match_file(path).match
    match.seek(match.length)
    return match


def in_both(make):
    with speaking(ENGLISH):
        english = make()
    with speaking("de"):
        return english, make()


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_saves_plays_and_exports_are_the_same_to_the_byte(path):
    def stored():
        kept = opened(path)
        plays = [replace(play_of(kept, "save"), date=play(0).date, minutes=None)]
        text = write_sheet(kept) if path.suffix == ".sheet" else write_record(kept)
        return text, plays, write_csv(plays), write_bgstats(plays)

    english, german = in_both(stored)
    assert german == english


def test_a_ledger_is_read_and_written_alike():
    def rewritten():
        played = load_game(LEDGER)
        return played.game.formats[0].write(played)

    english, german = in_both(rewritten)
    assert german == english


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_the_history_shows_what_the_table_showed(path, german):
    kept = opened(path)
    rules, end = (kept.rules, kept.position) if path.suffix == ".sheet" else (kept.game, kept.state)
    stored = play_of(kept, "save")
    shown = wording.shown(stored)
    assert [line.label for line in shown.lines] == [each.label for each in rules.score_lines(end)]
    assert [each.role for each in shown.seats] == [
        rules.role(end, n) for n in range(len(kept.names))
    ]
    if path.suffix == ".sheet":
        assert shown.variant == rules.variant(end)
    assert wording.stored(shown, stored) == stored


def test_a_faction_is_one_faction_in_the_statistics_and_is_found_by_either_name(tablekeep_home):
    with History(tablekeep_home) as history:
        for code in (ENGLISH, "de"):
            use_language(code)
            history.record(play_of(opened(FIXTURES / "terra-mystica.tablekeep"), code))
        rows = {row.role: row.tally.plays for row in statistics.by_role(history)}
        assert rows == {"Riesen": 2, "Auren": 2, "Schwärmlinge": 2}
        found = [history.count(Filter(text=word)) for word in ("schwärm", "swarm", "hexen")]
        assert found == [2, 2, 0]
        use_language(ENGLISH)
        assert {row.role for row in statistics.by_role(history)} == {
            "Giants",
            "Auren",
            "Swarmlings",
        }


def test_a_bot_is_kept_by_its_level_in_english_and_shown_and_found_in_german(tmp_path, german):
    with History(tmp_path) as history:
        history.record(play_of(opened(FIXTURES / "clans.tablekeep"), "save"))
        (kept,) = history.plays()
        assert kept.seats[2].name == "Random bot"
        assert wording.shown(kept).seats[2].name == "Bot (Zufall)"
        assert [each.name for each in history.players() if each.bot] == ["Bot (Zufall)"]
        assert history.count(Filter(text="zufall")) == 1


def test_the_history_leaves_peoples_words_alone(german):
    lines = (PlayLine("Coins", (1,)), PlayLine("Witches", (2,)), PlayLine("{0} 3", (3,)))
    own = play(0, seat("Witches", role="Cults"), game=TERRA, lines=lines, variant="Map: Auction")
    assert wording.shown(own) == replace(own, variant="Spielplan: Auction")
    other = play(0, seat("Ann", role="Witches"), lines=(PlayLine("Cults", (1,)),))
    assert wording.shown(other) == other


def test_only_rows_that_the_plain_sheet_numbered_are_translated(german):
    lines = (PlayLine("Round 1", (1,)), PlayLine("Round 7", (2,)))
    imported = play(0, seat("Ann"), lines=lines)
    assert wording.shown(imported) == imported
    scored = replace(imported, id=play_id("a save"))
    assert [line.label for line in wording.shown(scored).lines] == ["Runde 1", "Round 7"]
    assert wording.stored(wording.shown(scored), scored) == scored


def test_a_faction_typed_in_german_is_stored_in_english_and_an_untouched_one_stays(german):
    before = play(0, seat("Ann", role="Hexen"), seat("Bo", role="Giants"), game=TERRA)
    edited = replace(before, seats=(seat("Ann", role="Hexen"), seat("Bo", role="Zwerge")))
    assert [each.role for each in wording.stored(edited, before).seats] == ["Hexen", "Dwarves"]


def test_a_seat_that_was_never_named_is_nobody_in_any_language():
    assert list(map(is_placeholder, ("Spieler 2", "Player 2", "Agent 2"))) == [True, True, False]


OWN = """
factions:
  - name: Water
    like: witches
    powers: [{power: action, action: {name: Bridge, cost: {workers: 1}, benefit: {bridges: 1}}}]
"""


def test_an_own_faction_keeps_its_names_but_not_those_that_it_borrows(german):
    game = find_game("terra-mystica").with_content(parse_yaml(OWN))
    match = Match.deal(game, [Seat("Fire"), Seat("Bo")], {"own-factions": True}, Random(1))
    match.play([next(move for move in game.moves(match.state) if move.faction == "water")])
    match = open_match(write_record(match)).match
    assert match.log(None)[-1].text == "Fire wählt die Water"
    assert (match.game.role(match.state, 0), _("Water")) == ("Water", "Wasser")
    faction = match.state.players[0].faction
    assert "„Bridge“" in descriptions.power(faction.powers[0])
    assert "„Hexenritt“" in descriptions.power(faction.stronghold.powers[0])


@pytest.mark.parametrize(
    ("game_id", "file", "key", "words"),
    [
        ("terra-mystica", "terra-mystica-map", "map", "47 Landfelder"),
        ("clans", "clans-board", "board", "20 Gebiete"),
        ("circadia", "circadia-deck", "deck", "Dein eigener Kartensatz"),
    ],
)
def test_own_content_is_described_in_the_language_of_the_moment(game_id, file, key, words):
    data = parse_yaml((FIXTURES / "content" / f"{file}.yaml").read_text("utf-8"))
    data.get("maps", [{}])[0].pop("about", None)
    game = find_game(game_id).with_content(data, "Ours")
    choice = next(option for option in game.options if option.key == key).choices[-1]
    use_language("de")
    assert words in choice.shown_help


def test_commands_speak_german_only_when_asked_and_never_in_json(monkeypatch, capsys, german):
    def output(*arguments):
        assert commands.run([str(each) for each in arguments], None) == 0
        return capsys.readouterr().out

    record = FIXTURES / "terra-mystica.tablekeep"
    assert "Giants" in output("replay", record)
    monkeypatch.setenv("TABLEKEEP_LANGUAGE", "de")
    assert "Riesen" in output("replay", record)
    simulate = ("simulate", "clans", "--seats", "random,random", "--games", 2)
    assert " Rot " in output(*simulate, "--games", 6)
    assert all(
        role.endswith(" clan") for role in json.loads(output(*simulate, "--json"))["factions"]
    )
