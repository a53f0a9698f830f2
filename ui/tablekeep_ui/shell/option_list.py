"""A game's options, or a seat's preferences, each with its explanation."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.options import Fixed, Option, Options, Value, usual_values
from tablekeep_ui import theme
from tablekeep_ui.kit.choice_picture import ChoicePicture, PaintChoice
from tablekeep_ui.kit.controls import Picker, Switch
from tablekeep_ui.kit.widgets import column, frame, label, row

_PICTURE = 232, 148
_SIDE_BY_SIDE = 1.2  # with larger text than this, a picker stands under its words


class _OptionRow(QWidget):
    picked = Signal(str, object)  # the option's key, and the value that a person gave it

    def __init__(self, option: Option, paint: PaintChoice | None) -> None:
        super().__init__()
        self._option = option
        name = _(option.label)
        self._control: Picker | Switch
        if option.choices:
            self._control = Picker(name, ((c.value, c.shown_label) for c in option.choices))
            self._control.setMinimumWidth(_PICTURE[0])
            # A player's own name for a choice may be long.
            self._control.setMaximumWidth(theme.grown(280))
            self._control.activated.connect(self._report)
        else:
            self._control = Switch(name)
            self._control.clicked.connect(self._report)
        self._control.setAccessibleDescription(_(option.help))
        self._note = label(size=13, wrap=True)
        heading = label(name, 15, bold=True, wrap=True)
        words = column(heading, label(_(option.help), 13, "dim", wrap=True), self._note, gap=3)
        side = column(self._control, gap=8)
        self._picture = ChoicePicture(paint, option.choices[0]) if paint else None
        if self._picture is not None:
            self._picture.setFixedSize(*map(theme.grown, _PICTURE))
            self._control.setFixedWidth(self._picture.width())
            side.addWidget(self._picture)
            words.addStretch()
        layout = row(words, side, gap=24, margins=(0, 11))
        layout.setStretch(0, 1)
        if option.choices and theme.appearance().text_scale > _SIDE_BY_SIDE:
            layout.setDirection(layout.Direction.TopToBottom)
            layout.setSpacing(8)
        self.setLayout(layout)

    def show_value(self, value: Value, fixed: Fixed | None, is_free: bool) -> None:
        if isinstance(self._control, Picker):
            self._control.removeItem(len(self._option.choices))  # a mix, if one was shown
            self._control.pick(value)
        else:
            self._control.setChecked(bool(value))
        self._control.setEnabled(is_free)
        choice = next((each for each in self._option.choices if each.value == value), None)
        if choice is not None and self._picture is not None:
            self._picture.show_choice(choice)
        meaning = choice.shown_help if choice else ""
        self._note.setText(meaning if fixed is None else fixed.reason)
        self._note.setStyleSheet(f"color: {theme.TEXT if fixed is None else theme.ACCENT};")
        self._note.setVisible(bool(self._note.text()))

    def show_mix(self, on: set[str]) -> None:
        """Of the switches that the choices set, these are on, which no choice would do."""
        whole = max(self._option.choices, key=lambda choice: len(choice.switches_on))
        assert isinstance(self._control, Picker)
        self._control.addItem(_("Part of {choice}").format(choice=whole.shown_label), None)
        self._control.pick(None)
        words = _("Switched on below: {some} of {all}.")
        self._note.setText(words.format(some=len(on), all=len(whole.switches_on)))
        self._note.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # to be told of the release

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # The words are as good a target as the switch itself.
        if isinstance(self._control, Switch) and self.rect().contains(event.position().toPoint()):
            self._control.click()

    def _report(self) -> None:
        control = self._control
        value = control.currentData() if isinstance(control, Picker) else control.isChecked()
        if value is not None:  # picking the mix again changes nothing
            self.picked.emit(self._option.key, value)


class OptionList(QWidget):
    """Every offered option. One that the others fix is disabled, and says why."""

    def __init__(
        self,
        options: Sequence[Option],
        given: Mapping[str, object],
        fixed: Callable[[Options], Mapping[str, Fixed]] = lambda options: {},
        painters: Mapping[str, PaintChoice] = {},
    ) -> None:
        super().__init__()
        self._options = options
        self._fixed = fixed
        # What the person asked for outlives a spell of being fixed by another option.
        self._wanted: dict[str, Value] = {}
        self._rows = {o.key: _OptionRow(o, painters.get(o.key)) for o in options if o.offered}
        layout = column(gap=0)
        for option_row in self._rows.values():
            if layout.count():
                layout.addWidget(frame("rule"))
            layout.addWidget(option_row)
            option_row.picked.connect(self._pick)
        self.setLayout(layout)
        self.set_values(given)

    def set_values(self, given: Mapping[str, object]) -> None:
        """Show these values, and the default wherever one is missing or no longer exists."""
        self._wanted = {option.key: option.default for option in self._options}
        for option in self._options:
            if option.offered and option.key in given:
                with suppress(InputError):
                    self._wanted[option.key] = option.read(given[option.key])
        self._refresh()

    def insist_on(self, chosen: Options) -> None:
        """Show these values. An option that rules them out goes back to its default."""
        wanted = {**self._wanted, **chosen}
        for undone in ({}, *({option.key: option.default} for option in self._options)):
            self.set_values({**wanted, **undone})
            if chosen.items() <= self.values().items():
                return
        self.set_values(chosen)

    def wanted(self) -> dict[str, Value]:
        """All that was asked for, even what another option has fixed for now."""
        return {key: self._wanted[key] for key in self._rows}

    def values(self) -> dict[str, Value]:
        """The values of the options that are free to be chosen."""
        fixed = self._fixed(self._wanted)
        return {key: self._wanted[key] for key in self._rows if key not in fixed}

    def _pick(self, key: str, value: Value) -> None:
        self._wanted[key] = value
        usual = usual_values(self._options, self._wanted)
        choices = next(option.choices for option in self._options if option.key == key)
        self._wanted |= {switch: usual[switch] for each in choices for switch in each.switches_on}
        self._refresh()

    def _follow_switches(self) -> dict[str, set[str]]:
        """Give an option that sets switches the choice that they spell. Returns the mixes."""
        mixes = {}
        for option in self._options:
            if switches := {key for choice in option.choices for key in choice.switches_on}:
                on = {key for key in switches if self._wanted[key]}
                spelt = [each.value for each in option.choices if set(each.switches_on) == on]
                if not spelt:
                    mixes[option.key] = on
                elif self._wanted[option.key] not in spelt:
                    self._wanted[option.key] = spelt[0]
        return mixes

    def _refresh(self) -> None:
        mixes = self._follow_switches()
        fixed = self._fixed(self._wanted)
        for key, option_row in self._rows.items():
            forced = fixed.get(key)
            # Where only the wanted choice does not fit, another may still be picked.
            is_free = forced is None or key not in self._fixed(self._wanted | {key: forced.value})
            value = self._wanted[key] if forced is None else forced.value
            option_row.show_value(value, forced, is_free)
            if key in mixes and forced is None:
                option_row.show_mix(mixes[key])
