"""The coach beside a real game: it adds its strip to an ordinary table, and gives its tips."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QBoxLayout

from tablekeep.core.i18n import _
from tablekeep.lessons.course import Course
from tablekeep.lessons.progress import Progress, Standing
from tablekeep.lessons.shapes import Tip
from tablekeep.lessons.tips import next_tip
from tablekeep_ui.kit.widgets import button, discard
from tablekeep_ui.lessons.coach import Coach, farewell
from tablekeep_ui.lessons.spotlight import Spotlight
from tablekeep_ui.shell.table_page import TablePage


class Companion(QObject):
    coach: Coach

    def __init__(
        self, table: TablePage, course: Course, lesson_id: str, progress: Progress
    ) -> None:
        super().__init__(table)
        self._table, self._course, self._lesson_id = table, course, lesson_id
        self._progress = progress
        self._told = list(progress.of(course.game_id, lesson_id).told)
        self._tip: Tip | None = None
        self._position = -1  # at which the coach last looked for something to say
        self._is_sent_away = False
        self._view = table.view
        self.spotlight = Spotlight(table.view.table, shades=False)
        self._add_coach()
        self._speak()  # the bots may be the first to move
        table.changed.connect(self._follow)
        self._follow()

    def follow_settings(self, is_stale: bool) -> None:
        if is_stale:
            discard(self.coach)
            self._add_coach()
            self._follow()
            self._speak()

    def _add_coach(self) -> None:
        lesson, state = self._course.lessons[self._lesson_id], self._table.match.state
        self._got_it = button(_("Got it"), self._take_next, "primary")
        buttons = [self._got_it, button(_("Hide the coach"), self._send_away, "icon", "close")]
        speeches = [(self._course.say(tip.say, state), "") for tip in lesson.tips]
        self.coach = Coach(_(lesson.title), lesson.picture, speeches, buttons)
        self.coach.table_wanted.connect(self._focus_table)
        layout = self._table.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(0, self.coach)

    def _follow(self) -> None:
        table, match = self._table, self._table.match
        if table.view is not self._view:  # a review has begun or ended, at a table of its own
            self._view = table.view
            self.spotlight = Spotlight(table.view.table, shades=False)
        is_there = not (table.session.reviewing or self._is_sent_away)
        self.coach.setVisible(is_there)
        if is_there and match.position != self._position:
            self._position = match.position
            if table.session.can_act or match.is_over:
                self._find_tip()
            else:  # the last tip stays to be read while the bots move
                self.spotlight.point()
        self._note()

    def _find_tip(self) -> None:
        self._tip = next_tip(self._course, self._lesson_id, self._table.match, self._told)
        if self._tip is not None:
            self._told.append(self._tip.when)
        self._speak()

    def _speak(self) -> None:
        tip, match = self._tip, self._table.match
        self.coach.count(match.game.progress(match.state), 0, 0)
        self._got_it.setEnabled(tip is not None)
        if tip is not None:
            self.coach.speak(self._course.say(tip.say, match.state))
        elif match.is_over:
            self.coach.speak(farewell())
        else:
            self.coach.speak(
                _(
                    "Play as you see fit. Hint suggests a move, and F1 or a long press explains "
                    "anything on the table."
                )
            )
        self.spotlight.point(tip.point if tip and not self._is_sent_away else ())

    def _take_next(self) -> None:
        self._focus_table()
        self._find_tip()
        self._note()

    def _send_away(self) -> None:
        """Until the game is next opened."""
        self._is_sent_away = True
        self._focus_table()
        self.spotlight.point()
        self._follow()

    def _focus_table(self) -> None:
        self._table.view.setFocus(Qt.FocusReason.OtherFocusReason)

    def _note(self) -> None:
        where, path = (self._course.game_id, self._lesson_id), self._table.save_path
        is_over = self._table.match.is_over
        finished = is_over or self._progress.of(*where).finished
        save = path.name if path else ""
        self._progress.note(*where, Standing(int(not is_over), finished, save, tuple(self._told)))
