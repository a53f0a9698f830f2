"""Large text and reduced motion at the tables."""

from random import Random

import pytest

from tablekeep_ui.kit.settings import APP, Settings
from tablekeep_ui.table.sprites import Sprite
from tests.ui.hand_worker import HandWorker
from tests.ui.looks import positions, tour
from tests.ui.looks.reading import read
from tests.ui.looks.wearing import wearing

GAMES = ("terra-mystica", "clans", "circadia")

pytestmark = pytest.mark.usefixtures("dressed")


def sprites(scene):
    return [item for item in scene.items() if isinstance(item, Sprite)]


def sizes(table_for, name):
    """Of the largest type in each thing that is read as text."""
    worker = HandWorker()
    view = table_for(positions.at(name, 0.8), worker=worker)
    scene, found = view.table, {}
    scene.session.take_screen()

    def measure(**keys):
        runs = read(view)
        for what, key in keys.items():
            box = next(each for each in sprites(scene) if each.key == key).sceneBoundingRect()
            found[what] = max(run.size for run in runs if box.contains(run.box.center()))

    measure(prompt="sentence", log=str(len(scene.log.entries) - 1))
    scene.pick(tour.subjects(scene)[-1])
    measure(card="card")
    tour.advise(view, worker)
    measure(hint=("advice", 0))
    scene.open_key()
    measure(key=("section", 0))
    scene.open_scores()
    measure(scores=("line", 0))
    return found


@pytest.mark.parametrize("name", GAMES)
def test_all_that_is_read_grows_by_the_full_factor(table_for, name):
    usual = sizes(table_for, name)
    with wearing(text_size=150):
        large = sizes(table_for, name)
    # A prompt is a point smaller when it takes two lines.
    assert large.pop("prompt") >= min(14, usual.pop("prompt")) * 1.5
    assert large == pytest.approx({what: size * 1.5 for what, size in usual.items()})


@pytest.mark.parametrize("name", GAMES)
def test_with_reduced_motion_nothing_moves_and_what_changed_is_marked(table_for, name):
    with wearing(reduced_motion=True):
        view = table_for(positions.at(name, 0.5))
        scene, session, rng, marked = view.table, view.table.session, Random(3), 0
        session.still_ms = 350
        for _move in range(12):
            session.take_screen()
            session.play([rng.choice(positions.busy_moves(session.match))])
            marked += scene.motion.is_running
            clock, pictures = scene.motion.clock, []
            for share in (0, 0.1, 0.5, 0.9):
                clock.setCurrentTime(round(clock.duration() * share))
                pictures.append(
                    [
                        (s.sceneBoundingRect(), s.opacity(), s.isVisible(), s.look)
                        for s in sprites(scene)
                    ]
                )
            assert all(picture == pictures[0] for picture in pictures)
            assert all(
                opacity == 1 and is_visible for _box, opacity, is_visible, _look in pictures[0]
            )
    assert marked >= 4


@pytest.mark.parametrize("chosen", [{"reduced_motion": True}, {"animation_ms": 0}])
def test_a_secret_still_waits_when_nothing_moves(open_window, chosen, tablekeep_home):
    Settings(tablekeep_home / "settings.ini").put(APP, **chosen)
    window = open_window().window
    window.play(positions.dealt("circadia"))
    session = window.table.session
    assert session.animation_ms == 0 and session.guard_ms >= 500
