import pytest

from tablekeep.core.errors import InputError
from tablekeep.history.exchange import is_play_log, values
from tablekeep.history.exchange.exporting import FORMATS, export_text
from tablekeep.history.exchange.importing import import_file, read_plays
from tablekeep.history.store import Filter, History
from tests.history.exchange.samples import PLAYS, bgg, bgstats

FROM_APP = bgstats({"score": "50"}, {"score": "55", "winner": True}, bggId=555)
FROM_SITE = bgg('name="Ann" score="50"', 'name="Robert" score="55" win="1"')
TYPED = "date,game,player\n2024-03-05,Azul,Ann\n"


@pytest.fixture
def history(tablekeep_home):
    with History(tablekeep_home) as history:
        yield history


@pytest.fixture
def take(history, tmp_path):
    def take(text, *progress):
        path = tmp_path / "plays.txt"
        path.write_text(text, "utf-8")
        return import_file(history, path, *progress)

    return take


@pytest.mark.parametrize("text", [FROM_APP, FROM_SITE, TYPED], ids=["app", "site", "typed"])
def test_importing_twice_adds_nothing(take, text):
    assert [take(text), take(text)] == [(1, 0), (0, 1)]


def test_ids_never_change_since_histories_hold_them():
    assert [read_plays(text)[0].id for text in (FROM_SITE, TYPED)] == [
        "b66b66b6-e968-8f59-aad0-0b51d36c6617",
        "52a7f9c5-3db3-8c68-a91d-55d444d9b0ee",
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_an_export_fills_an_empty_history_and_adds_nothing_to_its_own(take, history, name):
    assert take(FORMATS[name].write(PLAYS)) == (4, 0)
    assert list(history.plays()) == PLAYS
    assert take(export_text(history, Filter(), FORMATS[name])) == (0, 4)


@pytest.mark.parametrize("order", [1, -1])
def test_a_play_that_bg_stats_posted_to_the_site_comes_in_once(take, order):
    assert [take(text) for text in [FROM_APP, FROM_SITE][::order] * 2] == [(1, 0), *[(0, 1)] * 3]


def test_a_play_is_the_same_after_bg_stats_has_posted_it(take):
    assert [take(bgstats(bggId=0)), take(bgstats(bggId=555))] == [(1, 0), (0, 1)]


def test_a_second_play_with_the_same_result_is_not_lost(take):
    take(FROM_APP)
    twice = FROM_SITE.replace("<play ", '<play quantity="2" ')
    assert [take(twice), take(twice)] == [(1, 1), (0, 2)]


def test_a_failed_import_changes_nothing_and_names_the_file(take, history):
    with pytest.raises(InputError, match=r"plays.txt: line 3, column “date”"):
        take(TYPED + "soon,Azul,Bob\n")
    assert history.count() == 0


def test_cancelling_at_the_last_moment_changes_nothing(take, history):
    def cancel(done, total):
        if done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        take(TYPED, cancel)
    assert history.count() == 0


def test_a_log_may_be_larger_than_a_game_but_has_a_limit(take, monkeypatch):
    assert take(FROM_APP + " " * 6_000_000) == (1, 0)
    monkeypatch.setattr(values, "MOST_BYTES", 1_000_000)
    with pytest.raises(InputError, match="larger than 1 MB"):
        take(FROM_APP + " " * 1_000_000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_play_log_is_told_from_a_game_by_its_content(tmp_path, encoding):
    def judge(text):
        (tmp_path / "file").write_text(text, encoding)
        return is_play_log(tmp_path / "file")

    assert all(map(judge, [FROM_APP, FROM_SITE, TYPED, "sep=;\n" + TYPED.replace(",", ";")]))
    assert not any(map(judge, ["format: 1\ngame: clans", '{"game": "clans"}', "<svg/>", ""]))
    assert not is_play_log(tmp_path)
    assert not is_play_log(tmp_path / "missing")
