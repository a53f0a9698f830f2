"""A lesson in the window: the coach, the real table under it, and the recap at the end."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep.core.i18n import _
from tablekeep.lessons.course import Course
from tablekeep.lessons.progress import Progress, Standing
from tablekeep.lessons.walk import Walk
from tablekeep_ui.announcing import announce
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import button, column, discard
from tablekeep_ui.lessons.coach import Coach, farewell, objection
from tablekeep_ui.lessons.recap import Recap
from tablekeep_ui.lessons.session import LessonSession
from tablekeep_ui.lessons.spotlight import Spotlight
from tablekeep_ui.reference.drawings import drawing_of
from tablekeep_ui.table.view import TableView


class LessonPage(QWidget):
    """Nothing here is saved but the step, so a lesson leaves no game and no play behind."""

    changed = Signal()
    home_wanted = Signal()
    course_wanted = Signal()
    lesson_wanted = Signal(str)  # the next one's id
    game_wanted = Signal()
    review_wanted = Signal()

    can_redo = False

    def __init__(self, course: Course, lesson_id: str, step: int, settings: Settings) -> None:
        super().__init__()
        self._settings, self._progress = settings, Progress(settings)
        self.walk = walk = Walk(course, lesson_id, step)
        self.match, self.session = walk.match, LessonSession(walk)
        self.follow_settings()
        scene = FACES[course.game_id].make_scene(self.session)
        scene.notice = self.session.notice
        self.view = TableView(scene)
        scene.setParent(self.view)
        self.session.setParent(scene)
        self.spotlight = Spotlight(scene, shades=True)
        self._recap: Recap | None = None
        self._said = -1  # the step at which the focus was last placed

        self._show_me = button(_("Show me"), self._make_the_move)
        self._back = button(_("Previous step"), self.undo, "icon", "previous")
        self._next = button(_("Next"), self._read_on, "primary")
        leave = button(_("All lessons"), self.course_wanted.emit, "icon", "close")
        steps = range(walk.length)
        speeches = [walk.words(number) for number in steps]
        speeches.append((farewell(), ""))
        speeches += [(objection(why), speeches[n][1]) for n in steps for why in walk.objections(n)]
        buttons = (self._show_me, self._back, self._next, leave)
        self.coach = Coach(_(walk.lesson.title), walk.lesson.picture, speeches, buttons)
        self._stack = QGridLayout()
        self._stack.addWidget(self.view, 0, 0)
        layout = column(self.coach, self._stack, gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for keys, act in (("Alt+Left", self.undo), ("Alt+Right", self._read_on)):
            QShortcut(QKeySequence(keys), self).activated.connect(act)
        self._listen()
        self._follow_step()

    def _listen(self) -> None:
        session = self.session
        self.coach.table_wanted.connect(lambda: self.view.setFocus(Qt.FocusReason.TabFocusReason))
        session.stepped.connect(self._follow_step)
        session.jumped.connect(self._clear_table)
        session.objected.connect(self._object)
        session.players_wanted.connect(self._excuse_players)
        # These take the scene away, so they wait until its click handler has returned.
        later = Qt.ConnectionType.QueuedConnection
        session.home_wanted.connect(self.home_wanted, later)
        session.rematch_wanted.connect(self.game_wanted, later)
        session.review_wanted.connect(self.review_wanted, later)

    # What the window asks of a table

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        """Going back forgets the moves, since the learner is to make them again."""

    def follow_settings(self) -> None:
        session, settings = self.session, self._settings
        session.animation_ms, session.still_ms = settings.animation_ms, settings.still_ms
        session.least_guard_ms = settings.guard_ms

    def finish(self) -> None:
        self.session.close()

    # The steps

    def _read_on(self) -> None:
        if not self.walk.left:
            self._go_on()

    def _make_the_move(self) -> None:
        if self.walk.left:
            self._go_on()

    def _go_on(self) -> None:
        if not self.view.table.is_ending:
            self._clear_table()
        self.session.go_on()

    def _clear_table(self) -> None:
        """Nothing may lie over what the next step points at."""
        self.view.table.dismiss()

    def _follow_step(self) -> None:
        walk, coach, table = self.walk, self.coach, self.view.table
        if self._said != walk.number and table.board.factor > 1:
            self.view.zoom_to_fit()  # or what the step points at might be out of sight
        table.redraw()  # a step without a move still changes what Undo can do
        number = min(walk.number + 1, walk.length)
        count = _("Step {number} of {steps}").format(number=number, steps=walk.length)
        coach.count(count, number, walk.length)
        if walk.is_finished:
            coach.speak(farewell())
            self.spotlight.point()
        else:
            coach.speak(*walk.words(walk.number))
            self._point()
            self._show_result()
        self._show_recap()
        self._place_focus()
        self._back.setEnabled(self.can_undo)
        self._show_me.setEnabled(bool(walk.left))
        self._next.setEnabled(not walk.left and not walk.is_finished)
        self.view.setEnabled(self._recap is None)
        self._note()
        self.changed.emit()

    def _point(self) -> None:
        walk, step, course = self.walk, self.walk.stage.step, self.walk.course
        figure = drawing_of(course.game_id, course.pictures[step.figure]) if step.figure else None
        self.spotlight.point(step.pointers, walk.left, walk.quoted(), figure)

    def _show_result(self) -> None:
        """A last step that is resumed, or gone back to, talks of scores that no move has opened."""
        table = self.view.table
        if self.match.is_over and self.isVisible() and not table.is_ending:
            table.open_scores()

    def _show_recap(self) -> None:
        walk = self.walk
        if self._recap is not None and not walk.is_finished:
            discard(self._recap)
            self._recap = None
        elif self._recap is None and walk.is_finished:
            self._recap = self._make_recap()
            self._stack.addWidget(self._recap, 0, 0)
            self._recap.show()
            announce(self.coach, self._recap.accessibleDescription())

    def _make_recap(self) -> Recap:
        course = self.walk.course
        following = course.after(self.walk.lesson_id)
        if following is None:
            words = _("Play {game}").format(game=course.game.title)
            onward = button(words, self.game_wanted.emit, "primary")
        else:
            words = _("Next: {lesson}").format(lesson=_(course.lessons[following].title))
            onward = button(words, lambda: self.lesson_wanted.emit(following), "primary")
        buttons = [button(_("All lessons"), self.course_wanted.emit), onward]
        return Recap(self.walk.lesson, self.walk.recap(), buttons)

    def _place_focus(self) -> None:
        """On whatever goes on from here, before Qt would move it off what is disabled."""
        if self._said == self.walk.number and not self.walk.left:
            return
        self._said = self.walk.number
        wanted = self._recap or (self.view if self.walk.left else self._next)
        wanted.setEnabled(True)
        self.setFocusProxy(wanted)
        wanted.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        announce(self.coach, self.coach.words)
        if not self.walk.is_finished:
            self._show_result()

    def _note(self) -> None:
        walk = self.walk
        where = walk.course.game_id, walk.lesson_id
        # The last step asks for no move, and may be left by the buttons under the final scores.
        is_through = walk.number >= walk.length - 1
        finished = is_through or self._progress.of(*where).finished
        self._progress.note(*where, Standing(0 if is_through else walk.number, finished))

    def _object(self, why: str) -> None:
        say, ask = self.walk.words(self.walk.number)
        if self.walk.left:
            self.coach.object_to(why, ask)
        else:  # no move was asked for, so the step has yet to be read
            self.coach.speak(say, why)

    def _excuse_players(self) -> None:
        self._object(_("In a game, that sets standing answers. A lesson always asks you."))
