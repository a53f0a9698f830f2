"""What goes into the history comes back, and players and games are told apart rightly."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tablekeep.core.errors import InputError
from tablekeep.history.plays import Play, PlayedGame, PlayLine, PlaySeat, own_game
from tablekeep.history.store import Filter, History
from tests.history.sample_plays import AZUL, EVERY_FIELD, GOLF, key_of, play, seat

_points = st.none() | st.floats(allow_nan=False, allow_infinity=False)
_text, _flag = st.text(max_size=4), st.booleans()
_numbers = st.none() | st.integers(0, 10**6)
_seats = st.builds(PlaySeat, _text, _points, _flag, _numbers, _text, _text, _flag, _flag, _flag)
_plays = st.builds(
    Play,
    st.uuids().map(str),
    st.builds(PlayedGame, _text, _numbers, _flag),
    st.datetimes().map(lambda date: date.replace(microsecond=0, fold=0)),
    st.lists(_seats, max_size=4).map(tuple),
    st.lists(st.builds(PlayLine, _text, st.tuples(_points, _points)), max_size=2).map(tuple),
    *(_numbers, _text, _text, _text, _flag, _flag),
)


def names(history):
    return [(entry.name, entry.plays) for entry in history.players()]


def games(history):
    return [(entry.game, entry.plays) for entry in history.games()]


def test_every_field_comes_back_after_closing(history):
    history.add_all([EVERY_FIELD])
    with History(history.folder) as again:
        assert again.get(EVERY_FIELD.id) == EVERY_FIELD


def test_any_play_comes_back_exactly(history):
    @given(_plays)
    def check(any_play):
        if history.add_all([any_play]).known:
            history.update(any_play)
        assert history.get(any_play.id) == any_play

    check()


@pytest.mark.parametrize(
    "change",
    [
        {"seats": (seat("Ann", float("nan")),)},
        {"lines": (PlayLine("Cults", (float("inf"),)),)},
        {"note": "half an emoji \ud83c"},
        {"minutes": 10**30},
        {"date": datetime(2024, 1, 1, tzinfo=UTC)},
    ],
)
def test_a_play_that_could_not_come_back_is_refused_with_its_whole_import(history, change):
    with pytest.raises(InputError, match="cannot be kept"):
        history.add_all([play(1, "Ben"), replace(play(2, "Ann"), **change)])
    assert (history.count(), history.players()) == (0, [])


def test_importing_twice_adds_nothing_and_a_deleted_play_stays_deleted(history):
    plays = [play(1, "Ann"), play(2, "Ann"), play(2, "Ann")]
    assert history.add_all(plays) == (2, 1)
    history.delete(plays[0].id)
    history.record(plays[0])
    assert history.add_all(plays) == (0, 3)
    assert history.get(plays[0].id) is None and history.knows(plays[0].id)
    with pytest.raises(InputError, match="no longer"):
        history.update(plays[0])
    history.restore(plays[0].id)
    assert list(history.plays()) == plays[:2]


def test_a_cancelled_import_changes_nothing(history):
    def cancel(done, total):
        if done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        history.add_all([play(day, "Ann") for day in range(700)], cancel)
    assert (history.count(), history.players(), history.games()) == (0, [], [])


def test_a_game_that_ends_again_renews_its_result_and_keeps_the_edits(history):
    first = play(1, seat("Player 1*", 50), seat("Ben", 40), minutes=30)
    history.record(first)
    history.rename_player(key_of(history, "Player 1"), "Ann")
    history.update(replace(history.get(first.id), place="Home", date=datetime(2020, 5, 5)))
    history.withdraw(first.id)
    assert (history.count(), history.players()) == (0, [])
    history.record(play(1, seat("Player 1", 50), seat("Ben*", 60), minutes=35))
    expected = play(1, seat("Ann", 50), seat("Ben*", 60), minutes=35, place="Home")
    assert history.get(first.id) == replace(expected, date=datetime(2020, 5, 5))


def test_reopening_a_finished_game_keeps_a_corrected_score(history):
    reported, corrected = play(1, seat("Ann*", 50)), play(1, seat("Ann*", 55))
    history.record(reported)
    history.update(corrected)
    history.record(reported)
    assert list(history.plays()) == [corrected]


def test_lists_are_filtered_and_searched(history):
    plays = [
        play(1, "Ann", seat("ÖMER", role="Witches"), place="Club", note="100% luck"),
        play(2, "Ann", seat("Bot", bot=True), game=GOLF, variant="Nine holes", place="Home"),
        play(3, "Ben", seat("A visitor", anonymous=True)),
    ]
    history.add_all(plays[::-1])

    def found(**only):
        page = history.page(Filter(**only), 0, 10)
        assert history.count(Filter(**only)) == len(page)
        return [plays.index(each) + 1 for each in page]

    assert found() == [3, 2, 1]
    assert history.page(Filter(), 1, 1) == [plays[1]]
    assert found(player=key_of(history, "Ann")) == [2, 1]
    assert found(game=key_of(history, "Azul")) == found(bots=False) == [3, 1]
    for text in ("ömer", "witch", "club", "%", "azul ann"):
        assert found(text=text) == [1]
    assert (found(text="NINE"), found(text="visitor"), found(text="_'")) == ([2], [3], [])
    assert history.places() == ["Home", "Club"]
    assert history.recent_names(2) == ["Ben", "Ann"]


def test_a_name_is_one_player_however_it_is_written(history):
    history.add_all([play(1, "Zoë"), play(2, "ZOE\u0308 ", seat("Zoë", anonymous=True))])
    assert names(history) == [("Zoë", 2)]
    history.rename_player(key_of(history, "Zoë"), "zoë")
    assert [each.seats[0].name for each in history.plays()] == ["zoë", "zoë"]


def test_a_former_name_leads_to_its_player_but_a_placeholder_does_not(history):
    history.add_all([play(1, "Bob", "Player 2"), play(2, "Bobby")])
    history.rename_player(key_of(history, "Bob"), "Robert")
    history.rename_player(key_of(history, "Player 2"), "Ann")
    history.merge_players(key_of(history, "Bobby"), key_of(history, "Robert"))
    history.add_all([play(3, "bob", "Player 2"), play(4, "Bobby")])
    assert names(history) == [("Ann", 1), ("Player 2", 1), ("Robert", 4)]
    assert history.recent_names(5) == ["Robert", "Ann"]


def test_a_former_name_at_the_same_table_is_somebody_else(history):
    history.add_all([play(1, "Bob")])
    history.rename_player(key_of(history, "Bob"), "Robert")
    history.add_all([play(2, "Bob", "Robert")])
    assert names(history) == [("Bob", 1), ("Robert", 2)]


def test_players_who_met_are_not_merged_nor_renamed_to_each_other(history):
    history.add_all([play(1, "Ann", "Ben")])
    ann, ben = key_of(history, "Ann"), key_of(history, "Ben")
    with pytest.raises(InputError, match="Ann and Ben both played in Azul on 2024-01-02"):
        history.merge_players(ann, ben)
    with pytest.raises(InputError, match=r"already a player called “Ben”.*merge"):
        history.rename_player(ann, " ben")
    with pytest.raises(InputError, match="needs a name"):
        history.rename_player(ann, " ")
    assert names(history) == [("Ann", 1), ("Ben", 1)]


def test_the_name_of_somebody_whose_plays_are_all_deleted_is_free(history):
    history.add_all([play(1, "Ann"), play(2, "Anne")])
    history.delete(play(1).id)
    history.rename_player(key_of(history, "Anne"), "Ann")
    history.restore(play(1).id)
    assert names(history) == [("Ann", 2)]


def test_other_editions_count_as_our_game_and_a_namesake_does_not(history):
    namesake = PlayedGame("Clans", 999)
    editions = [namesake, PlayedGame("Fae", 249670), PlayedGame("clans"), own_game("clans")]
    history.add_all([play(day, game=game) for day, game in enumerate(editions)])
    assert set(games(history)) == {(own_game("clans"), 3), (namesake, 1)}
    assert [each.game for each in history.plays()] == editions


@pytest.mark.parametrize(
    "editions",
    [
        [PlayedGame("Azul"), AZUL, PlayedGame("AZUL")],
        [AZUL, PlayedGame("Azul"), PlayedGame("Azul (German)", AZUL.bgg_id)],
        [PlayedGame("Azulejo"), AZUL, PlayedGame("Azulejo", AZUL.bgg_id), PlayedGame("azulejo")],
    ],
)
@pytest.mark.parametrize("at_once", [True, False])
def test_a_game_with_and_without_its_id_is_one_game(history, editions, at_once):
    plays = [play(day, "Ann", game=game) for day, game in enumerate(editions)]
    for batch in [plays] if at_once else [[each] for each in plays]:
        history.add_all(batch)
    assert games(history) == [(AZUL, len(plays))]
