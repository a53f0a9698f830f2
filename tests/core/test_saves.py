import errno
import os

import pytest

from tablekeep.core.errors import InputError, StorageError
from tablekeep.core.record import read_record
from tablekeep.core.saves import SaveFolder
from tablekeep.core.user_data import data_folder
from tests.processes import run_python, running_python
from tests.toy_game import find_toy, toy_match


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path / "saves")


def saved(folder, match, at=None):
    slot = folder.create(match)
    slot.close()
    if at is not None:
        os.utime(slot.path, (at, at))
    return slot.path


def moves_in(path):
    return len(read_record(path.read_text("utf-8"), find_toy).played.moves)


def test_the_data_folder_is_tablekeep_home_or_the_platforms(tablekeep_home, monkeypatch):
    assert data_folder() == tablekeep_home
    monkeypatch.setenv("TABLEKEEP_HOME", "")
    assert data_folder().name == "Tablekeep"


def test_a_folder_that_does_not_exist_has_no_games(folder):
    assert folder.games() == []


def test_games_are_listed_newest_first(folder):
    over = saved(folder, toy_match("take 1", pile=1), at=2_000_000)
    going = saved(folder, toy_match(seats=["../x", "no"]), at=1_000_000)
    listed = [(g.path, g.game_id, g.names, g.finished, g.problem) for g in folder.games()]
    assert listed == [
        (over, "toy", ("Ann", "Bob"), True, None),
        (going, "toy", ("../x", "no"), False, None),
    ]
    assert folder.games()[0].modified.timestamp() == 2_000_000
    assert going.parent == folder.root


def test_the_list_follows_each_save(folder):
    slot = folder.create(toy_match(pile=1))
    assert not folder.games()[0].finished
    slot.save(toy_match("take 1", pile=1))
    slot.close()
    assert folder.games()[0].finished


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: bytes(len(data)),
        lambda data: data[: data.index(b"moves:")],
        lambda data: data.replace(b"format: 1", b"format: 9"),
        lambda data: data.replace(b"seats:", b"seats: ["),
    ],
    ids=["empty", "zeros", "cut short", "newer", "not YAML"],
)
def test_a_damaged_save_is_listed_with_its_problem_and_harms_no_other(folder, damage):
    good, bad = saved(folder, toy_match()), saved(folder, toy_match("take 1"))
    bad.write_bytes(damage(bad.read_bytes()))
    problems = {game.path: game.problem for game in folder.games()}
    assert problems[bad]
    assert problems[good] is None


def test_listing_imports_no_rules(folder):
    saved(folder, toy_match())
    code = """
        import pathlib, sys
        from tablekeep.core.saves import SaveFolder
        print(len(SaveFolder(pathlib.Path(sys.argv[1])).games()), "tablekeep.games" in sys.modules)
    """
    assert run_python(code, folder.root).stdout.split() == [b"1", b"False"]


def test_an_open_game_can_be_neither_claimed_nor_deleted(folder):
    slot = folder.create(toy_match())
    for attempt in (folder.claim, folder.delete):
        with pytest.raises(StorageError, match="open in another Tablekeep window"):
            attempt(slot.path)
    slot.close()
    again = folder.claim(slot.path)
    again.save(toy_match("take 1"))
    again.close()
    assert moves_in(slot.path) == 1


def test_a_closed_slot_cannot_save(folder):
    slot = folder.create(toy_match())
    slot.close()
    with pytest.raises(ValueError, match="closed"):
        slot.save(toy_match("take 1"))


def test_deleting_leaves_nothing(folder):
    path = saved(folder, toy_match())
    folder.games()[0].picture_path.write_bytes(b"picture")
    folder.delete(path)
    assert list(folder.root.iterdir()) == []
    with pytest.raises(InputError, match="no such file"):
        folder.claim(path)


def test_a_full_disk_loses_nothing_and_saving_can_be_tried_again(folder, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    slot = folder.create(toy_match("take 1"))
    before = set(folder.root.iterdir())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for attempt in (slot.save, folder.create):
            with pytest.raises(StorageError, match="disk is full"):
                attempt(toy_match("take 1", "take 1"))
    assert (set(folder.root.iterdir()), moves_in(slot.path)) == (before, 1)
    slot.save(toy_match("take 1", "take 1"))
    slot.close()
    assert moves_in(slot.path) == 2


def test_a_file_in_place_of_the_folder_is_explained(folder):
    folder.root.write_text("")
    assert folder.games() == []
    with pytest.raises(StorageError, match="in the way"):
        folder.create(toy_match())


# Plays and saves for ever, and prints the number of each move once it is safe.
PLAYER = """
    import os, pathlib, sys
    from tablekeep.core.saves import SaveFolder
    from tests.toy_game import toy_match

    match = toy_match(pile=10**9)
    slot = SaveFolder(pathlib.Path(sys.argv[1])).create(match)
    while True:
        match.play(["take 1"])
        if sys.argv[2:] and match.position == 3:
            setattr(os, sys.argv[2], lambda *arguments: os._exit(1))
        slot.save(match)
        print(match.position, flush=True)
"""


def assert_resumable(folder, last_saved):
    (game,) = folder.games()
    folder.claim(game.path).close()
    assert moves_in(game.path) in (last_saved, last_saved + 1)
    assert not list(folder.root.glob(".*.tmp"))


@pytest.mark.parametrize("moves", [1, 7, 40])
def test_a_killed_process_loses_at_most_the_move_in_hand_and_leaves_no_lock(folder, moves):
    with running_python(PLAYER, folder.root) as player:
        reported = [player.stdout.readline() for _ in range(moves)]
        with pytest.raises(StorageError, match="another Tablekeep window"):
            folder.claim(folder.games()[0].path)
        player.kill()
        player.wait()
        reported += player.stdout.readlines()
    assert_resumable(folder, int(reported[-1]))


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_death_in_the_middle_of_a_save_keeps_the_one_before(folder, step):
    assert run_python(PLAYER, folder.root, step).stdout.split() == [b"1", b"2"]
    assert_resumable(folder, 2)
