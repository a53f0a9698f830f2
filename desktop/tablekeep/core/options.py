"""The switches that a game offers before it starts, described as data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _

Value = str | bool
Options = Mapping[str, Value]

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    help: str
    own: bool = False  # from a player's content, whose words are never translated
    switches_on: tuple[str, ...] = ()  # the keys of switches, unless they are given as well
    # In place of `help`, for words that must be worked out in the language of the moment.
    describe: Callable[[], str] | None = field(default=None, compare=False)

    @property
    def shown_label(self) -> str:
        return self.label if self.own else _(self.label)

    @property
    def shown_help(self) -> str:
        if self.describe:
            return self.describe()
        return self.help if self.own or not self.help else _(self.help)


@dataclass(frozen=True)
class Option:
    """A switch, or a pick among `choices`. Labels and help are untranslated: show them with `_`.

    A record may leave an option out, so a default can never change once released.
    """

    key: str
    label: str
    help: str
    default: Value
    choices: tuple[Choice, ...] = ()
    offered: bool = True  # False for options that only files carry
    implied: bool = False  # a record leaves it out while it has its default

    def read(self, given: object) -> Value:
        """The value that `given` spells, in any letter case. Own content goes by its name too."""
        word = str(given).strip().lower()
        allowed: Mapping[str, Value] = {c.value: c.value for c in self.choices} or _SWITCH_WORDS
        allowed_names = {c.label.lower(): c.value for c in self.choices if c.own}
        if word not in allowed and word in allowed_names:
            return allowed_names[word]
        if word not in allowed:
            raise InputError(
                _("The option “{key}” cannot be “{word}”. Use one of: {allowed}.").format(
                    key=self.key, word=word[:40], allowed=", ".join(allowed)
                )
            )
        return allowed[word]


@dataclass(frozen=True)
class Fixed:
    """The value that other options force on an option, and why."""

    value: Value
    reason: str


def usual_values(known: Sequence[Option], options: Options) -> dict[str, Value]:
    """What each option is if nobody sets it: its default, or on where a choice switches it on."""
    usual = {option.key: option.default for option in known}
    for option in known:
        for choice in option.choices:
            if choice.value == options.get(option.key, option.default):
                usual |= dict.fromkeys(choice.switches_on, True)
    return usual


def settle(
    known: Sequence[Option],
    given: Mapping[str, object],
    fixed: Callable[[Options], Mapping[str, Fixed]] = lambda options: {},
) -> dict[str, Value]:
    """Every option's value: as given, as other options force it, or by default."""
    by_key = {option.key: option for option in known}
    chosen = {}
    for written, value in given.items():
        key = written.strip().lower()
        if key not in by_key:
            raise InputError(
                _("There is no option “{key}”. The options are: {known}.").format(
                    key=key[:40], known=", ".join(by_key)
                )
            )
        chosen[key] = by_key[key].read(value)
    options = usual_values(known, chosen) | chosen
    for key, forced in fixed(options).items():
        if chosen.get(key, forced.value) != forced.value:
            raise InputError(
                _("The option “{key}” does not fit the others. {reason}").format(
                    key=key, reason=forced.reason
                )
            )
        options[key] = forced.value
    return options


def worth_writing(known: Sequence[Option], options: Options) -> Options:
    usual = usual_values(known, options)
    implied = {option.key: usual[option.key] for option in known if option.implied}
    return {key: value for key, value in options.items() if implied.get(key) != value}


def describe_changes(known: Sequence[Option], options: Options) -> str:
    """The options that are not as usual, in a player's words."""
    changes, usual = [], usual_values(known, options)
    for option in known:
        value = options.get(option.key, usual[option.key])
        if option.offered and value != usual[option.key]:
            labels: dict[Value, str] = {c.value: c.shown_label for c in option.choices}
            setting = (labels or {True: _("on"), False: _("off")})[value]
            changes.append(_("{option}: {value}").format(option=_(option.label), value=setting))
    return ", ".join(changes)
