"""The list of keys, with those of the page on screen first."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from tablekeep.core.i18n import N_, _
from tablekeep_ui import theme
from tablekeep_ui.key_names import spelled
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.widgets import STRETCH, button, column, frame, label, row, scrolling, title

KeyRow = tuple[str, str]  # keys as Qt spells them, with spaces between, and what they do
Section = tuple[str, Sequence[KeyRow]]

_TABLE: Sequence[KeyRow] = (
    ("Tab Shift+Tab", N_("Go through what you can do now")),
    ("Left Up Down Right", N_("Move over the table")),
    ("Enter Space", N_("Pick, or hold a button that is held")),
    ("1 … 9", N_("Pick what bears that number")),
    ("Esc", N_("Close a card, or put something back")),
    ("F6 Shift+F6", N_("Go to the next part of the table")),
    ("G", N_("Go to something by typing its name")),
    ("H", N_("Ask for a hint")),
    ("S", N_("Show the scores")),
    ("K", N_("Show what the symbols mean")),
    ("L", N_("Go to the log, which Up and Down scroll")),
    ("+ - 0", N_("Zoom in, out, and to the whole board")),
    ("F1", N_("Look up what has the focus")),
)
_REVIEW: Sequence[KeyRow] = (
    ("Left Right", N_("Go back or on by a turn")),
    ("Home End", N_("Go to the start or the end")),
    ("Shift+Left Shift+Right", N_("Move over the table")),
)
_SHEET: Sequence[KeyRow] = (
    ("A … Z", N_("Press the key that bears that letter or number")),
    ("Tab Shift+Tab", N_("Go through the keys and fields")),
    ("Space", N_("Press the key that has the focus")),
    ("Enter", N_("Make the entry")),
    ("Ctrl+E", N_("Go to the entries, to correct one")),
    ("Esc", N_("Stop correcting, and go back to the keys")),
)
_ANYWHERE: Sequence[KeyRow] = (
    ("Ctrl+Z", N_("Undo")),
    ("Ctrl+N", N_("New game")),
    ("Ctrl+W", N_("Home")),
    ("F11", N_("Full screen")),
)


def _section(heading: str, rows: Sequence[KeyRow]) -> QWidget:
    grid = QGridLayout()
    grid.setSpacing(6)
    grid.setHorizontalSpacing(14)
    grid.setColumnMinimumWidth(0, theme.grown(140))
    grid.setColumnStretch(1, 1)
    for index, (keys, meaning) in enumerate(rows):
        caps = [
            label(spelled(each), 12, "dim" if each == "…" else "tag", bold=True)
            for each in keys.split()
        ]
        grid.addLayout(row(*caps, STRETCH, gap=4), index, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(_(meaning), 14, wrap=True), index, 1)
    return frame("panel", column(label(heading, 15, "accent", bold=True), grid, margins=(16, 12)))


class KeyList(Dialog):
    """`own` holds the keys of the game on the table, if one is."""

    def __init__(self, parent: QWidget, own: Section | None, *, at_sheet: bool = False) -> None:
        super().__init__(parent, _("Keys"))
        table, sheet = (_("At any table"), _TABLE), (_("On a score sheet"), _SHEET)
        review, anywhere = (_("In a review"), _REVIEW), (_("Anywhere"), _ANYWHERE)
        left: list[Section] = [sheet, table] if at_sheet else [table, anywhere]
        right: list[Section] = [anywhere, review] if at_sheet else [review, sheet]
        right[:0] = [own] if own and own[1] else []
        is_wide = parent.width() >= theme.grown(1000)
        stacks = [left, right] if is_wide else [[*right[: bool(own)], *left, *right[bool(own) :]]]
        columns: list[QLayout] = [
            column(*(_section(*each) for each in stack), STRETCH) for stack in stacks
        ]
        page = row(*columns)
        for index in range(len(columns)):
            page.setStretch(index, 1)
        area = scrolling(page)
        area.setProperty("kind", "reader")
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        area.setAccessibleName(_("Keys"))
        close = button(_("Close"), self.reject, "primary")
        close.setDefault(True)
        self.setLayout(column(row(title(_("Keys"), 26), STRETCH, close), area, margins=(18, 14)))
        self.resize(min(theme.grown(980), parent.width() - 40), min(780, parent.height() - 30))
        area.setFocus()
