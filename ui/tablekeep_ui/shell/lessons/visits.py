"""The ways into the lessons, and from one of their pages to the next."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.match import Match
from tablekeep.lessons.course import Course, course_of
from tablekeep.lessons.progress import Progress, Standing
from tablekeep_ui.games import FACES
from tablekeep_ui.kit import dialogs

if TYPE_CHECKING:
    from tablekeep_ui.shell.table_page import TablePage
    from tablekeep_ui.shell.window import MainWindow


def show_course(window: MainWindow, game_id: str = "") -> None:
    """Of the game that is named, or else is on the screen, or else of the first."""
    from tablekeep_ui.lessons.course_page import CoursePage

    game_id = game_id or window.game_on_screen()
    taught = [face.id for face in FACES.values() if face.has_lessons]
    game_id = game_id if game_id in taught else taught[0]
    try:
        course = course_of(game_id)
        standings = {key: _standing(window, course, key) for key in course.lessons}
        page = CoursePage(course, standings, _usual_name(window))
    except TablekeepError as error:
        dialogs.tell_error(window, _("The lessons cannot be opened"), error)
        return
    page.home_wanted.connect(window.show_home)
    page.course_wanted.connect(partial(show_course, window))
    page.rules_wanted.connect(partial(window.help.show_rules, game_id))
    page.game_wanted.connect(partial(window.show_new_game, game_id))
    page.lesson_wanted.connect(
        lambda lesson_id, resumes: show_lesson(window, game_id, lesson_id, resumes, page.name)
    )
    window.show_page(page, _("Lessons"), partial(show_course, window, game_id))


def show_lesson(
    window: MainWindow, game_id: str, lesson_id: str, resumes: bool = True, name: str = ""
) -> None:
    try:
        course = course_of(game_id)
        standing = _standing(window, course, lesson_id) if resumes else Standing()
        if course.lessons[lesson_id].steps:
            _show_steps(window, course, lesson_id, standing.step)
        elif standing.step:
            window.opener.resume(_save_of(window, standing))
        else:
            _begin_game(window, course, lesson_id, name or _usual_name(window))
    except TablekeepError as error:
        dialogs.tell_error(window, _("The lessons cannot be opened"), error)


def accompany(window: MainWindow, table: TablePage) -> None:
    """Bring the coach back to a coached game, however it was opened."""
    game_id, progress = table.match.game.id, Progress(window.settings)
    lesson_id = progress.coached_in(game_id, table.save_path.name) if table.save_path else None
    if lesson_id is not None and lesson_id in course_of(game_id).lessons:
        _coach(window, table, course_of(game_id), lesson_id)


def _show_steps(window: MainWindow, course: Course, lesson_id: str, step: int) -> None:
    from tablekeep_ui.lessons.page import LessonPage

    page, game_id = LessonPage(course, lesson_id, step, window.settings), course.game_id

    def go_on(following: str) -> None:
        if course.lessons[following].steps:
            show_lesson(window, game_id, following)
        else:  # a coached game asks for a name first
            show_course(window, game_id)

    def review() -> None:
        window.show_table(Match.of(page.match.playthrough()), review_only=True)

    page.home_wanted.connect(window.show_home)
    page.course_wanted.connect(partial(show_course, window, game_id))
    page.lesson_wanted.connect(go_on)
    page.game_wanted.connect(partial(window.show_new_game, game_id))
    page.review_wanted.connect(review)
    window.show_page(
        page,
        _(course.lessons[lesson_id].title),
        lambda: _show_steps(window, course, lesson_id, page.walk.number),
        lesson=page,
    )


def _begin_game(window: MainWindow, course: Course, lesson_id: str, name: str) -> None:
    from tablekeep.lessons.tips import deal

    match, progress = deal(course, lesson_id, name), Progress(window.settings)
    finished = progress.of(course.game_id, lesson_id).finished
    progress.note(course.game_id, lesson_id, Standing(finished=finished))
    table = window.show_table(match)
    table.save()
    _coach(window, table, course, lesson_id)


def _coach(window: MainWindow, table: TablePage, course: Course, lesson_id: str) -> None:
    from tablekeep_ui.shell.lessons.companion import Companion

    companion = Companion(table, course, lesson_id, Progress(window.settings))
    window.settings_followed.connect(companion.follow_settings)


def _standing(window: MainWindow, course: Course, lesson_id: str) -> Standing:
    """A lesson may have become shorter since, and a coached game may have been deleted."""
    lesson = course.lessons[lesson_id]
    standing = Progress(window.settings).of(course.game_id, lesson_id)
    if lesson.steps:
        return standing._replace(step=min(standing.step, len(lesson.steps) - 1))
    is_kept = bool(standing.save) and _save_of(window, standing).is_file()
    return standing if is_kept else standing._replace(step=0)


def _save_of(window: MainWindow, standing: Standing) -> Path:
    return window.shelves.matches.root / Path(standing.save).name


def _usual_name(window: MainWindow) -> str:
    """That of the first person at the last table, if there has been one."""
    for game_id in FACES:
        seats: list[object] = window.settings.get(game_id, "seats", [])
        for seat in seats:
            match seat:
                case {"name": str(name), "bot": None} if name.isprintable():
                    return name
    return ""
