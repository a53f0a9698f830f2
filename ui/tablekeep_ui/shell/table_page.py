"""A table in the window: one match's scene, its autosave, and the questions that it raises."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tablekeep.bots.worker import BotWorker
from tablekeep.core.i18n import _
from tablekeep.core.match import AnyMatch, Match
from tablekeep_ui.games import FACES
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Banner
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import button, column, discard
from tablekeep_ui.review.desk import ReviewDesk
from tablekeep_ui.review.play_on import PlayOnDialog
from tablekeep_ui.review.session import ReviewSession
from tablekeep_ui.shell.autosave import Autosave
from tablekeep_ui.shell.players import PlayersDialog
from tablekeep_ui.table.scene import TableScene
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
    body: QWidget  # the view, or a review's desk round it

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
        self._layout = column(gap=0)
        self.setLayout(self._layout)
        self._hang_banners()
        self._lay_table(match, reviewing=autosave is None)
        if autosave is not None:
            autosave.setParent(self)
            autosave.warning_changed.connect(self._warn_of_save)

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
        self.session.still_ms = self._settings.still_ms
        self.session.least_guard_ms = self._settings.guard_ms

    def restyle(self) -> None:
        """The theme, the size of text or the language has changed. The session stays."""
        save, bot = self._save_banner, self._bot_banner
        self._hang_banners()
        for old, new in ((save, self._save_banner), (bot, self._bot_banner)):
            new.say(old.text)
            discard(old)
        for match in (self.match, self.session.match):
            match.forget_words()
        self.view.table.restyle()
        if isinstance(self.session, ReviewSession):
            self.session.follow_language()
            desk = self.body
            self._frame_view(self.view.table)
            discard(desk)
            self.setFocus()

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
        return isinstance(self.session, ReviewSession) and self.session.can_play_on

    def play_on(self) -> None:
        """Play from the position under review, as a new game unless it is this game's own."""
        shown = self.session.match
        if not self.can_play_on:
            return
        if self.autosave is not None and shown.position == shown.length:
            self.end_review()
        else:
            PlayOnDialog(self, _copy_to_cursor(shown), self.fork_wanted.emit).open()

    # The scene

    def _hang_banners(self) -> None:
        self._save_banner = Banner(button(_("Save as…"), self.save_as_wanted.emit, "primary"))
        self._bot_banner = Banner(
            button(_("Players…"), self.edit_players),
            button(_("Try again"), lambda: self.session.resume(), "primary"),
        )
        self._layout.insertWidget(0, self._save_banner)
        self._layout.insertWidget(1, self._bot_banner)

    def _warn_of_save(self, words: str) -> None:
        self._save_banner.say(words)

    def _warn_of_bot(self, words: str) -> None:
        self._bot_banner.say(words)

    def _frame_view(self, scene: TableScene) -> None:
        session, view = self.session, self.view
        self.body = ReviewDesk(session, scene, view) if isinstance(session, ReviewSession) else view
        self._layout.addWidget(self.body, 1)
        self.setFocusProxy(self.body)

    def _lay_table(self, match: AnyMatch, *, reviewing: bool) -> None:
        self.session = session = (ReviewSession if reviewing else Session)(match, self._worker)
        self.follow_settings()
        session.can_go_back = reviewing and self.autosave is not None
        # First, so that a move is saved before it is drawn.
        session.changed.connect(self._on_change)
        scene = FACES[match.game.id].make_scene(session)
        self.view = TableView(scene)
        scene.setParent(self.view)  # all three now go when the view goes
        session.setParent(scene)
        self._frame_view(scene)

        scene.explanation_wanted.connect(self._forward_question)
        session.failed.connect(self._warn_of_bot)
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
        old_session, old_body = self.session, self.body
        self._lay_table(match, reviewing=reviewing)
        old_session.close()
        discard(old_body)
        self._bot_banner.say("")
        self.setFocus()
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
