"""The value network, its file, and the way that it learns."""

import io

import numpy as np
import pytest

from tablekeep.core.yaml_files import read_resource
from tablekeep.games.terra_mystica.bot import network
from tablekeep.games.terra_mystica.bot.foresight import Foresight
from tablekeep.games.terra_mystica.bot.survey.awards import expected_award
from tablekeep.games.terra_mystica.bot.survey.surveyor import COLUMNS
from tests.games.terra_mystica.positions import Table
from training.terra_mystica.learner import Learner, untrained
from training.terra_mystica.lessons import Lesson
from training.terra_mystica.self_play import play


def survey(table, seat=0):
    judge = Foresight(network.trained_network(), table.state).judge(table.state, seat)
    measures = network.measures_of(judge.weigh([table.state])[0])[0]
    return {name: measures[column] for name, column in COLUMNS.items()}


def test_the_shipped_weights_are_plain_arrays_for_todays_inputs():
    with np.load(io.BytesIO(read_resource(network.WEIGHTS_FILE)), allow_pickle=False) as arrays:
        assert tuple(arrays["inputs"]) == network.INPUTS


def test_a_survey_sees_how_near_a_town_is():
    seen = survey(Table(witches="E9:TP D7:TP E10", nomads="E11"))
    assert (seen["group 0: structures short"], seen["group 0: power short"]) == (1, 2)
    assert (seen["dwellings"], seen["dwellings beside rivals"]) == (1, 1)


def test_a_seat_that_has_passed_is_surveyed_with_its_next_income():
    table = Table(tile="SCORE4", witches="E9 F4", nomads="F3")
    table.give("witches", workers=0, coins=0, cults=(4, 0, 0, 0)).play("pass BON3")
    seen = survey(table)
    assert (seen["stage"], seen["coins"], seen["workers"]) == (2, 6, 3 + 2)


def test_a_lead_counts_for_more_as_the_game_ends():
    rivals = ((4, True), (0, True))
    early, late = (expected_award(6, rivals, (8, 4, 2), left) for left in (6, 1))
    assert 40 < early < late < 80
    assert expected_award(6, ((6, False), (0, False)), (8, 4, 2), 0) == 60


@pytest.fixture(scope="module")
def lesson():
    games = [play(network.trained_network(), 0.5, f"test {number}") for number in range(2)]
    return Lesson.of([career for game in games for career in game])


def test_the_last_turns_target_is_what_final_scoring_gave(lesson):
    measures, targets = lesson.targets(network.trained_network(), trace=0.5)
    totals = targets + network.standings_of(measures) + lesson.scored
    assert totals[lesson.turns_left == 0] == pytest.approx(lesson.finals, abs=1e-3)


def test_a_new_network_learns_a_lesson(lesson):
    rng = np.random.default_rng(0)
    measures, targets = lesson.targets(network.trained_network(), trace=0.5)
    measures, targets = np.tile(measures, (60, 1)), np.tile(targets, (60, 1))
    learner = Learner(untrained(rng), measures, decay=0)
    errors = [learner.fit(measures, targets, 2e-3, rng) for _pass in range(4)]
    assert errors[-1] < errors[0] / 4
