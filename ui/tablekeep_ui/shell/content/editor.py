"""What every editor of content shares: the name, undo, the verdict and saving."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeep import content
from tablekeep.core.errors import InputError, TablekeepError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import _
from tablekeep.core.options import Choice
from tablekeep.core.own_content import LONGEST_NAME, NameTakenError, id_of, tidy_name
from tablekeep.core.text_files import write_atomically
from tablekeep.core.yaml_writing import block
from tablekeep_ui import theme
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.controls import Switch
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import (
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
from tablekeep_ui.shell.content.defaults import Defaults
from tablekeep_ui.shell.content.verdict import Verdict

_LEAST_BODY = 860, 290
_NAME, _LEAST_NAME, _MARGIN = 260, 130, 20

D = TypeVar("D")  # a draft: immutable and comparable. It need not be playable.


def _free_name(name: str, others: content.Stocked) -> str:
    """Also unlike the files that are left out, since those may yet be finished."""
    taken = {choice.value for option in others.game.options for choice in option.choices}
    taken |= {id_of(file.name) for file in others.files}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if id_of(each) not in taken)


class _Pane(QWidget):
    """Lets an editor scroll only when it must, and not already when it would like more room."""

    def __init__(self, body: QWidget) -> None:
        super().__init__()
        self._body = body
        body.setParent(self)
        self.setMinimumSize(*map(theme.grown, _LEAST_BODY))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._body.resize(self.size())


class ContentEditor(QWidget, Generic[D]):
    """A game's editor fills in the first five methods, and calls `change` with each new draft."""

    heading: str  # these two are untranslated
    default_label: str  # "Use as the default deck"

    back_wanted = Signal()
    play_wanted = Signal(object)  # the options that choose what was saved
    changed = Signal()  # `can_undo` or `can_redo` may have

    def blank(self) -> tuple[str, D]:
        """The name and the draft to begin with."""
        raise NotImplementedError

    def read(self, data: object) -> tuple[str, D]:
        """A file's name, which may be empty, and its draft. Raises `InputError`."""
        raise NotImplementedError

    def write(self, name: str, draft: D) -> Mapping[str, object]:
        """The plain data of a file, which `read` must take back even if it is unplayable."""
        raise NotImplementedError

    def build(self) -> QWidget:
        """The controls. Called once, when `draft` and `game` are there."""
        raise NotImplementedError

    def present(self) -> None:
        """Show `draft`. Called at first and whenever it has changed."""
        raise NotImplementedError

    def __init__(self, game: AnyGame, folder: Path, path: Path | None, settings: Settings) -> None:
        """Raises `InputError` if the file at `path` is too faulty to edit."""
        source = content.read_source(path) if path else None
        name, draft = self._opened(source) if source else self.blank()
        super().__init__()
        others = content.stock(game, folder, without=path)
        self.game = others.game
        self._folder, self._source, self._defaults = folder, source, Defaults(settings, game.id)
        self._drafts, self._cursor = [draft], 0
        self._name = QLineEdit(maxLength=LONGEST_NAME)
        self._name.setText(name if source else _free_name(name, others))
        self._default, self._verdict = Switch(_(self.default_label)), Verdict()
        self._offered = self._judge()[0]  # by the file as it is on the disk
        self._default.setChecked(source is not None and self._defaults.has(self._offered))
        self._saved = self._state()
        self._lay_out()
        self._refresh()

    def _opened(self, source: content.Source) -> tuple[str, D]:
        with source.locating():
            name, draft = self.read(source.data)
        return tidy_name(name or content.name_of(source.path)), draft

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The name gives up some of its width before the header takes a second row."""
        others = self._header.sizeHint().width() - self._name.maximumWidth()
        spare = self.width() - 2 * _MARGIN - others - 4  # the stretches beside the page take some
        self._name.setFixedWidth(min(_NAME, spare) if spare >= _LEAST_NAME else _NAME)

    def _lay_out(self) -> None:
        self._name.setAccessibleName(_("Name"))
        self._name.setFont(theme.font(16, bold=True))
        self._name.setFixedWidth(_NAME)
        self._name.textEdited.connect(self._refresh)
        self._name.returnPressed.connect(self.setFocus)
        self._default.clicked.connect(self._refresh)
        self._undo = button(_("Undo"), self.undo, "icon", "undo")
        self._redo = button(_("Redo"), self.redo, "icon", "redo")
        self._save = button(_("Save"), self.save, "primary")
        self._save.setMinimumWidth(110)
        self._play = button(_("Play"), self.play, picture="dice")
        self._play.setAccessibleDescription(_("Saves this, and sets up a new game with it."))
        back = button(_("Your content"), self.back_wanted.emit, picture="previous")
        named = frame("clear", row(10, label(_("Name"), kind="dim"), self._name))
        heading = title(_(self.heading), round(30 / theme.appearance().text_scale))  # large enough
        doing = (self._undo, self._redo, self._play, self._save)
        self._header = flow(back, heading, named, STRETCH, *doing)
        footer = row(self._verdict, 8, label(_(self.default_label), bold=True), self._default)
        footer.setStretch(0, 1)
        body = self.build()
        if theme.appearance().text_scale > 1:
            body = area = scrolling(column(_Pane(body)))
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        page = column(self._header, body, footer)
        page.setStretch(1, 1)
        self.setLayout(centred(frame("clear", page), 1800, (_MARGIN, 10)))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QShortcut(QKeySequence.StandardKey.Save, self, self.save)

    @property
    def path(self) -> Path | None:
        """The file that is being edited, once there is one."""
        return self._source.path if self._source else None

    def take_place_of(self, old: ContentEditor[D]) -> None:
        """Go on with another editor's file, its unsaved changes and its steps to undo."""
        self._source, self._offered, self._saved = old._source, old._offered, old._saved
        self.game, self._drafts, self._cursor = old.game, old._drafts, old._cursor
        self._name.setText(old._name.text())
        self._default.setChecked(old._default.isChecked())
        self._refresh()

    # The draft

    @property
    def draft(self) -> D:
        return self._drafts[self._cursor]

    def change(self, draft: D, *, merge: bool = False) -> None:
        """With `merge` it is undone with the last change, as a stroke's second hex would be."""
        if draft != self.draft:
            self._cursor += not (merge and self._cursor)
            self._drafts[self._cursor :] = [draft]
        self._refresh()

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._drafts) - 1

    def undo(self) -> None:
        self._cursor -= self.can_undo
        self._refresh()

    def redo(self) -> None:
        self._cursor += self.can_redo
        self._refresh()

    @property
    def is_unsaved(self) -> bool:
        return self._state() != self._saved

    def _state(self) -> tuple[str, D, bool]:
        return tidy_name(self._name.text()), self.draft, self._default.isChecked()

    def _data(self) -> Mapping[str, object]:
        return self.write(tidy_name(self._name.text()), self.draft)

    def _judge(self) -> tuple[Mapping[str, Choice], InputError | None]:
        """What the draft would offer on the new-game screen, or why it would be left out."""
        if not tidy_name(self._name.text()):
            return {}, NameTakenError(_("Give it a name."))
        try:
            return content.own_choices(self.game, self.game.with_content(self._data())), None
        except InputError as error:
            return {}, error

    def _refresh(self) -> None:
        problem = self._judge()[1]
        holds = "" if problem else self.game.check_content(self._data())
        self._verdict.say(holds or "", problem)
        self._undo.setEnabled(self.can_undo)
        self._redo.setEnabled(self.can_redo)
        self._save.setEnabled(self.is_unsaved or self._source is None)
        self._play.setEnabled(problem is None)
        self.present()
        self.changed.emit()

    # Saving

    def ask_to_leave(self, leave: Callable[[], object]) -> None:
        words = _("If you leave now, what you have entered since the last save is lost.")
        answers: dialogs.Answers = {_("Leave anyway"): leave, _("Save"): partial(self.save, leave)}
        dialogs.ask(self, _("Your changes are not saved"), words, _("Stay"), answers)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """What cannot be played yet is saved too, so that it can be finished another day."""
        problem = self._judge()[1]
        if isinstance(problem, NameTakenError):
            dialogs.tell(self, _("It needs another name"), problem.cause)
        elif warning := self._loss():
            answers = {_("Save anyway"): partial(self._write, then)}
            dialogs.ask(self, _("Save over this file?"), warning, _("Cancel"), answers, final=True)
        else:
            self._write(then)

    def play(self) -> None:
        def start() -> None:
            self.play_wanted.emit({key: choice.value for key, choice in self._offered.items()})

        if self._save.isEnabled():
            self.save(start)
        else:
            start()

    def _loss(self) -> str:
        if self._source is None or not self._source.path.exists():
            return ""
        name = self._source.path.name
        with suppress(InputError):
            if content.read_source(self._source.path).text == self._source.text:
                lost = self._source.lost_in(self._data())
                words = _("{file} would lose what the editor does not keep: {lost}.")
                return words.format(file=name, lost=lost) if lost else ""
        words = _("Another program has changed {file}. Saving here would undo those changes.")
        return words.format(file=name)

    def _write(self, then: Callable[[], object]) -> None:
        data = self._data()
        text = block(data)
        try:
            if self._source is not None and self._source.path.exists():
                write_atomically(path := self._source.path, text)
            else:
                path = content.add_file(self._folder, self._name.text(), text)
        except TablekeepError as error:
            dialogs.tell_error(self, _("The file was not written"), error)
            return
        self._defaults.drop(self._offered if self._source else {})
        self._offered = self._judge()[0]
        if self._default.isChecked():
            self._defaults.use(self._offered)
        self._source, self._saved = content.Source(path, text, data), self._state()
        self._refresh()
        Toast(self.window(), _("Saved as {name}").format(name=path.name))
        then()
