"""Where the coach quotes an offer or a button, the table has one of that name."""

import pytest

from tablekeep.core.i18n import _, use_language
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.choices import Choices
from tablekeep.lessons.course import course_of
from tablekeep.lessons.walk import Walk
from tablekeep_ui.games.terra_mystica.hinted import targets_of


@pytest.mark.parametrize("language", ["en", "de"])
def test_terra_mysticas_lessons_quote_the_tables_own_words(language, request):
    use_language(language)
    request.addfinalizer(lambda: use_language("en"))
    course, count = course_of("terra-mystica"), 0
    for walk in (Walk(course, key) for key, lesson in course.lessons.items() if lesson.steps):
        while not walk.is_finished:
            if quoted := walk.quoted():
                state = walk.stage.start.state
                picked = targets_of(state, walk.left)[-1:]
                labels = {plan.idea.label for at in picked for plan in Choices(state).plans(at)}
                labels |= {reply.label for reply in prompts.replies(state)}
                assert set(quoted) <= labels | {_("Convert…"), _("Pass…")}
                count += 1
            walk.go_on()
    assert count > 20
