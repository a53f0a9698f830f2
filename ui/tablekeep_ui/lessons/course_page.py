"""A game's lessons: how far they have been taken, and the way into each."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QPushButton, QWidget

from tablekeep.core.i18n import _, ngettext, pgettext
from tablekeep.lessons.course import Course
from tablekeep.lessons.progress import Standing
from tablekeep.lessons.walk import Walk
from tablekeep_ui import theme
from tablekeep_ui.games import FACES, GameFace
from tablekeep_ui.kit.backdrop import Backdrop, draw_cover
from tablekeep_ui.kit.widgets import (
    LONGEST_NAME,
    STRETCH,
    button,
    centred,
    column,
    flow,
    frame,
    label,
    row,
    scrolling,
    title,
)
from tablekeep_ui.lessons.badges import Badge, Pips
from tablekeep_ui.lessons.recap import ticked


class CoursePage(QWidget):
    home_wanted = Signal()
    course_wanted = Signal(str)  # another game's id
    rules_wanted = Signal()
    game_wanted = Signal()
    lesson_wanted = Signal(str, bool)  # its id, and whether to resume it

    def __init__(self, course: Course, standings: Mapping[str, Standing], name: str) -> None:
        """`name` is offered for a coached game, which goes into the history."""
        super().__init__()
        self._course, self._standings = course, standings
        self._name = QLineEdit(name, maxLength=LONGEST_NAME, placeholderText=_("Your name"))
        self._name.setAccessibleName(_("Your name"))
        self._name.setFixedWidth(theme.grown(140))
        unfinished = [key for key in course.lessons if not standings[key].finished]
        self._due = next((key for key in unfinished if standings[key].step), None)
        self._due = self._due or next(iter(unfinished), None)

        home = button(_("Home"), self.home_wanted.emit, picture="previous")
        tabs = (self._tab(face) for face in FACES.values() if face.has_lessons)
        header = flow(home, title(_("Lessons"), 30), STRETCH, *tabs)
        rows = [self._row(number, key) for number, key in enumerate(course.lessons, 1)]
        listed = column(*rows, self._in_short() or STRETCH, gap=6)
        listed.setStretch(len(rows), 1)
        body = row(self._cover(), scrolling(listed), gap=16)
        body.setStretch(0, 2)
        body.setStretch(1, 5)
        page = frame("clear", column(header, body, gap=12))
        page.setMaximumHeight(theme.grown(680))
        self.setLayout(centred(page, theme.grown(1400), (36, 12)))

    @property
    def name(self) -> str:
        return " ".join(self._name.text().split())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.home_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _tab(self, face: GameFace) -> QPushButton:
        tab = button(face.title, partial(self.course_wanted.emit, face.id), "tab")
        tab.setCheckable(True)
        tab.setChecked(face.id == self._course.game_id)
        return tab

    def _cover(self) -> QWidget:
        face, lessons = FACES[self._course.game_id], self._course.lessons
        done = sum(standing.finished for standing in self._standings.values())
        count = ngettext(
            "{done} of {n} lesson finished", "{done} of {n} lessons finished", len(lessons)
        )
        if self._due is None:
            onward = button(_("Play {game}").format(game=face.title), self.game_wanted.emit)
        else:
            is_begun = done or self._standings[self._due].step
            words = _("Continue learning") if is_begun else _("Start learning")
            onward = button(words, partial(self.lesson_wanted.emit, self._due, True))
        onward.setProperty("kind", "primary")
        onward.setFont(theme.font(17, bold=True))
        onward.setStyleSheet(f"min-height: {theme.grown(28) + 16}px;")
        self.setFocusProxy(onward)
        words_on_it = column(
            STRETCH,
            title(face.title, 30),
            label(_(face.blurb), 14, wrap=True),
            6,
            label(count.format(done=done, n=len(lessons)), 13, "dim", wrap=True),
            Pips(done, len(lessons)),
            6,
            onward,
            button(_("Look up a rule"), self.rules_wanted.emit, picture="search"),
            gap=8,
            margins=(20, 18),
        )
        return _Cover(face.cover, words_on_it)

    def _row(self, number: int, lesson_id: str) -> QWidget:
        lesson, standing = self._course.lessons[lesson_id], self._standings[lesson_id]
        name = _(lesson.title)
        heading = f"{number}. {name}" if len(self._course.lessons) > 1 else name
        about = label(_(lesson.about), 13, "dim", wrap=True)
        words = column(STRETCH, label(heading, 16, bold=True, wrap=True), about, STRETCH, gap=0)
        state = label(self._state(lesson_id), 13, "accent" if standing.step else "dim")
        buttons = []
        if standing.step:
            again = _("Restart “{lesson}”").format(lesson=name)
            buttons.append(self._opener(_("Restart"), again, lesson_id, resumes=False))
            text, named = _("Resume"), _("Resume “{lesson}”")
        elif standing.finished:
            text, named = _("Repeat"), _("Repeat “{lesson}”")
        else:
            text, named = pgettext("lesson", "Start"), _("Start “{lesson}”")
        buttons.append(self._opener(text, named.format(lesson=name), lesson_id, resumes=True))
        field = [self._name] if lesson.tips and not standing.step else []
        if field:
            self._name.returnPressed.connect(buttons[-1].click)
        badge = Badge(lesson.picture, 50, ticked=standing.finished)
        line = row(badge, 4, words, state, 4, *field, *buttons, gap=8, margins=(14, 9))
        line.setStretchFactor(words, 1)
        return frame("lit" if lesson_id == self._due else "panel", line)

    def _state(self, lesson_id: str) -> str:
        lesson, standing = self._course.lessons[lesson_id], self._standings[lesson_id]
        if standing.step and lesson.tips:
            return _("Under way")
        if standing.step:
            count = _("Step {number} of {steps}")
            return count.format(number=standing.step + 1, steps=len(lesson.steps))
        if standing.finished:
            return _("Lesson finished")
        return ngettext("{n} minute", "{n} minutes", lesson.minutes).format(n=lesson.minutes)

    def _opener(self, text: str, name: str, lesson_id: str, resumes: bool) -> QPushButton:
        made = button(text, partial(self.lesson_wanted.emit, lesson_id, resumes))
        made.setAccessibleName(name)
        made.setMinimumWidth(theme.grown(96))
        return made

    def _in_short(self) -> QWidget | None:
        """A lone lesson leaves room for its recap, which is the whole game in a few lines."""
        lessons = self._course.lessons
        first = next(iter(lessons), "")
        if len(lessons) != 1 or not lessons[first].recap:
            return None
        recap = Walk(self._course, first).recap()
        lines = column(*(frame("well", ticked(line, 17, (16, 10))) for line in recap), gap=8)
        panel = column(title(_("The game in short"), 26), lines, gap=12, margins=(22, 20))
        panel.setStretch(1, 1)
        return frame("panel", panel)


class _Cover(QWidget):
    def __init__(self, picture: str, words: QLayout) -> None:
        super().__init__()
        self._picture = picture
        self._backdrop = Backdrop(theme.PANEL, corner_radius=16)
        self.setLayout(words)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw)

    def _draw(self, painter: QPainter, card: QRectF) -> None:
        layout = self.layout()
        words = layout.totalHeightForWidth(self.width()) if layout else 0
        height = max(card.height() - words + 24, 1)
        draw_cover(painter, self._picture, QRectF(0, 0, card.width(), height))
        fade, clear = QLinearGradient(0, height - 80, 0, height), theme.colour(theme.PANEL)
        fade.setColorAt(1, clear)
        clear.setAlpha(0)
        fade.setColorAt(0, clear)
        painter.fillRect(card, fade)
