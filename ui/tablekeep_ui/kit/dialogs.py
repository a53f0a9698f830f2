"""Messages, questions and file pickers.

None of them runs an event loop of its own: each returns at once and calls back, so a table
cannot be closed underneath a handler that is still waiting for an answer.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QWidget

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep_ui import theme
from tablekeep_ui.kit.widgets import STRETCH, button, column, frame, label, row, scrolling, title

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

LEAST_WINDOW = QSize(1100, 620)
_SCROLL_BAR = 14

Answers = Mapping[str, Callable[[], object]]  # a button's text, and what it does


class Dialog(QDialog):
    """A dialog that frees itself when it closes."""

    def __init__(self, parent: QWidget, heading: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(heading)

    def set_fitted_layout(self, layout: QLayout, least_width: int) -> None:
        """Be exactly as tall as the wrapped text needs, which Qt would only guess.

        What would be taller than the window scrolls.
        """
        content, room = frame("clear", layout), self.room()
        content.ensurePolished()
        width = max(theme.grown(least_width), min(layout.minimumSize().width(), room.width() - 20))
        tall = layout.totalHeightForWidth(width)
        if tall > room.height():
            self.setLayout(column(area := scrolling(column(content))))
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            area.setAccessibleName(self.windowTitle())
            width += _SCROLL_BAR
        else:
            self.setLayout(column(content))
        self.setFixedSize(width, min(tall, room.height()))
        for each in content.findChildren(QPushButton):
            if each.isDefault():  # the dialog hears of that only from a button that is in it
                each.setDefault(False)
                each.setDefault(True)

    def room(self) -> QSize:
        """The size of the window behind it, less a margin."""
        behind = self.parentWidget()
        while isinstance(behind, QDialog):
            behind = behind.parentWidget()
        size = behind.window().size() if behind else QSize()
        return size.expandedTo(LEAST_WINDOW) - QSize(24, 24)

    def resize_for_text(self, width: int, height: int) -> None:
        """To this size, grown with the text as far as the window allows."""
        self.resize(QSize(theme.grown(width), theme.grown(height)).boundedTo(self.room()))


class Message(Dialog):
    """Plain text over a row of buttons, of which `dismissal` only closes the message."""

    def __init__(
        self,
        parent: QWidget,
        heading: str,
        text: str,
        dismissal: str,
        answers: Answers,
        last_kind: str,
    ) -> None:
        super().__init__(parent, heading)
        self.text = text
        self._answers = list(answers.values())
        body = label(text, 15, wrap=True)
        body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = button(dismissal, self.reject, "" if answers else "primary")
        dismiss.setDefault(True)  # Enter never deletes or abandons anything
        dismiss.setMinimumWidth(96)
        buttons = row(STRETCH, dismiss)
        for number, answer in enumerate(answers, start=1):
            chosen = button(answer, kind=last_kind if number == len(answers) else "")
            chosen.setAutoDefault(True)
            chosen.setProperty("number", number)
            chosen.clicked.connect(self._answer)
            buttons.addWidget(chosen)
        layout = column(title(heading, 24), body, 10, buttons, margins=(28, 22))
        self.set_fitted_layout(layout, 520)

    def _answer(self) -> None:
        action = self._answers[self.sender().property("number") - 1]
        self.accept()
        action()


def tell(parent: QWidget, heading: str, text: str) -> Message:
    return ask(parent, heading, text, _("OK"), {})


def tell_error(
    parent: QWidget, heading: str, error: TablekeepError, answers: Answers | None = None
) -> Message:
    """The cause first, since that is what a player can act on, and then where it lies."""
    where = ", ".join(part for part in (Path(error.file).name, error.place) if part)
    return ask(parent, heading, f"{error.cause}\n\n{where}".strip(), _("OK"), answers or {})


def ask(
    parent: QWidget,
    heading: str,
    text: str,
    dismissal: str,
    answers: Answers,
    *,
    final: bool = False,
) -> Message:
    """`final` marks the last answer as one that cannot be taken back."""
    message = Message(parent, heading, text, dismissal, answers, "final" if final else "primary")
    message.open()
    return message


def pick_file_to_open(
    parent: QWidget, folder: Path, then: Callable[[Path], object], heading: str = ""
) -> None:
    picker = _file_picker(parent, heading or _("Open a game"), folder, then)
    picker.setFileMode(picker.FileMode.ExistingFile)
    picker.open()


def pick_files_to_open(
    parent: QWidget, heading: str, folder: Path, then: Callable[[list[Path]], object]
) -> None:
    picker = _picker(parent, heading, folder)
    picker.setFileMode(picker.FileMode.ExistingFiles)
    picker.filesSelected.connect(lambda names: then([Path(name) for name in names]))
    picker.open()


def pick_file_to_write(
    parent: QWidget, heading: str, proposal: Path, then: Callable[[Path], object]
) -> None:
    picker = _file_picker(parent, heading, proposal.parent, then)
    picker.setAcceptMode(picker.AcceptMode.AcceptSave)
    picker.setDefaultSuffix(proposal.suffix)
    picker.selectFile(proposal.name)
    picker.open()


def _picker(parent: QWidget, heading: str, folder: Path) -> QFileDialog:
    from PySide6.QtWidgets import QFileDialog

    picker = QFileDialog(parent, heading, str(folder))
    picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Where the system has no picker, Qt's own would be too small for large text.
    picker.resize(QSize(theme.grown(760), theme.grown(460)).boundedTo(parent.window().size()))
    return picker


def _file_picker(
    parent: QWidget, heading: str, folder: Path, then: Callable[[Path], object]
) -> QFileDialog:
    picker = _picker(parent, heading, folder)
    picker.fileSelected.connect(lambda name: then(Path(name)))
    return picker
