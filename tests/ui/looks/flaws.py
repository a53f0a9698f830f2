"""What can be wrong with the text on a screen."""

from itertools import combinations

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

from tablekeep_ui import theme
from tests.ui.looks.vision import luminance, pixels

NARROWEST = 0.8  # of a letter's true width
SMALLEST_WORD, SMALLEST_FIGURE = 8.5, 7  # pixels, in the smallest window
_USED_UP = 0.5  # fainter than this is a tile that has gone, or a space that is closed


def contrast(run):
    """Against the pixels behind it, but for the worst twentieth: a stroke of the art, an edge."""
    behind = pixels(run.behind).reshape(-1, 3)
    alpha = run.colour.alphaF()
    ink = np.array(run.colour.getRgbF()[:3]) * alpha + behind * (1 - alpha)
    one, other = luminance(ink) + 0.05, luminance(behind) + 0.05
    return float(np.percentile(np.maximum(one / other, other / one), 5))


def needed(run):
    """WCAG's large text is 18 points, or 14 in bold."""
    return 3 if run.size >= (18.66 if run.bold else 24) else 4.5


def is_inactive(run):
    """WCAG asks nothing of what is disabled."""
    return run.colour.name() == theme.resolve(theme.FADED) or run.colour.alphaF() < _USED_UP


def faint(runs):
    measured = ((run, contrast(run)) for run in runs if not is_inactive(run))
    return [f"{run.text!r} at {ratio:.2f}:1" for run, ratio in measured if ratio < needed(run)]


def cramped(runs, own_words=()):
    """`own_words` are the users', which may be of any length and so may be cut short."""
    found = []
    for run in runs:
        stem = run.text.strip().removesuffix("…")
        if stem and run.text.endswith("…") and any(stem in words for words in own_words):
            continue
        smallest = SMALLEST_WORD if sum(map(str.isalpha, stem)) > 1 else SMALLEST_FIGURE
        if run.is_cut_short:
            found.append(f"{run.text!r} is cut short")
        elif run.squeeze < NARROWEST or run.size < smallest:
            found.append(f"{run.text!r} is squeezed to {run.size:.1f} px by {run.squeeze:.2f}")
        elif run.seen.width() < run.box.width() - 1.5 or (
            not run.may_scroll and run.seen.height() < run.box.height() - 1.5
        ):
            found.append(f"{run.text!r} is clipped")
    corners = np.array([run.seen.getCoords() for run in runs]).reshape(-1, 4)
    starts, ends = corners[:, :2], corners[:, 2:]
    shared = np.minimum(ends[:, None], ends) - np.maximum(starts[:, None], starts)
    for one, other in np.argwhere(np.triu(shared.min(axis=-1) > 2, 1)):
        found.append(f"{runs[one].text!r} runs into {runs[other].text!r}")
    return found


def _words(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return repr(text or widget.accessibleName() or type(widget).__name__)


def _too_long(picker):
    room = picker.width() - 44  # the padding, and the arrow
    entries = map(picker.itemText, range(picker.count()))
    return [entry for entry in entries if picker.fontMetrics().horizontalAdvance(entry) > room]


def crowded(top, size):
    """Widgets that have less room than they need, stick out of their parent or lie on another."""
    found = [] if top.width() <= size[0] and top.height() <= size[1] else ["it is too large"]
    for parent in (top, *top.findChildren(QWidget)):
        if not parent.isVisible() or parent.window() is not top.window():
            continue
        if isinstance(parent, QScrollArea) and parent.widget().width() > parent.viewport().width():
            found.append("a scrolling area is too narrow for its contents")
        if isinstance(parent, QComboBox):
            found += [f"{entry!r} is too long for its picker" for entry in _too_long(parent)]
        if parent.layout() is None or isinstance(parent, QAbstractScrollArea):
            continue
        children = [each for each in parent.children() if isinstance(each, QWidget)]
        children = [each for each in children if each.isVisible() and not each.isWindow()]
        for child in children:
            if not parent.rect().contains(child.geometry()) and not child.size().isEmpty():
                found.append(f"{_words(child)} sticks out")
            elif type(child) is QLabel and child.height() < child.heightForWidth(child.width()):
                found.append(f"{_words(child)} is too low")
        for one, other in combinations(children, 2):
            if one.geometry().intersects(other.geometry()):
                found.append(f"{_words(one)} lies on {_words(other)}")
    return found


def nameless(top):
    """Whatever can be pressed or have the focus. A field inside a control goes by its name."""
    found = []
    for widget in top.findChildren(QWidget):
        takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        is_control = takes_focus or isinstance(widget, QAbstractButton) or widget.hasFocus()
        if is_control and widget.isVisible() and not widget.focusProxy():
            name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            # On Linux, Qt gives a drop-down's choice as its name.
            if not (widget.accessibleName() if isinstance(widget, QComboBox) else name):
                found.append(f"{type(widget).__name__} in {type(widget.parent()).__name__}")
    return found
