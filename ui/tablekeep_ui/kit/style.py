"""How ordinary widgets look. A widget picks a variant with its `kind` property."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from tablekeep_ui import theme

_Role = QPalette.ColorRole
_PALETTE = {
    _Role.Window: theme.BACKGROUND,
    _Role.WindowText: theme.TEXT,
    _Role.Base: theme.WELL,
    _Role.AlternateBase: theme.PANEL,
    _Role.Text: theme.TEXT,
    _Role.PlaceholderText: theme.DIM,
    _Role.Button: theme.RAISED,
    _Role.ButtonText: theme.TEXT,
    _Role.Highlight: theme.ACCENT,
    _Role.HighlightedText: theme.ON_ACCENT,
    _Role.ToolTipBase: theme.PANEL,
    _Role.ToolTipText: theme.TEXT,
    _Role.Link: theme.ACCENT,
}
# Windows names a font for each of these, which would win over the application's.
_WITH_SYSTEM_FONT = ("QAbstractItemView", "QMenu", "QMenuBar", "QTipLabel")
_BEHIND_BLACK = theme.role("#9aa3b2", "#e0d1b1")  # the arrows of Qt's own file picker


def _sheet() -> str:
    tall, entry = theme.grown(24) + 12, theme.grown(24) + 14
    return f"""
QLabel[kind="dim"] {{ color: {theme.DIM}; }}
QLabel[kind="accent"] {{ color: {theme.ACCENT}; }}
QLabel[kind="warning"] {{ color: {theme.WARNING}; }}
QFrame[kind="panel"] {{ background: {theme.PANEL}; border-radius: 14px; }}
QFrame[kind="well"] {{ background: {theme.WELL}; border-radius: 10px; }}
QFrame[kind="lit"] {{ background: {theme.PROMPT}; border-radius: 10px; }}
QFrame[kind="popup"] {{ background: {theme.PANEL}; border: 1px solid {theme.LINE}; }}
QLabel[kind="tag"] {{ background: {theme.RAISED}; border-radius: 7px; padding: 4px 6px; }}
QFrame[kind="rule"] {{ background: {theme.RAISED}; min-height: 1px; max-height: 1px; }}
QFrame[kind="banner"] {{ background: {theme.ALARM}; border-bottom: 1px solid {theme.WARNING}; }}
QFrame[kind="toast"] {{
    background: {theme.WELL}; border: 1px solid {theme.GOOD}; border-radius: 10px;
}}
QScrollArea, QWidget[kind="clear"] {{ background: transparent; border: none; }}
QScrollArea[kind="reader"] {{ border: 2px solid transparent; border-radius: 10px; }}
QScrollArea[kind="reader"]:focus {{ border-color: {theme.DIM}; }}

QPushButton {{
    background: {theme.RAISED}; border: 2px solid transparent; border-radius: 9px;
    padding: 0 16px; min-height: {tall}px; outline: none;
}}
QPushButton[large="true"] {{ min-height: {tall + 6}px; padding: 0 8px; }}
QPushButton:hover {{ background: {theme.RAISED_HOVER}; }}
QPushButton:pressed {{ background: {theme.LINE}; }}
QPushButton[kind="primary"] {{ background: {theme.ACCENT}; color: {theme.ON_ACCENT}; }}
QPushButton[kind="primary"]:hover {{ background: {theme.ACCENT_HOVER}; }}
QPushButton[kind="final"] {{ background: {theme.DANGER}; color: {theme.ON_DANGER}; }}
QPushButton[kind="icon"] {{ background: transparent; padding: 0; min-width: {tall}px; }}
QPushButton[kind="tab"] {{ background: transparent; color: {theme.DIM}; }}
QPushButton[kind="quiet"] {{ background: transparent; color: {theme.SOFT}; padding: 0 8px; }}
QPushButton[kind="icon"]:hover, QPushButton[kind="tab"]:hover, QPushButton[kind="quiet"]:hover {{
    background: {theme.RAISED};
}}
QPushButton[kind="topic"] {{
    background: transparent; color: {theme.DIM}; border-radius: 0; padding: 0 12px;
}}
QPushButton[kind="topic"]:hover {{ color: {theme.TEXT}; }}
QPushButton[kind="topic"]:checked {{ color: {theme.TEXT}; border-bottom-color: {theme.ACCENT}; }}
QPushButton[kind="tab"]:checked {{ background: {theme.RAISED}; color: {theme.TEXT}; }}
QPushButton[kind="toggle"] {{ background: {theme.WELL}; padding: 0; }}
QPushButton[kind="toggle"]:checked {{ background: {theme.ACCENT}; }}
QPushButton[kind="chip"] {{ border-radius: 18px; padding: 0 8px; }}
QPushButton[kind="name"] {{ border-radius: 18px; padding: 0 12px 0 4px; }}
QPushButton[kind="chip"]:checked, QPushButton[kind="name"]:checked {{
    background: {theme.PROMPT}; color: {theme.ACCENT}; border-color: {theme.ACCENT};
}}
QPushButton[kind="segment"] {{ background: transparent; border-radius: 8px; padding: 0 6px; }}
QPushButton[kind="segment"]:hover {{ background: {theme.RAISED}; }}
QPushButton[kind="segment"]:checked {{ background: {theme.ACCENT}; color: {theme.ON_ACCENT}; }}
QPushButton[kind="chip"]:focus, QPushButton[kind="name"]:focus, QPushButton[kind="topic"]:focus,
QPushButton:focus {{ border-color: {theme.TEXT}; }}
QPushButton[kind="segment"]:focus, QPushButton[kind="primary"]:focus {{
    text-decoration: underline; /* an edge alone is faint beside the accent */
}}
QPushButton:disabled {{ background: {theme.WELL}; color: {theme.FADED}; }}
QPushButton[kind="icon"]:disabled, QPushButton[kind="quiet"]:disabled {{ background: transparent; }}

QLineEdit, QComboBox {{
    border: 2px solid transparent; border-radius: 9px; padding: 0 10px; min-height: {tall}px;
}}
QLineEdit {{ background: {theme.WELL}; border-color: {theme.RAISED}; }}
QComboBox {{ background: {theme.RAISED}; padding-right: 30px; combobox-popup: 0; }}
QComboBox:hover {{ background: {theme.RAISED_HOVER}; }}
QComboBox:disabled {{ background: {theme.WELL}; color: {theme.FADED}; }}
QLineEdit:focus, QComboBox:focus {{ border-color: {theme.ACCENT}; }}
QComboBox::drop-down {{ border: none; width: 0; }}
QComboBox QAbstractItemView {{
    background: {theme.PANEL}; border: 1px solid {theme.LINE}; outline: none;
}}
QComboBox QAbstractItemView::item {{ min-height: {entry}px; padding: 0 8px; }}
QComboBox QAbstractItemView::item:selected {{
    background: {theme.RAISED_HOVER}; color: {theme.TEXT};
}}
QFileDialog QToolButton {{ background: {_BEHIND_BLACK}; border-radius: 6px; }}

QAbstractSpinBox, QPlainTextEdit {{
    background: {theme.WELL}; border: 2px solid {theme.RAISED}; border-radius: 9px;
}}
QAbstractSpinBox {{ padding: 0 8px; min-height: {tall}px; }}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 0; }}
QPlainTextEdit {{ padding: 4px; }}
QAbstractSpinBox:focus, QPlainTextEdit:focus {{ border-color: {theme.ACCENT}; }}
QLineEdit[refused="true"] {{ border: 2px dashed {theme.WARNING}; }}

QAbstractItemView[kind="clear"], QAbstractItemView[kind="rows"] {{ outline: none; }}
QAbstractItemView[kind="popup"] {{
    background: {theme.PANEL}; border: 1px solid {theme.LINE}; outline: none;
}}
QAbstractItemView[kind="popup"]::item {{ min-height: {entry}px; padding: 0 8px; }}
QAbstractItemView[kind="popup"]::item:selected, QTableView::item:selected {{
    background: {theme.RAISED_HOVER}; color: {theme.TEXT};
}}
QTableView[kind="rows"] {{ selection-background-color: transparent; }}
QTableView[kind="rows"]::item:selected {{ background: transparent; }}
QTableView {{ background: transparent; border: none; gridline-color: {theme.RAISED}; }}
QHeaderView, QTableCornerButton::section {{ background: transparent; border: none; }}
QHeaderView::section {{
    background: transparent; color: {theme.DIM}; padding: 6px 8px;
    border: none; border-bottom: 1px solid {theme.LINE};
}}
QCalendarWidget #qt_calendar_navigationbar {{ background: {theme.PANEL}; }}
QCalendarWidget QToolButton {{
    background: transparent; color: {theme.TEXT}; border: none; min-width: 40px; min-height: 40px;
}}
QCalendarWidget QToolButton::menu-indicator {{ image: none; }}
QCalendarWidget QTableView {{ background: {theme.PANEL}; }}
QCalendarWidget QTableView::item:selected {{
    background: {theme.ACCENT}; color: {theme.ON_ACCENT}; border-radius: 8px;
}}

QProgressBar {{ background: {theme.RAISED}; border: none; border-radius: 6px; }}
QProgressBar::chunk {{ background: {theme.ACCENT}; border-radius: 6px; }}

QMenuBar {{ background: {theme.BACKGROUND}; }}
QMenuBar::item {{ padding: 4px 10px; border-radius: 5px; }}
QMenu {{ background: {theme.PANEL}; border: 1px solid {theme.LINE}; padding: 6px; }}
QMenu::item {{ padding: 8px 28px 8px 18px; border-radius: 5px; min-width: 130px; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {theme.RAISED}; }}
QMenu::item:disabled {{ color: {theme.FADED}; }}
QMenu::separator {{ height: 1px; background: {theme.LINE}; margin: 5px 8px; }}

QScrollBar {{ background: transparent; }}
QAbstractScrollArea::corner {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 14px; }}
QScrollBar:horizontal {{ height: 14px; }}
QScrollBar::handle {{ background: {theme.RAISED_HOVER}; border-radius: 4px; margin: 3px; }}
QScrollBar::handle:disabled {{ background: transparent; }}
QScrollBar::handle:vertical {{ min-height: 40px; }}
QScrollBar::handle:horizontal {{ min-width: 40px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def dress(app: QApplication) -> None:
    """Give the whole application the table's colours and type, the same on every system."""
    palette = QPalette(theme.colour(theme.RAISED), theme.colour(theme.BACKGROUND))
    for role, colour in _PALETTE.items():
        palette.setColor(role, theme.colour(colour))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, theme.colour(theme.FADED))
    app.setPalette(palette)
    app.setFont(theme.font(14))
    app.setStyleSheet(_sheet())
    for widget_class in _WITH_SYSTEM_FONT:
        app.setFont(theme.font(14), widget_class)  # type: ignore[arg-type]  # it wants a str
