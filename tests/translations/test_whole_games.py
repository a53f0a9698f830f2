"""All that the rules say in whole games is German, though the games were played in English."""

from pathlib import Path
from random import Random

import pytest

from tablekeep.core.i18n import use_language
from tablekeep.games import find_game
from tablekeep.games.terra_mystica.guide import descriptions, prompts
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.files import open_sheet_file
from tests.translations.reading import foreign_words

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"
GAMES = ("terra-mystica", "fire-and-ice-fjords", "fire-and-ice-loon-lakes", "clans", "circadia")
SHEETS = ("terra-mystica", "terra-mystica-fire-and-ice", "clans", "circadia")


def english_in(texts, names=()):
    return {text: words for text in set(texts) if (words := foreign_words(text, names))}


def finished(name):
    match = open_match_file(FIXTURES / f"{name}.tablekeep").match
    match.seek(match.length)
    return match


def test_english_is_noticed():
    assert foreign_words("Ann baut a dwelling and 2 Brück…", ["Ann"]) == ["dwelling", "and"]


@pytest.mark.parametrize("name", GAMES)
def test_logs_scores_and_refusals(name):
    match = finished(name)
    game, moves = match.game, match.playthrough().moves
    match.log(None)
    use_language("de")
    match.forget_words()
    texts = [text for entry in match.log(None) for text in (entry.text, entry.detail)]
    texts += [text for line in game.score_lines(match.state) for text in (line.label, *line.notes)]
    refusals, rng = set(), Random(1)
    for state in map(match.state_at, range(0, match.length, 3)):
        texts += [game.progress(state), game.role(state, 0)]
        refusals |= {game.refusal(state, move) for move in rng.sample(moves, 20)} - {None}
        if game.id == "terra-mystica":
            texts += [prompts.sentence(state, game.decider(state))]
            texts += [reply.label for reply in prompts.replies(state)]
    assert len(refusals) > 10
    assert english_in([*texts, *refusals], [*match.names, "name"]) == {}


@pytest.mark.parametrize("name", ["terra-mystica", "clans", "circadia"])
def test_hints(name, german):
    match = finished(name)
    match.seek(match.turn_starts()[12])
    advice = match.game.mind().advise(match.sight(), Random(1), lambda: True)
    assert advice
    assert english_in(text for each in advice for text in (each.summary, each.reason)) == {}


@pytest.mark.parametrize("name", SHEETS)
def test_score_sheets(name):
    sheet = open_sheet_file(FIXTURES / f"{name}.sheet")
    use_language("de")
    texts = []
    for row in sheet.rows:
        texts += [row.told.text, row.told.detail, sheet.rules.notice(row.position)]
        texts += [text for track in row.tracks for text in (track.name, track.note)]
    assert english_in(texts, sheet.names) == {}


def test_every_power_in_the_box(german):
    box = find_game("terra-mystica").box
    strongholds = [faction.stronghold for faction in box.factions.values()]
    holders = (*box.factions.values(), *strongholds, *box.cards.values(), *box.favors.values())
    texts = [descriptions.power(power) for holder in holders for power in holder.powers]
    assert english_in(texts + [descriptions.benefit(each.once) for each in strongholds]) == {}
