"""The Settings dialog. Every choice is stored and takes effect as it is made."""

from collections.abc import Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from tablekeep.core.i18n import LANGUAGES, N_, _
from tablekeep_ui import theme
from tablekeep_ui.kit.controls import Switch
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.settings import APP, DEFAULT_ANIMATION_MS
from tablekeep_ui.kit.widgets import (
    STRETCH,
    button,
    column,
    discard,
    frame,
    label,
    row,
    scrolling,
    title,
)
from tablekeep_ui.shell import preferences
from tablekeep_ui.shell.casing import Casing
from tablekeep_ui.shell.segments import Segments, ThemeTile

_THEMES = {"dark": N_("Dark"), "light": N_("Light"), preferences.SYSTEM: N_("System")}
_SPEEDS = {0: N_("Off"), 180: N_("Fast"), DEFAULT_ANIMATION_MS: N_("Normal"), 700: N_("Slow")}
_PACES = {
    0: N_("No pause"),
    360: N_("Brisk"),
    2 * DEFAULT_ANIMATION_MS: N_("Normal"),
    1400: N_("Leisurely"),
    3000: N_("Very slow"),
}
_WIDTH = 900
_AROUND = 60  # the margins and a scroll bar


def _translated(names: Mapping[int, str]) -> dict[object, str]:
    return {value: _(name) for value, name in names.items()}


def _explained(name: str, words: str) -> QLayout:
    return column(label(name, 15, bold=True), label(words, 13, "dim", wrap=True), gap=1)


class SettingsDialog(Dialog):
    def __init__(self, window: Casing) -> None:
        super().__init__(window, _("Settings"))
        self._window, self._settings = window, window.settings
        self._controls: dict[str, QWidget] = {}  # by the key that each stores
        self._content = self._fill()
        self._layout = column(self._content)
        self.setLayout(self._layout)
        self._fit()
        self._controls["theme"].setFocus()
        window.settings_followed.connect(self._follow)

    def _fill(self) -> QWidget:
        look, motion = self._look(), self._motion()
        panels = row(look, motion, gap=14)
        panels.setStretch(0, 9)
        panels.setStretch(1, 11)
        needed = look.minimumSizeHint().width() + motion.minimumSizeHint().width() + _AROUND
        if needed + 14 > self.room().width():
            panels.setDirection(panels.Direction.TopToBottom)
        self._area: QScrollArea = scrolling(panels)
        self._controls["done"] = done = button(_("Done"), self.accept, "primary")
        done.setDefault(True)
        done.setMinimumWidth(theme.grown(110))
        note = label(_("Changes take effect at once, and are remembered."), 13, "dim", wrap=True)
        foot = row(note, done)
        foot.setStretch(0, 1)
        page = column(title(_("Settings"), 28), self._area, foot, gap=10, margins=(22, 14))
        return frame("clear", page)

    def _look(self) -> QWidget:
        now = preferences.read(self._settings)
        tiles = {value: ThemeTile(_(name), value) for value, name in _THEMES.items()}
        sizes = {size: _("{percent}%").format(percent=size) for size in preferences.TEXT_SIZES}
        tongues = {preferences.SYSTEM: _("System"), **LANGUAGES}
        parts = (
            label(_("Theme"), 15, bold=True),
            self._offer("theme", Segments(_("Theme"), tiles, now.theme)),
            STRETCH,
            label(_("Text size"), 15, bold=True),
            self._offer("text_size", Segments(_("Text size"), sizes, now.text_size)),
            STRETCH,
            label(_("Language"), 15, bold=True),
            self._offer("language", Segments(_("Language"), tongues, now.language)),
        )
        return frame("panel", column(*parts, gap=8, margins=(18, 16)))

    def _motion(self) -> QWidget:
        settings = self._settings
        self._controls["reduced_motion"] = reduced = Switch(_("Reduce motion"))
        reduced.setChecked(settings.is_motion_reduced)
        reduced.toggled.connect(lambda on: self._choose("reduced_motion", on))
        still = _("Nothing travels, pulses or zooms. What has changed is marked for a moment.")
        reduced.setAccessibleDescription(still)
        first = row(_explained(_("Reduce motion"), still), reduced)
        first.setStretch(0, 1)
        speeds = Segments(_("Animation speed"), _translated(_SPEEDS), settings.speed_ms)
        self._paces = Segments(_("Bots’ pace"), _translated(_PACES), settings.pace_ms)
        parts = (
            first,
            STRETCH,
            _explained(_("Animation speed"), _("How long pieces travel, or their marks stay.")),
            self._offer("animation_ms", speeds),
            STRETCH,
            _explained(_("Bots’ pace"), _("How long you can take in a turn before a bot plays.")),
            self._offer("pace_ms", self._paces),
        )
        return frame("panel", column(*parts, gap=8, margins=(18, 16)))

    def _offer(self, key: str, segments: Segments) -> QWidget:
        self._controls[key] = segments
        segments.chosen.connect(lambda value: self._choose(key, value))
        return segments

    def _choose(self, key: str, value: object) -> None:
        self._settings.put(APP, **{key: value})
        # This may take the control away, so it waits until the control's handler has returned.
        QTimer.singleShot(0, self._window, self._window.follow_settings)

    def _follow(self, is_stale: bool) -> None:
        if not is_stale:
            self._paces.show_value(self._settings.pace_ms)  # until chosen, it follows the speed
            return
        focus = self.focusWidget()
        held = (key for key, each in self._controls.items() if focus in (each, *each.children()))
        key = next(held, "theme")
        old, self._content = self._content, self._fill()
        self._layout.replaceWidget(old, self._content)
        discard(old)
        self._content.show()
        self.setWindowTitle(_("Settings"))
        self._fit()
        self._controls[key].setFocus()

    def _fit(self) -> None:
        """As large as its contents, unless the window is smaller: then they scroll."""
        room = self.room()
        inner, page = self._area.widget(), self._content.layout()
        assert inner is not None and page is not None
        needed = inner.minimumSizeHint().width() + _AROUND
        width = max(needed, min(theme.grown(_WIDTH), room.width()))
        self._area.setFixedHeight(0)
        around = page.totalHeightForWidth(width)
        tall = min(inner.heightForWidth(width - 44) + 28, room.height() - around)
        self._area.setFixedHeight(tall)
        self.setFixedSize(width, around + tall)
        if self.isVisible():
            self.move(self._window.geometry().center() - self.rect().center())
