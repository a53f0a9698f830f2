"""The dialog in which a play is corrected, or added."""

from collections.abc import Callable
from datetime import datetime
from uuid import uuid4

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLayout,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.games import GAME_IDS
from tablekeep.history.editing import read_minutes, read_time
from tablekeep.history.plays import Play, PlayedGame, own_game
from tablekeep.history.store import History
from tablekeep.history.wording import game_name, shown, stored
from tablekeep_ui import theme
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.controls import Switch
from tablekeep_ui.kit.widgets import button, column, frame, label, row, scrolling, title
from tablekeep_ui.shell.history.fields import DateField, Field, Refusal, ValueField, chain_tabs
from tablekeep_ui.shell.history.result_editor import ResultEditor

_SIZE = QSize(1240, 760)
_REGULARS = 12


def blank_play() -> Play:
    return Play(str(uuid4()), PlayedGame(""), datetime.now().replace(second=0, microsecond=0))


class PlayEditor(dialogs.Dialog):
    """It stays open, with all that was typed, until `save` has taken the play."""

    def __init__(
        self, parent: QWidget, history: History, play: Play, save: Callable[[Play], object]
    ) -> None:
        # Read first: an error must not leave half a dialog behind.
        games = [*(entry.game for entry in history.games()), *map(own_game, GAME_IDS)]
        names, places = [player.name for player in history.players()], history.places()
        regulars = [] if play.seats else history.recent_names(_REGULARS)
        super().__init__(parent, _("Edit the play") if play.game.name else _("Add a play"))
        self._kept, self._save = play, save
        self._play = play = shown(play)
        self._games: dict[str, PlayedGame] = {}
        for game in games:
            self._games.setdefault(game_name(game).casefold(), game)

        self._game = Field(_("Game"), game_name(play.game), map(game_name, self._games.values()))
        self._date = DateField(play.date.date())
        self._time = ValueField(_("Time"), play.date.time(), f"{play.date:%H:%M}", read_time)
        self._place = Field(_("Place"), play.place, places)
        self._minutes = ValueField(
            _("Minutes"), play.minutes, str(play.minutes or ""), read_minutes
        )
        self._variant = Field(_("Variant"), play.variant)
        self._note = QPlainTextEdit(play.note, tabChangesFocus=True)
        self._note.setAccessibleName(_("Note"))
        self._note.setMinimumHeight(64)
        self._note.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._lowest = _switch(_("Lowest score wins"), play.game.lowest_wins)
        self._cooperative = _switch(_("Cooperative"), play.cooperative)
        self._ignored = _switch(_("Not counted in the statistics"), play.ignored)
        self._result = ResultEditor(play, names, regulars)
        self._reason = label(kind="warning", wrap=True)
        self._cancel = button(_("Cancel"), self.reject)
        self._submit = button(_("Save"), self._on_save, "primary")
        self._submit.setDefault(True)
        self._submit.setMinimumWidth(120)

        self.resize_for_text(_SIZE.width(), _SIZE.height())
        self._lay_out()
        self._game.textChanged.connect(self._on_game_named)
        self._lowest.toggled.connect(self._on_rule_changed)
        self._cooperative.toggled.connect(self._on_rule_changed)
        self._result.rearranged.connect(self._on_rearranged)
        self._chain_tabs()
        self._game.setFocus()
        self._untouched = self._typed()

    def _lay_out(self) -> None:
        self._time.setFixedWidth(theme.grown(84))
        self._minutes.setFixedWidth(theme.grown(84))
        date = column(_caption(self._date), row(self._date, self._date.opener, gap=2), gap=3)
        switches = (self._lowest, self._cooperative, self._ignored)
        facts = column(
            title(self.windowTitle(), 20),
            _captioned(self._game),
            row(date, _captioned(self._time)),
            row(_captioned(self._place), _captioned(self._minutes)),
            _captioned(self._variant),
            _captioned(self._note),
            column(*(_switch_row(s) for s in switches), gap=0),
            gap=8,
            margins=(16, 12),
        )
        facts.setStretch(5, 1)
        result = column(self._result, margins=(12, 4))
        beside = max(theme.grown(296), self.width() * 27 // 100)
        if beside + self._result.minimumSizeHint().width() + 86 <= self.width():
            left, self._area = frame("panel", column(scrolling(facts))), scrolling(result)
            left.setFixedWidth(beside)
            body = row(left, frame("panel", column(self._area, margins=(4, 8))), gap=12)
        else:  # large text
            self._note.setMaximumHeight(theme.grown(64))
            self._area = scrolling(column(facts, result))
            body = column(frame("panel", column(self._area, margins=(4, 8))))
        footer = row(self._reason, self._cancel, self._submit)
        footer.setStretch(0, 1)
        self.setLayout(column(body, footer, gap=12, margins=(14, 12)))

    def _chain_tabs(self) -> None:
        when = (self._date, self._date.opener, self._time)
        facts = (self._game, *when, self._place, self._minutes, self._variant, self._note)
        switches = (self._lowest, self._cooperative, self._ignored)
        chain_tabs((*facts, *switches, *self._result.controls, self._cancel, self._submit))

    def _on_rearranged(self) -> None:
        self._chain_tabs()
        QTimer.singleShot(30, self, self._reveal_focus)  # once the new row has its place

    def _reveal_focus(self) -> None:
        if (focused := QApplication.focusWidget()) and self._result.isAncestorOf(focused):
            self._area.ensureWidgetVisible(focused)

    def _on_game_named(self) -> None:
        if known := self._games.get(self._game.words.casefold()):
            self._lowest.setChecked(known.lowest_wins)

    def _on_rule_changed(self) -> None:
        self._result.set_rule(self._lowest.isChecked(), self._cooperative.isChecked())

    def _played_game(self) -> PlayedGame:
        name, game = self._game.words, self._play.game
        if not name:
            raise Refusal(self._game, _("Say which game was played."))
        if not self._game.is_untouched:
            game = self._games.get(name.casefold(), PlayedGame(name))
        return replace(game, lowest_wins=self._lowest.isChecked())

    def _edited(self) -> Play:
        game, date = self._played_game(), datetime.combine(self._date.value(), self._time.value())
        minutes, (seats, lines) = self._minutes.value(), self._result.result()
        is_noted = self._note.document().isModified()
        return replace(
            self._play,
            game=game,
            date=date,
            seats=seats,
            lines=lines,
            minutes=minutes,
            place=self._place.words,
            variant=self._variant.words,
            note=self._note.toPlainText().strip() if is_noted else self._play.note,
            cooperative=self._cooperative.isChecked(),
            ignored=self._ignored.isChecked(),
        )

    def _typed(self) -> object:
        """Something that differs once anything has been changed, even into a bad value."""
        try:
            return self._edited()
        except Refusal:
            fields = self.findChildren(Field)
            return [self._note.toPlainText(), *(field.text() for field in fields if field.text())]

    def _on_save(self) -> None:
        try:
            self._save(stored(self._edited(), self._kept))
        except Refusal as refusal:
            self._reason.setText(str(refusal))
            refusal.field.mark(refused=True)
            refusal.field.setFocus()
            self._reveal_focus()
        except TablekeepError as error:
            self._reason.setText(_("The play was not saved. {cause}").format(cause=error.cause))
        else:
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QAbstractButton):
            focused.click()  # Qt would save, even from Cancel
        else:
            super().keyPressEvent(event)

    def reject(self) -> None:
        if self._typed() == self._untouched:
            super().reject()
            return
        dialogs.ask(
            self,
            _("Leave without saving?"),
            _("What you have typed here will be lost."),
            _("Keep editing"),
            {_("Discard"): lambda: self.done(0)},
            final=True,
        )


def _switch_row(switch: Switch) -> QLayout:
    layout = row(label(switch.accessibleName(), wrap=True), switch)
    layout.setStretch(0, 1)
    return layout


def _switch(name: str, on: bool) -> Switch:
    made = Switch(name)
    made.setChecked(on)
    return made


def _caption(field: QWidget) -> QWidget:
    return label(field.accessibleName(), 13, "dim")


def _captioned(field: QWidget) -> QLayout:
    layout = column(_caption(field), field, gap=3)
    layout.setStretchFactor(field, 1)
    return layout
