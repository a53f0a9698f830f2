"""The screen "Your content": the files of the content folder, and the ways to make more."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep import content
from tablekeep.content import ContentFile
from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import writing
from tablekeep.games import find_game
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.choice_picture import ChoicePicture
from tablekeep_ui.kit.invitation import Invitation
from tablekeep_ui.kit.settings import Settings
from tablekeep_ui.kit.widgets import (
    STRETCH,
    button,
    centred,
    column,
    discard,
    flow,
    frame,
    label,
    row,
    scrolling,
    title,
)
from tablekeep_ui.shell.content.defaults import Defaults
from tablekeep_ui.shell.content.file_row import cover_of, file_row
from tablekeep_ui.shell.outside import open_outside

# A watcher would lose a file that an editor saves by renaming, and would lock folders on Windows.
_LOOK_EVERY_MS = 700


class ContentPage(QWidget):
    back_wanted = Signal()
    edit_wanted = Signal(str, object, object)  # a game's id, its `EditorFace`, and a path or None

    def __init__(self, folder: Path, settings: Settings, waiting: str = "") -> None:
        """`waiting` is the id of a game that was being set up, to which the way back leads."""
        super().__init__()
        self._folder, self._settings = folder, settings
        self._stamps: list[object] = []
        self._default_marks: list[Callable[[], None]] = []
        self._list = QWidget()
        self._holder = column(self._list)
        back = _("New game of {game}").format(game=FACES[waiting].title) if waiting else _("Home")
        header = flow(
            button(back, self.back_wanted.emit, picture="previous"),
            frame("clear", row(8, title(_("Your content"), 30))),
            STRETCH,
            button(_("Open the folder"), partial(self._open, folder), picture="folder"),
        )
        body = row(scrolling(self._holder), self._makers(), gap=16)
        self.setLayout(centred(frame("clear", column(header, body, gap=14)), 1400, (36, 16)))
        self._list_files()
        timer = QTimer(self, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self._look)
        timer.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)

    # Making content

    def _makers(self) -> QWidget:
        body = column(title(_("Make your own"), 22), gap=8, margins=(18, 0))
        for face in FACES.values():
            if not (face.editors or face.examples):
                continue
            body.addSpacing(8)
            cover = cover_of(face.id)
            cover.setFixedSize(64, 36)
            body.addLayout(row(cover, title(face.title, 19), STRETCH, gap=12))
            for editor in face.editors:
                make = partial(self.edit_wanted.emit, face.id, editor, None)
                body.addWidget(button(_(editor.label), make, "primary"))
            if face.examples:
                body.addWidget(label(_("Start from an example"), 13, "dim"))
            for name, example in face.examples:
                copy = partial(self._copy_example, _(name), example)
                body.addWidget(button(_(name), copy, picture="plus"))
        body.addStretch()
        panel = frame("panel", column(scrolling(body), margins=(2, 16)))
        panel.setFixedWidth(theme.grown(300))
        return panel

    def _copy_example(self, name: str, example: str) -> None:
        try:
            path = content.add_example(self._folder, name, example)
        except TablekeepError as error:
            dialogs.tell_error(self, _("The file was not written"), error)
            return
        self._list_files()
        words = _("Added {file}. Open it, and change it in a text editor.")
        Toast(self.window(), words.format(file=path.name))

    # The list

    def _look(self) -> None:
        if self._read_stamps() != self._stamps:
            self._list_files()

    def _read_stamps(self) -> list[object]:
        stamps: list[object] = []
        for path in content.content_paths(self._folder):
            with suppress(OSError):
                status = path.stat()
                stamps.append((path, status.st_mtime_ns, status.st_size, status.st_mode))
        return stamps

    def _list_files(self) -> None:
        self._stamps, self._default_marks = self._read_stamps(), []
        found = content.survey(self._folder)
        pictures = self._pictures(found)
        rows = [file_row(f, self._folder, self._controls(f), pictures.get(f.path)) for f in found]
        made = frame("clear", column(*rows, STRETCH)) if rows else _invitation()
        self._holder.replaceWidget(self._list, made)
        discard(self._list)
        self._list = made

    def _pictures(self, found: Sequence[ContentFile]) -> dict[Path, ChoicePicture]:
        pictures: dict[Path, ChoicePicture] = {}
        for face in FACES.values():
            if face.pictured and any(file.game_id == face.id for file in found):
                stocked = content.stock(find_game(face.id), self._folder)
                for key, paint in face.painters(stocked.game).items():
                    theirs = (file for file in stocked.files if key in file.choices)
                    pictures |= {f.path: ChoicePicture(paint, f.choices[key]) for f in theirs}
        return pictures

    def _controls(self, file: ContentFile) -> list[QWidget]:
        controls = [self._default_button(file)] if file.choices else []
        editors = FACES[file.game_id].editors if file.game_id in FACES else ()
        for editor in (each for each in editors if each.section in file.sections):
            edit = partial(self.edit_wanted.emit, file.game_id, editor, file.path)
            controls.append(button(_("Edit"), edit, picture="pencil"))
        controls.append(button(_("Open as text"), partial(self._open, file.path)))
        controls.append(button(_("Delete"), partial(self._ask_to_delete, file), "icon", "trash"))
        for control in controls:
            control.setAccessibleDescription(file.name)
        return list(controls)

    def _default_button(self, file: ContentFile) -> QPushButton:
        defaults = Defaults(self._settings, file.game_id)

        def switch() -> None:
            (defaults.drop if defaults.has(file.choices) else defaults.use)(file.choices)
            for show in self._default_marks:  # another file may have given way
                show()

        def show() -> None:
            made.setChecked(defaults.has(file.choices))
            made.setText(_("Is the default") if made.isChecked() else _("Make default"))

        made = button(_("Make default"), switch, "chip")
        made.setCheckable(True)
        made.setMinimumWidth(124)
        self._default_marks.append(show)
        show()
        return made

    def _open(self, path: Path) -> None:
        """In whichever program the system has for it."""

        def open_it() -> None:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not open_outside(path):
                words = _("This computer has no program set for it. You will find it here:")
                dialogs.tell(self, _("It cannot be opened"), f"{words}\n\n{path}")

        self._try(path, open_it, _("It cannot be opened"))

    def _ask_to_delete(self, file: ContentFile) -> None:
        def delete() -> None:
            unlink = partial(file.path.unlink, missing_ok=True)
            if self._try(file.path, unlink, _("The file was not deleted")) and file.choices:
                Defaults(self._settings, file.game_id).drop(file.choices)
            self._list_files()

        words = _(
            "{file}\n\nA deleted file cannot be brought back. Saved games that use it still open."
        ).format(file=file.path.name)
        answers = {_("Delete"): delete}
        dialogs.ask(self, _("Delete this file?"), words, _("Keep it"), answers, final=True)

    def _try(self, path: Path, action: Callable[[], object], failure: str) -> bool:
        try:
            with writing(path):
                action()
        except TablekeepError as error:
            dialogs.tell_error(self, failure, error)
            return False
        return True


def _invitation() -> QWidget:
    words = _(
        "Enter the cards of your own box, or make a board of your own. Whatever is here becomes "
        "a choice when you start a game. To add a file from a friend, drop it on this window."
    )
    return Invitation("app/workshop", _("Nothing here yet"), words)
