"""Translation of everything a player reads, for the rules and the window alike."""

import gettext
from importlib.resources import files

_catalogue = gettext.NullTranslations()


def use_language(language: str) -> None:
    """Translate into `language` from now on. English stands in where there is no catalogue."""
    global _catalogue
    source = files("tablekeep_resources") / "locale" / f"{language}.mo"
    if source.is_file():
        with source.open("rb") as stream:
            _catalogue = gettext.GNUTranslations(stream)
    else:
        _catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(text: str) -> str:
    """Mark a constant for extraction. It is translated with `_` where it is shown."""
    return text


def join_words(words: list[str]) -> str:
    """Join as in a sentence: "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return _("{most} and {last}").format(most=", ".join(words[:-1]), last=words[-1])
