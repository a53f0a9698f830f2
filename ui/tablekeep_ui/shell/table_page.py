"""A table in the window: one match's scene, its autosave, and the questions that it raises."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tablekeep.bots.worker import BotWorker
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch, Match
from tablekeep_ui.games import FACES
from tablekeep_ui.shell import dialogs
from tablekeep_ui.shell.autosave import Autosave
from tablekeep_ui.shell.banner import Banner
from tablekeep_ui.shell.players import PlayersDialog
from tablekeep_ui.shell.settings import Settings
from tablekeep_ui.shell.widgets import button, column, discard
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.view import TableView


def _copy_to_cursor(match: AnyMatch) -> AnyMatch:
    copy = Match.of(match.playthrough(), match.seat_changes)
    copy.takebacks = [at for at in match.takebacks if at <= match.position]
    return copy


class TablePage(QWidget):
    """A match with an autosave is played. One without is only reviewed.

    A played match is reviewed on a copy, so that looking back never touches what is saved.
    """

    session: Session
    view: TableView

    changed = Signal()
    home_wanted = Signal()
    rematch_wanted = Signal()
    save_as_wanted = Signal()
    fork_wanted = Signal(object)  # a new match, to be played from a reviewed position
    explanation_wanted = Signal(object, object)  # the scene, and the sprites that are asked about

    def __init__(
        self,
        match: AnyMatch,
        autosave: Autosave[AnyMatch] | None,
        worker: BotWorker,
        settings: Settings,
    ) -> None:
        super().__init__()
        self.match, self.autosave = match, autosave
        self._worker, self._settings = worker, settings
        self._save_banner = Banner(button(_("Save as…"), self.save_as_wanted.emit, "primary"))
        self._bot_banner = Banner(
            button(_("Players…"), self.edit_players),
            button(_("Try again"), lambda: self.session.resume(), "primary"),
        )
        self._layout = column(self._save_banner, self._bot_banner, gap=0)
        self.setLayout(self._layout)
        self._lay_table(match, reviewing=autosave is None)
        if autosave is not None:
            autosave.setParent(self)
            autosave.warning_changed.connect(self._save_banner.say)

    @property
    def save_path(self) -> Path | None:
        return None if self.autosave is None else self.autosave.path

    def save(self) -> None:
        if self.autosave is not None and not self.session.reviewing:
            self.autosave.save()

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    def follow_settings(self) -> None:
        self.session.animation_ms = self._settings.animation_ms
        self.session.pace_ms = self._settings.pace_ms

    def finish(self) -> None:
        """Stop the bots and release the save."""
        self.session.close()
        if self.autosave is not None:
            self.autosave.close()

    def edit_players(self) -> None:
        if not self.session.reviewing:
            PlayersDialog(self, self.session).open()

    def whole_game(self) -> AnyMatch:
        """The match to write to a file: all of it, wherever a review happens to stand."""
        if self.autosave is not None:
            return self.match
        shown = self.match.position
        self.match.seek(self.match.length)
        whole = _copy_to_cursor(self.match)
        self.match.seek(shown)
        return whole

    # Reviewing

    def review(self) -> None:
        if not self.session.reviewing:
            copy = _copy_to_cursor(self.match)
            copy.seek(0 if copy.is_over else copy.length)
            self._replace_table(copy, reviewing=True)

    def end_review(self) -> None:
        if self.session.reviewing and self.autosave is not None:
            self._replace_table(self.match, reviewing=False)

    @property
    def can_play_on(self) -> bool:
        return self.session.reviewing and not self.session.match.is_over

    def play_on(self) -> None:
        """Play from the position under review, as a new game unless it is this game's own."""
        shown = self.session.match
        if self.autosave is not None and shown.position == shown.length:
            self.end_review()
        else:
            self.fork_wanted.emit(_copy_to_cursor(shown))

    # The scene

    def _lay_table(self, match: AnyMatch, *, reviewing: bool) -> None:
        self.session = session = Session(match, self._worker, reviewing=reviewing)
        self.follow_settings()
        session.can_go_back = reviewing and self.autosave is not None
        session.changed.connect(
            self._on_change
        )  # first, so that a move is saved before it is drawn
        scene = FACES[match.game.id].make_scene(session)
        self.view = TableView(scene)
        scene.setParent(self.view)  # all three now go when the view goes
        session.setParent(scene)
        self._layout.addWidget(self.view, 1)
        self.setFocusProxy(self.view)

        scene.explanation_wanted.connect(self._forward_question)
        session.failed.connect(self._bot_banner.say)
        session.consent_wanted.connect(self._ask_consent)
        # These take the scene away, so they wait until its click handler has returned.
        later = Qt.ConnectionType.QueuedConnection
        session.home_wanted.connect(self.home_wanted, later)
        session.rematch_wanted.connect(self.rematch_wanted, later)
        session.review_wanted.connect(self.review, later)
        session.play_on_wanted.connect(self.play_on, later)
        session.back_wanted.connect(self.end_review, later)
        session.players_wanted.connect(self.edit_players, later)

    def _replace_table(self, match: AnyMatch, *, reviewing: bool) -> None:
        old_session, old_view = self.session, self.view
        self._lay_table(match, reviewing=reviewing)
        old_session.close()
        discard(old_view)
        self._bot_banner.say("")
        self.view.setFocus()
        self.session.start()
        self.changed.emit()

    def _forward_question(self, sprites: object) -> None:
        self.explanation_wanted.emit(self.view.scene(), sprites)

    def _on_change(self) -> None:
        self.save()
        self._bot_banner.say("")
        self.changed.emit()

    def _ask_consent(self) -> None:
        match = self.session.match
        if match.undo_unsees():
            why = _("Something hidden has been seen since that move.")
        else:
            why = _("This takes back a move by {name}.").format(name=match.undo_name())
        dialogs.ask(
            self,
            _("Does everyone agree?"),
            why + " " + _("The log will say that the table agreed."),
            _("Keep the move"),
            {_("Take it back"): lambda: self.session.undo(agreed=True)},
        )
