"""The YAML parser's complaints, retold as the slip that was made and its mend."""

import re
from contextlib import suppress
from typing import Any

import yaml

from tablekeep.core.i18n import _

Slip = tuple[int, str]  # the index of the line to mend, and the words

_CLOSERS = {"[": "]", "{": "}"}
_KEY = re.compile(r"\w[\w -]{0,39}(?=:(\s|$))")
_CRAMPED = re.compile(r"(?P<key>[^\W\d][\w -]{0,39}):(?P<value>[^\s:].*)")
_NO_SPACE_AFTER_DASH = re.compile(r" *-[^\s-]")
_LONGEST_QUOTED = 60


def missing_space(text: str) -> str:
    """The mend for `value:1`, which YAML takes for one word. Empty for any other text."""
    if found := _CRAMPED.fullmatch(text[:_LONGEST_QUOTED]):
        mended = f"{found['key']}: {found['value']}"
        return _("Add a space after the colon: “{mended}”.").format(mended=mended)
    return ""


def slip_behind(error: yaml.MarkedYAMLError, text: str, loader: Any) -> Slip:
    """The parser often notices a slip only some lines below it."""
    return _Scene(error, text, loader).slip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _bare(line: str) -> str:
    """Without its indent, its dash and its comment."""
    return line.partition(" #")[0].strip().removeprefix("- ").lstrip()


def _called(line: str) -> str:
    key = _KEY.match(_bare(line))
    return key[0] if key else line.strip()[:20]


class _Scene:
    """The text round the spot where the parser gave up. PyYAML's two parsers word it alike."""

    def __init__(self, error: yaml.MarkedYAMLError, text: str, loader: Any) -> None:
        self._lines = text.split("\n")
        self._said = f"{error.context} {error.problem}"
        self._row, self._column = self._spot(error.problem_mark)
        self._context = self._spot(error.context_mark)
        self._line = self._lines[self._row]
        self._rest = self._line[self._column :].strip()
        self._open: list[tuple[int, int]] = []  # the brackets that are not closed yet
        self._runaway: int | None = None  # where a quote began that a later line's has closed
        with suppress(yaml.YAMLError):
            self._scan(text, loader)

    def _spot(self, mark: Any) -> tuple[int, int]:
        if mark is None:
            return 0, 0
        if mark.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        return mark.line, mark.column

    def _scan(self, text: str, loader: Any) -> None:
        for token in yaml.scan(text, loader):
            start, end = self._spot(token.start_mark), self._spot(token.end_mark)
            if start >= (self._row, self._column):
                return
            if isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken):
                self._open.append(start)
            elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
                del self._open[-1:]
            elif getattr(token, "style", "") in ("'", '"') and start[0] < end[0] >= self._row - 1:
                self._runaway = start[0]

    def slip(self) -> Slip:
        if self._line.lstrip(" ").startswith("\t"):
            return self._row, _("This line is indented with a tab. YAML needs spaces.")
        if "nest" in self._said:
            return self._row, _("This is nested far too deeply.")
        if "escape" in self._said:
            return self._row, _("Between double quotes, “\\” is a code. Use single quotes.")
        if self._runaway is not None or "quoted scalar" in self._said:
            row = self._context[0] if self._runaway is None else self._runaway
            cause = _("The quote in “{field}” is never closed. Add one where the text ends.")
            return row, cause.format(field=self._field(row))
        if "simple key" in self._said:
            return self._no_key(self._context[0])
        if "mapping values" in self._said:
            return self._stray_colon()
        if "sequence entries" in self._said:
            return self._row, _("Start each “- ” of a list on a new line, or put text in quotes.")
        if "parsing a flow" in self._said and self._open:
            return self._in_brackets(*self._open[-1])
        if "parsing a block" in self._said or "document start" in self._said:
            return self._out_of_place()
        cause = _("“{text}” cannot be read. If it is text, put all of it in quotes.")
        return self._row, cause.format(text=_bare(self._line)[:_LONGEST_QUOTED])

    def _above(self, row: int) -> list[int]:
        """The lines above that say something, the nearest first."""
        return [n for n in reversed(range(row)) if self._lines[n].strip()[:1] not in ("", "#")]

    def _field(self, row: int) -> str:
        """The key of this line, or else of the nearest one above that has a key."""
        keys = (_KEY.match(_bare(self._lines[n])) for n in (row, *self._above(row)))
        return next((key[0] for key in keys if key), _called(self._lines[row]))

    def _no_key(self, row: int) -> Slip:
        bare = _bare(self._lines[row])
        if bare.startswith("-"):
            return row, _("Add a space after the dash.")
        cause = _(
            "“{text}” is neither a field nor an entry of a list. Put “: ” after the field’s name, "
            "“- ” before an entry, or “#” before a remark."
        )
        return row, missing_space(bare) or cause.format(text=bare[:_LONGEST_QUOTED])

    def _stray_colon(self) -> Slip:
        above = self._above(self._row)
        if ": " in self._line[: self._column] or not above:
            key, _colon, value = _bare(self._line).partition(": ")
            cause = _(
                "Text with a colon needs quotes: {mended}. If a second field begins here, give it "
                "a line of its own."
            )
            mended = f'{key[:_LONGEST_QUOTED]}: "{value.strip()[:_LONGEST_QUOTED]}"'
            return self._row, cause.format(mended=mended)
        # This line was read as more of the text in the line above.
        if ": " not in _bare(self._lines[above[0]]):
            return self._no_key(above[0])
        return self._misaligned(above[0])

    def _in_brackets(self, row: int, column: int) -> Slip:
        onward = "\n".join(self._lines[row:])[column:]
        opener = onward[:1]
        closer = _CLOSERS.get(opener, "")
        if onward.count(opener) > onward.count(closer):
            cause = _("A “{opener}” in “{field}” is never closed. Add “{closer}” where it ends.")
            return row, cause.format(opener=opener, closer=closer, field=self._field(row))
        if self._rest[:1] in _CLOSERS.values():
            return self._stray_bracket()
        if self._rest.startswith(","):
            cause = _("“{field}” has a comma too many. Remove it.")
        else:
            cause = _(
                "A comma is missing in “{field}”. Put one between each two entries, and quotes "
                "round text that has a colon or a bracket."
            )
        return self._row, cause.format(field=self._field(row))

    def _stray_bracket(self) -> Slip:
        cause = _("A “{closer}” in “{field}” closes nothing. Remove it, or add its partner.")
        return self._row, cause.format(closer=self._rest[0], field=self._field(self._row))

    def _out_of_place(self) -> Slip:
        if self._rest[:1] in _CLOSERS.values():
            return self._stray_bracket()
        indent = _indent(self._line)
        if self._column > indent or not (above := self._above(self._row)):
            cause = _(
                "“{rest}” follows the end of “{field}”. Remove it, or move it inside the brackets "
                "or quotes."
            )
            rest = self._rest[:_LONGEST_QUOTED]
            return self._row, cause.format(rest=rest, field=self._field(self._row))
        for row in (self._row, above[0]):
            if _NO_SPACE_AFTER_DASH.match(self._lines[row]):
                return self._no_key(row)
        is_entry = self._rest.startswith("- ")
        level = next((n for n in above if _indent(self._lines[n]) <= indent), above[0])
        is_in_list = self._lines[level].lstrip().startswith("- ")
        if _indent(self._lines[level]) == indent and is_in_list and not is_entry:
            cause = _(
                "This line stands among the entries of a list. Begin it with “- ”, or line it up "
                "with the fields that it belongs to."
            )
            return self._row, cause
        if _indent(self._lines[level]) == indent and is_entry and not is_in_list:
            cause = _("This entry stands among fields. Indent it under the field of its list.")
            return self._row, cause
        # An entry lines up with a dash, and a field with a name, even one that follows a dash.
        starts = {
            n: _indent(line if is_entry else line.replace("- ", "  ", 1))
            for n, line in ((n, self._lines[n]) for n in above)
            if (line.lstrip().startswith("- ") if is_entry else _KEY.match(_bare(line)))
        }
        gaps = {n: abs(start - indent) for n, start in starts.items() if start != indent}
        return self._misaligned(min(gaps, key=gaps.__getitem__, default=above[0]))

    def _misaligned(self, other: int) -> Slip:
        cause = _(
            "“{this}” does not line up with “{that}” in line {line}. Indent them so that both "
            "start in the same column."
        )
        this, that = _called(self._line), _called(self._lines[other])
        return self._row, cause.format(this=this, that=that, line=other + 1)
