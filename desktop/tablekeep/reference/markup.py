"""The prose's few marks: **bold**, [words](entry), [[entry]] and {figure}."""

import re
from collections.abc import Mapping

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.rulebook import Span, Words

_MARK = re.compile(
    r"\*\*(?P<bold>.+?)\*\*|\[\[(?P<named>[\w-]+)\]\]|\[(?P<label>[^\]]+)\]\((?P<link>[\w-]+)\)"
)
_FIGURE = re.compile(r"\{(\w+)\}")


def spans_of(text: str) -> Words:
    """Placeholders stay as they are, and a link that goes by its entry's title has no text yet."""
    spans, done = [], 0
    for mark in _MARK.finditer(text):
        spans.append(Span(text[done : mark.start()]))
        link = mark["named"] or mark["link"] or ""
        spans.append(Span(mark["bold"] or mark["label"] or "", bool(mark["bold"]), link))
        done = mark.end()
    spans.append(Span(text[done:]))
    return tuple(span for span in spans if span.text or span.link)


def fill(text: str, figures: Mapping[str, object]) -> str:
    def figure(placeholder: re.Match[str]) -> str:
        if placeholder[1] not in figures:
            raise InputError(_("There is no “{name}”.").format(name=placeholder[0]))
        return str(figures[placeholder[1]])

    return _FIGURE.sub(figure, text)


def bare_digits(text: str) -> str:
    """The first number that is typed into `text` and not taken from the game, if there is one."""
    shown = _FIGURE.sub("", " ".join(span.text for span in spans_of(text)))
    found = re.search(r"\d+", shown)
    return found[0] if found else ""
